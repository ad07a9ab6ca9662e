//! A night's teams and, if two of them meet, their points.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;

use super::{Totals, best, gathered};
use crate::ordered::ordered;
use crate::sheet::{Sheet, whole_number};

/// A league match is this long, so a lead is no win before then.
const GAMES_IN_A_MATCH: usize = 3;

/// What a game and the series are each worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Points {
    game: u16,
    series: u16,
}

/// A tie splits the points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct HalfPoints(pub u32);

/// A team's pins in a game or the series and, once that is decided, what came of them.
#[derive(Clone, Copy)]
pub struct TeamTotal {
    pub totals: Totals,
    pub points: Option<HalfPoints>,
    pub has_won: bool,
}

pub struct TeamNight {
    pub team: usize,
    /// By round.
    pub games: BTreeMap<usize, TeamTotal>,
    pub series: TeamTotal,
    /// `None` where there is no match.
    pub points: Option<HalfPoints>,
}

pub struct Teams {
    /// In sheet order.
    pub list: Vec<TeamNight>,
    /// Whether a match has run its course.
    pub is_final: bool,
}

impl Default for Points {
    fn default() -> Self {
        Self { game: 1, series: 1 }
    }
}

impl Points {
    const HIGHEST: u16 = 100;

    pub fn expected() -> String {
        format!(
            "two whole numbers from 0 to {}, for a game and for the series, such as 2,1",
            Self::HIGHEST
        )
    }

    pub fn read(text: &str) -> Option<Self> {
        let (game, series) = text.split_once(',')?;
        Some(Self {
            game: whole_number(game, Self::HIGHEST)?,
            series: whole_number(series, Self::HIGHEST)?,
        })
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.game, self.series)
    }
}

impl fmt::Display for HalfPoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.0 / 2,
            if self.0 % 2 == 1 { ".5" } else { "" }
        )
    }
}

impl Teams {
    /// The two sides, if the night is a match.
    pub fn sides(&self) -> Option<[&TeamNight; 2]> {
        if let [first, second] = &self.list[..] {
            first.points.map(|_| [first, second])
        } else {
            None
        }
    }

    /// The side with more points first.
    pub fn by_points(&self) -> Option<[&TeamNight; 2]> {
        self.sides().map(|[first, second]| {
            if second.points > first.points {
                [second, first]
            } else {
                [first, second]
            }
        })
    }

    pub fn best_series(&self) -> Option<(u32, Vec<usize>)> {
        best(
            &self
                .list
                .iter()
                .map(|side| (side.team, side.series.totals.with_handicap()))
                .collect::<Vec<_>>(),
        )
    }
}

impl Sheet {
    pub fn teams_in(&self, night: usize) -> Teams {
        let all = self.nights[night]
            .rounds
            .clone()
            .flat_map(|round| &self.rounds[round].entries);
        let taking_part = all.filter(|&&index| self.takes_part(&self.entries[index]));
        let by_team = gathered(
            taking_part.filter_map(|&index| Some((self.team(&self.entries[index])?, index))),
        );
        let undecided = |lines: &[usize]| {
            let totals = Totals::of(lines.iter().map(|&index| &self.entries[index]));
            TeamTotal {
                totals,
                points: None,
                has_won: false,
            }
        };
        let team_night = |(&team, lines): (&usize, &Vec<usize>)| {
            let (round_of, mut games) = (|index: usize| self.entries[index].round, BTreeMap::new());
            let by_round = lines.chunk_by(|&a, &b| round_of(a) == round_of(b));
            games.extend(by_round.map(|lines| (round_of(lines[0]), undecided(lines))));
            TeamNight {
                team,
                games,
                series: undecided(lines),
                points: None,
            }
        };
        let in_sheet_order = ordered(&by_team, |(_, lines)| {
            lines.iter().copied().min().unwrap_or(0)
        });
        let mut list: Vec<TeamNight> = in_sheet_order.into_iter().map(team_night).collect();
        let is_final = match &mut list[..] {
            [first, second]
                if first
                    .games
                    .keys()
                    .any(|round| second.games.contains_key(round)) =>
            {
                self.award_points(night, first, second)
            }
            _ => false,
        };
        Teams { list, is_final }
    }

    /// Gives whether the match is over.
    fn award_points(&self, night: usize, first: &mut TeamNight, second: &mut TeamNight) -> bool {
        let (mut finished, mut is_all_finished) = (0, true);
        for round in self.nights[night].rounds.clone() {
            let lines = |team| {
                self.round(round)
                    .filter(move |it| self.team(it) == Some(team) && self.takes_part(it))
            };
            let is_done = |team| {
                lines(team).count() > 0
                    && lines(team).all(|it| it.is_readable() && it.score.is_complete())
            };
            match first
                .games
                .get_mut(&round)
                .zip(second.games.get_mut(&round))
            {
                Some((ours, theirs)) if is_done(first.team) && is_done(second.team) => {
                    decide(ours, theirs, self.points.game);
                    finished += 1;
                }
                _ => is_all_finished &= lines(first.team).chain(lines(second.team)).count() == 0,
            }
        }
        if is_all_finished && finished > 0 {
            decide(&mut first.series, &mut second.series, self.points.series);
        }
        for side in [first, second] {
            let sums = side.games.values().chain([&side.series]);
            side.points = Some(HalfPoints(sums.filter_map(|sum| Some(sum.points?.0)).sum()));
        }
        is_all_finished && finished >= GAMES_IN_A_MATCH
    }
}

fn decide(ours: &mut TeamTotal, theirs: &mut TeamTotal, worth: u16) {
    let order = ours
        .totals
        .with_handicap()
        .cmp(&theirs.totals.with_handicap());
    for (sum, order) in [(ours, order), (theirs, order.reverse())] {
        let halves = match order {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        };
        (sum.points, sum.has_won) = (Some(HalfPoints(halves * u32::from(worth))), order.is_gt());
    }
}
