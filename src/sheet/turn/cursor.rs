//! What the lines alone don't tell. In orderly play it is empty, so the address is just the sheet.
//!
//! ```text
//! up=3                          seat 3 is up, out of turn
//! up=1&frame=4&balls=7&after=3  seat 1's fourth frame is being entered again, and then seat 3 is up
//! game=1&resume=3               game 1 is on show, and seat 3 is up on the way back
//! ```

use crate::sheet::Sheet;

/// Seats count from 0 here, and from 1 in an address.
#[derive(Clone, Default)]
pub struct Cursor {
    /// The round on show, if not the last of the only night.
    pub round: Option<usize>,
    /// The seat that is up, if out of turn, or whose frame is being corrected.
    pub up: Option<usize>,
    /// The frame being corrected, and its new balls so far. The old ones stay until it is finished.
    pub frame: Option<u8>,
    pub balls: String,
    /// Who is up out of turn once the correction ends, on the other side, and back in the latest round.
    pub after: Option<usize>,
    pub other: Option<usize>,
    pub resume: Option<usize>,
    /// The latest taps, newest first. Those before them were in turn.
    pub history: Vec<Step>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Step {
    Ball {
        seat: usize,
    },
    Split {
        seat: usize,
        frame: u8,
    },
    Correction {
        seat: usize,
        frame: u8,
        old_balls: String,
    },
    /// The order of what came before is lost.
    Unknown,
}

impl Cursor {
    /// A value that can't be read is left out, like one that is stale.
    pub fn read<'a>(value: impl Fn(&str) -> &'a str) -> Self {
        let steps = value("last")
            .split('_')
            .filter(|step| !step.is_empty())
            .take(super::LONGEST_HISTORY + 1);
        let balls = frame_of(value("balls"));
        Self {
            round: index(value("game")),
            up: index(value("up")),
            frame: value("frame").parse().ok().filter(|_| balls.is_some()),
            balls: balls.unwrap_or_default(),
            after: index(value("after")),
            other: index(value("other")),
            resume: index(value("resume")),
            history: steps
                .map(|step| Step::read(step).unwrap_or(Step::Unknown))
                .collect(),
        }
    }

    /// Its keys in an address, without those that are empty.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let number = |index: Option<usize>| {
            index
                .map(|index| (index + 1).to_string())
                .unwrap_or_default()
        };
        let pairs = [
            ("game", number(self.round)),
            (
                "last",
                self.history
                    .iter()
                    .map(Step::spelled)
                    .collect::<Vec<_>>()
                    .join("_"),
            ),
            ("after", number(self.after)),
            ("other", number(self.other)),
            ("resume", number(self.resume)),
            ("up", number(self.up)),
            (
                "frame",
                self.frame
                    .map(|frame| frame.to_string())
                    .unwrap_or_default(),
            ),
            ("balls", self.balls.clone()),
        ];
        pairs
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .collect()
    }

    pub fn round_on(&self, sheet: &Sheet) -> usize {
        self.round
            .unwrap_or(usize::MAX)
            .min(sheet.rounds.len().saturating_sub(1))
    }

    /// Follows the bowler who was up, if lines were added or taken out above hers.
    pub fn following(self, name: &str, sheet: &Sheet) -> Self {
        let Some(up) = self
            .up
            .filter(|_| !name.is_empty() && !sheet.rounds.is_empty())
        else {
            return self;
        };
        let mut is_hers = sheet
            .round(self.round_on(sheet))
            .map(|entry| sheet.name(entry) == Some(name));
        if is_hers.clone().nth(up) == Some(true) {
            return self;
        }
        match is_hers.position(|it| it) {
            Some(seat) => Self {
                up: Some(seat),
                after: None,
                other: None,
                history: vec![Step::Unknown],
                ..self
            },
            None => self,
        }
    }
}

impl Step {
    /// `2`, `2.4` or `2.4.7 /`. Anything else is unknown.
    fn read(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '.');
        let seat = index(parts.next()?)?;
        Some(match (parts.next().map(str::parse), parts.next()) {
            (None, _) => Self::Ball { seat },
            (Some(frame), None) => Self::Split {
                seat,
                frame: frame.ok()?,
            },
            (Some(frame), Some(balls)) => Self::Correction {
                seat,
                frame: frame.ok()?,
                old_balls: frame_of(balls)?,
            },
        })
    }

    fn spelled(&self) -> String {
        match self {
            Self::Ball { seat } => (seat + 1).to_string(),
            Self::Split { seat, frame } => format!("{}.{frame}", seat + 1),
            Self::Correction {
                seat,
                frame,
                old_balls,
            } => format!("{}.{frame}.{old_balls}", seat + 1),
            Self::Unknown => "0".into(),
        }
    }
}

/// Every link of the page repeats it, so it must be no more than one frame's balls could be.
fn frame_of(balls: &str) -> Option<String> {
    (balls.len() < 12 && !balls.contains(char::is_control)).then(|| balls.into())
}

fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
