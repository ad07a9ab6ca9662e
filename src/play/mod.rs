//! A night at the lane: whose turn it is, where each tap leads, and the edits that change a sheet.
//!
//! A sheet never changes. A tap gives one game's new score, and an edit gives a new sheet.

mod cursor;
mod deed;
mod edit;
mod field;
pub mod leave;
mod lineup;
pub mod next_week;
pub mod nights;
mod order;
mod recruits;
mod roster;
pub mod rounds;
pub mod schedule;
mod turn;

pub use cursor::{Cursor, MOST_LAGS};
pub use deed::Deed;
pub use edit::{Edit, Edited, apply};
pub use field::{Field, Refused, SeatField};
pub use lineup::{
    GAMES_ON_CARD, Joining, LineupChange, SeatChange, SeatStatus, StandIn, TermsChange,
    game_on_card, line_on_card, may_change_team,
};
pub use order::Lag;
pub use recruits::Recruits;
pub use turn::{Tap, Turn};
