//! What the last bowler needs in her tenth frame.

use std::collections::BTreeMap;

use serde::Serialize;

use super::night::NightReport;
use crate::game::{Ball, FRAMES, Game, Outcome, Roll};
use crate::sheet::{Entry, RoundId, Sheet, Totals};

pub struct Needs<'sheet> {
    pub entry: Entry<'sheet>,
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

impl<'sheet> Needs<'sheet> {
    /// `None` unless one bowler alone has balls left, and is in her tenth frame.
    pub fn in_round(sheet: &'sheet Sheet, round: RoundId, night: &NightReport) -> Option<Self> {
        let field = sheet.in_round(round).filter(|entry| entry.takes_part());
        let (bowling, finished): (Vec<Entry>, Vec<Entry>) =
            field.partition(|entry| entry.score.in_play().is_some());
        let [entry] = bowling[..] else {
            return None;
        };
        let game = entry.score.in_play()?;
        if game.lane().frame() != FRAMES {
            return None;
        }
        let total = winning_total(entry, &finished, night)?;
        let outlook = outlook(game, total);
        // Under other rules no short list of goals describes an ending.
        let rules = sheet.rules();
        let has_goals = rules.has_fill_balls() && !rules.is_three_ball();
        Some(Self {
            entry,
            total,
            outlook,
            ending: match outlook {
                Outlook::Open if has_goals => sure_ending(game, total),
                _ => None,
            },
            strike_wins: after_strike(game).is_some_and(|game| u32::from(game.total()) >= total),
        })
    }
}

/// For her team in a match, and otherwise for herself. `None` if she bowls against nobody.
fn winning_total(hers: Entry, finished: &[Entry], night: &NightReport) -> Option<u32> {
    let finished = finished.iter().copied();
    let mut behind_her = u32::from(hers.handicap);
    let to_beat = if hers.team().is_some() && night.only_match().is_some() {
        let on_teams = finished.filter(|other| other.team().is_some());
        let (mates, opponents): (Vec<Entry>, Vec<Entry>) =
            on_teams.partition(|other| other.team() == hers.team());
        if opponents.is_empty() {
            return None;
        }
        behind_her += Totals::of(mates).with_handicap();
        Totals::of(opponents).with_handicap()
    } else {
        let rivals = finished.filter(|other| !other.score.is_absence());
        rivals.map(|rival| rival.totals().with_handicap()).max()?
    };
    Some((to_beat + 1).saturating_sub(behind_her))
}

fn outlook(game: &Game, winning_total: u32) -> Outlook {
    let max = u32::from(game.max());
    if u32::from(game.total()) >= winning_total {
        Outlook::Won
    } else if max >= winning_total {
        Outlook::Open
    } else if max + 1 == winning_total {
        Outlook::Tie
    } else {
        Outlook::Lost
    }
}

fn after_strike(game: &Game) -> Option<Game> {
    game.with([game.lane().strike().ok()?])
}

/// Every ending is bowled and scored. Goals are sure if the worst way of meeting them still wins.
fn sure_ending(game: &Game, winning_total: u32) -> Option<Vec<Goal>> {
    let mut is_sure: BTreeMap<Vec<Goal>, bool> = BTreeMap::new();
    let mut in_play = vec![game.clone()];
    while let Some(ending) = in_play.pop() {
        let counts = ending.lane().possible_counts();
        in_play.extend(counts.filter_map(|pins| ending.with([Ball::Pins(pins)])));
        if ending.is_complete() {
            let goals = goals_met(&ending.rolls()[game.rolls().len()..]);
            let wins = u32::from(ending.total()) >= winning_total;
            *is_sure.entry(goals).or_insert(true) &= wins;
        }
    }
    let (easiest, _) = is_sure.into_iter().find(|&(_, is_sure)| is_sure)?;
    Some(easiest)
}

fn goals_met(rolls: &[Roll]) -> Vec<Goal> {
    let racks = rolls.chunk_by(|_, next| next.ball_at_rack() > 1);
    let goals = racks.map(|rack| match rack[rack.len() - 1].outcome() {
        Outcome::Strike => Goal::Strike,
        Outcome::Spare => Goal::Spare,
        Outcome::Count => Goal::Pins(rack.iter().map(|roll| roll.ball.pins()).sum()),
    });
    goals.collect()
}
