//! What a table's row takes from the rows above it, and whether it only adds them up.

use super::Ledger;
use crate::lines::game_line::GameLine;
use crate::lines::header::Header;
use crate::lines::placing::Placing;
use crate::lines::play::Play;
use crate::lines::shape::Shape;
use crate::lines::source::Source;
use crate::message::{At, Refusal, TableProblem};
use crate::notation::Span;
use crate::sheet::{Given, Record, Score};

/// How many games above a row with no name are tried as the parts of its sums.
const MOST_SUMMED: usize = 100;

impl Ledger {
    /// Goes to a row's night and team, and fills in its name. A row of sums is left with no games.
    pub(super) fn place_row(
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
}
