//! One bowler's game, as the sheet states it.

use super::handover::{Recruit, Substitute, Successor};
use super::ids::{BowlerId, DayId, NightId};
use super::score::Score;
use super::terms::Terms;

/// The last game that a night can have.
pub const HIGHEST_GAME: u32 = 999_999;

#[derive(Clone, PartialEq, Eq)]
pub struct Record {
    pub bowler: BowlerId,
    pub night: NightId,
    /// The game's number in its night, counted from 1.
    pub number: u32,
    /// Her place in a pasted link's line-up, counted from 1, since its games come after the file's.
    pub place: u8,
    /// When it was bowled, where its night is a week.
    pub day: Option<DayId>,
    pub terms: Option<Terms>,
    /// After a fault in the throws, the frames that were fine.
    pub score: Score,
    /// A total that was stated beside the throws, and agrees with them.
    pub claim: Option<u16>,
    pub flaw: Option<Flaw>,
    /// A blind with no score of its own, which `Sheet::build` takes from her average.
    pub awaits_blind_score: bool,
    /// A blind or a vacancy that the sheet doesn't state, which `short=blind` gave a short team.
    pub is_filled_in: bool,
    // Few games have these, so boxes keep the rest small.
    pub substitute: Option<Box<Substitute>>,
    pub successor: Option<Box<Successor>>,
}

/// What was wrong with a game whose line was refused. It still takes its place on the card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Throws { frame: Option<u8> },
    Claim,
}

impl Record {
    pub fn new(bowler: BowlerId, night: NightId, number: u32, score: Score) -> Self {
        Self {
            bowler,
            night,
            number,
            place: 0,
            day: None,
            terms: None,
            score,
            claim: None,
            flaw: None,
            awaits_blind_score: false,
            is_filled_in: false,
            substitute: None,
            successor: None,
        }
    }

    /// A claimed total stays only while the total does, and a substitute while her frame does.
    pub fn set_score(&mut self, score: Score) {
        if self.claim.is_some() && score.total() != self.score.total() {
            self.claim = None;
        }
        self.substitute
            .take_if(|substitute| substitute.from_frame > score.frame_reached());
        self.score = score;
    }

    /// A claimed total may have included the old handicap, so it goes with it.
    pub fn set_terms(&mut self, terms: Option<Terms>) {
        if terms != self.terms {
            self.claim = None;
        }
        self.terms = terms;
    }

    /// Likewise, since a substitute shares the handicap.
    pub fn set_substitute(&mut self, substitute: Option<Substitute>) {
        if substitute.as_ref() != self.substitute.as_deref() {
            self.claim = None;
        }
        self.substitute = substitute.map(Box::new);
    }

    /// Whether its throws could be read to the end. A wrong claim leaves them readable.
    pub fn is_readable(&self) -> bool {
        !matches!(self.flaw, Some(Flaw::Throws { .. }))
    }

    /// A game with no ball yet holds a place and adds nothing.
    pub fn counts(&self) -> bool {
        self.is_readable() && self.score.has_begun()
    }

    /// A game that two bowlers shared is in neither's.
    pub fn is_in_average(&self) -> bool {
        self.counts() && self.score.is_in_average() && self.substitute.is_none()
    }

    /// Whether it is a vacancy whose score stands for its average.
    pub fn has_usual_terms_of_vacancy(&self) -> bool {
        self.score.is_vacancy() && self.terms == Some(Terms::Average(self.score.total()))
    }

    /// During this game, or after it.
    pub fn has_gone_home(&self) -> bool {
        self.score.is_out() || self.successor.is_some()
    }

    /// Whether she has gone home, with nobody in her place.
    pub fn leaves_place_empty(&self) -> bool {
        match self.successor.as_deref() {
            Some(successor) => *successor == Successor::Nobody,
            None => self.score.is_out(),
        }
    }

    /// Her substitute, if that frame is the substitute's.
    pub fn substitute_in(&self, frame: u8) -> Option<&Recruit> {
        let substitute = self.substitute.as_deref()?;
        (frame >= substitute.from_frame).then_some(&substitute.who)
    }

    /// Those who are named to take over this place.
    pub fn recruits(&self) -> impl Iterator<Item = &Recruit> {
        let in_this_game = self.substitute.as_deref().map(|substitute| &substitute.who);
        let in_the_next = match self.successor.as_deref() {
            Some(Successor::Bowler(who)) => Some(who),
            _ => None,
        };
        in_this_game.into_iter().chain(in_the_next)
    }

    pub fn recruits_mut(&mut self) -> impl Iterator<Item = &mut Recruit> {
        let in_this_game = self
            .substitute
            .as_deref_mut()
            .map(|substitute| &mut substitute.who);
        let in_the_next = match self.successor.as_deref_mut() {
            Some(Successor::Bowler(who)) => Some(who),
            _ => None,
        };
        in_this_game.into_iter().chain(in_the_next)
    }
}
