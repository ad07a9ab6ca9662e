//! Rows that are about the rows above them, and are no bowler's.

use super::cells::Cells;
use super::column::{Column, Counting};
use super::figure::sum_of_pins;
use super::header::Header;
use super::vocabulary::JOINING_WORDS;
use crate::game::Rules;
use crate::notation::Span;

/// These make a row of sums even beside a name, as in `Pin Pals Total`.
const TOTAL: [&str; 6] = ["total", "totals", "totaal", "totale", "totales", "gesamt"];
#[rustfmt::skip]
const SUM: [&str; 11] = [
    "subtotal", "teamtotal", "sum", "suma", "summe", "somme", "pins", "pinfall", "series", "합계", "合計",
];
const SCRATCH: [&str; 2] = ["scratch", "scr"];
const HANDICAP: [&str; 5] = ["handicap", "hdcp", "hcp", "hcap", "hdc"];
const AVERAGE: [&str; 4] = ["average", "averages", "avg", "promedio"];
const OTHER_WORDS: [&str; 5] = ["team", "grand", "sub", "game", "league"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    Sums(Counting),
    /// The team's handicap alone.
    Handicap,
    Averages,
}

/// The cell that names the row as a footer, and what it says.
pub fn named<'text>(header: &Header, cells: &Cells<'text>) -> Option<(Span<'text>, Footer)> {
    if header.is_own_csv {
        return None;
    }
    for (index, (&column, cell)) in header.columns.iter().zip(&cells.all).enumerate() {
        // `Ann,Total,250` has it in place of the game's number.
        let is_for_number = column == Column::GameNumber && cells.unused.contains(&index);
        let is_for_name = column.is_name() || cells.names.is_empty();
        // `Pin Pals Total` makes a row of sums, but outside the names `Total Chaos` may be a team.
        let may_hold_a_name = column.is_name() || !cell.text.starts_with(['T', 't']);
        if (is_for_name || is_for_number)
            && let Some(footer) = read(&cell.text, may_hold_a_name)
        {
            return Some((cell.text, footer));
        }
    }
    None
}

/// Whether a row with no bowler's name has a figure that is too high for one game.
pub fn is_unnamed_sum(header: &Header, cells: &Cells, rules: Rules) -> bool {
    let team = cells.team.map(|cell| cell.text.text);
    let has_bowler = cells.name().is_some_and(|name| Some(name.text) != team);
    if has_bowler || !header.has_name_title || header.has(Column::Bowler) || header.is_own_csv {
        return false;
    }
    has_high_figure(cells, rules)
}

pub fn has_high_figure(cells: &Cells, rules: Rules) -> bool {
    let games = cells.games.iter().map(|(_, text)| text);
    let mut figures = games.chain(cells.totals.first());
    figures.any(|figure| sum_of_pins(figure) > Some(rules.best_score().into()))
}

fn read(label: &str, may_hold_a_name: bool) -> Option<Footer> {
    let words = label.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    let has = |known: &[&str]| words.clone().any(|word| is_among(known, word));
    let all_known = [
        &TOTAL[..],
        &SUM,
        &SCRATCH,
        &HANDICAP,
        &JOINING_WORDS,
        &AVERAGE,
        &OTHER_WORDS,
    ];
    let is_known = |word| all_known.iter().any(|known| is_among(known, word));
    if !(words.clone().all(is_known) || (may_hold_a_name && has(&TOTAL))) {
        return None;
    }
    let is_sum = has(&TOTAL) || has(&SUM);
    if has(&AVERAGE) {
        Some(Footer::Averages)
    } else if has(&HANDICAP) && (is_sum || has(&JOINING_WORDS)) {
        Some(Footer::Sums(Counting::WithHandicap))
    } else if has(&HANDICAP) {
        Some(Footer::Handicap)
    } else if has(&SCRATCH) {
        Some(Footer::Sums(Counting::Scratch))
    } else {
        is_sum.then_some(Footer::Sums(Counting::Either))
    }
}

fn is_among(known: &[&str], word: &str) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}
