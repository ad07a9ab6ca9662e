//! What is worked out from a sheet: series, winners, matches and needs. A report is a value, which
//! each format only draws. A line whose throws were refused adds nothing.

mod lead;
mod matches;
mod needs;
mod night;
mod points;
mod series;
mod team;

pub use lead::{Lead, best_average};
pub use matches::Match;
pub use needs::{Goal, Needs, Outlook};
pub use night::NightReport;
pub use points::HalfPoints;
pub use series::{Series, by_bowler, nightly, stats};
pub use team::{TeamNight, TeamTotal};
