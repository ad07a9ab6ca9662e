//! One bowler's season by pins, with no two games alike.

use jiff::ToSpan;
use jiff::civil::date;

use super::html::Page;
use super::program::{post, throws};

/// The commonest come first.
const LEAVES: &str = "10 7 6-10 4 5 3-6-10 6 2 4-7 8 9 3-10 2-4-5 2-8 3 1-2-4 3-6 1-2-4-7 2-5 5-7 \
    4-6 1-3-6 2-4-5-8 7-10 5-10 1-2-10 3-9 6-7-10 1-3 4-7-10 2-7 5-8 6-9-10 1-2-4-10 8-10 4-6-7-10";

/// Lehmer's generator, so that the season is the same on every run.
struct Bowler(u64);

impl Bowler {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0 * 48_271 % 2_147_483_647;
        self.0 as usize % count
    }

    /// A first ball that is no strike, and the pins that it leaves.
    fn first_ball(&mut self) -> (String, Vec<&'static str>) {
        let leaves: Vec<&str> = LEAVES.split(' ').collect();
        let among = self.below(leaves.len()) + 1;
        let leave = leaves[self.below(among)];
        let pins: Vec<&str> = leave.split('-').collect();
        (format!("{}{{{leave}}}", 10 - pins.len()), pins)
    }

    fn frame(&mut self) -> String {
        if self.below(3) == 0 {
            return "X".into();
        }
        let (first, pins) = self.first_ball();
        let taken = self.below(pins.len());
        match taken {
            _ if self.below(pins.len() + 3) < 3 => first + "/",
            0 => first + "-",
            _ => format!("{first}{taken}{{{}}}", pins[taken..].join("-")),
        }
    }

    fn game(&mut self) -> String {
        let frames: Vec<String> = (0..9).map(|_| self.frame()).collect();
        let (tenth, fill) = (self.first_ball().0, self.first_ball().0);
        format!("Alexandra: {} {tenth}/{fill}", frames.join(" "))
    }
}

/// Three games in each, under its date.
pub fn weeks(count: i32) -> Vec<String> {
    let mut bowler = Bowler(300);
    let mut lines = Vec::new();
    for week in 0..count {
        lines.push(format!("Night: {}", date(2026, 1, 8) + week.weeks()));
        lines.extend([bowler.game(), bowler.game(), bowler.game()]);
    }
    lines
}

/// The same, with five frames of the last game bowled.
pub fn weeks_in_play(count: i32) -> Vec<String> {
    let mut lines = weeks(count);
    let last = lines.pop().unwrap();
    lines.push(last.split(' ').take(6).collect::<Vec<_>>().join(" "));
    lines
}

/// The deck, in the sixth frame of that week's third game.
pub fn lane_in_week(week: i32) -> Page {
    let keys = format!("pad=pins&game={}", 3 * week);
    post(&keys, throws(&weeks_in_play(week)).as_bytes()).into()
}
