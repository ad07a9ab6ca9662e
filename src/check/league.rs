//! What keeps a league's points from being worked out.

use std::collections::HashSet;

use super::line::Lines;
use crate::lines::figure::is_number;
use crate::message::{Code, Messages, Notice, Quote, quoted_list};
use crate::notation::Span;
use crate::report::NightReport;
use crate::sheet::{Bye, Fixture, NightId, Sheet, TeamId};

const NO_OPPONENT: Code = Code::asking("no-opponent", "Who played whom?").lasting();
const ODD_MATCH: Code = Code::asking("odd-match", "Who played whom?").lasting();
const UNFINISHED_MATCH: Code = Code::asking("unfinished-match", "Is this match over?").lasting();
const UNEVEN_TEAMS: Code = Code::asking("uneven-teams", "What does a short team score?")
    .lasting()
    .told_each();
const GIVE_THE_POINTS: &str = "give the points, as in Match: Herons v Otters = 4-0";
const MOST_TEAMS_NAMED: usize = 12;

/// With the team at whose first line it is told.
type TeamNotice = Option<(TeamId, Notice)>;

pub fn check(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    let with_bowlers: HashSet<TeamId> = sheet.bowlers().filter_map(|her| sheet[her].team).collect();
    for night in sheet.nights().filter(|_| sheet.has_teams()) {
        let night = Night {
            sheet,
            report: NightReport::of(sheet, night),
        };
        let found = [
            night.odd_match(),
            night.no_opponent(),
            night.missing_team(),
            night.other_opponents(),
            night.unfinished_match(),
            night.unearned_bye(),
            night.never_bowls(&with_bowlers),
        ];
        for (team, notice) in found.into_iter().flatten().chain(night.uneven_teams()) {
            notices
                .extend(first_line_of(team, night.report.night, lines).map(|line| notice.at(line)));
        }
    }
}

struct Night<'a> {
    sheet: &'a Sheet,
    report: NightReport,
}

impl Night<'_> {
    fn names(&self, teams: &[TeamId]) -> String {
        let names = teams.iter().map(|&team| &self.sheet[team].name);
        quoted_list(names, MOST_TEAMS_NAMED)
    }

    /// `“Herons” and “Otters” in the night “Week 3”`
    fn names_tonight(&self, teams: &[TeamId]) -> String {
        match &self.sheet[self.report.night].label {
            Some(week) if is_number(week) => format!("{} in week {week}", self.names(teams)),
            Some(label) => format!("{} in the night {}", self.names(teams), Quote::of(label)),
            None => self.names(teams),
        }
    }

    fn fixtures(&self) -> &[Fixture] {
        self.sheet.fixtures_in(self.report.night)
    }

    /// A team in two matches
    fn odd_match(&self) -> TeamNotice {
        let teams = &self.report.unplaced.in_odd_matches;
        let words = format!(
            "The matches of {} can't be told apart, so those teams have their pins and no points. A \
             team has one opponent in a night.",
            self.names_tonight(teams)
        );
        Some((*teams.first()?, ODD_MATCH.says(words)))
    }

    /// Four teams with no lanes
    fn no_opponent(&self) -> TeamNotice {
        let unplaced = &self.report.unplaced;
        let first = unplaced.without_opponent.first();
        // An opponent who has no games says more.
        let team = *first.filter(|_| unplaced.missing.is_empty())?;
        let mut notice = NO_OPPONENT.says(format!(
            "The sheet doesn't pair {}, so they have their pins and no points. Add a column titled \
             Lane or Opponent, or a line such as Match: Herons v Otters.",
            self.names_tonight(&unplaced.without_opponent)
        ));
        if self.fixtures().is_empty() {
            notice = notice.with_answer("Pair them as listed", "pairs", "listed");
        }
        Some((team, notice))
    }

    /// An opponent who is not in the night
    fn missing_team(&self) -> TeamNotice {
        let teams = &self.report.unplaced.missing;
        let words = format!(
            "A match is named for {}, but they have no games, so it has no points. Check the \
             spelling or, after a forfeit, {GIVE_THE_POINTS}.",
            self.names_tonight(teams)
        );
        Some((*teams.first()?, NO_OPPONENT.says(words)))
    }

    /// A school's two teams, each with another school under `Opponent`
    fn other_opponents(&self) -> TeamNotice {
        let teams = self.report.only_match()?.teams();
        let names_another =
            |fixture: &&Fixture| fixture.teams().filter(|team| teams.contains(team)).count() == 1;
        self.fixtures().iter().find(names_another)?;
        let words = format!(
            "The sheet names other opponents for {}. They are that night's only teams, so they are \
             scored as a match against each other.",
            self.names_tonight(&teams)
        );
        Some((teams[0], ODD_MATCH.says(words)))
    }

    /// `Bo,,133,150` against three games, or a link that was shared after game 1
    fn unfinished_match(&self) -> TeamNotice {
        // A lone match in the last night may be at the lane now, and its own page tells how it stands.
        if self.report.only_match().is_some() && self.sheet.last_night() == Some(self.report.night)
        {
            return None;
        }
        let worked_out = self.report.matches.iter().filter(|played| !played.is_given);
        let sides = worked_out.clone().flat_map(|played| &played.sides);
        let most_games = sides.map(|side| side.games.len()).max()?;
        let mut begun = worked_out.filter(|played| played.has_result());
        let teams = begun
            .find(|played| played.games_decided() < most_games)?
            .teams();
        let words = format!(
            "The match of {} lacks a game, or part of one, so it hasn't all its points. Add the \
             scores or blinds, or {GIVE_THE_POINTS}.",
            self.names_tonight(&teams)
        );
        Some((teams[0], UNFINISHED_MATCH.says(words)))
    }

    /// Four scores against five
    fn uneven_teams(&self) -> impl Iterator<Item = (TeamId, Notice)> {
        let has_no_rule = self.sheet.settings().short.is_none();
        let matches = self.report.matches.iter().filter(move |_| has_no_rule);
        matches.filter_map(|played| {
            let short = played.shortages.first()?;
            let outcome = match played.points() {
                Some(_) => "so they play short",
                None => "so its pins count and it has no points yet",
            };
            let notice = UNEVEN_TEAMS.says(format!(
                "In the match of {}, {} have fewer scores in game {}, {outcome}. Add any score \
                 that is missing, or choose the league's rule.",
                self.names_tonight(&played.teams()),
                self.names(&[short.team]),
                self.sheet[short.round].number
            ));
            let notice = notice
                .with_answer("An empty place scores a blind", "short", "blind")
                .with_answer("A short team plays short", "short", "nobody");
            Some((short.team, notice))
        })
    }

    /// `bye=earn`, for a team of which one has no average
    fn unearned_bye(&self) -> TeamNotice {
        let is_bowled = self.report.matches.iter().any(|played| played.has_result());
        let earns = is_bowled && self.sheet.settings().bye == Some(Bye::Earn);
        let mut byes = self.report.byes.iter();
        let team = byes.find(|bye| earns && bye.points.is_none())?.team;
        let words = format!(
            "The bye of {} has no points yet. To earn them, each bowler needs her games and an average.",
            self.names_tonight(&[team])
        );
        Some((team, UNFINISHED_MATCH.says(words)))
    }

    /// `Match: Heron v Bye = 4-0`, in the Herons' season
    fn never_bowls(&self, with_bowlers: &HashSet<TeamId>) -> TeamNotice {
        // In one night alone, a team that forfeits has no games either.
        let is_season = self.sheet.nights().len() > 1;
        let given = self.fixtures().iter().filter(|it| it.given.is_some());
        let mut teams = given.flat_map(Fixture::teams);
        let team = teams.find(|team| is_season && !with_bowlers.contains(team))?;
        let words = format!(
            "{} are given points, but have no games in any night. Check the spelling.",
            self.names(&[team])
        );
        Some((team, ODD_MATCH.says(words)))
    }
}

/// For a team with no games, the night's first line.
fn first_line_of<'a>(team: TeamId, night: NightId, lines: &'a Lines) -> Option<Span<'a>> {
    let mut entries = lines.sheet().in_night(night);
    let theirs = entries.clone().find(|entry| entry.team() == Some(team));
    let line = lines.line_of(theirs.or(entries.next())?.id)?;
    // A file that was saved with no opponent at all was not kept for its points.
    let is_without_matches = line.source.is_saved() && lines.sheet().draft().fixtures.is_empty();
    (!is_without_matches).then(|| line.text.trim())
}
