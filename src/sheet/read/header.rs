//! Whether a line is a header, and where its throws stand.

use super::records::{self, Cell, DELIMITERS, MOST_CELLS};
use super::table::Table;
use super::vocabulary::Column;
use crate::game::FRAMES;
use crate::notation::Span;
use crate::sheet::name::is_colon;
use crate::sheet::problem::TitleFault;
use crate::sheet::{Diagnostic, Problem};

impl Table {
    /// `None` if the line is no header.
    pub fn from_header(line: Span) -> Option<Result<Self, Diagnostic>> {
        // Most lines are games, and this rough look at them is much cheaper than a true split.
        if line.len() > "\"throws\"".len() && !line.contains(DELIMITERS) {
            return None;
        }
        let has_colon = line.contains(is_colon);
        let rough: Vec<Column> = line.text.split(DELIMITERS).take(MOST_CELLS).map(Column::titled).collect();
        let splits = is_header(&rough, has_colon).then_some(DELIMITERS)?.into_iter().filter_map(|delimiter| {
            let cells = records::split(line, delimiter).1.ok()?;
            Some((delimiter, cells.iter().map(|cell| Column::titled(&cell.text)).collect::<Vec<_>>(), cells))
        });
        let known = |columns: &[Column]| columns.iter().filter(|it| it.is_word() || it.frame().is_some()).count();
        let (delimiter, columns, cells) = splits.min_by_key(|(_, columns, _)| std::cmp::Reverse(known(columns)))?;
        is_header(&columns, has_colon).then(|| {
            Ok(Self { header: line.trim().text.into(), delimiter, throws: throws_columns(&columns, &cells)?, columns })
        })
    }
}

/// The columns that hold throws, in the order of play.
fn throws_columns(columns: &[Column], titles: &[Cell]) -> Result<Vec<usize>, Diagnostic> {
    let refuse = |index: usize, fault| Err(Problem::Title(&titles[index].text, fault).at(titles[index].text));
    let all = |wanted: Column| (0..columns.len()).filter(move |&index| columns[index] == wanted);
    let singles = [Column::Name, Column::Throws, Column::Handicap, Column::Average];
    if let Some(second) = singles.into_iter().find_map(|single| all(single).nth(1)) {
        return refuse(second, TitleFault::Repeated);
    }
    let frames = (0..columns.len()).filter(|&index| columns[index].frame().is_some());
    let mut throws: Vec<usize> = all(Column::Throws).chain(frames).collect();
    throws.sort_by_key(|&index| columns[index].frame());
    for (&index, expected) in throws.iter().zip(1..=FRAMES + 1) {
        match columns[index].frame() {
            None if throws.len() > 1 => return refuse(index, TitleFault::BesideFrames),
            Some(frame) if frame < expected => return refuse(index, TitleFault::FrameTwice),
            Some(frame) if frame > FRAMES => return refuse(index, TitleFault::NoFrame),
            Some(frame) if frame > expected => return refuse(index, TitleFault::AfterGap(expected)),
            _ => {}
        }
    }
    if throws.is_empty() { refuse(all(Column::Name).next().unwrap_or(0), TitleFault::NoThrows) } else { Ok(throws) }
}

/// Whether these titles make a header, even a faulty one, and not a game such as `Ann,1,2,3,4`.
fn is_header(columns: &[Column], has_colon: bool) -> bool {
    let count = |wanted: fn(Column) -> bool| columns.iter().filter(|&&column| wanted(column)).count();
    let has_frame = |frame| columns.iter().any(|column| column.frame() == Some(frame));
    let (frames, marks) = (count(|column| column.frame().is_some()), count(|column| column == Column::Marks));
    let labelled = count(|column| matches!(column, Column::Frame { is_labelled: true, .. }));
    let others = count(|column| column == Column::Other);
    // No game can hold the balls 1 to 10 in order, though many hold them in some order.
    let is_in_order = columns.iter().filter_map(|column| column.frame()).is_sorted();
    if columns.contains(&Column::Throws) || (is_in_order && (1..=FRAMES).all(has_frame)) {
        true
    } else if count(Column::is_word) == 0 {
        marks == 0 && labelled == frames && frames > others + 1 && (1..=frames.min(30) as u8).all(has_frame)
    } else if frames > 0 {
        let is_numbered = (1..=frames.min(30) as u8).all(has_frame) || (is_in_order && has_frame(1) && has_frame(2));
        frames > marks && (labelled > 0 || is_numbered)
    } else {
        // `Name,Total` has no throws, and its rows must not be read as if they had.
        columns.contains(&Column::Name) && count(Column::is_word) + others > 1 && marks == 0 && !has_colon
    }
}
