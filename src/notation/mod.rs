//! One line of throws to a game, and back.

mod cause;
pub mod chars;
mod error;
mod grouping;
mod marks;
mod reader;
pub mod tidy;

pub use error::Error;
pub use marks::Marks;
pub use reader::Reading;
