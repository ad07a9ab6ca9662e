//! What the last bowler needs, in words.

use super::phrases::counted;
use crate::report::{Goal, Needs, Outlook};

pub fn sentence(needs: &Needs) -> String {
    match (needs.outlook, needs.ending.as_deref()) {
        (Outlook::Won, _) => "Has enough to win already.".into(),
        (Outlook::Open, Some(goals @ [Goal::Spare, fill]))
            if needs.strike_wins && *fill != Goal::Pins(0) =>
        {
            format!("Needs a strike, or {}.", ending(goals))
        }
        (Outlook::Open, Some(goals)) => format!("Needs {} to win.", ending(goals)),
        (Outlook::Open, None) => format!("Needs a game of {} to win.", needs.total),
        (Outlook::Tie, _) => "Needs every pin left to tie.".into(),
        (Outlook::Lost, _) => "This game is out of reach.".into(),
    }
}

/// `a spare and 5`
pub fn ending(goals: &[Goal]) -> String {
    let strikes = goals
        .iter()
        .take_while(|&&goal| goal == Goal::Strike)
        .count();
    let mut parts: Vec<String> = match strikes {
        0 => Vec::new(),
        1 => vec!["a strike".into()],
        2 => vec!["two strikes".into()],
        _ => vec!["three strikes".into()],
    };
    for goal in &goals[strikes..] {
        match *goal {
            Goal::Pins(0) => {}
            Goal::Pins(pins) if goals.len() == 1 => parts.push(counted(pins.into(), "pin")),
            Goal::Pins(pins) => parts.push(pins.to_string()),
            Goal::Spare => parts.push("a spare".into()),
            Goal::Strike => parts.push("a strike".into()),
        }
    }
    parts.join(" and ")
}
