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
mod league;
mod long_files;
mod measure;
mod requests;
mod taps;
mod workbooks;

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
    requests::against_the_floor(&builds);
    requests::on_the_wire(&builds);
    taps::on_a_slow_network(&builds.cgi);
    requests::at_the_limits(&builds);
    workbooks::against_text(&builds);
    league::scaling(&builds);
    requests::under_lighttpd(&builds.cgi);
    long_files::against_rivals(&builds);
    long_files::scaling(&builds);
}
