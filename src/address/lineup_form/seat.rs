//! One bowler's part of the line-up's form.

use super::fields::{
    BLIND, BOWLING, GONE_HOME, NOBODY, REMOVED, REPLACED, SUBSTITUTE, TOTAL, VACANT,
};
use super::{SavedForm, key};
use crate::address::recruits;
use crate::lines::figure::whole_number;
use crate::message::Quote;
use crate::play::{Field, Refused, SeatChange, SeatField, SeatStatus, StandIn, TermsChange};
use crate::sheet::{Given, Recruit, Seat, Terms, are_same};

/// The fields that go with each choice of a status.
const STATUS_DETAILS: [(&str, SeatField); 10] = [
    (BLIND, SeatField::Score(Given::Blind)),
    (VACANT, SeatField::Score(Given::Vacant)),
    (REPLACED, SeatField::Substitute),
    (REPLACED, SeatField::SubstituteAverage),
    (REPLACED, SeatField::FromFrame),
    (GONE_HOME, SeatField::Successor),
    (GONE_HOME, SeatField::SuccessorScore(Given::Blind)),
    (GONE_HOME, SeatField::SuccessorScore(Given::Vacant)),
    (GONE_HOME, SeatField::SuccessorName),
    (GONE_HOME, SeatField::SuccessorAverage),
];
/// Likewise, for the place of one who goes home.
const SUCCESSOR_DETAILS: [(&str, SeatField); 4] = [
    (BLIND, SeatField::SuccessorScore(Given::Blind)),
    (VACANT, SeatField::SuccessorScore(Given::Vacant)),
    (SUBSTITUTE, SeatField::SuccessorName),
    (SUBSTITUTE, SeatField::SuccessorAverage),
];

impl SavedForm<'_> {
    pub(super) fn seat_change(&self, seat: Seat) -> Result<SeatChange, Refused> {
        let mut change = SeatChange {
            place: self.place(seat),
            ..SeatChange::of(seat)
        };
        let is_from_this_game = self.is_ticked(SeatField::IsFromThisGame.of(seat));
        let changed_to = |terms| TermsChange {
            terms,
            is_from_this_game,
        };
        if self.is_changed(SeatField::Name.of(seat)) {
            let renamed = self.recruit(SeatField::Name.of(seat))?;
            change.name = Some(renamed.name);
            if renamed.terms.is_some() {
                change.terms = Some(changed_to(renamed.terms));
            }
        }
        if self.is_changed(SeatField::Average.of(seat)) {
            change.terms = Some(changed_to(self.new_terms(seat)?));
        }
        if is_from_this_game && change.terms.is_none() {
            let field = SeatField::Average.of(seat);
            return Err(field.says("Type the new average that is to hold from this game on."));
        }
        let total = SeatField::Score(Given::Total).of(seat);
        change.status = self.new_total(total)?;
        if self.is_chosen_anew(seat, SeatField::Status, &STATUS_DETAILS)? {
            let is_total =
                |status: &SeatStatus| matches!(status, SeatStatus::Given(Given::Total, _));
            let chosen = self.status(seat)?;
            if change.status.as_ref().is_some_and(is_total) && !is_total(&chosen) {
                return Err(total.says(
                    "Her other choice leaves no place for this total. Keep one of the two.",
                ));
            }
            change.status = Some(chosen);
        }
        Ok(change)
    }

    /// To type a total is to choose Total only, and to empty it is to choose Bowling.
    pub(super) fn new_total(&self, field: Field) -> Result<Option<SeatStatus>, Refused> {
        if !self.is_changed(field) {
            return Ok(None);
        }
        Ok(Some(match self.figure(field, Given::Total)? {
            None => SeatStatus::Bowling,
            total => SeatStatus::Given(Given::Total, total),
        }))
    }

    /// Of a bowler with both pins and an average, the field shows only the pins. So new pins leave
    /// her average alone.
    fn new_terms(&self, seat: Seat) -> Result<Option<Terms>, Refused> {
        let typed = self.terms(SeatField::Average.of(seat))?;
        Ok(match self.sheet.seat(self.round, seat).terms {
            Some(both @ Terms::PinsAndAverage { .. }) => typed.map(|terms| terms.beside(both)),
            _ => typed,
        })
    }

    /// An empty field means the team `above`, so each team is typed once.
    pub(super) fn new_team(
        &self,
        seat: Seat,
        above: &mut Option<String>,
    ) -> Result<Option<String>, Refused> {
        let field = SeatField::Team.of(seat);
        let own = self.sheet.seat(self.round, seat).team_name();
        if self.is_changed(field) && self.value(field).is_some() {
            *above = self.team_name(field)?;
        } else if self.keys.get(&key(field)) != Some("") {
            *above = own.map(String::from);
        }
        match (above.as_deref(), own) {
            (None, Some(_)) => Err(field.says("Type the team's name.")),
            (Some(team), Some(own)) if are_same(team, own) => Ok(None),
            _ => Ok(above.clone()),
        }
    }

    /// What is no number is place 0, which the line-up refuses along with those that it lacks.
    fn place(&self, seat: Seat) -> Option<usize> {
        let typed = self.value(SeatField::Place.of(seat))?;
        Some(whole_number(&typed, u16::MAX).map_or(0, usize::from))
    }

    /// Whether a choice has changed, or one of the `details` that go with it.
    ///
    /// What is typed for a choice that was not made is refused. But once she has made another, the
    /// form hides it, and she has only changed her mind.
    fn is_chosen_anew(
        &self,
        seat: Seat,
        choice: SeatField,
        details: &[(&str, SeatField)],
    ) -> Result<bool, Refused> {
        if self.is_changed(choice.of(seat)) {
            return Ok(true);
        }
        let mut is_changed = false;
        for &(owner, detail) in details {
            if !self.is_changed(detail.of(seat)) {
                continue;
            }
            if self.value(choice.of(seat)).as_deref() != Some(owner) {
                return Err(detail.of(seat).says(
                    "Make the choice that this field belongs to, or leave the field as it was.",
                ));
            }
            is_changed = true;
        }
        Ok(is_changed)
    }

    fn status(&self, seat: Seat) -> Result<SeatStatus, Refused> {
        let field = SeatField::Status.of(seat);
        let given = |given| {
            let figure = self.figure(SeatField::Score(given).of(seat), given)?;
            Ok(SeatStatus::Given(given, figure))
        };
        match self.value(field).unwrap_or_default().as_str() {
            BOWLING => Ok(SeatStatus::Bowling),
            GONE_HOME => Ok(SeatStatus::GoneHome(self.stand_in(seat)?)),
            TOTAL => given(Given::Total),
            BLIND => given(Given::Blind),
            VACANT => given(Given::Vacant),
            REPLACED => {
                let who =
                    self.substitute(seat, SeatField::Substitute, SeatField::SubstituteAverage)?;
                let frame = self.value(SeatField::FromFrame.of(seat));
                Ok(SeatStatus::ReplacedBy(
                    who,
                    frame.and_then(|typed| typed.parse().ok()),
                ))
            }
            REMOVED => Ok(SeatStatus::Removed),
            other => Err(no_such_choice(field, other)),
        }
    }

    fn stand_in(&self, seat: Seat) -> Result<StandIn, Refused> {
        // Only for its refusal of details whose choice was not made.
        self.is_chosen_anew(seat, SeatField::Successor, &SUCCESSOR_DETAILS)?;
        let field = SeatField::Successor.of(seat);
        let absence = |given| {
            let figure = self.figure(SeatField::SuccessorScore(given).of(seat), given)?;
            Ok(StandIn::Absence(given, figure))
        };
        match self.value(field).as_deref().unwrap_or(NOBODY) {
            NOBODY => Ok(StandIn::Nobody),
            BLIND => absence(Given::Blind),
            VACANT => absence(Given::Vacant),
            SUBSTITUTE => {
                let who =
                    self.substitute(seat, SeatField::SuccessorName, SeatField::SuccessorAverage)?;
                Ok(StandIn::Bowler(who))
            }
            other => Err(no_such_choice(field, other)),
        }
    }

    fn figure(&self, field: Field, given: Given) -> Result<Option<u16>, Refused> {
        let Some(typed) = self.value(field) else {
            return Ok(None);
        };
        let rules = self.sheet.rules();
        match whole_number(&typed, rules.best_score()) {
            // A total of 0 would read back as a game with no ball.
            Some(score) if score > 0 || given != Given::Total => Ok(Some(score)),
            _ => Err(field.lacks_score(given, rules)),
        }
    }

    fn substitute(
        &self,
        seat: Seat,
        name: SeatField,
        average: SeatField,
    ) -> Result<Recruit, Refused> {
        let mut substitute = self.recruit(name.of(seat))?;
        substitute.terms = self.terms(average.of(seat))?.or(substitute.terms);
        Ok(substitute)
    }

    fn recruit(&self, field: Field) -> Result<Recruit, Refused> {
        let typed = self.value(field).unwrap_or_default();
        recruits::read_one(&typed, field, self.keys, self.sheet.rules())
    }
}

fn no_such_choice(field: Field, typed: &str) -> Refused {
    field.says(format!(
        "{} is none of the choices for a bowler.",
        Quote::of(typed)
    ))
}
