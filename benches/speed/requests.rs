//! What one request to the deployment build costs, in time, memory and bytes.

use std::path::Path;
use std::time::Instant;

use crate::builds::Builds;
use crate::games;
use crate::measure::{Job, medians, medians_of_copies};
use crate::support::http::{Answer, FORM, LOAD_REQUESTS, load};
use crate::support::night::{NINE_FRAMES, two_teams};
use crate::support::program::throws;
use crate::support::servers::Server;

const ONE_GAME: &str = "throws=1+4,+4+5,+6+/,+5+/,+x,+0+1,+7+/,+6+/,+x,+2+/,+6";

pub fn get(program: &Path, query: &str) -> Job {
    Job::new(program)
        .with("REQUEST_METHOD", "GET")
        .with("QUERY_STRING", query)
}

/// The body is kept in a file, so two jobs that are to run in turn need sheets of different lengths.
pub fn post(builds: &Builds, program: &Path, sheet: &str) -> Job {
    let body = throws(&[sheet]);
    Job::new(program)
        .with("REQUEST_METHOD", "POST")
        .with("CONTENT_TYPE", FORM)
        .with("CONTENT_LENGTH", &body.len().to_string())
        .reading(builds.file(&format!("body-{}", body.len()), body.as_bytes()))
}

/// The floor is a program that does nothing but write the same response.
pub fn against_the_floor(builds: &Builds) {
    let third_game = games::sheet(8, 4) + "B0: X 7/ 9\nB1: S81 X\nB2: X X\nB3: 72 9-";
    let third_game = throws(&third_game.lines().collect::<Vec<_>>());
    for (name, query) in [
        ("one finished game", ONE_GAME),
        ("four bowlers, third game", &third_game),
    ] {
        let ours = get(&builds.cgi, query);
        let response = ours.output();
        let c = get(&builds.floor_in_c(&response), query);
        let rust = get(&builds.floor_in_rust(&response), query);
        assert_eq!(c.output(), response);
        assert_eq!(rust.output(), response);

        let [c_time, our_time, rust_time] = medians_of_copies([&c, &ours, &rust], 5000);
        let ratio = our_time / c_time;
        let memory = ours.peak_kib();
        let page = Answer::parse(&response).body.len();
        println!("{name}: {ratio:.2} x static C, {memory} KiB, page {page} bytes");
        println!(
            "  C takes {:.0} us; Rust that only writes the same takes {:.2} x",
            c_time * 1e6,
            rust_time / c_time
        );
    }
}

/// What gzip saves, and what it costs.
pub fn on_the_wire(builds: &Builds) {
    let last_tap = throws(&two_teams(NINE_FRAMES)) + "&last=10_5_5_10_10_4_4_9_0&tap=1";
    for (name, query, most_bytes) in [
        ("one finished game", ONE_GAME, 7000),
        ("two teams, third game", &last_tap, 5000),
    ] {
        let plain = get(&builds.cgi, query);
        let compressed = get(&builds.cgi, query).with("HTTP_ACCEPT_ENCODING", "gzip");
        let before = plain.output().len();
        let after = compressed.output().len();
        let [plain_time, compressed_time] = medians([&plain, &compressed], 300);
        let ratio = compressed_time / plain_time;
        println!("{name}: {before} bytes, {after} on the wire, in {ratio:.1} x the time");
        assert!(after <= most_bytes);
    }
}

/// The largest requests that the limits let through, and one that they don't.
pub fn at_the_limits(builds: &Builds) {
    let shapes = [
        ("a season of 4,000 games", games::season(4000, 40), 200),
        ("a season of 10,000 games", games::season(10_000, 40), 200),
        ("10,000 bowlers", games::sheet(10_000, 10_000), 200),
        ("a full link of bowlers", games::all_alike(440, "X"), 200),
        (
            "10,000 refused lines",
            games::all_alike(10_000, "7/2 8/1 X"),
            400,
        ),
        ("past 10,000 games", "X\n".repeat(100_000), 413),
    ];
    let one_game = get(&builds.cgi, ONE_GAME);
    for (name, sheet, status) in shapes {
        let large = post(builds, &builds.cgi, &sheet);
        let answer = Answer::parse(&large.output());
        assert_eq!(answer.status, status, "{name}");
        let [large_time, one_time] = medians([&large, &one_game], 40);
        let ratio = large_time / one_time;
        let memory = large.peak_kib();
        let page = answer.body.len();
        println!("{name}: {ratio:.0} x one game, {memory} KiB, page {page} bytes");
    }
}

pub fn under_lighttpd(cgi: &Path) {
    let server = Server::start("lighttpd", cgi);
    let start = Instant::now();
    assert_eq!(load(server.port), LOAD_REQUESTS);
    let rate = LOAD_REQUESTS as f64 / start.elapsed().as_secs_f64();
    println!("under lighttpd: {rate:.0} requests a second");
}
