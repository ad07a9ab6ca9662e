//! The one place that guesses. It gives each grid a mapping, or asks a question.
//!
//! ```text
//! titles and answers → roles → do they fit? → which worksheets? → any name in doubt?
//!                      titles  misfits        worksheets          survey
//! ```
//!
//! A question comes with the `likely` answers, as a `Suggestion`.

mod likely;
mod misfits;
mod suggestion;
mod survey;
mod titles;
mod worksheets;

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

pub use suggestion::{LikelyColumn, Suggestion};
pub use survey::{CellInDoubt, CellKind};

use misfits::Fit;
use survey::Survey;
use titles::Roles;
use worksheets::Series;

use super::answers::{Answers, Blocks};
use super::blocks;
use super::grid::{Grid, Line, cell_at};
use super::mapping::Mapping;
use super::role::Role;
use super::row;
use super::vocabulary::Title;
use crate::game::Rules;
use crate::lines::Options;
use crate::lines::figure::{is_zero, whole_number};
use crate::lines::fixtures::heading::BYE;
use crate::lines::reader::Aside;
use crate::lines::tokens::{bare, lines};
use crate::message::{Limit, Quote, listed};
use crate::sheet::Identity;

const MOST_NAMED: usize = 6;

pub struct Question {
    /// Among the grids.
    pub grid: usize,
    /// One sentence.
    pub why: String,
}

/// A grid with the mapping that its titles and the answers give it.
struct Candidate {
    mapping: Mapping,
    misfit: Option<String>,
    is_read: bool,
    /// Whether its week gives way to its date, unless it has teams.
    prefers_dates: bool,
    has_worksheet_answer: bool,
    /// Whether it has teams and nights, and more than one match.
    is_of_a_league: bool,
    /// How many of the titles that the answers name it has.
    named_titles: usize,
    likely_scores: usize,
    /// Whether no score is filled in, as in a template.
    is_blank: bool,
}

/// A mapping for each grid, or `None` for one that is not to be read.
pub fn guess<'text>(
    grids: &[&Grid<'text>],
    answers: &'text Answers,
    options: Options,
) -> Result<Vec<Option<Mapping>>, Question> {
    let mut candidates = candidates(grids, answers, options);
    let misfit = (0usize..)
        .zip(&mut candidates)
        .filter(|(_, it)| it.is_read)
        .find_map(|(grid, it)| {
            Some(Question {
                grid,
                why: it.misfit.take()?,
            })
        });
    if let Some(question) = misfit {
        return Err(question);
    }
    let survey = survey(grids, &candidates, answers, options);
    if let Some(why) = doubt(grids, &candidates, &survey, answers) {
        let grid = candidates.iter().position(|it| it.is_read).unwrap_or(0);
        return Err(Question { grid, why });
    }
    let has_several_worksheets = worksheets_read(grids, &candidates).len() > 1;
    let settled = grids.iter().zip(candidates).map(|(grid, candidate)| {
        let is_a_night = has_several_worksheets && grid.worksheet.is_some();
        candidate
            .is_read
            .then(|| candidate.settled(&survey, is_a_night))
    });
    Ok(settled.collect())
}

/// For each grid, whether it would be read or asked about.
pub fn are_needed<'text>(
    grids: &[&Grid<'text>],
    answers: &'text Answers,
    options: Options,
) -> Vec<bool> {
    candidates(grids, answers, options)
        .iter()
        .map(|it| it.is_read)
        .collect()
}

fn candidates<'text>(
    grids: &[&Grid<'text>],
    answers: &'text Answers,
    options: Options,
) -> Vec<Candidate> {
    let rules = options.settings.rules;
    let mut all: Vec<Candidate> = grids
        .iter()
        .map(|grid| Candidate::of(grid, answers, rules))
        .collect();
    choose_worksheets(grids, &mut all, answers);
    // In text, a table is left out only if it stands above the one that the answers name, or if
    // it can't be read and such lines are to be left out.
    let first_named = all.iter().position(|it| it.named_titles > 0).unwrap_or(0);
    let may_leave_out = options.leaves_out_unreadable && all.iter().any(|it| it.misfit.is_none());
    for (index, candidate) in all
        .iter_mut()
        .enumerate()
        .filter(|(index, _)| grids[*index].worksheet.is_none())
    {
        let is_above = index < first_named && !candidate.mapping.has_names();
        candidate.is_read = !(is_above || may_leave_out && candidate.misfit.is_some());
    }
    all
}

/// Every worksheet that has the names and the scores of the likeliest is read, and any other with
/// scores in their series of nights.
fn choose_worksheets(grids: &[&Grid], all: &mut [Candidate], answers: &Answers) {
    let name = |index: usize| grids[index].worksheet.unwrap_or_default().text;
    let mut tabs: Vec<usize> = (0..grids.len())
        .filter(|&index| !name(index).is_empty())
        .collect();
    tabs.retain(|&index| !answers.skips(name(index)));
    let series = Series::longest(&tabs.iter().map(|&index| name(index)).collect::<Vec<_>>());
    let in_series: Vec<bool> = (0..grids.len())
        .map(|index| series.is_some() && Series::of(name(index)) == series)
        .collect();
    let mut scores_under: HashMap<Vec<Identity>, usize> = HashMap::new();
    for &index in &tabs {
        *scores_under.entry(grids[index].all_titles()).or_default() += all[index].likely_scores;
    }
    let merit = |&&index: &&usize| {
        let it = &all[index];
        let is_understood =
            it.misfit.is_none() && it.mapping.has_names() && it.mapping.has_scores();
        let roles_known = it
            .mapping
            .columns(|role| is_understood && role.kind() != Role::Skip)
            .count();
        let has_scores = it.likely_scores > 0;
        (
            it.named_titles,
            is_understood,
            has_scores && in_series[index],
            roles_known,
            scores_under[&grids[index].all_titles()],
        )
    };
    let Some(&best) = tabs.iter().rev().max_by_key(merit) else {
        return;
    };
    for index in tabs {
        let (it, lead) = (&all[index], &all[best]);
        let shares_scores = lead
            .mapping
            .roles
            .iter()
            .any(|&role| role.gives_scores() && it.mapping.has(role));
        let is_like_best = match lead.misfit {
            None => {
                it.misfit.is_none()
                    && shares_scores
                    && (in_series[index] || lead.is_blank || !it.is_blank)
                    && it.mapping.has_names() == lead.mapping.has_names()
                    && 2 * it.named_titles >= lead.named_titles
            }
            Some(_) => grids[index].has_titles_of(grids[best]),
        };
        all[index].is_read = index == best
            || is_like_best
            || (in_series[index] && in_series[best] && it.likely_scores > 0);
    }
}

fn worksheets_read<'text>(grids: &[&Grid<'text>], candidates: &[Candidate]) -> Vec<&'text str> {
    let read = grids.iter().zip(candidates).filter(|(_, it)| it.is_read);
    let mut names: Vec<&str> = read
        .filter_map(|(grid, _)| Some(grid.worksheet?.text))
        .collect();
    names.dedup();
    names
}

/// Those that would be read though they are in no series of nights, unless their names have a role.
fn odd_worksheets<'text>(
    grids: &[&Grid<'text>],
    candidates: &[Candidate],
    answers: &Answers,
) -> Vec<&'text str> {
    let mut odd = worksheets::odd_ones(&worksheets_read(grids, candidates));
    let is_answered = candidates.iter().any(|it| it.has_worksheet_answer);
    odd.retain(|name| !is_answered && answers.reading_of(name).is_none());
    odd
}

fn survey<'text>(
    grids: &[&Grid<'text>],
    candidates: &[Candidate],
    answers: &'text Answers,
    options: Options,
) -> Survey<'text> {
    let mut survey = Survey::new(answers, options);
    for (grid, candidate) in grids.iter().zip(candidates) {
        if candidate.is_read && !candidate.mapping.rows_stand_alone {
            survey.add(grid, &candidate.mapping);
        }
    }
    survey
}

fn doubt(
    grids: &[&Grid],
    candidates: &[Candidate],
    survey: &Survey,
    answers: &Answers,
) -> Option<String> {
    let quoted = |names: &[&str]| {
        listed(
            &names.iter().map(|name| Quote::of(name)).collect::<Vec<_>>(),
            MOST_NAMED,
        )
    };
    if !odd_worksheets(grids, candidates, answers).is_empty() {
        let names = quoted(&worksheets_read(grids, candidates));
        return Some(format!(
            "The worksheets {names} all have scores, but are not one series of nights."
        ));
    }
    let in_titles =
        blocks::teams_in_titles(grids[0], grids).filter(|_| !candidates[0].mapping.has_names());
    let block_names = in_titles.as_ref().unwrap_or(&survey.block_names);
    if answers.blocks.is_none() && block_names.len() > 1 {
        let names = quoted(&block_names.iter().map(String::as_str).collect::<Vec<_>>());
        return Some(format!(
            "{names} stand alone, so they may be teams, or bowlers who were away."
        ));
    }
    // A table under a `Rules:` row is a league's own file, whose names have been looked at.
    if grids.iter().any(|grid| {
        lines(grid.above).any(|line| matches!(Aside::read(bare(line)), Some(Aside::Rules)))
    }) {
        return None;
    }
    let name = Quote::of(&survey.names_in_doubt().first()?.text);
    Some(format!(
        "{name} may be no bowler, since it adds up the rows above it or is in every team."
    ))
}

/// Whether a table with no teams names only its own bowlers as opponents.
fn opponents_are_bowlers<'text>(
    grid: &Grid<'text>,
    mapping: &Mapping,
    answers: &'text Answers,
) -> bool {
    let Some(column) = mapping
        .column_of(Role::Opponent)
        .filter(|_| !mapping.has(Role::Team))
    else {
        return false;
    };
    let name_columns = mapping.name_columns();
    let (mut names, mut opponents) = (HashSet::from([Identity::of(BYE)]), HashSet::new());
    let _ = grid.each_line(answers, |_, line| {
        if let Line::Row(row) = line {
            names.insert(Identity::of(&row::joined_name(row, &name_columns)));
            let opponent = Some(cell_at(row, column).words()).filter(|name| !row::is_blank(name));
            opponents.extend(opponent.map(|name| Identity::of(&name)));
        }
        match Limit::BOWLERS.allows(names.len().max(opponents.len())) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    !opponents.is_empty() && opponents.is_subset(&names)
}

impl Candidate {
    fn of<'text>(grid: &Grid<'text>, answers: &'text Answers, rules: Rules) -> Self {
        let sample = &grid.sample(answers);
        let roles = &Roles::of(grid, sample, answers, rules);
        let own = Mapping::of_own_csv(grid);
        let mut mapping = own.unwrap_or_else(|| Mapping::new(roles.list.clone(), answers));
        let game_numbers = mapping
            .column_of(Role::GameNumber)
            .map(|column| sample.filled(column));
        mapping.counts_from_zero = game_numbers
            .into_iter()
            .flatten()
            .any(|cell| is_zero(&cell));
        mapping.titled_by_team = mapping.column_of(Role::Name).filter(|&column| {
            let title = grid.title(column);
            let is_free = !Title::of(&title.typed).is_known()
                && answers.role_of(usize::MAX, &title).is_none();
            answers.blocks == Some(Blocks::Teams)
                && is_free
                && column > 0
                && !title.typed.is_empty()
                && !mapping.has(Role::Team)
        });
        mapping.bowlers_are_teams = opponents_are_bowlers(grid, &mapping, answers);
        let count = |role| {
            mapping.column_of(role).map_or(0, |column| {
                sample
                    .filled(column)
                    .map(|cell| cell.text)
                    .collect::<HashSet<_>>()
                    .len()
            })
        };
        let (teams, nights) = (count(Role::Team), count(Role::Night).max(count(Role::Date)));
        let is_week = |column: usize| {
            !roles.is_answered[column] && Title::of(&grid.title(column).typed).rank > 0
        };
        let usual_scores = rules.best_score() / 5..=rules.best_score();
        let figures = sample
            .rows
            .iter()
            .flatten()
            .filter_map(|cell| whole_number(&cell.text, u16::MAX));
        let is_blank = mapping
            .columns(Role::gives_scores)
            .all(|column| sample.filled(column).all(|cell| is_zero(&cell)));
        let fit = Fit {
            grid,
            sample,
            roles,
            mapping: &mapping,
            rules,
        };
        Self {
            misfit: if mapping.rows_stand_alone {
                None
            } else {
                fit.misfit()
            },
            is_read: false,
            is_of_a_league: nights > 0 && teams * nights > 2,
            prefers_dates: mapping.column_of(Role::Night).is_none_or(is_week),
            has_worksheet_answer: roles.is_answered[0] && grid.worksheet.is_some(),
            named_titles: answers
                .titles()
                .filter(|title| grid.has_title(title))
                .count(),
            likely_scores: figures
                .filter(|figure| usual_scores.contains(figure))
                .count(),
            is_blank,
            mapping,
        }
    }

    /// With what only all the rows can tell. Its worksheet may be `a_night`, if no column is.
    fn settled(self, survey: &Survey, is_a_night: bool) -> Mapping {
        let mut mapping = self.mapping;
        if mapping.rows_stand_alone {
            return mapping;
        }
        let has_both = mapping.has(Role::Night) && mapping.has(Role::Date);
        let keeps_both = has_both && mapping.has(Role::Team) && !survey.repeats_a_game;
        let date_is_night = mapping.has(Role::Date) && !keeps_both && self.prefers_dates;
        for role in &mut mapping.roles {
            *role = match *role {
                Role::Night if date_is_night => Role::Unused,
                Role::Date if date_is_night => Role::Night,
                Role::Date if !keeps_both => Role::Unused,
                // With only one season, there is nothing to keep apart.
                Role::Season if survey.seasons.len() < 2 => Role::Skip,
                other => other,
            };
        }
        if is_a_night && !self.has_worksheet_answer && !mapping.has(Role::Night) {
            mapping.roles[0] = Role::Night;
        }
        mapping.is_line_up = !survey.has_scores && mapping.has_scores() && !self.is_of_a_league;
        mapping
    }
}
