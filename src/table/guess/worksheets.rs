//! Which of a workbook's worksheets hold the scores.

use std::collections::HashMap;

use super::candidate::Candidate;
use crate::lines::calendar::Label;
use crate::sheet::Identity;
use crate::table::answers::Answers;
use crate::table::role::Role;

/// A year is no night's number.
const HIGHEST_NIGHT: u16 = 999;

/// What the names of one series of nights have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Series {
    Dates,
    Numbered(Identity),
}

impl Series {
    pub fn of(name: &str) -> Option<Self> {
        match Label::read(name) {
            Label::Date(_) => Some(Self::Dates),
            Label::Numbered(word, ..=HIGHEST_NIGHT) => Some(Self::Numbered(word)),
            _ => None,
        }
    }

    /// The one that has the most of these names.
    pub fn longest(names: &[&str]) -> Option<Self> {
        let all: Vec<Self> = names.iter().filter_map(|name| Self::of(name)).collect();
        let mut counts: HashMap<&Self, usize> = HashMap::new();
        for series in &all {
            *counts.entry(series).or_default() += 1;
        }
        all.iter().rev().max_by_key(|it| counts[it]).cloned()
    }
}

/// Every worksheet that has the names and the scores of the likeliest is read, and any other with
/// scores in their series of nights.
pub fn choose(all: &mut [Candidate], answers: &Answers) {
    let is_tab = |it: &Candidate| !it.worksheet().is_empty() && !answers.skips(it.worksheet());
    let tabs: Vec<&Candidate> = all.iter().filter(|it| is_tab(it)).collect();
    let series = Series::longest(&tabs.iter().map(|it| it.worksheet()).collect::<Vec<_>>());
    let is_in_series = |it: &Candidate| series.is_some() && Series::of(it.worksheet()) == series;
    let titles = |it: &Candidate| it.grid.identities().collect::<Vec<_>>();
    let mut scores_under: HashMap<Vec<Identity>, usize> = HashMap::new();
    for tab in &tabs {
        *scores_under.entry(titles(tab)).or_default() += tab.likely_scores;
    }
    let merit = |it: &&Candidate| {
        let is_clear = it.misfit.is_none() && it.mapping.has_names() && it.mapping.has_scores();
        let is_known = |role: Role| is_clear && role.kind() != Role::Skip;
        let known = it.mapping.columns(is_known).count();
        let is_a_night = it.likely_scores > 0 && is_in_series(it);
        let scores = scores_under[&titles(it)];
        (it.named_titles, is_clear, is_a_night, known, scores)
    };
    let Some(best) = tabs.into_iter().rev().max_by_key(merit) else {
        return;
    };
    let is_like_best = |it: &Candidate| {
        if best.misfit.is_some() {
            return it.grid.has_titles_of(best.grid);
        }
        let is_shared = |&role: &Role| role.gives_scores() && it.mapping.has(role);
        it.misfit.is_none()
            && best.mapping.roles.iter().any(is_shared)
            && (is_in_series(it) || best.is_blank || !it.is_blank)
            && it.mapping.has_names() == best.mapping.has_names()
            && 2 * it.named_titles >= best.named_titles
    };
    let is_read = |it: &Candidate| {
        let is_another_night = is_in_series(it) && is_in_series(best) && it.likely_scores > 0;
        is_tab(it) && (std::ptr::eq(it, best) || is_like_best(it) || is_another_night)
    };
    let chosen: Vec<bool> = all.iter().map(is_read).collect();
    for (candidate, is_read) in all.iter_mut().zip(chosen) {
        candidate.is_read = is_read;
    }
}

/// The names of those that were chosen.
pub fn read<'a>(candidates: &[Candidate<'a>]) -> Vec<&'a str> {
    let read = candidates.iter().filter(|it| it.is_read);
    let mut names: Vec<&str> = read.map(Candidate::worksheet).collect();
    names.retain(|name| !name.is_empty());
    names.dedup();
    names
}

/// Those of several that are read though they are outside the longest series of nights, unless an
/// answer speaks of them. With no series, that is all.
pub fn odd_ones<'a>(candidates: &[Candidate<'a>], answers: &Answers) -> Vec<&'a str> {
    let mut names = read(candidates);
    if names.len() < 2 || candidates.iter().any(|it| it.has_worksheet_answer) {
        return Vec::new();
    }
    let series = Series::longest(&names);
    let is_odd = |name: &str| series.is_none() || Series::of(name) != series;
    names.retain(|name| is_odd(name) && answers.reading_of(name).is_none());
    names
}
