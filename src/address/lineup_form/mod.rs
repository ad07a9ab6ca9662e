//! The line-up's form, read as a change. A field that is missing, or still holds what the form
//! showed, changes nothing. Any other is part of the change, or the save is refused.

pub mod fields;
mod seat;

pub use fields::key;

use super::keys::Keys;
use super::{cursor, recruits};
use crate::lines::{heading, terms};
use crate::message::{Code, Quote};
use crate::notation::Span;
use crate::play::{Field, GAMES_ON_CARD, Joining, LineupChange, Refused, SeatField};
use crate::sheet::{RoundId, Sheet, Terms};

pub(super) fn read(keys: &Keys, sheet: &Sheet, round: RoundId) -> Result<LineupChange, Refused> {
    let form = SavedForm { keys, sheet, round };
    form.check_every_field_exists()?;
    let mut change = LineupChange::default();
    // In the page's order, since an empty field takes the team of the row above.
    let mut team_above = None;
    for seat in sheet.seats_by_team(round).into_values().flatten() {
        let mut of_seat = form.seat_change(seat)?;
        of_seat.team = form.new_team(seat, &mut team_above)?;
        if !of_seat.is_empty() {
            change.seats.push(of_seat);
        }
        for column in 0..GAMES_ON_CARD {
            if let Some(total) = form.new_total(SeatField::OtherTotal(column).of(seat))? {
                change.totals.entry(column).or_default().push((seat, total));
            }
        }
    }
    change.joining = form.joining()?;
    for team in sheet.teams() {
        let field = Field::TeamName(team);
        if form.is_changed(field) {
            change.team_names.push((team, form.new_team_name(field)?));
        }
    }
    Ok(change)
}

struct SavedForm<'a> {
    keys: &'a Keys,
    sheet: &'a Sheet,
    round: RoundId,
}

impl SavedForm<'_> {
    fn is_changed(&self, field: Field) -> bool {
        let typed = self.keys.get(&key(field));
        typed.is_some_and(|typed| typed != fields::shown(field, self.sheet, self.round))
    }

    /// What was typed, or else what the form showed. `None` if that is nothing.
    fn value(&self, field: Field) -> Option<String> {
        let value = match self.keys.get(&key(field)) {
            Some(typed) => typed.into(),
            None => fields::shown(field, self.sheet, self.round),
        };
        (!value.is_empty()).then_some(value)
    }

    /// `name-9` in a game of four was meant for some other sheet.
    fn check_every_field_exists(&self) -> Result<(), Refused> {
        for name in self.keys.names() {
            let (word, number) = name.rsplit_once('-').unwrap_or_default();
            let count = match word {
                fields::TEAM_NAME => self.sheet.teams().len(),
                _ => self.sheet.seats(self.round).len(),
            };
            if number.starts_with(char::is_numeric) && !is_number_up_to(number, count) {
                let words = "is about a bowler or a team that this game doesn't have.";
                return Err(Field::Lineup.says(format!("{} {words}", Quote::of(name))));
            }
        }
        Ok(())
    }

    fn team_name(&self, field: Field) -> Result<Option<String>, Refused> {
        let Some(typed) = self.value(field) else {
            return Ok(None);
        };
        match heading::label(Span::new(&typed), false) {
            Ok(label) if label.is_empty() => Err(field.says("Type the team's name.")),
            Ok(label) => Ok(Some(label)),
            Err(refusal) => Err(field.refuses(refusal)),
        }
    }

    fn new_team_name(&self, field: Field) -> Result<String, Refused> {
        let name = self.team_name(field)?;
        name.ok_or_else(|| field.says("Type the team's name."))
    }

    fn terms(&self, field: Field) -> Result<Option<Terms>, Refused> {
        let Some(typed) = self.value(field) else {
            return Ok(None);
        };
        let rules = self.sheet.rules();
        let terms = if typed.starts_with('+') {
            terms::read_pins(Span::new(&typed), rules)
        } else {
            terms::read_average(Span::new(&typed), rules)
        };
        match terms {
            Ok(terms) => Ok(Some(terms)),
            Err(refusal) => Err(field.refuses(refusal)),
        }
    }

    /// A box that is not ticked sends nothing, so what it showed is no guide.
    fn is_ticked(&self, field: Field) -> bool {
        self.keys.filled(&key(field)).is_some()
    }

    /// The average is for those who have none in brackets.
    fn joining(&self) -> Result<Joining, Refused> {
        let names = self.value(Field::NewNames).unwrap_or_default();
        let mut bowlers =
            recruits::read_list(&names, Field::NewNames, self.keys, self.sheet.rules())?;
        if let Some(terms) = self.terms(Field::NewAverage)? {
            if bowlers.is_empty() {
                return Err(Field::NewNames.refuses(Code::BAD_NAME.says("Type the bowler's name.")));
            }
            for bowler in &mut bowlers {
                bowler.terms.get_or_insert(terms);
            }
        }
        Ok(Joining {
            bowlers,
            team: self.team_name(Field::NewTeam)?,
        })
    }
}

/// Whether it is one of 1 to `last`, spelled as the form spells it.
fn is_number_up_to(number: &str, last: usize) -> bool {
    !number.starts_with('0') && cursor::index(number).is_some_and(|index| index < last)
}
