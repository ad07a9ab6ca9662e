//! The league file's rows: one for each bowler in each week, whether or not she has bowled it.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::lines::fixtures::heading;
use crate::sheet::{Booking, BowlerId, Entry, Fixture, NightId, Sheet, TeamId, Terms};

pub enum Row<'sheet> {
    /// For a match that lanes don't tell, or that is given its points.
    Match(String),
    Bowler(BowlerRow<'sheet>),
}

pub struct BowlerRow<'sheet> {
    pub night: &'sheet str,
    pub date: Option<&'sheet str>,
    pub lane: Option<u16>,
    pub team: Option<&'sheet str>,
    pub name: &'sheet str,
    pub terms: Option<Terms>,
    pub games: Vec<Entry<'sheet>>,
}

/// A night that has games, or rows with no scores, or both.
#[derive(Default)]
struct Week<'sheet> {
    label: &'sheet str,
    night: Option<NightId>,
    bookings: &'sheet [Booking],
}

/// Earliest first.
pub fn of(sheet: &Sheet) -> Vec<Row<'_>> {
    let mut weeks: BTreeMap<u32, Week> = BTreeMap::new();
    let all = &sheet.draft().bookings;
    for bookings in all.chunk_by(|one, next| one.time == next.time) {
        let week = weeks.entry(bookings[0].time).or_default();
        (week.label, week.bookings) = (&bookings[0].label, bookings);
    }
    for night in sheet.nights() {
        let week = weeks.entry(sheet[night].time).or_default();
        week.night = Some(night);
        week.label = sheet[night].label.as_deref().unwrap_or_default();
    }
    let mut rows = Vec::new();
    let is_only_week = weeks.len() == 1;
    for week in weeks.values_mut() {
        // A blank would be read as the week above it.
        if week.label.is_empty() {
            week.label = if is_only_week { "1" } else { "No week" };
        }
        rows.extend(week.headings(sheet).map(Row::Match));
        rows.extend(week.bowlers(sheet).into_iter().map(Row::Bowler));
    }
    rows
}

impl<'sheet> Week<'sheet> {
    fn headings(&self, sheet: &'sheet Sheet) -> impl Iterator<Item = String> {
        let pair = |booking: &Booking| Some((booking.team, booking.lane?.div_ceil(2)));
        let pairs_of_lanes: HashMap<TeamId, u16> = self.bookings.iter().filter_map(pair).collect();
        let booked = |it: &Booking| Some(Fixture::between(it.team, it.opponent?, NightId::new(0)));
        let mut fixtures: Vec<Fixture> = match self.night {
            Some(night) => sheet.fixtures_in(night).to_vec(),
            None => self.bookings.iter().filter_map(booked).collect(),
        };
        fixtures.retain(|fixture| {
            let [ours, theirs] =
                [Some(fixture.team), fixture.opponent].map(|team| pairs_of_lanes.get(&team?));
            fixture.given.is_some() || ours.is_none() || ours != theirs
        });
        let mut written = HashSet::new();
        fixtures.retain(|fixture| written.insert(fixture.pair()) || fixture.given.is_some());
        let spelled = |fixture| heading::spelled(&fixture, sheet.draft());
        fixtures.into_iter().map(spelled)
    }

    /// Team by team, with those that have rows first.
    fn bowlers(&self, sheet: &'sheet Sheet) -> Vec<BowlerRow<'sheet>> {
        let mut teams = Vec::from_iter(self.bookings.iter().map(|booking| Some(booking.team)));
        let mut games: HashMap<Option<TeamId>, Vec<Entry>> =
            teams.iter().map(|&team| (team, Vec::new())).collect();
        let entries = self.night.iter().flat_map(|&night| sheet.in_night(night));
        for entry in entries.filter(|entry| !entry.is_filled_in) {
            let theirs = games.entry(entry.team()).or_insert_with(|| {
                teams.push(entry.team());
                Vec::new()
            });
            theirs.push(entry);
        }
        let of_team = |(index, team): (usize, Option<TeamId>)| {
            let games = games.remove(&team).unwrap_or_default();
            self.of_team(sheet, team, self.bookings.get(index), games)
        };
        teams.into_iter().enumerate().flat_map(of_team).collect()
    }

    /// She has a second row if her average or her date changes within the week.
    fn of_team(
        &self,
        sheet: &'sheet Sheet,
        team: Option<TeamId>,
        booking: Option<&'sheet Booking>,
        mut games: Vec<Entry<'sheet>>,
    ) -> Vec<BowlerRow<'sheet>> {
        let new_row = |name, terms, date| BowlerRow {
            night: self.label,
            date,
            lane: booking.and_then(|booking| booking.lane),
            team: team.map(|team| sheet[team].name.as_str()),
            name,
            terms,
            games: Vec::new(),
        };
        let mut rows: Vec<BowlerRow> = Vec::new();
        let mut latest_rows: HashMap<BowlerId, usize> = HashMap::new();
        games.sort_by_key(|entry| (entry.round, entry.place));
        for entry in games {
            let date = entry.day.map(|day| sheet.draft()[day].label.as_str());
            let goes_on =
                |&index: &usize| (rows[index].terms, rows[index].date) == (entry.terms, date);
            let latest = latest_rows.get(&entry.bowler).copied();
            let index = latest.filter(goes_on).unwrap_or(rows.len());
            if index == rows.len() {
                rows.push(new_row(entry.name().unwrap_or_default(), entry.terms, date));
                latest_rows.insert(entry.bowler, index);
            }
            if entry.counts() || entry.score.is_out() {
                rows[index].games.push(entry);
            }
        }
        let date = booking.and_then(|booking| booking.date.as_deref());
        for (place, who) in booking.iter().flat_map(|booking| &booking.waiting) {
            rows.insert(rows.len().min(*place), new_row(&who.name, who.terms, date));
        }
        rows
    }
}
