//! What a table's rows say of each team in each night, gathered into a draft's bookings.

use std::collections::{HashMap, HashSet};

use crate::sheet::{Booking, Fixture, Night, NightId, Pairing, Recruit, TeamId, are_same};

#[derive(Default)]
pub struct Bookings {
    list: Vec<Booked>,
    positions: HashMap<(NightId, TeamId), usize>,
    /// In all of them.
    pub waiting: usize,
}

pub struct Booked {
    pub night: NightId,
    pub team: TeamId,
    pub lane: Option<u16>,
    pub date: Option<String>,
    rows: usize,
    waiting: Vec<(usize, Recruit)>,
}

impl Bookings {
    pub fn all(&self) -> &[Booked] {
        &self.list
    }

    /// Counts a row of the team. `waiting` is its bowler, if it has no score.
    pub fn add_row(
        &mut self,
        night: NightId,
        team: TeamId,
        waiting: Option<Recruit>,
    ) -> &mut Booked {
        self.waiting += usize::from(waiting.is_some());
        let booked = self.booked(night, team);
        booked.waiting.extend(waiting.map(|who| (booked.rows, who)));
        booked.rows += 1;
        booked
    }

    fn booked(&mut self, night: NightId, team: TeamId) -> &mut Booked {
        let next = self.list.len();
        let position = *self.positions.entry((night, team)).or_insert(next);
        if position == next {
            self.list.push(Booked {
                night,
                team,
                lane: None,
                date: None,
                rows: 0,
                waiting: Vec::new(),
            });
        }
        &mut self.list[position]
    }

    pub fn get_mut(&mut self, night: NightId, team: TeamId) -> Option<&mut Booked> {
        Some(&mut self.list[*self.positions.get(&(night, team))?])
    }

    /// Each night's id gives way to the one at its index in `ids`.
    pub fn renumber_nights(&mut self, ids: &[NightId]) {
        self.positions.clear();
        for old in std::mem::take(&mut self.list) {
            let booked = self.booked(ids[old.night.index()], old.team);
            booked.lane = booked.lane.or(old.lane);
            booked.date = booked.date.take().or(old.date);
            for (place, who) in old.waiting {
                booked.waiting.push((booked.rows + place, who));
            }
            booked.rows += old.rows;
        }
    }

    /// Earliest first. So many of the `nights`, from the first, have been `bowled` in.
    pub fn into_list(
        self,
        nights: &[Night],
        bowled: usize,
        fixtures: &[Fixture],
        pairing: Pairing,
    ) -> Vec<Booking> {
        let mut opponents = HashMap::new();
        for (fixture, opponent) in fixtures.iter().filter_map(|it| Some((it, it.opponent?))) {
            opponents.insert((fixture.night, fixture.team), opponent);
            opponents.insert((fixture.night, opponent), fixture.team);
        }
        let mut by_night: HashMap<NightId, Vec<TeamId>> = HashMap::new();
        for booked in &self.list {
            by_night.entry(booked.night).or_default().push(booked.team);
        }
        let stated: HashSet<NightId> = fixtures.iter().map(|fixture| fixture.night).collect();
        by_night.retain(|night, _| !stated.contains(night));
        for (night, teams) in by_night {
            // A night's only two teams meet without saying so.
            let are_alone = teams.len() == 2
                && (night.index() < bowled || nights[night.index()].label.is_some());
            let are_paired = are_alone || pairing == Pairing::AsListed;
            for pair in teams.chunks_exact(2).filter(|_| are_paired) {
                opponents.insert((night, pair[0]), pair[1]);
                opponents.insert((night, pair[1]), pair[0]);
            }
        }
        let booking = |booked: Booked| {
            let night = &nights[booked.night.index()];
            Booking {
                night: Some(booked.night).filter(|night| night.index() < bowled),
                label: night.label.clone().unwrap_or_default(),
                time: night.time,
                date: booked.date,
                team: booked.team,
                lane: booked.lane,
                opponent: opponents.get(&(booked.night, booked.team)).copied(),
                waiting: booked.waiting,
                is_to_come: false,
            }
        };
        let mut list: Vec<Booking> = self.list.into_iter().map(booking).collect();
        list.sort_by_key(|booking| booking.time);
        list
    }
}

impl Booked {
    pub fn is_waiting(&self) -> bool {
        2 * self.waiting.len() >= self.rows
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Recruit> {
        self.waiting.iter().map(|(_, who)| who)
    }

    /// She has a score now, so her row waits no more.
    pub fn take_waiting(&mut self, name: &str) -> Option<Recruit> {
        let position = self.waiting().position(|who| are_same(&who.name, name))?;
        Some(self.waiting.remove(position).1)
    }
}
