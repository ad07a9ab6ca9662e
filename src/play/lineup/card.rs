//! Totals from a paper card, which holds the three games of a match side by side.

use super::{LineupChange, SeatChange};
use crate::play::field::{Refused, SeatField};
use crate::play::rounds;
use crate::sheet::{BowlerId, Entry, NightId, Round, RoundId, Seat, Sheet};

pub const GAMES_ON_CARD: u32 = 3;

/// The number of the game in that column, on the card that holds game `number`.
pub fn game_on_card(number: u32, column: u32) -> u32 {
    number - (number - 1) % GAMES_ON_CARD + column
}

pub fn line_on_card(sheet: &Sheet, her: BowlerId, night: NightId, game: u32) -> Option<Entry<'_>> {
    let mut hers = sheet.entries_of(her);
    hers.find(|line| line.night == night && line.number == game)
}

impl LineupChange {
    /// Gives the `edited` sheet its totals, game by game, and any game that they need.
    pub(in crate::play) fn enter_totals(
        self,
        sheet: &Sheet,
        round: RoundId,
        mut edited: Sheet,
    ) -> Result<Sheet, Refused> {
        let Round { night, number, .. } = sheet[round];
        for (column, totals) in self.totals {
            let game = game_on_card(number, column);
            while let Some(last) = edited.rounds_of(night).next_back()
                && edited[last].number < game
                && let Some(longer) = rounds::with_next_round(&edited, last)
            {
                edited = longer;
            }
            let mut change = Self::default();
            let mut its_round = round;
            for (seat, status) in totals {
                let field = SeatField::OtherTotal(column).of(seat);
                let line = line_on_card(&edited, sheet.seat(round, seat).bowler, night, game);
                // A vacancy in her name has lost her terms, which only its own line-up can ask for.
                let line = line.filter(|line| !line.score.is_vacancy());
                let line = line.ok_or_else(|| {
                    field.says(format!(
                        "She has no place in game {game}. Use that game's line-up."
                    ))
                })?;
                let above = edited
                    .in_round(line.round)
                    .take_while(|other| other.id != line.id);
                its_round = line.round;
                change.seats.push(SeatChange {
                    status: Some(status),
                    ..SeatChange::of(Seat::new(above.count()))
                });
            }
            (edited, _) = change.make(&edited, its_round, None)?;
        }
        Ok(edited)
    }
}
