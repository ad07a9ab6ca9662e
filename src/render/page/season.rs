//! A sheet of several nights: a table of its bowlers, and a row for each night.

use askama::Template;

use super::chart::{Chart, Scale};
use super::form::Form;
use super::remarks::Remarks;
use super::result::Verdict;
use super::{Download, Head, MOST_TABLE_ROWS, Scene, style};
use crate::play::{Cursor, rounds};
use crate::query::{Href, Links};
use crate::render::phrases::{self, clipped, or_dash};
use crate::render::verdict;
use crate::report::{self, NightReport, Series};
use crate::sheet::{BowlerId, NightId, Sheet};

/// The latest are kept.
const MOST_NIGHTS: usize = 500;

#[derive(Template)]
#[template(path = "season.html", whitespace = "minimize")]
pub struct Season {
    head: Head,
    remarks: Remarks,
    verdict: Verdict,
    bowlers: Vec<SeasonRow>,
    nights: Vec<NightRow>,
    has_left_out: bool,
    is_too_long: bool,
    /// The keypad on the last game, with the whole season kept.
    keypad: Option<Href>,
    downloads: Vec<Download>,
    /// `None` on the result, which is only to read.
    form: Option<Form>,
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
    number: usize,
    label: String,
    verdict: String,
    /// With no link, a button of the form opens the night.
    link: Option<Href>,
}

fn label(sheet: &Sheet, night: NightId) -> String {
    sheet[night]
        .label
        .as_ref()
        .map_or(format!("Night {}", night.index() + 1), |label| {
            clipped(label, 30)
        })
}

impl Season {
    pub(super) fn new(scene: &Scene, is_result: bool) -> Self {
        let (sheet, cursor) = (
            scene.sheet,
            if is_result {
                &scene.opened.cursor
            } else {
                &Cursor::default()
            },
        );
        let words = match scene.reading.refusals.is_empty() {
            true => [
                verdict::season(sheet),
                verdict::high_game(sheet, sheet.entries()),
            ],
            false => [
                "The season so far".into(),
                "It lacks the lines that were refused.".into(),
            ],
        };
        let verdict = Verdict::new(scene, words, cursor, is_result);
        let mut bowlers: Vec<_> = sheet
            .bowlers()
            .map(|her| (her, Series::of(sheet.entries_of(her))))
            .collect();
        bowlers.sort_by_key(|(_, series)| std::cmp::Reverse(series.average.unwrap_or(0)));
        let scale = Scale::new(sheet, bowlers.len().min(MOST_TABLE_ROWS));
        let night_row = |night: NightId| {
            let links = || {
                Links::to(&rounds::night_alone(sheet, night))
                    .filter(|_| scene.reading.refusals.is_empty())
            };
            NightRow {
                number: night.index() + 1,
                label: label(sheet, night),
                verdict: scene
                    .if_whole(|| verdict::night(sheet, &NightReport::of(sheet, night)))
                    .unwrap_or_default(),
                link: scene.if_room(|| Some(links()?.plain())),
            }
        };
        let (subheading, styles) = (
            phrases::counted(sheet.nights().len(), "night"),
            [(style::VERDICT, true), (style::SEASON, true)],
        );
        let last_round = Cursor {
            round: sheet.rounds().next_back(),
            ..Cursor::default()
        };
        Self {
            head: scene.head(
                &verdict.headline,
                &verdict.detail,
                "Bowling season",
                subheading,
                &styles,
            ),
            remarks: Remarks::new(scene, !is_result),
            verdict,
            has_left_out: bowlers.len() > MOST_TABLE_ROWS || sheet.nights().len() > MOST_NIGHTS,
            bowlers: bowlers
                .iter()
                .take(MOST_TABLE_ROWS)
                .map(|(her, series)| SeasonRow::new(sheet, *her, series, &scale))
                .collect(),
            nights: sheet
                .nights()
                .skip(sheet.nights().len().saturating_sub(MOST_NIGHTS))
                .map(night_row)
                .collect(),
            is_too_long: scene.is_too_long(),
            keypad: scene.links.as_ref().map(|links| links.at(&last_round)),
            downloads: scene.downloads(),
            form: (!is_result).then(|| Form::new(scene, cursor)),
        }
    }
}

impl SeasonRow {
    fn new(sheet: &Sheet, bowler: BowlerId, series: &Series, scale: &Scale) -> Self {
        let (name, nightly) = (
            clipped(phrases::name(sheet[bowler].name.as_deref()), 40),
            report::nightly(sheet.entries_of(bowler)),
        );
        let sums = nightly
            .iter()
            .map(|(&night, totals)| (totals.iter().copied().map(u32::from).sum::<u32>(), night));
        Self {
            team: sheet[bowler]
                .team
                .map(|team| clipped(&phrases::team(sheet, team), 30)),
            games: series.bowled,
            average: or_dash(series.average),
            high_game: or_dash(series.high_game.map(u32::from)),
            best_night: sums
                .max()
                .map(|(sum, night)| (sum, clipped(&label(sheet, night), 12))),
            chart: Chart::new(&name, &nightly, series, scale),
            name,
        }
    }
}
