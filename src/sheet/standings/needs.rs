//! What the last bowler needs in her tenth frame.

use serde::Serialize;

use super::{Teams, Totals};
use crate::game::{Ball, FRAMES, Game, Outcome, PINS};
use crate::sheet::{Entry, Sheet};

pub struct Needs<'sheet> {
    pub entry: &'sheet Entry,
    /// The scratch game that wins.
    pub total: u32,
    pub outlook: Outlook,
    /// The easiest ending that is sure to win, a goal for each rack.
    pub ending: Option<Vec<Goal>>,
    /// After a double, one strike can be worth more than a spare and a count.
    pub strike_wins: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    Won,
    Open,
    Tie,
    Lost,
}

/// From easiest to hardest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    Pins(u8),
    Spare,
    Strike,
}

impl Sheet {
    /// `teams` are those of the round's night.
    pub fn needs(&self, round: usize, teams: &Teams) -> Option<Needs<'_>> {
        let field = self.round(round).filter(|entry| self.takes_part(entry));
        let mut bowling = field
            .clone()
            .filter_map(|entry| Some((entry, entry.score.in_play()?)));
        let (entry, game) = bowling
            .next()
            .filter(|(_, game)| game.lane().frame() == FRAMES && bowling.next().is_none())?;
        let others = field.filter(|other| !std::ptr::eq(*other, entry));
        let (to_beat, behind_her) = match self.team(entry).filter(|_| teams.sides().is_some()) {
            Some(team) => {
                let opponents = others
                    .clone()
                    .filter(|other| self.team(other).is_some_and(|theirs| theirs != team));
                opponents.clone().next()?;
                let mates = others.filter(|other| self.team(other) == Some(team));
                (
                    Totals::of(opponents).with_handicap(),
                    Totals::of(mates).with_handicap(),
                )
            }
            None => (
                others
                    .filter(|it| !it.score.is_absence())
                    .map(|it| it.totals().with_handicap())
                    .max()?,
                0,
            ),
        };
        let total = (to_beat + 1).saturating_sub(behind_her + u32::from(entry.handicap));
        let outlook = match u32::from(game.max()) {
            _ if u32::from(entry.total) >= total => Outlook::Won,
            max if max >= total => Outlook::Open,
            max if max + 1 == total => Outlook::Tie,
            _ => Outlook::Lost,
        };
        let has_endings =
            outlook == Outlook::Open && self.rules.has_fill_balls() && !self.rules.is_three_ball();
        let strike = game.lane().strike().ok().and_then(|ball| game.with([ball]));
        let strike_wins = strike.is_some_and(|game| u32::from(game.total()) >= total);
        Some(Needs {
            entry,
            total,
            outlook,
            strike_wins,
            ending: has_endings.then(|| sure_ending(game, total)).flatten(),
        })
    }
}

/// Every ending is bowled and scored. Goals are sure if the worst way of meeting them still wins.
fn sure_ending(game: &Game, winning_total: u32) -> Option<Vec<Goal>> {
    let (mut ways, mut in_play) = (Vec::<(Vec<Goal>, bool)>::new(), vec![game.clone()]);
    while let Some(ending) = in_play.pop() {
        in_play.extend((0..=PINS).filter_map(|pins| ending.with([Ball::Pins(pins)])));
        if ending.is_complete() {
            let racks =
                ending.rolls()[game.rolls().len()..].chunk_by(|_, next| next.ball_at_rack > 1);
            let goals = racks.map(|rack| match rack[rack.len() - 1].outcome {
                Outcome::Strike => Goal::Strike,
                Outcome::Spare => Goal::Spare,
                Outcome::Count => Goal::Pins(rack.iter().map(|roll| roll.ball.pins()).sum()),
            });
            let (goals, wins) = (goals.collect(), u32::from(ending.total()) >= winning_total);
            match ways.iter_mut().find(|(known, _)| *known == goals) {
                Some((_, is_sure)) => *is_sure &= wins,
                None => ways.push((goals, wins)),
            }
        }
    }
    ways.into_iter()
        .filter_map(|(goals, is_sure)| is_sure.then_some(goals))
        .min()
}
