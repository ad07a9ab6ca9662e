//! Checks that wait for the whole sheet, since they need averages that roll from night to night.

use std::ops::Range;

use super::claim;
use super::figure::whole_number;
use crate::message::{At, LineProblem, Messages};
use crate::notation::Span;
use crate::sheet::{EntryId, Record, Sheet};

/// Each game with the part of the text that a refusal would point at.
#[derive(Default)]
pub struct Deferred {
    blinds: Vec<(EntryId, Range<usize>)>,
    claims: Vec<(EntryId, Range<usize>)>,
}

impl Deferred {
    /// A blind that gives no score.
    pub fn add_blind(&mut self, id: EntryId, line: Span) {
        self.blinds.push((id, line.bytes()));
    }

    /// Takes those that are not her scratch total, since they may include her handicap.
    pub fn take_claims(&mut self, id: EntryId, record: &Record, claims: &mut Vec<Span>) {
        let is_not_scratch =
            |typed: &mut Span| whole_number(typed, u16::MAX) != Some(record.score.total());
        let taken = claims.extract_if(.., is_not_scratch);
        self.claims.extend(taken.map(|typed| (id, typed.bytes())));
    }

    pub fn check(self, sheet: &Sheet, text: Span, refusals: &mut Messages) {
        let mut blinds = self.blinds;
        blinds.retain(|&(id, _)| sheet.entry(id).awaits_blind_score);
        blinds.dedup_by(|(_, line), (_, line_above)| line == line_above);
        for (_, line) in blinds {
            refusals.push(*LineProblem::BlindWithoutScore.at(line));
        }
        for (id, bytes) in self.claims {
            let entry = sheet.entry(id);
            let mut record = entry.record().clone();
            record.terms = entry.terms_in_force;
            let typed = text.part(bytes);
            refusals.extend(claim::check(&mut record, typed, sheet.settings()).err());
        }
    }
}
