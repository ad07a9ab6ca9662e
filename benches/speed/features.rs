//! Every feature through each interface that has it, on a small input and a large one, worst first.

use crate::builds::Builds;
use crate::games;
use crate::measure::{Job, medians};
use crate::requests::{ONE_GAME, get, post, upload};
use crate::support::http::Answer;
use crate::support::night::{NINE_FRAMES, two_teams};
use crate::support::program::throws;

const LARGE: usize = 10_000;
const BY_PINS: &str =
    "X 9{10}/ 8{7-10}1{7} 7{3-6-10}/ 9{10}- X 8{2-8}/ 6{1-2-4-7}3{7} 9{10}/ X9{7}/";

/// A job, and the words that its answer must have for the right thing to have been timed.
struct Case {
    name: String,
    job: Job,
    proof: &'static str,
}

/// What a feature is given, at one size.
struct Input {
    typed: String,
    table: String,
    league: String,
}

pub fn worst_first(builds: &Builds) {
    let small = Input {
        typed: games::sheet(1, 0),
        table: games::season(12, 4),
        league: games::league(4, 2, 3),
    };
    let mut cases = of_sheets(builds, &small, "small");
    cases.extend(at_the_lane(builds));
    println!("small inputs, against a static C program that writes the same answer:");
    report(cases, 101, |answer| Job::new(builds.floor_in_c(answer)));

    let large = Input {
        typed: games::sheet(LARGE, 40),
        table: games::season(LARGE, 40),
        league: games::league(24, 28, 3),
    };
    let mut cases = of_sheets(builds, &large, "large");
    let refused = post(builds, "", &games::all_alike(LARGE, "7/2 8/1 X"));
    cases.push(Case {
        name: "lines that are all refused, CGI".into(),
        job: refused,
        proof: "Status: 400",
    });
    let bare = builds.file("bare.txt", games::sheet(LARGE, 0).as_bytes());
    let bscore = builds.bscore().arguments([bare]);
    println!("{LARGE} games, against bscore printing the totals of as many:");
    report(cases, 15, |_| bscore.clone());
}

fn report(cases: Vec<Case>, rounds: usize, floor_for: impl Fn(&[u8]) -> Job) {
    let mut rows = Vec::new();
    for Case { name, job, proof } in cases {
        let answer = job.output();
        assert!(
            String::from_utf8_lossy(&answer).contains(proof),
            "{name} has no {proof}"
        );
        let [floor, time] = medians([&floor_for(&answer), &job], rounds);
        rows.push((time / floor, time, job.peak_kib(), name));
    }
    rows.sort_by(|one, other| other.0.total_cmp(&one.0));
    for (ratio, time, memory, name) in rows {
        println!(
            "  {ratio:5.2} x {:6.1} ms {memory:6} KiB  {name}",
            time * 1e3
        );
    }
}

/// Each file goes to the CGI as an upload, and to `score`.
fn of_sheets(builds: &Builds, input: &Input, size: &str) -> Vec<Case> {
    let Input {
        typed,
        table,
        league,
    } = input;
    let [xlsx, xls, ods] = ["xlsx", "xls", "ods"].map(|kind| builds.workbook(league, kind));
    let foreign = league
        .replacen("Bowler", "Jugador", 1)
        .replace("Game ", "Partida ");
    let features: [(&str, &[u8], &str, &str); 11] = [
        ("typed games as html", typed.as_bytes(), "html", "</html>"),
        ("typed games as text", typed.as_bytes(), "text", "Ten-pin"),
        (
            "typed games as json",
            typed.as_bytes(),
            "json",
            "\"frames\"",
        ),
        ("typed games as csv", typed.as_bytes(), "csv", "after_1"),
        (
            "a table of throws",
            table.as_bytes(),
            "html",
            "How it was read",
        ),
        ("the standing sheet", league.as_bytes(), "html", "Standings"),
        ("the standing sheet from .xlsx", &xlsx, "html", "Standings"),
        ("the standing sheet from .xls", &xls, "html", "Standings"),
        ("the standing sheet from .ods", &ods, "html", "Standings"),
        (
            "the league file",
            league.as_bytes(),
            "xlsx",
            "xl/worksheets",
        ),
        ("Columns", foreign.as_bytes(), "html", "Jugador=name"),
    ];
    let mut cases = Vec::new();
    for (index, (name, file, format, proof)) in features.into_iter().enumerate() {
        let job = upload(builds, &format!("format={format}"), file);
        cases.push(Case {
            name: format!("{name}, CGI"),
            job,
            proof,
        });
        // The command line refuses where the page asks.
        if name != "Columns" {
            let job = builds.score(&builds.file(&format!("{size}-{index}"), file), format);
            cases.push(Case {
                name: format!("{name}, score"),
                job,
                proof,
            });
        }
    }
    cases
}

fn at_the_lane(builds: &Builds) -> Vec<Case> {
    let night = throws(&two_teams(NINE_FRAMES));
    let weeks =
        (1..=50).map(|week| format!("Week {week}\n{}", format!("Ann: {BY_PINS}\n").repeat(3)));
    let year = throws(&[weeks.collect::<String>() + "Ann: X"]) + "&game=151";
    let queries = [
        ("one typed game", ONE_GAME.into(), "133"),
        (
            "a tap in one game",
            tap(builds, &throws(&[NINE_FRAMES])),
            "keypad",
        ),
        (
            "a tap in two teams' third game",
            tap(builds, &night),
            "keypad",
        ),
        (
            "a tap on a packed link of 50 weeks",
            tap(builds, &year),
            "keypad",
        ),
        (
            "a line-up save for four",
            throws(&["A:", "B:", "C:", "D:"]) + "&lineup=save&name-1=Amy",
            "Amy",
        ),
        (
            "a line-up save in two teams' third game",
            night + "&lineup=save&name-1=Amy",
            "Amy",
        ),
    ];
    let case = |(name, query, proof): (&str, String, _)| Case {
        name: format!("{name}, CGI"),
        job: get(&builds.cgi, &query),
        proof,
    };
    queries.into_iter().map(case).collect()
}

/// The query of the key that clears the rack, on the page at `query`.
fn tap(builds: &Builds, query: &str) -> String {
    let page =
        scraper::Html::parse_document(&Answer::parse(&get(&builds.cgi, query).output()).body);
    let selector = scraper::Selector::parse(".clears-rack").unwrap();
    let href = page.select(&selector).next().unwrap().attr("href").unwrap();
    href[1..].split('#').next().unwrap().into()
}
