//! A league's season: who played whom, the standings, and averages that roll.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::answers::{answer, codes, each, errors, items, string};
use crate::support::model::config;
use crate::support::program::as_text;
use crate::support::program::{post, throws};
use crate::support::round_trip::assert_survives;

const HEADER: &str = "Week,Lane,Team,Bowler,Avg,Game 1,Game 2,Game 3";
const TWO_WEEKS: [&str; 9] = [
    HEADER,
    "1,1,Herons,Ann,152,142,181,160",
    "1,2,Otters,Bob,131,133,124,170",
    "1,3,Wrens,Cy,150,blind,171,133",
    "1,4,Moles,Di,,128,130,90",
    "2,1,Herons,Ann,152,150,150,150",
    "2,2,Wrens,Cy,150,140,140,140",
    "2,3,Otters,Bob,131,120,120,120",
    "2,4,Moles,Di,,blind,100,110",
];

#[test]
fn a_notice_names_the_teams_and_the_night() {
    let sheet = [
        "Week 3", "Team: A", "Ann: = 1", "Team: B", "Bo: = 2", "Team: C", "Cy: = 3",
    ];
    let answer = answer(&sheet, "");
    let message = string(&answer["notices"][0]["message"]);
    assert!(
        message.contains("“A”, “B” and “C” in the night “Week 3”"),
        "{message}"
    );
}

#[test]
fn a_saved_season_takes_a_new_formula() {
    let csv = post("format=csv&establish=3", throws(&TWO_WEEKS).as_bytes()).body;
    let keys = "establish=3&percent=80&basis=200";
    let saved = answer(&[csv], keys);
    assert_eq!(saved["games"][0]["handicap"], 38);
    assert_eq!(saved["games"], answer(&TWO_WEEKS, keys)["games"]);
}

#[test]
fn a_blind_with_no_average_at_all_is_refused_once_for_its_row() {
    let answer = answer(
        &[HEADER, "1,1,Herons,Ann,,blind,blind,blind"],
        "establish=3",
    );
    assert_eq!(codes(errors(&answer)), ["no-blind-score"]);
    assert_eq!(answer["errors"][0]["line"], 2);
}

#[test]
fn the_text_has_the_standing_sheet_and_no_card_for_a_game_without_frames() {
    let mut sheet = TWO_WEEKS.to_vec();
    sheet.pop();
    let text = as_text(&sheet);
    for title in [
        "Standings",
        "Results: Week 2",
        "High scratch game",
        "High handicap series",
        "Herons",
    ] {
        assert!(text.lines().any(|line| line == title), "{title}: {text}");
    }
    assert!(!text.contains("No frames"), "{text}");
    assert!(
        text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
}

/// A night of four teams: the order in which they take lanes 1 to 4, and a row for each bowler.
fn night() -> impl Strategy<Value = Vec<String>> {
    let lanes = Just(vec![1, 2, 3, 4]).prop_shuffle();
    let games = prop::collection::vec(prop::array::uniform3(140..144), 8);
    (lanes, games).prop_map(|(lanes, games)| {
        let mut rows = Vec::new();
        for (index, [one, two, three]) in games.into_iter().enumerate() {
            let team = ["Herons", "Otters", "Wrens", "Moles"][index / 2];
            let name = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"][index];
            let average = ["", "141", "143"][index % 3];
            let lane = lanes[index / 2];
            rows.push(format!(
                "{lane},{team},{name},{average},{one},{two},{three}"
            ));
        }
        rows
    })
}

fn season(nights: &[Vec<String>]) -> Vec<String> {
    let mut lines = vec![HEADER.to_owned()];
    for (week, rows) in (1..).zip(nights) {
        lines.extend(rows.iter().map(|row| format!("{week},{row}")));
    }
    lines
}

fn sum(list: &Value, field: &str) -> f64 {
    items(&each(list, field))
        .iter()
        .filter_map(Value::as_f64)
        .sum()
}

fn by_team(answer: &Value) -> Vec<Value> {
    let mut standings = items(&answer["standings"]).to_vec();
    standings.sort_by_key(|standing| standing["team"].to_string());
    standings
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn points_won_and_lost_balance(
        nights in prop::collection::vec(night(), 1..4),
        worth in prop::array::uniform4(0..3u8),
    ) {
        let [game, series, her_game, her_series] = worth;
        let keys = format!("establish=3&points={game},{series},{her_game},{her_series}");
        let standings = &answer(&season(&nights), &keys)["standings"];
        let in_a_match = 3 * game + series + 2 * (3 * her_game + her_series);
        let on_offer = f64::from(in_a_match) * 2.0 * nights.len() as f64;
        prop_assert_eq!(sum(standings, "won"), on_offer);
        prop_assert_eq!(sum(standings, "lost"), on_offer);
    }

    #[test]
    fn the_order_of_a_nights_rows_changes_no_standing(
        (nights, shuffled) in prop::collection::vec(night(), 1..4).prop_flat_map(|nights| {
            let shuffled: Vec<_> = nights.iter().map(|rows| Just(rows.clone()).prop_shuffle()).collect();
            (Just(nights), shuffled)
        }),
    ) {
        let in_order = by_team(&answer(&season(&nights), "establish=3"));
        prop_assert_eq!(json!(in_order.len()), json!(4));
        prop_assert_eq!(by_team(&answer(&season(&shuffled), "establish=3")), in_order);
    }

    #[test]
    fn the_standings_survive_the_link_and_the_csv(
        nights in prop::collection::vec(night(), 1..4),
        keys in prop::sample::select(vec!["", "establish=3", "establish=9&points=2,1,1,1&basis=200"]),
    ) {
        assert_survives(&season(&nights), keys);
    }
}
