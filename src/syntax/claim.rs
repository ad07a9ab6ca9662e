//! Totals that a line states beside its game, which must agree with it.

use super::figure::whole_number;
use crate::diagnostic::{At, LineProblem, Quote, Refusal};
use crate::notation::Span;
use crate::sheet::{Flaw, Formula, Record, Settings, Totals};

/// The record keeps the first claim that agrees, and is flawed by one that doesn't.
pub fn check(record: &mut Record, typed: Span, settings: Settings) -> Result<(), Refusal> {
    let totals = totals_of(record, settings.formula);
    let problem = match whole_number(&typed, u16::MAX) {
        Some(claim) if totals.agree_with(claim) => {
            record.claim.get_or_insert(claim);
            return Ok(());
        }
        Some(claim) if record.score.game().is_none() => LineProblem::TotalsDiffer { claim, totals },
        Some(claim) => LineProblem::WrongTotal {
            claim,
            totals,
            is_complete: record.score.is_complete(),
        },
        None if typed.is_empty() => LineProblem::NoTotal,
        None => LineProblem::NotATotal(Quote::of(&typed), settings.rules),
    };
    record.flaw = Some(Flaw::Claim);
    Err(problem.at(typed))
}

fn totals_of(record: &Record, formula: Formula) -> Totals {
    if !record.counts() {
        return Totals::default();
    }
    let handicap = record.terms.map_or(0, |terms| terms.handicap(formula));
    Totals {
        scratch: record.score.total().into(),
        handicap: handicap.into(),
    }
}
