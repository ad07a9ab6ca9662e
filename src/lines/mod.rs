//! Typed lines to a draft, and back.
//!
//! ```text
//! text → what each line is → its games → draft
//!        reader              game_line   builder
//! ```
//!
//! `write` goes the other way.

pub mod attendance;
mod bookings;
mod builder;
pub mod calendar;
pub mod cells;
pub mod dates;
pub mod figure;
mod filling;
pub mod fixtures;
mod game_line;
pub mod handover;
pub mod heading;
pub mod link;
pub mod name;
mod notes;
pub mod reader;
mod seating;
pub mod settings;
mod source;
pub mod sums;
pub mod terms;
mod timeline;
pub mod title_key;
pub mod tokens;
pub mod typed_game;
pub mod words;
pub mod write;

pub use builder::{Built, DraftBuilder, Options, Owner, TermsFrom};
pub use filling::Filling;
pub use game_line::GameLine;
pub use source::{Shape, Source};
