//! Blinds and vacancies that leave a team short.

use std::collections::HashMap;

use super::line::Lines;
use crate::message::{Code, Messages, Notice};
use crate::sheet::{BowlerId, Entry, NightId, RoundId, Sheet, TeamId};

const ABSENT_ONCE: Code = Code::asking("absent-once", "Was this for the whole night?").lasting();
const LONE_VACANCY: Code = Code::asking("lone-vacancy", "Which game is this?").lasting();

pub fn check(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    if sheet.has_teams() && sheet.entries().any(|entry| entry.score.is_absence()) {
        notices.extend(absent_once(lines));
        notices.extend(lone_vacancy(lines));
    }
}

/// `Ann: blind`, written once for a night of several games
fn absent_once(lines: &Lines) -> impl Iterator<Item = Notice> {
    let turnout = Turnout::of(lines.sheet());
    lines.iter().filter_map(move |line| {
        let last = line.entries().next_back()?;
        if !last.score.is_absence() || !turnout.leaves_team_short(line.sheet, last) {
            return None;
        }
        let words = format!(
            "This stands for game {} only, so the team is a bowler short in the next. Give each \
             game its own blind, vacant or out.",
            last.number
        );
        Some(ABSENT_ONCE.says(words).at(line.text.trim()))
    })
}

struct Turnout {
    team_sizes: HashMap<(RoundId, TeamId), u32>,
    /// Kept only for those who are ever absent.
    last_rounds: HashMap<(NightId, BowlerId), RoundId>,
}

impl Turnout {
    fn of(sheet: &Sheet) -> Self {
        let mut team_sizes = HashMap::new();
        let mut last_rounds = HashMap::new();
        for entry in sheet.rounds().flat_map(|round| sheet.in_round(round)) {
            let Some(team) = entry.team() else { continue };
            *team_sizes.entry((entry.round, team)).or_default() += 1;
            let her_night = (entry.night, entry.bowler);
            if entry.score.is_absence() || last_rounds.contains_key(&her_night) {
                last_rounds.insert(her_night, entry.round);
            }
        }
        Self {
            team_sizes,
            last_rounds,
        }
    }

    /// Whether this is her last game of the night, and her team bowls the next with fewer.
    fn leaves_team_short(&self, sheet: &Sheet, entry: Entry) -> bool {
        let (Some(team), Some(next)) = (entry.team(), sheet.round_after(entry.round)) else {
            return false;
        };
        let size_in = |round| self.team_sizes.get(&(round, team));
        let is_her_last = self.last_rounds.get(&(entry.night, entry.bowler)) == Some(&entry.round);
        is_her_last && size_in(next).is_some() && size_in(next) < size_in(entry.round)
    }
}

/// Two vacancies with one name: the second goes on to a game that nobody bowls.
fn lone_vacancy(lines: &Lines) -> Option<Notice> {
    let sheet = lines.sheet();
    let unbowled = sheet.rounds().find(|&round| {
        sheet[round].number > 1 && sheet.in_round(round).all(|entry| entry.score.is_vacancy())
    })?;
    let line = lines
        .iter()
        .find(|line| line.entries().any(|entry| entry.round == unbowled))?;
    let words = format!(
        "This counts in game {}, which nobody bowls. Two places need two names, such as Vacant 1 \
         and Vacant 2.",
        sheet[unbowled].number
    );
    Some(LONE_VACANCY.says(words).at(line.text.trim()))
}
