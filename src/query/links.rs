//! Every link that a page writes: relative, and built from tidy lines.

use super::{Format, Query};
use crate::game::Rules;
use crate::sheet::{Cursor, Formula, Sheet, Tap};

/// Web servers refuse a little over 8,100 bytes.
pub const LONGEST_LINK: usize = 8000;
/// What one tap can add to a link: a ball, the cursor and the fragment.
const ROOM_FOR_A_TAP: usize = 64;
/// The row of the bowler who is up.
const FRAGMENT: &str = "#up";

pub struct Links<'sheet> {
    sheet: &'sheet Sheet,
    /// Each line's `throws=…`, with its entry. Encoded once: a page repeats them in every link.
    lines: Vec<(Option<usize>, String)>,
    /// The rules and the handicap formula, where they are not the defaults.
    settings: String,
}

impl<'sheet> Links<'sheet> {
    /// `None` if the sheet is too long for a link.
    pub fn new(query: &Query, sheet: &'sheet Sheet) -> Option<Self> {
        let Formula { percent, basis } = query.formula;
        let settings = encode([
            ("rules", (query.rules != Rules::default()).then(|| query.rules.row().key.to_owned())),
            ("percent", (percent != Formula::USUAL.percent).then(|| percent.to_string())),
            ("basis", (basis != Formula::USUAL.basis).then(|| basis.to_string())),
        ]);
        let mut room = (LONGEST_LINK - ROOM_FOR_A_TAP).checked_sub(settings.len())?;
        let lines = sheet.tidy_lines().map(|line| {
            let encoded = encode_line(line.text);
            room = room.checked_sub(encoded.len() + "&".len())?;
            Some((line.entry, encoded))
        });
        Some(Self { sheet, lines: lines.collect::<Option<_>>()?, settings })
    }

    pub fn tap(&self, tap: &Tap) -> String {
        let Cursor { round, up, last, frame, balls } = &tap.cursor;
        let number = |index: &Option<usize>| index.map(|index| (index + 1).to_string());
        let cursor = encode([
            ("game", number(round)),
            ("up", number(up)),
            ("last", number(last)),
            ("frame", frame.map(|frame| frame.to_string())),
            ("balls", (!balls.is_empty()).then(|| balls.clone())),
        ]);
        let changed = tap
            .change
            .as_ref()
            .map(|(index, game)| (Some(*index), encode_line(self.sheet.tidy_line(&self.sheet.entries[*index], game))));
        let lines =
            self.lines.iter().map(|line| changed.as_ref().filter(|changed| changed.0 == line.0).unwrap_or(line));
        self.link(lines.map(|(_, line)| line), &cursor) + FRAGMENT
    }

    pub fn round(&self, round: usize) -> String {
        let round = Some(round).filter(|round| round + 1 < self.sheet.rounds.len());
        self.tap(&Tap { change: None, cursor: Cursor { round, ..Cursor::default() } })
    }

    /// `None` if the new round would make the sheet too long for a link.
    pub fn next_round(&self) -> Option<String> {
        let mut room = (LONGEST_LINK - ROOM_FOR_A_TAP).checked_sub(self.format(Format::Html).len())?;
        let added = self.sheet.next_round_lines().map(encode_line).map(|line| {
            room = room.checked_sub(line.len() + "&".len())?;
            Some(line)
        });
        let added: Vec<String> = added.collect::<Option<_>>()?;
        Some(self.link(self.lines.iter().map(|(_, line)| line).chain(&added), "") + FRAGMENT)
    }

    pub fn without_last_round(&self) -> String {
        let is_kept = |entry: &Option<usize>| {
            entry.is_none_or(|entry| self.sheet.entries[entry].round + 1 < self.sheet.rounds.len())
        };
        self.link(self.lines.iter().filter(|(entry, _)| is_kept(entry)).map(|(_, line)| line), "") + FRAGMENT
    }

    pub fn format(&self, format: Format) -> String {
        let format = encode([("format", (format != Format::default()).then(|| format.key().to_owned()))]);
        self.link(self.lines.iter().map(|(_, line)| line), &format)
    }

    /// A blank card under the same rules.
    pub fn new_sheet(&self) -> String {
        self.link(std::iter::empty(), "")
    }

    fn link<'a>(&'a self, lines: impl Iterator<Item = &'a String>, more_keys: &'a str) -> String {
        let parts = lines.map(String::as_str).chain([&self.settings, more_keys]).filter(|part| !part.is_empty());
        format!("?{}", parts.collect::<Vec<_>>().join("&"))
    }
}

fn encode_line(line: String) -> String {
    encode([("throws", Some(line).filter(|line| !line.is_empty()))])
}

/// Keys without a value are left out.
fn encode<const KEYS: usize>(pairs: [(&str, Option<String>); KEYS]) -> String {
    serde_urlencoded::to_string(&pairs[..]).unwrap_or_default()
}
