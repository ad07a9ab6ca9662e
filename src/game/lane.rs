//! The one judge of what may be thrown next. The reader, the keypad and the maximum all ask it.

use super::FRAMES;
use super::illegal::{BadLeave, Illegal};
use super::letter::Letter;
use super::pins::PinSet;
use super::roll::{Ball, Outcome, Roll, RollKind};
use super::rules::Rules;
use super::standing_pins::StandingPins;

/// Where a game stands before its next ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    rules: Rules,
    frame: u8,
    standing: StandingPins,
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

impl Lane {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            frame: 1,
            standing: StandingPins::full(rules.rack()),
            ball_at_rack: 1,
            stage: Stage::Frame,
        }
    }

    /// A ball that is refused leaves the lane as it was.
    #[inline(always)]
    pub fn throw(&mut self, ball: Ball) -> Result<Roll, Illegal> {
        let standing = self.judge(ball)?;
        let roll = Roll {
            ball: self.by_its_name(ball),
            kind: self.kind_of(ball.pins()),
            frame: self.frame,
        };
        self.advance(roll, standing);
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
        Ball::Pins(self.standing())
    }

    /// The ball that leaves `left` here. It is still to be judged, by being thrown.
    pub fn leaving(self, left: PinSet) -> Ball {
        let remaining = self.rules.rack().value_of(left);
        Ball::Leaving {
            pins: self.standing().saturating_sub(remaining),
            left,
        }
    }

    /// What would stand after `ball`, if it is legal. Every ball of a sheet comes through here and
    /// most are counts, so the two are inlined.
    #[inline(always)]
    fn judge(self, ball: Ball) -> Result<StandingPins, Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        match ball {
            Ball::Pins(pins) => self.judge_count(pins),
            Ball::Split(pins) => self.judge_split(pins),
            Ball::Foul if self.rules.definition().scores_fouls => Ok(self.standing),
            Ball::Foul => Err(Illegal::FoulNotScored),
            Ball::Leaving { pins, left } => self.judge_leave(pins, left),
            Ball::Named { letter, .. } => self.judge_letter(letter),
        }
    }

    #[inline(always)]
    fn judge_count(self, pins: u8) -> Result<StandingPins, Illegal> {
        if pins > self.standing() {
            return Err(Illegal::TooManyPins(pins));
        }
        let after = self.standing.after_count(self.rules.rack(), pins);
        after.ok_or(Illegal::NoSuchPins(pins))
    }

    fn judge_split(self, pins: u8) -> Result<StandingPins, Illegal> {
        let leaves_two_pins = pins <= self.standing().saturating_sub(2);
        if self.rules.rack().has_letters() {
            Err(Illegal::OtherRules)
        } else if self.ball_at_rack > 1 {
            Err(Illegal::SplitNotFirst)
        } else if pins == 0 || !leaves_two_pins {
            Err(Illegal::NoSuchSplit(pins))
        } else if self.kind_of(pins) != RollKind::First {
            Err(Illegal::SplitIsStrike(pins))
        } else {
            self.judge_count(pins)
        }
    }

    fn judge_letter(self, letter: Letter) -> Result<StandingPins, Illegal> {
        if !self.rules.rack().letters.contains(&letter) {
            return Err(Illegal::OtherRules);
        }
        if self.ball_at_rack > 1 {
            return Err(Illegal::LetterNotFirst(letter));
        }
        let meaning = letter.meaning();
        let remaining = self.standing() - meaning.points;
        Ok(StandingPins::one_of(meaning.leaves, remaining))
    }

    fn judge_leave(self, pins: u8, left: PinSet) -> Result<StandingPins, Illegal> {
        self.judge_count(pins)?;
        match self.kind_of(pins) {
            RollKind::Strike | RollKind::Spare => return Err(BadLeave::AfterClearing.into()),
            _ => self.could_stand(left)?,
        }
        let after = StandingPins::after_leave(self.rules.rack(), left);
        if after.points() + pins != self.standing() {
            return Err(BadLeave::Disagrees { pins, left }.into());
        }
        Ok(after)
    }

    /// Whether any ball could leave `left` here.
    pub fn could_stand(self, left: PinSet) -> Result<(), BadLeave> {
        let rack = self.rules.rack();
        if left.is_empty() {
            return Err(BadLeave::Empty);
        }
        if let Some(pin) = left.without(rack.pins).iter().next() {
            return Err(BadLeave::NotInRack(pin));
        }
        if self.standing.may_hold(rack, left) {
            return Ok(());
        }
        let is_down = |&pin: &u8| !self.standing.may_hold(rack, PinSet::of(&[pin]));
        match left.iter().find(is_down) {
            Some(pin) => Err(BadLeave::AlreadyDown(pin)),
            None => Err(BadLeave::TooMany(left)),
        }
    }

    /// `11{1-5}` and `A` say the same, so they are kept as the same ball.
    fn by_its_name(self, ball: Ball) -> Ball {
        if let Ball::Leaving { left, .. } = ball
            && self.ball_at_rack == 1
            && let Some(letter) = self.rules.rack().letter_for(left)
            && letter.left().is_some()
        {
            return Ball::named(letter);
        }
        ball
    }

    fn kind_of(self, pins: u8) -> RollKind {
        let takes_all = pins == self.standing();
        match self.ball_at_rack {
            1 if takes_all => RollKind::Strike,
            1 if pins >= self.rules.definition().strike_from => RollKind::NoTapStrike,
            1 => RollKind::First,
            2 if takes_all => RollKind::Spare,
            2 => RollKind::Second,
            _ => RollKind::Third,
        }
    }

    fn advance(&mut self, roll: Roll, standing: StandingPins) {
        let is_last_ball = self.ball_at_rack == self.rules.definition().balls_per_frame;
        let is_rack_done = is_last_ball || roll.outcome() != Outcome::Count;
        if is_rack_done {
            self.standing = StandingPins::full(self.rules.rack());
            self.ball_at_rack = 1;
        } else {
            self.standing = standing;
            self.ball_at_rack += 1;
        }

        if let Stage::Fill { owed } = self.stage {
            self.stage = Stage::owing(owed - 1);
        } else if is_rack_done {
            self.end_frame(roll.outcome());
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

    /// How many pins stand or, in five-pin, what they are worth.
    pub fn standing(self) -> u8 {
        self.standing.points()
    }

    /// Which pins stand, if the balls at this rack tell.
    pub fn pins_standing(self) -> Option<PinSet> {
        self.standing.pins(self.rules.rack())
    }

    pub fn down(self) -> u8 {
        self.rules.rack().points - self.standing()
    }

    /// Every count that the next ball could be, from a miss upward.
    pub fn possible_counts(self) -> impl Iterator<Item = u8> {
        (0..=self.standing()).filter(move |&pins| self.judge(Ball::Pins(pins)).is_ok())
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
