//! The page to score on: one round's cards and keypad, the rest of its night, and the form.

use askama::Template;

use super::card::{Card, Folded};
use super::form::Form;
use super::lane::Lane;
use super::recap::Recap;
use super::remarks::Remarks;
use super::working::Working;
use super::{Download, Head, Link, OnShow, Scene, style};
use crate::play::rounds;
use crate::query::{Href, Links};
use crate::render::statistics::{self, Statistic};
use crate::render::{phrases, verdict};
use crate::report;
use crate::sheet::{Entry, NightId};

/// A round of more bowlers than this leaves out the working, to keep each tap light.
const MOST_WORKINGS: usize = 8;
const MOST_STATISTICS: usize = 40;

#[derive(Template)]
#[template(path = "play.html", whitespace = "minimize")]
pub struct Play<'a> {
    head: Head,
    remarks: Remarks,
    share: Option<Href>,
    is_posted: bool,
    is_too_long: bool,
    shows_legend: bool,
    round: Option<Round<'a>>,
    downloads: Vec<Download>,
    other_sheets: Vec<Link>,
    form: Form,
}

struct Round<'a> {
    is_group: bool,
    cards: Vec<Card>,
    lane: Option<Lane>,
    verdict: Option<String>,
    asides: Vec<String>,
    night_so_far: Option<Recap>,
    /// Once the game is over, the lane has it.
    next_game: Option<Link>,
    folded: Vec<Folded>,
    /// What the page has no room for.
    left_out: Vec<String>,
    recaps: Vec<Recap>,
    /// A night of totals has no frames to show, so it opens on this and its recap.
    night_verdict: Option<String>,
    statistics: Vec<(Option<&'a str>, [Statistic; 6])>,
    workings: Vec<Working<'a>>,
    is_lone_finished_game: bool,
}

impl<'a> Play<'a> {
    pub(super) fn new(scene: &'a Scene) -> Self {
        let (sheet, on_show) = (scene.sheet, scene.round.as_ref());
        let round = on_show.map(|on_show| Round::new(scene, on_show));
        let (verdict, detail) = on_show
            .map(|on_show| title(scene, on_show))
            .unwrap_or_default();
        let untitled = if sheet.entries().len() > 1 {
            "Bowling scorecard"
        } else {
            &verdict
        };
        let styles = [
            (style::CARD, true),
            (style::LANE, true),
            (
                style::GROUP,
                round.as_ref().is_some_and(|round| round.is_group),
            ),
            (
                style::RECAP,
                round
                    .as_ref()
                    .is_some_and(|round| !round.recaps.is_empty() || round.night_so_far.is_some()),
            ),
            (
                style::WORKING,
                round
                    .as_ref()
                    .is_some_and(|round| !round.workings.is_empty()),
            ),
            (style::THREE_BALL, sheet.rules().is_three_ball()),
        ];
        let cursor = on_show
            .map(|on_show| on_show.turn.cursor())
            .unwrap_or_default();
        Self {
            head: scene.head(&verdict, &detail, untitled, subheading(scene), &styles),
            remarks: Remarks::new(scene, true),
            share: scene.share_link(&cursor),
            is_posted: scene.visit.is_posted,
            is_too_long: scene.is_too_long(),
            shows_legend: !sheet.has_teams() || !scene.reading.refusals.is_empty(),
            downloads: scene.downloads(),
            other_sheets: on_show
                .and_then(|on_show| other_sheets(scene, on_show))
                .unwrap_or_default(),
            // While a line is refused the sheet lacks it, so the cursor can't be checked against it.
            form: Form::new(
                scene,
                if scene.reading.refusals.is_empty() {
                    &cursor
                } else {
                    &scene.opened.cursor
                },
            ),
            round,
        }
    }
}

/// A match leads with its points, and any other sheet with the game on show.
fn title(scene: &Scene, OnShow { turn, night, teams }: &OnShow) -> (String, String) {
    let (sheet, number) = (scene.sheet, scene.sheet[turn.round].number);
    let game = match verdict::round(sheet, turn.round, teams) {
        _ if is_all_totals(scene, *night) && teams.only_match().is_none() => {
            verdict::night(sheet, teams)
        }
        None if number > 1 && !sheet.in_round(turn.round).any(|entry| entry.counts()) => {
            format!("Game {number} is ready")
        }
        lead => lead.unwrap_or_else(|| verdict::alone(sheet, sheet.in_round(turn.round))),
    };
    match teams
        .only_match()
        .map(|played| verdict::of_match(sheet, played))
    {
        Some(result) if !teams.only_match().is_some_and(|played| played.is_final) => {
            (result, format!("Game {number}: {game}."))
        }
        result => (result.unwrap_or(game), verdict::detail(sheet, teams)),
    }
}

fn is_all_totals(scene: &Scene, night: NightId) -> bool {
    scene.sheet.rounds_of(night).len() > 1
        && scene
            .sheet
            .in_night(night)
            .all(|entry| entry.score.game().is_none())
}

fn subheading(scene: &Scene) -> String {
    let (sheet, rules) = (scene.sheet, scene.sheet.rules().definition().label);
    let Some(round) = scene.round.as_ref().map(|on_show| on_show.turn.round) else {
        return rules.into();
    };
    let night = sheet[sheet[round].night]
        .label
        .as_deref()
        .filter(|&night| Some(night) != sheet.title())
        .map(|it| phrases::clipped(it, 14));
    let number = sheet[round].number;
    let game = (sheet.rounds().len() > 1 || number > 1).then(|| format!("Game {number}"));
    let rules = (sheet.rules() != Default::default() || (night.is_none() && game.is_none()))
        .then(|| rules.into());
    [rules, night, game]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

fn other_sheets(scene: &Scene, on_show: &OnShow) -> Option<Vec<Link>> {
    let (sheet, links) = (
        scene.sheet,
        scene.links.as_ref().filter(|_| !scene.sheet.is_blank())?,
    );
    let same_bowlers = || Links::to(&rounds::same_bowlers(sheet, on_show.turn.round));
    let has_names = sheet.has_names();
    let sheets = [
        (
            "The season",
            (sheet.nights().len() > 1).then(|| links.plain()),
        ),
        (
            "New sheet, same bowlers",
            has_names.then(same_bowlers).flatten().map(|it| it.plain()),
        ),
        ("New sheet", Some(links.new_sheet())),
    ];
    Some(
        sheets
            .into_iter()
            .filter_map(|(label, href)| {
                Some(Link {
                    label: label.into(),
                    href: href?,
                })
            })
            .collect(),
    )
}

impl<'a> Round<'a> {
    fn new(scene: &'a Scene, on_show @ OnShow { turn, night, teams }: &OnShow<'a>) -> Self {
        let (sheet, round, seats) = (scene.sheet, turn.round, scene.seats_shown(turn));
        let next_game = scene.next_game(turn);
        let (lane, is_match) = (
            Lane::new(scene, on_show, next_game.as_ref()),
            teams.only_match().is_some(),
        );
        let cards = scene.cards(round, seats.clone(), Some(turn), is_match);
        let (folded, games_left_out) = scene.folded(on_show, true);
        let is_group = sheet.entries().len() > 1 || sheet.has_teams();
        // A match at the lane has the night so far instead, and its recap is on the result.
        let has_series = (sheet.rounds_of(*night).len() > 1 || teams.has_teams())
            && (!is_match || lane.is_none());
        let has_recap = is_all_totals(scene, *night)
            || (has_series && sheet.in_night(*night).any(|entry| entry.counts()));
        let (recaps, rows_left_out) = has_recap
            .then(|| scene.if_whole(|| Recap::of_night(sheet, on_show)))
            .flatten()
            .unwrap_or_default();
        let is_full = next_game.is_none()
            && lane.is_some()
            && !sheet.is_blank()
            && rounds::with_next_round(sheet, round).is_some();
        let asides = [
            phrases::everyone(sheet, round),
            sheet
                .is_blank()
                .then(|| "Tap the first ball to start, or type below.".into()),
            Some(sheet.rules().definition().note.into()).filter(|note: &String| !note.is_empty()),
            is_full.then(|| "Another game would not fit in a link: start a new sheet.".into()),
        ];
        let has_frames = |entry: Entry| entry.counts() && entry.score.game().is_some();
        let worked = sheet
            .in_round(round)
            .filter(|entry| seats.len() <= MOST_WORKINGS && has_frames(*entry));
        // In a match the statistics wait for the game's end, to keep each tap light.
        let has_statistics = !is_match || turn.is_over() || lane.is_none();
        let bowlers = sheet
            .bowlers()
            .filter(|&bowler| has_statistics && sheet.entries_of(bowler).any(has_frames));
        let left_out = [
            (
                sheet.in_round(round).len() - seats.len(),
                "bowler",
                "of this game",
            ),
            (games_left_out, "other game", "of the night"),
            (rows_left_out, "bowler", "in the recap"),
            (
                bowlers.clone().count().saturating_sub(MOST_STATISTICS),
                "bowler",
                "in the statistics",
            ),
        ];
        let name = |name: &'a Option<String>| {
            (sheet.bowlers().len() > 1).then(|| phrases::name(name.as_deref()))
        };
        Self {
            is_group,
            cards,
            verdict: scene
                .if_whole(|| verdict::round(sheet, round, teams))
                .flatten()
                .filter(|_| lane.is_none() || !(turn.is_over() || is_match)),
            asides: asides.into_iter().flatten().collect(),
            night_so_far: scene.if_whole(|| Recap::of_match(sheet, on_show)).flatten(),
            next_game: next_game.filter(|_| !turn.is_over()),
            lane,
            folded,
            left_out: left_out
                .iter()
                .filter(|it| it.0 > 0)
                .map(|it| format!("{} {}", phrases::counted(it.0, it.1), it.2))
                .collect(),
            night_verdict: is_all_totals(scene, *night)
                .then(|| scene.if_whole(|| verdict::night(sheet, teams)))
                .flatten(),
            recaps,
            statistics: bowlers
                .take(MOST_STATISTICS)
                .map(|her| {
                    (
                        name(&sheet[her].name),
                        statistics::of(&report::stats(sheet.entries_of(her))),
                    )
                })
                .collect(),
            workings: worked
                .filter_map(|entry| Working::new(scene.reading, entry))
                .collect(),
            is_lone_finished_game: !is_group && turn.is_over(),
        }
    }
}
