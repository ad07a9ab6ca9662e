//! Adding bowlers by name.

use std::collections::{HashMap, HashSet};

use super::field::{Field, Refused};
use super::roster::own_terms;
use crate::game::Game;
use crate::message::Limit;
use crate::sheet::{
    BowlerId, Draft, Identity, NightId, Record, Recruit, Round, RoundId, Sheet, Terms,
};

pub struct Recruits {
    /// They join the round on show. The first claims the balls thrown so far, if nobody has.
    pub listed: Vec<Recruit>,
    /// If she is new to the sheet, she also sits out each earlier game of the night.
    pub late: Option<Recruit>,
}

impl Recruits {
    pub(super) fn join(mut self, sheet: &Sheet, round: Option<RoundId>) -> Result<Sheet, Refused> {
        self.number_namesakes();
        self.check_names_are_free(sheet, round)?;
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
        let mut joiner = Joiner::new(sheet, draft);
        for recruit in listed {
            joiner.add(recruit, round.as_slice());
        }
        if let Some(late) = self.late {
            joiner.add(late, &rounds_so_far);
        }
        Ok(Sheet::build(joiner.draft))
    }

    /// Only a team tells two Mikes apart, so the second is `Mike 2` until the line-up gives him one.
    fn number_namesakes(&mut self) {
        let mut counts: HashMap<Identity, usize> = HashMap::new();
        for recruit in &mut self.listed {
            let count = counts.entry(Identity::of(&recruit.name)).or_default();
            *count += 1;
            let numbered = format!("{} {count}", recruit.name);
            if *count > 1 && numbered.chars().count() <= Limit::NAME.most {
                recruit.name = numbered;
            }
        }
    }

    /// Someone who bowled earlier may come back, unless two bowlers have her name.
    fn check_names_are_free(&self, sheet: &Sheet, round: Option<RoundId>) -> Result<(), Refused> {
        let mut known = HashSet::new();
        let mut taken = HashSet::new();
        for name in sheet.bowlers().filter_map(|her| sheet[her].name.as_deref()) {
            if !known.insert(Identity::of(name)) {
                taken.insert(Identity::of(name));
            }
        }
        for entry in round.into_iter().flat_map(|round| sheet.in_round(round)) {
            taken.extend(entry.name().map(Identity::of));
            taken.extend(entry.recruits().map(|who| Identity::of(&who.name)));
        }
        for Recruit { name, .. } in self.listed.iter().chain(&self.late) {
            if !taken.insert(Identity::of(name)) {
                return Err(Field::Names.has_taken(name));
            }
        }
        Ok(())
    }
}

fn give_every_game_to(recruit: Recruit, draft: &mut Draft) {
    draft.bowlers[0].name = Some(recruit.name);
    if recruit.terms.is_some() {
        for record in &mut draft.records {
            record.set_terms(recruit.terms);
        }
    }
}

struct Joiner<'sheet> {
    sheet: &'sheet Sheet,
    draft: Draft,
    known: HashMap<Identity, BowlerId>,
}

impl<'sheet> Joiner<'sheet> {
    fn new(sheet: &'sheet Sheet, draft: Draft) -> Self {
        let identify = |her: BowlerId| Some((Identity::of(sheet[her].name.as_deref()?), her));
        let known = sheet.bowlers().filter_map(identify).collect();
        Self {
            sheet,
            draft,
            known,
        }
    }

    /// With no `rounds`, the sheet is empty and she starts its first game.
    fn add(&mut self, recruit: Recruit, rounds: &[RoundId]) {
        let Some(&on_show) = rounds.last() else {
            let first = self.draft.records.first().map(|record| record.night);
            let night = first.unwrap_or_else(|| self.draft.add_night(None));
            let bowler = self.draft.add_bowler(&recruit.name, None);
            self.add_game(bowler, recruit.terms, night, 1);
            return;
        };
        let sheet = self.sheet;
        if let Some(&returning) = self.known.get(&Identity::of(&recruit.name)) {
            let terms = recruit.terms.or(own_terms(returning, &self.draft));
            let Round { night, number, .. } = sheet[on_show];
            self.add_game(returning, terms, night, number);
            return;
        }
        let last_line = sheet.in_round(on_show).next_back();
        let team = last_line.and_then(|entry| entry.team());
        let bowler = self.draft.add_bowler(&recruit.name, team);
        for &round in rounds {
            let Round { night, number, .. } = sheet[round];
            self.add_game(bowler, recruit.terms, night, number);
        }
    }

    fn add_game(&mut self, bowler: BowlerId, terms: Option<Terms>, night: NightId, number: u32) {
        let game = Game::new(self.sheet.rules());
        let mut record = Record::new(bowler, night, number, game.into());
        record.terms = terms;
        self.draft.records.push(record);
    }
}
