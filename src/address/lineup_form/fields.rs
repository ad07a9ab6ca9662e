//! The line-up's fields: what each is called, and what it holds when the form opens.
//!
//! The page fills the form from here, and a save is compared with the same values. So a field that
//! nobody touched can't be taken for a change.

use crate::address::deck;
use crate::play::{Field, SeatField};
use crate::sheet::{Entry, Given, RoundId, Score, Sheet, Successor, TeamId, Terms};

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
pub(super) const SEAT_FIELDS: [SeatField; 18] = [
    SeatField::Name,
    SeatField::Average,
    SeatField::IsFromThisGame,
    SeatField::Team,
    SeatField::Place,
    SeatField::IsOnFirstTeam,
    SeatField::Status,
    SeatField::Score(Given::Total),
    SeatField::Score(Given::Blind),
    SeatField::Score(Given::Vacant),
    SeatField::Substitute,
    SeatField::SubstituteAverage,
    SeatField::FromFrame,
    SeatField::Successor,
    SeatField::SuccessorScore(Given::Blind),
    SeatField::SuccessorScore(Given::Vacant),
    SeatField::SuccessorName,
    SeatField::SuccessorAverage,
];

/// A field's name in the form. A bowler's fields end in her seat, as in `name-3`.
pub fn key(field: Field) -> String {
    match field {
        Field::Pins => deck::PIN.into(),
        Field::Names => "names".into(),
        Field::Add => "add".into(),
        Field::Lineup => "lineup".into(),
        Field::NewNames => "new-names".into(),
        Field::NewAverage => "new-average".into(),
        Field::NewTeam => "new-team".into(),
        Field::FirstTeam => "first-team".into(),
        Field::SecondTeam => "second-team".into(),
        Field::TeamName(team) => format!("{TEAM_NAME}-{}", team.index() + 1),
        Field::OfSeat(seat, field) => format!("{}-{}", word(field), seat.index() + 1),
    }
}

pub(super) fn word(field: SeatField) -> &'static str {
    match field {
        SeatField::Name => "name",
        SeatField::Average => "average",
        SeatField::IsFromThisGame => "from-this-game",
        SeatField::Team => "team",
        SeatField::Place => "place",
        SeatField::IsOnFirstTeam => "first",
        SeatField::Status => "kind",
        SeatField::Score(given) => choice_of(given),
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

/// What a field holds when the form opens. A box that is ticked holds `on`.
pub fn shown(field: Field, sheet: &Sheet, round: RoundId) -> String {
    let value = match field {
        Field::OfSeat(seat, field) => shown_for(sheet.seat(round, seat), field),
        Field::TeamName(team) => Some(sheet[team].name.clone()),
        Field::FirstTeam => first_team(sheet, round).map(|team| sheet[team].name.clone()),
        _ => None,
    };
    value.unwrap_or_default()
}

/// A round's one team is shown as the first of two sides.
pub(super) fn first_team(sheet: &Sheet, round: RoundId) -> Option<TeamId> {
    sheet.in_round(round).find_map(|entry| entry.team())
}

fn shown_for(entry: Entry, field: SeatField) -> Option<String> {
    let substitute = entry.substitute.as_deref();
    let successor = entry.successor.as_deref();
    match (field, successor) {
        (SeatField::Name, _) => entry.name().map(String::from),
        // Whatever is typed then counts as a change, even the vacancy's own score.
        (SeatField::Average, _) if entry.has_usual_terms_of_vacancy() => None,
        (SeatField::Average, _) => spelled(entry.terms?),
        (SeatField::Team, _) => entry.team_name().map(String::from),
        (SeatField::IsOnFirstTeam, _) => entry.team().map(|_| "on".into()),
        (SeatField::Status, _) => Some(status_of(entry).into()),
        (SeatField::Score(given), _) => match entry.score {
            Score::Given(own, score) if own == given => unless_usual(entry, given, score),
            _ => None,
        },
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
