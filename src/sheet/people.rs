//! When two names are the same, and which bowlers are one person.
//!
//! A name on several teams is a roving substitute's, unless two of them bowl on the same night.
//! Then it is as many people as it has teams in any one night.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Sheet;
use super::entry::Entry;
use super::ids::{BowlerId, NightId};
use crate::notation::chars::{decomposed, is_shaping};

/// It bounds the work on a name that thousands of teams have.
const MOST_TRIED: usize = 100;

pub struct Person {
    /// One for each team that she bowls for, in order of first appearance.
    pub bowlers: Vec<BowlerId>,
}

impl Person {
    pub fn name<'sheet>(&self, sheet: &'sheet Sheet) -> Option<&'sheet str> {
        sheet[self.bowlers[0]].name.as_deref()
    }

    /// Her games for every team, earliest first.
    pub fn entries<'sheet>(&self, sheet: &'sheet Sheet) -> Vec<Entry<'sheet>> {
        let bowlers = self.bowlers.iter();
        let mut entries: Vec<Entry> = bowlers.flat_map(|&her| sheet.entries_of(her)).collect();
        entries.sort_by_cached_key(|entry| (entry.moment(), entry.number));
        entries
    }
}

impl Sheet {
    /// In order of first appearance.
    pub fn people(&self) -> Vec<Person> {
        let mut namesakes: HashMap<Identity, Vec<BowlerId>> = HashMap::new();
        for bowler in self.bowlers() {
            let name = self[bowler].name.as_deref().unwrap_or_default();
            namesakes
                .entry(Identity::of(name))
                .or_default()
                .push(bowler);
        }
        let mut people = Vec::new();
        for bowlers in namesakes.into_values() {
            people.extend(self.tell_apart(bowlers));
        }
        people.sort_by_key(|person| person.bowlers[0]);
        people
    }

    /// Those with the most games come first, and each other joins one with whom she shares no night.
    fn tell_apart(&self, mut namesakes: Vec<BowlerId>) -> Vec<Person> {
        if namesakes.len() == 1 {
            return vec![Person { bowlers: namesakes }];
        }
        let nights_of = |her| -> HashSet<NightId> {
            let counted = self.entries_of(her).filter(|entry| entry.counts());
            counted.map(|entry| entry.night).collect()
        };
        let mut teams_in: HashMap<NightId, usize> = HashMap::new();
        for night in namesakes.iter().flat_map(|&her| nights_of(her)) {
            *teams_in.entry(night).or_default() += 1;
        }
        let most_people = teams_in.into_values().max().unwrap_or(1);
        namesakes.sort_by_key(|&her| Reverse(self.entries_of(her).len()));
        let mut people: Vec<(Vec<BowlerId>, HashSet<NightId>)> = Vec::new();
        for her in namesakes {
            let nights = nights_of(her);
            let free = people
                .iter()
                .take(MOST_TRIED)
                .position(|(_, taken)| taken.is_disjoint(&nights));
            match free.or((people.len() == most_people).then_some(0)) {
                Some(person) => {
                    people[person].0.push(her);
                    people[person].1.extend(nights);
                }
                None => people.push((vec![her], nights)),
            }
        }
        let person = |(mut bowlers, _): (Vec<BowlerId>, _)| {
            bowlers.sort();
            Person { bowlers }
        };
        people.into_iter().map(person).collect()
    }
}

/// Equal for names that differ only in letter case, in their apostrophes or in how their accents
/// are encoded. An empty name is `None`, since some processors are slow to compare empty strings.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Identity(Option<String>);

impl Identity {
    pub fn of(name: &str) -> Self {
        let folded = if name.is_ascii() {
            name.to_ascii_lowercase()
        } else {
            let letters = name.replace(is_shaping, "").replace(['’', '‘', 'ʼ'], "'");
            // There and back again, so that ß meets SS and ς meets σ.
            let capitals = decomposed(&letters).to_lowercase().to_uppercase();
            capitals.to_lowercase()
        };
        Self((!folded.is_empty()).then_some(folded))
    }

    pub fn letters(&self) -> Vec<char> {
        self.0.as_deref().unwrap_or_default().chars().collect()
    }
}

pub fn are_same(first: &str, second: &str) -> bool {
    Identity::of(first) == Identity::of(second)
}
