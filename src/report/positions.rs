//! Points by position: each bowler also plays her opposite in the other team's line-up.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::team::TeamNight;
use crate::sheet::{BowlerId, Entry, HalfPoints, RoundId, Sheet};

/// Pins with handicap, by position in the line-up.
type Positions = BTreeMap<usize, u32>;

/// One team's pins at each position.
#[derive(Default)]
pub struct PinsByPosition {
    pub games: BTreeMap<RoundId, Positions>,
    pub series: Positions,
}

impl PinsByPosition {
    /// A bowler keeps her position all night, and a substitute takes the first that is free.
    pub fn of(sheet: &Sheet, team: &TeamNight) -> Self {
        let mut entries: Vec<Entry> = team.entries.iter().map(|&id| sheet.entry(id)).collect();
        entries.sort_by_key(|entry| (entry.round, entry.place));
        let mut pins = Self::default();
        let mut positions = HashMap::new();
        for game in entries.chunk_by(|one, next| one.round == next.round) {
            place(game, &mut positions);
            for entry in game {
                let position = positions[&entry.bowler];
                let scored = entry.totals().with_handicap();
                let in_game = pins.games.entry(entry.round).or_default();
                in_game.insert(position, scored);
                *pins.series.entry(position).or_default() += scored;
            }
        }
        pins
    }
}

/// Gives each bowler of a game a position of her own.
fn place(game: &[Entry], positions: &mut HashMap<BowlerId, usize>) {
    let mut taken = HashSet::new();
    let mut unplaced = Vec::new();
    for entry in game {
        match positions.get(&entry.bowler) {
            Some(&hers) if taken.insert(hers) => {}
            _ => unplaced.push(entry.bowler),
        }
    }
    let free = (0..).filter(|position| !taken.contains(position));
    positions.extend(unplaced.into_iter().zip(free));
}

/// What `ours` win against `theirs`. With no opposite, a bowler wins.
pub fn points(ours: &Positions, theirs: &Positions, worth: u16) -> HalfPoints {
    let shares = ours.iter().map(|(position, pins)| {
        let order = Some(pins).cmp(&theirs.get(position));
        HalfPoints::share(worth, order)
    });
    shares.sum()
}
