//! The one judge of what may be thrown next. The reader, the keypad and the maximum all ask it.

use super::{Ball, FRAMES, Outcome, PINS, Roll, Rules};

/// A split needs two pins standing.
const MOST_PINS_IN_A_SPLIT: u8 = PINS - 2;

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
    Frame,
    Fill { owed: u8 },
    Over,
}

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
    #[inline]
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
        match self.stage {
            Stage::Over => Err(Illegal::GameOver),
            _ if self.ball_at_rack != ball_at_rack => Err(otherwise),
            _ => Ok(self.best_ball()),
        }
    }

    pub fn best_ball(self) -> Ball {
        Ball::Pins(self.standing)
    }

    fn judge(&self, ball: Ball) -> Result<(), Illegal> {
        let rules = self.rules.definition();
        Err(match ball {
            _ if self.is_over() => Illegal::GameOver,
            Ball::Foul if !rules.scores_fouls => Illegal::FoulNotScored,
            Ball::Split(_) if self.ball_at_rack > 1 => Illegal::SplitNotFirst,
            Ball::Split(pins) if pins == 0 || pins > MOST_PINS_IN_A_SPLIT => {
                Illegal::NoSuchSplit(pins)
            }
            Ball::Split(pins) if pins >= rules.strike_from => Illegal::SplitIsStrike(pins),
            Ball::Pins(pins) if pins > self.standing => Illegal::TooManyPins(pins),
            _ => return Ok(()),
        })
    }

    fn advance(&mut self, roll: Roll) {
        let bonus_balls = roll.outcome.bonus_balls();
        let rack_done =
            bonus_balls > 0 || self.ball_at_rack == self.rules.definition().balls_per_frame;
        self.standing = if rack_done {
            PINS
        } else {
            self.standing - roll.ball.pins()
        };
        self.ball_at_rack = if rack_done { 1 } else { self.ball_at_rack + 1 };
        if self.frame < FRAMES {
            self.frame += u8::from(rack_done);
            return;
        }
        let fill = |owed| {
            if owed > 0 {
                Stage::Fill { owed }
            } else {
                Stage::Over
            }
        };
        self.stage = match self.stage {
            Stage::Frame if !rack_done => Stage::Frame,
            Stage::Frame if self.rules.has_fill_balls() => fill(bonus_balls),
            Stage::Fill { owed } => fill(owed - 1),
            Stage::Frame | Stage::Over => Stage::Over,
        };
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
