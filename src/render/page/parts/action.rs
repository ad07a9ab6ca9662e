//! The ways from one page to another. Each is a link, or a button where no link can hold the sheet.

use crate::address::{Format, Href, Links, OPEN_LINEUP, View};
use crate::message::Code;
use crate::play::{Cursor, Turn, rounds};
use crate::render::page::scene::Scene;
use crate::report;
use crate::sheet::{Pad, RoundId};

pub struct Action {
    pub label: String,
    pub class: Option<&'static str>,
    pub way: Way,
}

pub enum Way {
    Link(Href),
    /// It leaves any frame that another site has put the page in.
    LinkOutOfFrame(Href),
    /// It posts the page's form, which holds the sheet, with one more key.
    Button {
        key: &'static str,
        value: String,
    },
}

impl Action {
    pub fn link(label: impl Into<String>, href: Href) -> Self {
        Self::new(label, Way::Link(href))
    }

    pub fn button(label: impl Into<String>, key: &'static str, value: impl ToString) -> Self {
        let value = value.to_string();
        Self::new(label, Way::Button { key, value })
    }

    pub fn new(label: impl Into<String>, way: Way) -> Self {
        Self {
            label: label.into(),
            class: None,
            way,
        }
    }

    pub fn with_class(mut self, class: &'static str) -> Self {
        self.class = Some(class);
        self
    }

    pub fn is_button(&self) -> bool {
        matches!(self.way, Way::Button { .. })
    }
}

/// The lines go as they were typed, since tidy ones would settle a notice unseen.
pub fn edit(scene: &Scene) -> Action {
    as_typed(scene, "Edit", View::Edit).with_class("to-edit")
}

/// For anyone's table but the product's own, and for a header that was refused.
pub fn columns(scene: &Scene) -> Option<Action> {
    let mut refusals = scene.reading.refusals.kept().iter();
    let has_table = match &scene.reading.table {
        Some(table) => !table.is_own,
        None => refusals.any(|refusal| refusal.code == Code::BAD_HEADER),
    };
    has_table.then(|| as_typed(scene, "Columns", View::Columns).with_class("to-columns"))
}

fn as_typed(scene: &Scene, label: &str, view: View) -> Action {
    let (key, value) = view.pair();
    let (query, links) = (scene.query, scene.links.as_ref());
    match query.link_as_typed(scene.opened, links, &scene.cursor, &[(key, value)]) {
        Some(href) => Action::link(label, href),
        None => Action::button(label, key, value),
    }
}

/// From Edit back to the lane.
pub fn cancel(scene: &Scene) -> Option<Action> {
    let href = scene.links.as_ref()?.at(&scene.cursor);
    Some(Action::link("Cancel", href))
}

pub fn lineup(scene: &Scene) -> Option<Action> {
    let links = scene.links.as_ref()?;
    let href = links.with(&scene.cursor, &[OPEN_LINEUP]);
    Some(Action::link("Line-up", href).with_class("to-lineup"))
}

pub fn other_pad(scene: &Scene) -> Option<Href> {
    let settings = scene.sheet.settings().with_other_pad();
    Some(scene.links.as_ref()?.under(settings, &scene.cursor))
}

/// From counts to the pin deck, or back.
pub fn switch_pad(scene: &Scene) -> Option<Action> {
    let label = match scene.sheet.settings().pad() {
        Pad::Counts => "Pins",
        Pad::Pins => "Counts",
    };
    Some(Action::link(label, other_pad(scene)?).with_class("to-pad"))
}

/// The result's address. It keeps the turn, for whoever goes on scoring.
pub fn result_link(scene: &Scene) -> Option<Href> {
    let links = scene.links.as_ref()?;
    Some(links.to_share(&scene.cursor, &[View::Result.pair()]))
}

pub fn share(scene: &Scene) -> Option<Action> {
    if scene.sheet.is_blank() {
        return None;
    }
    Some(Action::link("Share", result_link(scene)?.to("#share")))
}

/// To how often she makes each leave: on the season's page, or else on the result.
pub fn leaves(scene: &Scene) -> Option<Action> {
    if !scene.sheet.has_leaves() {
        return None;
    }
    let href = if report::opens_on_season(scene.sheet) {
        scene.links.as_ref()?.plain()
    } else {
        result_link(scene)?
    };
    Some(Action::link("Leaves", href.to("#statistics")).with_class("to-leaves"))
}

/// Puts another round on show.
pub fn game(scene: &Scene, turn: &Turn, round: RoundId) -> Action {
    let label = format!("Game {}", scene.sheet[round].number);
    match &scene.links {
        Some(links) => Action::link(label, links.tap(scene.sheet, turn.going_to(round))),
        None => Action::button(label, "game", round.index() + 1),
    }
}

pub fn season(scene: &Scene) -> Option<Action> {
    if !report::opens_on_season(scene.sheet) {
        return None;
    }
    Some(Action::link("The season", scene.links.as_ref()?.plain()).with_class("to-season"))
}

/// The keypad on the last game, with the whole season kept.
pub fn last_night(scene: &Scene) -> Option<Action> {
    let cursor = Cursor::showing(scene.sheet, scene.sheet.last_round_in_time()?);
    let href = scene.links.as_ref()?.at(&cursor);
    Some(Action::link("Score the last night", href))
}

pub fn downloads(scene: &Scene) -> Vec<Action> {
    if !scene.reading.is_accepted() || scene.sheet.is_blank() {
        return Vec::new();
    }
    let download = |label: &str, format: Format| match &scene.links {
        Some(links) => Action::link(label, links.plain_with(format.pair())),
        None => Action::button(label, "format", format.key()),
    };
    vec![
        download("Text", Format::Text),
        download("CSV", Format::Csv),
        download("JSON", Format::Json),
    ]
}

pub fn new_sheets(scene: &Scene) -> Vec<Action> {
    let mut actions = Vec::from_iter(same_bowlers(scene));
    if scene.links.is_some() {
        actions.push(Action::link("New sheet", scene.query.empty_form(&[])));
    }
    actions
}

/// It is posted, since no link holds a schedule.
pub fn league_file() -> Action {
    let (key, value) = Format::Xlsx.pair();
    Action::button("Download the league file", key, value)
}

pub fn share_standing_sheet(scene: &Scene) -> Action {
    as_typed(scene, "Share", View::Sheet).with_class("main-action")
}

pub fn change_rules(scene: &Scene) -> Action {
    as_typed(scene, "Change the rules", View::Rules).with_class("to-rules")
}

fn same_bowlers(scene: &Scene) -> Option<Action> {
    if !scene.reading.is_accepted() || !scene.sheet.has_names() {
        return None;
    }
    let sheet = rounds::same_bowlers(scene.sheet, scene.on_show.as_ref()?.turn.round);
    let action = Action::link("New sheet, same bowlers", Links::to(&sheet)?.plain());
    Some(action.with_class("same-bowlers"))
}

pub const MOST_LINK_BYTES: usize = 300_000;

#[derive(Default)]
pub struct LinkRoom {
    bytes_taken: usize,
}

impl LinkRoom {
    /// Makes a link only while there is room for it.
    pub fn fit(&mut self, make: impl FnOnce() -> Option<Href>) -> Option<Href> {
        if self.bytes_taken >= MOST_LINK_BYTES {
            return None;
        }
        let link = make()?;
        self.bytes_taken += link.length();
        Some(link)
    }
}
