//! The terms that a substitute brings to a game that she shares.

use std::collections::{BTreeMap, HashMap};

use super::Sheet;
use super::identity::Identity;
use super::ids::{EntryId, TeamId};
use super::terms::Terms;

/// Each bowler's terms, by the time of each night in which she has some.
type TermsByNight = HashMap<(Option<TeamId>, Identity), BTreeMap<u32, Terms>>;

impl Sheet {
    /// Those beside her name, or else those of her own games for the team, up to that night.
    pub(super) fn find_terms_of_substitutes(&mut self) {
        let mut known = None;
        for id in (0..self.figures.len()).map(EntryId::new) {
            let record = &self.draft[id];
            let Some(substitute) = &record.substitute else {
                continue;
            };
            let stated = substitute.who.terms.filter(|&terms| terms != Terms::Own);
            let terms = stated.or_else(|| {
                let known = known.get_or_insert_with(|| self.terms_by_night());
                let her = (self[record.bowler].team, Identity::of(&substitute.who.name));
                let mut so_far = known.get(&her)?.range(..=self[record.night].time);
                so_far.next_back().map(|(_, &terms)| terms)
            });
            self.figures[id.index()].substitutes_terms = terms;
        }
    }

    fn terms_by_night(&self) -> TermsByNight {
        let mut known = TermsByNight::new();
        for entry in self.entries().filter(|entry| !entry.score.is_vacancy()) {
            if let (Some(name), Some(terms)) = (entry.name(), entry.terms_in_force) {
                let hers = known.entry((entry.team(), Identity::of(name))).or_default();
                hers.entry(self[entry.night].time).or_insert(terms);
            }
        }
        known
    }
}
