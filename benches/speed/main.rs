//! `cargo bench`: each figure in `docs/figures.md`, with both sides of each ratio timed in turn.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::print_stdout,
    reason = "a report, not the product"
)]

mod builds;
mod features;
mod games;
mod league;
mod long_files;
mod measure;
mod requests;
mod taps;

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/suite/support"]
mod support {
    pub mod chromium;
    pub mod files;
    pub mod http;
    pub mod night;
    pub mod program;
    pub mod servers;
    pub mod uploads;
}

use builds::Builds;

fn main() {
    let builds = Builds::new();
    let size = builds.cgi.metadata().unwrap().len();
    println!("deployment build: {size} bytes");
    features::worst_first(&builds);
    requests::against_the_floor(&builds);
    long_files::against_rivals(&builds);
    long_files::scaling(&builds);
    league::file_against_text(&builds);
    league::scaling(&builds);
    taps::on_a_slow_network(&builds.cgi);
    requests::under_lighttpd(&builds.cgi);
}
