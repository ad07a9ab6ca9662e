//! A team's place in a night, as a table's rows give it. Rows with no scores are the schedule.

use std::collections::{HashMap, HashSet};

use super::draft::Draft;
use super::handover::Recruit;
use super::ids::{NightId, TeamId};

#[derive(Clone)]
pub struct Booking {
    /// `None` until somebody has bowled in that night.
    pub night: Option<NightId>,
    /// Of its night. It is empty in a roster.
    pub label: String,
    /// Of its night, as `Night::time` counts.
    pub time: u32,
    pub date: Option<String>,
    pub team: TeamId,
    pub lane: Option<u16>,
    pub opponent: Option<TeamId>,
    /// Those whose rows have no score, each with her place among the team's rows.
    pub waiting: Vec<(usize, Recruit)>,
    /// Whether its match is yet to be bowled, which `Sheet::build` works out.
    pub is_to_come: bool,
}

/// How many of a team have a score in a night, and how many have only a row.
#[derive(Clone, Copy, Default)]
struct Turnout {
    bowled: usize,
    waiting: usize,
    /// In its first game.
    starters: usize,
}

impl Draft {
    /// A match is to come while one side, or most of the match, has only rows with no scores.
    pub(super) fn mark_matches_to_come(&mut self) {
        if self.bookings.iter().all(|it| it.waiting.is_empty()) {
            return;
        }
        let turnouts = self.turnouts();
        let starters = turnouts.values().map(|turnout| turnout.starters);
        // A table may list a whole bench each week, so two full sides have bowled whoever waits.
        let full_side = starters.max().unwrap_or(0).max(2);
        let mut settled = HashSet::new();
        for fixture in self.fixtures.iter().filter(|it| it.given.is_some()) {
            settled.extend(fixture.teams().map(|team| (Some(fixture.night), team)));
        }
        for booking in &mut self.bookings {
            let teams = [booking.team, booking.opponent.unwrap_or(booking.team)];
            let sides = teams.map(|team| turnouts.get(&(booking.time, team)).copied());
            let sides = sides.map(Option::unwrap_or_default);
            let [ours, theirs] = sides;
            let mostly_wait = ours.waiting + theirs.waiting > ours.bowled + theirs.bowled
                && ours.bowled.min(theirs.bowled) < full_side;
            let one_only_waits = sides.iter().any(|it| it.bowled == 0 && it.waiting > 0);
            let is_settled = settled.contains(&(booking.night, booking.team));
            booking.is_to_come = (mostly_wait || one_only_waits) && !is_settled;
        }
    }

    /// By a night's time, and a team.
    fn turnouts(&self) -> HashMap<(u32, TeamId), Turnout> {
        let mut turnouts: HashMap<_, Turnout> = HashMap::new();
        let mut seen = HashSet::new();
        for record in self.records.iter().filter(|record| record.counts()) {
            if let Some(team) = self[record.bowler].team {
                let turnout = turnouts.entry((self[record.night].time, team)).or_default();
                turnout.bowled += usize::from(seen.insert((record.night, record.bowler)));
                turnout.starters += usize::from(record.number == 1);
            }
        }
        for booking in &self.bookings {
            let turnout = turnouts.entry((booking.time, booking.team)).or_default();
            turnout.waiting = booking.waiting.len();
        }
        turnouts
    }
}
