//! A sheet of several nights or matches: any standing sheet, its bowlers, and a row for each night.

use askama::Template;

use super::MOST_TABLE_ROWS;
use super::head::Head;
use super::parts::action::{self, Action, LinkRoom};
use super::parts::added::AddedMatches;
use super::parts::bowlers::BowlerCharts;
use super::parts::full_link::{FullLinkWarning, Unsaved};
use super::parts::hidden::HiddenSheet;
use super::parts::league::LeagueSection;
use super::parts::next_week::PickTeams;
use super::parts::remarks::Remarks;
use super::parts::statistics::StatisticsSection;
use super::parts::verdict::VerdictBanner;
use super::parts::ways_on;
use super::scene::Scene;
use super::style;
use crate::address::Href;
use crate::play::nights;
use crate::render::{phrases, verdict};
use crate::report::{LeagueSeason, NightReport, Ranking};
use crate::sheet::NightId;

/// The latest are kept.
const MOST_NIGHTS: usize = 500;

#[derive(Template)]
#[template(path = "season.html")]
pub struct SeasonPage<'a> {
    head: Head,
    unsaved: Option<Unsaved>,
    hidden_sheet: HiddenSheet<'a>,
    remarks: Remarks,
    banner: VerdictBanner,
    league: Option<LeagueSection>,
    added: Option<AddedMatches>,
    pick_teams: Option<PickTeams<'a>>,
    full_link: Option<FullLinkWarning>,
    bowlers: BowlerCharts,
    statistics: StatisticsSection,
    nights: Vec<NightRow>,
    has_left_out: bool,
    is_too_long: bool,
    actions: Vec<Action>,
}

struct NightRow {
    open: Action,
    verdict: String,
}

impl<'a> SeasonPage<'a> {
    /// With the fixes, and the ways to go on bowling.
    pub fn new(scene: &Scene<'a>) -> Self {
        let mut page = Self::with(scene, Remarks::new(scene), VerdictBanner::new);
        if let Some(new_night) = ways_on::new_night(scene) {
            page.banner.actions.insert(0, new_night);
        }
        page.actions.extend(action::last_night(scene));
        if page.league.is_some() {
            page.banner
                .actions
                .retain(|action| action.class != Some("main-action"));
            page.banner
                .actions
                .insert(0, action::share_standing_sheet(scene));
            page.actions.insert(0, action::league_file());
        }
        page
    }

    /// Only to read and share.
    pub fn of_result(scene: &Scene<'a>) -> Self {
        let remarks = Remarks::without_fixes(scene);
        Self::with(scene, remarks, VerdictBanner::of_result)
    }

    fn with(
        scene: &Scene<'a>,
        remarks: Remarks,
        banner: fn(&Scene, String, String) -> VerdictBanner,
    ) -> Self {
        let sheet = scene.sheet;
        let season = LeagueSeason::of(sheet);
        let league = season.as_ref();
        let ranking = match league {
            Some(league) => &league.ranking,
            None => &Ranking::of(sheet),
        };
        let headline = match league {
            Some(league) => verdict::league(sheet, &league.standings),
            None => verdict::season(sheet, ranking),
        };
        let detail = verdict::high_game(
            sheet,
            sheet
                .entries()
                .filter(|entry| sheet.is_this_season(entry.night)),
        );
        let statistics = StatisticsSection::new(sheet);
        let mut head = head(scene, &headline, league).described(scene, &headline, &detail);
        if !statistics.is_empty() {
            head = head.with(style::STATISTICS);
        }
        Self {
            head,
            unsaved: Unsaved::new(scene),
            hidden_sheet: HiddenSheet::new(scene),
            remarks,
            banner: banner(scene, headline, detail),
            league: league.map(|league| LeagueSection::new(scene, league)),
            added: league.and_then(|league| AddedMatches::new(scene, &league.standings)),
            pick_teams: league
                .filter(|league| league.to_bowl.is_empty())
                .and_then(|league| PickTeams::new(scene, league)),
            full_link: FullLinkWarning::new(scene),
            bowlers: BowlerCharts::new(sheet, ranking),
            statistics,
            nights: night_rows(scene),
            has_left_out: sheet.bowlers().len() > MOST_TABLE_ROWS
                || sheet.nights().len() > MOST_NIGHTS,
            is_too_long: scene.is_too_long(),
            actions: action::downloads(scene),
        }
    }
}

/// A league is headed by its last night, and any other season by how many nights it has.
pub fn head(scene: &Scene, headline: &str, league: Option<&LeagueSeason>) -> Head {
    let sheet = scene.sheet;
    let head = match league {
        Some(season) => {
            let last_night = phrases::short_night(sheet, season.last_night.night);
            Head::of_sheet(scene, headline, "League standings", last_night).with(style::LEAGUE)
        }
        None => {
            let nights = phrases::counted(sheet.nights().len(), "night");
            Head::of_sheet(scene, headline, "Bowling season", nights)
        }
    };
    head.with(style::RESULT).with(style::SEASON)
}

fn night_rows(scene: &Scene) -> Vec<NightRow> {
    let sheet = scene.sheet;
    let left_out = sheet.nights().len().saturating_sub(MOST_NIGHTS);
    let mut room = LinkRoom::default();
    let mut rows: Vec<NightRow> = Vec::new();
    for night in sheet.nights_in_time().into_iter().skip(left_out) {
        let label = phrases::short_night(sheet, night);
        let open = match room.fit(|| night_link(scene, night)) {
            Some(href) => Action::link(label, href),
            None => Action::button(label, "night", night.index() + 1),
        };
        let verdict = verdict::night(sheet, &NightReport::on_show(sheet, night));
        let verdict = verdict::shortened(sheet, &verdict);
        rows.push(NightRow { open, verdict });
    }
    rows
}

/// `None` if the season is too long for a link.
fn night_link(scene: &Scene, night: NightId) -> Option<Href> {
    let links = scene.links.as_ref()?;
    Some(match nights::showing(scene.sheet, night) {
        Some(cursor) => links.with(&cursor, &[]),
        None => links.plain_with(("night", &(night.index() + 1).to_string())),
    })
}
