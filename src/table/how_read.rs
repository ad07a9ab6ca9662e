//! How a sheet's tables were read: which column gave what, and what was not used.

use super::grid::Grid;
use super::mapping::Mapping;
use super::role::Role;
use crate::message::{Code, Messages, Notice, Place, Quote, listed, quoted_list};
use crate::notation::Span;

const COLUMNS_UNUSED: Code = Code::new("columns-unused");
const ROW_UNUSED: Code = Code::new("row-unused");
const SHEET_UNUSED: Code = Code::new("sheet-unused");
const FILLED_FROM_ABOVE: Code = Code::new("filled-from-above");
const FORMULA_UNSAVED: Code = Code::asking("formula-unsaved", "Are these cells blank?");
pub const SHORT_ROW: Code = Code::asking("short-row", "Is a cell missing?").told_each();
const THE_MATCH: &str = "the match";
const MOST_NAMED: usize = 100;

#[derive(Default)]
pub struct HowRead {
    /// Whether the first table is the scorer's own CSV, whose columns are in no doubt.
    pub is_own: bool,
    /// Of the first table: what was given, such as `the name`, and by which titles.
    pub uses: Vec<(&'static str, Vec<Quote>)>,
    pub games: usize,
    pub sums: SumsChecked,
    pub worksheets_read: Vec<Quote>,
    pub unused_worksheets: Vec<String>,
    pub rows_with_no_score: Tally,
    pub(super) unused_columns: Tally,
    pub(super) rows_of_sums: Tally,
    /// Comments, names that stand alone, and rows that an answer leaves out.
    pub(super) rows_skipped: Tally,
    pub(super) rows_filled_in: Tally,
    /// Those with a formula that has no saved value.
    pub(super) unsaved_rows: Tally,
    pub(super) short_rows: Messages,
    pub(super) whole_rows: usize,
}

#[derive(Default)]
pub struct SumsChecked {
    pub count: usize,
    pub has_wrong: bool,
    /// The columns and rows whose figures could not be checked.
    pub unchecked: Tally,
}

/// Some rows or columns: how many, the first one's place, and their first few different names.
#[derive(Default)]
pub struct Tally {
    pub count: usize,
    first: Option<Place>,
    names: Vec<Quote>,
}

impl Tally {
    /// For rows that are too many to name.
    pub fn count_row(&mut self, place: impl Into<Place>) {
        self.count += 1;
        self.first.get_or_insert_with(|| place.into());
    }

    pub fn add(&mut self, place: impl Into<Place>, name: Quote) {
        self.count_row(place);
        if self.names.len() <= MOST_NAMED && !self.names.contains(&name) {
            self.names.push(name);
        }
    }

    /// A row that is known by some of its text.
    pub fn add_row(&mut self, name: Span) {
        self.add(name, Quote::of(&name));
    }

    /// `None` if there are none.
    pub fn names(&self) -> Option<String> {
        match self.names.len() {
            0 => None,
            1..=MOST_NAMED => Some(listed(&self.names, MOST_NAMED)),
            _ => Some(listed(&self.names[..MOST_NAMED], MOST_NAMED) + ", among others"),
        }
    }

    /// Its names follow the `words`.
    fn notice(&self, code: Code, words: &str) -> Option<Notice> {
        let notice = code.says(format!("{words}: {}.", self.names()?));
        Some(notice.at(self.first.clone()?))
    }

    /// The number of its rows stands before the `words`.
    fn count_notice(&self, code: Code, words: &str) -> Option<Notice> {
        let notice = code.says(format!("In {} of the rows, {words}", self.count));
        Some(notice.at(self.first.clone()?))
    }
}

impl HowRead {
    pub fn has_unused(&self) -> bool {
        self.unused_columns.count > 0 || !self.unused_worksheets.is_empty()
    }

    pub(super) fn add_columns(&mut self, grid: &Grid, mapping: &Mapping) {
        let is_first = self.uses.is_empty();
        self.is_own |= is_first && mapping.rows_stand_alone;
        for (column, &role) in mapping.roles.iter().enumerate() {
            let has_title = column > 0 && !grid.title(column).typed.is_empty();
            match what_it_gives(role, mapping) {
                None if has_title && role != Role::Skip => self
                    .unused_columns
                    .add(grid.first_row, grid.column_name(column)),
                Some(gave) if is_first && (has_title || role.kind() != Role::Throws) => {
                    let title = grid.column_name(column);
                    match self.uses.iter_mut().find(|(other, _)| *other == gave) {
                        Some((_, titles)) => titles.push(title),
                        None => self.uses.push((gave, vec![title])),
                    }
                }
                _ => {}
            }
        }
    }

    /// Lanes and opponents give nothing to a sheet that has no teams.
    pub(super) fn forget_matches(&mut self) {
        for (_, titles) in self.uses.extract_if(.., |(gave, _)| *gave == THE_MATCH) {
            for title in titles {
                self.unused_columns.add(Place::Whole, title);
            }
        }
    }

    pub(super) fn add_short_row(&mut self, place: impl Into<Place>, cells: usize, columns: usize) {
        let words = format!(
            "This row has {cells} cells and the header has {columns}, so its figures may stand under the wrong titles."
        );
        self.short_rows.push(SHORT_ROW.says(words).at(place));
    }

    pub(super) fn tell(&mut self, notices: &mut Messages) {
        if !self.unused_worksheets.is_empty() {
            let read = listed(&self.worksheets_read, 4);
            let unused = quoted_list(&self.unused_worksheets, MOST_NAMED);
            notices.push(SHEET_UNUSED.says(format!(
                "The scores were read from {read}, and not from {unused}."
            )));
        }
        notices.extend(self.unused_columns.notice(COLUMNS_UNUSED, "Not used"));
        let of_sums = "Rows of sums or averages are no bowler's";
        notices.extend(self.rows_of_sums.notice(ROW_UNUSED, of_sums));
        notices.extend(self.rows_skipped.notice(ROW_UNUSED, "Left out"));
        let filled = "a blank name, night, team or handicap is taken from a row above.";
        notices.extend(self.rows_filled_in.count_notice(FILLED_FROM_ABOVE, filled));
        let unsaved = "from this one on, a formula was saved with no value, and is read as blank. \
                       Open the workbook in a spreadsheet and save it again.";
        notices.extend(self.unsaved_rows.count_notice(FORMULA_UNSAVED, unsaved));
        // Some programs leave out the blanks at the end of every row.
        if self.whole_rows >= self.short_rows.count() {
            notices.append(std::mem::take(&mut self.short_rows));
        }
    }
}

fn what_it_gives(role: Role, mapping: &Mapping) -> Option<&'static str> {
    Some(match role {
        Role::Name | Role::FirstName | Role::LastName => "the name",
        Role::Team => "the team",
        Role::Night => "the night",
        Role::Date => "the day it was bowled",
        Role::Season => "the season",
        Role::GameNumber => "the game's number",
        Role::Throws | Role::Frame(_) | Role::Ball(..) | Role::Fill => "the throws",
        Role::Score if mapping.throws.is_empty() => "the game",
        Role::Score | Role::ScoreAgain | Role::Series(_) | Role::GameWithHandicap(_) => "the check",
        Role::Game(_) | Role::GameList | Role::Kind | Role::Handover => "the games",
        Role::Bowler => "each bowler's games",
        Role::Absent | Role::Present => "who was absent",
        Role::Handicap => "the handicap",
        Role::Average | Role::SavedTerms => "the average",
        Role::Opponent | Role::Match | Role::Lane => THE_MATCH,
        Role::Count | Role::Skip | Role::Unused => return None,
    })
}
