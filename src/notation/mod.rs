//! One line of throws to a game, and back.
//!
//! Text becomes `marks`, each a `symbol` after a `gap`. The `reader` has them `thrown` down the
//! lane and checks their `grouping`. A refusal has a `cause`. `tidy` writes a game out again.
//! `habit` tries a line as someone with other separators would mean it.

mod bad_leave;
mod cause;
pub mod chars;
mod gap;
mod grouping;
mod habit;
mod illegal;
mod leave;
mod library;
mod marks;
mod reader;
mod span;
mod symbol;
mod thrown;
pub mod tidy;

pub use cause::Cause;
pub use habit::{Separated, Separator, unused_boxes};
pub use library::Error;
pub use marks::{Mark, Marks};
pub use reader::{Fault, GameRead};
pub use span::Span;
pub use symbol::{is_mark, is_word_letter};
