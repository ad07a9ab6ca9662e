//! A row's cells, sorted by what their columns hold. Position alone decides what each cell is.

use super::column::Column;
use super::figure::is_blank_figure;
use super::fixtures::Clue;
use super::header::Header;
use super::heading::{game_number_from, label};
use super::play::without_out;
use super::tokens::{self, TableCell};
use super::{cell_errors, flag};
use crate::message::{At, Quote, Refusal, TableProblem};
use crate::notation::{Span, is_word_letter};

/// `None` is a blank cell, or no such column.
#[derive(Default)]
pub struct Cells<'text> {
    /// Column by column.
    pub all: Vec<TableCell<'text>>,
    /// A whole name, or a first name and then a last.
    pub names: Vec<TableCell<'text>>,
    pub night: Option<TableCell<'text>>,
    pub season: Option<TableCell<'text>>,
    pub team: Option<TableCell<'text>>,
    /// What the row says of its team's match.
    pub clues: Vec<Clue>,
    pub number: Option<u32>,
    /// Only the product's own CSV has it.
    pub kind: &'text str,
    /// Likewise.
    pub handover: Option<TableCell<'text>>,
    /// Totals of the row's one game. The one whose title wins is first.
    pub totals: Vec<Span<'text>>,
    /// Each of several games, with its number.
    pub games: Vec<(u32, Span<'text>)>,
    pub game_list: Option<Span<'text>>,
    /// Each with its column, whose title is the bowler's name.
    pub bowlers: Vec<(usize, Span<'text>)>,
    pub series: Vec<Span<'text>>,
    /// A flag says that her scores are blinds.
    pub is_absent: bool,
    pub pins: Option<Span<'text>>,
    pub average: Option<Span<'text>>,
    /// The columns of cells that were not used, though no unknown title says so.
    pub unused: Vec<usize>,
    /// The first cell that can't stand where it does.
    pub fault: Option<Refusal>,
    /// The rank of the first total's title.
    winning_rank: Option<usize>,
}

impl<'text> Cells<'text> {
    /// Of a line that has been read as a row.
    pub fn of_line(header: &Header, line: Span<'text>) -> Option<Self> {
        let cells = tokens::cells(line, header.delimiter);
        Some(Self::sorted(header, cells.ok()?))
    }

    pub fn sorted(header: &Header, mut all: Vec<TableCell<'text>>) -> Self {
        cell_errors::clear_idle(header, &mut all);
        let mut cells = Self::default();
        for (index, &cell) in all.iter().enumerate() {
            if !cell.text.is_empty()
                && let Err(refusal) = cells.add(header, index, cell)
            {
                cells.fault.get_or_insert(refusal);
            }
        }
        if let Some(index) = header.columns.iter().position(|&it| it == Column::Present) {
            cells.is_absent |= all.get(index).is_none_or(|cell| cell.text.is_empty());
        }
        if cells.fault.is_none() {
            cells.fault = cell_errors::check(header, &all).err();
        }
        cells.all = all;
        cells
    }

    pub fn name(&self) -> Option<Span<'text>> {
        self.names.first().map(|cell| cell.text)
    }

    pub fn has_terms(&self) -> bool {
        self.pins.is_some() || self.average.is_some()
    }

    pub fn has_only_names(&self) -> bool {
        self.filled().count() == self.names.len()
    }

    fn filled(&self) -> impl Iterator<Item = Span<'text>> {
        let texts = self.all.iter().map(|cell| cell.text);
        texts.filter(|text| !text.is_empty())
    }

    fn add(
        &mut self,
        header: &Header,
        index: usize,
        cell: TableCell<'text>,
    ) -> Result<(), Refusal> {
        let text = cell.text;
        let Some(&column) = header.columns.get(index) else {
            return Err(stray_cell(header, text, false));
        };
        match column {
            Column::Name | Column::LastName => self.names.push(cell),
            Column::FirstName => self.names.insert(0, cell),
            Column::Night => self.night = Some(cell),
            Column::Season => self.season = Some(cell),
            Column::Team => self.team = Some(cell),
            Column::Handover => self.handover = Some(cell),
            Column::Kind => self.kind = text.text,
            Column::Skipped => {}
            _ if header.titles[index].is_empty() && is_remark(header, index, text) => {
                self.unused.push(index);
            }
            Column::Untitled => return Err(stray_cell(header, text, false)),
            Column::Throws | Column::Frame(_) | Column::Ball(..) | Column::Fill => {}
            Column::Derived | Column::Unknown | Column::GameCount => {}
            _ if is_blank_figure(&text) => {}
            Column::Opponent => self.add_clue(Clue::Opponent, index, cell),
            Column::Match => self.add_clue(Clue::Label, index, cell),
            Column::Lane => self.add_clue(Clue::of_lane, index, cell),
            Column::GameNumber => match game_number_from(header.first_game_number, &text) {
                Some(number) => self.number = Some(number),
                None => self.unused.push(index),
            },
            Column::Total => self.add_total(text, header.ranks[index]),
            Column::Game(number) => self.games.push((number, text)),
            Column::GameList => self.game_list = Some(text),
            Column::Bowler => self.bowlers.push((index, text)),
            Column::Series(_) => self.series.push(text),
            Column::GameWithHandicap(_) => {}
            Column::Absent | Column::Present => self.add_flag(column, index, text),
            Column::Handicap => self.pins = Some(text),
            Column::Average => self.average = Some(text),
        }
        Ok(())
    }

    /// A cell that is no flag is not used, and she is taken to be there.
    fn add_flag(&mut self, column: Column, index: usize, text: Span) {
        match (column, flag::read(&text)) {
            (Column::Absent, Some(is_absent)) => self.is_absent |= is_absent,
            (_, Some(is_present)) => self.is_absent |= !is_present,
            (_, None) => self.unused.push(index),
        }
    }

    fn add_clue(&mut self, clue: fn(String) -> Clue, index: usize, cell: TableCell) {
        match label(cell.text, cell.was_quoted) {
            Ok(words) => self.clues.push(clue(words)),
            Err(_) => self.unused.push(index),
        }
    }

    fn add_total(&mut self, total: Span<'text>, rank: usize) {
        if self.winning_rank.is_none_or(|winning| rank < winning) {
            self.winning_rank = Some(rank);
            self.totals.insert(0, total);
        } else {
            self.totals.push(total);
        }
    }
}

/// Whether a cell under no title is a remark. After the throws, a figure there may be a ball.
fn is_remark(header: &Header, index: usize, text: Span) -> bool {
    let column = header.columns[index];
    if !(column == Column::Untitled || column.holds_throws()) {
        return false;
    }
    let (_, says_out) = without_out(text);
    if text.contains(is_word_letter) && !is_blank_figure(&text) && !says_out {
        return true;
    }
    column == Column::Untitled && header.throws.iter().all(|&throws| throws > index)
}

pub(super) fn stray_cell(header: &Header, text: Span, is_under_title: bool) -> Refusal {
    let problem = TableProblem::StrayCell {
        typed: Quote::of(&text),
        is_under_title,
        has_one_column_of_throws: header.throws.len() == 1,
    };
    problem.at(text)
}
