//! Every link that a page writes: relative, and short enough for any server.

use std::borrow::Cow;

use super::href::{Encoded, Href};
use super::keys::Pairs;
use super::view::TAP;
use super::{Query, cursor, packed, settings};
use crate::lines::write::{self, TidyLine};
use crate::message::Limit;
use crate::play::{Cursor, HistoryStep, Tap};
use crate::reading::Reading;
use crate::sheet::{Settings, Sheet};

/// lighttpd as it comes refuses about 6,700 bytes beside 1 KB of cookies.
pub const LONGEST_LINK: usize = 6000;
/// Lines that take more than this are packed.
pub(super) const LONGEST_READABLE: usize = 3000;
/// The rest is for what a tap adds: a ball, the settings, the cursor and some history.
const LONGEST_LINES: usize = LONGEST_LINK - 500;
/// A game by pins takes about a third of this once it is packed, and twice this as text.
const ROOM_FOR_A_GAME: usize = 100;
const MOST_GAMES: usize = 1000;
/// The row of the bowler who is up.
const UP: &str = "#up";

/// The links to one sheet. Its tidy lines are packed and encoded once, since every link repeats them.
pub struct Links {
    lines: Vec<String>,
    /// In step with the sheet's entries.
    games: Vec<EntryLine>,
    /// How many of the lines are packed.
    packed: usize,
    /// The keys that hold the lines.
    pairs: Pairs,
    encoded: Encoded,
    settings: Settings,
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
            lines.push(line.text().to_owned());
            if let TidyLine::Game { who, .. } = line {
                games.push(EntryLine { position, who });
            }
        }
        Limit::PACKED.allows(bytes_in(&lines)).ok()?;
        let (packed, mut pairs) = packings(sheet, &lines, &games)
            .into_iter()
            .map(|count| (count, packed::pairs(&lines, count)))
            .find(|(_, pairs)| Encoded::pairs(pairs).length() <= LONGEST_LINES)?;
        // One unnamed game with no ball is the same as no line at all.
        if lines == [":"] {
            pairs.clear();
        }
        Some(Self {
            lines,
            games,
            packed,
            encoded: Encoded::pairs(&pairs),
            pairs,
            settings: sheet.settings(),
        })
    }

    /// A quick look, which spares a long sheet being copied or written out in vain.
    pub fn may_hold(games: usize) -> bool {
        games <= MOST_GAMES
    }

    /// `None` too if a line was refused, since a tidy link would lose it.
    pub fn if_accepted(reading: &Reading) -> Option<Self> {
        if !reading.is_accepted() {
            return None;
        }
        Self::to(&reading.sheet)
    }

    /// Of the lines, in an address.
    pub fn length(&self) -> usize {
        self.encoded.length()
    }

    /// Whether these links hold `text` as it stands.
    pub(super) fn spells(&self, text: &str) -> bool {
        !self.pairs.is_empty() && text.lines().eq(&self.lines)
    }

    /// Whether the balls of so many more games would fit.
    pub fn has_room_for(&self, games: usize) -> bool {
        let needed = games * ROOM_FOR_A_GAME;
        let all_packed = || packed::pack(&self.lines.join("\n")).len();
        bytes_in(&self.lines) + 2 * needed <= Limit::PACKED.most
            && (self.length() + needed <= LONGEST_LINES || all_packed() + needed <= LONGEST_LINES)
    }

    /// Where a tap on `sheet`, which these are the links to, leads.
    pub fn tap(&self, sheet: &Sheet, tap: Tap) -> Href {
        let Some((entry, score)) = tap.change else {
            return self.at(&tap.cursor);
        };
        let mut record = sheet.entry(entry).record().clone();
        record.set_score(score);
        let game = &self.games[entry.index()];
        let mut lines = self.lines.clone();
        lines[game.position] = write::game_line(&game.who, &record);
        let mut pairs = if game.position < self.packed {
            packed::pairs(&lines, self.packed)
        } else {
            let packed_key = self.pairs.iter().filter(|(key, _)| *key == packed::KEY);
            let later = packed::pairs(&lines[self.packed..], 0);
            packed_key.cloned().chain(later).collect()
        };
        pairs.extend(self.keys(self.settings, &tap.cursor, &[TAP]));
        Href::new([&Encoded::pairs(&pairs)]).to(UP)
    }

    /// The keypad, with the bowler who is up in view.
    pub fn at(&self, cursor: &Cursor) -> Href {
        self.under(self.settings, cursor)
    }

    /// The same, under other settings.
    pub fn under(&self, settings: Settings, cursor: &Cursor) -> Href {
        self.link(&self.keys(settings, cursor, &[TAP])).to(UP)
    }

    /// What that link holds, for a form to send.
    pub fn fields(&self, cursor: &Cursor) -> Pairs {
        [self.pairs.clone(), self.keys(self.settings, cursor, &[TAP])].concat()
    }

    /// The keypad, for a browser that may not have been to the lane yet.
    pub fn arriving_at(&self, cursor: &Cursor) -> Href {
        self.with(cursor, &[]).to(UP)
    }

    pub fn with(&self, cursor: &Cursor, more: &[(&'static str, &str)]) -> Href {
        self.link(&self.keys(self.settings, cursor, more))
    }

    /// The sheet, with no cursor.
    pub fn plain(&self) -> Href {
        self.with(&Cursor::default(), &[])
    }

    /// The sheet, with no cursor, in another view or format.
    pub fn plain_with(&self, pair: (&'static str, &str)) -> Href {
        self.with(&Cursor::default(), &[pair])
    }

    /// Corrections with leaves make a long history. A link that is nearly full does without it.
    fn fitting<'a>(&self, cursor: &'a Cursor) -> Cow<'a, Cursor> {
        if LONGEST_LINES - self.length() >= cursor::most_bytes_of_history(cursor) {
            return Cow::Borrowed(cursor);
        }
        Cow::Owned(Cursor {
            history: vec![HistoryStep::Unknown],
            resume_history: vec![HistoryStep::Unknown],
            before: None,
            ..cursor.clone()
        })
    }

    /// Those that follow the lines.
    fn keys(&self, settings: Settings, cursor: &Cursor, more: &[(&'static str, &str)]) -> Pairs {
        let mut pairs = settings::pairs(settings);
        pairs.extend(cursor::pairs(&self.fitting(cursor)));
        pairs.extend(more.iter().map(|&(key, value)| (key, value.into())));
        pairs
    }

    fn link(&self, keys: &Pairs) -> Href {
        Href::new([&self.encoded, &Encoded::pairs(keys)])
    }
}

fn bytes_in(lines: &[String]) -> usize {
    lines.iter().map(|line| line.len() + 1).sum()
}

/// How many lines to pack, best first: none of a short sheet, or else all before the last night,
/// all before the last game, or all. While a tap changes no packed line, a page's links share one
/// packed key, and gzip sends it once.
fn packings(sheet: &Sheet, lines: &[String], games: &[EntryLine]) -> Vec<usize> {
    let is_short = Encoded::pairs(&packed::pairs(lines, 0)).length() <= LONGEST_READABLE;
    let Some(round) = sheet.rounds().next_back().filter(|_| !is_short) else {
        return vec![0];
    };
    let of_night = sheet.in_night(sheet[round].night).map(|entry| entry.id);
    let of_round = sheet.in_round(round).map(|entry| entry.id);
    let firsts = [of_night.min(), of_round.min()].into_iter().flatten();
    let counts = firsts.map(|first| games[first.index()].position);
    counts.chain([lines.len()]).collect()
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
