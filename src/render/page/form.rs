//! The page's one form, holding what was typed.

use askama::Template;

use super::{Scene, remarks};
use crate::diagnostic::{Diagnostic, Diagnostics, Place};
use crate::game::Rules;
use crate::notation::Span;
use crate::notation::chars::{printable, trim};
use crate::play::Cursor;
use crate::query::{cursor, settings};
use crate::sheet::Formula;
use crate::syntax::tokens::lines;

/// A longer sheet is easier to edit in boxes of many lines. Its refused lines stand between them.
const MOST_LINE_FIELDS: usize = 40;
const MOST_REFUSED_FIELDS: usize = 100;
/// About what a phone shows across.
const CHARACTERS_ACROSS: usize = 32;

#[derive(Template)]
#[template(path = "form.html", whitespace = "minimize")]
pub struct Form {
    is_start: bool,
    is_group: bool,
    fields: Vec<Field>,
    names: Input,
    /// Only while its name waits to be added.
    add: Option<Input>,
    rules: Input,
    percent: Input,
    basis: Input,
    points: Option<Input>,
    hidden: Vec<(&'static str, String)>,
}

/// One line of the sheet, or a run of them.
struct Field {
    first: usize,
    last: usize,
    text: String,
    /// `None` for a one-line field.
    rows: Option<usize>,
    refusal: Option<(String, Option<[String; 3]>)>,
}

pub struct Input {
    pub key: String,
    pub value: String,
    pub error: Option<String>,
}

impl Input {
    /// It holds what the query gave it, or else `otherwise`.
    pub(super) fn new(scene: &Scene, key: String, otherwise: String) -> Self {
        let refusal = scene
            .reading
            .refusals
            .kept()
            .iter()
            .rfind(|refusal| refusal.is_of_key(&key));
        Self {
            value: scene.query.keys.get(&key).map_or(otherwise, printable),
            error: refusal.map(|it| it.message()),
            key,
        }
    }
}

/// The field that a refusal links to.
pub fn field_id(refusals: &Diagnostics, refusal: &Diagnostic) -> Option<String> {
    match &refusal.place {
        Place::Text { position, .. } => {
            let line = position.as_ref()?.line;
            let has_field = refusals
                .kept()
                .iter()
                .take(MOST_REFUSED_FIELDS)
                .any(|it| std::ptr::eq(it, refusal));
            Some(if has_field {
                format!("line-{line}")
            } else {
                "throws".into()
            })
        }
        Place::Key(key) => Some(key.clone()).filter(|key| key != "format"),
        Place::Whole => None,
    }
}

impl Form {
    pub(super) fn new(scene: &Scene, cursor: &Cursor) -> Self {
        let (sheet, settings) = (scene.sheet, scene.query.settings);
        // A setting shows what it came to, unless it was refused. The usual one is only a placeholder.
        let setting = |key: &str| {
            let typed = Input::new(scene, key.into(), String::new());
            let value = settings::pairs(settings)
                .into_iter()
                .find(|(set, _)| *set == key)
                .map(|(_, value)| value)
                .unwrap_or_default();
            if typed.error.is_some() {
                typed
            } else {
                Input { value, ..typed }
            }
        };
        let name = |key: &str| {
            let typed = Input::new(scene, key.into(), String::new());
            let value = scene
                .query
                .keys
                .value(key)
                .split(['\r', '\n'])
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
                .join(", ");
            Input {
                value: if scene.opened.awaits_names {
                    printable(&value)
                } else {
                    String::new()
                },
                ..typed
            }
        };
        let up = cursor
            .up
            .and_then(|seat| sheet.in_round(cursor.round_on(sheet)?).nth(seat.index()));
        let who = up
            .and_then(|entry| entry.name())
            .filter(|_| scene.reading.refusals.is_empty());
        let who = who
            .or(scene.query.keys.get("who"))
            .map(|name| ("who", printable(name)));
        Self {
            is_start: sheet.is_blank(),
            is_group: sheet.entries().len() > 1,
            fields: fields(&scene.opened.text, scene.reading.refusals.kept()),
            names: name("names"),
            add: Some(name("add")).filter(|add| !add.value.is_empty()),
            rules: setting("rules"),
            percent: setting("percent"),
            basis: setting("basis"),
            points: Some(setting("points"))
                .filter(|points| sheet.has_teams() || !points.value.is_empty()),
            hidden: cursor::pairs(cursor)
                .into_iter()
                .map(|(key, value)| (key, printable(&value)))
                .chain(who)
                .collect(),
        }
    }
}

fn fields(text: &str, refusals: &[Diagnostic]) -> Vec<Field> {
    let numbered = || (1..).zip(lines(Span::new(text)));
    let is_short = numbered()
        .filter(|(_, line)| !trim(line).is_empty())
        .nth(MOST_LINE_FIELDS)
        .is_none();
    let refusals = &refusals[..refusals.len().min(MOST_REFUSED_FIELDS)];
    let mut fields: Vec<Field> = Vec::new();
    for (number, line) in numbered().filter(|(_, line)| !is_short || !trim(line).is_empty()) {
        let refusal = refusals
            .iter()
            .find(|refusal| refusal.position().is_some_and(|at| at.line == number));
        match fields
            .last_mut()
            .filter(|run| !is_short && run.refusal.is_none() && refusal.is_none())
        {
            Some(run) => {
                run.text.extend(["\n", &printable(&line)]);
                (run.last, run.rows) = (number, Some((number - run.first + 1).min(8)));
            }
            None => fields.push(Field {
                first: number,
                last: number,
                text: printable(&line),
                // A refused line wraps, so that all of it is in view.
                rows: refusal
                    .filter(|_| line.len() > CHARACTERS_ACROSS || line.contains('\t'))
                    .map(|_| (line.len() / CHARACTERS_ACROSS + 2).min(12)),
                refusal: refusal.map(|it| {
                    (
                        it.message(),
                        it.bytes()
                            .filter(|_| !is_short)
                            .and_then(|at| remarks::marked(text, at)),
                    )
                }),
            }),
        }
    }
    fields.extend(fields.is_empty().then(|| Field {
        first: 1,
        last: 1,
        text: String::new(),
        rows: None,
        refusal: None,
    }));
    fields
}
