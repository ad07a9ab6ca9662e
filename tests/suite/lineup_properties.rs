//! What holds for any save of the line-up: it is applied or refused, and never dropped or widened.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::answers::items;
use crate::support::html::Page;
use crate::support::model::config;
use crate::support::program::throws;
use crate::support::selectors;

const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "\"Team 2\"", "\"Smith, Di\""];
const PLAYS: [&str; 14] = [
    "",
    "",
    "",
    "7",
    "X 72",
    "X 7/ 9- X -8 8/ -6 X X X81 = 167",
    "= 150",
    "blind 135",
    "vacant",
    "71 X 9- out",
    "out",
    "X X X sub Sal (avg 99) from frame 3",
    "= 140 next game vacant",
    "9- out next game sub Tom",
];

/// A night of up to three games and five bowlers, on no team, one or two. `None` is a game sat out.
fn nights() -> impl Strategy<Value = Vec<String>> {
    let headings = select(vec![
        ["", ""],
        ["Team: Pin Pals", ""],
        ["Team 2", ""],
        ["Team: A", "Team: B"],
    ]);
    let terms = prop::array::uniform5(select(vec!["", " (avg 152)", " (avg 120)", " (+18)"]));
    let game = prop::array::uniform5(prop::option::weighted(0.85, select(&PLAYS[..])));
    (headings, terms, prop::collection::vec(game, 1..4)).prop_map(|(headings, terms, games)| {
        let mut lines = vec!["# Thursday".to_owned()];
        for (number, plays) in (1..).zip(games) {
            lines.push(format!("Game {number}\n{}\nEve:", headings[0]));
            for (seat, play) in plays.into_iter().enumerate() {
                if seat == 2 {
                    lines.push(headings[1].into());
                }
                lines.extend(play.map(|play| format!("{}{}: {play}", NAMES[seat], terms[seat])));
            }
        }
        lines
    })
}

/// A line of the sheet, by what the JSON says of it.
#[derive(Clone, Debug, PartialEq)]
struct Line {
    game: Value,
    bowler: Value,
    team: Value,
    kind: Value,
    throws: Value,
    total: Value,
    handicap: Value,
    substitute: Value,
}

fn lines_of(page: &Page) -> Vec<Line> {
    let answer = page.json();
    let lines = items(&answer["games"]).iter().map(|line| Line {
        game: line["game"].clone(),
        bowler: line["bowler"].clone(),
        team: line["team"].clone(),
        kind: line["kind"].clone(),
        throws: line["throws"].clone(),
        total: line["total"].clone(),
        handicap: line["handicap"].clone(),
        substitute: line["substitute"].clone(),
    });
    let mut lines: Vec<Line> = lines.collect();
    lines.sort_by_key(|line| line.game.as_u64());
    lines
}

#[derive(Clone, Copy, Debug)]
enum Save {
    Rename,
    Average,
    Absent,
    Total,
    GoneHome,
    Replace,
    Remove,
    MoveToTheTop,
    Add,
}

const SAVES: [Save; 9] = [
    Save::Rename,
    Save::Average,
    Save::Absent,
    Save::Total,
    Save::GoneHome,
    Save::Replace,
    Save::Remove,
    Save::MoveToTheTop,
    Save::Add,
];

impl Save {
    /// As keys of the address, so that it can ask for what the form doesn't offer.
    fn keys(self, seat: usize) -> String {
        let keys = match self {
            Self::Rename => "name-#=Zed",
            Self::Average => "average-#=200",
            Self::Absent => "kind-#=blind&blind-#=111",
            Self::Total => "kind-#=total&total-#=155",
            Self::GoneHome => "kind-#=out",
            Self::Replace => "kind-#=replaced&substitute-#=Zed",
            Self::Remove => "kind-#=removed",
            Self::MoveToTheTop => "place-#=1",
            Self::Add => "new-names=Zed",
        };
        keys.replace('#', &seat.to_string())
    }

    /// The lines that the save must give. `after` fills in only what other tests pin down.
    fn expected(self, before: &[Line], at: usize, after: &[Line]) -> Vec<Line> {
        let named = before[at].clone();
        let is_hers = |line: &Line| line.bowler == named.bowler;
        let has_pins = named.kind == "total" || named.throws != "";
        let mut lines = before.to_vec();
        match self {
            Self::Rename => {
                for line in lines.iter_mut().filter(|line| is_hers(line)) {
                    line.bowler = json!("Zed");
                }
            }
            Self::Average => correct_average(&mut lines, &named, after),
            Self::Absent | Self::Total => {
                let is_blind = matches!(self, Self::Absent);
                lines[at].kind = json!(if is_blind { "blind" } else { "total" });
                lines[at].total = json!(if is_blind { 111 } else { 155 });
                lines[at].throws = json!("");
                lines[at].handicap = after[at].handicap.clone();
            }
            Self::GoneHome if named.kind == "total" || named.total == 167 => {}
            Self::GoneHome if has_pins => lines[at].kind = json!("out"),
            Self::GoneHome => lines[at] = with_no_ball(named.bowler.clone(), "out", &named),
            Self::Replace if has_pins => {
                lines[at].substitute = after[at].substitute.clone();
                lines[at].substitute["name"] = json!("Zed");
                lines[at].handicap = after[at].handicap.clone();
                if named.kind == "out" {
                    lines[at].kind = json!("bowled");
                }
            }
            Self::Replace => lines[at] = with_no_ball(json!("Zed"), "bowled", &named),
            Self::Remove => {
                lines.remove(at);
                let is_idle = |line: &Line| line.total == 0 && line.throws == "";
                if lines.iter().filter(|line| is_hers(line)).all(is_idle) {
                    lines.retain(|line| !is_hers(line) || after.contains(line));
                }
            }
            Self::MoveToTheTop => {
                let is_mate = |line: &Line| line.game == named.game && line.team == named.team;
                let top = lines.iter().position(is_mate).unwrap();
                lines[top..=at].rotate_right(1);
            }
            Self::Add => {
                let last = lines.iter().rposition(|line| line.game == named.game);
                let new = last.unwrap() + 1;
                lines.insert(new, with_no_ball(json!("Zed"), "bowled", &named));
                lines[new].team = after[new].team.clone();
            }
        }
        lines
    }
}

fn with_no_ball(bowler: Value, kind: &str, in_place_of: &Line) -> Line {
    Line {
        bowler,
        kind: json!(kind),
        throws: json!(""),
        total: json!(0),
        handicap: json!(0),
        substitute: Value::Null,
        ..in_place_of.clone()
    }
}

/// An average of 200 gives 18 pins. A sheet's first handicap also gives its vacancies theirs.
fn correct_average(lines: &mut [Line], named: &Line, after: &[Line]) {
    let had_handicaps = lines.iter().any(|line| line.handicap != 0);
    for (line, after) in lines.iter_mut().zip(after) {
        let is_vacancy = line.kind == "vacant";
        let is_reached = line.bowler == named.bowler && is_vacancy == (named.kind == "vacant");
        if is_reached && !line.substitute.is_null() {
            // Two frames of her 18, and eight of Sal's 108.
            line.handicap = json!(90);
        } else if is_reached && (line.total != 0 || line.throws != "") {
            line.handicap = json!(18);
        } else if is_vacancy && !had_handicaps {
            line.handicap = after.handicap.clone();
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn an_untouched_save_changes_nothing(night in nights(), game in 1..=3) {
        let before = Page::at(&format!("{}&game={game}", throws(&night)));
        let after = before.lineup(&[]);
        prop_assert_eq!(after.status, 200);
        prop_assert_eq!(after.json(), before.json());
        prop_assert_eq!(after.texts(selectors::KEYPAD), before.texts(selectors::KEYPAD));
        let notices = |page: &Page| page.texts(selectors::NOTICES).len();
        prop_assert_eq!(notices(&after), notices(&before));
    }
}

#[test]
fn a_save_changes_just_what_it_names_or_is_refused_with_a_reason() {
    let applied = Cell::new(0);
    proptest!(config(200), |(night in nights(), line: Index, save in select(&SAVES[..]))| {
        let before = lines_of(&Page::of(&night));
        let at = line.index(before.len());
        let game = &before[at].game;
        let seat = before[..=at].iter().filter(|line| line.game == *game).count();
        let keys = save.keys(seat);
        let page = Page::at(&format!("{}&game={game}&lineup=save&{keys}", throws(&night)));
        if page.status == 200 {
            applied.set(applied.get() + 1);
            let after = lines_of(&page);
            let expected = save.expected(&before, at, &after);
            // A game that nobody has bowled in follows this one, as other tests pin down.
            let is_fixed = |line: &&Line| line.game == *game || line.kind == "total" || line.throws != "";
            let last = before.iter().rfind(is_fixed).unwrap().game.as_u64();
            let fixed = |mut lines: Vec<Line>| {
                lines.retain(|line| line.game.as_u64() <= last);
                lines
            };
            prop_assert_eq!(fixed(after), fixed(expected), "{}", keys);
        } else {
            prop_assert!(page.text(selectors::ERRORS).len() > "Not saved.".len());
        }
    });
    assert!(applied.get() > 130, "only {} were applied", applied.get());
}
