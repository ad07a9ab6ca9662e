//! Sheets made from another by adding or leaving out whole rounds.

use std::collections::BTreeSet;

use super::roster::game_for;
use crate::game::Game;
use crate::report::Match;
use crate::sheet::{
    Bowler, BowlerId, Draft, Entry, EntryId, Fixture, Given, HIGHEST_GAME, NightId, Record,
    RoundId, Score, Seat, Sheet, Successor,
};

/// With a new round after `round`, for those who were in it or who take their places.
/// `None` unless that round is its night's last, a game can follow it and someone stays.
pub fn with_next_round(sheet: &Sheet, round: RoundId) -> Option<Sheet> {
    if sheet.round_after(round).is_some() || sheet[round].number >= HIGHEST_GAME {
        return None;
    }
    let mut draft = sheet.draft().clone();
    let next = next_round(sheet, round, &mut draft);
    if next.is_empty() {
        return None;
    }
    draft.records.extend(next);
    Some(Sheet::build(draft))
}

/// One night, with the handicaps that held then.
pub fn night_alone(sheet: &Sheet, night: NightId) -> Sheet {
    alone(
        sheet,
        sheet.in_night(night).collect(),
        sheet.fixtures_in(night).to_vec(),
    )
}

/// One match of a night, as a night of two teams.
pub fn match_alone(sheet: &Sheet, night: NightId, played: &Match) -> Sheet {
    let ids = played.sides.iter().flat_map(|side| &side.entries);
    let mut fixtures = sheet.fixtures_in(night).to_vec();
    fixtures.retain(|fixture| fixture.given.is_some() && played.teams().contains(&fixture.team));
    alone(sheet, ids.map(|&id| sheet.entry(id)).collect(), fixtures)
}

fn alone(sheet: &Sheet, mut entries: Vec<Entry>, fixtures: Vec<Fixture>) -> Sheet {
    entries.sort_by_key(|entry| entry.id);
    // Alone, the night would wait for those who sat it out.
    if entries.iter().any(|entry| entry.counts()) {
        entries.retain(|entry| entry.takes_part());
    }
    let mut draft = with_records(sheet, entries.into_iter().map(without_history).collect());
    draft.fixtures = fixtures;
    Sheet::build(draft)
}

/// The average that earlier nights gave her is stated, since they are left behind.
fn without_history(entry: Entry) -> Record {
    let mut record = entry.record().clone();
    if !entry.is_newcomer {
        record.terms = entry.terms_in_force;
    }
    record
}

/// A new sheet for those in `round`, with their teams and handicaps. Only a vacancy stays one,
/// unless it stood for a bowler who had gone home.
pub fn same_bowlers(sheet: &Sheet, round: RoundId) -> Sheet {
    let mut draft = with_records(sheet, Vec::new());
    let night = draft.add_night(None);
    for entry in with_leavers(sheet, round) {
        let hers = as_herself(sheet, entry);
        let score = match hers.score {
            Score::Given(Given::Vacant, _) => hers.score.clone(),
            _ => Game::new(sheet.rules()).into(),
        };
        let mut record = Record::new(hers.bowler, night, 1, score);
        record.terms = hers.terms_in_force;
        draft.records.push(record);
    }
    Sheet::build(draft)
}

/// The round's lines, and in her old seat each bowler who left an empty place earlier that night.
fn with_leavers(sheet: &Sheet, round: RoundId) -> Vec<Entry<'_>> {
    let mut lines: Vec<Entry> = sheet.in_round(round).collect();
    let mut seen: BTreeSet<BowlerId> = lines.iter().map(|line| line.bowler).collect();
    let night = sheet.rounds_of(sheet[round].night);
    for earlier in night.rev().filter(|&earlier| earlier < round) {
        for (seat, entry) in sheet.in_round(earlier).enumerate() {
            let is_her_last = seen.insert(entry.bowler);
            if is_her_last && entry.leaves_place_empty() {
                lines.insert(seat.min(lines.len()), entry);
            }
        }
    }
    lines
}

/// For a vacancy in a bowler's name, the last game of that night that was really hers.
fn as_herself<'sheet>(sheet: &'sheet Sheet, entry: Entry<'sheet>) -> Entry<'sheet> {
    if !entry.score.is_vacancy() {
        return entry;
    }
    let is_her_own = |other: &Entry| other.night == entry.night && other.score.has_pins();
    let last = sheet.entries_of(entry.bowler).rfind(is_her_own);
    last.unwrap_or(entry)
}

/// The sheet's title, names and settings, over other games.
fn with_records(sheet: &Sheet, records: Vec<Record>) -> Draft {
    let draft = sheet.draft();
    Draft {
        settings: draft.settings,
        notes: draft.title().into_iter().cloned().collect(),
        nights: draft.nights.clone(),
        teams: draft.teams.clone(),
        bowlers: draft.bowlers.clone(),
        records,
        days: draft.days.clone(),
        ..Draft::default()
    }
}

/// Team by team. A substitute who is new to the sheet is added to the `draft`'s bowlers.
pub(super) fn next_round(sheet: &Sheet, round: RoundId, draft: &mut Draft) -> Vec<Record> {
    let mut teams: Vec<Vec<Seat>> = sheet.seats_by_team(round).into_values().collect();
    teams.sort_by_key(|seats| seats[0]);
    let mut records = Vec::new();
    let mut seated = BTreeSet::new();
    for seat in teams.into_iter().flatten() {
        if let Some(record) = next_in_place_of(sheet.seat(round, seat).record(), draft)
            && seated.insert(record.bowler)
        {
            records.push(record);
        }
    }
    records
}

/// Whether nobody has bowled in a later game of its night.
pub fn is_last_played(sheet: &Sheet, round: RoundId) -> bool {
    let next = sheet.round_after(round);
    next.is_none_or(|next| sheet.is_unplayed(next))
}

/// A line of `round` has changed from `old` to `new`, where `None` is no line. If Next game came
/// first, each game that nobody has bowled in gets what it would have got afterwards, unless that
/// place has been changed there. Gives the lines that fall away.
pub(super) fn carry_forward(
    sheet: &Sheet,
    mut round: RoundId,
    [mut old, mut new]: [Option<Record>; 2],
    draft: &mut Draft,
) -> Vec<EntryId> {
    let mut fallen_away = Vec::new();
    while let Some(next) = sheet
        .round_after(round)
        .filter(|&next| sheet.is_unplayed(next))
    {
        round = next;
        [old, new] = [old, new].map(|last| {
            let number = sheet[next].number;
            Some(Record {
                number,
                ..next_in_place_of(&last?, draft)?
            })
        });
        let line_of = |her: &Option<Record>| {
            let bowler = her.as_ref()?.bowler;
            let mut lines = sheet.in_round(next).map(|line| line.id);
            lines.find(|&id| draft[id].bowler == bowler)
        };
        let line = line_of(&old);
        let is_as_made = line.map(|id| &draft[id].score) == old.as_ref().map(|old| &old.score);
        let has_other_line = line_of(&new).is_some_and(|hers| Some(hers) != line);
        if old == new || !is_as_made || has_other_line {
            break;
        }
        match (line, new.clone()) {
            (Some(line), Some(new)) => draft[line] = new,
            (line, new) => {
                fallen_away.extend(line);
                draft.records.extend(new);
            }
        }
    }
    fallen_away
}

/// A blind or a vacancy stays one, and a substitute stays in. `None` if the place falls away.
fn next_in_place_of(last: &Record, draft: &mut Draft) -> Option<Record> {
    let team = draft[last.bowler].team;
    let number = last.number + 1;
    let mut taken_by = |who| game_for(who, team, last.night, number, draft);
    let score = match (last.successor.as_deref(), last.substitute.as_deref()) {
        (Some(Successor::Nobody), _) => return None,
        (Some(Successor::Bowler(who)), _) => return Some(taken_by(who)),
        (Some(&Successor::Absence(given, score)), _) => Score::Given(given, score),
        (None, _) if last.score.is_out() => return None,
        (None, Some(substitute)) => return Some(taken_by(&substitute.who)),
        (None, None) if last.score.is_absence() => last.score.clone(),
        (None, None) => Game::new(draft.settings.rules).into(),
    };
    let terms = match score {
        Score::Given(Given::Vacant, score) if !last.score.is_vacancy() => {
            draft.terms_of_vacancy(score)
        }
        _ => last.terms,
    };
    let mut record = Record::new(last.bowler, last.night, number, score);
    record.terms = terms;
    Some(record)
}

/// A sheet of no games, with one of nobody's for the first tap to land in.
pub fn with_blank_game(sheet: &Sheet) -> Sheet {
    let mut draft = Draft::new(sheet.settings());
    draft.notes.clone_from(&sheet.draft().notes);
    draft.bowlers.push(Bowler::default());
    let night = draft.add_night(None);
    let game = Game::new(sheet.rules());
    let record = Record::new(BowlerId::new(0), night, 1, game.into());
    draft.records.push(record);
    Sheet::build(draft)
}
