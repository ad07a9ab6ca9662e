//! What is worked out from a sheet: series, winners, matches, standings and needs. A report is a value, which
//! each format only draws. A line whose throws were refused adds nothing.

mod audience;
mod averages;
mod byes;
mod matches;
mod needs;
mod night;
mod pairing;
mod positions;
mod schedule;
mod season;
mod series;
mod short_sides;
mod standings;
mod team;

pub use audience::GAMES_IN_A_MATCH;
pub use averages::{Average, Ranking, Roster};
pub use matches::Match;
pub use needs::{Goal, Needs, Outlook};
pub use night::NightReport;
pub use schedule::Scheduled;
pub use season::{Feat, LeagueSeason, opens_on_season};
pub use series::{Lead, Series, best_night, by_bowler, nightly, stats};
pub use short_sides::with_places_filled;
pub use standings::{MatchResult, Standing, Standings};
pub use team::{TeamNight, TeamTotal};
