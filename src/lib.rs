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

mod cgi;
#[cfg(feature = "cli")]
mod cli;
mod game;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod invariants;
mod notation;
mod query;
mod render;
mod respond;
mod sheet;

use std::io::{self, Write};
use std::process::ExitCode;

pub use game::{Game, Rules};
pub use notation::Error;

/// The binary's whole life. It is not part of the library's interface.
#[doc(hidden)]
pub fn run() -> ExitCode {
    // Web servers turn a query into arguments, so a CGI must never look at them. It always exits 0.
    if cgi::is_request() {
        cgi::run().unwrap_or_else(|error| complain(&error));
        return ExitCode::SUCCESS;
    }
    #[cfg(feature = "cli")]
    let (outcome, failure) = (cli::run(), ExitCode::FAILURE);
    #[cfg(not(feature = "cli"))]
    let (outcome, failure) = {
        let usage = "this build is only a CGI. Try: REQUEST_METHOD=GET QUERY_STRING='X 7/ 9-' ./bowl-cgi";
        (anyhow::Result::<ExitCode>::Err(anyhow::anyhow!(usage)), ExitCode::from(2))
    };
    outcome.inspect_err(complain).unwrap_or(failure)
}

fn complain(error: &anyhow::Error) {
    writeln!(io::stderr(), "bowl-cgi: {error:#}").ok();
}
