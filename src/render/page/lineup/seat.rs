//! One bowler's part of the line-up.

use super::choices::{self, RadioGroup};
use super::inputs::{Inputs, Labelled};
use crate::play::{GAMES_ON_CARD, SeatField, game_on_card, line_on_card, may_change_team};
use crate::render::page::parts::field::FormField;
use crate::render::phrases;
use crate::sheet::{Given, Seat, Terms};

pub struct SeatForm {
    pub label: String,
    pub name: Labelled,
    pub team: Option<Labelled>,
    pub average: Labelled,
    /// It is folded away, with the two that follow.
    pub status: RadioGroup,
    /// Only after the night's first game.
    pub is_from_this_game: Option<FormField>,
    pub place: Option<Labelled>,
    /// One for each game on the card, and `None` for a game that she is not in.
    pub totals: Vec<Option<Labelled>>,
}

impl SeatForm {
    /// She has a `place` in the order unless she is alone on her team.
    pub fn new(inputs: &Inputs, seat: Seat, place: Option<usize>) -> Self {
        let sheet = inputs.sheet;
        let entry = inputs.turn.entry(seat);
        let has_earlier_game = sheet.round_before(entry.round).is_some();
        let may_move = place.is_some() && !entry.score.has_pins();
        let place_field = || inputs.figure("Place in the order", SeatField::Place.of(seat));
        let as_above = (place > Some(1)).then_some("as above");
        let team_field = || inputs.team(SeatField::Team.of(seat)).usually(as_above);
        let average = inputs.figure("Average", SeatField::Average.of(seat));
        Self {
            label: phrases::name(entry.name()).into(),
            name: inputs.words("Name", SeatField::Name.of(seat)),
            team: may_change_team(sheet, entry).then(team_field),
            average: average.usually(entry.terms_in_force.and_then(Terms::average)),
            status: choices::of_status(inputs, seat),
            is_from_this_game: has_earlier_game
                .then(|| inputs.field(SeatField::IsFromThisGame.of(seat))),
            place: may_move.then(|| place_field().usually(place)),
            totals: (0..GAMES_ON_CARD)
                .map(|column| total(inputs, seat, column))
                .collect(),
        }
    }

    pub fn has_folded_error(&self) -> bool {
        self.status.has_error() || self.place.as_ref().is_some_and(Labelled::has_error)
    }
}

/// What she has from frames or as a blind stands behind the empty field.
fn total(inputs: &Inputs, seat: Seat, column: u32) -> Option<Labelled> {
    let sheet = inputs.sheet;
    let entry = inputs.turn.entry(seat);
    let game = game_on_card(entry.number, column);
    let line = line_on_card(sheet, entry.bowler, entry.night, game);
    let is_to_come = game > sheet.in_night(entry.night).next_back()?.number;
    let field = if game == entry.number {
        SeatField::Score(Given::Total)
    } else {
        SeatField::OtherTotal(column)
    };
    let so_far = line.filter(|line| line.counts()).map(|line| line.total);
    (line.is_some() || is_to_come).then(|| inputs.figure("Total", field.of(seat)).usually(so_far))
}
