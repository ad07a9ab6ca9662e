//! A record seen in its sheet, with its round, its names and its figures at hand.

use std::ops::Deref;

use super::Sheet;
use super::ids::{EntryId, RoundId, TeamId};
use super::points::Totals;
use super::record::Record;
use super::score::Given;
use super::terms::Terms;

/// It is only a view, so it is cheap to copy. The record's own fields show through it.
#[derive(Clone, Copy)]
pub struct Entry<'sheet> {
    pub id: EntryId,
    pub round: RoundId,
    pub total: u16,
    /// The pins that her terms give, with any substitute's share, whether or not the game has begun.
    pub handicap: u16,
    /// The terms that her handicap comes from: her own, or else her rolling average.
    pub terms_in_force: Option<Terms>,
    /// Her handicap comes from this night's own games, since she has no others.
    pub is_newcomer: bool,
    pub(super) sheet: &'sheet Sheet,
}

impl<'sheet> Entry<'sheet> {
    /// Unlike a field reached through the entry, this lives as long as the sheet.
    pub fn record(self) -> &'sheet Record {
        &self.sheet.draft()[self.id]
    }

    pub fn name(self) -> Option<&'sheet str> {
        self.sheet[self.bowler].name.as_deref()
    }

    pub fn team(self) -> Option<TeamId> {
        self.sheet[self.bowler].team
    }

    pub fn team_name(self) -> Option<&'sheet str> {
        Some(&self.sheet[self.team()?].name)
    }

    pub fn night_label(self) -> Option<&'sheet str> {
        self.sheet[self.night].label.as_deref()
    }

    pub fn season(self) -> u32 {
        self.sheet[self.night].season
    }

    /// When it was bowled: its season, its day and its night. A game with no date goes with its week.
    pub fn moment(self) -> (u32, u32, u32) {
        let usual = *self
            .sheet
            .usual_days
            .get(self.night.index())
            .unwrap_or(&None);
        let own = self.day.map(|day| self.sheet.draft()[day].time);
        let day = usual.map_or(u32::MAX, |usual| own.unwrap_or(usual));
        (self.season(), day, self.sheet[self.night].time)
    }

    /// With none, a shared game has the starter's whole handicap.
    pub fn substitutes_terms(self) -> Option<Terms> {
        self.sheet.figures[self.id.index()].substitutes_terms
    }

    /// What she would score as a blind, or her place as a vacancy.
    pub fn usual_score(self, given: Given) -> Option<u16> {
        self.sheet
            .settings()
            .usual_score(given, self.terms_in_force)
    }

    /// The most that the game can still score.
    pub fn max(self) -> u16 {
        self.score.in_play().map_or(self.total, |game| game.max())
    }

    /// Nothing, for a game that doesn't count.
    pub fn totals(self) -> Totals {
        if !self.counts() {
            return Totals::default();
        }
        self.totals_as_if_counted()
    }

    /// As people are shown them: her handicap stands on the board before her first ball.
    pub fn totals_on_show(self) -> Totals {
        let is_waiting = self.score.in_play().is_some() && self.is_readable() && self.takes_part();
        if is_waiting {
            self.totals_as_if_counted()
        } else {
            self.totals()
        }
    }

    fn totals_as_if_counted(self) -> Totals {
        Totals {
            scratch: self.total.into(),
            handicap: self.handicap.into(),
        }
    }

    /// Once a later round exists, a bowler with no ball in this one sat it out.
    pub fn takes_part(self) -> bool {
        self.score.has_begun() || self.score.is_out() || self.sheet.is_latest(self.round)
    }
}

impl Deref for Entry<'_> {
    type Target = Record;

    fn deref(&self) -> &Record {
        self.record()
    }
}

impl Totals {
    pub fn of<'sheet>(entries: impl IntoIterator<Item = Entry<'sheet>>) -> Self {
        entries.into_iter().map(Entry::totals).sum()
    }

    pub fn on_show<'sheet>(entries: impl IntoIterator<Item = Entry<'sheet>>) -> Self {
        entries.into_iter().map(Entry::totals_on_show).sum()
    }
}
