//! The line-up: every change to who bowls in one round.
//!
//! A change holds only what differs from the sheet, so one that is empty changes nothing. The
//! results of the night's other rounds are reached only by a name, an average or a total.

mod bowlers;
mod card;
mod joining;
mod places;
mod recruits;
mod status;
mod teams;
mod vacancy;

use std::collections::BTreeMap;

pub use card::{GAMES_ON_CARD, game_on_card, line_on_card};
pub use teams::may_change_team;

use super::field::{Field, Refused};
use super::turn::Reseating;
use crate::message::Limit;
use crate::sheet::{Draft, Entry, EntryId, Given, Recruit, RoundId, Seat, Sheet, TeamId, Terms};

#[derive(Default)]
pub struct LineupChange {
    /// Only the seats where something changes.
    pub seats: Vec<SeatChange>,
    pub joining: Joining,
    pub team_names: Vec<(TeamId, String)>,
    /// For the night's other games, by their columns on a card. `Bowling` takes a total away.
    pub totals: BTreeMap<u32, Vec<(Seat, SeatStatus)>>,
}

/// `None` leaves a thing as it is.
pub struct SeatChange {
    pub seat: Seat,
    /// For every game.
    pub name: Option<String>,
    pub terms: Option<TermsChange>,
    /// For every game.
    pub team: Option<String>,
    /// In her team's order, counted from 1.
    pub place: Option<usize>,
    pub status: Option<SeatStatus>,
}

#[derive(Clone, Copy)]
pub struct TermsChange {
    /// `None` takes her terms away.
    pub terms: Option<Terms>,
    /// Otherwise they hold for the whole night, as a correction does.
    pub is_from_this_game: bool,
}

/// What a bowler does in this game.
pub enum SeatStatus {
    Bowling,
    GoneHome(StandIn),
    /// With no figure, the usual one for a blind or a vacancy.
    Given(Given, Option<u16>),
    /// The frame matters only once the starter has pins.
    ReplacedBy(Recruit, Option<u8>),
    Removed,
}

/// What is asked for in the place of a bowler who goes home.
pub enum StandIn {
    Nobody,
    /// With no figure, the usual one.
    Absence(Given, Option<u16>),
    Bowler(Recruit),
}

#[derive(Default)]
pub struct Joining {
    pub bowlers: Vec<Recruit>,
    /// With none, a bowler who comes back has her own team.
    pub team: Option<String>,
}

impl SeatChange {
    pub fn of(seat: Seat) -> Self {
        Self {
            seat,
            name: None,
            terms: None,
            team: None,
            place: None,
            status: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.name.is_none()
            && self.terms.is_none()
            && self.team.is_none()
            && self.place.is_none()
            && self.status.is_none()
    }
}

impl LineupChange {
    pub(super) fn is_empty(&self) -> bool {
        self.seats.is_empty()
            && self.totals.is_empty()
            && self.joining.bowlers.is_empty()
            && self.team_names.is_empty()
    }

    /// A bowler who is new to the sheet, and is given no team, joins the `usual_team`.
    pub(super) fn make(
        &self,
        sheet: &Sheet,
        round: RoundId,
        usual_team: Option<TeamId>,
    ) -> Result<(Sheet, Reseating), Refused> {
        let in_any_game = self.totals.values().map(Vec::len).max().unwrap_or(0);
        if let Err(limit) = Limit::CHANGED.allows(self.seats.len().max(in_any_game)) {
            return Err(Field::Lineup.refuses(limit));
        }
        let mut editor = Editor {
            sheet,
            round,
            draft: sheet.draft().clone(),
            order: sheet.in_round(round).map(|entry| entry.id).collect(),
        };
        for change in &self.seats {
            editor.change_bowler(change)?;
        }
        editor.check_no_name_is_taken(&self.seats)?;
        for change in &self.seats {
            if let Some(status) = &change.status {
                editor.change_status(change, status)?;
            }
        }
        editor.add(&self.joining, usual_team)?;
        editor.rename_teams(&self.team_names)?;
        editor.keep_scratch_rounds_scratch();
        let seats = editor.rearrange(&self.seats)?;
        Ok((Sheet::build(editor.draft), Reseating { seats }))
    }
}

struct Editor<'sheet> {
    /// As it was before the change.
    sheet: &'sheet Sheet,
    round: RoundId,
    /// It starts as the sheet's own. Records move only in the last step, so the sheet's ids hold.
    draft: Draft,
    /// The round's records in their new order, with recruits and without those who were removed.
    order: Vec<EntryId>,
}

impl<'sheet> Editor<'sheet> {
    fn entry(&self, seat: Seat) -> Entry<'sheet> {
        self.sheet.seat(self.round, seat)
    }

    fn team_of(&self, id: EntryId) -> Option<TeamId> {
        self.draft[self.draft[id].bowler].team
    }
}
