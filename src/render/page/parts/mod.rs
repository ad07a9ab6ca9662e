//! What pages share. A part that draws itself has a template of its name in `templates/parts`.

pub mod action;
pub mod card;
pub mod chart;
pub mod controls;
mod deck;
pub mod field;
pub mod file_field;
mod frame;
pub mod full_link;
pub mod hidden;
pub mod how_read;
pub mod keypad;
pub mod league;
mod leaves;
pub mod lines;
pub mod link_room;
pub mod next_week;
mod quotation;
mod rack;
pub mod recap;
pub mod remarks;
pub mod results;
pub mod settings;
pub mod statistics;
pub mod verdict;
pub mod ways_on;
pub mod working;
