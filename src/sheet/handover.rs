//! Who takes over a bowler's place, in the middle of her game or after it, and with what terms.

use std::collections::{BTreeMap, HashMap};

use super::Sheet;
use super::ids::{EntryId, TeamId};
use super::people::Identity;
use super::score::Given;
use super::terms::Terms;
use crate::game::FRAMES;

/// Someone who is named for a place, with what her brackets say. She may have no game of her own.
#[derive(Clone, PartialEq, Eq)]
pub struct Recruit {
    pub name: String,
    pub terms: Option<Terms>,
}

/// She finishes another bowler's game, which stays on the starter's line.
#[derive(Clone, PartialEq, Eq)]
pub struct Substitute {
    pub who: Recruit,
    pub from_frame: u8,
}

impl Substitute {
    /// Each gives a tenth of her handicap for each frame that she bowls, and the sum's fraction is
    /// dropped. That is rule 107c of the United States Bowling Congress.
    pub(super) fn shared_handicap(&self, starters: u16, hers: u16) -> u16 {
        let frames = u16::from(FRAMES);
        let starters_frames = u16::from(self.from_frame.clamp(1, FRAMES) - 1);
        (starters * starters_frames + hers * (frames - starters_frames)) / frames
    }
}

/// What the next game has in the place of a bowler who has gone home.
#[derive(Clone, PartialEq, Eq)]
pub enum Successor {
    Nobody,
    /// A blind or a vacancy, and its score.
    Absence(Given, u16),
    Bowler(Recruit),
}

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
