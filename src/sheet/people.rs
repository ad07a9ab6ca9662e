//! Which bowlers are one person. A name on several teams is a roving substitute's, unless two of
//! them bowl on the same night.

use std::collections::HashMap;

use super::Sheet;
use super::entry::Entry;
use super::identity::Identity;
use super::ids::{BowlerId, NightId};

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
        entries.sort_by_key(|entry| (sheet.place_in_time(entry.night), entry.number));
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
            if self.any_two_share_a_night(&bowlers) {
                let apart = bowlers.into_iter().map(|her| Person { bowlers: vec![her] });
                people.extend(apart);
            } else {
                people.push(Person { bowlers });
            }
        }
        people.sort_by_key(|person| person.bowlers[0]);
        people
    }

    fn any_two_share_a_night(&self, bowlers: &[BowlerId]) -> bool {
        if bowlers.len() < 2 {
            return false;
        }
        let mut who_bowled: HashMap<NightId, BowlerId> = HashMap::new();
        let entries = bowlers.iter().flat_map(|&her| self.entries_of(her));
        for entry in entries.filter(|entry| entry.counts()) {
            if *who_bowled.entry(entry.night).or_insert(entry.bowler) != entry.bowler {
                return true;
            }
        }
        false
    }
}
