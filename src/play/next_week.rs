//! Each team's line-up for the next night, with the averages that it will use.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use crate::game::Game;
use crate::report::{Average, Roster, Scheduled};
use crate::sheet::{BowlerId, Draft, Entry, Identity, Record, Recruit, Sheet, TeamId, Terms};

/// Who bowls regularly is judged by so many of a team's latest nights.
const NIGHTS_LOOKED_AT: usize = 4;

/// Makes the sheet that a scheduled match starts from.
pub struct ScheduledLineups<'a> {
    sheet: &'a Sheet,
    /// Everyone who has bowled. Only a name that two people share needs its team.
    averages: HashMap<(Identity, Option<TeamId>), &'a Average<'a>>,
}

impl<'a> ScheduledLineups<'a> {
    pub fn new(sheet: &'a Sheet, everyone: &'a [Average]) -> Self {
        let mut averages = HashMap::new();
        for her in everyone {
            let teams = her.person.bowlers.iter().map(|&bowler| sheet[bowler].team);
            let name = Identity::of(her.name.unwrap_or_default());
            averages.extend(teams.chain([None]).map(|team| ((name.clone(), team), her)));
        }
        Self { sheet, averages }
    }

    /// Its first game, with no ball but the score of anyone who has bowled early.
    pub fn of(&self, scheduled: Scheduled) -> Sheet {
        let sheet = self.sheet;
        let mut draft = Draft::new(sheet.settings());
        draft.notes.extend(sheet.draft().title().cloned());
        let Scheduled { first, second, .. } = scheduled;
        let night = draft.add_night(Some(first.label.clone()).filter(|label| !label.is_empty()));
        for (team, booking) in scheduled.teams().into_iter().zip([Some(first), second]) {
            let games = first.night.iter().flat_map(|&night| sheet.in_night(night));
            let mut places = Vec::new();
            for early in games.filter(|entry| entry.team() == Some(team) && entry.number == 1) {
                let name = early.name().unwrap_or_default();
                places.push((name, early.terms_in_force, early.score.clone()));
            }
            for (place, who) in booking.iter().flat_map(|booking| &booking.waiting) {
                let no_ball = Game::new(sheet.rules()).into();
                let hers = (who.name.as_str(), self.terms_of(who, team), no_ball);
                places.insert(places.len().min(*place), hers);
            }
            let team = Some(draft.team_called(&sheet[team].name));
            for (name, terms, score) in places {
                let record = Record::new(draft.add_bowler(name, team), night, 1, score);
                draft.records.push(Record { terms, ..record });
            }
        }
        Sheet::build(draft)
    }

    /// Her row's, unless her own games have taken their place.
    fn terms_of(&self, who: &Recruit, team: TeamId) -> Option<Terms> {
        let name = Identity::of(&who.name);
        let on_team = |team| self.averages.get(&(name.clone(), team));
        let her = on_team(Some(team)).or(on_team(None));
        let establish = self.sheet.settings().establish;
        let established =
            her.filter(|her| establish.is_some_and(|games| her.games >= games.into()));
        let next = |her: &&Average| her.next_terms;
        let pins = who.terms.filter(|terms| terms.pins().is_some());
        pins.or(established.and_then(next))
            .or(who.terms.filter(|&terms| terms != Terms::Own))
            .or(her.and_then(next))
    }
}

/// For each team, a sheet of its first game with no ball. `averages` are everyone's.
pub fn lineups(sheet: &Sheet, averages: &[Average]) -> BTreeMap<TeamId, Draft> {
    let mut average_of = HashMap::new();
    for her in averages {
        average_of.extend(her.person.bowlers.iter().map(|&bowler| (bowler, her)));
    }
    let mut lineups = BTreeMap::new();
    for (team, starters) in latest_starters(sheet) {
        let roster_of = |bowler| average_of.get(&bowler).map(|her| her.roster);
        let is_member = |bowler| roster_of(bowler) == Some(Roster::Team(team));
        let mut draft = Draft::new(sheet.settings());
        let night = draft.add_night(None);
        let own_team = draft.team_called(&sheet[team].name);
        for entry in regulars(&starters, is_member) {
            let bowler = draft.add_bowler(entry.name().unwrap_or_default(), Some(own_team));
            let mut record = Record::new(bowler, night, 1, Game::new(sheet.rules()).into());
            if entry.score.is_vacancy() {
                record.score = entry.score.clone();
                record.terms = entry.terms;
            } else {
                record.terms = average_of.get(&entry.bowler).and_then(|her| her.next_terms);
            }
            draft.records.push(record);
        }
        lineups.insert(team, draft);
    }
    lineups
}

/// Those in each team's first game of a night, for its latest nights, newest first.
fn latest_starters(sheet: &Sheet) -> BTreeMap<TeamId, Vec<Vec<Entry<'_>>>> {
    let mut teams: BTreeMap<TeamId, Vec<Vec<Entry>>> = BTreeMap::new();
    for night in sheet.nights_in_time().into_iter().rev() {
        for entry in sheet.in_night(night).filter(|entry| !entry.is_filled_in) {
            let Some(team) = entry.team() else {
                continue;
            };
            let nights = teams.entry(team).or_default();
            let has_room = nights.len() < NIGHTS_LOOKED_AT;
            match nights.last_mut() {
                Some(starters) if starters[0].round == entry.round => starters.push(entry),
                Some(starters) if starters[0].night == night => {}
                _ if has_room => nights.push(vec![entry]),
                _ => {}
            }
        }
    }
    teams
}

/// The latest full line-up, in which a stand-in gives her place back to a member who bowls more often.
fn regulars<'sheet>(
    nights: &[Vec<Entry<'sheet>>],
    is_member: impl Fn(BowlerId) -> bool,
) -> Vec<Entry<'sheet>> {
    // On a night when they were short, a regular may be missing.
    let Some(latest) = nights.iter().min_by_key(|starters| Reverse(starters.len())) else {
        return Vec::new();
    };
    let mut starts: HashMap<BowlerId, usize> = HashMap::new();
    let mut everyone = Vec::new();
    for &entry in nights.iter().flatten() {
        let count = starts.entry(entry.bowler).or_default();
        if *count == 0 {
            everyone.push(entry);
        }
        *count += 1;
    }
    // The sort is stable, so of two equals the one who bowled later is chosen.
    everyone.sort_by_key(|entry| Reverse((is_member(entry.bowler), starts[&entry.bowler])));
    everyone.truncate(latest.len());

    let chosen: HashSet<BowlerId> = everyone.iter().map(|entry| entry.bowler).collect();
    let mut returning = everyone
        .into_iter()
        .filter(|entry| entry.night != latest[0].night);
    let places = latest.iter().map(|&entry| {
        if chosen.contains(&entry.bowler) {
            return entry;
        }
        returning.next().unwrap_or(entry)
    });
    places.collect()
}
