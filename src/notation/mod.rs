//! One line of throws to a game, and back.

mod cause;
pub mod chars;
mod error;
mod grouping;
mod marks;
mod reader;
mod span;
mod thrown;
pub mod tidy;

pub use error::Error;
pub use marks::{Marks, is_mark, is_word_letter};
pub use reader::{Fault, Reading};
pub use span::Span;
