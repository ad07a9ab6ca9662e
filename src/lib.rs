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

mod game;
mod notation;
mod sheet;

pub use game::{Game, Rules};
pub use notation::Error;
