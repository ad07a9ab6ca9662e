//! The handicaps that a sheet states beside averages, and the formula that they point to.

use std::collections::BTreeSet;

use super::settings::{Formula, Settings};

/// This many tell a formula as well as more would.
const MOST_PAIRS: usize = 500;
/// Some formula fits almost any two.
const FEWEST_TO_SEARCH: usize = 3;
/// Leagues choose round figures.
const STEP: usize = 5;
const LOWEST_PERCENT: u16 = 50;

#[derive(Default)]
pub struct StatedHandicaps {
    /// Each is an average and its handicap.
    pairs: BTreeSet<(u16, u16)>,
}

impl StatedHandicaps {
    pub fn add(&mut self, average: u16, handicap: u16) {
        if self.pairs.len() < MOST_PAIRS {
            self.pairs.insert((average, handicap));
        }
    }

    pub fn count(&self) -> usize {
        self.pairs.len()
    }

    pub fn count_fitting(&self, formula: Formula) -> usize {
        let fits = |&&(average, handicap): &&(u16, u16)| formula.handicap(average) == handicap;
        self.pairs.iter().filter(fits).count()
    }

    /// The formula that gives at least two in three of them, if there is one. The sheet's own is
    /// tried first, and then the usual one.
    pub fn formula(&self, settings: Settings) -> Option<Formula> {
        if self.pairs.is_empty() {
            return None;
        }
        let fits_most = |formula: &Formula| 3 * self.count_fitting(*formula) >= 2 * self.count();
        let known = [settings.formula, Formula::USUAL];
        if let Some(formula) = known.into_iter().find(fits_most) {
            return Some(formula);
        }
        let best = round_formulas(settings).max_by_key(|&it| self.count_fitting(it))?;
        (self.count_fitting(best) >= FEWEST_TO_SEARCH && fits_most(&best)).then_some(best)
    }
}

fn round_formulas(settings: Settings) -> impl Iterator<Item = Formula> {
    let percents = (LOWEST_PERCENT..=Formula::HIGHEST_PERCENT).step_by(STEP);
    let bases = (0..=settings.rules.best_score()).step_by(STEP);
    percents.flat_map(move |percent| bases.clone().map(move |basis| Formula { percent, basis }))
}
