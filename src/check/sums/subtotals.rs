//! The running sums that a row of sums may be stating: its team's, a bowler's, the night's or all.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::sheet::{BowlerId, Entry, NightId, Sheet, TeamId, Totals};

/// Which of the rows above a subtotal covers.
#[derive(Clone, Copy)]
enum Reach {
    /// One team's, since the last row of sums.
    Block,
    /// Anyone's, since the last row of sums.
    SinceLastSums,
    Team,
    Bowler,
    Night,
    Sheet,
}

/// The likeliest first.
const REACHES: [Reach; 6] = [
    Reach::Block,
    Reach::SinceLastSums,
    Reach::Team,
    Reach::Bowler,
    Reach::Night,
    Reach::Sheet,
];

#[derive(Default)]
pub struct Subtotals {
    /// In step with `REACHES`.
    each: [Subtotal; REACHES.len()],
    last: Option<Owner>,
    follows_footer: bool,
}

#[derive(Clone, Copy)]
struct Owner {
    night: NightId,
    team: Option<TeamId>,
    bowler: BowlerId,
}

#[derive(Default)]
pub struct Subtotal {
    by_game: BTreeMap<u32, Totals>,
    all: Totals,
    first: Option<Owner>,
    has_several_bowlers: bool,
    has_several_teams: bool,
    has_team_handicap: bool,
    pub has_handicaps: bool,
    pub has_refused_line: bool,
}

impl Subtotals {
    pub fn add(&mut self, entry: Entry, totals: Totals) {
        let owner = Owner {
            night: entry.night,
            team: entry.team(),
            bowler: entry.bowler,
        };
        for (reach, subtotal) in REACHES.into_iter().zip(&mut self.each) {
            let goes_on = |last| reach.goes_on(last, owner, self.follows_footer);
            if !self.last.is_none_or(goes_on) {
                *subtotal = Subtotal::default();
            }
            subtotal.add(owner, entry, totals);
        }
        self.last = Some(owner);
        self.follows_footer = false;
    }

    pub fn meet_footer(&mut self) {
        self.follows_footer = true;
    }

    pub fn meet_refused_line(&mut self) {
        for subtotal in &mut self.each {
            subtotal.has_refused_line = true;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.last.is_none()
    }

    /// The one with the highest `merit`.
    pub fn likeliest(&self, merit: impl Fn(&Subtotal) -> usize) -> &Subtotal {
        let best = self
            .each
            .iter()
            .min_by_key(|subtotal| Reverse(merit(subtotal)));
        best.unwrap_or(&self.each[0])
    }

    /// For one game or, with `None`, for them all.
    pub fn take_team_handicap(&mut self, game: Option<u32>, handicap: u16) {
        let handicap = u32::from(handicap);
        let block = &mut self.each[0];
        block.has_handicaps = true;
        block.has_team_handicap = true;
        match game {
            Some(game) => {
                let totals = block.by_game.entry(game).or_default();
                let before = std::mem::replace(&mut totals.handicap, handicap);
                block.all.handicap = block.all.handicap.saturating_sub(before) + handicap;
            }
            None => block.all.handicap = handicap,
        }
    }
}

impl Reach {
    fn goes_on(self, last: Owner, next: Owner, follows_footer: bool) -> bool {
        let is_same_night = last.night == next.night;
        let is_same_team = is_same_night && last.team == next.team;
        match self {
            Self::Block => is_same_team && !follows_footer,
            Self::SinceLastSums => !follows_footer,
            Self::Team => is_same_team,
            Self::Bowler => is_same_night && last.bowler == next.bowler,
            Self::Night => is_same_night,
            Self::Sheet => true,
        }
    }
}

impl Subtotal {
    fn add(&mut self, owner: Owner, entry: Entry, totals: Totals) {
        let first = *self.first.get_or_insert(owner);
        self.has_several_bowlers |= first.bowler != owner.bowler;
        self.has_several_teams |= first.team != owner.team;
        self.has_handicaps |= entry.terms_in_force.is_some();
        let game = self.by_game.entry(entry.number).or_default();
        *game = *game + totals;
        self.all = self.all + totals;
    }

    /// Of one game or, with `None`, of them all.
    pub fn totals(&self, game: Option<u32>) -> Totals {
        match game {
            Some(game) => self.by_game.get(&game).copied().unwrap_or_default(),
            None => self.all,
        }
    }

    /// Whether its bowlers have handicaps of their own.
    pub fn has_own_handicaps(&self) -> bool {
        self.has_handicaps && !self.has_team_handicap
    }

    /// The one bowler or team that it covers.
    pub fn whose<'sheet>(&self, sheet: &'sheet Sheet) -> Option<&'sheet str> {
        let first = self.first?;
        if !self.has_several_bowlers {
            sheet[first.bowler].name.as_deref()
        } else if !self.has_several_teams {
            Some(&sheet[first.team?].name)
        } else {
            None
        }
    }
}
