//! Changes to a sheet that take more than one line. Each gives a draft, to be written and read again.

pub mod lineup;
mod names;

use super::draft::DraftGame;
use super::read::heading::HIGHEST_GAME;
use super::{Draft, Entry, Given, Note, Score, Sheet};
use crate::game::Game;
use crate::ordered::ordered;

impl Sheet {
    /// With a new round after `round` for those who were in it, less any who are out.
    /// `None` unless that round is its night's last, a game can follow it and someone stays.
    pub fn with_next_round(&self, round: usize) -> Option<Draft> {
        let next: Vec<_> = self
            .staying(round)
            .map(|entry| self.next_game(entry, false))
            .collect();
        (self.is_last_of_night(round)
            && self.rounds[round].number < HIGHEST_GAME
            && !next.is_empty())
        .then(|| {
            let mut draft = self.draft();
            draft.games.extend(next);
            draft
        })
    }

    /// Whether a round is just as Next game made it, so that nothing is lost with it.
    pub fn is_just_opened(&self, round: usize) -> bool {
        let is_first = self.nights[self.rounds[round].night].rounds.start == round;
        let made = || {
            self.staying(round - 1)
                .map(|entry| (entry.bowler, entry.terms, self.next_score(entry, false)))
        };
        !is_first
            && self.is_last_of_night(round)
            && self.round(round).any(|entry| !entry.score.has_begun())
            && made().eq(self
                .round(round)
                .map(|entry| (entry.bowler, entry.terms, entry.score.clone())))
    }

    pub fn without_round(&self, round: usize) -> Draft {
        let kept = self.entries.iter().filter(|entry| entry.round != round);
        Draft {
            notes: self.notes.clone(),
            games: kept.map(|entry| self.draft_game(entry)).collect(),
        }
    }

    /// One night, with the handicaps that held then.
    pub fn night_alone(&self, night: usize) -> Draft {
        let rounds = &self.rounds[self.nights[night].rounds.clone()];
        let entries = ordered(
            rounds.iter().flat_map(|round| &round.entries).copied(),
            |&entry| entry,
        );
        // Alone, the night would wait for those who sat it out.
        let has_scores = self.night(night).any(Entry::counts);
        let entries = entries
            .into_iter()
            .map(|entry| &self.entries[entry])
            .filter(|it| self.takes_part(it) || !has_scores);
        Draft {
            notes: self.title_note(),
            games: entries.map(|entry| self.draft_game(entry)).collect(),
        }
    }

    /// A new sheet for those in `round`, with their teams and handicaps.
    pub fn same_bowlers(&self, round: usize) -> Draft {
        let afresh = |entry| DraftGame {
            night: String::new(),
            number: 1,
            ..self.next_game(entry, true)
        };
        Draft {
            notes: self.title_note(),
            games: self.round(round).map(afresh).collect(),
        }
    }

    fn title_note(&self) -> Vec<Note> {
        self.notes
            .iter()
            .take(self.title().is_some().into())
            .cloned()
            .collect()
    }

    fn is_last_of_night(&self, round: usize) -> bool {
        self.nights[self.rounds[round].night].rounds.end == round + 1
    }

    /// Team by team.
    fn staying(&self, round: usize) -> impl Iterator<Item = &Entry> {
        let teams = ordered(self.seats_by_team(round).into_values(), |seats| seats[0]);
        teams
            .into_iter()
            .flatten()
            .map(move |seat| self.seat(round, seat))
            .filter(|entry| !entry.score.is_out())
    }

    fn next_game(&self, entry: &Entry, is_new_night: bool) -> DraftGame {
        let last = self.draft_game(entry);
        DraftGame {
            number: last.number + 1,
            score: self.next_score(entry, is_new_night),
            claim: None,
            ..last
        }
    }

    /// A vacancy stays one, and so for the night does a blind.
    fn next_score(&self, entry: &Entry, is_new_night: bool) -> Score {
        match entry.score {
            Score::Given(Given::Vacant, _) => entry.score.clone(),
            Score::Given(Given::Blind, _) if !is_new_night => entry.score.clone(),
            _ => Game::new(self.rules).into(),
        }
    }
}
