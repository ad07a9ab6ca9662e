//! A row to an entry: its throws read, its handicap applied and its claims checked.

use std::collections::HashMap;

use super::Options;
use super::cells::DELIMITERS;
use super::row::Row;
use super::words::{is_date, is_plain, is_plain_word, not_throws, words};
use crate::game::PERFECT_SCORE;
use crate::notation::Reading;
use crate::notation::chars::{excerpt, is_word_letter, offset, trim};
use crate::sheet::refusal::Problem;
use crate::sheet::{Bowler, Entry, Flaw, Handicap, Sheet, Totals, name, whole_number};

/// A sheet being filled in, and what that needs to remember about its bowlers.
#[derive(Default)]
pub struct Ledger {
    pub sheet: Sheet,
    bowler_by_identity: HashMap<String, usize>,
    /// For each bowler, the handicap that holds until a line gives another.
    handicaps: Vec<Handicap>,
}

impl Ledger {
    /// A row that is refused still takes its place, with the frames that were fine.
    pub fn enter<'text>(
        &mut self,
        row: Row<'text>,
        source: &'text str,
        options: &Options,
    ) -> Result<(), Problem<'text>> {
        let reading = Reading::new(&row.marks, options.rules);
        let is_named = row.heading.name.is_some();
        let mut problem = reading.fault.as_ref().map(|fault| {
            let spot = reading.blamed(fault, source);
            date_problem(source, spot, &reading)
                .or_else(|| word_problem(source, spot).filter(|_| !is_named))
                .unwrap_or_else(|| Problem {
                    frame: fault.frame,
                    ..Problem::new(spot, fault.cause.in_frame(fault.frame) + title_advice(source))
                })
        });
        let game = reading.game_before(problem.as_ref().and_then(|problem| problem.frame));
        if let Some(problem) = problem.take_if(|_| !is_named && !game.has_begun()) {
            return Err(problem);
        }
        let mut entry = Entry::new(self.bowler(row.heading.name), game);
        let held = &mut self.handicaps[entry.bowler];
        entry.new_handicap = row.heading.handicap.filter(|handicap| handicap != held);
        *held = row.heading.handicap.unwrap_or(*held);
        entry.allowance = held.pins(options.formula);
        if options.keep_typing {
            entry.typed_frames = reading.typed_frames();
        }
        entry.flaw = problem.as_ref().map(|problem| Flaw::Throws { frame: problem.frame });
        let outcome =
            problem.map_or_else(|| row.claims.iter().try_for_each(|claim| check_claim(&mut entry, claim)), Err);
        self.sheet.push(entry);
        outcome
    }

    fn bowler(&mut self, name: Option<String>) -> usize {
        *self.bowler_by_identity.entry(name::identity(name.as_deref())).or_insert_with(|| {
            self.sheet.bowlers.push(Bowler { name, entries: Vec::new() });
            self.handicaps.push(Handicap::NONE);
            self.handicaps.len() - 1
        })
    }
}

fn check_claim<'text>(entry: &mut Entry, typed: &'text str) -> Result<(), Problem<'text>> {
    let totals = Totals::of([&*entry]);
    let (scratch, with_handicap) = (totals.scratch, totals.with_handicap());
    let so_far = if entry.game.is_complete() { "" } else { " so far" };
    let message = match whole_number(typed, u16::MAX) {
        Some(claim) if [scratch, with_handicap].contains(&claim.into()) => {
            entry.claim.get_or_insert(claim);
            return Ok(());
        }
        None if typed.is_empty() => "A total should follow the =, as in = 167.".to_owned(),
        None => format!("“{}” is not a total, which is a whole number such as {PERFECT_SCORE}.", excerpt(typed)),
        Some(claim) if !entry.game.has_begun() => {
            format!("This line claims {claim} but has no throws. If it adds up other lines, start it with #.")
        }
        Some(claim) if scratch == with_handicap => format!("The throws make {scratch}{so_far}, not {claim}."),
        Some(claim) => format!("The throws make {scratch}{so_far}, or {with_handicap} with handicap, not {claim}."),
    };
    entry.flaw = Some(Flaw::Claim);
    Err(Problem::new(typed, message))
}

fn date_problem<'text>(source: &'text str, spot: &str, reading: &Reading) -> Option<Problem<'text>> {
    let at = offset(source, spot);
    let start = source[..at].rfind(DELIMITERS)? + 1;
    let cell = trim(source[start..].split(DELIMITERS).next()?).trim_matches('"');
    let message = || {
        let turned = "Spreadsheets turn a frame such as 8/1 into one: format the cells as text and type it again.";
        format!("“{}” is a date. {turned}", excerpt(cell))
    };
    is_date(cell).then(|| Problem { frame: reading.frame_at(cell, source), ..Problem::new(cell, message()) })
}

/// `League night: week 3` reads as a bowler and her throws.
fn title_advice(source: &str) -> &'static str {
    let is_all_words = source.split_once(name::is_colon).is_some_and(|(_, rest)| is_plain(rest));
    if is_all_words { " If this line is a title, start it with #." } else { "" }
}

/// A line that starts with words was meant as a name or a title, not as marks.
fn word_problem<'text>(source: &'text str, spot: &str) -> Option<Problem<'text>> {
    let mut opening = words(source).take_while(|word| is_plain_word(word));
    let word = opening.find(|word| offset(source, word) + word.len() > offset(source, spot))?;
    let is_word = word.contains(is_word_letter) && word.chars().nth(1).is_some();
    is_word.then(|| not_throws(word))
}
