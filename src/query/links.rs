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
    /// Of the lines and the settings together.
    length: usize,
}

impl<'sheet> Links<'sheet> {
    /// `None` if the sheet is too long for a link.
    pub fn new(query: &Query, sheet: &'sheet Sheet) -> Option<Self> {
        let Formula { percent, basis } = query.formula;
        let mut settings = String::new();
        if query.rules != Rules::default() {
            append(&mut settings, &encode("rules", query.rules.definition().key));
        }
        for (key, figure, usual) in
            [("percent", percent, Formula::USUAL.percent), ("basis", basis, Formula::USUAL.basis)]
        {
            if figure != usual {
                append(&mut settings, &encode(key, &figure.to_string()));
            }
        }
        let mut length = settings.len();
        let lines = sheet.tidy_lines().map(|line| Some((line.entry, encode_if_room(&line.text, &mut length)?)));
        Some(Self { sheet, lines: lines.collect::<Option<_>>()?, settings, length })
    }

    pub fn tap(&self, tap: &Tap) -> String {
        let changed = tap.change.as_ref().map(|(index, game)| {
            (Some(*index), encode("throws", &self.sheet.tidy_line(&self.sheet.entries[*index], game)))
        });
        let lines =
            self.lines.iter().map(|line| changed.as_ref().filter(|changed| changed.0 == line.0).unwrap_or(line));
        let mut link = self.link(lines.map(|(_, line)| line));
        let Cursor { round, up, last, frame, balls } = &tap.cursor;
        let number = |index: &Option<usize>| index.map(|index| index + 1);
        for (key, number) in
            [("game=", number(round)), ("up=", number(up)), ("last=", number(last)), ("frame=", frame.map(usize::from))]
        {
            if let Some(number) = number {
                append(&mut link, key);
                link.push_str(itoa::Buffer::new().format(number));
            }
        }
        append(&mut link, &encode("balls", balls));
        link + FRAGMENT
    }

    pub fn round(&self, round: usize) -> String {
        let round = Some(round).filter(|round| round + 1 < self.sheet.rounds.len());
        self.tap(&Tap { change: None, cursor: Cursor { round, ..Cursor::default() } })
    }

    /// `None` if the new round would make the sheet too long for a link.
    pub fn next_round(&self) -> Option<String> {
        let mut length = self.length;
        let added: Vec<String> =
            self.sheet.next_round_lines().map(|line| encode_if_room(&line, &mut length)).collect::<Option<_>>()?;
        Some(self.link(self.lines.iter().map(|(_, line)| line).chain(&added)) + FRAGMENT)
    }

    pub fn without_last_round(&self) -> String {
        let is_kept = |entry: &Option<usize>| {
            entry.is_none_or(|entry| self.sheet.entries[entry].round + 1 < self.sheet.rounds.len())
        };
        self.link(self.lines.iter().filter(|(entry, _)| is_kept(entry)).map(|(_, line)| line)) + FRAGMENT
    }

    pub fn format(&self, format: Format) -> String {
        let mut link = self.link(self.lines.iter().map(|(_, line)| line));
        if format != Format::default() {
            append(&mut link, "format=");
            link.push_str(format.key());
        }
        link
    }

    /// A blank card under the same rules.
    pub fn new_sheet(&self) -> String {
        self.link(std::iter::empty())
    }

    fn link<'a>(&'a self, lines: impl Iterator<Item = &'a String>) -> String {
        let mut link = String::with_capacity(self.length + ROOM_FOR_A_TAP);
        link.push('?');
        lines.chain([&self.settings]).for_each(|pair| append(&mut link, pair));
        link
    }
}

fn append(link: &mut String, pair: &str) {
    if !pair.is_empty() && !matches!(link.as_str(), "" | "?") {
        link.push('&');
    }
    link.push_str(pair);
}

/// Adds the line to `length`, unless that leaves no room for a tap.
fn encode_if_room(line: &str, length: &mut usize) -> Option<String> {
    let pair = encode("throws", line);
    *length += "&".len() + pair.len();
    (*length + ROOM_FOR_A_TAP <= LONGEST_LINK).then_some(pair)
}

/// Nothing, for an empty value.
fn encode(key: &str, value: &str) -> String {
    if value.is_empty() { String::new() } else { serde_urlencoded::to_string([(key, value)]).unwrap_or_default() }
}
