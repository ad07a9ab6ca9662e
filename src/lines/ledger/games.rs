//! A line of games to its records.

use super::Ledger;
use crate::game::Rules;
use crate::lines::column::Column;
use crate::lines::figure::whole_number;
use crate::lines::game_line::GameLine;
use crate::lines::header::Header;
use crate::lines::placing::Placing;
use crate::lines::play::Play;
use crate::lines::source::Source;
use crate::message::{At, Limit, LineProblem, Refusal};
use crate::notation::Span;
use crate::sheet::{BowlerId, EntryId, Flaw, Given, Record, Score, Terms};

impl Ledger {
    /// A game that is refused still takes its place, with the frames that were fine.
    pub(super) fn enter_line(
        &mut self,
        mut games: GameLine,
        line: Span,
        source: &mut Source,
    ) -> Result<(), Refusal> {
        source.set_shape(games.shape);
        let mode = source.mode.clone();
        let placing = games.placing.take();
        // A line that was typed below a table is no row of it.
        let header = placing.as_ref().and(mode.header());
        if let (Some(placing), Some(header)) = (&placing, header) {
            self.place_row(&mut games, placing, header, line, source)?;
        }
        let Some(first) = games.plays.first() else {
            if let Some(placing) = placing {
                self.matches.add_idle_clues(&self.seating, placing.clues);
            }
            return Ok(());
        };
        let name = games.who.name.as_deref().unwrap_or_default();
        let has_begun = first.score.as_ref().is_some_and(Score::has_begun);
        // With no name and not one good frame, it may be no game at all.
        if let Some(fault) = &first.fault
            && name.is_empty()
            && !has_begun
        {
            return Err(fault.as_ref().into());
        }

        let bowler = self.seat_bowler(name, header, placing);
        let terms = self.terms_in_force(bowler, games.who.terms, header, source);
        source.has_empty_cell = first.has_empty_cell();
        source.is_numbered = first.number.is_some();
        source.wanted_game = first.number.or(source.wanted_game);
        for play in games.plays {
            source.totals_checked += play.claims.len() as u32;
            self.enter_play(play, bowler, terms, line)?;
        }
        Ok(())
    }

    /// Finds her on her team, and notes what her row tells of that team's match.
    fn seat_bowler(
        &mut self,
        name: &str,
        header: Option<&Header>,
        placing: Option<Placing>,
    ) -> BowlerId {
        let team = if header.is_some_and(|header| header.has(Column::Team)) {
            self.seating.team
        } else {
            self.seating.team_of(name)
        };
        let bowler = self.seating.seat(name, team);
        let night = self.seating.night();
        self.matches.meet_game(night);
        if let (Some(team), Some(placing)) = (team, placing) {
            self.matches.add_clues(night, team, placing.clues);
        }
        bowler
    }

    /// The terms that this line has `stated`, or else those that she had above.
    fn terms_in_force(
        &mut self,
        bowler: BowlerId,
        stated: Option<Terms>,
        header: Option<&Header>,
        source: &mut Source,
    ) -> Option<Terms> {
        self.terms_held.resize(self.seating.bowlers.len(), None);
        let held = &mut self.terms_held[bowler.index()];

        let had_handicap = held.and_then(Terms::pins) > Some(0);
        let has_handicap_column = header.is_some_and(|header| header.has(Column::Handicap));
        source.gives_terms = stated.is_some();
        source.is_filled_from_above |= has_handicap_column && had_handicap && stated.is_none();

        // Each row of the product's own CSV stands alone.
        if stated.is_some() || header.is_some_and(|header| header.is_own_csv) {
            *held = stated;
        }
        *held
    }

    fn enter_play(
        &mut self,
        mut play: Play,
        bowler: BowlerId,
        terms: Option<Terms>,
        line: Span,
    ) -> Result<(), Refusal> {
        let mut record = self.new_record(&mut play, bowler, terms, line)?;
        if self.options.keep_typing {
            self.typed_frames.push(play.marks.typed_frames());
        }
        if let Some(handover) = play.handover.take() {
            handover
                .enter(&mut record)
                .map_err(|problem| problem.at(line))?;
        }
        if self.do_averages_roll() {
            self.defer(&record, &mut play, line);
        }
        let outcome = self.check(&mut record, &play);
        self.counts.balls += record.score.game().map_or(0, |game| game.rolls().len());
        self.records.push(record);
        outcome
    }

    fn do_averages_roll(&self) -> bool {
        self.options.settings.establish.is_some()
    }

    /// Takes the play's score, and gives it her next place in the night.
    fn new_record(
        &mut self,
        play: &mut Play,
        bowler: BowlerId,
        terms: Option<Terms>,
        line: Span,
    ) -> Result<Record, Refusal> {
        let awaits_blind_score =
            self.do_averages_roll() && play.score.is_none() && play.claims.is_empty();
        let score = match play.score.take() {
            Some(score) => score,
            None if awaits_blind_score => Score::Given(Given::Blind, 0),
            None => blind(play, terms, self.options.settings.rules)
                .ok_or_else(|| LineProblem::BlindWithoutScore.at(line))?,
        };
        let number = self.seating.take_game(bowler, play.number);
        if let Err(limit) = Limit::GAMES_IN_A_NIGHT.allows(number as usize) {
            return Err(limit.at(line));
        }
        let mut record = Record::new(bowler, self.seating.night(), number, score);
        record.terms = terms;
        record.awaits_blind_score = awaits_blind_score;
        Ok(record)
    }

    /// What depends on a rolling average must wait until every night is read.
    fn defer(&mut self, record: &Record, play: &mut Play, line: Span) {
        let id = EntryId::new(self.records.len());
        if record.awaits_blind_score {
            self.deferred.add_blind(id, line);
        }
        if play.fault.is_none() {
            self.deferred.take_claims(id, record, &mut play.claims);
        }
    }

    /// Refuses faulty throws, or a stated total that they don't make, and marks the record so.
    fn check(&mut self, record: &mut Record, play: &Play) -> Result<(), Refusal> {
        if let Some(fault) = &play.fault {
            record.flaw = Some(Flaw::Throws { frame: fault.frame });
            return Err(fault.as_ref().into());
        }
        for &stated in &play.claims {
            self.claims.check(record, stated)?;
        }
        Ok(())
    }
}

/// A blind with no score of its own gets one from her average, or else from a total beside it.
fn blind(play: &Play, terms: Option<Terms>, rules: Rules) -> Option<Score> {
    let total = Given::Blind
        .usual_score(terms)
        .or_else(|| whole_number(play.claims.first()?, rules.best_score()))?;
    Some(Score::Given(Given::Blind, total))
}
