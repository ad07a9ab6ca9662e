//! Adding bowlers by name.

use std::collections::HashSet;

use crate::game::Game;
use crate::notation::Span;
use crate::notation::chars::{fold, trim};
use crate::sheet::draft::DraftGame;
use crate::sheet::name::{Who, identity, is_colon};
use crate::sheet::read::Row;
use crate::sheet::{Diagnostic, Draft, Place, Problem, Sheet, Terms};

impl Sheet {
    /// `add` is one name, commas and all. She gets a line in each earlier game of the night, and sits it out.
    /// `names` is a list. Its first name claims the balls thrown so far, if nobody has.
    pub fn with_newcomers(
        &self,
        round: usize,
        add: &str,
        names: &str,
    ) -> Result<Draft, Diagnostic> {
        let mut draft = self.draft();
        let mut taken: HashSet<String> = draft
            .games
            .iter()
            .map(|game| identity(&game.name))
            .collect();
        let mut admit = |typed: &str, key: &str| {
            let (name, terms) = self.read_name(typed, key)?;
            let is_new = taken.insert(identity(&name));
            if is_new {
                Ok((name, terms))
            } else {
                Err(Problem::NameTaken(&name).at(Place::key(key)))
            }
        };
        for typed in split(names) {
            let (name, terms) = admit(typed, "names")?;
            if draft
                .games
                .first()
                .is_some_and(|first| first.name.is_empty())
                && self.bowlers.len() == 1
            {
                draft
                    .games
                    .iter_mut()
                    .for_each(|game| game.give_to(&name, terms));
            } else {
                draft.games.push(self.newcomer(round, name, terms));
            }
        }
        if !add.is_empty() {
            let (name, terms) = admit(add, "add")?;
            let first = self
                .rounds
                .get(round)
                .map_or(0, |round| self.nights[round.night].rounds.start);
            draft
                .games
                .extend((first..=round).map(|round| self.newcomer(round, name.clone(), terms)));
        }
        Ok(draft)
    }

    /// She joins the team of the round's last line.
    pub(super) fn newcomer(&self, round: usize, name: String, terms: Option<Terms>) -> DraftGame {
        let above = self
            .rounds
            .get(round)
            .and_then(|round| round.entries.last())
            .map(|&it| self.draft_game(&self.entries[it]));
        let (night, number, team) = above.map_or((String::new(), 1, String::new()), |it| {
            (it.night, it.number, it.team)
        });
        DraftGame {
            night,
            number,
            team,
            name,
            terms,
            score: Game::new(self.rules).into(),
            claim: None,
        }
    }

    /// A name typed into the field `key`, with any brackets after it.
    pub(super) fn read_name(
        &self,
        typed: &str,
        key: &str,
    ) -> Result<(String, Option<Terms>), Diagnostic> {
        let place = || Place::key(key);
        let Who { name, terms } =
            Who::read(Span::new(typed), false).map_err(|it| it.moved_to(place()))?;
        let name = name
            .filter(|name| !name.contains(char::REPLACEMENT_CHARACTER))
            .ok_or(Problem::NoName.at(place()))?;
        let as_line = || Row::of_line(Span::new(&name), Span::new(&name), self.rules);
        if name.contains(is_colon) && as_line().is_ok_and(|row| row.is_readable()) {
            return Err(Problem::ThrowsInName.at(place()));
        }
        Ok((name, terms))
    }
}

impl DraftGame {
    fn give_to(&mut self, name: &str, terms: Option<Terms>) {
        self.name = name.into();
        terms.inspect(|_| self.set_terms(terms));
    }

    /// A claimed total may have included the old handicap.
    pub(super) fn set_terms(&mut self, terms: Option<Terms>) {
        self.claim = self.claim.filter(|_| terms == self.terms);
        self.terms = terms;
    }
}

/// At line breaks, and at commas outside brackets.
pub(super) fn split(names: &str) -> impl Iterator<Item = &str> {
    let mut is_in_brackets = false;
    let ends_name = move |c| {
        is_in_brackets =
            (is_in_brackets || fold(c) == '(') && !matches!(fold(c), ')' | '\r' | '\n');
        matches!(fold(c), '\r' | '\n') || (matches!(fold(c), ',' | '、') && !is_in_brackets)
    };
    names
        .split(ends_name)
        .map(trim)
        .filter(|name| !name.is_empty())
}
