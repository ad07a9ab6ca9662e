//! Every way that a ten-pin game can end, to check what a bowler is told she needs.

/// Every tenth frame, with its fill balls.
pub fn tenths() -> Vec<Vec<u32>> {
    let standing_after = |pins: u32| if pins == 10 { 10 } else { 10 - pins };
    let mut tenths = Vec::new();
    for first in 0..=10 {
        for second in 0..=standing_after(first) {
            if first + second < 10 {
                tenths.push(vec![first, second]);
                continue;
            }
            let standing = if first == 10 {
                standing_after(second)
            } else {
                10
            };
            tenths.extend((0..=standing).map(|third| vec![first, second, third]));
        }
    }
    tenths
}

/// A whole game's total, from its balls.
fn total(mut balls: &[u32]) -> u32 {
    let mut total = 0;
    for _frame in 1..=10 {
        let counted = if balls[0] + balls[1] >= 10 { 3 } else { 2 };
        let thrown = if balls[0] == 10 { 1 } else { 2 };
        total += balls[..counted].iter().sum::<u32>();
        balls = &balls[thrown..];
    }
    total
}

/// A game that has reached its tenth frame.
pub struct InTheTenth {
    balls: Vec<u32>,
    endings: Vec<Ending>,
}

/// One way to finish it.
struct Ending {
    /// Only the balls still to come.
    balls: Vec<MarkedBall>,
    total: u32,
}

#[derive(Clone, Copy)]
struct MarkedBall {
    pins: u32,
    mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Strike,
    Spare,
}

/// What a bowler is asked for: these marks, and then at least `count` pins.
#[derive(Clone, Debug, Default)]
pub struct Goal {
    marks: Vec<Mark>,
    count: u32,
}

impl InTheTenth {
    /// `begun` is the balls of the tenth that are already thrown.
    pub fn new(nine_frames: &[u32], begun: &[u32]) -> Self {
        let mut endings = Vec::new();
        for tenth in tenths() {
            if tenth.starts_with(begun) {
                endings.push(Ending {
                    balls: marked(&tenth).split_off(begun.len()),
                    total: total(&[nine_frames, &tenth].concat()),
                });
            }
        }
        Self {
            balls: [nine_frames, begun].concat(),
            endings,
        }
    }

    /// The game so far, ball by ball.
    pub fn throws(&self) -> String {
        let balls: Vec<String> = self.balls.iter().map(u32::to_string).collect();
        balls.join(" ")
    }

    pub fn least(&self) -> u32 {
        self.endings
            .iter()
            .map(|ending| ending.total)
            .min()
            .unwrap()
    }

    pub fn most(&self) -> u32 {
        self.endings
            .iter()
            .map(|ending| ending.total)
            .max()
            .unwrap()
    }

    /// The lowest total of the endings that meet a goal, if any does.
    pub fn least_with(&self, goal: &Goal) -> Option<u32> {
        let meeting = self
            .endings
            .iter()
            .filter(|ending| goal.is_met_by(&ending.balls));
        meeting.map(|ending| ending.total).min()
    }

    /// Whether the goal can be met, and every way of meeting it wins.
    pub fn is_sure_to_win(&self, goal: &Goal, to_beat: u32) -> bool {
        self.least_with(goal).is_some_and(|least| least > to_beat)
    }

    /// Whether the goal is sure to win, and one step less may not.
    pub fn just_wins(&self, goal: &Goal, to_beat: u32) -> bool {
        let with_less = self.least_with(&goal.one_step_less());
        self.is_sure_to_win(goal, to_beat) && with_less.is_some_and(|least| least <= to_beat)
    }
}

fn marked(tenth: &[u32]) -> Vec<MarkedBall> {
    let mut balls: Vec<MarkedBall> = Vec::new();
    for &pins in tenth {
        let first_at_rack = balls.last().filter(|ball| ball.mark.is_none());
        let mark = match first_at_rack {
            None if pins == 10 => Some(Mark::Strike),
            Some(first) if first.pins + pins == 10 => Some(Mark::Spare),
            _ => None,
        };
        balls.push(MarkedBall { pins, mark });
    }
    balls
}

impl Goal {
    /// Reads the likes of `two strikes and 4`, `a spare` or `5 pins`.
    pub fn from_words(words: &str) -> Self {
        let mut goal = Self::default();
        for part in words.split(" and ") {
            match part {
                "a spare" => goal.marks.push(Mark::Spare),
                "a strike" => goal.marks.push(Mark::Strike),
                "two strikes" => goal.marks.extend([Mark::Strike; 2]),
                "three strikes" => goal.marks.extend([Mark::Strike; 3]),
                _ => {
                    let figure = part.trim_end_matches(" pins").trim_end_matches(" pin");
                    goal.count = figure
                        .parse()
                        .unwrap_or_else(|_| panic!("{words:?} is no goal"));
                }
            }
        }
        goal
    }

    /// One pin fewer, or one mark fewer if it asks for no pins.
    fn one_step_less(&self) -> Self {
        let mut less = self.clone();
        if less.count > 0 {
            less.count -= 1;
        } else {
            less.marks.pop();
        }
        less
    }

    fn is_met_by(&self, balls: &[MarkedBall]) -> bool {
        let mut balls = balls.iter();
        for &wanted in &self.marks {
            let next_mark = balls.find_map(|ball| ball.mark);
            if next_mark != Some(wanted) {
                return false;
            }
        }
        balls.map(|ball| ball.pins).sum::<u32>() >= self.count
    }
}
