//! A team's place in a night, as a table's rows give it. Rows with no scores are the schedule.

use super::handover::Recruit;
use super::ids::{NightId, TeamId};

#[derive(Clone)]
pub struct Booking {
    /// `None` until somebody has bowled in that night.
    pub night: Option<NightId>,
    /// Of its night. It is empty in a roster.
    pub label: String,
    /// Of its night, as `Night::time` counts.
    pub time: u32,
    pub date: Option<String>,
    pub team: TeamId,
    pub lane: Option<u16>,
    pub opponent: Option<TeamId>,
    /// Those whose rows have no score, each with her place among the team's rows.
    pub waiting: Vec<(usize, Recruit)>,
}
