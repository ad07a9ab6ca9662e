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
const KNOWN_WORDS: [&[&str]; 7] = [
    &TOTAL,
    &SUM,
    &SCRATCH,
    &HANDICAP,
    &JOINING_WORDS,
    &AVERAGE,
    &OTHER_WORDS,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    Sums(Counting),
    /// The team's handicap alone.
    Handicap,
    Averages,
}

/// The first cell that calls its row a footer, and what kind of footer that is.
pub fn find_label<'text>(header: &Header, cells: &Cells<'text>) -> Option<(Span<'text>, Footer)> {
    if header.is_own_csv {
        return None;
    }
    for (index, (&column, cell)) in header.columns.iter().zip(&cells.all).enumerate() {
        // `Ann,Total,250` has it in place of the game's number.
        let is_for_number = column == Column::GameNumber && cells.unused.contains(&index);
        let is_for_name = column.is_name() || cells.names.is_empty();
        let label = Label(&cell.text);
        if (is_for_name || is_for_number)
            && (label.has_only_known_words() || label.is_total_of_someone(column))
            && let Some(footer) = label.footer()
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

/// Whether `Total` is only a word of this name, as in `Total Chaos` but not in `Pin Pals Total`.
pub fn has_total_in_name(name: &str) -> bool {
    Label(name).goes_on_after_total()
}

/// A cell that may say what its row is, such as `Team total with hdcp`.
#[derive(Clone, Copy)]
struct Label<'a>(&'a str);

impl<'a> Label<'a> {
    fn words(self) -> impl Iterator<Item = &'a str> {
        let pieces = self.0.split(|c: char| !c.is_alphanumeric());
        pieces.filter(|word| !word.is_empty())
    }

    fn has_any(self, known: &[&str]) -> bool {
        self.words().any(|word| is_among(known, word))
    }

    fn has_only_known_words(self) -> bool {
        self.words().all(is_known)
    }

    /// Among the names, any `Total` marks a row of sums. Elsewhere it may be part of a team's name.
    fn is_total_of_someone(self, column: Column) -> bool {
        self.has_any(&TOTAL) && (column.is_name() || !self.goes_on_after_total())
    }

    fn goes_on_after_total(self) -> bool {
        let mut from_total = self.words().skip_while(|word| !is_among(&TOTAL, word));
        from_total.any(|word| !is_known(word))
    }

    fn footer(self) -> Option<Footer> {
        let is_sum = self.has_any(&TOTAL) || self.has_any(&SUM);
        if self.has_any(&AVERAGE) {
            Some(Footer::Averages)
        } else if self.has_any(&HANDICAP) && (is_sum || self.has_any(&JOINING_WORDS)) {
            Some(Footer::Sums(Counting::WithHandicap))
        } else if self.has_any(&HANDICAP) {
            Some(Footer::Handicap)
        } else if self.has_any(&SCRATCH) {
            Some(Footer::Sums(Counting::Scratch))
        } else {
            is_sum.then_some(Footer::Sums(Counting::Either))
        }
    }
}

fn is_known(word: &str) -> bool {
    KNOWN_WORDS.iter().any(|known| is_among(known, word))
}

fn is_among(known: &[&str], word: &str) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}
