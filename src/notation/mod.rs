//! One line of throws to a game, and back.
//!
//! Text becomes `marks`, each a `symbol` after a `gap`. The `reader` has them `thrown` down the
//! lane and checks their `grouping`. A refusal has a `cause`. `tidy` writes a game out again.
//! `rewrites` turns other habits of writing throws into ours.

mod cause;
pub mod chars;
mod gap;
mod grouping;
mod illegal;
mod leave;
mod library;
mod marks;
mod reader;
mod rewrites;
mod span;
mod symbol;
mod thrown;
pub mod tidy;

pub use cause::Cause;
pub use library::Error;
pub use marks::{Mark, Marks};
pub use reader::{Fault, GameRead};
pub use rewrites::{Habit, Rewrite, unused_boxes};
pub use span::Span;
pub use symbol::{is_mark, is_word_letter};
