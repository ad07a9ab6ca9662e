//! A look at the first rows under a header, for what its titles leave open.

use super::Header;
use super::titles::Titles;
use crate::game::Rules;
use crate::lines::choices::TableChoices;
use crate::lines::column::Column;
use crate::lines::figure::is_zero;
use crate::lines::play::is_bare_total;
use crate::lines::tokens::{self, TableCell, is_blank_or_rule, lines};
use crate::lines::{flag, game_cell};
use crate::notation::Span;

const MOST_LINES: usize = 50;

#[derive(Default)]
pub struct RowsBelow<'text> {
    rows: Vec<Vec<TableCell<'text>>>,
    /// Another header, at which the look ended.
    next_header: Option<Titles<'text>>,
    pub rules: Rules,
}

impl<'text> RowsBelow<'text> {
    pub fn of(titles: &Titles, below: Span<'text>, choices: &TableChoices, rules: Rules) -> Self {
        let mut found = Self {
            rules,
            ..Self::default()
        };
        for line in lines(below).take(MOST_LINES) {
            let is_repeat = line.trim().eq_ignore_ascii_case(&titles.line.trim());
            if is_repeat || is_blank_or_rule(line) || line.starts_with('#') {
                continue;
            }
            found.next_header = Titles::if_header(line, choices);
            if found.next_header.is_some() {
                break;
            }
            match tokens::cells(line, titles.delimiter) {
                Ok(cells) if cells.len() > 1 => found.rows.push(cells),
                _ => {}
            }
        }
        found
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Row by row, with an empty text where a row has no such cell.
    pub fn cells_in(&self, index: usize) -> impl Iterator<Item = Span<'text>> + Clone {
        let cells = self.rows.iter().map(move |row| row.get(index));
        cells.map(|cell| cell.copied().unwrap_or_default().text)
    }

    pub fn filled_in(&self, index: usize) -> impl Iterator<Item = Span<'text>> + Clone {
        self.cells_in(index).filter(|text| !text.is_empty())
    }

    /// Whether there are rows, and none has anything in this column.
    pub(super) fn is_blank(&self, index: usize) -> bool {
        !self.rows.is_empty() && self.filled_in(index).next().is_none()
    }

    /// Decides the columns whose cells tell what they hold.
    pub(super) fn settle(&self, columns: &mut [Column], titles: &Titles) {
        let mut has_games = columns
            .iter()
            .any(|column| column.is_one_of_several() || column.holds_throws());
        for (index, column) in columns.iter_mut().enumerate() {
            let mut cells = self.filled_in(index);
            match column {
                Column::Total | Column::GameCount
                    if !has_games && cells.any(|cell| game_cell::is_list(cell, self.rules)) =>
                {
                    *column = Column::GameList;
                    has_games = true;
                }
                // A column that nobody has filled in would make everyone absent.
                Column::Present
                    if !titles.is_chosen(index) && !cells.any(|it| flag::read(&it).is_some()) =>
                {
                    *column = Column::Unknown;
                }
                _ => {}
            }
        }
    }

    pub(super) fn have_scores(&self, columns: &[Column]) -> bool {
        let is_score = |cell: Span| !is_zero(&cell);
        let mut of_scores = (0..columns.len()).filter(|&index| columns[index].gives_scores());
        of_scores.any(|index| self.filled_in(index).any(is_score))
    }

    /// `Wer,1,2,3` above `Ann,150,160,170`.
    pub(super) fn have_totals_under_frames(&self, columns: &[Column]) -> bool {
        let Some(first) = columns.iter().position(|&it| it == Column::Frame(1)) else {
            return false;
        };
        let is_total = |cell| is_bare_total(cell, self.rules);
        !self.rules.packs_three_balls() && self.filled_in(first).any(is_total)
    }

    pub(super) fn first_game_number(&self, columns: &[Column]) -> u32 {
        let index = columns.iter().position(|&it| it == Column::GameNumber);
        match index {
            Some(index) if self.filled_in(index).any(|cell| is_zero(&cell)) => 0,
            _ => 1,
        }
    }

    /// `Pin Pals,Game 1` names a team if a header near it differs only there: `Gutter Gang,Game 1`.
    pub(super) fn title_naming_a_team(
        &self,
        columns: &[Column],
        titles: &Titles,
        header_above: Option<&Header>,
    ) -> Option<usize> {
        let index = match (header_above, &self.next_header) {
            (Some(above), _) if above.team.is_some() => {
                titles.only_difference(above.titles.iter().map(String::as_str))?
            }
            (_, Some(next)) => titles.only_difference(next.texts())?,
            _ => return None,
        };
        let has_names = columns.iter().any(|column| column.gives_names());
        let may_hold_names = match columns[index] {
            Column::Unknown => !has_names,
            column => column == Column::Name && !titles.usual_column(index).is_known(),
        };
        (may_hold_names && !columns.contains(&Column::Team)).then_some(index)
    }
}
