//! A sheet's settings, read from an address and written to one.

use super::keys::{Keys, Pairs, one_of};
use crate::diagnostic::Diagnostics;
use crate::game::Rules;
use crate::sheet::{Formula, Points, Settings};
use crate::syntax::figure::whole_number;

const MOST_POINTS: u16 = 100;

/// A value that is missing or refused leaves the usual one.
pub(super) fn read(keys: &Keys, refusals: &mut Diagnostics) -> Settings {
    let rules = keys.read("rules", refusals, |key| {
        key.parse().map_err(|_| one_of(Rules::all()))
    });
    let rules: Rules = rules.unwrap_or_default();
    let percent = keys.read("percent", refusals, |text| {
        up_to(Formula::HIGHEST_PERCENT, text.trim_end_matches('%'))
    });
    let basis = keys.read("basis", refusals, |text| up_to(rules.best_score(), text));
    let points = keys.read("points", refusals, read_points);
    Settings {
        rules,
        formula: Formula {
            percent: percent.unwrap_or(Formula::USUAL.percent),
            basis: basis.unwrap_or(Formula::USUAL.basis),
        },
        points: points.unwrap_or_default(),
    }
}

/// Those that are not the usual ones.
pub fn pairs(settings: Settings) -> Pairs {
    let usual = Settings::default();
    let mut pairs = Pairs::new();
    if settings.rules != usual.rules {
        pairs.push(("rules", settings.rules.to_string()));
    }
    if settings.formula.percent != usual.formula.percent {
        pairs.push(("percent", settings.formula.percent.to_string()));
    }
    if settings.formula.basis != usual.formula.basis {
        pairs.push(("basis", settings.formula.basis.to_string()));
    }
    if settings.points != usual.points {
        pairs.push(("points", spell_points(settings.points)));
    }
    pairs
}

/// The error says what was expected.
pub fn read_points(text: &str) -> Result<Points, String> {
    let figures = text
        .split(',')
        .map(|figure| whole_number(figure, MOST_POINTS));
    match figures.take(3).collect::<Vec<_>>()[..] {
        [Some(game), Some(series)] => Ok(Points { game, series }),
        _ => Err(format!(
            "two whole numbers from 0 to {MOST_POINTS}, for a game and for the series, such as 2,1"
        )),
    }
}

pub fn spell_points(points: Points) -> String {
    format!("{},{}", points.game, points.series)
}

fn up_to(highest: u16, text: &str) -> Result<u16, String> {
    whole_number(text, highest).ok_or_else(|| format!("a whole number from 0 to {highest}"))
}
