//! Every link that a page writes: relative, and short enough for any server.

use super::history::{History, State};
use super::href::{Encoded, Href};
use super::keys::Pairs;
use super::view::TAP;
use super::{Query, cursor, packed, settings};
use crate::lines::Options;
use crate::lines::write::{self, TidyLine};
use crate::message::Limit;
use crate::play::{Cursor, Tap, rounds};
use crate::reading::Reading;
use crate::sheet::{Settings, Sheet};
use crate::table::answers::Answers;

/// lighttpd as it comes refuses about 6,700 bytes beside 1 KB of cookies.
pub const LONGEST_LINK: usize = 6000;
/// Lines that take more than this are packed.
pub(super) const LONGEST_READABLE: usize = 3000;
/// The rest is for what a tap adds: a ball, the settings, the cursor and some history.
const LONGEST_LINES: usize = LONGEST_LINK - 500;
/// A game by pins takes about a third of this once it is packed, and twice this as text.
const ROOM_FOR_A_GAME: usize = 100;
const MOST_GAMES: usize = 1000;
pub(super) const MOST_LINES: usize = 2 * MOST_GAMES;
/// The pin deck adds its ticks to a link's keys, and some links have a fragment.
pub(super) const ROOM_AT_THE_END: usize = 100;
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
    pub(super) state: State,
    history: History,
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
        // One unnamed game with no ball is the same as no line, and its colon would show in its field.
        if lines == [":"] {
            lines[0].clear();
        }
        let text = lines.join("\n");
        if lines.len() > MOST_LINES || text.len() > Limit::PACKED.most {
            return None;
        }
        let (packed, pairs) = packings(sheet, &lines, &games)
            .into_iter()
            .map(|count| (count, packed::pairs(&lines, count)))
            .find(|(_, pairs)| Encoded::pairs(pairs).length() <= LONGEST_LINES)?;
        Some(Self {
            lines,
            games,
            packed,
            encoded: Encoded::pairs(&pairs),
            pairs,
            state: State {
                text,
                settings: sheet.settings(),
                cursor: Cursor::default(),
            },
            history: History::default(),
        })
    }

    /// The same, for a page that stands at `cursor` and has this `history` behind it.
    pub fn standing_at(mut self, cursor: &Cursor, history: &History) -> Self {
        self.state.cursor = cursor.clone();
        self.history = history.leading_to(&self.state.text);
        self
    }

    /// A quick look, which spares a long sheet being copied or written out in vain.
    pub fn may_hold(games: usize) -> bool {
        games <= MOST_GAMES
    }

    /// Of the lines, in an address.
    pub fn length(&self) -> usize {
        self.encoded.length()
    }

    /// Whether these links hold `text` as it stands.
    pub(super) fn spells(&self, text: &str) -> bool {
        text.lines().eq(&self.lines)
    }

    /// Whether the balls of so many more games would fit.
    pub fn has_room_for(&self, games: usize) -> bool {
        let needed = games * ROOM_FOR_A_GAME;
        let all_packed = || packed::pack(&self.state.text).len();
        self.state.text.len() + 2 * needed <= Limit::PACKED.most
            && (self.length() + needed <= LONGEST_LINES || all_packed() + needed <= LONGEST_LINES)
    }

    /// Where a tap on `sheet`, which these are the links to, leads. Undo leads back here.
    pub fn tap(&self, sheet: &Sheet, tap: Tap) -> Href {
        let mut after = State {
            cursor: tap.cursor,
            ..self.state.clone()
        };
        let Some((entry, score)) = tap.change else {
            return self.step(&self.encoded, &after);
        };
        let mut record = sheet.entry(entry).record().clone();
        record.set_score(score);
        let game = &self.games[entry.index()];
        let mut lines = self.lines.clone();
        lines[game.position] = write::game_line(&game.who, &record);
        let pairs = if game.position < self.packed {
            packed::pairs(&lines, self.packed)
        } else {
            let packed_key = self.pairs.iter().filter(|(key, _)| *key == packed::KEY);
            let later = packed::pairs(&lines[self.packed..], 0);
            packed_key.cloned().chain(later).collect()
        };
        after.text = lines.join("\n");
        self.step(&Encoded::pairs(&pairs), &after)
    }

    /// The same, for a tap that leads to an `other` sheet.
    pub fn tap_to(&self, other: Self, cursor: Cursor) -> Href {
        self.step(
            &other.encoded,
            &State {
                cursor,
                ..other.state
            },
        )
    }

    fn step(&self, lines: &Encoded, after: &State) -> Href {
        let history = self.history.then(&self.state, after);
        let keys = keys_after(lines, &history, after.settings, &after.cursor, &[TAP]);
        Href::new([lines, &Encoded::pairs(&keys)]).to(UP)
    }

    /// The sheet that Undo brings back, and its link.
    pub fn undo(&self, options: Options) -> Option<(Sheet, Href)> {
        let (before, history) = self.history.back_from(&self.state.text)?;
        let settings = Settings {
            chosen_pad: self.state.settings.chosen_pad,
            ..before.settings
        };
        let options = Options {
            settings,
            ..options
        };
        let reading = Reading::of(&before.text, &Answers::default(), options);
        let is_accepted = reading.is_accepted();
        let mut sheet = reading.sheet;
        if sheet.is_empty() {
            sheet = rounds::with_blank_game(&sheet);
        }
        let links = Self::to(&sheet).filter(|_| is_accepted)?;
        let href = links
            .standing_at(&before.cursor, &history)
            .at(&before.cursor);
        Some((sheet, href))
    }

    /// The keypad, with the bowler who is up in view.
    pub fn at(&self, cursor: &Cursor) -> Href {
        self.with(cursor, &[TAP]).to(UP)
    }

    /// The same turn, under other settings.
    pub fn under(&self, settings: Settings, cursor: &Cursor) -> Href {
        let keys = keys_after(&self.encoded, &self.history, settings, cursor, &[TAP]);
        self.link(&keys).to(UP)
    }

    /// What a link to the keypad holds, for a form to send.
    pub fn fields(&self, cursor: &Cursor) -> Pairs {
        [self.pairs.clone(), self.keys(&self.history, cursor, &[TAP])].concat()
    }

    /// The keypad, for a browser that may not have been to the lane yet.
    pub fn arriving_at(&self, cursor: &Cursor) -> Href {
        self.with(cursor, &[]).to(UP)
    }

    pub fn with(&self, cursor: &Cursor, more: &[(&'static str, &str)]) -> Href {
        self.link(&self.keys(&self.history, cursor, more))
    }

    /// Without the history, which may hold what she has taken off the sheet.
    pub fn to_share(&self, cursor: &Cursor, more: &[(&'static str, &str)]) -> Href {
        self.link(&self.keys(&History::default(), cursor, more))
    }

    /// The sheet, with no cursor.
    pub fn plain(&self) -> Href {
        self.to_share(&Cursor::default(), &[])
    }

    /// The sheet, with no cursor, in another view or format.
    pub fn plain_with(&self, pair: (&'static str, &str)) -> Href {
        self.to_share(&Cursor::default(), &[pair])
    }

    fn keys(&self, history: &History, cursor: &Cursor, more: &[(&'static str, &str)]) -> Pairs {
        keys_after(&self.encoded, history, self.state.settings, cursor, more)
    }

    fn link(&self, keys: &Pairs) -> Href {
        Href::new([&self.encoded, &Encoded::pairs(keys)])
    }
}

/// The keys that follow `lines`, with as much of the history as there is room for.
fn keys_after(
    lines: &Encoded,
    history: &History,
    settings: Settings,
    cursor: &Cursor,
    more: &[(&'static str, &str)],
) -> Pairs {
    let mut last = cursor::pairs(cursor);
    last.extend(more.iter().map(|&(key, value)| (key, value.into())));
    let first = settings::pairs(settings);
    let taken = lines.length() + Encoded::pairs(&[&first[..], &last].concat()).length();
    let room = LONGEST_LINK.saturating_sub(taken + ROOM_AT_THE_END);
    first
        .into_iter()
        .chain(history.pair(room))
        .chain(last)
        .collect()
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
