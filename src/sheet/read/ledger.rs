//! Rows to a sheet: each finds its bowler, gets her handicap and has its claims checked.

use std::collections::HashMap;

use super::{Options, Row};
use crate::notation::Span;
use crate::sheet::{Bowler, Diagnostic, Entry, Flaw, Handicap, Note, Problem, Sheet, Totals, name, whole_number};

/// Notes after the title are kept only for links, and this many would not fit in one.
const MOST_NOTES: usize = 1000;

pub struct Ledger {
    pub sheet: Sheet,
    options: Options,
    bowler_by_identity: HashMap<String, usize>,
    /// For each bowler, the handicap that holds until a line gives another.
    handicaps: Vec<Handicap>,
}

impl Ledger {
    pub fn new(options: &Options) -> Self {
        let sheet = Sheet::refused(options.rules, Vec::new());
        Self { sheet, options: *options, bowler_by_identity: HashMap::new(), handicaps: Vec::new() }
    }

    pub fn note(&mut self, text: &str) {
        let note = Note::new(text, self.sheet.entries.len());
        self.sheet.notes.extend(note.filter(|_| self.sheet.notes.len() < MOST_NOTES));
    }

    /// A row that is refused still takes its place, with the frames that were fine.
    pub fn enter(&mut self, row: &Row) -> Result<(), Diagnostic> {
        let mut refusal = row.reading.fault.as_deref().map(Diagnostic::from);
        if let Some(refusal) = refusal.take_if(|_| row.who.name.is_none() && !row.reading.game.has_begun()) {
            return Err(refusal);
        }
        let mut entry = Entry::new(self.bowler(row.who.name.as_deref()), row.reading.game.clone());
        let held = &mut self.handicaps[entry.bowler];
        entry.new_handicap = row.who.handicap.filter(|handicap| handicap != held);
        *held = row.who.handicap.unwrap_or(*held);
        entry.allowance = held.pins(self.options.formula);
        if self.options.keep_typing {
            entry.typed_frames = row.marks.typed_frames(self.options.rules).into();
        }
        entry.flaw = refusal.as_ref().map(|refusal| Flaw::Throws { frame: refusal.frame });
        let outcome = refusal.map_or_else(|| row.claims.iter().try_for_each(|&claim| check(&mut entry, claim)), Err);
        self.sheet.push(entry);
        outcome
    }

    fn bowler(&mut self, name: Option<&str>) -> usize {
        *self.bowler_by_identity.entry(name::identity(name)).or_insert_with(|| {
            self.sheet.bowlers.push(Bowler { name: name.map(String::from), entries: Vec::new() });
            self.handicaps.push(Handicap::NONE);
            self.handicaps.len() - 1
        })
    }
}

fn check(entry: &mut Entry, typed: Span) -> Result<(), Diagnostic> {
    let totals = Totals::of([&*entry]);
    let problem = match whole_number(&typed, u16::MAX) {
        Some(claim) if [totals.scratch, totals.with_handicap()].contains(&claim.into()) => {
            entry.claim.get_or_insert(claim);
            return Ok(());
        }
        None if typed.is_empty() => Problem::NoTotal,
        None => Problem::NotATotal(&typed),
        Some(claim) if !entry.game.has_begun() => Problem::TotalWithoutThrows(claim),
        Some(claim) => Problem::WrongTotal { claim, totals, is_complete: entry.game.is_complete() },
    };
    entry.flaw = Some(Flaw::Claim);
    Err(problem.at(typed))
}
