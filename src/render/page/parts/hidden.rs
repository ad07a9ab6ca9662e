//! What a form carries unseen, so that no button loses any of it.

use std::fmt;

use askama::Template;

use super::action::{self, Action};
use crate::address::{BEFORE, Links, THEN_LINK, cursor, deck, settings};
use crate::lines::tokens;
use crate::notation::Span;
use crate::notation::chars::printable;
use crate::render::page::scene::Scene;

#[derive(Template)]
#[template(path = "parts/hidden-fields.html")]
pub struct HiddenFields {
    pairs: Vec<(&'static str, String)>,
}

/// The whole sheet, as a form for the buttons of a page that shows no field.
#[derive(Template)]
#[template(path = "parts/hidden-sheet.html")]
pub struct HiddenSheet<'a> {
    text: PrintableLines<'a>,
    fields: HiddenFields,
}

impl HiddenFields {
    pub fn of_turn(scene: &Scene) -> Self {
        let mut pairs = vec![owned(THEN_LINK)];
        pairs.extend(cursor::pairs(&scene.cursor));
        pairs.extend(who_is_up(scene).map(|name| ("who", name.into())));
        pairs.extend(scene.query.file_pairs());
        pairs.extend(before(scene).map(|query| (BEFORE, query)));
        for (_, value) in &mut pairs {
            *value = printable(value);
        }
        Self { pairs }
    }

    /// For the form whose own fields say what the columns hold.
    pub fn for_columns(scene: &Scene) -> Self {
        let mut fields = Self::of_turn(scene)
            .and_settings(scene)
            .and_waiting_names(scene);
        fields
            .pairs
            .retain(|(key, _)| !["column", "cell", "header", "blocks", "unreadable"].contains(key));
        fields
    }

    /// For a form that starts a new sheet.
    pub fn of_settings(scene: &Scene) -> Self {
        let pairs = settings::pairs(scene.query.settings);
        Self { pairs }.and(THEN_LINK)
    }

    /// All that a key's link would hold, for the form that stands in for the keys.
    pub fn of_tap(scene: &Scene, links: &Links) -> Self {
        let pairs = links.fields(&scene.cursor);
        Self { pairs }
    }

    /// For the form that has fields for the other settings.
    pub fn and_pad(mut self, scene: &Scene) -> Self {
        self.pairs.extend(deck::pad_pair(scene.query.settings));
        self
    }

    pub fn and_settings(mut self, scene: &Scene) -> Self {
        self.pairs.extend(settings::pairs_beside(
            &scene.opened.text,
            scene.query.settings,
        ));
        self
    }

    /// For a form that has a field of its own for this key.
    pub fn without(mut self, key: &str) -> Self {
        self.pairs.retain(|(other, _)| *other != key);
        self
    }

    pub fn and(mut self, pair: (&'static str, &str)) -> Self {
        self.pairs.push(owned(pair));
        self
    }

    /// Those who are to be added once a notice is settled.
    pub fn and_waiting_names(mut self, scene: &Scene) -> Self {
        if !scene.opened.awaits_names {
            return self;
        }
        for key in ["names", "add"] {
            if let Some(names) = scene.query.keys.filled(key) {
                self.pairs.push((key, PrintableLines(names).to_string()));
            }
        }
        self
    }
}

impl<'a> HiddenSheet<'a> {
    /// `None` if the page has no button: for a fix, for Columns, or among its `actions`.
    pub fn if_needed(scene: &Scene<'a>, actions: &[Action]) -> Option<Self> {
        let mut notices = scene.reading.notices.kept().iter();
        let has_fix = notices.any(|notice| notice.fix.is_some() || !notice.answers.is_empty());
        let has_button = actions
            .iter()
            .chain(&action::columns(scene))
            .any(Action::is_button);
        (has_fix || has_button).then(|| Self::new(scene))
    }

    pub fn new(scene: &Scene<'a>) -> Self {
        Self {
            text: PrintableLines(&scene.opened.text),
            fields: HiddenFields::of_turn(scene)
                .and_settings(scene)
                .and_waiting_names(scene),
        }
    }
}

fn owned((key, value): (&'static str, &str)) -> (&'static str, String) {
    (key, value.into())
}

/// For Undo. A save that was refused changed nothing, so its page passes on what it was sent.
fn before(scene: &Scene) -> Option<String> {
    match &scene.links {
        _ if scene.query.is_front_page() => None,
        Some(links) => Some(links.with(&scene.cursor, &[]).unescaped().split_off(1)),
        None => scene.query.keys.filled(BEFORE).map(String::from),
    }
}

/// Her name finds her again if lines are added or taken out above hers.
fn who_is_up<'a>(scene: &Scene<'a>) -> Option<&'a str> {
    if !scene.reading.is_accepted() {
        return scene.query.keys.get("who");
    }
    let round = scene.cursor.round_on(scene.sheet)?;
    let mut entries = scene.sheet.in_round(round);
    entries.nth(scene.cursor.up?.index())?.name()
}

/// It is written a line at a time, so that a page holds no second copy of a vast sheet.
pub struct PrintableLines<'a>(pub &'a str);

impl fmt::Display for PrintableLines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, line) in tokens::lines(Span::new(self.0)).enumerate() {
            f.write_str(if index > 0 { "\n" } else { "" })?;
            f.write_str(&printable(&line))?;
        }
        Ok(())
    }
}
