//! The line-up's form, read as a change. A field that is missing, or still holds what the form
//! showed, changes nothing.

use super::keys::Keys;
use super::newcomers;
use crate::diagnostic::{EditProblem, Quote};
use crate::notation::Span;
use crate::play::{Field, Joining, LineupChange, Newcomer, Refused, SeatChange, Split, Status};
use crate::sheet::{Given, RoundId, Seat, Sheet, TeamId, Terms, are_same};
use crate::syntax::figure::whole_number;
use crate::syntax::{heading, terms};

/// The value of a bowler's `kind` that names a substitute. The others are those of JSON.
pub const REPLACED: &str = "replaced";

/// A field's name in the form. A bowler's fields end in her seat, as in `name-3`.
pub fn key(field: Field) -> String {
    let (word, index) = match field {
        Field::Names => return "names".into(),
        Field::Add => return "add".into(),
        Field::NewNames => return "new-names".into(),
        Field::NewAverage => return "new-average".into(),
        Field::NewTeam => return "new-team".into(),
        Field::FirstTeam => return "first-team".into(),
        Field::SecondTeam => return "second-team".into(),
        Field::TeamName(team) => ("team-name", team.index()),
        Field::Name(seat) => ("name", seat.index()),
        Field::Average(seat) => ("average", seat.index()),
        Field::Team(seat) => ("team", seat.index()),
        Field::Status(seat) => ("kind", seat.index()),
        Field::Score(Given::Total, seat) => ("total", seat.index()),
        Field::Score(Given::Blind, seat) => ("blind", seat.index()),
        Field::Score(Given::Vacant, seat) => ("vacant", seat.index()),
        Field::Substitute(seat) => ("substitute", seat.index()),
        Field::SubstituteAverage(seat) => ("substitute-average", seat.index()),
        Field::IsOnFirstTeam(seat) => ("first", seat.index()),
    };
    format!("{word}-{}", index + 1)
}

/// Terms as the average's field shows them: `152`, or `+18` for pins.
pub fn shown(terms: Option<Terms>) -> String {
    match terms {
        Some(Terms::Average(average)) => average.to_string(),
        Some(Terms::Pins(pins @ 1..)) => format!("+{pins}"),
        _ => String::new(),
    }
}

pub(super) fn read(keys: &Keys, sheet: &Sheet, round: RoundId) -> Result<LineupChange, Refused> {
    let form = SavedForm { keys, sheet, round };
    let mut change = LineupChange::default();
    form.read_sides(&mut change)?;
    for seat in sheet.seats(round) {
        change.seats.push(form.seat_change(seat)?);
    }
    change.joining = form.joining()?;
    for team in sheet.teams() {
        if let Some(name) = form.label(Field::TeamName(team))?
            && name != sheet[team].name
        {
            change.team_names.push((team, name));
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
    fn get(&self, field: Field) -> Option<&str> {
        self.keys.get(&key(field))
    }

    fn filled(&self, field: Field) -> Option<&str> {
        self.keys.filled(&key(field))
    }

    /// A team's name.
    fn label(&self, field: Field) -> Result<Option<String>, Refused> {
        let Some(typed) = self.filled(field) else {
            return Ok(None);
        };
        match heading::label(Span::new(typed), false) {
            Ok(label) => Ok(Some(label)),
            Err(refusal) => Err(field.refuses(refusal.problem)),
        }
    }

    fn terms(&self, field: Field) -> Result<Option<Terms>, Refused> {
        let terms = match self.filled(field).map(Span::new) {
            None => return Ok(None),
            Some(typed) if typed.starts_with('+') => terms::read_pins(typed, self.sheet.rules()),
            Some(typed) => terms::read_average(typed, self.sheet.rules()),
        };
        terms
            .map(Some)
            .map_err(|refusal| field.refuses(refusal.problem))
    }

    /// The form shows the round's one team, if it has one, as the first side with its bowlers ticked.
    /// While the ticks are as shown and the second side has no name, nobody is split.
    fn read_sides(&self, change: &mut LineupChange) -> Result<(), Refused> {
        if self.get(Field::FirstTeam).is_none() {
            return Ok(());
        }
        let first_name = self.label(Field::FirstTeam)?;
        let second_name = self.label(Field::SecondTeam)?;
        let mut on_first = Vec::new();
        let mut are_ticks_as_shown = true;
        for seat in self.sheet.seats(self.round) {
            let is_ticked = self.filled(Field::IsOnFirstTeam(seat)).is_some();
            are_ticks_as_shown &= is_ticked == self.sheet.seat(self.round, seat).team().is_some();
            if is_ticked {
                on_first.push(seat);
            }
        }
        let is_as_shown = are_ticks_as_shown && second_name.is_none();
        match (first_name, self.team_on_show()) {
            (None, _) if is_as_shown => {}
            (Some(name), Some(team)) if is_as_shown => change.team_names.push((team, name)),
            (first_name, _) => {
                change.split = Some(Split {
                    first_name,
                    second_name,
                    on_first,
                });
            }
        }
        Ok(())
    }

    fn team_on_show(&self) -> Option<TeamId> {
        let mut entries = self.sheet.in_round(self.round);
        entries.find_map(|entry| entry.team())
    }

    fn seat_change(&self, seat: Seat) -> Result<SeatChange, Refused> {
        let entry = self.sheet.seat(self.round, seat);
        let mut change = SeatChange {
            seat,
            name: None,
            terms: None,
            team: None,
            status: None,
        };
        if let Some(typed) = self.get(Field::Name(seat))
            && typed != entry.name().unwrap_or_default()
        {
            let renamed = newcomers::read_one(typed, Field::Name(seat), self.sheet.rules())?;
            change.name = Some(renamed.name);
            change.terms = renamed.terms.map(Some);
        }
        if let Some(team) = self.label(Field::Team(seat))?
            && !are_same(&team, entry.team_name().unwrap_or_default())
        {
            change.team = Some(team);
        }
        if let Some(typed) = self.get(Field::Average(seat))
            && typed != shown(entry.terms)
        {
            change.terms = Some(self.terms(Field::Average(seat))?);
        }
        if let Some(kind) = self.filled(Field::Status(seat)) {
            change.status = Some(self.status(seat, kind)?);
        }
        Ok(change)
    }

    fn status(&self, seat: Seat, kind: &str) -> Result<Status, Refused> {
        match kind {
            "bowled" => Ok(Status::Bowling),
            "out" => Ok(Status::GoneHome),
            "total" => self.given(Given::Total, seat),
            "blind" => self.given(Given::Blind, seat),
            "vacant" => self.given(Given::Vacant, seat),
            REPLACED => self.substitute(seat).map(Status::ReplacedBy),
            _ => Err(Field::Status(seat).refuses(EditProblem::NoSuchChoice(Quote::of(kind)))),
        }
    }

    fn given(&self, given: Given, seat: Seat) -> Result<Status, Refused> {
        let rules = self.sheet.rules();
        let field = Field::Score(given, seat);
        let Some(typed) = self.filled(field) else {
            return Ok(Status::Given(given, None));
        };
        match whole_number(typed, rules.best_score()) {
            // A total of 0 would read back as a game with no ball.
            Some(score) if score > 0 || given != Given::Total => {
                Ok(Status::Given(given, Some(score)))
            }
            _ => Err(field.refuses(EditProblem::no_score_for(given, rules))),
        }
    }

    fn substitute(&self, seat: Seat) -> Result<Option<Newcomer>, Refused> {
        let field = Field::Substitute(seat);
        let terms = self.terms(Field::SubstituteAverage(seat))?;
        let Some(typed) = self.filled(field) else {
            return Ok(None);
        };
        let mut substitute = newcomers::read_one(typed, field, self.sheet.rules())?;
        substitute.terms = terms.or(substitute.terms);
        Ok(Some(substitute))
    }

    fn joining(&self) -> Result<Joining, Refused> {
        let names = self.get(Field::NewNames).unwrap_or_default();
        let mut bowlers = newcomers::read_list(names, Field::NewNames, self.sheet.rules())?;
        if let Some(terms) = self.terms(Field::NewAverage)? {
            if bowlers.is_empty() {
                return Err(Field::NewNames.refuses(EditProblem::NoName));
            }
            for bowler in &mut bowlers {
                bowler.terms = Some(terms);
            }
        }
        Ok(Joining {
            bowlers,
            team: self.label(Field::NewTeam)?,
        })
    }
}
