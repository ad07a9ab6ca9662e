//! A bowler's statistics in words, for the page and for text.

use super::phrases::or_dash;
use crate::game::{Leave, LeaveKind, Rules, Stats};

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

/// The leaves of one kind, the commonest first, and how many of them all she made.
pub struct LeaveGroup {
    pub in_all: Statistic,
    pub leaves: Vec<Leave>,
}

/// Without the kinds that she has never faced.
pub fn leave_groups(stats: &Stats) -> Vec<LeaveGroup> {
    let kinds = [
        (LeaveKind::SinglePin, "Single pins"),
        (LeaveKind::Makeable, "Other makeable leaves"),
        (LeaveKind::Split, "Splits"),
    ];
    let mut groups = Vec::new();
    for (kind, label) in kinds {
        let mut leaves = stats.leaves.commonest_first();
        leaves.retain(|leave| leave.kind() == kind);
        let made = leaves.iter().map(|leave| leave.made).sum();
        let faced = leaves.iter().map(|leave| leave.faced).sum();
        if faced > 0 {
            let in_all = share(label, made, faced);
            groups.push(LeaveGroup { in_all, leaves });
        }
    }
    groups
}

/// `10 pin`, `3-6-10` or, in five-pin, `aces`
pub fn name_of(leave: Leave, rules: Rules) -> String {
    match rules.rack().letter_for(leave.pins) {
        Some(letter) if letter.left().is_some() => letter.meaning().name.into(),
        Some(letter) => format!("{} {}", letter.meaning().name, leave.pins),
        // A five-pin bowler's "3 pin" is the one worth 3.
        None if leave.pins.len() == 1 && rules.rack().pins_are_alike() => {
            format!("{} pin", leave.pins)
        }
        None if leave.pins.len() == 1 => format!("pin {}", leave.pins),
        None => leave.pins.to_string(),
    }
}

/// `11/23`, and `48%` beside it
fn share(label: &'static str, part: u32, whole: u32) -> Statistic {
    Statistic {
        label,
        figure: format!("{part}/{whole}"),
        aside: percent(part, whole),
    }
}

/// Empty if the whole is 0.
pub fn percent(part: u32, whole: u32) -> String {
    let percent = rounded(part, whole, 100).map(|percent| format!("{percent}%"));
    percent.unwrap_or_default()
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
