//! Whether some titles make a header, even a faulty one, and not a game such as `Ann,1,2,3,4`.

use crate::game::FRAMES;
use crate::lines::column::Column;
use crate::lines::vocabulary::{HIGHEST_FRAME_TITLE, Title};

/// Beside one of these, even a few numbers are more likely frames' titles than balls.
const TELLING_COLUMNS: [Column; 4] = [
    Column::Name,
    Column::Total,
    Column::Handicap,
    Column::Average,
];

/// A line with a colon may be `Name: Ann, Score: 150`, so it takes more to be a header.
pub fn is_header(titles: &[Title], has_colon: bool) -> bool {
    let evidence = Evidence::of(titles);
    if evidence.has(Column::Throws) || evidence.is_of_frames() || evidence.is_of_balls() {
        return true;
    }
    !has_colon && (evidence.is_of_totals() || evidence.is_of_names())
}

/// Each title is a frame's, or could be throws, or is a word.
#[derive(Default)]
struct Evidence<'a> {
    titles: &'a [Title],
    /// The number of each title that is a frame's.
    frames: Vec<u32>,
    /// `Frame 1` and `1st`, but not a bare `1`.
    labelled_frames: usize,
    /// Titles that could be throws, such as `X` or `7/`.
    marks: usize,
    words: usize,
    /// The words that are common titles.
    known_words: usize,
}

impl<'a> Evidence<'a> {
    fn of(titles: &'a [Title]) -> Self {
        let mut evidence = Self {
            titles,
            ..Self::default()
        };
        for title in titles {
            if let Column::Frame(frame) = title.column {
                evidence.frames.push(frame);
                // A bare number is the first of the titles for a frame.
                evidence.labelled_frames += usize::from(title.rank > 0);
            } else if title.is_marks {
                evidence.marks += 1;
            } else if title.column != Column::Untitled {
                evidence.words += 1;
                evidence.known_words += usize::from(title.column.is_common());
            }
        }
        evidence
    }

    fn is_of_frames(&self) -> bool {
        // No game can hold the balls 1 to 10 in order, though many hold them in some order.
        if self.has_frames_in_order_to(FRAMES.into()) {
            return true;
        }
        if TELLING_COLUMNS.into_iter().any(|column| self.has(column)) {
            self.has_mostly_frames()
        } else {
            self.has_only_labelled_frames()
        }
    }

    /// `Name,1,2,3` and the faulty `Name,1,2,4`, but not the game `Player,7,2,X`
    fn has_mostly_frames(&self) -> bool {
        let frames = self.frames.len();
        let is_numbering = self.has_frames_to(frames) || self.has_frames_in_order_to(2);
        frames > self.marks && (self.labelled_frames > 0 || is_numbering)
    }

    /// `Wer,F1,F2,F3`
    fn has_only_labelled_frames(&self) -> bool {
        let frames = self.frames.len();
        let is_all_labelled = self.marks == 0 && self.labelled_frames == frames;
        is_all_labelled && frames > self.words + 1 && self.has_frames_to(frames)
    }

    /// `Name,F1B1,F1B2`
    fn is_of_balls(&self) -> bool {
        let has_first_frame = self.has(Column::Ball(1, 1)) && self.has(Column::Ball(1, 2));
        has_first_frame && (self.known_words > 0 || self.has(Column::Ball(FRAMES.into(), 1)))
    }

    /// `Name,Score` and `Name,G1,G2`
    fn is_of_totals(&self) -> bool {
        let scores = self.count(|title| title.column == Column::Total || title.column.is_game());
        // `G1` is also a gutter ball and a 1, so it needs a known word beside it, or `G2` and `G3`.
        let has_three_games = (1..=3).all(|number| self.has(Column::Game(number)));
        let is_vouched_for = self.known_words > 0 || has_three_games;
        scores > 0 && is_vouched_for && self.has_enough_known_titles()
    }

    /// It takes two, and two more to outweigh each cell that looks like throws.
    fn has_enough_known_titles(&self) -> bool {
        let known = self.count(|title| title.column.is_common());
        let like_throws = self.count(|title| title.is_marks && !title.column.is_game());
        known >= 2 + 2 * like_throws
    }

    /// `Name,Notes` has no scores, and its rows must not be read as if they had.
    fn is_of_names(&self) -> bool {
        self.has(Column::Name) && self.words > 1 && self.marks == 0 && self.frames.is_empty()
    }

    fn has(&self, column: Column) -> bool {
        self.titles.iter().any(|title| title.column == column)
    }

    fn count(&self, is_wanted: impl Fn(&Title) -> bool) -> usize {
        self.titles.iter().filter(|title| is_wanted(title)).count()
    }

    fn has_frames_in_order_to(&self, last: usize) -> bool {
        self.frames.is_sorted() && self.has_frames_to(last)
    }

    fn has_frames_to(&self, last: usize) -> bool {
        let mut wanted = (1..=HIGHEST_FRAME_TITLE).take(last);
        wanted.all(|frame| self.frames.contains(&frame))
    }
}
