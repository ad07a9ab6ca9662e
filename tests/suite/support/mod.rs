//! What the tests share. A test file imports from here, and never from another test file.

// Running the binary, and reading what it says.
pub mod answers;
#[cfg(feature = "cli")]
pub mod commands;
pub mod files;
pub mod html;
pub mod http;
pub mod program;
pub mod selectors;

// Inputs, and models that know the right answers.
pub mod league;
pub mod model;
pub mod night;
pub mod samples;
pub mod tenth;
pub mod uploads;

// Checks that several tests make.
pub mod case_files;
pub mod round_trip;
pub mod served;

// Real servers and browsers.
pub mod browsing;
pub mod chromium;
pub mod firefox;
pub mod servers;
pub mod stock;
pub mod year;
