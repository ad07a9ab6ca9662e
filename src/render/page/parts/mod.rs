//! What pages share. A part that draws itself has a template of its name in `templates/parts`.

pub mod action;
pub mod added;
pub mod bowlers;
pub mod card;
pub mod chart;
pub mod controls;
mod deck;
pub mod field;
mod frame;
pub mod full_link;
pub mod hidden;
pub mod how_read;
pub mod keypad;
pub mod league;
pub mod legend;
pub mod lines;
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
