//! Figures that were read as a handicap, an average or part of a name, and may be something else.

use std::collections::{HashMap, HashSet};

use super::line::{Line, Lines};
use crate::game::Rules;
use crate::lines::name::{bracketed_figure, ends_in_terms};
use crate::lines::terms::bracketed;
use crate::message::{Code, Messages, Notice, Quote};
use crate::notation::Span;
use crate::sheet::{BowlerId, Entry, NightId, Sheet, Terms, Totals};

const FIGURE_IN_NAME: Code = Code::asking("figure-in-name", "Is this figure part of the name?");
pub const NO_AVERAGE: Code = Code::asking("no-average", "Does she bowl from scratch?").lasting();
const SUBSTITUTES_AVERAGE: Code =
    Code::asking("substitutes-average", "What is the substitute's average?").lasting();
const ODD_HANDICAP: Code = Code::asking("odd-handicap", "Is this handicap right?").told_each();

pub fn hint(line: &Line) -> Option<Notice> {
    (terms_in_name(line))
        .or_else(|| average_as_pins(line))
        .or_else(|| figure_in_brackets(line))
}

pub fn check(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    if !sheet.draft().has_handicaps() {
        return;
    }
    let mut rows = lines
        .iter()
        .filter(|line| line.source.is_row() && !line.is_refused());
    notices.extend(averages_of_own_games(rows.clone()));
    notices.extend(rows.find_map(|row| too_many_pins(&row)));
    notices.extend(
        lines
            .iter()
            .filter_map(|line| substitute_without_average(&line)),
    );
    if sheet.settings().establish.is_none() {
        no_average(lines, notices);
    }
}

/// The figure of `Ann (152)`, which gives pins. A plus sign would say that they are meant.
pub fn unsigned_pins(who: Span<'_>) -> Option<(Span<'_>, u16)> {
    let (_, figure) = bracketed(who).filter(|(_, figure)| !figure.starts_with('+'))?;
    Some((figure, figure.parse().ok()?))
}

/// Few handicaps are this high, and few averages lower. In ten-pin it is from 100.
pub fn is_likely_average(figure: u16, rules: Rules) -> bool {
    figure >= rules.best_score() / 3
}

/// `Ann (152):`, which is 152 pins a game
fn average_as_pins(line: &Line) -> Option<Notice> {
    let (figure, pins) = unsigned_pins(line.name()?)?;
    let words =
        format!("This is read as a handicap of {pins} pins a game. If it is one, write +{pins}.");
    let fix = || line.fix(figure, &format!("avg {pins}"));
    is_likely_average(pins, line.rules())
        .then(|| ODD_HANDICAP.says(words).at(figure).with_fix(fix()))
}

pub fn figure_in_name(figure: Span, name: Span) -> Notice {
    let (quoted, name) = (Quote::of(&figure), Quote::of(&name));
    let words =
        format!("{quoted} is read as part of the name {name}. If it is, put the name in quotes.");
    FIGURE_IN_NAME.says(words).at(figure)
}

/// `Ann avg 152: 142`
pub fn terms_in_name(line: &Line) -> Option<Notice> {
    let name = line.name()?.trim();
    let figure = ends_in_terms(name).filter(|_| !line.text.contains('"'))?;
    let fix = line.fix(figure, &format!("({})", figure.text));
    Some(figure_in_name(figure, name).with_fix(fix))
}

/// `Ann [+20]` and `Ann (sub, avg 150)`, whose brackets give no handicap
fn figure_in_brackets(line: &Line) -> Option<Notice> {
    let figure = Quote::of(bracketed_figure(line.first_entry()?.name()?, line.rules())?);
    let typed = line.name().unwrap_or(line.text);
    let words = format!(
        "{figure} is read as part of the name. A handicap is written Ann (+18) or Ann (avg 152)."
    );
    (line.source.is_row() || !typed.starts_with('"')).then(|| FIGURE_IN_NAME.says(words).at(typed))
}

/// `Mia (12)` in a table, a game with its handicap under Handicap, or a whole series' handicap
fn too_many_pins(row: &Line) -> Option<Notice> {
    let entry = row.first_entry()?;
    let pins = entry.terms?.pins().filter(|&pins| pins > 0)?;
    let best = row.rules().best_score();
    let games = row.entries().len();
    let formula = row.sheet.settings().formula;
    let is_for_series = |average: u16| {
        let for_every_game = games * usize::from(formula.handicap(average));
        // No usual formula lifts an average past five sixths of the best score.
        average + pins > formula.basis.max(best * 5 / 6) || usize::from(pins) == for_every_game
    };
    let guess = if row.text.contains(&format!("({pins})")) {
        "may be an age or an average. Brackets hold a handicap, as in Mia (+12) or Mia (avg 120)"
    } else if games == 1 && pins >= entry.total && pins + entry.total > best {
        "looks like the game with its handicap"
    } else if games > 1 && entry.terms?.average().is_some_and(is_for_series) {
        "looks like a whole series' handicap"
    } else {
        return None;
    };
    let words = format!("Here {pins} pins are added to each game, but that figure {guess}.");
    Some(ODD_HANDICAP.says(words).at(row.text))
}

/// A column that averages each row's own games is a result, but it gives handicaps like any other.
fn averages_of_own_games<'a>(rows: impl Iterator<Item = Line<'a>>) -> Option<Notice> {
    let mut first = None;
    for row in rows {
        let bowled = row.entries().filter(|entry| entry.is_in_average());
        let games = bowled.clone().count() as u32;
        if let (Some(Terms::Average(given)), 2..) = (row.first_entry()?.terms, games) {
            let own = Totals::of(bowled).scratch / games;
            // It may have been rounded up.
            (own..=own + 1).contains(&given.into()).then_some(())?;
            first.get_or_insert(row.text);
        }
    }
    let words = "Each average is that of its own row's games, and gives a handicap. For none, skip that column.";
    Some(ODD_HANDICAP.says(words).at(first?))
}

/// `Ann (avg 152): X X sub Sue from frame 3`
fn substitute_without_average(line: &Line) -> Option<Notice> {
    let entry = line.entries().find(|entry| entry.substitute.is_some())?;
    if line.is_refused() || entry.handicap == 0 || entry.substitutes_terms().is_some() {
        return None;
    }
    let words = format!(
        "{} has no average, so the game has the starter's whole handicap. Give it under Replaced \
         in the line-up, or write sub Sue (avg 130).",
        Quote::of(&entry.substitute.as_ref()?.who.name)
    );
    Some(SUBSTITUTES_AVERAGE.says(words).at(line.text.trim()))
}

/// `Di,,120` under `Name,Avg,Game 1`, where most of the night's bowlers have an average
fn no_average(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    let mut do_most_have_terms: HashMap<NightId, bool> = HashMap::new();
    let mut noticed = HashSet::new();
    for line in lines.iter().filter(|line| !line.is_refused()) {
        let Some(entry) = line.entries().find(|entry| entry.counts()) else {
            continue;
        };
        if entry.terms.is_some() {
            continue;
        }
        let is_odd_one_out = *do_most_have_terms
            .entry(entry.night)
            .or_insert_with(|| most_have_terms(sheet, entry.night));
        if is_odd_one_out && noticed.insert(entry.bowler) {
            let who = entry
                .name()
                .map_or("This bowler".into(), |name| Quote::of(name).to_string());
            let words = format!(
                "{who} has no average or handicap, though most bowlers have, and so gets no \
                 handicap. Give her average, or +0 if she bowls from scratch."
            );
            notices.push(NO_AVERAGE.says(words).at(line.text.trim()));
        }
    }
}

/// A bowler whose terms start later in the night is counted among those without.
fn most_have_terms(sheet: &Sheet, night: NightId) -> bool {
    let people = sheet
        .in_night(night)
        .filter(|entry| !entry.score.is_vacancy());
    let count = |entries: &mut dyn Iterator<Item = Entry>| {
        let bowlers: HashSet<BowlerId> = entries.map(|entry| entry.bowler).collect();
        bowlers.len()
    };
    let without = count(&mut people.clone().filter(|entry| entry.terms.is_none()));
    2 * without < count(&mut people.clone())
}
