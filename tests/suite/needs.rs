//! What the last bowler needs to win, checked against every way that her game can end.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::support::answers::{json, json_under, string};
use crate::support::html::Page;
use crate::support::model::config;
use crate::support::night::NINE_FRAMES;
use crate::support::selectors;
use crate::support::tenth::{Goal, InTheTenth, tenths};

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
        let answer = json(&format!("Bob: = {to_beat}\nAnn: {NINE_FRAMES} {tenth}"));
        assert_eq!(answer["needs"]["text"], text, "{to_beat}");
    }
    let world = json_under("world", &format!("Bob: = 200\nAnn: {NINE_FRAMES}"));
    assert_eq!(world["needs"]["outlook"], "open");
    assert_eq!(world["needs"]["text"], Value::Null);
}

#[test]
fn the_prompt_says_what_the_anchor_needs_and_tells_two_christophers_apart() {
    let page = Page::of(&[
        "Christopher Anderson: = 167",
        "Christopher Andrews: X 7/ 9- X 9/ 8/ 81 9/ X",
    ]);
    assert_eq!(
        [page.up(), page.text(selectors::NEWS)],
        ["C. Andrews", "Needs a spare and 5 to win."]
    );
    assert_eq!(
        Page::of(&["Ed: = 265", "Ann: X X X X X X X X X"]).text(selectors::NEWS),
        "Needs a strike, or a spare and 6."
    );
}

/// Ann's prompt, when Bob has finished on `to_beat`.
fn prompt(to_beat: u32, her_throws: &str) -> String {
    let lines = [format!("Bob: = {to_beat}"), format!("Ann: {her_throws}")];
    Page::of(&lines).text(selectors::NEWS)
}

/// Whether a prompt is true of every ending, and asks for no more than it must.
fn is_right(prompt: &str, game: &InTheTenth, to_beat: u32) -> bool {
    if game.least() > to_beat {
        return prompt == "Has enough to win already.";
    }
    if game.most() < to_beat {
        return prompt == "This game is out of reach.";
    }
    if game.most() == to_beat {
        return prompt == "Needs every pin left to tie.";
    }
    let Some(choice) = prompt
        .strip_prefix("Needs ")
        .and_then(|rest| rest.strip_suffix('.'))
    else {
        return false;
    };
    // "Needs a spare to win." gives one goal, and "Needs a strike, or a spare and 6." gives two.
    let mut goals = choice.trim_end_matches(" to win").split(", or ");
    goals.all(|words| game.just_wins(&Goal::from_words(words), to_beat))
}

#[test]
fn the_prompt_has_words_for_every_target_at_each_ball_of_the_tenth() {
    let misses_then_a_double = [&[0; 14][..], &[10, 10]].concat();
    let beginnings: [&[u32]; 8] = [
        &[],
        &[0],
        &[9],
        &[9, 1],
        &[10],
        &[10, 0],
        &[10, 9],
        &[10, 10],
    ];
    for begun in beginnings {
        let game = InTheTenth::new(&misses_then_a_double, begun);
        // She has 30 at the least, and 90 at the most.
        for to_beat in 29..=91 {
            let prompt = prompt(to_beat, &game.throws());
            assert!(
                is_right(&prompt, &game, to_beat),
                "after {begun:?}, to beat {to_beat}: {prompt}"
            );
        }
    }
    let after_a_strike = "9- ".repeat(9) + "X";
    assert_eq!(prompt(100, &after_a_strike), "Needs a spare to win.");
}

/// The balls of nine frames, with many strikes among them.
fn nine_frames() -> impl Strategy<Value = Vec<u32>> {
    let frame = select(vec![vec![10], vec![10], vec![7, 3], vec![8, 1]]);
    prop::array::uniform9(frame).prop_map(|frames| frames.concat())
}

/// The start of a tenth frame, with a ball still to come.
fn tenths_begun() -> impl Strategy<Value = Vec<u32>> {
    (select(tenths()), 0..3usize).prop_map(|(mut tenth, thrown)| {
        tenth.truncate(thrown.min(tenth.len() - 1));
        tenth
    })
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_ending_that_fits_the_text_wins_and_one_pin_fewer_may_not(
        nine_frames in nine_frames(),
        begun in tenths_begun(),
        lead in any::<Index>(),
    ) {
        let game = InTheTenth::new(&nine_frames, &begun);
        let in_doubt: Vec<u32> = (game.least()..game.most()).collect();
        let to_beat = *lead.get(&in_doubt);

        let answer = json(&format!("Bob: = {to_beat}\nAnn: {}", game.throws()));
        let needs = &answer["needs"];
        prop_assert_eq!(&needs["total"], to_beat + 1);
        prop_assert_eq!(&needs["outlook"], "open");
        let goal = Goal::from_words(string(&needs["text"]));
        prop_assert!(game.just_wins(&goal, to_beat), "{}", needs);
    }
}
