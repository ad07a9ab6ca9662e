//! A night as it really goes: leavers, substitutes, latecomers and corrections.

mod handicaps;
mod last_night;
mod leavers;
mod order;
mod results;
mod substitutes;
mod tables;
mod undo;
mod vacancies;

use crate::support::html::{Change, Page};
use crate::support::selectors;

/// Handicaps of 63 and 54 against 81 and 90.
const TWO_TEAMS: [&str; 6] = [
    "Team: Pals",
    "Ann (avg 150):",
    "Cy (avg 160):",
    "Team: Gang",
    "Bob (avg 130):",
    "Leo (avg 120):",
];
const SIX_FRAMES: &str = "X 7/ 9- X -8 8/";

/// `Leo bowled 0`: the name, kind and total of each line of one game.
fn lines_in(game: u32, page: &Page) -> Vec<String> {
    let answer = page.json();
    let lines = answer["games"].as_array().unwrap().iter();
    lines
        .filter(|line| line["game"] == game)
        .map(|line| format!("{} {} {}", line["bowler"], line["kind"], line["total"]))
        .map(|line| line.replace('"', ""))
        .collect()
}

fn undo_label(page: &Page) -> String {
    page.attribute(selectors::UNDO, "aria-label")
}

fn with_sue_from_frame_7() -> Page {
    let ann = format!("Ann (avg 150): {SIX_FRAMES}");
    let page = Page::of(&["Team: Pals", &ann, "Team: Gang", "Bob: = 200"]);
    page.lineup(&[
        ("kind-1", "replaced"),
        ("substitute-1", "Sue"),
        ("substitute-average-1", "200"),
    ])
}

/// Each choice for Leo's place, and the line that it gives.
const STAND_INS: [(&[Change], &[&str]); 4] = [
    (&[], &[]),
    (&[("next-3", "blind")], &["Leo blind 110"]),
    (&[("next-3", "vacant")], &["Leo vacant 120"]),
    (
        &[("next-3", "substitute"), ("next-substitute-3", "Sue")],
        &["Sue bowled 0"],
    ),
];

fn with_leo_on(throws: &str) -> Page {
    let leo = format!("Leo (avg 120): {throws}");
    let lines = ["Team: Pals", "Ann: 7", "Team: Gang", "Bob:", &leo, "Gus:"];
    Page::of(&lines)
}
