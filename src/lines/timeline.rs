//! What can be settled only once every night is known: their order, which are one, and how stated
//! averages hold forward in time.

use std::collections::HashMap;

use super::builder::{DraftBuilder, TermsFrom};
use super::calendar::{self, Label};
use super::seating::TakenGames;
use crate::sheet::{Night, NightId, Terms};

impl DraftBuilder {
    /// Gives each night its time, and joins two spellings of one day. Those that have games come
    /// first, and it gives their number.
    pub(super) fn settle_nights(&mut self) -> usize {
        calendar::put_in_time(&mut self.seating.nights);
        let old = std::mem::take(&mut self.seating.nights);
        let mut by_time = HashMap::new();
        let mut nights: Vec<Night> = Vec::new();
        let mut new_id = |night: &Night, nights: &mut Vec<Night>| {
            *by_time.entry(night.time).or_insert_with(|| {
                nights.push(night.clone());
                NightId::new(nights.len() - 1)
            })
        };
        for games in self.records.chunk_by(|one, next| one.night == next.night) {
            new_id(&old[games[0].night.index()], &mut nights);
        }
        let bowled = nights.len();
        let ids: Vec<NightId> = old.iter().map(|night| new_id(night, &mut nights)).collect();
        self.seating.nights = nights;
        if (0..).zip(&ids).any(|(index, id)| index != id.index()) {
            self.renumber_nights(&ids);
        }
        bowled
    }

    /// Each night's id gives way to the one at its index in `ids`.
    fn renumber_nights(&mut self, ids: &[NightId]) {
        let mut taken = TakenGames::default();
        for record in &mut self.records {
            record.night = ids[record.night.index()];
            record.number = taken.take_from(record.bowler, record.night, record.number);
        }
        self.seating.renumber_nights(ids, taken);
        self.matches.renumber_nights(ids);
        self.bookings.renumber_nights(ids);
        for sum in &mut self.sums {
            sum.renumber_nights(ids);
        }
    }

    pub(super) fn settle_days(&mut self) {
        let days = &mut self.seating.days;
        let labels: Vec<Label> = days.iter().map(|day| Label::read(&day.label)).collect();
        let times = calendar::times(&labels).unwrap_or_default();
        for (day, time) in days.iter_mut().zip(times) {
            day.time = time;
        }
    }

    /// A row that gives no terms has those of her latest night before. Where averages roll, a
    /// handicap holds for its own night only.
    pub(super) fn carry_terms_forward(&mut self) {
        if !self.terms_from.contains(&TermsFrom::EarlierNight)
            || self.records.iter().all(|it| it.terms.is_none())
        {
            return;
        }
        let nights = &self.seating.nights;
        let mut in_time: Vec<usize> = (0..self.records.len()).collect();
        in_time.sort_by_key(|&index| nights[self.records[index].night.index()].time);
        let mut latest = vec![None; self.seating.bowlers.len()];
        for index in in_time {
            let record = &mut self.records[index];
            let hers = &mut latest[record.bowler.index()];
            if self.terms_from[index] != TermsFrom::EarlierNight {
                *hers = record.terms.map(|terms| (terms, record.night));
                continue;
            }
            record.terms = hers.and_then(|(terms, night)| match self.options.settings.establish {
                Some(_) if night != record.night => terms.average().map(Terms::Average),
                _ => Some(terms),
            });
        }
    }
}
