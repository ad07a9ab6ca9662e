//! A night at the lane: whose turn it is, where each tap leads, and the edits that change a sheet.
//!
//! A sheet never changes. A tap gives one game's new score, and an edit gives a new sheet.

mod cursor;
mod edit;
mod field;
mod lineup;
mod newcomers;
pub mod next_week;
mod order;
pub mod rounds;
mod turn;

pub use cursor::{Cursor, LONGEST_HISTORY, Step};
pub use edit::{Edit, Edited, apply};
pub use field::{Field, Refused};
pub use lineup::{Joining, LineupChange, SeatChange, Split, Status, may_change_team};
pub use newcomers::{Newcomer, Newcomers};
pub use turn::{Tap, Turn, Undo};
