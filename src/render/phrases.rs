//! The labels and turns of phrase that the page and the text share.

use crate::report::Roster;
use crate::sheet::{
    Entry, Formula, Given, HalfPoints, NightId, RoundId, Score, Sheet, Successor, TeamId, Totals,
};

/// What a page is called when it has nothing else to say.
pub const PLAIN_TITLE: &str = "Bowling scorecard";

pub fn name(name: Option<&str>) -> &str {
    name.unwrap_or("Unnamed")
}

/// A team known only by its number is `Team 7`.
pub fn team(sheet: &Sheet, team: TeamId) -> String {
    let name = &sheet[team].name;
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("Team {name}")
    } else {
        name.clone()
    }
}

/// Where a person is listed.
pub fn roster(sheet: &Sheet, roster: Roster) -> Option<String> {
    match roster {
        Roster::Team(hers) => Some(team(sheet, hers)),
        Roster::Substitutes => Some("Substitutes".into()),
        Roster::NoTeam => None,
    }
}

/// Its label cut to fit a table, or else its place among the nights.
pub fn short_night(sheet: &Sheet, id: NightId) -> String {
    match night(sheet, id) {
        Some(label) => clipped(&label, 30),
        None => format!("Night {}", id.index() + 1),
    }
}

pub fn night(sheet: &Sheet, night: NightId) -> Option<String> {
    sheet[night].label.as_deref().map(night_called)
}

/// A night known only by its number is `Week 3`.
pub fn night_called(label: &str) -> String {
    if label.len() <= 2 && label.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("Week {label}")
    } else {
        label.into()
    }
}

/// A bowler alone and nameless is known by the game's number.
pub fn row_label(sheet: &Sheet, entry: Entry) -> String {
    match entry.name() {
        None if sheet.bowlers().len() == 1 => format!("Game {}", entry.number),
        other => name(other).to_owned(),
    }
}

/// Why a row has no frames, or no more of them.
pub struct Reason {
    pub word: &'static str,
    pub meaning: &'static str,
}

pub fn reason(score: &Score) -> Option<Reason> {
    let (word, meaning) = match score {
        Score::Bowled { is_out: false, .. } => return None,
        Score::Bowled { is_out: true, .. } => ("Out", "gone home"),
        Score::Given(Given::Total, _) => ("No frames", "given as a total"),
        Score::Given(Given::Blind, _) => ("Blind", "absent"),
        Score::Given(Given::Vacant, _) => ("Vacant", "an empty place"),
    };
    Some(Reason { word, meaning })
}

/// `Sue took over Ann’s game 1 in frame 7`
pub fn substitution(entry: Entry) -> Option<String> {
    let substitute = entry.substitute.as_deref()?;
    Some(format!(
        "{} took over {}’s game {} in frame {}",
        substitute.who.name,
        name(entry.name()),
        entry.number,
        substitute.from_frame
    ))
}

/// `A blind has Leo’s place from game 2`
pub fn succession(entry: Entry) -> Option<String> {
    let successor = match entry.successor.as_deref() {
        Some(Successor::Absence(Given::Vacant, _)) => "A vacancy",
        Some(Successor::Absence(..)) => "A blind",
        Some(Successor::Bowler(who)) => &who.name,
        Some(Successor::Nobody) => "Nobody",
        None if entry.score.is_out() && entry.team().is_some() => "Nobody",
        None => return None,
    };
    let leaver = name(entry.name());
    Some(format!(
        "{successor} has {leaver}’s place from game {}",
        entry.number + 1
    ))
}

/// `326 + 144 handicap = 470`
pub fn sum(totals: Totals) -> String {
    let Totals { scratch, handicap } = totals;
    if handicap == 0 {
        return scratch.to_string();
    }
    format!("{scratch} + {handicap} handicap = {}", scratch + handicap)
}

/// The sum of a round of several bowlers with no teams.
pub fn everyone(sheet: &Sheet, round: RoundId) -> Option<String> {
    let entries = || sheet.in_round(round);
    let are_friends = entries().all(|entry| entry.is_readable() && entry.team().is_none());
    if entries().len() < 2 || !are_friends || !entries().any(|entry| entry.counts()) {
        return None;
    }
    Some(format!(
        "Everyone together: {}",
        sum(Totals::on_show(entries()))
    ))
}

/// `1, 2 and 3`
pub fn listed(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// At most `longest` characters, of which the last is `…` if any were cut.
pub fn clipped(text: &str, longest: usize) -> String {
    if text.chars().nth(longest).is_none() {
        return text.into();
    }
    text.chars().take(longest - 1).chain(['…']).collect()
}

pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

pub fn points(points: HalfPoints) -> String {
    if points == HalfPoints::ONE_POINT {
        return "1 point".into();
    }
    format!("{points} points")
}

/// A figure, or a dash for one that doesn't exist yet.
pub fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("–".into(), |figure| figure.to_string())
}

/// `90% of 220 less the average`
pub fn formula(formula: Formula) -> String {
    let usual = format!("{}% of {} less the average", formula.percent, formula.basis);
    match formula.cap {
        Some(cap) => format!("{usual}, and at most {cap}"),
        None => usual,
    }
}
