//! Every link that a page writes: relative, and short enough for any server.

use std::borrow::Cow;

use super::href::{Encoded, Href};
use super::view::TAP;
use super::{Query, cursor, settings};
use crate::lines::write::{self, TidyLine};
use crate::play::{Cursor, HistoryStep, Tap};
use crate::reading::Reading;
use crate::sheet::{Settings, Sheet};

/// Web servers refuse a little over 8,100 bytes.
pub const LONGEST_LINK: usize = 8000;
/// What one tap can add to a link: a ball, the cursor and the fragment.
const ROOM_FOR_A_TAP: usize = 200;
const SHORTEST_LINE: &str = "&throws=X";
/// The row of the bowler who is up.
const UP: &str = "#up";

/// The links to one sheet. Its tidy lines and settings are encoded once, since every link repeats them.
pub struct Links {
    lines: Vec<Encoded>,
    /// In step with the sheet's entries.
    games: Vec<EntryLine>,
    settings: Encoded,
    /// Of the lines, in an address.
    pub length: usize,
}

struct EntryLine {
    /// Among all the lines.
    position: usize,
    /// What stands before its score.
    who: String,
}

impl Links {
    /// `None` if the sheet is too long for a link.
    pub fn to(sheet: &Sheet) -> Option<Self> {
        // Tidy lines have no way to say that a match is yet to be bowled.
        if !Self::may_hold(sheet.entries().len()) || sheet.has_schedule() || sheet.is_roster() {
            return None;
        }
        let mut lines = Vec::new();
        let mut games = Vec::new();
        for (position, line) in write::lines(sheet.draft()).into_iter().enumerate() {
            lines.push(Encoded::pair("throws", line.text()));
            if let TidyLine::Game { who, .. } = line {
                games.push(EntryLine { position, who });
            }
        }
        let length = lines.iter().map(Encoded::length).sum();
        (length + ROOM_FOR_A_TAP <= LONGEST_LINK).then(|| Self {
            lines,
            games,
            settings: Encoded::pairs(&settings::pairs(sheet.settings())),
            length,
        })
    }

    /// A quick look, which spares a long sheet being copied or written out in vain.
    pub fn may_hold(games: usize) -> bool {
        games * SHORTEST_LINE.len() <= LONGEST_LINK
    }

    /// `None` too if a line was refused, since a tidy link would lose it.
    pub fn if_accepted(reading: &Reading) -> Option<Self> {
        if !reading.is_accepted() {
            return None;
        }
        Self::to(&reading.sheet)
    }

    /// Where a tap on `sheet`, which these are the links to, leads.
    pub fn tap(&self, sheet: &Sheet, tap: Tap) -> Href {
        let Some((entry, score)) = tap.change else {
            return self.at(&tap.cursor);
        };
        let mut record = sheet.entry(entry).record().clone();
        record.set_score(score);
        let game = &self.games[entry.index()];
        let changed = Encoded::pair("throws", &write::game_line(&game.who, &record));
        let mut lines: Vec<&Encoded> = self.lines.iter().collect();
        lines[game.position] = &changed;
        self.link(lines, &tap.cursor, &[TAP]).to(UP)
    }

    /// The keypad, with the bowler who is up in view.
    pub fn at(&self, cursor: &Cursor) -> Href {
        self.with(cursor, &[TAP]).to(UP)
    }

    /// The same, for a browser that may not have been to the lane yet.
    pub fn arriving_at(&self, cursor: &Cursor) -> Href {
        self.with(cursor, &[]).to(UP)
    }

    pub fn with(&self, cursor: &Cursor, more: &[(&'static str, &str)]) -> Href {
        self.link(self.lines.iter().collect(), cursor, more)
    }

    /// The sheet, with no cursor.
    pub fn plain(&self) -> Href {
        self.with(&Cursor::default(), &[])
    }

    /// The sheet, with no cursor, in another view or format.
    pub fn plain_with(&self, pair: (&'static str, &str)) -> Href {
        self.with(&Cursor::default(), &[pair])
    }

    /// The same turn, under other settings.
    pub fn under(&self, settings: Settings, cursor: &Cursor) -> Href {
        let mut pairs = settings::pairs(settings);
        pairs.extend(cursor::pairs(&self.fitting(cursor)));
        pairs.push((TAP.0, TAP.1.into()));
        let keys = Encoded::pairs(&pairs);
        Href::new(self.lines.iter().chain([&keys])).to(UP)
    }

    /// How many more bytes of lines a link has room for.
    pub fn room_left(&self) -> usize {
        LONGEST_LINK - ROOM_FOR_A_TAP - self.length
    }

    /// Corrections with leaves make a long history. A link that is nearly full does without it.
    pub fn fitting<'a>(&self, cursor: &'a Cursor) -> Cow<'a, Cursor> {
        if self.room_left() >= cursor::most_bytes_of_history(cursor) {
            return Cow::Borrowed(cursor);
        }
        Cow::Owned(Cursor {
            history: vec![HistoryStep::Unknown],
            resume_history: vec![HistoryStep::Unknown],
            before: None,
            ..cursor.clone()
        })
    }

    fn link(
        &self,
        mut lines: Vec<&Encoded>,
        cursor: &Cursor,
        more: &[(&'static str, &str)],
    ) -> Href {
        let mut pairs = cursor::pairs(&self.fitting(cursor));
        pairs.extend(more.iter().map(|&(key, value)| (key, value.into())));
        // One unnamed game with no ball is the same as no line at all.
        if matches!(lines[..], [only] if *only == Encoded::pair("throws", ":")) {
            lines.clear();
        }
        Href::new(
            lines
                .into_iter()
                .chain([&self.settings, &Encoded::pairs(&pairs)]),
        )
    }
}

impl Query {
    /// The front page, under the same settings, and ready for a file like this one.
    pub fn empty_form(&self, more: &[(&'static str, &str)]) -> Href {
        let mut pairs = settings::pairs(self.settings);
        pairs.extend(self.file_pairs());
        pairs.extend(more.iter().map(|&(key, value)| (key, value.into())));
        Href::new([&Encoded::pairs(&pairs)])
    }
}
