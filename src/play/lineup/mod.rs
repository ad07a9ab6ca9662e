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

use super::cursor::{HistoryStep, LONGEST_HISTORY};
use super::field::{Field, Refused};
use super::handover;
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

        let edited = Sheet::build(editor.draft);
        let mut reseating = Reseating {
            seats,
            handed_over: Vec::new(),
            is_final: false,
        };
        let handovers = self.seats.iter().filter(|change| change.is_handover());
        for change in handovers {
            if let Some(seat) = reseating.seat_of(change.seat)
                && reseating.handed_over.len() < LONGEST_HISTORY
                && let Some(step) = step_back(sheet.seat(round, change.seat), &edited, seat)
            {
                reseating.handed_over.push(step);
            } else {
                reseating.is_final = true;
                break;
            }
        }
        Ok((edited, reseating))
    }
}

impl SeatChange {
    fn is_handover(&self) -> bool {
        matches!(
            self.status,
            Some(
                SeatStatus::GoneHome(_)
                    | SeatStatus::ReplacedBy(..)
                    | SeatStatus::Given(Given::Total, _)
            )
        )
    }
}

/// The step by which Undo puts her back. It names her only if the sheet doesn't tell enough.
fn step_back(before: Entry, edited: &Sheet, seat: Seat) -> Option<HistoryStep> {
    if can_be_undone(before, edited, seat, None) {
        return Some(HistoryStep::Handover {
            seat,
            starter: None,
        });
    }
    let starter = handover::spelled_starter(before);
    let is_enough = can_be_undone(before, edited, seat, starter.as_deref());
    is_enough.then_some(HistoryStep::Handover { seat, starter })
}

/// Whether Undo would put the same bowler back in `seat`, with the score that she had.
fn can_be_undone(before: Entry, edited: &Sheet, seat: Seat, starter: Option<&str>) -> bool {
    let Some(draft) = handover::taken_back(edited, before.round, seat, starter) else {
        return false;
    };
    let restored = &draft[edited.seat(before.round, seat).id];
    // A vacancy has terms of its own, and hers may be nowhere else on the sheet.
    let keeps_terms = before.score.has_pins() || restored.terms == before.terms;
    keeps_terms
        && restored.bowler == before.bowler
        && restored.score == before.score
        && restored.successor == before.successor
        && restored.substitute == before.substitute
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
