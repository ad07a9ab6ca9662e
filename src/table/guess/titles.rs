//! The role of each column: what an answer says, or else its title, seen beside the others.

use std::collections::{BTreeSet, HashMap};

use crate::game::{FRAMES, Rules};
use crate::lines::sums::Counting;
use crate::notation::Span;
use crate::table::answers::{Answers, Blocks, LAST_POSITION};
use crate::table::grid::{Grid, Sample};
use crate::table::role::Role;
use crate::table::vocabulary::Title;
use crate::table::{game_cell, row};

const MOST_FILL_BALLS: usize = 2;

pub struct Roles {
    /// For each column, the worksheet's first.
    pub list: Vec<Role>,
    pub is_answered: Vec<bool>,
    /// The first column whose title means the same as an earlier one's, so that one would be lost.
    pub clash: Option<usize>,
}

impl Roles {
    pub fn of(grid: &Grid, sample: &Sample, answers: &Answers, rules: Rules) -> Self {
        let cells = if grid.has_header() {
            grid.titles.len() + 1
        } else {
            sample.width().min(LAST_POSITION + 1)
        };
        let words: Vec<_> = (0..cells.max(answers.last_position() + 1))
            .map(|it| grid.title(it))
            .collect();
        let answer = |(column, title)| answers.role_of(column, title);
        let answered: Vec<Option<Role>> = (0..).zip(&words).map(answer).collect();
        let texts: Vec<&str> = words.iter().map(|title| title.typed.as_str()).collect();
        let titles: Vec<Title> = texts.iter().map(|text| Title::of(text)).collect();

        let mut roles = Self {
            list: titles.iter().map(|title| title.role).collect(),
            is_answered: answered.iter().map(Option::is_some).collect(),
            clash: None,
        };
        roles.take_answers(&answered, &texts);
        roles.keep_one_of_each(&titles);
        roles.number_balls(&texts, rules);
        roles.look_at_cells(sample, rules);
        roles.fit_totals(&texts);
        roles.name_the_corner(&texts, sample, answers);
        roles
    }

    pub fn has(&self, is_wanted: impl Fn(Role) -> bool) -> bool {
        self.list.iter().copied().any(is_wanted)
    }

    /// An answer beats a title, and a title gives way where an answer gives the same thing.
    fn take_answers(&mut self, answered: &[Option<Role>], titles: &[&str]) {
        let with_role = |role| (0..answered.len()).filter(move |&it| answered[it] == Some(role));
        let has_several_games =
            with_role(Role::Score).count() > 1 || with_role(Role::Bowler).count() > 0;
        let is_given = |kind| answered.contains(&Some(kind));
        for (role, &answer) in self.list.iter_mut().zip(answered) {
            *role = match (answer, *role) {
                // Its title may say whether the handicap is in it.
                (Some(Role::Series(_)), Role::Series(counting)) => Role::Series(counting),
                (Some(answer), _) => answer,
                (None, Role::Series(_) | Role::GameWithHandicap(_)) => continue,
                // Beside several games, a total is their series.
                (None, Role::Score) if has_several_games => continue,
                (None, titled) if has_several_games && titled.gives_scores() => Role::Unused,
                (None, titled) if titled.gives_names() && is_given(Role::Bowler) => Role::Unused,
                (None, titled) if is_given(titled.kind()) => Role::Unused,
                (None, titled) => titled,
            };
        }
        for (role, numbered) in [
            (Role::Score, Role::Game as fn(u32) -> Role),
            (Role::Throws, Role::Frame),
        ] {
            let columns: Vec<usize> = with_role(role).collect();
            if columns.len() > 1 {
                let titles: Vec<&str> = columns.iter().map(|&it| titles[it]).collect();
                for (&column, number) in columns.iter().zip(numbers(&titles)) {
                    self.list[column] = numbered(number);
                }
            }
        }
    }

    /// Where two titles give one thing, the earlier in the vocabulary wins.
    fn keep_one_of_each(&mut self, titles: &[Title]) {
        let has_names = self.has(Role::gives_names);
        let rank = |column: usize| (!self.is_answered[column], titles[column].rank);
        let mut winners: HashMap<Role, usize> = HashMap::new();
        let mut columns: Vec<usize> = (0..self.list.len()).collect();
        columns.sort_by_key(|&column| rank(column));
        for column in columns {
            let role = self.list[column];
            let winner = *winners.entry(role).or_insert(column);
            let is_tied = rank(winner) == rank(column);
            let may_repeat = matches!(
                role,
                Role::Series(_) | Role::Fill | Role::Bowler | Role::Skip | Role::Unused
            );
            // Two columns of names are a first name and a last, if the answers say so.
            if winner == column || may_repeat || (role == Role::Name && self.is_answered[column]) {
                continue;
            }
            let would_be_lost = match role {
                Role::Score => is_tied && !has_names,
                Role::Frame(_) | Role::Ball(..) => true,
                _ => is_tied && (role == Role::Name || role.gives_scores()),
            };
            self.clash = self.clash.or(would_be_lost.then_some(column));
            self.list[column] = if role == Role::Score {
                Role::ScoreAgain
            } else {
                Role::Unused
            };
        }
    }

    /// A frame's title may be merged over the cells of its balls.
    fn number_balls(&mut self, titles: &[&str], rules: Rules) {
        let has_frames = self.has(|role| matches!(role, Role::Frame(_)));
        let has_balls = self.has(|role| role == Role::Ball(1, 1));
        let has_third_ball = |frame| frame == u32::from(FRAMES) || rules.is_three_ball();
        let mut fills = 0;
        let mut before = Role::Unused;
        for (role, title) in self.list.iter_mut().zip(titles) {
            let is_untitled = title.is_empty() && *role == Role::Unused;
            *role = match (before, *role) {
                (Role::Frame(frame), _) if is_untitled => Role::Ball(frame, 2),
                (Role::Ball(frame, 2), _) if is_untitled && has_frames && has_third_ball(frame) => {
                    Role::Ball(frame, 3)
                }
                // Beside its balls, a frame's own column holds its score.
                (_, Role::Frame(_)) if has_balls => Role::Unused,
                (_, Role::Fill) if !(has_frames || has_balls) || fills == MOST_FILL_BALLS => {
                    Role::Unused
                }
                (_, other) => other,
            };
            fills += usize::from(*role == Role::Fill);
            before = *role;
        }
    }

    fn look_at_cells(&mut self, sample: &Sample, rules: Rules) {
        for column in 0..self.list.len() {
            let mut cells = sample.filled(column);
            let has_games =
                || self.has(|role| role.is_one_of_several() || role.kind() == Role::Throws);
            self.list[column] = match self.list[column] {
                Role::Score | Role::ScoreAgain | Role::Count
                    if cells.any(|cell| game_cell::is_list(cell, rules)) && !has_games() =>
                {
                    Role::GameList
                }
                // A column that nobody has filled in would make everyone absent.
                Role::Present
                    if !self.is_answered[column] && !cells.any(|it| row::flag(&it).is_some()) =>
                {
                    Role::Unused
                }
                other => other,
            };
        }
    }

    /// A total means one thing where a row is one game, and another where it is several.
    fn fit_totals(&mut self, titles: &[&str]) {
        let has_throws = self.has(|role| role.kind() == Role::Throws);
        let has_several_games = !has_throws && self.has(Role::is_one_of_several);
        let has_bowlers = self.has(|role| role == Role::Bowler);
        let has_whole_name = self.has(|role| role == Role::Name);
        let has_handicaps = self.has(|role| role == Role::Handicap);
        let mut first_sum = None;
        for (column, title) in titles.iter().enumerate() {
            let says = |word| title.to_lowercase().contains(word);
            self.list[column] = match self.list[column] {
                Role::Score | Role::ScoreAgain if has_several_games && says("scr") => {
                    Role::Series(Counting::Scratch)
                }
                Role::Score | Role::ScoreAgain if has_several_games => {
                    Role::Series(Counting::Either)
                }
                Role::GameNumber if has_several_games && !has_bowlers => Role::Unused,
                Role::Count if has_several_games || has_throws => Role::Unused,
                Role::Game(_) | Role::GameWithHandicap(_) if !has_several_games => Role::Unused,
                // It is the sum of several rows.
                Role::Series(_)
                    if !has_several_games && says("series") && !self.is_answered[column] =>
                {
                    Role::Unused
                }
                Role::FirstName | Role::LastName if has_whole_name => Role::Unused,
                other => other,
            };
            // In `Series,Hdcp,Total`, the series is scratch and the total has the handicap in it.
            if let Role::Series(counting) = self.list[column] {
                let first = *first_sum.get_or_insert(column);
                let is_total = counting == Counting::Either && says("tot") && has_handicaps;
                if first < column
                    && is_total
                    && self.list[first] != Role::Series(Counting::WithHandicap)
                {
                    self.list[first] = Role::Series(Counting::Scratch);
                    self.list[column] = Role::Series(Counting::WithHandicap);
                }
            }
        }
    }

    /// The corner above the names or the games' numbers is often blank, or has the team's name.
    fn name_the_corner(&mut self, titles: &[&str], sample: &Sample, answers: &Answers) {
        let is_in_use =
            |&column: &usize| !titles[column].is_empty() || sample.filled(column).next().is_some();
        let Some(corner) = (1..titles.len()).find(is_in_use) else {
            return;
        };
        let is_free = titles[corner].is_empty() || answers.blocks == Some(Blocks::Teams);
        let has_letters = sample.is_mostly(corner, |cell| cell.contains(char::is_alphabetic));
        let has_titles = titles[1..].iter().any(|title| !title.is_empty());
        if !(has_titles && is_free && has_letters) || self.list[corner] != Role::Unused {
            return;
        }
        let is_game = |cell: Span| matches!(Title::of(&cell).role, Role::Game(_));
        if sample.is_mostly(corner, is_game) {
            self.list[corner] = Role::GameNumber;
        } else if !self.has(Role::gives_names) {
            self.list[corner] = Role::Name;
        }
    }
}

/// Several columns of one role count from 1: in the order of the numbers in their titles, if only
/// those differ, and otherwise from the left.
fn numbers(titles: &[&str]) -> Vec<u32> {
    let letters = |title: &&str| title.replace(|c: char| !c.is_alphabetic(), "");
    let words: BTreeSet<String> = titles.iter().map(letters).collect();
    let numbers: Vec<u32> = titles
        .iter()
        .filter_map(|title| last_number(title))
        .collect();
    let different: BTreeSet<u32> = numbers.iter().copied().collect();
    if words.len() > 1 || words.contains("") || different.len() < titles.len() {
        return (1..).take(titles.len()).collect();
    }
    let place = |number: &u32| different.range(..=number).count() as u32;
    numbers.iter().map(place).collect()
}

fn last_number(title: &str) -> Option<u32> {
    let mut numbers = title.rsplit(|c: char| !c.is_ascii_digit());
    numbers.find(|digits| !digits.is_empty())?.parse().ok()
}
