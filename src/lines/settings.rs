//! A sheet's settings as keys and values. An address, the flags and a `Rules:` line all use these.

use super::figure::whole_number;
use super::tokens::{bare, is_padding, lines};
use crate::game::Rules;
use crate::message::{Code, Quote, Refusal};
use crate::notation::Span;
use crate::sheet::{Bye, Formula, Pairing, Points, Settings, Short};

/// `rules` is first, since the limits of others depend on it.
pub const KEYS: [&str; 12] = [
    "rules",
    "percent",
    "basis",
    "cap",
    "points",
    "pairs",
    "establish",
    "blind",
    "vacancy",
    "short",
    "bye",
    "second-half",
];
/// The value of a setting that is not set.
const NONE: &str = "none";
const MOST_POINTS: u16 = 100;
const MOST_GAMES_TO_ESTABLISH: u16 = 99;
pub const MOST_WEEKS: u16 = 99;
const PAIRINGS: [(Pairing, &str); 1] = [(Pairing::AsListed, "listed")];
const SHORTS: [(Short, &str); 2] = [(Short::Blind, "blind"), (Short::Nobody, "nobody")];
const BYES: [(Bye, &str); 2] = [(Bye::Win, "win"), (Bye::Earn, "earn")];

/// The error says what was expected.
pub fn set(settings: &mut Settings, key: &str, typed: &str) -> Result<(), String> {
    let best = settings.rules.best_score();
    let if_set = Some(typed).filter(|typed| !typed.eq_ignore_ascii_case(NONE));
    let figure = |low, high| if_set.map(|typed| between(low, high, typed)).transpose();
    match key {
        "rules" => settings.rules = typed.parse().map_err(|_| one_of(Rules::all()))?,
        "percent" => {
            settings.formula.percent =
                between(0, Formula::HIGHEST_PERCENT, typed.trim_end_matches('%'))?
        }
        "basis" => settings.formula.basis = between(0, best, typed)?,
        "cap" => settings.formula.cap = figure(0, best)?,
        "points" => settings.points = read_points(typed)?,
        "pairs" => settings.pairing = chosen(&PAIRINGS, if_set)?.unwrap_or_default(),
        "establish" => settings.establish = figure(1, MOST_GAMES_TO_ESTABLISH)?,
        "blind" => settings.blind = between(0, best, typed)?,
        "vacancy" => settings.vacancy = figure(0, best)?,
        "short" => settings.short = chosen(&SHORTS, if_set)?,
        "bye" => settings.bye = chosen(&BYES, if_set)?,
        "second-half" => settings.second_half = figure(2, MOST_WEEKS)?,
        _ => return Err(format!("no setting. A setting is {}", one_of(KEYS))),
    }
    Ok(())
}

/// As `set` reads it back.
pub fn value(settings: Settings, key: &str) -> String {
    let figure = |figure: Option<u16>| figure.map_or(NONE.into(), |figure| figure.to_string());
    match key {
        "rules" => settings.rules.to_string(),
        "percent" => settings.formula.percent.to_string(),
        "basis" => settings.formula.basis.to_string(),
        "cap" => figure(settings.formula.cap),
        "points" => spell_points(settings.points),
        "pairs" => word(&PAIRINGS, Some(settings.pairing)),
        "establish" => figure(settings.establish),
        "blind" => settings.blind.to_string(),
        "vacancy" => figure(settings.vacancy),
        "short" => word(&SHORTS, settings.short),
        "bye" => word(&BYES, settings.bye),
        _ => figure(settings.second_half),
    }
}

/// Each key whose value is not the `usual` one.
pub fn differences(settings: Settings, usual: Settings) -> Vec<(&'static str, String)> {
    let keys = KEYS.into_iter().filter(|_| settings != usual);
    let pairs = keys.map(|key| (key, value(settings, key)));
    let differs = |(key, own): &(&str, String)| *own != value(usual, key);
    pairs.filter(differs).collect()
}

pub fn bad_value(key: &str, typed: &str, expected: &str) -> Refusal {
    let (typed, key) = (Quote::of(typed), Quote::of(key));
    Code::BAD_VALUE.says(format!(
        "{typed} is no value for {}, which is {expected}.",
        key.bare()
    ))
}

/// What a value should have been, where there are few to choose from.
pub fn one_of(choices: impl IntoIterator<Item: ToString>) -> String {
    let choices = Vec::from_iter(choices.into_iter().map(|choice| choice.to_string()));
    format!("one of {}", choices.join(", "))
}

/// Applies a line such as `Rules: percent=80 points=2,1`. `None` if it is no such line.
pub fn read_line(bare: Span, settings: &mut Settings) -> Option<Result<(), Refusal>> {
    let (word, pairs) = bare.split_at_sign(':')?;
    if !word.eq_ignore_ascii_case("rules") {
        return None;
    }
    let pairs = pairs.split(char::is_whitespace);
    let pairs = pairs.map(|pair| pair.trim_by(is_padding));
    let mut pairs = pairs.filter(|pair| !pair.is_empty()).peekable();
    let opens_with_a_key = pairs.peek()?.text.split_once('=')?.0.len() > 2;
    opens_with_a_key.then(|| {
        pairs.try_for_each(|pair| {
            let (key, typed) = pair.text.split_once('=').unwrap_or((&pair, ""));
            let outcome = set(settings, &key.to_lowercase(), typed);
            outcome.map_err(|expected| bad_value(key, typed, &expected).at(pair))
        })
    })
}

/// What a text's `Rules:` lines say, where these `rules` hold. The reader refuses any that is wrong.
pub fn stated_in(text: &str, rules: Rules) -> Settings {
    let mut settings = Settings {
        rules,
        ..Settings::default()
    };
    if text.contains('=') {
        for line in lines(Span::new(text)) {
            read_line(bare(line), &mut settings);
        }
    }
    settings
}

/// It always has the formula and the points, so that a reader sees what can be changed.
pub fn line(settings: Settings) -> String {
    let is_shown = |key: &&str| {
        ["percent", "basis", "points"].contains(key)
            || value(settings, key) != value(Settings::default(), key)
    };
    let pair = |key| format!(" {key}={}", value(settings, key));
    let pairs: String = KEYS.into_iter().filter(is_shown).map(pair).collect();
    format!("Rules:{pairs}")
}

pub fn between(lowest: u16, highest: u16, typed: &str) -> Result<u16, String> {
    let figure = whole_number(typed, highest).filter(|&figure| figure >= lowest);
    figure.ok_or_else(|| format!("a whole number from {lowest} to {highest}"))
}

fn chosen<Choice: Copy>(
    choices: &[(Choice, &str)],
    typed: Option<&str>,
) -> Result<Option<Choice>, String> {
    let expected = || one_of(choices.iter().map(|&(_, word)| word).chain([NONE]));
    let find = |typed: &str| {
        let found = choices.iter().find(|it| it.1.eq_ignore_ascii_case(typed));
        found.map(|&(choice, _)| choice).ok_or_else(expected)
    };
    typed.map(find).transpose()
}

fn word<Choice: Copy + PartialEq>(choices: &[(Choice, &str)], chosen: Option<Choice>) -> String {
    let found = choices.iter().find(|&&(choice, _)| Some(choice) == chosen);
    found.map_or(NONE, |(_, word)| word).into()
}

/// The figures for each bowler may be left out.
fn read_points(text: &str) -> Result<Points, String> {
    let figure = |typed| whole_number(typed, MOST_POINTS);
    let figures: Option<Vec<u16>> = text.split(',').take(5).map(figure).collect();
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

fn spell_points(points: Points) -> String {
    let for_teams = format!("{},{}", points.game, points.series);
    if !points.are_by_position() {
        return for_teams;
    }
    format!(
        "{for_teams},{},{}",
        points.bowler_game, points.bowler_series
    )
}
