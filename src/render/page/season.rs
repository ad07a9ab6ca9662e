//! A sheet of several nights: a table of its bowlers, and a row for each night.

use std::cmp::Reverse;

use askama::Template;

use super::MOST_TABLE_ROWS;
use super::head::Head;
use super::parts::action::{self, Action};
use super::parts::chart::{Chart, Scale};
use super::parts::hidden::HiddenSheet;
use super::parts::link_room::LinkRoom;
use super::parts::remarks::Remarks;
use super::parts::verdict::VerdictBanner;
use super::scene::Scene;
use super::style;
use crate::play::rounds;
use crate::query::Links;
use crate::render::phrases::{self, clipped, or_dash};
use crate::render::verdict;
use crate::report::{self, NightReport, Series};
use crate::sheet::{BowlerId, NightId, Sheet};

/// The latest are kept.
const MOST_NIGHTS: usize = 500;

#[derive(Template)]
#[template(path = "season.html")]
pub struct SeasonPage {
    head: Head,
    hidden_sheet: Option<HiddenSheet>,
    remarks: Remarks,
    banner: VerdictBanner,
    bowlers: Vec<SeasonRow>,
    nights: Vec<NightRow>,
    has_left_out: bool,
    is_too_long: bool,
    actions: Vec<Action>,
}

struct SeasonRow {
    name: String,
    team: Option<String>,
    games: usize,
    average: String,
    high_game: String,
    /// Her best series, and its night.
    best_night: Option<(u32, String)>,
    chart: Option<Chart>,
}

struct NightRow {
    open: Action,
    verdict: String,
}

impl SeasonPage {
    /// The result is only to read and share.
    pub fn new(scene: &Scene, is_result: bool) -> Self {
        let sheet = scene.sheet;
        let headline = verdict::season(sheet);
        let detail = verdict::high_game(sheet, sheet.entries());
        let subheading = phrases::counted(sheet.nights().len(), "night");
        let head = Head::of_sheet(scene, &headline, "Bowling season", subheading)
            .described(&headline, &detail)
            .with(style::RESULT)
            .with(style::SEASON);

        let nights = night_rows(scene);
        let mut actions = action::downloads(scene);
        let openers = nights.iter().map(|night| &night.open);
        let hidden_sheet;
        let remarks;
        let banner;
        if is_result {
            hidden_sheet = HiddenSheet::for_buttons(scene, openers.chain(&actions));
            remarks = Remarks::without_fixes(scene);
            banner = VerdictBanner::of_result(scene, headline, detail);
        } else {
            actions.extend(action::last_night(scene));
            remarks = Remarks::new(scene);
            banner = VerdictBanner::new(scene, headline, detail);
            let all = openers.chain(&actions).chain(&banner.actions);
            hidden_sheet = HiddenSheet::if_needed(scene, all);
        }
        Self {
            head,
            hidden_sheet,
            remarks,
            banner,
            bowlers: season_rows(sheet),
            has_left_out: sheet.bowlers().len() > MOST_TABLE_ROWS
                || sheet.nights().len() > nights.len(),
            nights,
            is_too_long: scene.is_too_long(),
            actions,
        }
    }
}

/// The best average first.
fn season_rows(sheet: &Sheet) -> Vec<SeasonRow> {
    let mut bowlers: Vec<(BowlerId, Series)> = sheet
        .bowlers()
        .map(|bowler| (bowler, Series::of(sheet.entries_of(bowler))))
        .collect();
    bowlers.sort_by_key(|(_, series)| Reverse(series.average.unwrap_or(0)));
    bowlers.truncate(MOST_TABLE_ROWS);
    let scale = Scale::new(sheet, bowlers.len());
    bowlers
        .iter()
        .map(|(bowler, series)| SeasonRow::new(sheet, *bowler, series, &scale))
        .collect()
}

impl SeasonRow {
    fn new(sheet: &Sheet, bowler: BowlerId, series: &Series, scale: &Scale) -> Self {
        let name = clipped(phrases::name(sheet[bowler].name.as_deref()), 40);
        let team = sheet[bowler].team.map(|team| phrases::team(sheet, team));
        let nightly = report::nightly(sheet.entries_of(bowler));
        let best_night = report::best_night(&nightly);
        Self {
            team: team.map(|team| clipped(&team, 30)),
            games: series.bowled,
            average: or_dash(series.average),
            high_game: or_dash(series.high_game),
            best_night: best_night.map(|(pins, night)| (pins, clipped(&label(sheet, night), 12))),
            chart: Chart::new(&name, &nightly, series, scale),
            name,
        }
    }
}

fn night_rows(scene: &Scene) -> Vec<NightRow> {
    let sheet = scene.sheet;
    let left_out = sheet.nights().len().saturating_sub(MOST_NIGHTS);
    let mut room = LinkRoom::default();
    let mut rows = Vec::new();
    for night in sheet.nights().skip(left_out) {
        let label = label(sheet, night);
        let link = room.fit(|| Some(Links::to(&rounds::night_alone(sheet, night))?.plain()));
        let open = match link {
            Some(href) => Action::link(label, href),
            None => Action::button(label, "night", night.index() + 1),
        };
        let verdict = verdict::night(sheet, &NightReport::of(sheet, night));
        rows.push(NightRow { open, verdict });
    }
    rows
}

fn label(sheet: &Sheet, night: NightId) -> String {
    match &sheet[night].label {
        Some(label) => clipped(label, 30),
        None => format!("Night {}", night.index() + 1),
    }
}
