//! The matches that are yet to be bowled.

use std::collections::HashMap;

use crate::sheet::{Booking, NightId, Sheet, TeamId};

/// A match that is to come. Its sides are in the order of their rows.
#[derive(Clone, Copy)]
pub struct Scheduled<'sheet> {
    pub first: &'sheet Booking,
    pub opponent: TeamId,
    /// The opponent's rows, unless only a link or a typed line gave its games.
    pub second: Option<&'sheet Booking>,
}

impl<'sheet> Scheduled<'sheet> {
    /// Earliest first.
    pub fn all(sheet: &'sheet Sheet) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        let mut expected: HashMap<(u32, TeamId), usize> = HashMap::new();
        for booking in sheet.draft().bookings.iter().filter(|it| it.is_to_come) {
            if let Some(position) = expected.remove(&(booking.time, booking.team)) {
                all[position].second = Some(booking);
            } else if let Some(opponent) = booking.opponent {
                expected.insert((booking.time, opponent), all.len());
                all.push(Self {
                    first: booking,
                    opponent,
                    second: None,
                });
            }
        }
        all
    }

    /// Those of the first week after the one that was `last_bowled`, and any that were put off.
    pub fn up_to_week_after(sheet: &'sheet Sheet, last_bowled: Option<NightId>) -> Vec<Self> {
        let last = last_bowled.map(|night| sheet[night].time);
        let mut all = Self::all(sheet);
        let mut times = all.iter().map(|scheduled| scheduled.first.time);
        let next = times.find(|&time| Some(time) > last);
        all.retain(|scheduled| next.is_none_or(|next| scheduled.first.time <= next));
        all
    }

    pub fn teams(self) -> [TeamId; 2] {
        [self.first.team, self.opponent]
    }

    pub fn lanes(self) -> Option<[u16; 2]> {
        Some([self.first.lane?, self.second?.lane?])
    }
}
