//! What the sheet already knows of someone who is named for a game.

use crate::game::Game;
use crate::sheet::{BowlerId, Draft, NightId, Record, Recruit, TeamId, Terms};

/// A game with no ball yet. If she has bowled for that team before, she keeps her terms.
pub fn game_for(
    recruit: &Recruit,
    team: Option<TeamId>,
    night: NightId,
    number: u32,
    draft: &mut Draft,
) -> Record {
    let bowler = draft.bowler_called(&recruit.name, team);
    let game = Game::new(draft.settings.rules);
    let mut record = Record::new(bowler, night, number, game.into());
    record.terms = recruit.terms.or_else(|| own_terms(bowler, draft));
    record
}

/// Her latest. A vacancy in her name has terms too, but they are not hers.
pub fn own_terms(bowler: BowlerId, draft: &Draft) -> Option<Terms> {
    latest_own_game(bowler, draft)?.terms
}

pub fn latest_own_game(bowler: BowlerId, draft: &Draft) -> Option<&Record> {
    let records = draft.records.iter();
    let hers = records.filter(|record| record.bowler == bowler && !record.score.is_vacancy());
    hers.max_by_key(|record| (record.night, record.number))
}

/// The bowlers of that name who have a line in that night. Each team can have one.
pub fn namesakes_in(night: NightId, name: &str, draft: &Draft) -> Vec<BowlerId> {
    let records = draft.records.iter();
    let mut bowlers: Vec<BowlerId> = records
        .filter(|record| record.night == night && draft[record.bowler].is_called(name))
        .map(|record| record.bowler)
        .collect();
    bowlers.sort();
    bowlers.dedup();
    bowlers
}
