//! A sheet's settings, read from an address and written to one.

use super::deck;
use super::keys::{Keys, Pairs, one_of};
use crate::game::Rules;
use crate::lines::figure::whole_number;
use crate::message::Messages;
use crate::sheet::{Formula, Pairing, Points, Settings};

const MOST_POINTS: u16 = 100;
pub const MOST_GAMES_TO_ESTABLISH: u8 = 99;
/// The value of `pairs`.
pub const AS_LISTED: &str = "listed";

/// A value that is missing or refused leaves the usual one.
pub(super) fn read(keys: &Keys, refusals: &mut Messages) -> Settings {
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
        pairing: keys
            .read("pairs", refusals, read_pairing)
            .unwrap_or_default(),
        establish: keys.read("establish", refusals, read_establish),
        chosen_pad: deck::read_pad(keys),
    }
}

/// Those that are not the usual ones.
pub fn pairs(settings: Settings) -> Pairs {
    if settings == Settings::default() {
        return Pairs::new();
    }
    let usual = spelled(Settings::default());
    let mut pairs = spelled(settings);
    pairs.retain(|pair| !usual.contains(pair));
    pairs.extend(deck::pad_pair(settings));
    pairs
}

/// Every one that bears on a score. One that is not set is empty.
pub fn spelled(settings: Settings) -> Pairs {
    let pairing = match settings.pairing {
        Pairing::OnlyAsStated => "",
        Pairing::AsListed => AS_LISTED,
    };
    let establish = settings.establish.map(|games| games.to_string());
    vec![
        ("rules", settings.rules.to_string()),
        ("percent", settings.formula.percent.to_string()),
        ("basis", settings.formula.basis.to_string()),
        ("points", spell_points(settings.points)),
        ("pairs", pairing.into()),
        ("establish", establish.unwrap_or_default()),
    ]
}

/// The error says what was expected. The figures for each bowler may be left out.
pub fn read_points(text: &str) -> Result<Points, String> {
    let figures = text.split(',').take(5);
    let figures: Option<Vec<u16>> = figures
        .map(|figure| whole_number(figure, MOST_POINTS))
        .collect();
    let [game, series, bowler_game, bowler_series] = match figures.unwrap_or_default()[..] {
        [game, series] => [game, series, 0, 0],
        [game, series, bowler_game] => [game, series, bowler_game, 0],
        [game, series, bowler_game, bowler_series] => [game, series, bowler_game, bowler_series],
        _ => {
            return Err(format!(
                "two whole numbers from 0 to {MOST_POINTS}, for a game and for the series, such as \
                 2,1, and perhaps two more for each bowler's game and series"
            ));
        }
    };
    Ok(Points {
        game,
        series,
        bowler_game,
        bowler_series,
    })
}

pub fn spell_points(points: Points) -> String {
    let for_teams = format!("{},{}", points.game, points.series);
    if !points.are_by_position() {
        return for_teams;
    }
    format!(
        "{for_teams},{},{}",
        points.bowler_game, points.bowler_series
    )
}

pub fn read_pairing(text: &str) -> Result<Pairing, String> {
    if text.eq_ignore_ascii_case(AS_LISTED) {
        Ok(Pairing::AsListed)
    } else {
        Err(format!("the word {AS_LISTED}, or nothing"))
    }
}

pub fn read_establish(text: &str) -> Result<u8, String> {
    match whole_number(text, MOST_GAMES_TO_ESTABLISH.into()) {
        Some(games @ 1..) => Ok(games as u8),
        _ => Err(format!(
            "a number of games from 1 to {MOST_GAMES_TO_ESTABLISH}"
        )),
    }
}

fn up_to(highest: u16, text: &str) -> Result<u16, String> {
    whole_number(text, highest).ok_or_else(|| format!("a whole number from 0 to {highest}"))
}
