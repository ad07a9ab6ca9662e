//! Taking back Gone home, a substitute or Total only. The sheet says enough, so the address need not.

use super::roster::own_terms;
use super::rounds;
use crate::game::Game;
use crate::sheet::{Draft, Record, RoundId, Score, Seat, Sheet};

/// The sheet before that seat was last handed over. `None` if nothing tells how it was.
pub fn taken_back(sheet: &Sheet, round: RoundId, seat: Seat) -> Option<Draft> {
    let entry = sheet.seat(round, seat);
    let mut draft = sheet.draft().clone();
    if entry.has_gone_home() {
        bring_back(&mut draft[entry.id]);
    } else if entry.substitute.is_some() {
        draft[entry.id].substitute = None;
    } else if entry.score.is_total_only() {
        draft[entry.id].set_score(Game::new(sheet.rules()).into());
    } else if entry.score.has_pins() {
        return None;
    } else if let Some(as_made) = as_next_game_made_it(sheet, round, seat, &mut draft) {
        draft[entry.id] = as_made;
    } else if entry.score.is_absence() {
        draft[entry.id].terms = own_terms(entry.bowler, &draft);
        draft[entry.id].set_score(Game::new(sheet.rules()).into());
    } else {
        return None;
    }
    rounds::carry_into_next_round(sheet, entry, &mut draft);
    Some(draft)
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
    let mut others = sheet.in_round(round).filter(|other| other.id != entry.id);
    let has_other_seat = others.any(|other| other.bowler == as_made.bowler);
    let is_same_game = as_made.number == entry.number;
    (is_same_game && !has_other_seat && as_made != *entry.record()).then_some(as_made)
}
