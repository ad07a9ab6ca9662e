//! One bowler's part of the line-up.

use super::choices::{self, RadioGroup};
use super::inputs::{Inputs, Labelled};
use crate::play::{SeatField, may_change_team};
use crate::render::page::parts::field::FormField;
use crate::render::phrases;
use crate::sheet::{Entry, Given, Score, Seat, Terms};

pub struct SeatForm {
    pub label: String,
    /// Such as `absent`, beside her name.
    pub state: String,
    pub terms: String,
    pub status: RadioGroup,
    pub name: Labelled,
    pub average: Labelled,
    /// Only after the night's first game.
    pub is_from_this_game: Option<FormField>,
    pub place: Option<Labelled>,
    pub team: Option<FormField>,
    pub is_on_first_team: FormField,
}

impl SeatForm {
    /// She has a `place` in the order unless she is alone on her team.
    pub fn new(inputs: &Inputs, seat: Seat, place: Option<usize>, teams_in_night: usize) -> Self {
        let sheet = inputs.sheet;
        let entry = inputs.turn.entry(seat);
        let has_earlier_game = sheet.round_before(entry.round).is_some();
        let may_move = place.is_some() && !entry.score.has_pins();
        let may_change_team = teams_in_night > 1 && may_change_team(sheet, entry);
        let place_field = || inputs.figure("Place in the order", SeatField::Place.of(seat));
        Self {
            label: phrases::name(entry.name()).into(),
            state: state(inputs, seat),
            terms: terms(entry),
            status: choices::of_status(inputs, seat),
            name: inputs.words("Name, in every game", SeatField::Name.of(seat)),
            average: inputs.figure("Average", SeatField::Average.of(seat)),
            is_from_this_game: has_earlier_game
                .then(|| inputs.checkbox(SeatField::IsFromThisGame.of(seat))),
            place: may_move.then(|| place_field().usually(place)),
            team: may_change_team.then(|| inputs.field(SeatField::Team.of(seat))),
            is_on_first_team: inputs.checkbox(SeatField::IsOnFirstTeam.of(seat)),
        }
    }

    pub fn has_error(&self) -> bool {
        self.status.has_error()
            || self.name.has_error()
            || self.average.has_error()
            || self.place.as_ref().is_some_and(Labelled::has_error)
            || self.team.as_ref().is_some_and(|team| team.error.is_some())
    }
}

fn state(inputs: &Inputs, seat: Seat) -> String {
    let entry = inputs.turn.entry(seat);
    if entry.has_gone_home() {
        return "gone home".into();
    }
    if let Some(substitute) = &entry.substitute {
        return format!("replaced in frame {}", substitute.from_frame);
    }
    let is_up = inputs.turn.in_play().is_some_and(|(up, _)| up == seat);
    match entry.score {
        Score::Given(Given::Total, total) => format!("total {total}"),
        Score::Given(Given::Blind, _) => "absent".into(),
        Score::Given(Given::Vacant, _) => "vacant".into(),
        Score::Bowled { .. } if is_up => "up now".into(),
        Score::Bowled { .. } => String::new(),
    }
}

fn terms(entry: Entry) -> String {
    let terms = entry.terms_in_force;
    match (terms.and_then(Terms::pins), terms.and_then(Terms::average)) {
        (Some(pins @ 1..), _) => format!("+{pins}"),
        (_, Some(average)) => format!("avg {average}"),
        _ => String::new(),
    }
}
