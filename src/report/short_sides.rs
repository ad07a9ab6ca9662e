//! Matches in which one side has fewer scores than the other, and what `short=blind` puts there.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::night::NightReport;
use super::team::TeamNight;
use crate::sheet::{
    BowlerId, Draft, Entry, Given, Identity, Record, Recruit, RoundId, Score, Sheet, TeamId, Terms,
};

/// In a finished game, a team has so many fewer places filled than its opponent.
#[derive(Clone, Copy)]
pub struct Shortage {
    pub team: TeamId,
    pub round: RoundId,
    pub places: usize,
}

pub(super) fn shortages(sheet: &Sheet, sides: &[TeamNight; 2]) -> Vec<Shortage> {
    let [first, second] = sides;
    let sizes = |round: &RoundId| Some([first.games.get(round)?, second.games.get(round)?]);
    let mut finished = first.games.keys().filter_map(sizes);
    if finished.all(|[ours, theirs]| ours.scores == theirs.scores) {
        return Vec::new();
    }
    let [left_by_first, left_by_second] = [first, second].map(|side| left_empty(sheet, side));
    let shortage = |round: &RoundId| {
        let [ours, theirs] = sizes(round).filter(|games| games.iter().all(|game| !game.is_open))?;
        let (short, left_empty) = match ours.scores < theirs.scores {
            true => (first, &left_by_first),
            false => (second, &left_by_second),
        };
        let missing = ours.scores.abs_diff(theirs.scores);
        Some(Shortage {
            team: short.team,
            round: *round,
            places: missing
                .checked_sub(left_empty[round])
                .filter(|&places| places > 0)?,
        })
    };
    first.games.keys().filter_map(shortage).collect()
}

/// For each game, how many places the sheet has said that nobody takes.
fn left_empty(sheet: &Sheet, side: &TeamNight) -> BTreeMap<RoundId, usize> {
    let entries: Vec<Entry> = side.entries.iter().map(|&id| sheet.entry(id)).collect();
    let mut places: BTreeMap<RoundId, usize> = side.games.keys().map(|&round| (round, 0)).collect();
    let mut gone = 0;
    for game in entries.chunk_by(|one, next| one.round == next.round) {
        places.insert(game[0].round, gone);
        gone += game.iter().filter(|it| it.leaves_place_empty()).count();
    }
    places
}

/// Each empty place takes the blind of a bowler who has no score, or else a vacancy. The new games
/// come after all others. `None` if no side is short.
pub fn with_places_filled(sheet: &Sheet) -> Option<Sheet> {
    let mut filler = None;
    for night in sheet.nights() {
        for played in NightReport::of(sheet, night).matches {
            for side in &played.sides {
                let mut theirs = played.shortages.clone();
                theirs.retain(|short| short.team == side.team);
                if !theirs.is_empty() {
                    let filler = filler.get_or_insert_with(|| Filler::new(sheet));
                    filler.fill(side, &theirs);
                }
            }
        }
    }
    Some(Sheet::build(filler?.draft))
}

struct Filler<'sheet> {
    sheet: &'sheet Sheet,
    draft: Draft,
    bowlers: HashMap<(Identity, Option<TeamId>), BowlerId>,
}

impl<'sheet> Filler<'sheet> {
    fn new(sheet: &'sheet Sheet) -> Self {
        let named = |her: BowlerId| {
            let name = Identity::of(sheet[her].name.as_deref()?);
            Some(((name, sheet[her].team), her))
        };
        Self {
            sheet,
            draft: sheet.draft().clone(),
            bowlers: sheet.bowlers().filter_map(named).collect(),
        }
    }

    fn fill(&mut self, side: &TeamNight, shortages: &[Shortage]) {
        let sheet = self.sheet;
        let entries: Vec<Entry> = side.entries.iter().map(|&id| sheet.entry(id)).collect();
        let bowled: HashSet<_> = entries.iter().map(|it| (it.bowler, it.round)).collect();
        let absentees = self.absentees(side.team, &entries);
        for short in shortages {
            let (night, number) = (sheet[short.round].night, sheet[short.round].number);
            let is_free = |her: BowlerId| !bowled.contains(&(her, short.round));
            let mut blinds = absentees.iter().filter(|&&(her, _)| is_free(her));
            let mut vacancies = 1..;
            for _ in 0..short.places {
                let mut record = match blinds.next() {
                    Some(&(her, terms)) => {
                        let blind = Record::new(her, night, number, Score::Given(Given::Blind, 0));
                        Record {
                            terms,
                            awaits_blind_score: true,
                            ..blind
                        }
                    }
                    None => {
                        let names = vacancies.by_ref().map(|count| format!("Vacant {count}"));
                        let mut places = names.map(|name| self.bowler(&name, side.team));
                        let Some(place) = places.find(|&it| is_free(it)) else {
                            return;
                        };
                        let score = sheet.settings().vacancy_score();
                        Record::new(place, night, number, Score::Given(Given::Vacant, score))
                    }
                };
                record.is_filled_in = true;
                self.draft.records.push(record);
            }
        }
    }

    /// Those with a row and no score, and then those who bowled other games. Each has an average.
    fn absentees(&mut self, team: TeamId, entries: &[Entry]) -> Vec<(BowlerId, Option<Terms>)> {
        let (sheet, night) = (self.sheet, entries[0].night);
        let booking = sheet.bookings_in(night).iter().find(|it| it.team == team);
        let mut absentees = Vec::new();
        for (_, Recruit { name, terms }) in booking.iter().flat_map(|booking| &booking.waiting) {
            let known = self.bowlers.get(&(Identity::of(name), Some(team)));
            let hers = known.filter(|her| her.index() < sheet.bowlers().len());
            let games = hers.into_iter().flat_map(|&her| sheet.entries_of(her));
            let earlier = games.filter(|entry| sheet[entry.night].time < sheet[night].time);
            let last = earlier.max_by_key(|entry| sheet[entry.night].time);
            let terms = terms.or(last.and_then(|last| last.terms));
            let in_force = terms.or(last.and_then(|last| last.terms_in_force));
            if in_force.and_then(Terms::average).is_some() {
                absentees.push((self.bowler(name, team), terms));
            }
        }
        let mut seen = HashSet::new();
        let has_average = |entry: &&Entry| entry.usual_score(Given::Blind).is_some();
        let bowlers = entries.iter().filter(has_average);
        let bowlers = bowlers.filter(|it| !it.score.is_vacancy() && seen.insert(it.bowler));
        absentees.extend(bowlers.map(|entry| (entry.bowler, entry.terms)));
        absentees
    }

    fn bowler(&mut self, name: &str, team: TeamId) -> BowlerId {
        let known = self.bowlers.entry((Identity::of(name), Some(team)));
        *known.or_insert_with(|| self.draft.add_bowler(name, Some(team)))
    }
}
