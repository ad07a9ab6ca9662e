//! The line-up: every change to who bowls in one round. None touches another round's result.
//!
//! A bowler's fields end in her seat, as in `name-3`. A field that is missing changes nothing.

use std::collections::{HashMap, HashSet};

use super::names;
use crate::game::{Game, PERFECT_SCORE};
use crate::notation::Span;
use crate::sheet::draft::DraftGame;
use crate::sheet::name::identity;
use crate::sheet::read::heading::label;
use crate::sheet::{
    Diagnostic, Draft, Entry, Given, Place, Problem, Score, Sheet, Terms, whole_number,
};

pub const REPLACED: &str = "replaced";
/// Each is looked for in the whole sheet.
const MOST_JOINING: usize = 100;

pub fn key(field: &str, seat: usize) -> String {
    format!("{field}-{}", seat + 1)
}

/// Terms as the average's field shows them: `152`, or `+18` for pins.
pub fn shown(terms: Option<Terms>) -> String {
    match terms {
        Some(Terms::Average(average)) => average.to_string(),
        Some(Terms::Pins(pins @ 1..)) => format!("+{pins}"),
        _ => String::new(),
    }
}

impl Sheet {
    /// Only before her first finished game, and while she is in no other game that has begun.
    pub fn may_change_team(&self, entry: &Entry) -> bool {
        let is_in_other_game = |hers: &Entry| hers.round != entry.round && self.takes_part(hers);
        let is_settled = |hers: &Entry| {
            hers.is_in_average()
                || (is_in_other_game(hers) && self.round(hers.round).any(Entry::counts))
        };
        !self.entries_of(&self.bowlers[entry.bowler]).any(is_settled)
    }

    pub fn with_lineup<'a>(
        &self,
        round: usize,
        value: &dyn Fn(&str) -> Option<&'a str>,
    ) -> Result<Draft, Diagnostic> {
        let mut lineup = Lineup {
            sheet: self,
            round,
            value,
            draft: self.draft(),
            joined: 0,
        };
        let new_teams = lineup.new_teams()?;
        for seat in 0..self.round(round).len() {
            lineup.rename(seat)?;
            lineup.set_team(seat, new_teams.as_ref())?;
            lineup.set_average(seat)?;
        }
        lineup.check_renamed()?;
        (0..self.round(round).len()).try_for_each(|seat| lineup.set_kind(seat))?;
        lineup.add(new_teams.map(|[_, second]| second))?;
        lineup.rename_teams()?;
        lineup.settle_vacancies();
        Ok(lineup.draft)
    }
}

struct Lineup<'a, 'value> {
    sheet: &'a Sheet,
    round: usize,
    value: &'a dyn Fn(&str) -> Option<&'value str>,
    /// Its games are in step with the sheet's entries.
    draft: Draft,
    joined: usize,
}

fn refuse<T>(key: &str, problem: Problem) -> Result<T, Diagnostic> {
    Err(problem.at(Place::key(key)))
}

impl<'value> Lineup<'_, 'value> {
    /// `None` if the field is missing or empty.
    fn filled(&self, key: &str) -> Option<&'value str> {
        (self.value)(key).filter(|value| !value.is_empty())
    }

    fn game(&mut self, seat: usize) -> &mut DraftGame {
        &mut self.draft.games[self.sheet.rounds[self.round].entries[seat]]
    }

    fn in_every_game(&mut self, seat: usize, change: impl Fn(&Entry, &mut DraftGame)) {
        for &index in &self.sheet.bowlers[self.sheet.seat(self.round, seat).bowler].entries {
            change(&self.sheet.entries[index], &mut self.draft.games[index]);
        }
    }

    fn rename(&mut self, seat: usize) -> Result<(), Diagnostic> {
        let key = key("name", seat);
        let Some(typed) = (self.value)(&key).filter(|typed| *typed != self.game(seat).name) else {
            return Ok(());
        };
        let (name, terms) = self.sheet.read_name(typed, &key)?;
        self.in_every_game(seat, |_, game| game.name.clone_from(&name));
        terms.inspect(|_| self.set_terms(seat, terms));
        Ok(())
    }

    /// After all the changes, so that two bowlers can swap names.
    fn check_renamed(&self) -> Result<(), Diagnostic> {
        let games = || {
            self.sheet
                .bowlers
                .iter()
                .filter_map(|bowler| Some(&self.draft.games[*bowler.entries.first()?]))
        };
        let (mut on_sheet, mut on_team) = (HashMap::<_, usize>::new(), HashMap::<_, usize>::new());
        for game in games() {
            *on_sheet.entry(identity(&game.name)).or_default() += 1;
            *on_team
                .entry((identity(&game.name), identity(&game.team)))
                .or_default() += 1;
        }
        for (seat, &index) in self.sheet.rounds[self.round].entries.iter().enumerate() {
            let (DraftGame { name, team, .. }, old) =
                (&self.draft.games[index], &self.sheet.entries[index]);
            let is_renamed = identity(name) != identity(self.sheet.name(old).unwrap_or_default());
            let is_moved = *team
                != self
                    .sheet
                    .team_name(self.sheet.team(old))
                    .unwrap_or_default();
            if (is_renamed && on_sheet[&identity(name)] > 1)
                || (is_moved && on_team[&(identity(name), identity(team))] > 1)
            {
                return refuse(&key("name", seat), Problem::NameTaken(name));
            }
        }
        Ok(())
    }

    fn label(&self, key: &str) -> Result<Option<String>, Diagnostic> {
        let label = self
            .filled(key)
            .map(|typed| label(Span::new(typed), false))
            .transpose();
        label.map_err(|refusal| refusal.moved_to(Place::key(key)))
    }

    /// The two new teams' names, once either is typed or anyone is ticked for the first.
    fn new_teams(&self) -> Result<Option<[String; 2]>, Diagnostic> {
        let names = [self.label("first-team")?, self.label("second-team")?];
        let is_anyone_ticked = || {
            (0..self.sheet.round(self.round).len())
                .any(|seat| self.filled(&key("first", seat)).is_some())
        };
        if (self.value)("first-team").is_none() || (names == [None, None] && !is_anyone_ticked()) {
            return Ok(None);
        }
        let [first, second] = names;
        let names = [
            first.unwrap_or("Team 1".into()),
            second.unwrap_or("Team 2".into()),
        ];
        if identity(&names[0]) == identity(&names[1]) {
            return refuse("second-team", Problem::TeamTaken(&names[1]));
        }
        Ok(Some(names))
    }

    fn set_team(&mut self, seat: usize, new_teams: Option<&[String; 2]>) -> Result<(), Diagnostic> {
        let (key, is_ticked) = (
            key("team", seat),
            self.filled(&key("first", seat)).is_some(),
        );
        let of_new_teams = new_teams
            .map(|[first, second]| if is_ticked { first } else { second })
            .cloned();
        let chosen = of_new_teams.or(self.label(&key)?);
        let Some(team) = chosen.filter(|team| identity(team) != identity(&self.game(seat).team))
        else {
            return Ok(());
        };
        if !self
            .sheet
            .may_change_team(self.sheet.seat(self.round, seat))
        {
            return refuse(&key, Problem::TeamSettled);
        }
        self.in_every_game(seat, |_, game| game.team.clone_from(&team));
        Ok(())
    }

    fn rename_teams(&mut self) -> Result<(), Diagnostic> {
        let mut names: Vec<String> = self.sheet.teams.clone();
        for (team, name) in names.iter_mut().enumerate() {
            *name = self
                .label(&key("team-name", team))?
                .unwrap_or(std::mem::take(name));
        }
        let mut seen = HashSet::new();
        if let Some(team) = names.iter().position(|name| !seen.insert(identity(name))) {
            return refuse(&key("team-name", team), Problem::TeamTaken(&names[team]));
        }
        let renamed: HashMap<&String, String> = self.sheet.teams.iter().zip(names).collect();
        for game in &mut self.draft.games {
            renamed
                .get(&game.team)
                .inspect(|&name| game.team.clone_from(name));
        }
        Ok(())
    }

    fn terms(&self, key: &str) -> Result<Option<Terms>, Diagnostic> {
        let Some(typed) = self.filled(key).map(Span::new) else {
            return Ok(None);
        };
        let terms = if typed.starts_with('+') {
            Terms::read_pins(typed)
        } else {
            Terms::read_average(typed)
        };
        terms
            .map(Some)
            .map_err(|refusal| refusal.moved_to(Place::key(key)))
    }

    fn set_average(&mut self, seat: usize) -> Result<(), Diagnostic> {
        let key = key("average", seat);
        if (self.value)(&key)
            .is_some_and(|typed| typed != shown(self.sheet.seat(self.round, seat).terms))
        {
            self.set_terms(seat, self.terms(&key)?);
        }
        Ok(())
    }

    /// For this game, and any later one that has not begun.
    fn set_terms(&mut self, seat: usize, terms: Option<Terms>) {
        let round = self.round;
        self.in_every_game(seat, |entry, game| {
            if entry.round == round || (entry.round > round && !entry.score.has_begun()) {
                game.set_terms(terms);
            }
        });
    }

    fn set_kind(&mut self, seat: usize) -> Result<(), Diagnostic> {
        let Some(kind) = self.filled(&key("kind", seat)) else {
            return Ok(());
        };
        let (old, terms) = (self.game(seat).score.clone(), self.game(seat).terms);
        let game = old.game().cloned().unwrap_or(Game::new(self.sheet.rules));
        let given = |given: Given, lowest: u16| {
            let key = key(kind, seat);
            let score = match self.filled(&key) {
                Some(typed) => whole_number(typed, PERFECT_SCORE).filter(|&score| score >= lowest),
                None => given.usual_score(terms),
            };
            let problem = if given == Given::Blind {
                Problem::NoBlindGiven
            } else {
                Problem::NoScoreGiven
            };
            score.map_or_else(
                || refuse(&key, problem),
                |score| Ok(Score::Given(given, score)),
            )
        };
        let has_pins = game.has_begun() || matches!(old, Score::Given(Given::Total, _));
        let score = match kind {
            "blind" | "vacant" | REPLACED if has_pins => {
                return refuse(&key("kind", seat), Problem::AlreadyBowling);
            }
            "out" if old.is_in_average() => {
                return refuse(&key("kind", seat), Problem::AlreadyFinished);
            }
            "bowled" | "out" => Score::Bowled {
                game,
                is_out: kind == "out",
            },
            "total" => given(Given::Total, 1)?,
            "blind" => given(Given::Blind, 0)?,
            "vacant" => given(Given::Vacant, 0)?,
            REPLACED => {
                let (key, terms) = (
                    key("substitute", seat),
                    self.terms(&key("substitute-average", seat))?,
                );
                let team = self.game(seat).team.clone();
                *self.game(seat) =
                    self.joining(self.filled(&key).unwrap_or_default(), &key, team, terms)?;
                return Ok(());
            }
            _ => old.clone(),
        };
        let game = self.game(seat);
        (game.claim, game.score) = (game.claim.filter(|_| score == old), score);
        Ok(())
    }

    fn add(&mut self, usual_team: Option<String>) -> Result<(), Diagnostic> {
        let (team, terms) = (
            self.label("new-team")?.or(usual_team),
            self.terms("new-average")?,
        );
        for typed in names::split(self.filled("new-names").unwrap_or_default()) {
            let team = team
                .clone()
                .unwrap_or_else(|| self.sheet.newcomer(self.round, String::new(), None).team);
            let game = self.joining(typed, "new-names", team, terms)?;
            self.draft.games.push(game);
        }
        Ok(())
    }

    /// A bowler who is not in this game. If she was in another, she keeps her terms.
    fn joining(
        &mut self,
        typed: &str,
        key: &str,
        team: String,
        terms: Option<Terms>,
    ) -> Result<DraftGame, Diagnostic> {
        self.joined += 1;
        if self.joined > MOST_JOINING {
            return refuse(
                key,
                Problem::TooMany {
                    limit: MOST_JOINING,
                    what: "bowlers joining at once",
                },
            );
        }
        let (name, in_brackets) = self.sheet.read_name(typed, key)?;
        let new = DraftGame {
            team,
            ..self.sheet.newcomer(self.round, name, None)
        };
        let mut namesakes = self
            .draft
            .games
            .iter()
            .filter(|game| identity(&game.name) == identity(&new.name));
        if namesakes
            .clone()
            .any(|game| (&game.night, game.number) == (&new.night, new.number))
        {
            return refuse(key, Problem::NameTaken(&new.name));
        }
        let held = namesakes
            .rfind(|game| game.team == new.team)
            .and_then(|game| game.terms);
        Ok(DraftGame {
            terms: terms.or(in_brackets).or(held),
            ..new
        })
    }

    /// A vacancy's handicap follows from the sheet having any, so each is written out.
    fn settle_vacancies(&mut self) {
        let has_handicaps = self
            .draft
            .games
            .iter()
            .any(|game| game.terms.is_some_and(|terms| terms != Terms::SCRATCH));
        for (game, entry) in self
            .draft
            .games
            .iter_mut()
            .zip(&self.sheet.entries)
            .filter(|_| has_handicaps)
        {
            match game.score {
                Score::Given(Given::Vacant, _) if entry.round != self.round => {
                    game.terms = game.terms.or(Some(Terms::SCRATCH))
                }
                Score::Given(Given::Vacant, score)
                    if game.terms.is_none()
                        || (game.terms == entry.terms && game.score != entry.score) =>
                {
                    game.terms = Some(Terms::Average(score));
                }
                _ => {}
            }
        }
    }
}
