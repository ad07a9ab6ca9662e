//! All that a grid means. Reading a grid by its mapping never guesses.

use std::collections::HashSet;

use super::answers::{Answers, Blocks};
use super::grid::Grid;
use super::role::Role;

#[derive(Clone, Default)]
pub struct Mapping {
    /// For each column, the worksheet's first.
    pub roles: Vec<Role>,
    /// The first column of each role, and of throws, so that a short row doesn't pay for a wide header.
    firsts: Vec<usize>,
    /// All columns but those of throws, which are most of a row where there are any.
    pub facts: Vec<usize>,
    /// The columns of a whole name, or of a first name and then a last.
    pub names: Vec<usize>,
    /// The columns that hold throws, in the order of play.
    pub throws: Vec<usize>,
    /// Whether games count from 0.
    pub counts_from_zero: bool,
    /// Whether a name alone starts a team's block of rows.
    pub has_blocks: bool,
    /// The column of names whose title is their team.
    pub titled_by_team: Option<usize>,
    /// With no score at all, each row is a bowler who is yet to start.
    pub is_line_up: bool,
    /// In a singles league, each bowler is her own team.
    pub bowlers_are_teams: bool,
    /// No blank is filled from above, and no row is one of sums.
    pub rows_stand_alone: bool,
}

impl Mapping {
    pub fn new(roles: Vec<Role>, answers: &Answers) -> Self {
        let of_kind = |kind| {
            (0..roles.len())
                .filter(|&it| roles[it].kind() == kind)
                .collect()
        };
        let [mut names, mut throws]: [Vec<usize>; 2] = [Role::Name, Role::Throws].map(of_kind);
        names.sort_by_key(|&column| roles[column] != Role::FirstName);
        throws.sort_by_key(|&column| roles[column].place_in_game());
        let may_have_blocks = !roles.contains(&Role::Team) && !names.is_empty();
        let mut seen = HashSet::new();
        // The worksheet's column may yet change its role alone.
        let is_fact = |&column: &usize| roles[column].kind() != Role::Throws;
        let kind = |column| {
            if is_fact(&column) {
                roles[column]
            } else {
                Role::Throws
            }
        };
        let is_first = |&column: &usize| column == 0 || seen.insert(kind(column));
        Self {
            firsts: (0..roles.len()).filter(is_first).collect(),
            facts: (0..roles.len()).filter(is_fact).collect(),
            has_blocks: may_have_blocks && answers.blocks == Some(Blocks::Teams),
            roles,
            names,
            throws,
            ..Self::default()
        }
    }

    /// `None` unless the grid is the scorer's own CSV, which is known by its `after_1`.
    pub fn of_own_csv(grid: &Grid) -> Option<Self> {
        let titles = || grid.titles.iter();
        let has_title = |wanted| titles().any(|title| title.text.eq_ignore_ascii_case(wanted));
        if !has_title("after_1") || !has_title("throws") {
            return None;
        }
        let role = |column| match grid.title(column).typed.to_lowercase().as_str() {
            "bowler" => Role::Name,
            "game" => Role::GameNumber,
            "throws" => Role::Throws,
            "total" => Role::Score,
            "handicap" => Role::Handicap,
            "night" => Role::Night,
            "team" => Role::Team,
            "kind" => Role::Kind,
            "average" => Role::SavedTerms,
            "opponent" => Role::Opponent,
            "handover" => Role::Handover,
            "date" => Role::Date,
            "max" | "" | "worksheet" => Role::Skip,
            title if title.starts_with("after_") => Role::Skip,
            _ => Role::Unused,
        };
        let roles = (0..=grid.titles.len()).map(role).collect();
        Some(Self {
            rows_stand_alone: true,
            ..Self::new(roles, &Answers::default())
        })
    }

    pub fn column_of(&self, role: Role) -> Option<usize> {
        self.first_column(|other| other == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.column_of(role).is_some()
    }

    fn first_column(&self, is_wanted: impl Fn(Role) -> bool) -> Option<usize> {
        let mut firsts = self.firsts.iter().copied();
        firsts.find(|&column| is_wanted(self.roles[column]))
    }

    /// Whether a row with no score holds its bowler's place, as a game with no ball. It does where
    /// games are yet to be bowled, or where nothing but a row's place says which game it is.
    pub fn blank_rows_are_games(&self) -> bool {
        let is_placed =
            self.has(Role::GameNumber) || self.first_column(Role::is_one_of_several).is_some();
        let is_schedule = self.has(Role::Team) && self.has(Role::Night) && !self.rows_stand_alone;
        self.is_line_up
            || (self.has_scores() && !is_schedule && (!self.throws.is_empty() || !is_placed))
    }

    pub fn has_scores(&self) -> bool {
        self.first_column(Role::gives_scores).is_some()
    }

    pub fn has_names(&self) -> bool {
        self.roles.iter().any(|role| role.gives_names())
    }

    pub fn columns(&self, is_wanted: impl Fn(Role) -> bool) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| is_wanted(self.roles[column]))
    }
}
