//! Names that may be labels, such as `Suma` and `Ventaja`, by the rows that they stand among.

use std::collections::{HashMap, HashSet};

use crate::game::Rules;
use crate::lines::figure::sum_of_pins;
use crate::notation::Span;
use crate::sheet::Identity;
use crate::table::answers::SKIP;
use crate::table::row;

/// A name that so many teams all have may be a label.
const FEWEST_TEAMS: usize = 3;

#[derive(Default)]
pub struct Labels {
    /// In the order in which they come.
    names: Vec<Name>,
    name_numbers: HashMap<Identity, usize>,
    team_numbers: HashMap<Identity, usize>,
    /// Each name with each of its teams, by their numbers.
    members: HashSet<(usize, usize)>,
    blocks: usize,
    block: Block,
}

#[derive(Default)]
struct Name {
    spelled: String,
    rows: usize,
    rows_of_sums: usize,
    rows_between_sums: usize,
    teams: usize,
}

/// The rows of one team in one night, or in one game, so far.
#[derive(Default)]
struct Block {
    rows: u32,
    /// For each column of scores. `None` once it has had a word.
    sums: Vec<Option<u32>>,
    /// The names below its last row of sums, if it has had one.
    below_sums: Option<Vec<usize>>,
}

impl Labels {
    pub fn count_members(&self) -> usize {
        self.members.len()
    }

    pub fn start_block(&mut self) {
        self.block = Block::default();
    }

    /// A team's handicap stands alone between its scratch sums and its totals.
    pub fn add_row_of_sums(&mut self) {
        if let Some(&[only]) = self.block.below_sums.as_deref() {
            self.names[only].rows_between_sums += 1;
        }
        self.block.below_sums = (self.block.rows > 1).then(Vec::new);
    }

    pub fn add_row(&mut self, name: String, team: &str, scores: &[Span], rules: Rules) {
        let is_sum = self.block.is_summed_by(scores, rules);
        if is_sum {
            self.add_row_of_sums();
        } else {
            self.block.add(scores);
        }
        if name.is_empty() || scores.iter().all(|cell| sum_of_pins(cell).is_none()) {
            return;
        }
        let number = number_among(&mut self.name_numbers, &name);
        if number == self.names.len() {
            self.names.push(Name {
                spelled: name,
                ..Name::default()
            });
        }
        let team = number_among(&mut self.team_numbers, team);
        let name = &mut self.names[number];
        name.rows += 1;
        name.teams += usize::from(self.members.insert((number, team)));
        if is_sum {
            name.rows_of_sums += 1;
        } else if let Some(names) = &mut self.block.below_sums {
            names.push(number);
        } else if self.block.rows == 1 {
            self.blocks += 1;
        }
    }

    /// Each name that may be a label, with what it is most likely to be read as.
    pub fn likely(&self) -> impl Iterator<Item = (&str, &str)> {
        let teams = self.team_numbers.len();
        self.names.iter().filter_map(move |name| {
            let is_in_every_team = teams >= FEWEST_TEAMS && name.teams == teams;
            let read_as = match () {
                () if 2 * name.rows_of_sums > name.rows => "Total",
                () if 2 * name.rows_between_sums > name.rows => SKIP,
                () if is_in_every_team && 2 * name.rows > self.blocks => SKIP,
                () if is_in_every_team => &name.spelled,
                () => return None,
            };
            Some((name.spelled.as_str(), read_as))
        })
    }
}

fn number_among(numbers: &mut HashMap<Identity, usize>, name: &str) -> usize {
    let next = numbers.len();
    *numbers.entry(Identity::of(name)).or_insert(next)
}

impl Block {
    fn add(&mut self, scores: &[Span]) {
        self.rows += 1;
        self.sums.resize(self.sums.len().max(scores.len()), Some(0));
        for (sum, cell) in self.sums.iter_mut().zip(scores) {
            if !row::is_blank(cell) {
                *sum = sum
                    .zip(sum_of_pins(cell))
                    .map(|(sum, pins)| sum.saturating_add(pins));
            }
        }
    }

    /// Whether each figure is the sum of those above it, or some figure could only be a sum.
    fn is_summed_by(&self, scores: &[Span], rules: Rules) -> bool {
        let best = u32::from(rules.best_score());
        let figures = scores.iter().map(|cell| sum_of_pins(cell));
        let is_past_a_game = |figure| (best + 1..=best.saturating_mul(self.rows)).contains(&figure);
        let mut pairs = figures
            .clone()
            .zip(&self.sums)
            .filter_map(|(figure, sum)| figure.zip(*sum));
        self.rows > 1
            && (figures.flatten().any(is_past_a_game)
                || (pairs.clone().any(|(figure, _)| figure > 0)
                    && pairs.all(|(figure, sum)| figure == sum)))
    }
}
