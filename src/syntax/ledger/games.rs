//! A line of games to its records.

use super::Ledger;
use crate::diagnostic::{At, Limit, LineProblem, Refusal, TableProblem};
use crate::game::Rules;
use crate::notation::Span;
use crate::sheet::{BowlerId, EntryId, Flaw, Given, Record, Score, Terms};
use crate::syntax::column::Column;
use crate::syntax::figure::whole_number;
use crate::syntax::game_line::GameLine;
use crate::syntax::header::Header;
use crate::syntax::placing::Placing;
use crate::syntax::play::Play;
use crate::syntax::shape::Shape;
use crate::syntax::source::Source;

/// How many games above a row with no name are tried as the parts of its sums.
const MOST_SUMMED: usize = 100;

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
        let has_column = |column| header.is_some_and(|header| header.has(column));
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

        let team = if has_column(Column::Team) {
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

        self.terms_held.resize(self.seating.bowlers.len(), None);
        let held = &mut self.terms_held[bowler.index()];
        let holds_pins = held.and_then(Terms::pins) > Some(0);
        // Each row of the product's own CSV stands alone.
        if games.who.terms.is_some() || header.is_some_and(|header| header.is_own_csv) {
            *held = games.who.terms;
        }
        let terms = *held;

        source.gives_terms = games.who.terms.is_some();
        source.is_filled_from_above |=
            has_column(Column::Handicap) && holds_pins && !source.gives_terms;
        source.has_empty_cell = first.has_empty_cell();
        source.is_numbered = first.number.is_some();
        source.wanted_game = first.number.or(source.wanted_game);
        for play in games.plays {
            source.totals_checked += play.claims.len() as u32;
            self.enter_play(play, bowler, terms, line)?;
        }
        Ok(())
    }

    /// Goes to a row's night and team, and fills in its name. A row of sums is left with no games.
    fn place_row(
        &mut self,
        row: &mut GameLine,
        placing: &Placing,
        header: &Header,
        line: Span,
        source: &mut Source,
    ) -> Result<(), Refusal> {
        let borrows_place = self.above.follow(placing, header, &mut self.seating);
        if !header.is_own_csv && self.is_row_of_sums(row, placing, header) {
            source.set_shape(Shape::Footer);
            row.plays.clear();
            return Ok(());
        }
        if row.who.name.is_some() {
            self.above.name.clone_from(&row.who.name);
        }
        if row.plays.is_empty() {
            return Ok(());
        }
        source.is_filled_from_above = borrows_place;
        let has_names = header.has_name_title || self.above.name.is_some();
        if row.who.name.is_some() || header.is_own_csv || !has_names {
            return Ok(());
        }
        if !placing.may_borrow_name {
            return Err(TableProblem::BlankName.at(line));
        }
        // Her name's cell was merged with the one above.
        row.who.name.clone_from(&self.above.name);
        source.is_filled_from_above |= row.who.name.is_some();
        Ok(())
    }

    /// Whether a row with no name, or with its team's, adds up some of the games just above it.
    fn is_row_of_sums(&self, row: &GameLine, placing: &Placing, header: &Header) -> bool {
        // With one figure and no team, a forgotten name is as likely.
        let may_be_sum = header.has_several_games || self.seating.team.is_some();
        let has_no_bowler = match row.who.name {
            None => may_be_sum && !placing.may_borrow_name && self.above.name.is_some(),
            Some(_) => self.is_teams_name(&row.who.name),
        };
        has_no_bowler
            && row
                .plays
                .iter()
                .any(|play| self.is_sum_of_games_above(play))
    }

    fn is_sum_of_games_above(&self, play: &Play) -> bool {
        let Some(Score::Given(Given::Total, stated)) = play.score else {
            return false;
        };
        let team_of = |record: &Record| self.seating.bowlers[record.bowler.index()].team;
        let above = self.records.iter().rev().take(MOST_SUMMED);
        let same_game = above
            .take_while(|record| team_of(record) == self.seating.team)
            .filter(|record| play.number.is_none_or(|number| number == record.number));
        let mut sum = 0;
        for (count, record) in (1..).zip(same_game) {
            sum += u32::from(record.score.total());
            if count > 1 && sum == u32::from(stated) {
                return true;
            }
        }
        false
    }

    fn enter_play(
        &mut self,
        mut play: Play,
        bowler: BowlerId,
        terms: Option<Terms>,
        line: Span,
    ) -> Result<(), Refusal> {
        let averages_roll = self.options.settings.establish.is_some();
        let awaits_blind_score = averages_roll && play.score.is_none() && play.claims.is_empty();
        let score = if awaits_blind_score {
            Some(Score::Given(Given::Blind, 0))
        } else {
            let rules = self.options.settings.rules;
            play.score.take().or_else(|| blind(&play, terms, rules))
        };
        let score = score.ok_or_else(|| LineProblem::BlindWithoutScore.at(line))?;
        let number = self.seating.take_game(bowler, play.number);
        if let Err(limit) = Limit::GAMES_IN_A_NIGHT.allows(number as usize) {
            return Err(limit.at(line));
        }
        if self.options.keep_typing {
            self.typed_frames.push(play.marks.typed_frames());
        }
        let mut record = Record::new(bowler, self.seating.night(), number, score);
        record.terms = terms;
        record.awaits_blind_score = awaits_blind_score;
        if let Some(handover) = play.handover.take() {
            handover
                .enter(&mut record)
                .map_err(|problem| problem.at(line))?;
        }
        let id = EntryId::new(self.records.len());
        if awaits_blind_score {
            self.deferred.add_blind(id, line);
        }
        if averages_roll && play.fault.is_none() {
            self.deferred.take_claims(id, &record, &mut play.claims);
        }
        let outcome = match &play.fault {
            Some(fault) => {
                record.flaw = Some(Flaw::Throws { frame: fault.frame });
                Err(fault.as_ref().into())
            }
            None => {
                let mut claims = play.claims.iter();
                claims.try_for_each(|&typed| self.claims.check(&mut record, typed))
            }
        };
        self.counts.balls += record.score.game().map_or(0, |game| game.rolls().len());
        self.records.push(record);
        outcome
    }
}

/// A blind with no score of its own gets one from her average, or else from a total beside it.
fn blind(play: &Play, terms: Option<Terms>, rules: Rules) -> Option<Score> {
    let total = Given::Blind
        .usual_score(terms)
        .or_else(|| whole_number(play.claims.first()?, rules.best_score()))?;
    Some(Score::Given(Given::Blind, total))
}
