//! What spreadsheets do to throws, and rows that were pasted without their header.

use super::line::{Hint, Line, Swap};
use super::totals::possible_totals;
use crate::game::FRAMES;
use crate::lines::Shape;
use crate::lines::column::Column;
use crate::lines::dates::is_spreadsheet_date;
use crate::lines::figure::whole_number;
use crate::lines::play::absence;
use crate::lines::tokens::{DELIMITERS, is_padding};
use crate::message::{At, Code, FigureDoubt, Fix, MarkDoubt, Quote, TableDoubt};
use crate::notation::Span;

/// The cells of a line, whatever its delimiter.
fn cells(text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    text.split(|c| DELIMITERS.contains(&c))
        .map(|cell| cell.trim().trim_by(|c| c == '"'))
}

/// `8/1` saved as `1-Aug`
pub fn frame_as_date(line: &Line) -> Option<Hint> {
    let fault = line.fault_start()?;
    let mut later_cells = cells(line.text).skip(1);
    let cell = later_cells.find(|cell| cell.bytes().contains(&fault))?;
    if line.is_refused_as(Code::BAD_FIGURE) || !is_spreadsheet_date(&cell) {
        return None;
    }
    let frame = frame_at(line, cell).or(line.refusal()?.frame);
    let doubt = MarkDoubt::FrameAsDate(Quote::of(&cell));
    Some(doubt.at(cell).in_frame(frame))
}

/// The frame that the cells before `cell` lead up to.
fn frame_at(line: &Line, cell: Span) -> Option<u8> {
    let before = line.text.until(cell).trim_end_by(|c| c == '"');
    let records = line.reread(&before, line.rules())?;
    records.first()?.score.game()?.lane().frame_in_play()
}

/// `9-` saved as the number `-9`, which changes the bonus before it
pub fn miss_moved(line: &Line) -> Option<Hint> {
    if !line.is_refused_as(Code::WRONG_TOTAL) {
        return None;
    }
    let negative: Vec<Span> = cells(line.text)
        .filter(|cell| matches!(cell.as_bytes(), [b'-', b'1'..=b'9']))
        .take(FRAMES.into())
        .collect();
    let fix = likeliest_choices(&negative)
        .iter()
        .find_map(|chosen| line.fix_pieces(chosen.iter().copied().map(with_miss_last)))?;
    let problem = line.refusal()?.problem.explained_by(MarkDoubt::MissMoved);
    Some(line.hint(problem, line.text, Some(fix)))
}

/// Some of the cells may be as they were typed: all of them, then all but one, then each alone.
fn likeliest_choices<'a>(cells: &[Span<'a>]) -> Vec<Vec<Span<'a>>> {
    let mut choices = vec![cells.to_vec()];
    for index in 0..cells.len() {
        let mut others = cells.to_vec();
        others.remove(index);
        choices.push(others);
    }
    for &cell in cells {
        choices.push(vec![cell]);
    }
    choices
}

fn with_miss_last(cell: Span) -> Swap {
    Swap::new(cell, format!("{}-", &cell[1..]))
}

/// A total, an average or a series, with or without decimals.
fn is_large_figure(cell: &str) -> bool {
    let whole = cell.split('.').next().unwrap_or_default();
    matches!(whole.parse::<u16>(), Ok(100..10_000))
}

/// `Ann,142,181,160` and `Ann,95,102,88` under the titles 1, 2 and 3, which are those of frames
pub fn totals_under_frames(line: &Line) -> Option<Hint> {
    let header = line.header()?;
    let has_few_frames =
        header.throws.len() < FRAMES.into() && header.columns.contains(&Column::Frame(1));
    let fault = line.fault_start()?;
    let cell = cells(line.text).find(|cell| cell.bytes().contains(&fault))?;
    if !has_few_frames {
        return None;
    }
    let doubt = FigureDoubt::TotalUnderFrame(Quote::of(&cell));
    if is_large_figure(&cell) {
        return Some(line.hint(doubt, cell, None));
    }
    // `95` may as well be a frame with a slip in it, so the refusal stays.
    let all = &line.cells.as_ref()?.all;
    let mut filled = header
        .throws
        .iter()
        .filter_map(|&index| all.get(index))
        .filter(|cell| !cell.text.is_empty());
    if !filled.all(|cell| possible_totals(cell.text, line.rules()).is_some()) {
        return None;
    }
    Some(line.hint(line.refusal()?.problem.explained_by(doubt), cell, None))
}

/// `Ann,152,X,7/` and `Ann,152.3,142,181,323`
pub fn header_missing(line: &Line) -> Option<Hint> {
    let Shape::FirstCell { name, throws } = line.shape else {
        return None;
    };
    let figure = cells(throws).take(3).find(|cell| is_large_figure(cell))?;
    if line.header().is_some() || line.fault_start()? < figure.bytes().start {
        return None;
    }
    let doubt = TableDoubt::HeaderMissing(Quote::of(&figure));
    Some(line.hint(doubt, figure, as_average(line, name, throws, figure)))
}

/// The line with `figure` as her average, if it opens her throws and can be nothing else.
fn as_average(line: &Line, name: Span, throws: Span, figure: Span) -> Option<Fix> {
    let before = throws.until(figure).trim_by(is_padding);
    let after = throws.after(figure).trim_by(is_padding);
    // In `Ann,187,blind,201` it could as well be a game.
    if !before.is_empty() || absence(after, line.rules()).is_some() {
        return None;
    }
    let average = whole_number(&figure, line.rules().best_score())?;
    let fix = line.fix_all(&format!("{} (avg {average}): {}", name.text, after.text))?;
    // It may be the game's own total.
    if fix.totals.contains(&average) {
        return None;
    }
    Some(fix)
}
