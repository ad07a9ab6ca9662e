//! Who was to play whom, as the sheet states it. The reports judge whether that makes a match.

use super::ids::{NightId, TeamId};
use super::points::HalfPoints;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fixture {
    pub night: NightId,
    pub team: TeamId,
    /// `None` is a bye.
    pub opponent: Option<TeamId>,
    /// The team's points and then its opponent's, in place of those that would be worked out.
    pub given: Option<[HalfPoints; 2]>,
}

impl Fixture {
    pub fn between(team: TeamId, opponent: TeamId, night: NightId) -> Self {
        Self {
            night,
            team,
            opponent: Some(opponent),
            given: None,
        }
    }

    pub fn teams(&self) -> impl Iterator<Item = TeamId> + Clone + use<> {
        [Some(self.team), self.opponent].into_iter().flatten()
    }

    /// Equal for two fixtures between the same teams, whichever is named first.
    pub fn pair(&self) -> (Option<TeamId>, Option<TeamId>) {
        let team = Some(self.team);
        (team.min(self.opponent), team.max(self.opponent))
    }
}
