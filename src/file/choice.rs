//! Which worksheets hold the scores: the one with the most games, and any others with its header.

use std::cmp::Reverse;

use super::survey::Survey;
use super::workbook::Worksheet;
use crate::syntax::Options;

/// The worksheets to read, in order, and the names of the others that hold anything.
pub struct Choice<'a> {
    pub chosen: Vec<Survey<'a>>,
    pub unused: Vec<&'a str>,
}

/// What speaks for a worksheet. The first field that differs decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Figures under no known header may be fees or standings, so games under one come first.
    games_under_a_header: usize,
    likely_games: usize,
    has_header: bool,
}

impl Merit {
    fn of(survey: &Survey, options: &Options) -> Self {
        let games = survey.games(options);
        Self {
            games_under_a_header: if survey.is_understood() { games } else { 0 },
            likely_games: games.max(survey.likely_scores()),
            has_header: survey.header.is_some(),
        }
    }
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

    let merits: Vec<Merit> = surveys
        .iter()
        .map(|survey| Merit::of(survey, options))
        .collect();
    // Of equals, the first is the best.
    let best = (0..surveys.len()).min_by_key(|&index| Reverse(&merits[index]));
    let best = best.unwrap_or_default();
    let mut is_chosen = Vec::new();
    for (survey, merit) in surveys.iter().zip(&merits) {
        is_chosen.push(survey.has_header_of(&surveys[best]) && merit.likely_games > 0);
    }
    is_chosen[best] = true;

    let mut choice = Choice {
        chosen: Vec::new(),
        unused: Vec::new(),
    };
    for (survey, is_chosen) in surveys.into_iter().zip(is_chosen) {
        if is_chosen {
            choice.chosen.push(survey);
        } else {
            choice.unused.push(&survey.worksheet.name);
        }
    }
    choice
}
