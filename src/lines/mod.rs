//! Typed lines to a draft, and back.
//!
//! ```text
//! text → what each line is → its games → draft
//!        reader              game_line   builder
//! ```
//!
//! `write` goes the other way.

pub mod attendance;
mod builder;
pub mod calendar;
pub mod cells;
pub mod dates;
pub mod figure;
pub mod fixtures;
mod game_line;
pub mod handover;
pub mod heading;
pub mod name;
mod notes;
pub mod reader;
mod seating;
mod source;
pub mod sums;
pub mod terms;
pub mod title_key;
pub mod tokens;
pub mod typed_game;
pub mod words;
pub mod write;

pub use builder::{Built, DraftBuilder, Options, Owner};
pub use game_line::GameLine;
pub use source::{Shape, Source};
