//! What a bowler does in one game: she bowls, is absent, goes home or is replaced.

use super::{Editor, SeatChange, SeatStatus, StandIn};
use crate::game::Game;
use crate::lines::handover::no_such_frame;
use crate::play::field::{Field, Refused, SeatField};
use crate::play::roster::game_for;
use crate::play::rounds;
use crate::sheet::{Entry, Given, Record, Recruit, Score, Seat, Substitute, Successor, are_same};

impl Editor<'_> {
    pub(super) fn change_status(
        &mut self,
        change: &SeatChange,
        status: &SeatStatus,
    ) -> Result<(), Refused> {
        let entry = self.entry(change.seat);
        if entry.score.is_vacancy() && status.is_her_own() && change.terms.is_none() {
            self.restore_own_terms(entry, SeatField::Average.of(change.seat))?;
        }
        self.set_status(change.seat, status)
    }

    fn set_status(&mut self, seat: Seat, status: &SeatStatus) -> Result<(), Refused> {
        let entry = self.entry(seat);
        let has_pins = entry.score.has_pins();
        match status {
            SeatStatus::Given(Given::Blind | Given::Vacant, _) | SeatStatus::Removed
                if has_pins =>
            {
                Err(SeatField::Status
                    .of(seat)
                    .says("She has pins in this game, so it stays hers. If she left, choose Gone home or Replaced."))
            }
            SeatStatus::Bowling => {
                self.set_bowling(entry);
                Ok(())
            }
            SeatStatus::Given(given, figure) => {
                self.set_given(entry, *given, *figure, SeatField::Score(*given).of(seat))
            }
            SeatStatus::GoneHome(stand_in) if has_pins => self.leave_with_pins(seat, stand_in),
            SeatStatus::GoneHome(stand_in) => self.leave_before_bowling(seat, stand_in),
            SeatStatus::ReplacedBy(who, frame) if has_pins => {
                self.hand_over_game(seat, who, *frame)
            }
            SeatStatus::ReplacedBy(who, _) => {
                self.replace(entry, who, SeatField::Substitute.of(seat))
            }
            SeatStatus::Removed => {
                self.order.retain(|&id| id != entry.id);
                Ok(())
            }
        }
    }

    /// Takes back whatever the line-up showed for her. She keeps any frames that she has.
    pub(super) fn set_bowling(&mut self, entry: Entry) {
        if entry.has_gone_home() {
            bring_back(&mut self.draft[entry.id]);
            return;
        }
        let record = &mut self.draft[entry.id];
        record.set_substitute(None);
        if record.score.game().is_none() {
            record.set_score(Game::new(self.sheet.rules()).into());
        }
    }

    fn set_given(
        &mut self,
        entry: Entry,
        given: Given,
        figure: Option<u16>,
        field: Field,
    ) -> Result<(), Refused> {
        let total = self.score_for(entry, given, figure, field)?;
        let terms_of_vacancy = self.draft.terms_of_vacancy(total);
        let record = &mut self.draft[entry.id];
        record.set_score(Score::Given(given, total));
        // A new total for one who has gone home doesn't bring her back.
        if given != Given::Total || record.score == entry.score {
            record.successor = None;
        }
        // A vacancy's handicap follows its score, unless this same change gives it one.
        if given == Given::Vacant && record.score != entry.score && record.terms == entry.terms {
            record.set_terms(terms_of_vacancy);
        }
        Ok(())
    }

    fn score_for(
        &self,
        entry: Entry,
        given: Given,
        figure: Option<u16>,
        field: Field,
    ) -> Result<u16, Refused> {
        let stated = self.draft[entry.id].terms;
        let terms = if stated == entry.terms {
            entry.terms_in_force
        } else {
            stated
        };
        let usual = self.sheet.settings().usual_score(given, terms);
        figure
            .or(usual)
            .ok_or_else(|| field.lacks_score(given, self.sheet.rules()))
    }

    /// The stand-in has her place at once.
    fn leave_before_bowling(&mut self, seat: Seat, stand_in: &StandIn) -> Result<(), Refused> {
        let entry = self.entry(seat);
        match stand_in {
            StandIn::Nobody => {
                let game = Game::new(self.sheet.rules());
                let record = &mut self.draft[entry.id];
                record.set_score(Score::Bowled { game, is_out: true });
                record.successor = None;
                Ok(())
            }
            StandIn::Absence(given, figure) => {
                let field = SeatField::SuccessorScore(*given).of(seat);
                self.set_given(entry, *given, *figure, field)
            }
            StandIn::Bowler(who) => self.replace(entry, who, SeatField::SuccessorName.of(seat)),
        }
    }

    /// She keeps this game, and the stand-in has her place in the next.
    fn leave_with_pins(&mut self, seat: Seat, stand_in: &StandIn) -> Result<(), Refused> {
        let entry = self.entry(seat);
        let is_unfinished = entry.score.game().is_some_and(|game| !game.is_complete());
        let successor = match stand_in {
            // That she is out says as much.
            StandIn::Nobody if is_unfinished => None,
            StandIn::Nobody => Some(Successor::Nobody),
            StandIn::Absence(given, figure) => {
                let field = SeatField::SuccessorScore(*given).of(seat);
                let score = self.score_for(entry, *given, *figure, field)?;
                Some(Successor::Absence(*given, score))
            }
            StandIn::Bowler(who) => {
                self.check_is_free(who, entry, SeatField::SuccessorName.of(seat))?;
                Some(Successor::Bowler(who.clone()))
            }
        };
        if let (Some(Successor::Bowler(was)), Some(Successor::Bowler(now))) =
            (entry.successor.as_deref(), &successor)
        {
            self.correct_her_lines(entry, [was, now], SeatField::SuccessorName.of(seat))?;
        } else if successor.is_some() && !rounds::is_last_played(self.sheet, self.round) {
            return Err(SeatField::Status
                .of(seat)
                .says("The next game has begun. Say in its line-up that she has gone home."));
        }
        let record = &mut self.draft[entry.id];
        record.successor = successor.map(Box::new);
        if let Score::Bowled { is_out, .. } = &mut record.score {
            *is_out |= is_unfinished;
        }
        Ok(())
    }

    /// The substitute has the whole game, as her own.
    fn replace(&mut self, entry: Entry, who: &Recruit, field: Field) -> Result<(), Refused> {
        self.check_is_free(who, entry, field)?;
        let team = self.team_of(entry.id);
        self.draft[entry.id] = game_for(who, team, entry.night, entry.number, &mut self.draft);
        Ok(())
    }

    /// The substitute finishes the line.
    fn hand_over_game(
        &mut self,
        seat: Seat,
        who: &Recruit,
        from_frame: Option<u8>,
    ) -> Result<(), Refused> {
        let entry = self.entry(seat);
        let field = SeatField::Substitute.of(seat);
        self.check_is_free(who, entry, field)?;
        let latest = entry.score.frame_reached();
        let Some(from_frame) = from_frame.filter(|frame| (1..=latest).contains(frame)) else {
            let refusal = no_such_frame(latest);
            return Err(SeatField::FromFrame.of(seat).refuses(refusal));
        };
        if let Some(first) = &entry.substitute {
            if from_frame > first.from_frame && !are_same(&first.who.name, &who.name) {
                return Err(field.says("A game can have only one substitute. Tap the rest of it as hers, and then choose \
                    Replaced in the next game. If she was a mistake, correct her name first, and \
                    the frame after that."));
            }
            self.correct_her_lines(entry, [&first.who, who], field)?;
        }
        let record = &mut self.draft[entry.id];
        bring_back(record);
        record.set_substitute(Some(Substitute {
            who: who.clone(),
            from_frame,
        }));
        Ok(())
    }
}

/// She has not gone home after all.
fn bring_back(record: &mut Record) {
    record.successor = None;
    if let Score::Bowled { is_out, .. } = &mut record.score {
        *is_out = false;
    }
}
