//! Changes that follow a bowler from game to game: her name, her team and her average.

use std::collections::HashSet;

use super::{Editor, SeatChange, SeatStatus, TermsChange, may_change_team};
use crate::play::field::{Refused, SeatField};
use crate::sheet::{Bowler, BowlerId, Entry, Given, Record, Score, Settings, Successor, Terms};

impl Editor<'_> {
    pub(super) fn change_bowler(&mut self, change: &SeatChange) -> Result<(), Refused> {
        let entry = self.entry(change.seat);
        if let Some(name) = &change.name {
            self.draft[entry.bowler].name = Some(name.clone());
            self.correct_mentions(entry.bowler, self.sheet.entries(), |her| {
                her.name.clone_from(name)
            });
        }
        if let Some(name) = &change.team {
            if !may_change_team(self.sheet, entry) {
                let field = SeatField::Team.of(change.seat);
                return Err(
                    field.says("A bowler's team can change only before her first finished game.")
                );
            }
            self.draft[entry.bowler].team = Some(self.draft.team_called(name));
        }
        let Some(new) = change.terms else {
            return Ok(());
        };
        // A vacancy's terms are not those of the bowler whose place it takes.
        let becomes_vacant = matches!(change.status, Some(SeatStatus::Given(Given::Vacant, _)));
        let becomes_hers = change.status.as_ref().is_some_and(SeatStatus::is_her_own);
        let changes_hands = if entry.score.is_vacancy() {
            becomes_hers
        } else {
            becomes_vacant
        };
        if changes_hands {
            self.draft[entry.id].set_terms(new.terms);
            return Ok(());
        }
        for hers in self.sheet.entries_of(entry.bowler) {
            if reaches(new, entry, hers) {
                correct_terms(&mut self.draft[hers.id], new.terms, self.sheet.settings());
            }
        }
        let tonight = self.sheet.in_night(entry.night);
        let reached = tonight.filter(|&line| reaches(new, entry, line));
        self.correct_mentions(entry.bowler, reached, |her| her.terms = new.terms);
        Ok(())
    }

    /// After all the changes, so that two bowlers can swap names. Each team can have a Mike.
    pub(super) fn check_no_name_is_taken(&self, changes: &[SeatChange]) -> Result<(), Refused> {
        for change in changes {
            let id = self.entry(change.seat).bowler;
            let Bowler {
                name: Some(name),
                team,
            } = &self.draft[id]
            else {
                continue;
            };
            let teammates = self.draft.bowlers.iter().filter(|it| it.team == *team);
            let namesakes = teammates.filter(|other| other.is_called(name));
            if namesakes.count() > 1 || self.has_taken_a_recruits_name(id) {
                let field = SeatField::Name.of(change.seat);
                return Err(field.has_taken(name));
            }
        }
        Ok(())
    }

    /// Whether her new name is that of someone else, who is to take over a place on her team.
    fn has_taken_a_recruits_name(&self, bowler: BowlerId) -> bool {
        let was_a_recruit = self.sheet.in_round(self.round).any(|entry| {
            let mut recruits = entry.recruits();
            recruits.any(|who| self.sheet[bowler].is_called(&who.name))
        });
        let places = self.members(self.draft[bowler].team);
        let mut recruits = places.flat_map(|id| self.draft[id].recruits());
        !was_a_recruit && recruits.any(|who| self.draft[bowler].is_called(&who.name))
    }

    /// Once a sheet has any handicap, `Draft::settle_terms` gives one to each vacancy that has no terms.
    /// So a vacancy in a game where nobody has a handicap is marked as scratch.
    pub(super) fn keep_scratch_rounds_scratch(&mut self) {
        if !self.draft.has_handicaps() {
            return;
        }
        let has_terms = |entry: &Entry| self.draft[entry.id].terms.is_some();
        let with_terms = self.sheet.entries().filter(has_terms);
        let mut with_handicaps: HashSet<_> = with_terms.map(|entry| entry.round).collect();
        with_handicaps.insert(self.round);
        for entry in self.sheet.entries() {
            if entry.score.is_vacancy() && !with_handicaps.contains(&entry.round) {
                self.draft[entry.id].terms = Some(Terms::SCRATCH);
            }
        }
    }
}

/// Whether a change that was made in one of her games holds in the `other`.
fn reaches(change: TermsChange, made_in: Entry, other: Entry) -> bool {
    if other.score.is_vacancy() != made_in.score.is_vacancy() {
        false
    } else if other.night == made_in.night {
        other.round >= made_in.round || !change.is_from_this_game
    } else {
        other.round > made_in.round && !other.score.has_begun()
    }
}

/// A blind score that came from the old average follows it.
pub(super) fn correct_terms(record: &mut Record, terms: Option<Terms>, settings: Settings) {
    let old_blind = settings.usual_score(Given::Blind, record.terms);
    record.set_terms(terms);
    let Some(new_blind) = settings.usual_score(Given::Blind, terms) else {
        return;
    };
    let follow = |score: &mut u16| {
        if Some(*score) == old_blind {
            *score = new_blind;
        }
    };
    if let Score::Given(Given::Blind, score) = &mut record.score {
        follow(score);
    }
    if let Some(Successor::Absence(Given::Blind, score)) = record.successor.as_deref_mut() {
        follow(score);
    }
}
