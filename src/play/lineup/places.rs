//! Changes to the places in one game: absentees, leavers, substitutes and added bowlers.

use super::{Editor, Joining, Status};
use crate::diagnostic::{EditProblem, Limit, Quote};
use crate::game::Game;
use crate::play::field::{Field, Refused};
use crate::play::newcomers::{Newcomer, usual_team};
use crate::sheet::{Given, Record, Round, Score, Seat, TeamId};

impl Editor<'_> {
    pub(super) fn set_status(&mut self, seat: Seat, status: Status) -> Result<(), Refused> {
        let entry = self.entry(seat);
        let has_pins = entry.score.has_begun() && !entry.score.is_absence();
        let refuse = |problem| Err(Field::Status(seat).refuses(problem));
        match status {
            Status::Given(Given::Blind | Given::Vacant, _) | Status::ReplacedBy(_) if has_pins => {
                return refuse(EditProblem::AlreadyBowling);
            }
            Status::GoneHome if entry.score.is_in_average() => {
                return refuse(EditProblem::AlreadyFinished);
            }
            Status::Bowling => self.set_bowled(seat, false),
            Status::GoneHome => self.set_bowled(seat, true),
            Status::Given(given, figure) => self.set_given(seat, given, figure)?,
            Status::ReplacedBy(None) => {
                return Err(Field::Substitute(seat).refuses(EditProblem::NoName));
            }
            Status::ReplacedBy(Some(substitute)) => {
                let team = self.draft[entry.bowler].team;
                self.draft[entry.id] =
                    self.record_for(substitute, team, Field::Substitute(seat))?;
            }
        }
        Ok(())
    }

    /// She keeps any frames that she has.
    fn set_bowled(&mut self, seat: Seat, is_out: bool) {
        let entry = self.entry(seat);
        let game = match entry.score.game() {
            Some(game) => game.clone(),
            None => Game::new(self.sheet.rules()),
        };
        self.draft[entry.id].set_score(Score::Bowled { game, is_out });
    }

    fn set_given(&mut self, seat: Seat, given: Given, figure: Option<u16>) -> Result<(), Refused> {
        let entry = self.entry(seat);
        let record = &mut self.draft[entry.id];
        let Some(total) = figure.or(given.usual_score(record.terms)) else {
            return Err(Field::Score(given, seat)
                .refuses(EditProblem::no_score_for(given, self.sheet.rules())));
        };
        record.set_score(Score::Given(given, total));
        // A vacancy's handicap follows its score, unless this same change gives it one.
        if given == Given::Vacant && record.score != entry.score && record.terms == entry.terms {
            record.set_terms(None);
        }
        Ok(())
    }

    /// `new_team` is one that this same change has made.
    pub(super) fn add(
        &mut self,
        joining: Joining,
        new_team: Option<TeamId>,
    ) -> Result<(), Refused> {
        if let Err(limit) = Limit::JOINING.allows(joining.bowlers.len()) {
            return Err(Field::NewNames.refuses(limit));
        }
        for newcomer in joining.bowlers {
            let team = match &joining.team {
                Some(name) => Some(self.draft.team_called(name)),
                None => new_team.or(usual_team(self.sheet, self.round)),
            };
            let record = self.record_for(newcomer, team, Field::NewNames)?;
            self.draft.records.push(record);
        }
        Ok(())
    }

    /// A game for a bowler who is not in this one. If she was in another, she keeps her terms.
    fn record_for(
        &mut self,
        Newcomer { name, terms }: Newcomer,
        team: Option<TeamId>,
        field: Field,
    ) -> Result<Record, Refused> {
        let Round { night, number, .. } = self.sheet[self.round];
        let is_in_this_game = self.draft.records.iter().any(|record| {
            (record.night, record.number) == (night, number)
                && self.draft[record.bowler].is_called(&name)
        });
        if is_in_this_game {
            return Err(field.refuses(EditProblem::NameTaken(Quote::of(&name))));
        }
        let bowler = self.draft.bowler_called(&name, team);
        let mut records = self.draft.records.iter();
        let her_last = records.rfind(|record| record.bowler == bowler);
        let mut record = Record::new(bowler, night, number, Game::new(self.sheet.rules()).into());
        record.terms = terms.or(her_last.and_then(|last| last.terms));
        Ok(record)
    }
}
