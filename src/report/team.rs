//! One team's night.

use std::collections::BTreeMap;

use super::audience::Audience;
use crate::sheet::{Entry, EntryId, HalfPoints, NightId, RoundId, Sheet, TeamId, Totals};

pub struct TeamNight {
    pub team: TeamId,
    /// Only the rounds that it takes part in.
    pub games: BTreeMap<RoundId, TeamTotal>,
    pub series: TeamTotal,
    /// `None` where it has no match.
    pub points: Option<HalfPoints>,
    /// Those of the series, round by round.
    pub entries: Vec<EntryId>,
    /// Whether any of them came, and are not all blinds and vacancies.
    pub(super) has_come: bool,
    first_entry: Option<EntryId>,
}

/// A team's pins in a game or the series and, once that is decided, what came of them.
#[derive(Clone, Copy, Default)]
pub struct TeamTotal {
    pub totals: Totals,
    pub points: Option<HalfPoints>,
    pub has_won: bool,
    pub is_decided: bool,
    /// How many places are filled.
    pub(super) scores: usize,
    /// A ball is to come, or a line was refused.
    pub(super) is_open: bool,
    /// It is a game that Next game has only opened.
    is_outside_series: bool,
}

impl TeamNight {
    /// Every team that takes part in a night, in sheet order.
    pub(super) fn all_in(sheet: &Sheet, night: NightId, audience: Audience) -> Vec<Self> {
        let last_round = audience.last_round_of_series(sheet, night);
        let mut teams: BTreeMap<TeamId, Self> = BTreeMap::new();
        for entry in sheet.in_night(night).filter(|entry| entry.takes_part()) {
            if let Some(team) = entry.team() {
                let so_far = teams.entry(team).or_insert_with(|| Self::new(team));
                so_far.add(
                    entry,
                    audience.totals(entry),
                    Some(entry.round) <= last_round,
                );
            }
        }
        let mut teams: Vec<Self> = teams.into_values().collect();
        teams.sort_by_key(Self::place);
        teams
    }

    /// With no games, as when it forfeits.
    pub(super) fn new(team: TeamId) -> Self {
        Self {
            team,
            games: BTreeMap::new(),
            series: TeamTotal::default(),
            points: None,
            entries: Vec::new(),
            has_come: false,
            first_entry: None,
        }
    }

    /// Teams are listed in the order of their first lines, and one with none comes last.
    pub(super) fn place(&self) -> EntryId {
        self.first_entry.unwrap_or(EntryId::new(usize::MAX))
    }

    pub fn games_in_series(&self) -> usize {
        self.games
            .values()
            .filter(|game| !game.is_outside_series)
            .count()
    }

    fn add(&mut self, entry: Entry, totals: Totals, is_in_series: bool) {
        self.first_entry = Some(self.place().min(entry.id));
        self.has_come |= !entry.score.is_absence();
        let game = self.games.entry(entry.round).or_default();
        game.add(entry, totals);
        if is_in_series {
            self.entries.push(entry.id);
            self.series.add(entry, totals);
        } else {
            game.is_outside_series = true;
            game.is_open = true;
        }
    }
}

impl TeamTotal {
    fn add(&mut self, entry: Entry, totals: Totals) {
        self.totals = self.totals + totals;
        self.scores += 1;
        self.is_open |= !entry.is_readable() || !entry.score.is_complete();
    }
}
