//! The whole way from a text to its sheet, with every refusal and notice in its place.

use crate::check::{self, TableReport};
use crate::lines::{Options, tokens};
use crate::message::{Messages, Place, Position};
use crate::notation::Span;
use crate::sheet::{EntryId, Settings, Sheet};

pub struct Reading {
    pub sheet: Sheet,
    pub refusals: Messages,
    pub notices: Messages,
    /// How the text's table was read, if it has one.
    pub table: Option<TableReport>,
    typed_frames: Vec<Vec<String>>,
}

impl Reading {
    pub fn of(text: &str, options: &Options) -> Self {
        let mut parsed = crate::lines::parse(text, options);
        let findings = check::all(text, &parsed, options);
        for (index, explained) in findings.explained {
            parsed.refusals.kept_mut()[index] = *explained;
        }
        parsed.refusals.append(parsed.late_refusals);
        let mut reading = Self {
            sheet: parsed.sheet,
            refusals: parsed.refusals,
            notices: findings.notices,
            table: findings.table,
            typed_frames: parsed.typed_frames,
        };
        reading.locate_in(text);
        reading
    }

    /// Gives each message its line and column.
    pub fn locate_in(&mut self, text: &str) {
        locate(&mut self.refusals, text);
        locate(&mut self.notices, text);
    }

    /// No sheet at all, for these reasons.
    pub fn refused(settings: Settings, refusals: Messages) -> Self {
        Self {
            sheet: Sheet::empty(settings),
            refusals,
            notices: Messages::default(),
            table: None,
            typed_frames: Vec::new(),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.refusals.is_empty()
    }

    /// Each frame of a game as it was typed. It is empty unless the options asked to keep them.
    pub fn typed_frames(&self, entry: EntryId) -> &[String] {
        self.typed_frames
            .get(entry.index())
            .map_or(&[], Vec::as_slice)
    }
}

/// The text of a reading, with every fix of one code applied. `None` if there is no such fix.
pub fn fixed(text: &str, reading: &Reading, code: &str) -> Option<String> {
    let messages = reading.refusals.kept().iter().chain(reading.notices.kept());
    let mut fixes: Vec<_> = messages
        .filter(|message| message.code().key == code)
        .filter_map(|message| message.fix.as_ref())
        .collect();
    if fixes.is_empty() {
        return None;
    }
    fixes.sort_by_key(|fix| fix.bytes.start);
    let mut fixed = String::new();
    let mut done = 0;
    for fix in fixes {
        fixed += text.get(done..fix.bytes.start)?;
        fixed += &fix.line;
        done = fix.bytes.end;
    }
    Some(fixed + &text[done..])
}

/// They are in reading order, so one pass does it.
fn locate(messages: &mut Messages, text: &str) {
    let mut lines = tokens::lines(Span::new(text)).zip(1..).peekable();
    for message in messages.kept_mut() {
        let Place::Text { bytes, position } = &mut message.place else {
            continue;
        };
        let is_above = |(line, _): &(Span, usize)| line.bytes().end < bytes.start;
        while lines.next_if(is_above).is_some() {}
        if let Some(&(found, line)) = lines.peek() {
            let before = text.get(found.bytes().start..bytes.start);
            let column = before.unwrap_or_default().chars().count() + 1;
            *position = Some(Position { line, column });
        }
    }
}
