//! The product, tested through its binary. `.ci/run` also runs the ignored tests.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    clippy::print_stderr,
    reason = "helpers fail as tests do"
)]

mod support;

// Games and sheets.
mod cases;
mod habits;
mod library;
mod messages;
mod pins;
mod properties;
mod public_data;
mod reading;
mod sheet_properties;
mod sheets;
mod table_properties;
mod workbooks;

// Leagues.
mod league;
#[cfg(feature = "cli")]
mod league_file;
mod names;
mod needs;
mod pasted_links;
mod season;
#[cfg(feature = "cli")]
mod season_properties;
mod standing_sheet;

// The pages.
mod browser;
mod deck;
mod firefox;
mod keypad;
mod lineup;
mod lineup_properties;
mod next_game;
mod own_season;
mod packed_links;
mod page;
mod real_night;
mod remarks;
mod sharing;
mod tap_properties;
mod weight;

// Requests, answers and servers.
mod compression;
mod drop_in;
mod failure;
mod formats;
mod noise;
mod protocol;
mod real_servers;
mod released;
mod tables;
mod uploads;
mod webmaster;
mod workbook_files;

// The tests' own tools.
mod case_runner;

// The command line.
#[cfg(feature = "cli")]
mod command_line;
#[cfg(feature = "cli")]
mod installed;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod limits;
#[cfg(feature = "cli")]
mod scale;
#[cfg(feature = "cli")]
mod serve;
