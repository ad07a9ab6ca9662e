//! Rows that lack a cell, so that their figures have slid left under the wrong titles.

use super::line::{Hint, Line};
use crate::lines::column::Column;
use crate::lines::figure::sum_of_pins;
use crate::lines::tokens::{self, TableCell};
use crate::lines::{Header, Options};
use crate::message::{At, FigureDoubt, Fix, Messages, Quote, TableDoubt};
use crate::notation::Span;

/// Each try at mending reads the row again.
const WIDEST_MENDED: usize = 30;

/// A row of a table of totals, cell by cell.
struct RowOfTotals<'a> {
    line: &'a Line<'a>,
    header: &'a Header,
    cells: &'a [TableCell<'a>],
}

/// A short row is in doubt only among rows that are whole.
pub struct SlidRows {
    sure: Messages,
    short: Messages,
    whole_rows: usize,
}

impl SlidRows {
    pub fn new(options: &Options) -> Self {
        Self {
            sure: Messages::keeping(options.most_messages),
            short: Messages::keeping(options.most_messages),
            whole_rows: 0,
        }
    }

    pub fn look_at(&mut self, line: &Line) {
        let (Some(header), Some(cells)) = (line.header(), &line.cells) else {
            return;
        };
        if !header.throws.is_empty() || line.is_refused() || cells.has_only_names() {
            return;
        }
        let row = RowOfTotals {
            line,
            header,
            cells: &cells.all,
        };
        if let Some(hint) = row.series_as_game() {
            self.sure.push(*hint);
        } else if row.is_short() {
            self.short
                .push(*row.short_row().at(line.text).with_fix(row.mended()));
        } else {
            self.whole_rows += 1;
        }
    }

    pub fn notices(mut self) -> Messages {
        if self.whole_rows >= self.short.count() {
            self.sure.append(self.short);
        }
        self.sure
    }
}

/// `Ann,142,181,160,483` under `Name,Avg,Game 1,Game 2,Game 3,Series`, whose 483 is no game
pub fn refused_for_sliding(line: &Line) -> Option<Hint> {
    let header = line.source.mode.header()?;
    let cells = tokens::cells(line.text, header.delimiter).ok()?;
    let row = RowOfTotals {
        line,
        header,
        cells: &cells,
    };
    if !header.throws.is_empty() || header.is_own_csv {
        return None;
    }
    if let Some(hint) = row.series_as_game() {
        return Some(hint);
    }
    if !row.is_short() {
        return None;
    }
    let fix = row.mended()?;
    let problem = line.refusal()?.problem.explained_by(row.short_row());
    Some(line.hint(problem, line.text, Some(fix)))
}

impl RowOfTotals<'_> {
    fn text_at(&self, index: usize) -> Span<'_> {
        self.cells.get(index).copied().unwrap_or_default().text
    }

    /// It has fewer cells than its header, and nothing in the last column of figures.
    fn is_short(&self) -> bool {
        let holds_figures = |it: &Column| it.gives_scores() || matches!(it, Column::Series(_));
        let last = self.header.columns.iter().rposition(holds_figures);
        self.cells.len() < self.header.columns.len()
            && last.is_some_and(|last| self.text_at(last).is_empty())
    }

    fn short_row(&self) -> TableDoubt {
        TableDoubt::RowMayHaveSlid {
            cells: self.cells.len(),
            columns: self.header.columns.len(),
        }
    }

    /// The column of the series, where it is the next after the games.
    fn series_column(&self) -> Option<usize> {
        let is_series = |column: &Column| matches!(column, Column::Series(_));
        let index = self.header.columns.iter().position(is_series)?;
        let before = self.header.columns[index.checked_sub(1)?];
        before.is_game().then_some(index)
    }

    /// The last game's cell holds the sum of those before it, and the series' own cell is empty.
    fn series_as_game(&self) -> Option<Hint> {
        let series = self.series_column()?;
        if !self.text_at(series).is_empty() && !self.is_short() {
            return None;
        }
        let last = self.text_at(series - 1);
        let stated = sum_of_pins(&last)?;
        let mut sum: u32 = 0;
        for (count, index) in (1..).zip((0..series - 1).rev()) {
            sum = sum.checked_add(sum_of_pins(&self.text_at(index))?)?;
            if count > 1 && sum == stated {
                let doubt = FigureDoubt::SlidSeries(Quote::of(&last));
                return Some(self.line.hint(doubt, last, self.mended()));
            }
        }
        None
    }

    /// The row with an empty cell put in: where that makes its series right, or else in the place
    /// of an average, a handicap, a team or a night.
    fn mended(&self) -> Option<Fix> {
        let width = self.cells.len().min(self.header.columns.len());
        if width > WIDEST_MENDED {
            return None;
        }
        let Some(series) = self.series_column() else {
            let may_be_blank = |&index: &usize| {
                let column = self.header.columns[index];
                matches!(
                    column,
                    Column::Average | Column::Handicap | Column::Team | Column::Night
                )
            };
            let mut places = (0..width).rev().filter(may_be_blank);
            return places.find_map(|index| self.with_empty_cell(index));
        };
        let stated = sum_of_pins(&self.text_at(series - 1))?;
        let adds_up = |fix: &Fix| fix.totals.iter().map(|&it| u32::from(it)).sum::<u32>() == stated;
        let places = (0..width.min(series)).rev();
        places
            .filter_map(|index| self.with_empty_cell(index))
            .find(adds_up)
    }

    fn with_empty_cell(&self, index: usize) -> Option<Fix> {
        let delimiter = self.header.delimiter;
        let before = self.line.text.until(self.cells[index].text);
        let start = before.rfind(delimiter).map_or(0, |at| at + 1);
        let (_, rest) = self.line.text.split_at(start);
        self.line.fix(rest, &format!("{delimiter}{}", rest.text))
    }
}
