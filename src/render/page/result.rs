//! `view=result`: one night, to read, share and print.

use askama::Template;

use super::MOST_CARD_ROWS;
use super::head::Head;
use super::parts::action::{self, Action};
use super::parts::card::{self, Cards};
use super::parts::hidden::HiddenSheet;
use super::parts::recap::{Recaps, ScoreLetter};
use super::parts::remarks::Remarks;
use super::parts::statistics::StatisticsSection;
use super::parts::verdict::VerdictBanner;
use super::parts::working::WorkingTable;
use super::scene::{OnShow, Scene};
use super::style;
use crate::render::{phrases, verdict};
use crate::report;
use crate::sheet::{Entry, RoundId, Terms};

const MOST_CHANGES_TOLD: usize = 20;
/// Only the game on show has its working, and only if it has no more bowlers than this.
const MOST_WORKINGS: usize = 8;
const LONGEST_NIGHT: usize = 20;

#[derive(Template)]
#[template(path = "result.html")]
pub struct ResultPage<'a> {
    head: Head,
    hidden_sheet: Option<HiddenSheet<'a>>,
    remarks: Remarks,
    banner: VerdictBanner,
    /// One game needs no recap, so its card stands open instead.
    lone_card: Option<Cards>,
    recaps: Recaps,
    footnotes: Vec<String>,
    games: Vec<FoldedGame<'a>>,
    statistics: StatisticsSection,
    downloads: Vec<Action>,
}

struct FoldedGame<'a> {
    number: u32,
    summary: String,
    cards: Cards,
    /// Where the summary doesn't give it.
    verdict: Option<String>,
    workings: Vec<WorkingTable<'a>>,
}

impl<'a> ResultPage<'a> {
    pub fn new(scene: &Scene<'a>, on_show: &OnShow) -> Self {
        let sheet = scene.sheet;
        let headline = verdict::night(sheet, &on_show.report);
        let detail = verdict::detail(sheet, &on_show.report);
        let subheading = match phrases::night(sheet, on_show.night) {
            Some(night) => phrases::clipped(&night, LONGEST_NIGHT),
            None => "Result".into(),
        };
        let head = Head::of_sheet(scene, &headline, phrases::PLAIN_TITLE, subheading)
            .described(scene, &headline, &detail)
            .with(style::CARD)
            .with(style::CARD_GROUP)
            .with(style::RECAP)
            .with(style::RESULT)
            .with(style::STATISTICS)
            .with(style::WORKING);
        let downloads = action::downloads(scene);
        let mut page = Self {
            head,
            hidden_sheet: HiddenSheet::if_needed(scene, &downloads),
            remarks: Remarks::without_fixes(scene),
            banner: VerdictBanner::of_result(scene, headline, detail),
            lone_card: None,
            recaps: Recaps::of_night(sheet, &on_show.report),
            footnotes: footnotes(scene, on_show),
            games: Vec::new(),
            statistics: StatisticsSection::new(sheet),
            downloads,
        };
        if sheet.entries().len() == 1 {
            page.lone_card = Some(Cards::to_read(scene, on_show.turn.round));
        } else {
            page.fold_games(scene, on_show);
        }
        page
    }

    /// The latest are kept, if they don't all fit.
    fn fold_games(&mut self, scene: &Scene<'a>, on_show: &OnShow) {
        let rounds = scene.sheet.rounds_played(on_show.night);
        let mut rows = 0;
        for round in rounds.clone().rev() {
            rows += scene.sheet.seats(round).len();
            if rows > MOST_CARD_ROWS {
                break;
            }
            self.games.push(FoldedGame::new(scene, on_show, round));
        }
        self.games.reverse();
        let left_out = rounds.len() - self.games.len();
        if left_out > 0 {
            let games = phrases::counted(left_out, "game");
            let note = format!("To stay light, this page leaves out the cards of {games}.");
            self.footnotes.push(note);
        }
    }
}

impl<'a> FoldedGame<'a> {
    fn new(scene: &Scene<'a>, on_show: &OnShow, round: RoundId) -> Self {
        let sheet = scene.sheet;
        let mut verdict = verdict::round(sheet, round, &on_show.report);
        let of_match = verdict.take_if(|_| on_show.is_match());
        let mut workings = Vec::new();
        if round == on_show.turn.round && sheet.seats(round).len() <= MOST_WORKINGS {
            let entries = sheet.in_round(round);
            workings.extend(entries.filter_map(|entry| WorkingTable::new(sheet, entry)));
        }
        Self {
            number: sheet[round].number,
            summary: of_match.unwrap_or_else(|| card::totals_of(sheet, round)),
            cards: Cards::to_read(scene, round),
            verdict,
            workings,
        }
    }
}

fn footnotes(scene: &Scene, on_show: &OnShow) -> Vec<String> {
    let sheet = scene.sheet;
    let entries = || sheet.played_in(on_show.night);
    let mut notes = Vec::new();
    for letter in ScoreLetter::ALL {
        if entries().any(|entry| ScoreLetter::of(&entry) == Some(letter)) {
            notes.push(format!("“{}” marks {}.", letter.sign, letter.meaning));
        }
    }
    notes.extend(newcomers(entries()));
    let substitutions = entries().filter_map(phrases::substitution);
    notes.extend(
        substitutions
            .take(MOST_CHANGES_TOLD)
            .map(|sentence| sentence + "."),
    );
    if entries().any(|entry| matches!(entry.terms_in_force, Some(Terms::Average(_)))) {
        notes.push(format!(
            "A handicap is {}.",
            phrases::formula(sheet.settings().formula)
        ));
    }
    notes.push(format!("{}.", sheet.rules().definition().label));
    notes
}

/// `Di’s handicap is new, …`
fn newcomers<'sheet>(entries: impl Iterator<Item = Entry<'sheet>>) -> Option<String> {
    let bowlers = report::by_bowler(entries.filter(|entry| entry.is_newcomer));
    let shown = bowlers.values().take(MOST_CARD_ROWS);
    let names: Vec<&str> = shown.map(|hers| phrases::name(hers[0].name())).collect();
    if names.is_empty() {
        return None;
    }
    let names = phrases::listed(&names);
    Some(format!(
        "The handicap is new for {names}: it comes from this night’s own games."
    ))
}
