//! A league match: absentees, teams, points and what is needed to win, against a separate model.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::reading::check_cases;
use crate::support::{each, get, json, json_under, throws};

const NINE_FRAMES: &str = "X 7/ 9- X 9/ 8/ 81 9/ X";
pub const MATCH: [&str; 7] = [
    "# Thursday league",
    "Team: Pin Pals",
    "Ann (avg 152): = 167 150 180",
    "Cy (avg 150): = 141 160 120",
    "Team: Gutter Gang",
    "Bob (avg 131): = 133 124 170",
    "Leo (avg 120): = 128 130 90",
];

#[test]
fn every_match_case_holds_and_survives_its_link_and_its_csv() {
    check_cases("match.json");
}

#[test]
fn the_text_leads_with_the_match() {
    let text = |lines: &[&str]| get(&format!("format=text&{}", throws(lines))).body;
    assert!(text(&MATCH).starts_with("Thursday league (Ten-pin)\n\nPin Pals win 3–1.\n"));
    assert!(
        text(&["Team: A", "Ann: = 150", "Team: B", "Bo: blind 140"])
            .starts_with("Ten-pin\n\nA lead 2–0.\n")
    );
    assert!(!text(&["Ann: = 150", "Bo: = 140"]).contains("Team"));
}

#[test]
fn a_blind_never_wins_a_game() {
    let text = get(&format!(
        "format=text&{}",
        throws(&["Ann: = 150", "Bo: = 140", "Cy: blind 200"])
    ))
    .body;
    assert!(text.contains("Ann wins on 150."), "{text}");
}

#[test]
fn needs_names_the_easiest_sure_ending() {
    let cases = [
        (143, "", "1 pin"),
        (161, "", "a spare"),
        (167, "", "a spare and 5"),
        (172, "", "a spare and a strike"),
        (172, "X", "a spare"),
        (182, "", "two strikes"),
        (183, "", "two strikes and 1"),
        (192, "", "three strikes"),
        (167, "9/", "5 pins"),
    ];
    for (to_beat, tenth, text) in cases {
        assert_eq!(
            json(&format!("Bob: = {to_beat}\nAnn: {NINE_FRAMES} {tenth}"))["needs"]["text"],
            text,
            "{to_beat}"
        );
    }
    let world = &json_under("world", &format!("Bob: = 200\nAnn: {NINE_FRAMES}"))["needs"];
    assert_eq!(
        [&world["outlook"], &world["text"]],
        [&json!("open"), &Value::Null]
    );
}

/// A ten-pin game's total, from its balls.
fn total(balls: &[u32]) -> u32 {
    let mut at = 0;
    let frame = |_| {
        let score = if balls[at] + balls[at + 1] >= 10 {
            balls[at..at + 3].iter().sum()
        } else {
            balls[at] + balls[at + 1]
        };
        at += if balls[at] == 10 { 1 } else { 2 };
        score
    };
    (0..10).map(frame).sum()
}

/// Every tenth frame, with its fill balls.
fn tenths() -> Vec<Vec<u32>> {
    let rack = |first: u32| 0..=if first == 10 { 10 } else { 10 - first };
    let pairs = (0..=10).flat_map(|first| rack(first).map(move |second| (first, second)));
    let with_fill = |(first, second)| match first {
        10 => rack(second)
            .map(|third| vec![first, second, third])
            .collect(),
        _ if first + second == 10 => (0..=10).map(|third| vec![first, second, third]).collect(),
        _ => vec![vec![first, second]],
    };
    pairs.flat_map::<Vec<_>, _>(with_fill).collect()
}

/// Whether the balls after the first `thrown` make these marks, and then at least `count` pins.
fn fits(tenth: &[u32], thrown: usize, marks: &str, count: u32) -> bool {
    let mut made = String::new();
    for (index, &pins) in tenth.iter().enumerate() {
        let is_second = index > 0 && !made.ends_with(['X', '/']);
        made.push(if is_second && pins + tenth[index - 1] == 10 {
            '/'
        } else if pins == 10 {
            'X'
        } else {
            '.'
        });
    }
    let cleared: Vec<(usize, char)> = made
        .char_indices()
        .skip(thrown)
        .filter(|&(_, mark)| mark != '.')
        .collect();
    let after = marks
        .len()
        .checked_sub(1)
        .map_or(Some(thrown), |last| cleared.get(last).map(|(at, _)| at + 1));
    cleared
        .iter()
        .map(|(_, mark)| mark)
        .collect::<String>()
        .starts_with(marks)
        && after.is_some_and(|after| tenth[after..].iter().sum::<u32>() >= count)
}

proptest! {
    #![proptest_config(crate::properties::config(300))]

    #[test]
    fn a_matchs_points_add_up_to_what_is_on_offer(
        games in prop::collection::vec(prop::array::uniform4(100..103u32), 1..5),
        (per_game, for_series) in (0..4u32, 0..4u32),
        handicap in 0..3u32,
    ) {
        let mut lines = Vec::new();
        for (index, [ann, cy, bob, leo]) in games.iter().enumerate() {
            lines.extend([format!("Game {}", index + 1), format!("Team: A\nAnn (+{handicap}): = {ann}\nCy: blind {cy}")]);
            lines.push(format!("Team: B\nBob: = {bob}\nLeo: = {leo}"));
        }
        let teams = get(&format!("format=json&points={per_game},{for_series}&{}", throws(&lines))).json()["teams"].take();
        let margins: Vec<i64> = games.iter().map(|[a, c, b, l]| i64::from(a + handicap + c) - i64::from(b + l)).collect();
        let share = |margin: i64, worth: u32| f64::from(worth) * (margin.signum() + 1) as f64 / 2.0;
        let ours = margins.iter().map(|&margin| share(margin, per_game)).sum::<f64>() + share(margins.iter().sum(), for_series);
        let on_offer = f64::from(per_game * games.len() as u32 + for_series);
        prop_assert_eq!(serde_json::from_value::<[f64; 2]>(each(&teams, "points")).unwrap(), [ours, on_offer - ours]);
    }

    #[test]
    fn every_ending_that_fits_the_text_wins_and_one_pin_fewer_may_not(
        frames in prop::array::uniform9(prop::sample::select(vec![vec![10], vec![10], vec![7, 3], vec![8, 1]])),
        tenth in prop::sample::select(tenths()),
        thrown in 0..3usize,
        lead in any::<prop::sample::Index>(),
    ) {
        let (nine, begun) = (frames.concat(), &tenth[..thrown.min(tenth.len() - 1)]);
        let endings: Vec<_> = tenths().into_iter().filter(|ending| ending.starts_with(begun)).collect();
        let total_of = |ending: &Vec<u32>| total(&[&nine[..], ending].concat());
        let (least, most) = (endings.iter().map(total_of).min().unwrap(), endings.iter().map(total_of).max().unwrap());
        let to_beat = least + lead.index((most - least) as usize) as u32;
        let balls: Vec<String> = nine.iter().chain(begun).map(u32::to_string).collect();
        let needs = json(&format!("Bob: = {to_beat}\nAnn: {}", balls.join(" ")))["needs"].take();
        prop_assert_eq!([&needs["total"], &needs["outlook"]], [&json!(to_beat + 1), &json!("open")]);
        let mut text = needs["text"].as_str().unwrap().to_owned();
        for (words, marks) in [("three strikes", "XXX"), ("two strikes", "XX"), ("a strike", "X"), ("a spare", "/")] {
            text = text.replace(words, marks);
        }
        let marks: String = text.matches(['X', '/']).collect();
        let count = text.matches(char::is_numeric).collect::<String>().parse().unwrap_or(0);
        let results = |marks: &str, count| -> Vec<bool> {
            endings.iter().filter(|it| fits(it, begun.len(), marks, count)).map(|it| total_of(it) > to_beat).collect()
        };
        prop_assert!(results(&marks, count).contains(&true) && !results(&marks, count).contains(&false), "{}", needs);
        let fewer = if count > 0 { results(&marks, count - 1) } else { results(&marks[..marks.len() - 1], 0) };
        prop_assert!(fewer.contains(&false), "{}", needs);
    }
}
