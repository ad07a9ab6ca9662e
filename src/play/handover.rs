//! Taking back Gone home, a substitute or Total only. The address says only what the sheet has lost.

use super::cursor::LONGEST_STARTER;
use super::roster::{game_for, own_terms};
use super::rounds;
use crate::game::Game;
use crate::lines::name::Who;
use crate::lines::terms;
use crate::notation::Span;
use crate::sheet::{BowlerId, Draft, Entry, Record, Recruit, RoundId, Score, Seat, Sheet};

/// The sheet before that seat was last handed over. `None` if nothing tells how it was.
pub fn taken_back(
    sheet: &Sheet,
    round: RoundId,
    seat: Seat,
    starter: Option<&str>,
) -> Option<Draft> {
    let entry = sheet.seat(round, seat);
    let mut draft = sheet.draft().clone();
    if entry.has_gone_home() {
        bring_back(&mut draft[entry.id]);
    } else if entry.substitute.is_some() {
        draft[entry.id].substitute = None;
    } else if entry.score.is_total_only() {
        draft[entry.id].set_score(Game::new(sheet.rules()).into());
    } else if entry.score.has_pins() {
        // She bowled it all herself, so there is nothing to take back.
        return None;
    } else if let Some(starter) = starter {
        draft[entry.id] = game_of_starter(starter, sheet, entry, &mut draft)?;
    } else if let Some(as_made) = as_next_game_made_it(sheet, round, seat, &mut draft) {
        draft[entry.id] = as_made;
    } else if entry.score.is_absence() {
        draft[entry.id].terms = own_terms(entry.bowler, &draft);
        draft[entry.id].set_score(Game::new(sheet.rules()).into());
    } else {
        return None;
    }
    let change = [entry.record(), &draft[entry.id]].map(|line| Some(line.clone()));
    rounds::carry_forward(sheet, round, change, &mut draft);
    Some(draft)
}

/// Her name and terms, for the history. `None` if an address, which parts its steps with `_`, can't hold them.
pub fn spelled_starter(entry: Entry) -> Option<String> {
    let name = entry.name()?;
    let spelled = match entry.terms {
        Some(terms) => format!("{name} {}", terms::spelled(terms)),
        None => name.into(),
    };
    (spelled.len() <= LONGEST_STARTER && !spelled.contains('_')).then_some(spelled)
}

/// A game with no ball, in `entry`'s place. `None` if she has another place by now.
fn game_of_starter(
    spelled: &str,
    sheet: &Sheet,
    entry: Entry,
    draft: &mut Draft,
) -> Option<Record> {
    let Who { name, terms } = Who::read(Span::new(spelled), false, sheet.rules()).ok()?;
    let starter = Recruit { name: name?, terms };
    let record = game_for(&starter, entry.team(), entry.night, entry.number, draft);
    (!has_other_seat(sheet, entry, record.bowler)).then_some(record)
}

fn has_other_seat(sheet: &Sheet, entry: Entry, bowler: BowlerId) -> bool {
    let mut others = sheet
        .in_round(entry.round)
        .filter(|other| other.id != entry.id);
    others.any(|other| other.bowler == bowler)
}

/// She has not gone home after all.
pub fn bring_back(record: &mut Record) {
    record.successor = None;
    if let Score::Bowled { is_out, .. } = &mut record.score {
        *is_out = false;
    }
}

/// `None` if the seat is still so, or if its bowler has another seat by now.
fn as_next_game_made_it(
    sheet: &Sheet,
    round: RoundId,
    seat: Seat,
    draft: &mut Draft,
) -> Option<Record> {
    let entry = sheet.seat(round, seat);
    let records = rounds::next_round(sheet, sheet.round_before(round)?, draft);
    let as_made = records.into_iter().nth(seat.index())?;
    let is_free = !has_other_seat(sheet, entry, as_made.bowler);
    let is_same_game = as_made.number == entry.number;
    (is_same_game && is_free && as_made != *entry.record()).then_some(as_made)
}
