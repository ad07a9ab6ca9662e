//! How a text is to be read.

use std::rc::Rc;

use super::choices::TableChoices;
use crate::sheet::Settings;

#[derive(Clone)]
pub struct Options {
    pub settings: Settings,
    pub table: Rc<TableChoices>,
    /// Refused lines count too, which bounds the work.
    pub most_games: usize,
    pub most_messages: usize,
    /// Whether to keep each frame as it was typed, for the page's working.
    pub keep_typing: bool,
}
