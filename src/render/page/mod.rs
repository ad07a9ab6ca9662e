//! `format=html`. Each page and each part of one is plain data, with a template of the same name.

mod card;
mod cell;
mod chart;
mod form;
mod keypad;
mod lane;
mod lineup;
mod play;
mod recap;
mod remarks;
mod result;
mod season;
mod working;

use std::cell::Cell;
use std::io::{self, Write};

use askama::Template;

use super::phrases::clipped;
use crate::diagnostic::Place;
use crate::play::{Cursor, Tap, Turn};
use crate::query::{Format, Href, Links, Opened, Query};
use crate::reading::Reading;
use crate::report::NightReport;
use crate::sheet::{NightId, Sheet};

// These keep a page under 1 MB at any size of sheet. The page says what it leaves out.
const MOST_CARD_ROWS: usize = 120;
const MOST_TABLE_ROWS: usize = 200;
/// Each link repeats the sheet. This is for those beyond the keypad's.
const MOST_LINK_BYTES: usize = 300_000;
const LONGEST_TITLE: usize = 200;

macro_rules! styles {
    ($($name:ident: $file:literal),*) => {$(pub const $name: &str = include_str!(concat!("../../../", $file));)*};
}

/// A page carries only the styles that it uses.
mod style {
    styles! {
        BASE: "public/bowl.css",
        CARD: "templates/styles/card.css",
        GROUP: "templates/styles/group.css",
        LANE: "templates/styles/lane.css",
        LINEUP: "templates/styles/lineup.css",
        RECAP: "templates/styles/recap.css",
        REMARKS: "templates/styles/remarks.css",
        SEASON: "templates/styles/season.css",
        THREE_BALL: "templates/styles/three-ball.css",
        VERDICT: "templates/styles/verdict.css",
        WORKING: "templates/styles/working.css"
    }
}

/// How a page was reached.
#[derive(Default)]
pub struct Visit<'a> {
    /// The program's own address. It is empty where that is unknown, which leaves links relative.
    pub address: &'a str,
    pub is_posted: bool,
}

pub fn write(
    query: &Query,
    opened: &Opened,
    visit: &Visit,
    out: &mut impl Write,
) -> io::Result<()> {
    let (scene, sheet) = (Scene::new(query, opened, visit), &opened.reading.sheet);
    let is_of_a_field = scene
        .reading
        .refusals
        .kept()
        .iter()
        .all(|refusal| matches!(refusal.place, Place::Key(_)));
    let wants_lineup = query.keys.value("lineup") == "open"
        || (query.keys.value("lineup") == "save" && !scene.reading.refusals.is_empty());
    let wants_result = query.keys.value("view") == "result"
        && scene.reading.refusals.is_empty()
        && !sheet.is_blank();
    match &scene.round {
        Some(round) if wants_lineup && is_of_a_field => {
            lineup::Lineup::new(&scene, round).write_into(out)
        }
        _ if sheet.nights().len() > 1 && (wants_result || opened.cursor.round.is_none()) => {
            season::Season::new(&scene, wants_result).write_into(out)
        }
        Some(round) if wants_result => result::NightResult::new(&scene, round).write_into(out),
        _ => play::Play::new(&scene).write_into(out),
    }
}

/// All that the parts of a page are made from.
struct Scene<'a> {
    query: &'a Query,
    opened: &'a Opened<'a>,
    reading: &'a Reading,
    sheet: &'a Sheet,
    visit: &'a Visit<'a>,
    /// `None` if the sheet has a refusal, or is too long for a link.
    links: Option<Links>,
    /// `None` if the sheet has no game at all.
    round: Option<OnShow<'a>>,
    link_bytes_left: Cell<usize>,
}

/// The round on show, and its night.
struct OnShow<'a> {
    turn: Turn<'a>,
    night: NightId,
    teams: NightReport,
}

struct Head {
    /// The result comes first, for a link's preview.
    title: String,
    description: Option<String>,
    heading: String,
    subheading: String,
    styles: Vec<&'static str>,
}

#[derive(Clone)]
struct Link {
    label: String,
    href: Href,
}

/// A label, a format and its link. A sheet that fits no link gets a button of the form instead.
type Download = (&'static str, &'static str, Option<Href>);

impl<'a> Scene<'a> {
    fn new(query: &'a Query, opened: &'a Opened<'a>, visit: &'a Visit<'a>) -> Self {
        let sheet = &opened.reading.sheet;
        let round = opened.cursor.round_on(sheet).map(|round| {
            let teams = NightReport::of(sheet, sheet[round].night);
            OnShow {
                turn: Turn::new(sheet, round, &opened.cursor, teams.only_match().is_some()),
                night: teams.night,
                teams,
            }
        });
        let links = Links::if_accepted(&opened.reading);
        Self {
            query,
            opened,
            reading: &opened.reading,
            sheet,
            visit,
            links,
            round,
            link_bytes_left: MOST_LINK_BYTES.into(),
        }
    }

    fn tap(&self, tap: Option<Tap>) -> Option<Href> {
        Some(self.links.as_ref()?.tap(self.sheet, tap?))
    }

    /// A link that the page can do without, while there is room for it.
    fn if_room(&self, link: impl FnOnce() -> Option<Href>) -> Option<Href> {
        let link = (self.link_bytes_left.get() > 0).then(link)??;
        self.link_bytes_left
            .update(|left| left.saturating_sub(link.length()));
        Some(link)
    }

    /// The result, which keeps the turn for whoever edits it.
    fn result_link(&self, cursor: &Cursor) -> Option<Href> {
        let links = self.links.as_ref().filter(|_| !self.sheet.is_blank())?;
        Some(links.with(cursor, &[("view", "result")]))
    }

    fn share_link(&self, cursor: &Cursor) -> Option<Href> {
        self.result_link(cursor).map(|link| link.to("#share"))
    }

    fn downloads(&self) -> Vec<Download> {
        let link = |format: Format| {
            Some(
                self.links
                    .as_ref()?
                    .with(&Cursor::default(), &[("format", format.key())]),
            )
        };
        let formats = [
            ("Text", Format::Text),
            ("CSV", Format::Csv),
            ("JSON", Format::Json),
        ];
        let has_scores = self.reading.refusals.is_empty() && !self.sheet.is_blank();
        formats
            .into_iter()
            .filter(|_| has_scores)
            .map(|(label, format)| (label, format.key(), link(format)))
            .collect()
    }

    /// Nobody wins while a refused line is missing from the sheet.
    fn if_whole<T>(&self, result: impl FnOnce() -> T) -> Option<T> {
        self.reading.refusals.is_empty().then(result)
    }

    fn is_too_long(&self) -> bool {
        self.links.is_none() && self.reading.refusals.is_empty()
    }

    /// `untitled` heads a sheet with no title.
    fn head(
        &self,
        verdict: &str,
        detail: &str,
        untitled: &str,
        subheading: String,
        styles: &[(&'static str, bool)],
    ) -> Head {
        let (sheet, title) = (
            self.sheet,
            self.sheet
                .title()
                .map(|title| clipped(title, LONGEST_TITLE)),
        );
        let to_fix = super::phrases::counted(self.reading.refusals.count(), "thing") + " to fix";
        let (verdict, untitled) = if self.reading.refusals.is_empty() {
            (verdict, untitled)
        } else {
            (&*to_fix, &*to_fix)
        };
        let has_remarks = !self.reading.refusals.is_empty()
            || !self.reading.notices.is_empty()
            || self.reading.table.is_some();
        let styles = [
            &[(style::BASE, true), (style::REMARKS, has_remarks)],
            styles,
        ]
        .concat();
        Head {
            title: title
                .as_ref()
                .map_or(verdict.into(), |title| format!("{verdict} · {title}")),
            description: (self.reading.refusals.is_empty() && !sheet.is_blank())
                .then(|| format!("{verdict}. {detail}").trim_end().into()),
            heading: title.unwrap_or(untitled.into()),
            subheading,
            styles: styles
                .into_iter()
                .filter_map(|(style, is_used)| is_used.then_some(style))
                .collect(),
        }
    }
}

/// The names of the classes that apply.
fn classes(classes: &[(&str, bool)]) -> String {
    classes
        .iter()
        .filter(|(_, applies)| *applies)
        .map(|(class, _)| *class)
        .collect::<Vec<_>>()
        .join(" ")
}
