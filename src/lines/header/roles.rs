//! The roles that a user gives to columns, and the columns that they stand for.

use std::collections::BTreeSet;

use super::titles::Titles;
use crate::game::FRAMES;
use crate::lines::choices::{Role, TableChoices};
use crate::lines::column::{Column, Counting};

/// A chosen column beats the vocabulary. The others keep their meanings, unless they would clash.
pub fn apply(titles: &mut Titles, choices: &TableChoices) {
    titles.widen_to(choices.least_width());
    let texts: Vec<&str> = titles.texts().collect();
    titles.roles = choices.roles_of(&texts);
    let chosen: Vec<Role> = titles.roles.iter().flatten().copied().collect();
    let mut scores = Numbering::of(Role::Score, titles);
    let mut throws = Numbering::of(Role::Throws, titles);
    let has_several_games = scores.count > 1 || chosen.contains(&Role::Bowler);

    for (title, &role) in titles.meanings.iter_mut().zip(&titles.roles) {
        let Some(role) = role else {
            let clashes = |&role: &Role| clashes(title.column, role, has_several_games);
            if chosen.iter().any(clashes) {
                title.column = Column::Unknown;
            }
            continue;
        };
        title.rank = 0;
        title.column = match (role, title.column) {
            (Role::Score, _) if scores.count > 1 => Column::Game(scores.next_number()),
            (Role::Throws, _) if (2..=FRAMES.into()).contains(&throws.count) => {
                Column::Frame(throws.next_number())
            }
            // Its title may say whether the handicap is in it.
            (Role::Series, Column::Series(counting)) => Column::Series(counting),
            _ => column_of(role),
        };
    }
}

/// Several columns of one role count from 1: in the order of the numbers in their titles, if only
/// those differ, and otherwise from the left.
struct Numbering {
    count: usize,
    /// From the left.
    numbers: std::vec::IntoIter<u32>,
}

impl Numbering {
    fn of(role: Role, titles: &Titles) -> Self {
        let all = titles.texts().zip(&titles.roles);
        let with_role = all.filter(|(_, other)| **other == Some(role));
        let titled: Vec<&str> = with_role.map(|(title, _)| title).collect();
        let from_the_left = || (1..).take(titled.len()).collect();
        let numbers = places_by_title(&titled).unwrap_or_else(from_the_left);
        Self {
            count: titled.len(),
            numbers: numbers.into_iter(),
        }
    }

    fn next_number(&mut self) -> u32 {
        self.numbers.next().unwrap_or(1)
    }
}

/// `Spiel 7` and `Spiel 4` are 2 and 1. `None` unless the titles differ only in their numbers,
/// which `5 Mar` and `2 Apr` don't.
fn places_by_title(titles: &[&str]) -> Option<Vec<u32>> {
    let letters = |title: &&str| title.replace(|c: char| !c.is_alphabetic(), "");
    let words: BTreeSet<String> = titles.iter().map(letters).collect();
    let numbers = titles.iter().map(|title| last_number(title));
    let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
    let different: BTreeSet<u32> = numbers.iter().copied().collect();
    if words.len() > 1 || words.contains("") || different.len() < numbers.len() {
        return None;
    }
    let place = |number: &u32| different.range(..=number).count() as u32;
    Some(numbers.iter().map(place).collect())
}

fn last_number(title: &str) -> Option<u32> {
    let mut numbers = title.rsplit(|c: char| !c.is_ascii_digit());
    numbers.find(|digits| !digits.is_empty())?.parse().ok()
}

/// Whether a column that its title explains must give way to one that has this role.
fn clashes(titled: Column, role: Role, has_several_games: bool) -> bool {
    match role {
        Role::Name => titled.is_name(),
        Role::Throws => titled.holds_throws(),
        // Beside several games, a total is their series.
        Role::Score if has_several_games => titled.is_game() || titled.holds_throws(),
        Role::Score => titled.is_game() || titled == Column::Total,
        Role::Bowler => titled.is_game() || titled.holds_throws() || titled.is_name(),
        Role::Absent | Role::Present => titled.is_flag(),
        Role::Series | Role::Skip => false,
        _ => titled == column_of(role),
    }
}

fn column_of(role: Role) -> Column {
    match role {
        Role::Name => Column::Name,
        Role::Score => Column::Total,
        Role::Bowler => Column::Bowler,
        Role::Throws => Column::Throws,
        Role::Series => Column::Series(Counting::Either),
        Role::Game => Column::GameNumber,
        Role::Night => Column::Night,
        Role::Season => Column::Season,
        Role::Team => Column::Team,
        Role::Average => Column::Average,
        Role::Handicap => Column::Handicap,
        Role::Absent => Column::Absent,
        Role::Present => Column::Present,
        Role::Opponent => Column::Opponent,
        Role::Match => Column::Match,
        Role::Lane => Column::Lane,
        Role::Skip => Column::Skipped,
    }
}

/// The role that says just what the column at `index` holds. A frame, for one, has none.
pub fn role_of_column(columns: &[Column], index: usize) -> Option<Role> {
    let column = columns[index];
    let gives_scores = |other: &&Column| other.gives_scores();
    match column {
        Column::Game(_) | Column::GameList => Some(Role::Score),
        Column::Total if columns.iter().filter(gives_scores).count() > 1 => None,
        Column::Series(Counting::Either) => Some(Role::Series),
        Column::Unknown | Column::Untitled => Some(Role::Skip),
        _ => {
            let mut roles = Role::ALL.into_iter().map(|(role, ..)| role);
            roles.find(|&role| column_of(role) == column)
        }
    }
}
