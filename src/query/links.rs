//! Every link that a page writes: relative, and built from tidy lines.

use super::{Format, Query};
use crate::game::Rules;
use crate::sheet::{Cursor, Draft, Formula, Sheet, Tap, TidyLine};

/// Web servers refuse a little over 8,100 bytes.
pub const LONGEST_LINK: usize = 8000;
/// What one tap can add to a link: a ball, the cursor and the fragment.
const ROOM_FOR_A_TAP: usize = 64;
/// The row of the bowler who is up.
const FRAGMENT: &str = "#up";

pub struct Links<'sheet> {
    sheet: &'sheet Sheet,
    /// Each line's `throws=…`, with its entry. Encoded once: a page repeats them in every link.
    lines: Vec<Line>,
    /// The rules and the handicap formula, where they are not the defaults.
    settings: String,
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
        if query.points != Default::default() {
            append(&mut settings, &encode("points", &query.points.to_string()));
        }
        let lines = encoded(&sheet.draft(), &settings).filter(|_| !sheet.is_blank() || sheet.title().is_some());
        let lines = lines.or_else(|| sheet.is_blank().then(|| vec![(Some((0, String::new())), String::new())]))?;
        Some(Self { sheet, lines, settings })
    }

    pub fn tap(&self, tap: &Tap) -> String {
        let changed = |(game, line): &Line| match (game, &tap.change) {
            (Some((index, who)), Some((changed, game))) if index == changed => {
                let entry = &self.sheet.entries[*index];
                let line = entry.line_with(who, &entry.score.with_game(game.clone()));
                encode("throws", if line == ":" && self.lines.len() == 1 { "" } else { &line })
            }
            _ => line.clone(),
        };
        let mut link = self.link(self.lines.iter().map(changed).collect::<Vec<_>>().iter());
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
        self.of_draft(&self.sheet.with_next_round())
    }

    pub fn without_last_round(&self) -> String {
        self.of_draft(&self.sheet.without_last_round()).unwrap_or_default()
    }

    fn of_draft(&self, draft: &Draft) -> Option<String> {
        Some(self.link(encoded(draft, &self.settings)?.iter().map(|(_, line)| line)) + FRAGMENT)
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
        let mut link = String::new();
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

type Line = (Option<(usize, String)>, String);

fn encoded(draft: &Draft, settings: &str) -> Option<Vec<Line>> {
    let mut length = settings.len();
    draft.lines().into_iter().map(|TidyLine { text, game }| Some((game, encode_if_room(&text, &mut length)?))).collect()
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
