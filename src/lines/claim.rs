//! Totals that a line states beside its game, which must agree with it.

use super::figure::whole_number;
use crate::message::{At, FigureDoubt, LineProblem, Message, Place, Quote, Refusal};
use crate::notation::Span;
use crate::sheet::{Flaw, Formula, Record, Settings, StatedHandicaps, Terms, Totals};

/// A sheet's claims. Those that have a handicap in them may all come from another formula, and
/// then a second reading excuses them with one notice.
pub struct Claims {
    settings: Settings,
    stated: StatedHandicaps,
    pub excused_formula: Option<Formula>,
    first_excused: Option<Place>,
}

impl Claims {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            stated: StatedHandicaps::default(),
            excused_formula: None,
            first_excused: None,
        }
    }

    pub fn check(&mut self, record: &mut Record, typed: Span) -> Result<(), Refusal> {
        if let Some(Terms::Average(average)) = record.terms
            && let Some(claim) = whole_number(&typed, u16::MAX)
            && let Some(added @ 1..) = claim.checked_sub(record.score.total())
        {
            self.stated.add(average, added);
            let gives_it = |formula: Formula| formula.handicap(average) == added;
            if self.excused_formula.is_some_and(gives_it) && !gives_it(self.settings.formula) {
                self.first_excused.get_or_insert_with(|| typed.into());
                return Ok(());
            }
        }
        check(record, typed, self.settings)
    }

    pub fn other_formula(&self) -> Option<Formula> {
        let formula = self.stated.formula(self.settings)?;
        (formula != self.settings.formula).then_some(formula)
    }

    pub fn notice(&self) -> Option<Box<Message>> {
        let doubt = FigureDoubt::TotalsByOtherFormula(self.excused_formula?);
        Some(doubt.at(self.first_excused.clone()?))
    }
}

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
