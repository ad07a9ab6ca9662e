//! Which worksheets hold the scores: the one with the most games, and any others with its header.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::survey::Survey;
use super::workbook::Worksheet;
use crate::lines::Options;

/// The worksheets to read, in order, and the names of the others that hold anything.
#[derive(Default)]
pub struct Choice<'a> {
    pub chosen: Vec<Survey<'a>>,
    pub unused: Vec<&'a str>,
}

/// What speaks for a worksheet. The first field that differs decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// A user who has named her columns means the worksheet that has them.
    games_under_chosen_titles: usize,
    /// Figures under no known header may be fees or standings, so games under one come first.
    games_under_a_header: usize,
    /// In every worksheet with its header, since a table of averages may outweigh any one night.
    likely_games_of_its_kind: usize,
    likely_games: usize,
    has_header: bool,
}

pub fn choose<'a>(worksheets: &'a [Worksheet], options: &Options) -> Choice<'a> {
    let filled = worksheets.iter().filter(|sheet| !sheet.text().is_empty());
    let surveys: Vec<Survey> = filled.map(|sheet| Survey::of(sheet, options)).collect();
    if surveys.len() <= 1 {
        return Choice {
            chosen: surveys,
            unused: Vec::new(),
        };
    }

    let merits = merits_of(&surveys, options);
    // Of equals, the first is the best.
    let best = (0..surveys.len()).min_by_key(|&index| Reverse(&merits[index]));
    let best = best.unwrap_or_default();
    let best_titles = surveys[best].header_titles().map(<[_]>::to_vec);

    let mut choice = Choice::default();
    for (index, survey) in surveys.into_iter().enumerate() {
        let has_its_header =
            best_titles.is_some() && survey.header_titles() == best_titles.as_deref();
        if index == best || (has_its_header && merits[index].likely_games > 0) {
            choice.chosen.push(survey);
        } else {
            choice.unused.push(&survey.worksheet.name);
        }
    }
    choice
}

fn merits_of(surveys: &[Survey], options: &Options) -> Vec<Merit> {
    let mut merits: Vec<Merit> = surveys
        .iter()
        .map(|survey| Merit::alone(survey, options))
        .collect();
    let mut by_header = HashMap::new();
    for (survey, merit) in surveys.iter().zip(&merits) {
        if let Some(titles) = survey.header_titles() {
            *by_header.entry(titles).or_insert(0) += merit.likely_games;
        }
    }
    for (survey, merit) in surveys.iter().zip(&mut merits) {
        if let Some(titles) = survey.header_titles() {
            merit.likely_games_of_its_kind = by_header[titles];
        }
    }
    merits
}

impl Merit {
    fn alone(survey: &Survey, options: &Options) -> Self {
        let games = survey.games(options);
        let games_under_a_header = if survey.is_understood() { games } else { 0 };
        let likely_games = games.max(survey.likely_scores(options));
        Self {
            games_under_chosen_titles: if survey.has_titles_of(&options.table) {
                games_under_a_header
            } else {
                0
            },
            games_under_a_header,
            likely_games_of_its_kind: likely_games,
            likely_games,
            has_header: survey.header.is_some(),
        }
    }
}
