//! A query to its sheet: the text is read, with any fix, newcomers or line-up that the query asks for.

use std::borrow::Cow;

use super::{Format, Query};
use crate::sheet::{self, Cursor, Diagnostic, Draft, Options, Place, Problem, Sheet};

/// A longer one came from a file, and keeping each frame's spelling would slow its page by a tenth.
const LONGEST_TYPED_SHEET: usize = 64 * 1024;

pub struct Opened<'query> {
    /// What the sheet's refusals and notices point into, and what the form gives back.
    pub text: Cow<'query, str>,
    pub sheet: Sheet,
    pub cursor: Cursor,
    /// Whether `text` still lacks the newcomers that the query names.
    pub awaits_names: bool,
}

impl Query {
    pub fn refused(&self, refusals: Vec<Diagnostic>) -> Opened<'_> {
        let sheet = Sheet::refused(self.settings.rules, refusals);
        Opened {
            text: self.throws.as_str().into(),
            sheet,
            cursor: self.cursor(),
            awaits_names: true,
        }
    }

    pub fn open(&self, most_games: usize) -> Opened<'_> {
        if !self.refusals.is_empty() {
            return self.refused(self.refusals.clone());
        }
        let (is_page, settings) = (self.format == Format::Html, self.settings);
        let keep_typing = is_page && self.throws.len() <= LONGEST_TYPED_SHEET;
        let options = Options {
            rules: settings.rules,
            formula: settings.formula,
            most_games,
            keep_typing,
        };
        let read = |text: &str| sheet::read(text, &options).with_points(settings.points);
        let (mut text, mut cursor, mut awaits_names) =
            (Cow::from(&self.throws), self.cursor(), true);
        let mut sheet = read(&text);
        if let Some(fixed) = self.get("fix").and_then(|code| sheet.fixed(&text, code)) {
            (sheet, text) = (read(&fixed), fixed.into());
        }
        match self.edit(&sheet, &text, cursor.round_on(&sheet)) {
            None => {}
            Some(Err(refusal)) => sheet.refusals.push(refusal),
            Some(Ok(edited)) => {
                let typed = std::mem::replace(&mut sheet, read(&edited));
                // Tidy lines would settle a notice unseen: `187` is written `18 7`. So the card gets the
                // newcomers, while the form keeps the text, its notices and the names.
                awaits_names =
                    self.get("night").is_none() && sheet.notices.len() < typed.notices.len();
                if awaits_names {
                    (sheet.notices, sheet.table) = (typed.notices, typed.table)
                } else {
                    text = edited.into()
                }
            }
        }
        if self.get("night").is_some() {
            cursor = Cursor::default();
        }
        if sheet.entries.is_empty() && sheet.refusals.is_empty() {
            match is_page {
                true => sheet = sheet.or_blank(read(":")),
                false => sheet
                    .refusals
                    .push(Problem::NoThrows.at(Place::key("throws"))),
            }
        }
        Opened {
            cursor: cursor.following(self.value("who"), &sheet),
            text,
            sheet,
            awaits_names,
        }
    }

    fn cursor(&self) -> Cursor {
        Cursor::read(|key| self.value(key))
    }

    /// The text that the query's edit makes, if it asks for one.
    fn edit(&self, sheet: &Sheet, text: &str, round: usize) -> Option<Result<String, Diagnostic>> {
        let (add, names) = (self.value("add"), self.value("names"));
        let has_newcomers = !add.is_empty() || !names.is_empty();
        if sheet.entries.is_empty() {
            // There are no games to write again, and any title above them stays as it is.
            let below = |draft: Draft| format!("{text}\n{}", draft.text()).trim_start().to_owned();
            return has_newcomers.then(|| {
                Sheet::empty(sheet.rules)
                    .with_newcomers(0, add, names)
                    .map(below)
            });
        }
        let night = self
            .value("night")
            .parse::<usize>()
            .ok()
            .filter(|night| (1..=sheet.nights.len()).contains(night));
        let draft = match night {
            _ if !sheet.refusals.is_empty() => return None,
            Some(night) => Ok(sheet.night_alone(night - 1)),
            None if self.value("lineup") == "save" => {
                sheet.with_lineup(round, &|key| self.get(key))
            }
            None => has_newcomers.then(|| sheet.with_newcomers(round, add, names))?,
        };
        Some(draft.map(|draft| draft.text()))
    }
}
