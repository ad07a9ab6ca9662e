//! The line-up's fields: what each is called, and what it holds when the form opens.
//!
//! The page fills the form from here, and a save is compared with the same values. So a field that
//! nobody touched can't be taken for a change.

use crate::address::deck;
use crate::play::{Field, SeatField, game_on_card, line_on_card};
use crate::sheet::{Entry, Given, RoundId, Score, Sheet, Successor, Terms};

// The choices for a bowler's status. The first five are the values of `kind` in JSON.
pub const BOWLING: &str = "bowled";
pub const GONE_HOME: &str = "out";
pub const TOTAL: &str = "total";
pub const BLIND: &str = "blind";
pub const VACANT: &str = "vacant";
pub const REPLACED: &str = "replaced";
pub const REMOVED: &str = "removed";
// With `BLIND` and `VACANT`, the choices for the place of one who goes home.
pub const NOBODY: &str = "nobody";
pub const SUBSTITUTE: &str = "substitute";

pub(super) const TEAM_NAME: &str = "team-name";

/// A field's name in the form. A bowler's fields end in her seat, as in `name-3`.
pub fn key(field: Field) -> String {
    match field {
        Field::Pins => deck::PIN.into(),
        Field::Names => "names".into(),
        Field::NewNight => crate::address::NEW_NIGHT.into(),
        Field::Lineup => "lineup".into(),
        Field::NewNames => "new-names".into(),
        Field::NewAverage => "new-average".into(),
        Field::NewTeam => "new-team".into(),
        Field::TeamName(team) => format!("{TEAM_NAME}-{}", team.index() + 1),
        Field::OfSeat(seat, field) => format!("{}-{}", word(field), seat.index() + 1),
    }
}

fn word(field: SeatField) -> &'static str {
    match field {
        SeatField::Name => "name",
        SeatField::Average => "average",
        SeatField::IsFromThisGame => "from-this-game",
        SeatField::Team => "team",
        SeatField::Place => "place",
        SeatField::Status => "kind",
        SeatField::Score(given) => choice_of(given),
        SeatField::OtherTotal(0) => "first-total",
        SeatField::OtherTotal(1) => "second-total",
        SeatField::OtherTotal(_) => "third-total",
        SeatField::Substitute => "substitute",
        SeatField::SubstituteAverage => "substitute-average",
        SeatField::FromFrame => "from-frame",
        SeatField::Successor => "next",
        SeatField::SuccessorScore(Given::Vacant) => "next-vacant",
        SeatField::SuccessorScore(_) => "next-blind",
        SeatField::SuccessorName => "next-substitute",
        SeatField::SuccessorAverage => "next-average",
    }
}

fn choice_of(given: Given) -> &'static str {
    match given {
        Given::Total => TOTAL,
        Given::Blind => BLIND,
        Given::Vacant => VACANT,
    }
}

/// What a field holds when the form opens.
pub fn shown(field: Field, sheet: &Sheet, round: RoundId) -> String {
    let value = match field {
        Field::OfSeat(seat, field) => shown_for(sheet, sheet.seat(round, seat), field),
        Field::TeamName(team) => Some(sheet[team].name.clone()),
        _ => None,
    };
    value.unwrap_or_default()
}

fn shown_for(sheet: &Sheet, entry: Entry, field: SeatField) -> Option<String> {
    let substitute = entry.substitute.as_deref();
    let successor = entry.successor.as_deref();
    match (field, successor) {
        (SeatField::Name, _) => entry.name().map(String::from),
        // Whatever is typed then counts as a change, even the vacancy's own score.
        (SeatField::Average, _) if entry.has_usual_terms_of_vacancy() => None,
        (SeatField::Average, _) => spelled(entry.terms?),
        (SeatField::Team, _) => entry.team_name().map(String::from),
        (SeatField::Status, _) => Some(status_of(entry).into()),
        (SeatField::Score(given), _) => match entry.score {
            Score::Given(own, score) if own == given => unless_usual(entry, given, score),
            _ => None,
        },
        (SeatField::OtherTotal(column), _) => {
            let game = game_on_card(entry.number, column);
            let line = line_on_card(sheet, entry.bowler, entry.night, game)?;
            shown_for(sheet, line, SeatField::Score(Given::Total))
        }
        (SeatField::Substitute, _) => Some(substitute?.who.name.clone()),
        (SeatField::SubstituteAverage, _) => spelled(substitute?.who.terms?),
        (SeatField::FromFrame, _) => Some(frame_of_handover(entry)?.to_string()),
        (SeatField::Successor, None | Some(Successor::Nobody)) => Some(NOBODY.into()),
        (SeatField::Successor, Some(Successor::Absence(given, _))) => {
            Some(choice_of(*given).into())
        }
        (SeatField::Successor, Some(Successor::Bowler(_))) => Some(SUBSTITUTE.into()),
        (SeatField::SuccessorScore(given), Some(&Successor::Absence(own, score)))
            if own == given =>
        {
            unless_usual(entry, given, score)
        }
        (SeatField::SuccessorName, Some(Successor::Bowler(who))) => Some(who.name.clone()),
        (SeatField::SuccessorAverage, Some(Successor::Bowler(who))) => spelled(who.terms?),
        _ => None,
    }
}

fn status_of(entry: Entry) -> &'static str {
    match entry.score {
        _ if entry.has_gone_home() => GONE_HOME,
        Score::Given(given, _) => choice_of(given),
        Score::Bowled { .. } if entry.substitute.is_some() => REPLACED,
        Score::Bowled { .. } => BOWLING,
    }
}

/// Where her substitute came in, or would now. Of a finished game, the captain must say.
fn frame_of_handover(entry: Entry) -> Option<u8> {
    if let Some(substitute) = &entry.substitute {
        return Some(substitute.from_frame);
    }
    let game = entry.score.game()?;
    (!game.is_complete()).then(|| game.lane().frame())
}

/// The usual score is only a placeholder, so that it follows her average.
fn unless_usual(entry: Entry, given: Given, score: u16) -> Option<String> {
    let is_usual = entry.usual_score(given) == Some(score);
    (!is_usual).then(|| score.to_string())
}

/// `152`, or `+18` for pins.
fn spelled(terms: Terms) -> Option<String> {
    match terms.pins() {
        Some(0) => None,
        Some(pins) => Some(format!("+{pins}")),
        None => Some(terms.average()?.to_string()),
    }
}
