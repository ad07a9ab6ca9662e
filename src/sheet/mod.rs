//! The model: who bowled which game, for which team, on which night. It knows no text.
//!
//! A [`Draft`] holds what is stated, a [`Record`] for each game. [`Sheet::build`] places those under
//! rounds and works out their figures. After that a sheet never changes.

mod booking;
mod build;
mod draft;
mod entry;
mod fixture;
mod handover;
mod ids;
mod people;
mod points;
mod record;
mod rolling;
mod score;
mod settings;
mod terms;

use std::collections::BTreeMap;
use std::ops::{Index, Range};

pub use booking::Booking;
pub use draft::{Bowler, Day, Draft, Night, Note, Team};
pub use entry::Entry;
pub use fixture::Fixture;
pub use handover::{Recruit, Substitute, Successor};
pub use ids::{BowlerId, DayId, EntryId, NightId, RoundId, Seat, TeamId};
pub use people::{Identity, Person, are_same};
pub use points::{HalfPoints, Totals};
pub use record::{Flaw, HIGHEST_GAME, Record};
pub use rolling::RollingAverage;
pub use score::{Given, Score};
pub use settings::{Bye, Formula, Pad, Pairing, Points, Settings, Short};
pub use terms::Terms;

use crate::game::{Game, Rules};

pub struct Sheet {
    draft: Draft,
    /// In step with the draft's records.
    figures: Vec<Figures>,
    rounds: Vec<Round>,
    /// Every entry, round after round.
    by_round: Vec<EntryId>,
    /// In step with the draft's bowlers.
    by_bowler: Vec<Vec<EntryId>>,
    /// For each night, the day that its games with no date go with. It is empty with no dates.
    usual_days: Vec<Option<u32>>,
    last_night: Option<NightId>,
    /// Those that have games, or rows.
    teams_in_play: usize,
}

/// What is worked out for one record.
struct Figures {
    round: RoundId,
    total: u16,
    terms: Option<Terms>,
    substitutes_terms: Option<Terms>,
    is_newcomer: bool,
}

/// Everyone's game of one number in one night.
pub struct Round {
    pub night: NightId,
    pub number: u32,
    /// Where its entries start in `by_round`.
    start: usize,
}

/// Some of a sheet's items. They can be counted, walked from either end, and walked again.
pub trait List<Item>: ExactSizeIterator<Item = Item> + DoubleEndedIterator + Clone {}

impl<Item, Items> List<Item> for Items where
    Items: ExactSizeIterator<Item = Item> + DoubleEndedIterator + Clone
{
}

impl Sheet {
    pub fn empty(settings: Settings) -> Self {
        Self::build(Draft::new(settings))
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn settings(&self) -> Settings {
        self.draft.settings
    }

    pub fn rules(&self) -> Rules {
        self.draft.settings.rules
    }

    pub fn title(&self) -> Option<&str> {
        Some(&self.draft.title()?.text)
    }

    pub fn nights(&self) -> impl List<NightId> + use<> {
        (0..self.draft.nights.len()).map(NightId::new)
    }

    /// Earliest first.
    pub fn nights_in_time(&self) -> Vec<NightId> {
        let mut nights: Vec<NightId> = self.nights().collect();
        nights.sort_by_key(|&night| self[night].time);
        nights
    }

    /// The latest in time, wherever it stands in the sheet.
    pub fn last_night(&self) -> Option<NightId> {
        self.last_night
    }

    /// The last game of the last night.
    pub fn last_round_in_time(&self) -> Option<RoundId> {
        self.rounds_of(self.last_night?).next_back()
    }

    /// Whether it is in the latest season.
    pub fn is_this_season(&self, night: NightId) -> bool {
        self.last_night
            .is_some_and(|last| self[last].season == self[night].season)
    }

    pub fn bookings_in(&self, night: NightId) -> &[Booking] {
        let (bookings, time) = (&self.draft.bookings, self[night].time);
        let start = bookings.partition_point(|booking| booking.time < time);
        &bookings[start..bookings.partition_point(|booking| booking.time <= time)]
    }

    /// Teams and their bowlers, with no games and no weeks.
    pub fn is_roster(&self) -> bool {
        let bookings = &self.draft.bookings;
        !self.has_games()
            && bookings.len() > 1
            && bookings.iter().all(|booking| booking.label.is_empty())
    }

    /// Whether some match is yet to be bowled.
    pub fn has_schedule(&self) -> bool {
        let mut bookings = self.draft.bookings.iter();
        bookings.any(|booking| booking.is_to_come && booking.opponent.is_some())
    }

    pub fn fixtures_in(&self, night: NightId) -> &[Fixture] {
        let fixtures = &self.draft.fixtures;
        let start = fixtures.partition_point(|fixture| fixture.night < night);
        let end = fixtures.partition_point(|fixture| fixture.night <= night);
        &fixtures[start..end]
    }

    pub fn teams(&self) -> impl List<TeamId> + use<> {
        (0..self.draft.teams.len()).map(TeamId::new)
    }

    pub fn bowlers(&self) -> impl List<BowlerId> + use<> {
        (0..self.draft.bowlers.len()).map(BowlerId::new)
    }

    pub fn rounds(&self) -> impl List<RoundId> + use<> {
        (0..self.rounds.len()).map(RoundId::new)
    }

    pub fn rounds_of(&self, night: NightId) -> impl List<RoundId> + use<> {
        self.round_indices(night).map(RoundId::new)
    }

    #[inline]
    pub fn entry(&self, id: EntryId) -> Entry<'_> {
        let figures = &self.figures[id.index()];
        let formula = self.draft.settings.formula;
        let mut handicap = figures.terms.map_or(0, |terms| terms.handicap(formula));
        if let Some(hers) = figures.substitutes_terms
            && let Some(substitute) = &self.draft[id].substitute
        {
            handicap = substitute.shared_handicap(handicap, hers.handicap(formula));
        }
        Entry {
            id,
            round: figures.round,
            total: figures.total,
            handicap,
            terms_in_force: figures.terms,
            is_newcomer: figures.is_newcomer,
            sheet: self,
        }
    }

    /// In sheet order.
    pub fn entries(&self) -> impl List<Entry<'_>> {
        self.entries_at(0..self.figures.len())
    }

    /// A run of entries, by their positions in the sheet.
    pub fn entries_at(&self, positions: Range<usize>) -> impl List<Entry<'_>> {
        positions.map(|index| self.entry(EntryId::new(index)))
    }

    pub fn entries_of(&self, bowler: BowlerId) -> impl List<Entry<'_>> {
        self.look_up(&self.by_bowler[bowler.index()])
    }

    /// Seat by seat.
    pub fn in_round(&self, round: RoundId) -> impl List<Entry<'_>> {
        self.look_up(self.ids_in(round.index()..round.index() + 1))
    }

    /// Round by round.
    pub fn in_night(&self, night: NightId) -> impl List<Entry<'_>> {
        self.look_up(self.ids_in(self.round_indices(night)))
    }

    /// The night's rounds, less any that Next game has added and nobody has bowled in.
    pub fn rounds_played(&self, night: NightId) -> impl List<RoundId> + use<> {
        self.played_indices(night).map(RoundId::new)
    }

    /// The entries of those rounds.
    pub fn played_in(&self, night: NightId) -> impl List<Entry<'_>> {
        self.look_up(self.ids_in(self.played_indices(night)))
    }

    /// Whether anyone has bowled in it. An absence has its score from the start, so it begins nothing.
    pub fn has_begun(&self, night: NightId) -> bool {
        let mut entries = self.in_night(night);
        entries.any(|entry| entry.counts() && !entry.score.is_absence())
    }

    pub fn is_unplayed(&self, round: RoundId) -> bool {
        round.index() >= self.played_indices(self[round].night).end
    }

    pub fn seats(&self, round: RoundId) -> impl List<Seat> + use<> {
        (0..self.in_round(round).len()).map(Seat::new)
    }

    pub fn seat(&self, round: RoundId, seat: Seat) -> Entry<'_> {
        let ids = self.ids_in(round.index()..round.index() + 1);
        self.entry(ids[seat.index()])
    }

    /// Those with no team come first.
    pub fn seats_by_team(&self, round: RoundId) -> BTreeMap<Option<TeamId>, Vec<Seat>> {
        let mut teams: BTreeMap<_, Vec<Seat>> = BTreeMap::new();
        for (seat, entry) in self.seats(round).zip(self.in_round(round)) {
            teams.entry(entry.team()).or_default().push(seat);
        }
        teams
    }

    /// The round before this one in its night.
    pub fn round_before(&self, round: RoundId) -> Option<RoundId> {
        self.in_same_night(round, round.index().checked_sub(1)?)
    }

    /// The round after this one in its night.
    pub fn round_after(&self, round: RoundId) -> Option<RoundId> {
        self.in_same_night(round, round.index() + 1)
    }

    /// Whether it is the last round of the night that stands last in the sheet.
    pub fn is_latest(&self, round: RoundId) -> bool {
        round.index() + 1 == self.rounds.len()
    }

    pub fn has_games(&self) -> bool {
        !self.draft.records.is_empty()
    }

    /// A roster or a schedule has no games, and is a sheet all the same.
    pub fn is_empty(&self) -> bool {
        !self.has_games() && !self.is_roster() && !self.has_schedule()
    }

    /// Whether any ball says which pins it left.
    pub fn has_leaves(&self) -> bool {
        let mut games = self.draft.records.iter().map(|record| record.score.game());
        games.any(|game| game.is_some_and(Game::has_leaves))
    }

    pub fn has_teams(&self) -> bool {
        !self.draft.teams.is_empty()
    }

    /// Whether it has more teams than one match needs.
    pub fn is_league(&self) -> bool {
        self.teams_in_play > 2
    }

    pub fn has_names(&self) -> bool {
        self.bowlers().any(|bowler| self[bowler].name.is_some())
    }

    /// One unnamed game with no ball: the same as no line at all.
    pub fn is_blank(&self) -> bool {
        let [only] = &self.draft.records[..] else {
            return false;
        };
        let bowler = &self[only.bowler];
        let is_nobodys = bowler.name.is_none() && bowler.team.is_none() && only.terms.is_none();
        let is_unplaced = self[only.night].label.is_none() && only.number == 1;
        is_nobodys && is_unplaced && !only.score.has_begun() && !only.score.is_out()
    }

    fn in_same_night(&self, round: RoundId, other: usize) -> Option<RoundId> {
        let is_same = self.rounds.get(other)?.night == self[round].night;
        is_same.then_some(RoundId::new(other))
    }

    fn round_indices(&self, night: NightId) -> Range<usize> {
        let start = self.rounds.partition_point(|round| round.night < night);
        let end = self.rounds.partition_point(|round| round.night <= night);
        start..end
    }

    fn played_indices(&self, night: NightId) -> Range<usize> {
        let mut indices = self.round_indices(night);
        while indices.len() > 1 && self.awaits_first_ball(RoundId::new(indices.end - 1)) {
            indices.end -= 1;
        }
        indices
    }

    /// A blind has its score from the start, so it doesn't show that a game has begun.
    fn awaits_first_ball(&self, round: RoundId) -> bool {
        let mut scores = self.in_round(round).map(|entry| &entry.record().score);
        !scores.clone().any(Score::has_pins) && !scores.all(Score::is_absence)
    }

    fn ids_in(&self, rounds: Range<usize>) -> &[EntryId] {
        let start_of = |index| match self.rounds.get(index) {
            Some(Round { start, .. }) => *start,
            None => self.by_round.len(),
        };
        &self.by_round[start_of(rounds.start)..start_of(rounds.end)]
    }

    fn look_up<'sheet>(&'sheet self, ids: &'sheet [EntryId]) -> impl List<Entry<'sheet>> {
        ids.iter().map(|&id| self.entry(id))
    }
}

impl Index<RoundId> for Sheet {
    type Output = Round;

    fn index(&self, round: RoundId) -> &Round {
        &self.rounds[round.index()]
    }
}

impl<Id> Index<Id> for Sheet
where
    Draft: Index<Id>,
{
    type Output = <Draft as Index<Id>>::Output;

    fn index(&self, id: Id) -> &Self::Output {
        &self.draft[id]
    }
}
