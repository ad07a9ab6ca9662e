//! The product, tested through its binary. `.ci/run` also runs the ignored tests.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::print_stderr,
    reason = "helpers fail as tests do"
)]

mod support;

mod browser;
mod cases;
mod compression;
mod drop_in;
mod failure;
mod firefox;
mod formats;
mod keypad;
mod league;
mod library;
mod lineup;
mod page;
mod properties;
mod protocol;
mod public_data;
mod reading;
mod real_servers;
mod released;
mod sharing;
mod sheet_properties;
mod sheets;

#[cfg(feature = "cli")]
mod command_line;
#[cfg(feature = "cli")]
mod installed;
#[cfg(feature = "cli")]
mod scale;
#[cfg(feature = "cli")]
mod serve;
