//! A sheet as lines that can be changed, and written out to read as that same sheet.

use std::borrow::Cow;
use std::collections::HashSet;

use super::attendance::Attendance;
use super::name::spelled;
use super::read::heading;
use super::seating::{Heading, Seating};
use super::{Entry, Note, Score, Sheet, Terms};
use crate::game::Game;

pub struct Draft {
    pub(super) notes: Vec<Note>,
    pub(super) games: Vec<DraftGame>,
}

/// An empty night, team or name is none.
#[derive(Clone)]
pub(super) struct DraftGame {
    pub night: String,
    pub number: u32,
    pub team: String,
    pub name: String,
    pub terms: Option<Terms>,
    pub score: Score,
    pub claim: Option<u16>,
}

pub struct TidyLine {
    pub text: String,
    /// For a game's line, what stands before its score.
    pub who: Option<String>,
}

impl Sheet {
    pub fn draft(&self) -> Draft {
        Draft {
            notes: self.notes.clone(),
            games: self
                .entries
                .iter()
                .map(|entry| self.draft_game(entry))
                .collect(),
        }
    }

    pub(super) fn draft_game(&self, entry: &Entry) -> DraftGame {
        DraftGame {
            night: self.night_label(entry.round).unwrap_or_default().into(),
            number: self.rounds[entry.round].number,
            team: self.team_name(self.team(entry)).unwrap_or_default().into(),
            name: self.name(entry).unwrap_or_default().into(),
            terms: entry.terms,
            score: entry.score.clone(),
            claim: entry.claim,
        }
    }
}

impl Entry {
    /// Her line with another score in it. A claimed total stays only while the total does.
    pub fn line_with(&self, who: &str, score: &Score) -> String {
        line(
            who,
            score,
            self.claim.filter(|_| score.total() == self.total),
        )
    }
}

impl Draft {
    pub fn text(&self) -> String {
        self.lines()
            .into_iter()
            .map(|line| line.text)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Headings are written only where the lines need them.
    pub fn lines(&self) -> Vec<TidyLine> {
        let needs_numbers = self.nights_that_need_numbers();
        let has_names = self.games.iter().any(|game| !game.name.is_empty());
        let (mut seating, mut lines, mut notes) =
            (Seating::default(), Vec::new(), self.notes.iter().peekable());
        let comment = |note: &Note| TidyLine {
            text: format!("# {}", note.text),
            who: None,
        };
        let mut seated: Vec<(Cow<str>, Option<Terms>)> = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            lines.extend(
                std::iter::from_fn(|| notes.next_if(|note| note.entries_above <= index))
                    .map(comment),
            );
            let mut head = |seating: &mut Seating, heading| {
                seating.follow(&heading);
                lines.push(TidyLine {
                    text: heading::spelled(&heading),
                    who: None,
                });
            };
            if seating.nights.id(&game.night) != seating.night {
                head(&mut seating, Heading::Night(game.night.clone()));
            }
            let goes_on = self.games[..index]
                .last()
                .is_some_and(|above| above.is_followed_by(game));
            if needs_numbers.contains(game.night.as_str())
                && seating.game != Some(game.number)
                && !goes_on
            {
                head(&mut seating, Heading::Game(game.number));
            }
            let team = seating.teams.id(&game.team);
            if seating.team_of(&game.name) != team {
                head(&mut seating, Heading::Team(game.team.clone()));
            }
            let bowler = seating.seat(&game.name, team);
            seated.resize_with(seating.bowlers.len(), || (spelled(&game.name), None));
            let (name, held) = &mut seated[bowler];
            let held = std::mem::replace(held, game.terms);
            let who = match game
                .terms
                .or(held.and(Some(Terms::SCRATCH)))
                .filter(|_| game.terms != held)
            {
                Some(terms) => format!("{name} {terms}:").trim_start().to_owned(),
                None if has_names || game.score.is_absence() => format!("{name}:"),
                None => String::new(),
            };
            lines.push(TidyLine {
                text: line(&who, &game.score, game.claim),
                who: Some(who),
            });
        }
        // A lone heading at the top would become the title, unless it is quoted.
        if let [first, rest @ ..] = &mut lines[..]
            && let Some(number) = first
                .text
                .strip_prefix("Game ")
                .filter(|_| first.who.is_none())
            && rest
                .iter()
                .all(|line| line.who.is_some() || line.text.starts_with('#'))
        {
            first.text = format!("Game: \"{number}\"");
        }
        lines.extend(notes.map(comment));
        lines
    }

    /// Without them, game n is each bowler's nth line, and a latecomer's place is only a guess.
    fn nights_that_need_numbers(&self) -> HashSet<&str> {
        let (mut seating, mut attendance) = (Seating::default(), Attendance::default());
        let (mut nights, mut latecomers) = (HashSet::new(), Vec::new());
        for game in &self.games {
            let (night, team) = (seating.nights.id(&game.night), seating.teams.id(&game.team));
            let bowler = seating.seat(&game.name, team);
            seating.night = night;
            nights.extend(
                (seating.take_game(bowler, None) != game.number).then_some(game.night.as_str()),
            );
            latecomers.extend(
                attendance
                    .add((night, bowler), 1)
                    .then_some(((night, bowler), game.night.as_str())),
            );
        }
        nights.extend(
            latecomers
                .into_iter()
                .filter_map(|(her, night)| attendance.has_fewer_games(her).then_some(night)),
        );
        nights
    }
}

impl DraftGame {
    fn is_followed_by(&self, next: &Self) -> bool {
        (&self.night, &self.team, &self.name, self.number + 1)
            == (&next.night, &next.team, &next.name, next.number)
    }
}

/// `Ann:` alone is a game with no ball yet, and so is `:` for the unnamed bowler.
fn line(who: &str, score: &Score, claim: Option<u16>) -> String {
    let who = if who.is_empty() && !score.has_begun() {
        ":"
    } else {
        who
    };
    let mut line = format!("{who} {score}").trim().to_owned();
    line.extend(
        claim
            .filter(|_| score.game().is_some_and(Game::has_begun))
            .map(|claim| format!(" = {claim}")),
    );
    line
}
