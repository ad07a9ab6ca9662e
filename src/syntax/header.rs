//! Whether a line is a header, and which column gives what.

use super::name::is_colon;
use super::tokens::{self, Cell, DELIMITERS, MOST_CELLS, has_delimiter};
use super::vocabulary::{Column, Title};
use crate::diagnostic::{At, HeaderFault, Quote, Refusal, TableProblem};
use crate::game::{FRAMES, Rules};
use crate::notation::Span;

const TENTH: u32 = FRAMES as u32;

/// A line's cells, taken as titles.
pub struct Titles<'text> {
    pub delimiter: char,
    pub cells: Vec<Cell<'text>>,
    titles: Vec<Title>,
}

pub struct Header {
    pub delimiter: char,
    pub line: String,
    /// Where it ends in the text.
    pub end: usize,
    pub titles: Vec<String>,
    /// What each column gives. One whose title lost to another's is `Unknown`.
    pub columns: Vec<Column>,
    /// Each title's place in the vocabulary, where the earlier wins.
    pub ranks: Vec<usize>,
    /// The columns that hold throws, in the order of play.
    pub throws: Vec<usize>,
    /// An untitled first column gives names too, but doesn't count here.
    pub has_name_title: bool,
    /// A column for each of several games.
    pub has_games: bool,
    pub has_night: bool,
    pub has_team: bool,
    /// The product's own CSV.
    pub is_own: bool,
}

impl<'text> Titles<'text> {
    /// Split at the delimiter that gives the most known titles, and then the most cells.
    pub fn of(line: Span<'text>) -> Option<Self> {
        let splits = DELIMITERS.into_iter().filter_map(|delimiter| {
            let cells = tokens::split(line, delimiter).1.ok()?;
            Some(Self {
                delimiter,
                titles: cells.iter().map(|cell| Title::of(&cell.text)).collect(),
                cells,
            })
        });
        let known = |titles: &[Title]| {
            titles
                .iter()
                .filter(|title| title.column.is_known())
                .count()
        };
        splits.min_by_key(|split| std::cmp::Reverse((known(&split.titles), split.cells.len())))
    }

    /// `None` if the line is not surely a header.
    pub fn if_sure(line: Span<'text>) -> Option<Self> {
        // This rough look is much cheaper than a true split.
        if line.len() > "\"throws\"".len() && !has_delimiter(&line) {
            return None;
        }
        let has_colon = line.contains(is_colon);
        let rough: Vec<Title> = line
            .text
            .split(DELIMITERS)
            .take(MOST_CELLS)
            .map(Title::of)
            .collect();
        is_header(&rough, has_colon)
            .then(|| Self::of(line))?
            .filter(|split| is_header(&split.titles, has_colon))
    }

    pub fn into_header(self, line: Span, rules: Rules) -> Result<Header, Refusal> {
        let mut columns = self.winners()?;
        let throws = self.throws_columns(&mut columns, rules)?;
        let has = |columns: &[Column], wanted: fn(&Column) -> bool| columns.iter().any(wanted);
        let has_games =
            throws.is_empty() && has(&columns, |column| matches!(column, Column::Game(_)));
        let is_own = self
            .cells
            .iter()
            .any(|cell| cell.text.eq_ignore_ascii_case("after_1"));
        let has_whole_name = columns.contains(&Column::Name);
        for column in &mut columns {
            *column = match *column {
                Column::Total if has_games => Column::Series,
                Column::GameNumber if has_games => Column::Unknown,
                Column::Game(_) | Column::Series if !has_games => Column::Unknown,
                Column::Derived | Column::Kind if !is_own => Column::Unknown,
                Column::FirstName | Column::LastName if has_whole_name => Column::Unknown,
                column => column,
            };
        }
        if throws.is_empty() && !has_games && !columns.contains(&Column::Total) {
            return Err(TableProblem::NoScoreColumn.at(line.trim()));
        }
        // Its rows' scores are those of frames, and would be taken for games.
        if let Some(index) = self
            .cells
            .iter()
            .position(|cell| cell.text.eq_ignore_ascii_case("frame"))
            && throws.is_empty()
        {
            return self.refuse(index, HeaderFault::RowIsFrame);
        }
        // The corner above the names is often left blank. A Markdown table has a bar before it.
        let corner =
            usize::from(self.delimiter == '|' && columns.starts_with(&[Column::Untitled; 2]));
        let has_name = has(&columns, |column| column.is_name());
        if !has_name && columns[corner] == Column::Untitled {
            columns[corner] = Column::Name;
        }
        Ok(Header {
            delimiter: self.delimiter,
            line: line.trim().text.into(),
            end: line.bytes().end,
            titles: self
                .cells
                .iter()
                .map(|cell| cell.text.text.into())
                .collect(),
            ranks: self.titles.iter().map(|title| title.rank).collect(),
            has_night: columns.contains(&Column::Night),
            has_team: columns.contains(&Column::Team),
            columns,
            throws,
            has_name_title: has_name,
            has_games,
            is_own,
        })
    }

    fn refuse<T>(&self, index: usize, fault: HeaderFault) -> Result<T, Refusal> {
        let title = self.cells[index].text;
        let problem = TableProblem::BadTitle {
            title: Quote::of(&title),
            fault,
        };
        Err(problem.at(title))
    }

    /// Where two titles give one thing, the earlier in the vocabulary wins. Every total is kept, to be checked.
    fn winners(&self) -> Result<Vec<Column>, Refusal> {
        let mut columns: Vec<Column> = self.titles.iter().map(|title| title.column).collect();
        let mut winners: Vec<usize> = Vec::new();
        for (index, &Title { column, rank, .. }) in self.titles.iter().enumerate() {
            if matches!(
                column,
                Column::Fill | Column::Total | Column::Series | Column::Derived
            ) || !column.is_known()
            {
                continue;
            }
            let Some(winner) = winners
                .iter_mut()
                .find(|winner| self.titles[**winner].column == column)
            else {
                winners.push(index);
                continue;
            };
            let best = self.titles[*winner].rank;
            match column {
                Column::Frame(_) | Column::Ball(..) => {
                    return self.refuse(index, HeaderFault::FrameTwice);
                }
                // Two tables side by side: one of them would be lost.
                Column::Name | Column::Throws | Column::Game(_) if rank == best => {
                    return self.refuse(index, HeaderFault::Repeated);
                }
                _ if rank < best => columns[std::mem::replace(winner, index)] = Column::Unknown,
                _ => columns[index] = Column::Unknown,
            }
        }
        Ok(columns)
    }

    fn throws_columns(&self, columns: &mut [Column], rules: Rules) -> Result<Vec<usize>, Refusal> {
        let has_frames = columns
            .iter()
            .any(|column| matches!(column, Column::Frame(_)));
        let has_balls = columns
            .iter()
            .any(|column| matches!(column, Column::Ball(1, _)));
        let mut fills = 0;
        for index in 0..columns.len() {
            let most_balls = |frame| {
                if frame == TENTH {
                    3
                } else {
                    rules.definition().balls_per_frame.into()
                }
            };
            columns[index] = match (
                index.checked_sub(1).map(|before| columns[before]),
                columns[index],
            ) {
                // A frame's title, merged over the cells of its balls.
                (Some(Column::Frame(frame)), Column::Untitled) => Column::Ball(frame, 2),
                (Some(Column::Ball(frame, 2)), Column::Untitled)
                    if has_frames && most_balls(frame) > 2 =>
                {
                    Column::Ball(frame, 3)
                }
                // Beside its balls, a frame's own column holds its score.
                (_, Column::Frame(_)) if has_balls && columns.contains(&Column::Ball(1, 1)) => {
                    Column::Unknown
                }
                (_, Column::Fill) if !(has_frames || has_balls) || fills == 2 => Column::Unknown,
                (_, column) => column,
            };
            fills += usize::from(columns[index] == Column::Fill);
        }
        let mut throws: Vec<usize> = (0..columns.len())
            .filter(|&it| columns[it].holds_throws())
            .collect();
        let place = |&index: &usize| {
            columns[index]
                .place_in_game()
                .map_or(0, |(frame, ball)| (frame * 10 + ball) as usize)
        };
        throws.sort_by_key(place);
        let mut before = (0, 0);
        for &index in &throws {
            match columns[index].place_in_game() {
                None if throws.len() > 1 => return self.refuse(index, HeaderFault::BesideFrames),
                Some((frame, _)) if frame > TENTH => {
                    return self.refuse(index, HeaderFault::NoSuchFrame);
                }
                Some(place) if place == before && columns[index] != Column::Fill => {
                    return self.refuse(index, HeaderFault::FrameTwice);
                }
                Some((frame, _)) if frame > before.0 + 1 => {
                    return self.refuse(index, HeaderFault::FrameSkipped(before.0 + 1));
                }
                Some((frame, 2 | 3)) if frame > before.0 => {
                    return self.refuse(index, HeaderFault::NoFirstBallColumn);
                }
                place => before = place.unwrap_or(before),
            }
        }
        Ok(throws)
    }
}

/// Whether these titles make a header, even a faulty one, and not a game such as `Ann,1,2,3,4`.
fn is_header(titles: &[Title], has_colon: bool) -> bool {
    use Column::*;
    let count =
        |wanted: &dyn Fn(&Title) -> bool| titles.iter().filter(|title| wanted(title)).count();
    let has = |column| titles.iter().any(|title| title.column == column);
    let is_frame = |title: &Title| matches!(title.column, Frame(_));
    let frames: Vec<u32> = titles
        .iter()
        .filter_map(|it| {
            if let Frame(frame) = it.column {
                Some(frame)
            } else {
                None
            }
        })
        .collect();
    let runs_to = |last: usize| (1..=last.min(30) as u32).all(|frame| frames.contains(&frame));
    // `Frame 1` and `1st`, but not a bare `1`
    let labelled = count(&|title| is_frame(title) && title.rank > 0);
    let marks = count(&|title| title.is_marks && !is_frame(title));
    let known_words =
        count(&|title| !title.is_marks && title.column.is_common() && !is_frame(title));
    let words = count(&|title| !title.is_marks && title.column != Untitled && !is_frame(title));
    let is_of_frames = if frames.is_sorted() && runs_to(TENTH as usize) {
        // No game can hold the balls 1 to 10 in order, though many hold them in some order.
        true
    } else if [Name, Total, Handicap, Average].into_iter().any(has) {
        // `Name,1,2,3` and the faulty `Name,1,2,4`, but not the game `Player,7,2,X`
        frames.len() > marks
            && (labelled > 0 || runs_to(frames.len()) || (frames.is_sorted() && runs_to(2)))
    } else {
        // `Wer,F1,F2,F3`
        marks == 0 && labelled == frames.len() && labelled > words + 1 && runs_to(labelled)
    };
    let is_of_balls =
        has(Ball(1, 1)) && has(Ball(1, 2)) && (known_words > 0 || has(Ball(TENTH, 1)));
    // `G1` is also a gutter ball and a 1, so it needs a known word beside it, or `G2` and `G3`.
    let is_vouched_for = known_words > 0 || (1..=3).all(|number| has(Game(number)));
    let strays = count(&|title| title.is_marks && !matches!(title.column, Game(_)));
    let has_scores = titles
        .iter()
        .any(|title| matches!(title.column, Total | Game(_)));
    let is_of_totals =
        has_scores && is_vouched_for && count(&|title| title.column.is_common()) > 1 + 2 * strays;
    // `Name,Notes` has no scores, and its rows must not be read as if they had.
    let is_of_names = has(Name) && words > 1 && marks == 0 && frames.is_empty();
    has(Throws) || is_of_frames || is_of_balls || (!has_colon && (is_of_totals || is_of_names))
}
