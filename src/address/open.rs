//! A query to its sheet: the text is read, with any fix or edit that the query asks for.

use std::borrow::Cow;

use super::answers::PREFER_LINKS;
use super::format::Format;
use super::history::{BEFORE, History, State};
use super::links::MOST_LINES;
use super::{Links, NEW_NIGHT, Query, cursor, deck, lineup_form, pasted, recruits};
use crate::lines::{Options, write};
use crate::message::{Code, MOST_MESSAGES, Messages, Place};
use crate::play::{self, Cursor, Edit, Edited, Field, Refused};
use crate::reading::{self, Reading};
use crate::sheet::{NightId, Sheet};
use crate::table::answers::Answers;

pub struct Opened<'query> {
    /// What the refusals and notices point into, and what the form gives back.
    pub text: Cow<'query, str>,
    pub reading: Reading,
    pub cursor: Cursor,
    pub history: History,
    /// Whether the query names recruits that `text` still lacks.
    pub awaits_names: bool,
}

impl Opened<'_> {
    /// For a page that stands at `cursor`. `None` if the sheet is too long for a link, or if a line
    /// was refused, since a tidy link would lose it.
    pub fn links(&self, cursor: &Cursor) -> Option<Links> {
        if !self.reading.is_accepted() {
            return None;
        }
        Some(Links::to(&self.reading.sheet)?.standing_at(cursor, &self.history))
    }

    fn state(&self) -> Option<State> {
        Some(self.links(&self.cursor)?.state)
    }

    /// Makes all that has changed since `before` one step for Undo.
    fn remember(&mut self, before: &State, history: &History) {
        if let Some(after) = self.state() {
            self.history = history.then(before, &after);
        }
    }
}

impl Query {
    /// What was typed is kept, to be given back.
    pub fn refused(&self, refusals: impl Into<Messages>) -> Opened<'_> {
        let reading = Reading::refused(self.settings, refusals.into());
        self.opened(self.throws.as_str().into(), reading)
    }

    pub fn open(&self, most_games: usize) -> Opened<'_> {
        if !self.refusals.is_empty() || !self.setting_refusals.is_empty() {
            let mut refusals = self.refusals.clone();
            refusals.append(self.setting_refusals.clone());
            return self.refused(refusals);
        }
        let options = self.options(most_games);
        let mut opened = self.read_text(options);
        if self.is_page() {
            recruits::offer_to_start(&opened.text, &mut opened.reading);
        }
        if let Some(name) = self.keys.filled("who") {
            opened.cursor = opened.cursor.following(name, &opened.reading.sheet);
        }
        if let Err(Refused { field, refusal }) = self.edit(&mut opened, options) {
            let place = Place::Key(lineup_form::key(field));
            opened.reading.refusals.push(refusal.at(place));
        }
        if opened.reading.sheet.is_empty() && opened.reading.is_accepted() {
            self.answer_no_games(&mut opened.reading);
        }
        if let Some((before, history)) = self.page_before() {
            opened.remember(&before, &history);
        }
        self.prepare_league_file(&mut opened.reading);
        opened
    }

    /// How things stood on the page whose form this is.
    fn page_before(&self) -> Option<(State, History)> {
        let page = Self::parse(self.keys.filled(BEFORE)?.as_bytes(), b"");
        if !page.refusals.is_empty() || page.throws.lines().count() > MOST_LINES {
            return None;
        }
        Some((
            State::read(page.throws, &page.keys),
            History::read(&page.keys),
        ))
    }

    /// With any fix made, and before any edit.
    fn read_text(&self, options: Options) -> Opened<'_> {
        let text = self.text_once_fixed(options);
        let reading = pasted::read(&text, &self.answers, options);
        self.opened(text, reading)
    }

    /// A page offers a game to tap. The other formats would have nothing to tell, so they refuse.
    fn answer_no_games(&self, reading: &mut Reading) {
        if self.is_page() {
            reading.sheet = play::rounds::with_blank_game(&reading.sheet);
        } else {
            let refusal =
                Code::NO_GAMES.says("There are no throws to score. Give throws such as X 7/ 9-.");
            reading.refusals.push(refusal.at(Place::key("throws")));
        }
    }

    fn is_page(&self) -> bool {
        self.format == Format::Html
    }

    pub fn options(&self, most_games: usize) -> Options {
        Options {
            settings: self.settings,
            leaves_out_unreadable: self.leaves_out_unreadable,
            prefers_links: self.has(PREFER_LINKS),
            most_games,
            most_messages: MOST_MESSAGES,
        }
    }

    fn opened<'query>(&self, text: Cow<'query, str>, reading: Reading) -> Opened<'query> {
        // A cursor is about the whole sheet, so it means nothing in one night of it.
        let cursor = match self.keys.filled("night") {
            Some(_) => Cursor::default(),
            None => cursor::read(&self.keys),
        };
        Opened {
            text,
            reading,
            cursor,
            history: History::read(&self.keys),
            awaits_names: recruits::are_named(&self.keys),
        }
    }

    fn text_once_fixed(&self, options: Options) -> Cow<'_, str> {
        let Some(code) = self.keys.filled("fix") else {
            return self.throws.as_str().into();
        };
        // Even the fixes past those that are reported are applied.
        let keeping_all = Options {
            most_messages: usize::MAX,
            ..options
        };
        let reading = pasted::read(&self.throws, &self.answers, keeping_all);
        match reading::fixed(&self.throws, &reading, code) {
            Some(fixed) => fixed.into(),
            None => self.throws.as_str().into(),
        }
    }

    /// Makes the edit that the query asks for, if any. The new sheet is written out and read again,
    /// so that what is shown is what its link will hold.
    fn edit(&self, opened: &mut Opened, options: Options) -> Result<(), Refused> {
        let sheet = &opened.reading.sheet;
        // Tidy lines would lose a line that was refused.
        if sheet.has_games() && !opened.reading.is_accepted() {
            return Ok(());
        }
        if let Some(cursor) = self.night_within_season(sheet) {
            opened.cursor = cursor;
            return Ok(());
        }
        let Some(edit) = self.edit_asked_for(sheet, &opened.cursor)? else {
            return Ok(());
        };
        // So would they a schedule, and a league's file must come back whole.
        if (sheet.has_schedule() || sheet.is_roster()) && !matches!(edit, Edit::KeepNight(_)) {
            let words = "This league has rows with no scores, so make the change in its own rows.";
            return Err(Field::Names.refuses(Code::BAD_VALUE.says(words)));
        }
        let adds_names = matches!(edit, Edit::AddBowlers(_));
        // The names that start a sheet are no step, but the deck's first ball is.
        let before = opened
            .state()
            .filter(|_| sheet.has_games() || self.is_tap());
        match play::apply(edit, &opened.reading, &opened.cursor)? {
            Edited::Unchanged => {}
            Edited::Applied(edited, cursor) => {
                opened.cursor = cursor;
                opened.text = text_of(&edited, opened).into();
                opened.reading = Reading::of(&opened.text, &Answers::default(), options);
                opened.awaits_names &= !adds_names;
            }
            Edited::Pending(edited) => opened.reading.sheet = edited,
        }
        if let Some(before) = before {
            opened.remember(&before, &History::read(&self.keys));
        }
        Ok(())
    }

    fn night_asked_for(&self, sheet: &Sheet) -> Option<NightId> {
        sheet.nights().nth(cursor::index(self.keys.value("night"))?)
    }

    /// At the lane a night keeps its season, while that fits in a link, so a correction reaches it.
    fn night_within_season(&self, sheet: &Sheet) -> Option<Cursor> {
        let night = self.night_asked_for(sheet)?;
        let is_for_lane = self.is_page() && self.view().is_none();
        if !is_for_lane || Links::to(sheet).is_none() {
            return None;
        }
        play::nights::showing(sheet, night)
    }

    fn edit_asked_for(&self, sheet: &Sheet, cursor: &Cursor) -> Result<Option<Edit>, Refused> {
        let round = cursor.round_on(sheet);
        if let Some(night) = self.night_asked_for(sheet) {
            return Ok(Some(Edit::KeepNight(night)));
        }
        if deck::has_ball(&self.keys) {
            let left = deck::read_ball(&self.keys, sheet.rules())?;
            return Ok(Some(Edit::Throw(left)));
        }
        if self.keys.get(NEW_NIGHT).is_some() {
            let label = self.keys.filled(NEW_NIGHT).map(String::from);
            return Ok(Some(Edit::NewNight(label)));
        }
        if self.saves_lineup() {
            let round = round.ok_or_else(|| {
                Field::Names.says("There is no game yet, so there is no line-up to change.")
            })?;
            let change = lineup_form::read(&self.keys, sheet, round)?;
            return Ok(Some(Edit::ChangeLineup(round, change)));
        }
        if recruits::are_named(&self.keys) {
            let recruits = recruits::read(&self.keys, sheet.rules())?;
            return Ok(Some(Edit::AddBowlers(recruits)));
        }
        Ok(None)
    }
}

/// Where there were no games to write again, the new ones go below what was typed, such as a title.
fn text_of(edited: &Sheet, before: &Opened) -> String {
    if before.reading.sheet.has_games() {
        return write::text(edited.draft());
    }
    let mut games = edited.draft().clone();
    games.notes.clear();
    let text = format!("{}\n{}", before.text, write::text(&games));
    text.trim_start().into()
}
