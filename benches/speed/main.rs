//! `cargo bench`: each figure in `docs/figures.md`, with both sides of each ratio timed in turn.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::print_stdout,
    reason = "a report, not the product"
)]

mod builds;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/suite/support/chromium.rs"]
mod chromium;
mod games;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/suite/support/http.rs"]
mod http;
mod measure;
#[path = "../../tests/suite/support/night.rs"]
mod night;
#[path = "../../tests/suite/support/servers.rs"]
mod servers;
mod taps;

use std::path::Path;
use std::time::Instant;

use builds::Builds;
use measure::{Job, medians};

const ONE_GAME: &str = "throws=1+4,+4+5,+6+/,+5+/,+x,+0+1,+7+/,+6+/,+x,+2+/,+6";
const SEASON: usize = 100_000;

fn main() {
    let builds = Builds::new();
    println!(
        "deployment build: {} bytes",
        builds.cgi.metadata().unwrap().len()
    );
    requests(&builds);
    on_the_wire(&builds);
    taps::on_a_slow_network(&builds.cgi);
    largest_requests(&builds);
    under_lighttpd(&builds.cgi);
    against_rivals(&builds);
    scaling(&builds);
}

fn query(lines: &str) -> String {
    serde_urlencoded::to_string(
        lines
            .lines()
            .map(|line| ("throws", line))
            .collect::<Vec<_>>(),
    )
    .unwrap()
}

fn get(program: &Path, query: &str) -> Job {
    Job::new(program)
        .with("REQUEST_METHOD", "GET")
        .with("QUERY_STRING", query)
}

fn requests(builds: &Builds) {
    let third_game = games::sheet(8, 4) + "B0: X 7/ 9\nB1: S81 X\nB2: X X\nB3: 72 9-";
    for (name, query) in [
        ("one finished game", ONE_GAME.into()),
        ("four bowlers, third game", query(&third_game)),
    ] {
        let ours = get(&builds.cgi, &query);
        let response = ours.output();
        let [c, rust] = builds.floors(&response).map(|floor| get(&floor, &query));
        assert!(c.output() == response && rust.output() == response);
        let [c_time, our_time, rust_time] = medians([&c, &ours, &rust], 5000);
        let (page, memory) = (http::Answer::parse(&response).body.len(), ours.peak_kib());
        println!(
            "{name}: {:.2} x static C, {memory} KiB, page {page} bytes",
            our_time / c_time
        );
        println!(
            "  C takes {:.0} us; Rust that only writes the same takes {:.2} x",
            c_time * 1e6,
            rust_time / c_time
        );
    }
}

fn on_the_wire(builds: &Builds) {
    let last_tap = query(&night::two_teams("X 7/ 9- X 9/ 8/ 81 9/ X").join("\n"))
        + "&last=10_5_5_10_10_4_4_9_0";
    for (name, query, most) in [
        ("one finished game", ONE_GAME, 8000),
        ("two teams, third game", &last_tap, 14_000),
    ] {
        let plain = get(&builds.cgi, query);
        let compressed = get(&builds.cgi, query).with("HTTP_ACCEPT_ENCODING", "gzip");
        let ([before, after], [plain_time, time]) = (
            [&plain, &compressed].map(|it| it.output().len()),
            medians([&plain, &compressed], 300),
        );
        println!(
            "{name}: {before} bytes, {after} on the wire, in {:.1} x the time",
            time / plain_time
        );
        assert!(after <= most);
    }
}

fn largest_requests(builds: &Builds) {
    let named = |bowlers: usize, throws: &str| {
        (0..bowlers)
            .map(|bowler| format!("{bowler}:{throws}\n"))
            .collect::<String>()
    };
    let shapes = [
        ("a season of 4,000 games", games::season(4000, 40), 200),
        ("a season of 10,000 games", games::season(10_000, 40), 200),
        ("10,000 bowlers", games::sheet(10_000, 10_000), 200),
        ("a full link of bowlers", named(440, "X"), 200),
        ("10,000 refused lines", named(10_000, "7/2 8/1 X"), 400),
        ("past 10,000 games", "X\n".repeat(100_000), 413),
    ];
    let one_game = get(&builds.cgi, ONE_GAME);
    for (name, sheet, status) in shapes {
        let body = serde_urlencoded::to_string([("throws", sheet)]).unwrap();
        let large = Job::new(&builds.cgi)
            .with("REQUEST_METHOD", "POST")
            .with("CONTENT_LENGTH", &body.len().to_string());
        let large = large
            .with("CONTENT_TYPE", "application/x-www-form-urlencoded")
            .reading(builds.file("body", body.as_bytes()));
        let answer = http::Answer::parse(&large.output());
        assert_eq!(answer.status, status, "{name}");
        let [large_time, one_time] = medians([&large, &one_game], 40);
        println!(
            "{name}: {:.0} x one game, {} KiB, page {} bytes",
            large_time / one_time,
            large.peak_kib(),
            answer.body.len()
        );
    }
}

fn under_lighttpd(cgi: &Path) {
    let (server, start) = (servers::Server::start("lighttpd", cgi), Instant::now());
    assert_eq!(http::load(server.port), http::LOAD_REQUESTS);
    println!(
        "under lighttpd: {:.0} requests a second",
        http::LOAD_REQUESTS as f64 / start.elapsed().as_secs_f64()
    );
}

fn score(builds: &Builds, file: &Path, format: &str) -> Job {
    Job::new(&builds.command)
        .arguments(["score", "--format", format, "--file"])
        .arguments([file])
}

/// The rivals read no names, so they get the same games as bare lines.
fn against_rivals(builds: &Builds) {
    let bare = builds.file("games.txt", games::sheet(SEASON, 0).as_bytes());
    let (bscore, bowling) = (
        builds.bscore().arguments([&bare]),
        builds.bowling().arguments([&bare]),
    );
    let named = games::sheet(SEASON, 40);
    let table = format!(
        "Name,1,2,3,4,5,6,7,8,9,10\n{}",
        named.replace(':', "").replace(' ', ",")
    );
    let files = [("named.txt", named), ("table.csv", table)]
        .map(|(name, text)| builds.file(name, text.as_bytes()));
    let [unnamed, named, table] =
        [&bare, &files[0], &files[1]].map(|file| score(builds, file, "csv"));
    for ours in [&unnamed, &named, &table] {
        let csv = String::from_utf8(ours.output()).unwrap();
        let totals: String = csv
            .lines()
            .skip(1)
            .map(|row| format!("{}\n", row.split(',').nth(13).unwrap()))
            .collect();
        assert!(
            bscore.output() == totals.as_bytes() && bowling.output() == totals.as_bytes(),
            "all must agree"
        );
    }
    let [bscore, named, table, unnamed, bowling] =
        medians([&bscore, &named, &table, &unnamed, &bowling], 31);
    for (shape, ours) in [
        ("unnamed lines", unnamed),
        ("named lines", named),
        ("a table", table),
    ] {
        let (milliseconds, on_bscore, on_bowling) = (ours * 1e3, bscore / ours, bowling / ours);
        println!(
            "{SEASON} games as {shape}: {milliseconds:.0} ms, {on_bscore:.2} x as fast as bscore, {on_bowling:.1} x as bowling"
        );
    }
}

fn scaling(builds: &Builds) {
    for bowlers in [10, 10_000] {
        let [small, large] = [SEASON / 10, SEASON].map(|games| {
            builds.file(
                &format!("{games}.txt"),
                games::sheet(games, bowlers).as_bytes(),
            )
        });
        for format in ["csv", "json", "text", "html"] {
            let [small_time, large_time] = medians(
                [
                    &score(builds, &small, format),
                    &score(builds, &large, format),
                ],
                9,
            );
            let fits = score(builds, &large, format).fits_in_mebibytes(256);
            println!(
                "{bowlers} bowlers, {format}: ten times the games takes {:.1} x; fits in 256 MiB: {fits}",
                large_time / small_time
            );
        }
    }
}
