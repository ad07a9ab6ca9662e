//! The sentences and labels that the page and the text card share.

use crate::game::{Fraction, Stats};
use crate::notation::chars::printable;
use crate::sheet::{Diagnostic, Entry, Lead, Sheet, Totals};

const UNNAMED: &str = "Unnamed";

pub fn name(name: Option<&str>) -> &str {
    name.unwrap_or(UNNAMED)
}

/// A bowler alone and nameless is known by the game's number.
pub fn row_label(sheet: &Sheet, entry: &Entry) -> String {
    match sheet.name(entry) {
        None if sheet.bowlers.len() == 1 => format!("Game {}", entry.round + 1),
        other => name(other).to_owned(),
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `Ann leads by 3, with handicap`
pub fn lead(sheet: &Sheet, round: usize) -> Option<String> {
    let Lead { leaders, score, margin, is_final } = sheet.lead(round)?;
    let name = |entry| name(sheet.name(entry));
    let who = match leaders[..] {
        [only] => name(only).to_owned(),
        [first, second] => format!("{} and {}", name(first), name(second)),
        [first, second, third] => format!("{}, {} and {}", name(first), name(second), name(third)),
        _ => counted(leaders.len(), "bowler"),
    };
    let result = match (leaders.len(), is_final) {
        (1, true) => format!("wins on {score}"),
        (1, false) => format!("leads by {margin}"),
        (_, true) => format!("tie on {score}"),
        (_, false) => format!("are level on {score}"),
    };
    let has_handicap = Totals::of(sheet.round(round)).handicap > 0;
    Some(format!("{who} {result}{}", if has_handicap { ", with handicap" } else { "" }))
}

/// `Team 326 scratch + 144 handicap = 470`
pub fn team(sheet: &Sheet, round: usize) -> Option<String> {
    let totals = Totals::of(sheet.round(round));
    let entries = || sheet.round(round);
    let has_team = entries().len() > 1 && entries().any(Entry::counts) && entries().all(Entry::is_readable);
    has_team.then(|| match totals {
        Totals { scratch, handicap: 0 } => format!("Team {scratch}"),
        Totals { scratch, handicap } => {
            format!("Team {scratch} scratch + {handicap} handicap = {}", totals.with_handicap())
        }
    })
}

/// Diagnostics of one kind together, in the order in which the kinds first come.
pub fn by_code(diagnostics: &[Diagnostic]) -> Vec<Vec<&Diagnostic>> {
    let mut kinds: Vec<Vec<&Diagnostic>> = Vec::new();
    for diagnostic in diagnostics {
        match kinds.iter_mut().find(|kind| kind[0].code == diagnostic.code) {
            Some(kind) => kind.push(diagnostic),
            None => kinds.push(vec![diagnostic]),
        }
    }
    kinds
}

/// `line 3`, or `14 lines: 3, 5, 8 …`
pub fn lines(kind: &[&Diagnostic]) -> String {
    const MOST_SHOWN: usize = 30;
    let numbers = kind.iter().filter_map(|diagnostic| Some(diagnostic.line_and_column()?.0.to_string()));
    let numbers = numbers.take(MOST_SHOWN).collect::<Vec<_>>().join(", ");
    match kind.len() {
        1 => format!("line {numbers}"),
        count => format!("{count} lines: {numbers}{}", if count > MOST_SHOWN { " …" } else { "" }),
    }
}

/// The message, and its fix where there is no button to offer it.
pub fn with_fix(Diagnostic { message, fix, .. }: &Diagnostic) -> String {
    fix.as_ref()
        .map_or_else(|| message.clone(), |fix| format!("{message} Try: {}", printable(&fix.line).replace('\t', " ")))
}

/// A figure, or a dash for one that doesn't exist yet.
pub fn or_dash(figure: Option<u32>) -> String {
    figure.map_or("–".into(), |figure| figure.to_string())
}

pub struct Statistic {
    pub label: &'static str,
    pub figure: String,
    pub aside: String,
}

pub fn statistics(stats: &Stats) -> [Statistic; 6] {
    let spelled = |Fraction(part, whole)| format!("{part}/{whole}");
    let share = |label, fraction: Fraction| Statistic {
        label,
        figure: spelled(fraction),
        aside: fraction.rounded(100).map(|percent| format!("{percent}%")).unwrap_or_default(),
    };
    let first_ball = Fraction(stats.first_ball_pins, stats.racks);
    let mean = first_ball.rounded(10).map_or("–".into(), |tenths| format!("{}.{}", tenths / 10, tenths % 10));
    [
        share("Strikes", Fraction(stats.strikes, stats.racks)),
        share("Spares", Fraction(stats.spares, stats.spare_chances)),
        share("Single pins", Fraction(stats.single_pins, stats.single_pin_chances)),
        share("Splits made", Fraction(stats.splits_made, stats.splits)),
        share("Open frames", Fraction(stats.open_frames, stats.frames_bowled)),
        Statistic { label: "First ball", figure: mean, aside: spelled(first_ball) },
    ]
}
