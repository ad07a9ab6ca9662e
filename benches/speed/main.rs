//! `cargo bench`: each figure in `docs/figures.md`, with both sides of each ratio timed in turn.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::print_stdout,
    reason = "a report, not the product"
)]

mod builds;
mod games;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/suite/support/http.rs"]
mod http;
mod measure;
#[path = "../../tests/suite/support/servers.rs"]
mod servers;

use std::path::Path;
use std::time::Instant;

use builds::Builds;
use measure::{Job, medians};

const ONE_GAME: &str = "throws=1+4,+4+5,+6+/,+5+/,+x,+0+1,+7+/,+6+/,+x,+2+/,+6";
const SEASON: usize = 100_000;

fn main() {
    let builds = Builds::new();
    println!("deployment build: {} bytes", builds.cgi.metadata().unwrap().len());
    requests(&builds);
    largest_requests(&builds);
    under_lighttpd(&builds.cgi);
    against_rivals(&builds);
    scaling(&builds);
}

fn query(lines: &str) -> String {
    serde_urlencoded::to_string(lines.lines().map(|line| ("throws", line)).collect::<Vec<_>>()).unwrap()
}

fn get(program: &Path, query: &str) -> Job {
    Job::new(program).with("REQUEST_METHOD", "GET").with("QUERY_STRING", query)
}

fn requests(builds: &Builds) {
    let third_game = games::sheet(8, 4) + "B0: X 7/ 9\nB1: S81 X\nB2: X X\nB3: 72 9-";
    for (name, query) in [("one finished game", ONE_GAME.into()), ("four bowlers, third game", query(&third_game))] {
        let ours = get(&builds.cgi, &query);
        let response = ours.output();
        let [c, rust] = builds.floors(&response).map(|floor| get(&floor, &query));
        assert!(c.output() == response && rust.output() == response);
        let [our_time, c_time, rust_time] = medians([&ours, &c, &rust], 5000);
        let (page, memory) = (http::Answer::parse(&response).body.len(), ours.peak_kib());
        println!("{name}: {:.2} x static C, {memory} KiB, page {page} bytes", our_time / c_time);
        println!("  C takes {:.0} us; Rust that only writes the same takes {:.2} x", c_time * 1e6, rust_time / c_time);
    }
}

fn largest_requests(builds: &Builds) {
    let named =
        |bowlers: usize, throws: &str| (0..bowlers).map(|bowler| format!("{bowler}:{throws}\n")).collect::<String>();
    let shapes = [
        ("500 bowlers, 64 KiB", games::sheet(500, 500).replace('B', &"B".repeat(65)), 200),
        ("one bowler, 500 games", games::sheet(500, 1), 200),
        ("a full link of bowlers", named(460, "X"), 200),
        ("a full link of games", "X\n".repeat(500) + "#" + &"a".repeat(3300), 200),
        ("500 bad lines", named(500, &"9".repeat(100)), 400),
        ("5,000 comments", "#\n".repeat(5000) + "X", 200),
        ("past 500 games", "X\n".repeat(7000), 413),
        ("past 64 KiB", "X\n".repeat(14_000), 414),
    ];
    let one_game = get(&builds.cgi, ONE_GAME);
    for (name, sheet, status) in shapes {
        let large = get(&builds.cgi, &query(&sheet));
        assert_eq!(http::Answer::parse(&large.output()).status, status, "{name}");
        let [large_time, one_time] = medians([&large, &one_game], 60);
        println!("{name}: {:.1} x one game, {} KiB", large_time / one_time, large.peak_kib());
    }
}

fn under_lighttpd(cgi: &Path) {
    let (server, start) = (servers::Server::start("lighttpd", cgi), Instant::now());
    assert_eq!(http::load(server.port), http::LOAD_REQUESTS);
    println!("under lighttpd: {:.0} requests a second", http::LOAD_REQUESTS as f64 / start.elapsed().as_secs_f64());
}

fn score(builds: &Builds, file: &Path, format: &str) -> Job {
    Job::new(&builds.command).arguments(["score", "--format", format, "--file"]).arguments([file])
}

fn against_rivals(builds: &Builds) {
    let file = builds.file("games.txt", games::sheet(SEASON, 0).as_bytes());
    let ours = score(builds, &file, "csv");
    let (bscore, bowling) = (builds.bscore().arguments([&file]), builds.bowling().arguments([&file]));
    let csv = String::from_utf8(ours.output()).unwrap();
    let totals: String = csv.lines().skip(1).map(|row| format!("{}\n", row.rsplit(',').nth(2).unwrap())).collect();
    assert!(bscore.output() == totals.as_bytes() && bowling.output() == totals.as_bytes(), "the three must agree");
    let [ours, bscore, bowling] = medians([&ours, &bscore, &bowling], 11);
    println!(
        "{SEASON} games to CSV: {:.0} ms, {:.1} x as fast as bscore, {:.1} x as fast as bowling",
        ours * 1e3,
        bscore / ours,
        bowling / ours
    );
}

fn scaling(builds: &Builds) {
    for bowlers in [10, 10_000] {
        let [small, large] = [SEASON / 10, SEASON]
            .map(|games| builds.file(&format!("{games}.txt"), games::sheet(games, bowlers).as_bytes()));
        for format in ["csv", "json", "text", "html"] {
            let [small_time, large_time] = medians([&score(builds, &small, format), &score(builds, &large, format)], 5);
            let fits = score(builds, &large, format).fits_in_mebibytes(256);
            println!(
                "{bowlers} bowlers, {format}: ten times the games takes {:.1} x; fits in 256 MiB: {fits}",
                large_time / small_time
            );
        }
    }
}
