//! A bowler's statistics in words, for the page and for text.

use super::phrases::or_dash;
use crate::game::Stats;

pub struct Statistic {
    pub label: &'static str,
    pub figure: String,
    pub aside: String,
}

pub fn of(stats: &Stats) -> [Statistic; 6] {
    [
        share("Strikes", stats.strikes, stats.racks),
        share("Spares", stats.spares, stats.spare_chances),
        share("Single pins", stats.single_pins, stats.single_pin_chances),
        share("Splits made", stats.splits_made, stats.split_chances),
        share("Open frames", stats.open_frames, stats.frames_bowled),
        first_ball(stats),
    ]
}

/// `11/23`, and `48%` beside it
fn share(label: &'static str, part: u32, whole: u32) -> Statistic {
    let percent = rounded(part, whole, 100).map(|percent| format!("{percent}%"));
    Statistic {
        label,
        figure: format!("{part}/{whole}"),
        aside: percent.unwrap_or_default(),
    }
}

/// `8.0`, and `177/22` beside it
fn first_ball(stats: &Stats) -> Statistic {
    let tenths = rounded(stats.first_ball_pins, stats.racks, 10);
    Statistic {
        label: "First ball",
        figure: or_dash(tenths.map(|tenths| format!("{}.{}", tenths / 10, tenths % 10))),
        aside: format!("{}/{}", stats.first_ball_pins, stats.racks),
    }
}

/// `part / whole`, in so many parts of one, to the nearest.
fn rounded(part: u32, whole: u32, parts: u64) -> Option<u64> {
    (u64::from(part) * parts + u64::from(whole / 2)).checked_div(whole.into())
}
