//! Where a table starts: at a row of titles or, if it has none, at its first row.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::answers::{Answers, identity_of};
use super::grid::{Grid, is_typed_line};
use super::role::Role;
use super::vocabulary::Title;
use crate::game::{FRAMES, Rules};
use crate::lines::cells::{self, Cell, SPACES};
use crate::lines::dates::{is_date, is_day};
use crate::lines::figure::{is_number, whole_number};
use crate::lines::reader::{self, Aside};
use crate::lines::tokens::{DELIMITERS, bare, has_delimiter, lines, through_line};
use crate::lines::typed_game::is_bare_total;
use crate::lines::words::{is_words, looks_like_a_frame, looks_like_throws};
use crate::lines::{GameLine, Shape};
use crate::notation::{Span, is_word_letter};
use crate::sheet::Identity;

/// How far down a header of unknown titles may stand.
const TOP_LINES: usize = 30;
/// In bytes, with any titles that wrap onto further lines.
const LONGEST_WRAPPED_HEADER: usize = 4096;
/// A lower figure in a header may number a game, a frame or a day.
const LOWEST_SCORE: u16 = 32;

/// The body of each grid that it finds runs to the end of the text.
pub struct Finder<'a> {
    answers: &'a Answers,
    rules: Rules,
    /// The titles that the answers name.
    named: HashSet<&'a Identity>,
}

/// A line, split at the separator that gives it the most known titles, and then the most cells.
struct Row<'text> {
    line: Span<'text>,
    separator: char,
    cells: Vec<Cell<'text>>,
}

impl<'a> Finder<'a> {
    pub fn new(answers: &'a Answers, rules: Rules) -> Self {
        let named = answers.titles().map(|title| &title.identity).collect();
        Self {
            answers,
            rules,
            named,
        }
    }

    /// Known titles near the top make a title of all that stands above them.
    pub fn first_table<'text>(&self, text: Span<'text>) -> Option<Grid<'text>> {
        match self.known_table(text) {
            Some(known) if lines(known.above).nth(TOP_LINES).is_none() => Some(known),
            Some(known) => self.other_table(known.above, text).or(Some(known)),
            None => self.other_table(text, text),
        }
    }

    /// The first whose titles are known, or are those that the answers name.
    pub fn known_table<'text>(&self, text: Span<'text>) -> Option<Grid<'text>> {
        let candidates = lines(text).filter(|line| self.may_be_header(line));
        let mut rows = candidates.filter_map(|line| Row::at(line, text));
        Some(rows.find(|row| self.is_header(row))?.over(text))
    }

    /// A quick look, which spares nearly every row being split.
    fn may_be_header(&self, line: &str) -> bool {
        // The scorer's own CSV puts a tab before each name, and a bowler may be called Player.
        if self.answers.has_no_header || line.starts_with("\"\t") {
            return line.contains("after_1");
        }
        let is_title = |piece: &str| {
            let title = || piece.trim_matches([' ', '"']);
            (piece.contains(is_word_letter) && Title::of(title()).is_known())
                || (!self.named.is_empty() && self.is_named(title()))
        };
        let is_lined_up = || line.contains("  ") && line.split("  ").any(is_title);
        let has_cells = has_delimiter(line) || line.len() <= "\"throws\"".len();
        (has_cells && line.split(DELIMITERS).any(is_title)) || is_lined_up()
    }

    fn is_named(&self, title: &str) -> bool {
        self.named.contains(&identity_of(title))
    }

    /// It has most of the titles that the answers name. Or it has two known titles, and two more for
    /// each cell that looks like a score. `Throws` needs no other, nor does an opening `Name`.
    fn is_header(&self, row: &Row) -> bool {
        let named = row.texts().filter(|text| self.is_named(text)).count();
        if 2 * named > self.named.len() {
            return true;
        }
        let titles: Vec<Title> = row.texts().map(Title::of).collect();
        let has = |role| titles.iter().any(|title| title.role == role);
        let common = titles.iter().filter(|title| title.is_common());
        if common.clone().all(|title| title.is_marks) {
            return false;
        }
        // `1` and `2` title frames only where they count up, and are no week and lane.
        let is_bare_number =
            |title: &&Title| matches!(title.role, Role::Frame(_)) && title.rank == 0;
        let numbered = count_numbered(row);
        let has_frames = numbered > 2 || (numbered == 2 && has(Role::Name));
        let known = common
            .filter(|title| has_frames || !is_bare_number(title))
            .count();
        let is_figure = |text| !has_frames && whole_number(text, self.rules.best_score()).is_some();
        let scores = row
            .texts()
            .filter(|text| is_figure(text) || (self.is_score(text) && !Title::of(text).is_known()))
            .count();
        let is_only_words = titles.iter().all(|title| !title.is_marks);
        let opens_with_name =
            titles[0].role == Role::Name && titles.len() > 1 && row.separator != SPACES;
        known >= 2 + 2 * scores || (is_only_words && (has(Role::Throws) || opens_with_name))
    }

    fn is_score(&self, cell: &str) -> bool {
        let is_total = whole_number(cell, self.rules.best_score()) >= Some(LOWEST_SCORE);
        is_total || looks_like_a_frame(cell) || looks_like_throws(cell)
    }

    /// A table whose titles are unknown, or that has none and whose rows can't be typed lines.
    fn other_table<'text>(&self, top: Span<'text>, text: Span<'text>) -> Option<Grid<'text>> {
        let has_cells = |line: &Span| has_delimiter(&bare(*line));
        let top = Some(top).filter(|top| has_delimiter(top))?;
        let first_lines = lines(top).filter(has_cells).take(TOP_LINES);
        let mut rows: Vec<Row> = first_lines.filter_map(|line| Row::at(line, top)).collect();
        let has_scores = |row: &Row| row.texts().any(|text| self.is_score(text));
        let first_scores = rows
            .iter()
            .position(|row| has_scores(row) && count_numbered(row) == 0);
        let is_game = |&index: &usize| has_scores(&rows[index]) && self.is_game(&rows[index]);
        let second_game = (0..rows.len()).filter(is_game).nth(1);
        let reach = second_game.map_or(rows.len(), |index| index + 1);
        let heads = |&index: &usize| self.heads(&rows[index], &rows[index + 1..]);
        let headers = (0..reach).filter(|it| !self.answers.has_no_header && heads(it));
        let width = |index: usize| rows[index].texts().count();
        let header = headers.min_by_key(|&it| (Some(it) > first_scores, Reverse(width(it))));
        if let Some(index) = header {
            return Some(rows.swap_remove(index).over(text));
        }
        let is_answered = self.answers.has_no_header || self.answers.last_position() > 0;
        let is_row = |row: &&Row| !self.is_only_throws(row) && (is_answered || has_scores(row));
        let first = rows.iter().find(is_row)?;
        let is_table = is_answered || rows.iter().any(|row| self.needs_titles(row));
        is_table.then(|| Grid {
            worksheet: None,
            above: text.until(first.line),
            first_row: first.line,
            titles: Vec::new(),
            separator: first.separator,
            body: starting_at(first.line, text),
        })
    }

    /// Whether a row of words stands above rows that make more sense with it as their header.
    fn heads(&self, row: &Row, rows_below: &[Row]) -> bool {
        let numbered = count_numbered(row);
        let is_word = |text: &&str| text.contains(is_word_letter) && !is_day(text);
        let titles = numbered + row.texts().filter(|it| is_word(it) || is_day(it)).count();
        // Titles such as `S1` and `S2` are marks too.
        let is_score = |text| self.is_score(text) && (numbered == 0 || is_number(text));
        let has_score = row.texts().any(is_score);
        if titles < 2 || has_score || (numbered == 0 && !row.texts().any(|text| is_word(&text))) {
            return false;
        }
        let mut as_wide = rows_below
            .iter()
            .filter(|other| other.cells.len() == row.cells.len());
        if numbered >= FRAMES.into()
            || (numbered > 2 && row.texts().any(|text| text.eq_ignore_ascii_case("f3")))
        {
            // No game holds the balls 1 to 10 in order, or a foul in every frame.
            true
        } else if self.is_game(row) {
            // `Wer,1,2,3` is three balls too, but not above totals.
            numbered > 0 && as_wide.any(|other| self.has_total(other))
        } else if titles == 2 && reader::is_title(row.line, self.rules) {
            // `Tuesday, late` stays a title above a row that can do without a header.
            as_wide
                .next()
                .is_some_and(|other| !self.is_game(other) && !is_words(&other.line))
        } else {
            as_wide.any(|other| !is_words(&other.line))
        }
    }

    /// `Ida,2031-03-05,150` and `Ann,152,X,7/`, but not a game with a slip in it.
    fn needs_titles(&self, row: &Row) -> bool {
        let has_date = || row.texts().any(|text| text.len() > 5 && is_date(text));
        let has_name_or_date = || row.texts().any(is_words) || has_date();
        row.texts().count() > 2
            && !self.is_game(row)
            && (self.has_total(row) || has_date())
            && has_name_or_date()
    }

    fn has_total(&self, row: &Row) -> bool {
        let is_total = |cell: &Cell| is_bare_total(cell.text, self.rules);
        !self.rules.packs_three_balls() && row.cells.iter().any(is_total)
    }

    fn as_typed<'text>(&self, row: &Row<'text>) -> Option<GameLine<'text>> {
        let game = GameLine::read(row.line, bare(row.line), self.rules).ok()?;
        game.is_readable().then_some(game)
    }

    fn is_game(&self, row: &Row) -> bool {
        self.as_typed(row).is_some()
    }

    fn is_only_throws(&self, row: &Row) -> bool {
        let is_unnamed = |game: GameLine| matches!(game.shape, Shape::Unnamed { .. });
        self.as_typed(row).is_some_and(is_unnamed) && !self.has_total(row)
    }
}

impl<'text> Row<'text> {
    /// `None` for a comment, a heading or a typed line.
    fn at(line: Span<'text>, text: Span<'text>) -> Option<Self> {
        let is_hash_title = line
            .trim()
            .strip_prefix(reader::is_hash)
            .is_some_and(|after| after.starts_with(DELIMITERS));
        if !is_hash_title && Aside::read(bare(line)).is_some() {
            return None;
        }
        // A spreadsheet quotes a title that it wraps onto a second line.
        let from_line = starting_at(line, text);
        let longest = line.len().max(LONGEST_WRAPPED_HEADER).min(from_line.len());
        let reach = (longest..).find(|&end| from_line.is_char_boundary(end))?;
        let split = |separator| {
            let mut cells = Vec::new();
            let (line, outcome) = cells::split(from_line.split_at(reach).0, separator, &mut cells);
            outcome.ok().map(|()| Self {
                line,
                separator,
                cells,
            })
        };
        let is_used = |&separator: &char| {
            line.contains(separator) || (separator == ',' && !has_delimiter(&line))
        };
        let separators = DELIMITERS
            .into_iter()
            .chain(line.contains("  ").then_some(SPACES));
        let merit = |row: &Self| {
            let known = row.texts().filter(|text| Title::of(text).is_known());
            Reverse((known.count(), row.separator != SPACES, row.cells.len()))
        };
        let splits = separators.filter(is_used).filter_map(split);
        // Unlike `min_by_key`, this spares a typed game, which has one split, the look at its titles.
        let row = splits.min_by(|one, other| merit(one).cmp(&merit(other)))?;
        (!is_typed_line(line, row.separator)).then_some(row)
    }

    /// The table that has it as its header.
    fn over(self, text: Span<'text>) -> Grid<'text> {
        Grid {
            worksheet: None,
            above: text.until(self.line),
            first_row: self.line,
            titles: self.cells,
            separator: self.separator,
            body: below(self.line, text),
        }
    }

    /// Of the cells that are filled.
    fn texts(&self) -> impl Iterator<Item = &'text str> {
        let texts = self.cells.iter().map(|cell| cell.text.text);
        texts.filter(|text| !text.is_empty())
    }
}

/// How many titles count up from 1, as in `1,2,3` and `G1,G2`. A lone `1` numbers nothing.
fn count_numbered(row: &Row) -> usize {
    let short = row.texts().filter(|text| !text.contains(is_word_letter));
    let digits = short.map(|text| text.trim_matches(|c: char| c.is_alphabetic() || c == ' '));
    let from_one = digits.skip_while(|it| it.parse() != Ok(1));
    let counting = (1..)
        .zip(from_one)
        .take_while(|(count, it)| it.parse() == Ok(*count));
    Some(counting.count()).filter(|&it| it > 1).unwrap_or(0)
}

/// The text from one of its lines on.
fn starting_at<'text>(line: Span<'text>, text: Span<'text>) -> Span<'text> {
    text.after(text.until(line))
}

/// The text below one of its lines.
pub fn below<'text>(line: Span, text: Span<'text>) -> Span<'text> {
    through_line(text, line.bytes().end - text.bytes().start).1
}
