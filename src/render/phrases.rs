//! The sentences and labels that the page and the text card share.

use crate::game::Stats;
use crate::notation::chars::printable;
use crate::sheet::{Diagnostic, Entry, Given, Score, Sheet, Totals};

const UNNAMED: &str = "Unnamed";

pub fn name(name: Option<&str>) -> &str {
    name.unwrap_or(UNNAMED)
}

/// A team known only by its number is `Team 7`.
pub fn team(sheet: &Sheet, team: usize) -> String {
    let name = &sheet.teams[team];
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("Team {name}")
    } else {
        name.clone()
    }
}

/// A bowler alone and nameless is known by the game's number.
pub fn row_label(sheet: &Sheet, entry: &Entry) -> String {
    match sheet.name(entry) {
        None if sheet.bowlers.len() == 1 => format!("Game {}", sheet.rounds[entry.round].number),
        other => name(other).to_owned(),
    }
}

/// Why a row has no frames, or no more of them.
pub fn reason(score: &Score) -> Option<[&'static str; 2]> {
    match score {
        Score::Bowled { is_out, .. } => is_out.then_some(["Out", "gone home"]),
        Score::Given(Given::Total, _) => Some(["No frames", "given as a total"]),
        Score::Given(Given::Blind, _) => Some(["Blind", "absent"]),
        Score::Given(Given::Vacant, _) => Some(["Vacant", "an empty place"]),
    }
}

/// `326 + 144 handicap = 470`
pub fn sum(totals: Totals) -> String {
    match totals {
        Totals {
            scratch,
            handicap: 0,
        } => scratch.to_string(),
        Totals { scratch, handicap } => format!(
            "{scratch} + {handicap} handicap = {}",
            totals.with_handicap()
        ),
    }
}

/// The sum of a round of several bowlers with no teams.
pub fn everyone(sheet: &Sheet, round: usize) -> Option<String> {
    let entries = || sheet.round(round);
    let is_party = entries().len() > 1
        && entries().all(|entry| entry.is_readable() && sheet.team(entry).is_none());
    (is_party && entries().any(Entry::counts))
        .then(|| format!("Everyone together: {}", sum(Totals::of(entries()))))
}

/// `1, 2 and 3`
pub fn listed(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn clipped(text: &str, longest: usize) -> String {
    match text
        .char_indices()
        .nth(longest - 1)
        .filter(|_| text.chars().nth(longest).is_some())
    {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Diagnostics of one kind together, in the order in which the kinds first come.
pub fn by_code(diagnostics: &[Diagnostic]) -> Vec<Vec<&Diagnostic>> {
    let mut kinds: Vec<Vec<&Diagnostic>> = Vec::new();
    for diagnostic in diagnostics {
        match kinds
            .iter_mut()
            .find(|kind| kind[0].code == diagnostic.code)
        {
            Some(kind) => kind.push(diagnostic),
            None => kinds.push(vec![diagnostic]),
        }
    }
    kinds
}

/// `line 3`, or `14 lines: 3, 5, 8 …`
pub fn lines(kind: &[&Diagnostic]) -> String {
    const MOST_SHOWN: usize = 30;
    let numbers = kind
        .iter()
        .filter_map(|diagnostic| Some(diagnostic.line_and_column()?.0.to_string()));
    let numbers = numbers.take(MOST_SHOWN).collect::<Vec<_>>().join(", ");
    match kind.len() {
        1 => format!("line {numbers}"),
        count => format!(
            "{count} lines: {numbers}{}",
            if count > MOST_SHOWN { " …" } else { "" }
        ),
    }
}

/// The message, and its fix where there is no button to offer it.
pub fn with_fix(Diagnostic { message, fix, .. }: &Diagnostic) -> String {
    fix.as_ref().map_or_else(
        || message.clone(),
        |fix| format!("{message} Try: {}", printable(&fix.line).replace('\t', " ")),
    )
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
    let rounded = |part: u32, whole: u32, scale: u64| {
        (u64::from(part) * scale + u64::from(whole / 2)).checked_div(whole.into())
    };
    let share = |label, part, whole| Statistic {
        label,
        figure: format!("{part}/{whole}"),
        aside: rounded(part, whole, 100)
            .map(|percent| format!("{percent}%"))
            .unwrap_or_default(),
    };
    let Stats {
        first_ball_pins,
        racks,
        ..
    } = *stats;
    let mean = rounded(first_ball_pins, racks, 10).map_or("–".into(), |tenths| {
        format!("{}.{}", tenths / 10, tenths % 10)
    });
    [
        share("Strikes", stats.strikes, racks),
        share("Spares", stats.spares, stats.spare_chances),
        share("Single pins", stats.single_pins, stats.single_pin_chances),
        share("Splits made", stats.splits_made, stats.splits),
        share("Open frames", stats.open_frames, stats.frames_bowled),
        Statistic {
            label: "First ball",
            figure: mean,
            aside: format!("{first_ball_pins}/{racks}"),
        },
    ]
}
