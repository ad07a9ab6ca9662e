//! The one step from a draft to a sheet: each record finds its round and gets its figures.

use super::draft::Draft;
use super::ids::{EntryId, RoundId};
use super::{Figures, Round, Sheet};

impl Sheet {
    pub fn build(mut draft: Draft) -> Self {
        draft.give_vacancies_their_terms();
        let mut sheet = Self {
            figures: figures(&draft),
            by_round: in_order_of_round(&draft),
            by_bowler: by_bowler(&draft),
            rounds: Vec::new(),
            draft,
        };
        sheet.gather_rounds();
        sheet
    }

    /// A new round starts wherever the night or the number changes.
    fn gather_rounds(&mut self) {
        for (position, &id) in self.by_round.iter().enumerate() {
            let record = &self.draft[id];
            let is_in_last = self
                .rounds
                .last()
                .is_some_and(|last| last.night == record.night && last.number == record.number);
            if !is_in_last {
                self.rounds.push(Round {
                    night: record.night,
                    number: record.number,
                    start: position,
                });
            }
            self.figures[id.index()].round = RoundId::new(self.rounds.len() - 1);
        }
    }
}

/// Each record's round is filled in once the rounds are gathered.
fn figures(draft: &Draft) -> Vec<Figures> {
    let formula = draft.settings.formula;
    let figures = draft.records.iter().map(|record| Figures {
        round: RoundId::new(0),
        total: record.score.total(),
        handicap: record.terms.map_or(0, |terms| terms.handicap(formula)),
    });
    figures.collect()
}

/// The sort is stable, so each round keeps the sheet's order.
fn in_order_of_round(draft: &Draft) -> Vec<EntryId> {
    let mut ids: Vec<EntryId> = (0..draft.records.len()).map(EntryId::new).collect();
    ids.sort_by_key(|&id| (draft[id].night, draft[id].number));
    ids
}

fn by_bowler(draft: &Draft) -> Vec<Vec<EntryId>> {
    let mut lists = vec![Vec::new(); draft.bowlers.len()];
    for (index, record) in draft.records.iter().enumerate() {
        lists[record.bowler.index()].push(EntryId::new(index));
    }
    lists
}
