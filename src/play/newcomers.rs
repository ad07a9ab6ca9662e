//! Adding bowlers by name.

use std::collections::HashSet;

use super::field::{Field, Refused};
use crate::diagnostic::{EditProblem, Quote};
use crate::game::Game;
use crate::sheet::{Draft, Identity, Night, Record, RoundId, Sheet, TeamId, Terms};

/// A name as it was typed into a field, with what its brackets say.
pub struct Newcomer {
    pub name: String,
    pub terms: Option<Terms>,
}

pub struct Newcomers {
    /// They join the round on show. The first claims the balls thrown so far, if nobody has.
    pub listed: Vec<Newcomer>,
    /// She also gets a line in each earlier game of the night, and sits it out.
    pub late: Option<Newcomer>,
}

impl Newcomers {
    pub(super) fn join(self, sheet: &Sheet, round: Option<RoundId>) -> Result<Sheet, Refused> {
        self.check_names_are_new(sheet)?;
        let mut draft = sheet.draft().clone();
        let mut listed = self.listed.into_iter();
        let is_unclaimed = sheet.bowlers().len() == 1 && !sheet.has_names();
        if is_unclaimed && let Some(first) = listed.next() {
            give_every_game_to(first, &mut draft);
        }
        let rounds_so_far: Vec<RoundId> = match round {
            Some(round) => {
                let night = sheet.rounds_of(sheet[round].night);
                night.filter(|&earlier| earlier <= round).collect()
            }
            None => Vec::new(),
        };
        for newcomer in listed {
            add(newcomer, round.as_slice(), sheet, &mut draft);
        }
        if let Some(late) = self.late {
            add(late, &rounds_so_far, sheet, &mut draft);
        }
        Ok(Sheet::build(draft))
    }

    fn check_names_are_new(&self, sheet: &Sheet) -> Result<(), Refused> {
        let names = sheet.bowlers().filter_map(|her| sheet[her].name.as_deref());
        let mut taken: HashSet<Identity> = names.map(Identity::of).collect();
        let listed = self.listed.iter().map(|newcomer| (newcomer, Field::Names));
        let late = self.late.iter().map(|newcomer| (newcomer, Field::Add));
        for (Newcomer { name, .. }, field) in listed.chain(late) {
            if !taken.insert(Identity::of(name)) {
                return Err(field.refuses(EditProblem::NameTaken(Quote::of(name))));
            }
        }
        Ok(())
    }
}

fn give_every_game_to(newcomer: Newcomer, draft: &mut Draft) {
    draft.bowlers[0].name = Some(newcomer.name);
    if newcomer.terms.is_some() {
        for record in &mut draft.records {
            record.set_terms(newcomer.terms);
        }
    }
}

/// With no `rounds`, the sheet is empty and she starts its first game.
fn add(newcomer: Newcomer, rounds: &[RoundId], sheet: &Sheet, draft: &mut Draft) {
    let team = rounds.last().and_then(|&round| usual_team(sheet, round));
    let bowler = draft.add_bowler(&newcomer.name, team);
    let mut games: Vec<_> = rounds
        .iter()
        .map(|&round| (sheet[round].night, sheet[round].number))
        .collect();
    if games.is_empty() {
        let first = draft.records.first().map(|record| record.night);
        let night = first.unwrap_or_else(|| draft.add_night(Night::default()));
        games.push((night, 1));
    }
    for (night, number) in games {
        let mut record = Record::new(bowler, night, number, Game::new(sheet.rules()).into());
        record.terms = newcomer.terms;
        draft.records.push(record);
    }
}

/// Unless she is given another, a newcomer joins the team of the round's last line.
pub(super) fn usual_team(sheet: &Sheet, round: RoundId) -> Option<TeamId> {
    sheet.in_round(round).next_back()?.team()
}
