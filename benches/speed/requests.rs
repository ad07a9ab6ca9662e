//! What one request to the deployment build costs, in time, memory and bytes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::time::Instant;

use crate::builds::Builds;
use crate::games;
use crate::measure::{Job, medians_of_copies};
use crate::support::http::{Answer, FORM, LOAD_REQUESTS, load};

use crate::support::program::throws;
use crate::support::servers::Server;
use crate::support::uploads::{MULTIPART, multipart};

pub const ONE_GAME: &str = "throws=1+4,+4+5,+6+/,+5+/,+x,+0+1,+7+/,+6+/,+x,+2+/,+6";

pub fn get(program: &Path, query: &str) -> Job {
    Job::new(program)
        .with("REQUEST_METHOD", "GET")
        .with("QUERY_STRING", query)
}

pub fn post(builds: &Builds, query: &str, sheet: &str) -> Job {
    with_body(builds, query, FORM, throws(&[sheet]).as_bytes())
}

pub fn upload(builds: &Builds, query: &str, file: &[u8]) -> Job {
    with_body(builds, query, MULTIPART, &multipart(&[], "scores", file))
}

fn with_body(builds: &Builds, query: &str, content_type: &str, body: &[u8]) -> Job {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(body);
    Job::new(&builds.cgi)
        .with("REQUEST_METHOD", "POST")
        .with("QUERY_STRING", query)
        .with("CONTENT_TYPE", content_type)
        .with("CONTENT_LENGTH", &body.len().to_string())
        .reading(builds.file(&format!("body-{hash}"), body))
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

        let [c_time, our_time, rust_time] = medians_of_copies([&c, &ours, &rust], 3000);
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

pub fn under_lighttpd(cgi: &Path) {
    let server = Server::start("lighttpd", cgi);
    let start = Instant::now();
    assert_eq!(load(server.port), LOAD_REQUESTS);
    let rate = LOAD_REQUESTS as f64 / start.elapsed().as_secs_f64();
    println!("under lighttpd: {rate:.0} requests a second");
}
