//! The one place that guesses what a table means. It gives each grid a mapping, or asks a question.
//!
//! ```text
//! titles and answers → roles → do they fit? → which worksheets? → any name in doubt?
//!                      titles  misfits        worksheets          survey
//! ```
//!
//! A question comes with the `likely` answers, as a `Suggestion`.

mod candidate;
mod labels;
mod likely;
mod misfits;
mod suggestion;
mod survey;
mod titles;
mod worksheets;

pub use suggestion::{LikelyColumn, Suggestion};
pub use survey::{CellInDoubt, CellKind};

use candidate::{Candidate, Whole};
use survey::Survey;

use super::answers::Answers;
use super::blocks;
use super::grid::Grid;
use super::mapping::Mapping;
use crate::lines::Options;
use crate::lines::reader::Aside;
use crate::lines::tokens::{bare, lines};
use crate::message::{Quote, quoted_list};

const MOST_NAMED: usize = 6;

pub struct Question {
    /// Among the grids.
    pub grid: usize,
    /// One sentence.
    pub why: String,
}

/// A mapping for each grid, or `None` for one that is not to be read.
pub fn guess(
    grids: &[&Grid],
    answers: &Answers,
    options: Options,
) -> Result<Vec<Option<Mapping>>, Question> {
    let candidates = candidates(grids, answers, options);
    for (grid, candidate) in candidates.iter().enumerate() {
        if let Some(why) = candidate.misfit.clone().filter(|_| candidate.is_read) {
            return Err(Question { grid, why });
        }
    }
    let survey = Survey::of(&candidates, answers, options);
    if let Some(why) = doubt(grids, &candidates, &survey, answers) {
        let grid = candidates.iter().position(|it| it.is_read).unwrap_or(0);
        return Err(Question { grid, why });
    }
    let whole = Whole {
        has_scores: survey.has_scores,
        has_seasons: survey.seasons.len() > 1,
        has_worksheets: worksheets::read(&candidates).len() > 1,
    };
    let settled = |it: Candidate| it.is_read.then(|| it.settled(&whole));
    Ok(candidates.into_iter().map(settled).collect())
}

/// Those that would be read or asked about.
pub fn worksheets_needed<'a>(
    grids: &[&'a Grid],
    answers: &Answers,
    options: Options,
) -> Vec<&'a str> {
    worksheets::read(&candidates(grids, answers, options))
}

fn candidates<'a>(grids: &[&'a Grid], answers: &Answers, options: Options) -> Vec<Candidate<'a>> {
    let candidate = |&grid: &&'a Grid| Candidate::of(grid, answers, options.settings.rules);
    let mut all: Vec<Candidate> = grids.iter().map(candidate).collect();
    worksheets::choose(&mut all, answers);
    // In text, a table is left out only if it stands above the one that the answers name, or if
    // it can't be read and such lines are to be left out.
    let first_named = all.iter().position(|it| it.named_titles > 0).unwrap_or(0);
    let may_leave_out = options.leaves_out_unreadable && all.iter().any(|it| it.misfit.is_none());
    for (index, candidate) in all.iter_mut().enumerate() {
        let is_above = index < first_named && !candidate.mapping.has_names();
        let is_left_out = is_above || (may_leave_out && candidate.misfit.is_some());
        candidate.is_read |= candidate.grid.worksheet.is_none() && !is_left_out;
    }
    all
}

fn doubt(
    grids: &[&Grid],
    candidates: &[Candidate],
    survey: &Survey,
    answers: &Answers,
) -> Option<String> {
    if !worksheets::odd_ones(candidates, answers).is_empty() {
        let names = quoted_list(worksheets::read(candidates), MOST_NAMED);
        return Some(format!(
            "The worksheets {names} have scores, but are not one series of nights."
        ));
    }
    let in_titles =
        blocks::teams_in_titles(grids[0], grids).filter(|_| !candidates[0].mapping.has_names());
    let block_names = in_titles.as_ref().unwrap_or(&survey.block_names);
    if answers.blocks.is_none() && block_names.len() > 1 {
        let names = quoted_list(block_names, MOST_NAMED);
        return Some(format!(
            "{names} stand alone, so they may be teams, or bowlers who were away."
        ));
    }
    // A table under a `Rules:` row is a league's own file, whose names have been looked at.
    let mut lines_above = grids.iter().flat_map(|grid| lines(grid.above));
    if lines_above.any(|line| matches!(Aside::read(bare(line)), Some(Aside::Rules))) {
        return None;
    }
    let name = Quote::of(&survey.names_in_doubt().first()?.text);
    Some(format!(
        "{name} may be no bowler, since its scores look like sums or it is in every team."
    ))
}
