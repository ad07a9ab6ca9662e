//! The one step from a draft to a sheet: each record finds its round and gets its figures.

use std::collections::HashSet;

use super::draft::Draft;
use super::entry::Entry;
use super::ids::{EntryId, RoundId};
use super::rolling::RollingAverage;
use super::score::{Given, Score};
use super::terms::Terms;
use super::{Figures, Round, Sheet};

impl Sheet {
    pub fn build(mut draft: Draft) -> Self {
        draft.settle_terms();
        draft.mark_matches_to_come();
        draft.fixtures.sort_by_key(|fixture| fixture.night);
        let mut sheet = Self {
            figures: figures(&draft),
            by_round: in_order_of_round(&draft),
            by_bowler: by_bowler(&draft),
            usual_days: usual_days(&draft),
            last_night: None,
            teams_in_play: 0,
            rounds: Vec::new(),
            draft,
        };
        sheet.last_night = sheet.nights().max_by_key(|&night| sheet[night].time);
        let bowled = sheet
            .bowlers()
            .filter_map(|her| sheet.entries_of(her).next()?.team());
        let booked = sheet.draft.bookings.iter().map(|booking| booking.team);
        sheet.teams_in_play = bowled.chain(booked).collect::<HashSet<_>>().len();
        sheet.gather_rounds();
        if let Some(establish) = sheet.settings().establish {
            sheet.roll_averages(establish);
        }
        sheet.give_blinds_their_scores();
        sheet.find_terms_of_substitutes();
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

    fn roll_averages(&mut self, establish: u16) {
        for person in self.people() {
            for rolled in averages_by_game(&person.entries(self), establish) {
                self.take_average(rolled);
            }
        }
    }

    fn take_average(&mut self, rolled: Rolled) {
        let terms = Some(Terms::Average(rolled.average));
        self.give_blind_score(rolled.id, terms);
        let (record, figures) = (&self.draft[rolled.id], &mut self.figures[rolled.id.index()]);
        // A handicap in pins wins, and a vacancy is nobody, so it has no games to go by.
        if record.terms.and_then(Terms::pins).is_none() && !record.score.is_vacancy() {
            figures.terms = terms;
            figures.is_newcomer = rolled.is_new;
        }
    }

    /// Those that no rolling average has given one.
    fn give_blinds_their_scores(&mut self) {
        for id in (0..self.figures.len()).map(EntryId::new) {
            self.give_blind_score(id, self.draft[id].terms);
        }
    }

    fn give_blind_score(&mut self, id: EntryId, terms: Option<Terms>) {
        if self.draft[id].awaits_blind_score
            && let Some(total) = self.draft.settings.usual_score(Given::Blind, terms)
        {
            self.draft[id].score = Score::Given(Given::Blind, total);
            self.draft[id].awaits_blind_score = false;
            self.figures[id.index()].total = total;
        }
    }
}

/// The average that a person has in one game.
struct Rolled {
    id: EntryId,
    average: u16,
    is_new: bool,
}

/// `hers` are one person's games, earliest first. Those for which she has no average are left out.
fn averages_by_game(hers: &[Entry], establish: u16) -> Vec<Rolled> {
    let mut rolling = RollingAverage::new(establish);
    let mut averages = Vec::new();
    let mut season = None;
    for night in hers.chunk_by(|one, next| one.moment() == next.moment()) {
        if season
            .replace(night[0].season())
            .is_some_and(|before| before != night[0].season())
        {
            rolling = RollingAverage::new(establish);
        }
        let of_first_night = RollingAverage::of_first_night(night);
        for entry in night {
            rolling.meet(entry);
            let brought = rolling.brought_to_the_night();
            if let Some(average) = brought.or(of_first_night) {
                averages.push(Rolled {
                    id: entry.id,
                    average,
                    is_new: brought.is_none(),
                });
            }
        }
        rolling.add_night(night);
    }
    averages
}

/// As the records state them. Each round is filled in once the rounds are gathered.
fn figures(draft: &Draft) -> Vec<Figures> {
    let figures = draft.records.iter().map(|record| Figures {
        round: RoundId::new(0),
        total: record.score.total(),
        terms: record.terms,
        substitutes_terms: None,
        is_newcomer: false,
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

/// A week's day is that of most of its games. A week with none follows the one before it. After the
/// last week that has one, a lone date can't be placed among the others.
fn usual_days(draft: &Draft) -> Vec<Option<u32>> {
    if draft.days.is_empty() {
        return Vec::new();
    }
    let mut days: Vec<Vec<Option<u32>>> = vec![Vec::new(); draft.nights.len()];
    for record in &draft.records {
        days[record.night.index()].push(record.day.map(|day| draft[day].time));
    }
    let mut usual: Vec<Option<u32>> = days.into_iter().map(day_of_most).collect();
    let mut in_time: Vec<usize> = (0..usual.len()).collect();
    in_time.sort_by_key(|&night| draft.nights[night].time);
    let last_dated = in_time.iter().rposition(|&night| usual[night].is_some());
    in_time.truncate(last_dated.map_or(0, |last| last + 1));
    let mut day_before = 0;
    for night in in_time {
        day_before = *usual[night].get_or_insert(day_before);
    }
    usual
}

/// The middle one, if most are known.
fn day_of_most(days: Vec<Option<u32>>) -> Option<u32> {
    let mut known: Vec<u32> = days.iter().copied().flatten().collect();
    known.sort_unstable();
    (2 * known.len() > days.len()).then(|| known[(known.len() - 1) / 2])
}
