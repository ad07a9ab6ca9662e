//! The matches that pasted links added. They are lost unless she downloads the league file.

use askama::Template;

use super::action::{self, Action};
use crate::reading::AddedMatch;
use crate::render::page::scene::Scene;
use crate::render::phrases;
use crate::report::{MatchResult, Standings};
use crate::sheet::{HalfPoints, Sheet, are_same};
use crate::table::HowRead;

const MOST_LISTED: usize = 50;

#[derive(Template)]
#[template(path = "parts/added.html")]
pub struct AddedMatches {
    matches: Vec<String>,
    download: Action,
    /// Whether her file has columns or worksheets that the new one will lack.
    has_more_of_hers: bool,
}

impl AddedMatches {
    pub fn new(scene: &Scene, standings: &Standings) -> Option<Self> {
        let added = scene.reading.added.iter().take(MOST_LISTED);
        let matches = Vec::from_iter(added.map(|it| sentence(scene.sheet, it, standings)));
        let table = scene.reading.table.as_ref();
        (!matches.is_empty()).then(|| Self {
            matches,
            has_more_of_hers: table.is_some_and(HowRead::has_unused),
            download: action::league_file().with_class("main-action"),
        })
    }
}

/// `Week 3: Herons 3, Otters 1. The captain saw 4–0.`
fn sentence(sheet: &Sheet, added: &AddedMatch, standings: &Standings) -> String {
    let [(first, first_saw), (second, second_saw)] = &added.sides;
    let results = standings.results.iter();
    let mut tonight = results.filter(|result| sheet[result.night].label == added.night);
    let points = tonight.find_map(|result| points_of(sheet, result, first));
    let night = added.night.as_deref().map(phrases::night_called);
    let outcome = match (points, first_saw.zip(*second_saw)) {
        (None, _) => format!("{first} v {second} has no points yet."),
        (Some([ours, theirs]), Some((won, lost))) if (won, lost) != (ours, theirs) => format!(
            "{first} {ours}, {second} {theirs}. The captain saw {won}–{lost}, but the file’s scores, \
             averages and rules decide."
        ),
        (Some([ours, theirs]), _) => format!("{first} {ours}, {second} {theirs}."),
    };
    night.map_or(String::new(), |night| night + ": ") + &outcome
}

/// With that team's first, if it is in the match.
fn points_of(sheet: &Sheet, result: &MatchResult, team: &str) -> Option<[HalfPoints; 2]> {
    let [first, second] = result.points?;
    if are_same(&sheet[result.team].name, team) {
        return Some([first, second]);
    }
    are_same(&sheet[result.opponent?].name, team).then_some([second, first])
}
