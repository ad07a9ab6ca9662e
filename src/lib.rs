//! A bowling scorer that reads throws as bowlers write them, and explains every refusal.
//!
//! ```
//! use bowl_cgi::{Game, Rules};
//!
//! let game = Game::parse("x, 7 3, 9", Rules::TenPin)?;
//! assert_eq!(game.to_string(), "X 7/ 9");
//! assert_eq!(game.running_totals(), [Some(20), Some(39), None]);
//! assert_eq!((game.total(), game.max(), game.is_complete()), (48, 269, false));
//!
//! let refusal = Game::parse("43 44 56", Rules::TenPin).unwrap_err();
//! assert_eq!((refusal.frame(), refusal.column()), (Some(3), 8));
//! # Ok::<(), bowl_cgi::Error>(())
//! ```
//!
//! It can also play a game ball by ball:
//!
//! ```
//! use bowl_cgi::Game;
//!
//! let mut game = Game::new("tenpin".parse()?);
//! [10, 7].into_iter().try_for_each(|pins| game.roll(pins))?;
//! assert_eq!(game.roll(4).unwrap_err().code(), "too-many-pins");
//! game.roll(3)?;
//!
//! let frames = game.frames();
//! assert_eq!((frames[0].score(), frames[0].running_total()), (Some(20), Some(20)));
//! assert_eq!((frames[1].pins(), frames[1].score()), (&[7, 3][..], None));
//! # Ok::<(), bowl_cgi::Error>(())
//! ```
//!
//! Depend on it with `default-features = false`, which leaves out the command line and its server.

mod address;
mod check;
#[cfg(feature = "cli")]
mod cli;

mod game;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod invariants;
mod lines;
mod message;
mod notation;
mod play;
mod reading;
mod render;
mod report;
mod sheet;
mod table;
mod web;

use std::io::{self, Write};
use std::process::ExitCode;

pub use game::{Frame, Game, Rules};
pub use notation::Error;

/// The binary's whole life. It is not part of the library's interface.
#[doc(hidden)]
pub fn run() -> ExitCode {
    // Web servers turn a query into arguments, so a CGI must never look at them. It always exits 0.
    if web::cgi::is_request() {
        if let Err(error) = web::cgi::run() {
            complain(&error);
        }
        return ExitCode::SUCCESS;
    }
    run_command()
}

#[cfg(feature = "cli")]
fn run_command() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        complain(&error);
        ExitCode::FAILURE
    })
}

#[cfg(not(feature = "cli"))]
fn run_command() -> ExitCode {
    complain(&anyhow::anyhow!(
        "this build is only a CGI. Try: REQUEST_METHOD=GET QUERY_STRING='X 7/ 9-' ./bowl-cgi"
    ));
    ExitCode::from(2)
}

fn complain(error: &anyhow::Error) {
    writeln!(io::stderr(), "bowl-cgi: {error:#}").ok();
}
