//! The one judge of what may be thrown next. The reader, the keypad and the maximum all ask it.

use super::roll::{Ball, Outcome, Roll};
use super::rules::Rules;
use super::{FRAMES, PINS};

/// A split needs two pins standing.
const MOST_PINS_IN_A_SPLIT: u8 = PINS - 2;

/// Where a game stands before its next ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    rules: Rules,
    frame: u8,
    standing: u8,
    ball_at_rack: u8,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// The next ball is one of a frame's own.
    Frame,
    /// The tenth frame has earned bonus balls.
    Fill {
        owed: u8,
    },
    Over,
}

impl Stage {
    fn owing(fill_balls: u8) -> Self {
        match fill_balls {
            0 => Self::Over,
            owed => Self::Fill { owed },
        }
    }
}

/// Why the lane refuses a ball. A number is the ball's count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    TooManyPins(u8),
    StrikeNotFirst,
    SpareNotSecond,
    SplitNotFirst,
    NoSuchSplit(u8),
    SplitIsStrike(u8),
    FoulNotScored,
}

impl Lane {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            frame: 1,
            standing: PINS,
            ball_at_rack: 1,
            stage: Stage::Frame,
        }
    }

    /// A ball that is refused leaves the lane as it was.
    pub fn throw(&mut self, ball: Ball) -> Result<Roll, Illegal> {
        self.judge(ball)?;
        let outcome = match self.ball_at_rack {
            1 if ball.pins() >= self.rules.definition().strike_from => Outcome::Strike,
            2 if ball.pins() == self.standing => Outcome::Spare,
            _ => Outcome::Count,
        };
        let roll = Roll {
            ball,
            outcome,
            frame: self.frame,
            ball_at_rack: self.ball_at_rack,
        };
        self.advance(roll);
        Ok(roll)
    }

    /// The ball that `X` stands for here.
    pub fn strike(self) -> Result<Ball, Illegal> {
        self.take_the_rest(1, Illegal::StrikeNotFirst)
    }

    /// The ball that `/` stands for here.
    pub fn spare(self) -> Result<Ball, Illegal> {
        self.take_the_rest(2, Illegal::SpareNotSecond)
    }

    fn take_the_rest(self, ball_at_rack: u8, otherwise: Illegal) -> Result<Ball, Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        if self.ball_at_rack != ball_at_rack {
            return Err(otherwise);
        }
        Ok(self.best_ball())
    }

    /// The ball that takes all that stands.
    pub fn best_ball(self) -> Ball {
        Ball::Pins(self.standing)
    }

    fn judge(self, ball: Ball) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        match ball {
            Ball::Pins(pins) if pins > self.standing => Err(Illegal::TooManyPins(pins)),
            Ball::Foul if !self.rules.definition().scores_fouls => Err(Illegal::FoulNotScored),
            Ball::Split(pins) => self.judge_split(pins),
            Ball::Pins(_) | Ball::Foul => Ok(()),
        }
    }

    fn judge_split(self, pins: u8) -> Result<(), Illegal> {
        if self.ball_at_rack > 1 {
            Err(Illegal::SplitNotFirst)
        } else if pins == 0 || pins > MOST_PINS_IN_A_SPLIT {
            Err(Illegal::NoSuchSplit(pins))
        } else if pins >= self.rules.definition().strike_from {
            Err(Illegal::SplitIsStrike(pins))
        } else {
            Ok(())
        }
    }

    fn advance(&mut self, roll: Roll) {
        let is_last_ball = self.ball_at_rack == self.rules.definition().balls_per_frame;
        let is_rack_done = is_last_ball || roll.outcome != Outcome::Count;
        if is_rack_done {
            self.standing = PINS;
            self.ball_at_rack = 1;
        } else {
            self.standing -= roll.ball.pins();
            self.ball_at_rack += 1;
        }

        if let Stage::Fill { owed } = self.stage {
            self.stage = Stage::owing(owed - 1);
        } else if is_rack_done {
            self.end_frame(roll.outcome);
        }
    }

    fn end_frame(&mut self, outcome: Outcome) {
        if self.frame < FRAMES {
            self.frame += 1;
        } else if self.rules.has_fill_balls() {
            self.stage = Stage::owing(outcome.bonus_balls());
        } else {
            self.stage = Stage::Over;
        }
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The frame that the next ball belongs to, counted from 1.
    pub fn frame(self) -> u8 {
        self.frame
    }

    pub fn frame_in_play(self) -> Option<u8> {
        (!self.is_over()).then_some(self.frame)
    }

    pub fn standing(self) -> u8 {
        self.standing
    }

    pub fn down(self) -> u8 {
        PINS - self.standing
    }

    /// 1 at a full rack.
    pub fn ball_at_rack(self) -> u8 {
        self.ball_at_rack
    }

    pub fn is_over(self) -> bool {
        self.stage == Stage::Over
    }

    pub fn awaits_fill(self) -> bool {
        matches!(self.stage, Stage::Fill { .. })
    }

    /// A frame has begun and lacks one of its own balls. Fill balls are not its own.
    pub fn is_inside_frame(self) -> bool {
        self.stage == Stage::Frame && self.ball_at_rack > 1
    }

    pub fn is_at_start_of(self, frame: u8) -> bool {
        self.stage == Stage::Frame && self.ball_at_rack == 1 && self.frame == frame
    }

    pub fn has_finished(self, frame: u8) -> bool {
        self.is_over() || self.frame > frame
    }
}
