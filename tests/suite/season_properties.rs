//! What holds for any season, with its substitutes, blinds and byes, and its early and late matches.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::league_file::{league_file, opened};
use crate::support::answers::{answer, items, string, without};
use crate::support::league::{Games, Row, Standings, TEAMS, standings, table};
use crate::support::model::config;
use crate::support::program::throws;

const NAMES: [&str; 2] = ["Ann", "Bob"];

/// What befalls one team in one week: its games, and a die for each thing that may go otherwise.
type Week = ([[u32; 3]; 2], [u8; 4]);

fn seasons() -> impl Strategy<Value = Vec<Row>> {
    let games = prop::array::uniform2(prop::array::uniform3(90..240u32));
    let week = (games, prop::array::uniform4(0..6u8));
    (3..=7usize, 2..=5usize).prop_flat_map(move |(teams, weeks)| {
        prop::collection::vec(prop::collection::vec(week.clone(), teams), weeks).prop_map(season_of)
    })
}

fn season_of(weeks: Vec<Vec<Week>>) -> Vec<Row> {
    let mut season: Vec<Row> = Vec::new();
    for (week, lanes) in (1..).zip(&weeks) {
        for (lane, (games, [absent, substitute, early, _])) in lanes.iter().enumerate() {
            let team = TEAMS[(lane + week) % lanes.len()];
            let is_put_off = lanes[lane / 2 * 2].1[3] == 0;
            let is_free = !season
                .iter()
                .any(|row| row.week == week && row.name == "Sam");
            let mut rows = [0, 1].map(|seat| Row {
                week,
                day: 7 * week as i32 + if is_put_off { 9 } else { 0 },
                lane: lane + 1,
                team: team.into(),
                name: format!("{} {team}", NAMES[seat]),
                entering: 130 + 35 * seat as u32,
                games: Games::Bowled(games[seat]),
            });
            if *absent == 0 {
                rows[0].games = Games::Blind;
            }
            if *substitute == 0 && is_free {
                rows[1].name = "Sam".into();
            }
            if *early == 0 {
                rows[1].day = 7 * week as i32 - 2;
            }
            season.extend(rows);
        }
    }
    season
}

fn with_rows_to_come(season: &[Row], is_to_come: impl Fn(&Row) -> bool) -> Vec<Row> {
    let mut season = season.to_vec();
    for row in season.iter_mut().filter(|row| is_to_come(row)) {
        row.games = Games::ToCome;
    }
    season
}

/// As the captain of that row's match would share it.
fn link(season: &[Row], of: &Row) -> String {
    let mut lines = vec![format!("Week {}", of.week)];
    for row in season.iter().filter(|row| row.is_in_match_of(of)) {
        lines.push(format!("Team: {}", row.team));
        let games = row.cells().map(|cell| {
            if cell == "blind" {
                cell
            } else {
                format!("= {cell}")
            }
        });
        lines.extend(
            games.map(|game| format!("{} (avg {}): {game}", row.name, row.average(season))),
        );
    }
    format!("https://example.org/cgi-bin/bowl-cgi?{}", throws(&lines))
}

fn sorted(list: &Value) -> Vec<String> {
    let mut list: Vec<String> = items(list).iter().map(Value::to_string).collect();
    list.sort();
    list
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_standings_are_those_of_another_calculation_in_any_order_of_rows(
        (season, shuffled) in seasons().prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle())),
    ) {
        for rows in [&season, &shuffled] {
            let answer = answer(&table(rows), "");
            prop_assert_eq!(standings_in(&answer), standings(&season));
            prop_assert_eq!(&answer["notices"], &json!([]));
        }
    }

    #[test]
    fn the_league_file_reads_back_as_the_same_season(season in seasons(), today in 5..45) {
        let lines = table(&with_rows_to_come(&season, |row| row.day > today));
        let (direct, saved) = (answer(&lines, ""), opened(&league_file(&lines, &[]), ""));
        for list in ["games", "matches", "schedule", "standings", "averages"] {
            prop_assert_eq!(sorted(&saved[list]), sorted(&direct[list]), "{}", list);
        }
        prop_assert_eq!(&saved["title"], "Thursday league");
    }

    #[test]
    fn a_link_fills_in_its_match_once_from_above_or_below(season in seasons(), chosen in any::<Index>()) {
        let of = chosen.get(&season);
        let day = season.iter().filter(|row| row.is_in_match_of(of)).map(|row| row.day).max();
        let file = table(&with_rows_to_come(&season, |row| row.is_in_match_of(of) && Some(row.day) == day));
        let link = [link(&season, of)];
        let once = answer(&[&file[..], &link].concat(), "");
        prop_assert_eq!(standings_in(&once), standings(&season));
        let twice = answer(&[&link[..], &file, &link].concat(), "");
        prop_assert_eq!(without(&twice, &["notices"]), without(&once, &["notices"]));
    }

    #[test]
    fn later_games_change_no_handicap_and_no_points_of_a_finished_match(season in seasons(), today in 7..45) {
        let so_far = answer(&table(&with_rows_to_come(&season, |row| row.day > today)), "");
        let whole = answer(&table(&season), "");
        for list in ["games", "matches"] {
            let all = sorted(&whole[list]);
            let mut known = so_far[list].clone();
            known.as_array_mut().unwrap().retain(|item| item.get("points") != Some(&Value::Null));
            for item in sorted(&known) {
                prop_assert!(all.contains(&item), "{item} has changed");
            }
        }
    }
}

fn standings_in(answer: &Value) -> Standings {
    let standing = |team: &Value| {
        let pins = |field: &str| team[field].as_u64().unwrap();
        let figures = (
            team["won"].as_f64().unwrap(),
            pins("scratch"),
            pins("with_handicap"),
        );
        (string(&team["team"]).to_owned(), figures)
    };
    items(&answer["standings"]).iter().map(standing).collect()
}
