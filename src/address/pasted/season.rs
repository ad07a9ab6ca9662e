//! How a link's games join the sheet that it is pasted into.

use std::collections::{HashMap, HashSet};

use super::link::is_link;
use crate::lines::calendar::Label;
use crate::lines::{Options, calendar, tokens};
use crate::notation::Span;
use crate::reading::Reading;
use crate::report::NightReport;
use crate::sheet::{Draft, Fixture, Identity, NightId, Record, Sheet, TeamId};
use crate::table::answers::Answers;

/// What the lines that are no links hold.
pub struct SeasonSoFar {
    /// For links with no night of their own. `None` unless those lines have nights.
    pub next_night: Option<String>,
    /// Those whose averages roll, so that the season knows them better than a link does.
    rolling: HashSet<Identity>,
    /// Each night and team that has games, in those lines or in a link that has joined them.
    bowled: HashSet<(Label, Identity)>,
}

impl SeasonSoFar {
    pub fn of(pasted: Span, answers: &Answers, options: Options) -> Self {
        let others = tokens::lines(pasted).filter(|&line| !is_link(line));
        let others: Vec<&str> = others.map(|line| line.text).collect();
        let sheet = Reading::of(&others.join("\n"), answers, options).sheet;
        let mut rolling = HashSet::new();
        if options.settings.establish.is_some() {
            let names = sheet
                .bowlers()
                .filter_map(|bowler| sheet[bowler].name.as_deref());
            rolling.extend(names.map(Identity::of));
        }
        let has_nights = sheet.nights().any(|night| sheet[night].label.is_some());
        Self {
            next_night: has_nights.then(|| calendar::new_night(&sheet)),
            rolling,
            bowled: teams_by_night(sheet.draft()).into_keys().collect(),
        }
    }

    /// Both captains may send one match, so a link is turned away if one of its teams already has
    /// games in that night. The error is that team's name.
    pub fn admit<'link>(&mut self, link: &'link Draft) -> Result<(), &'link str> {
        let teams = teams_by_night(link);
        let known = teams.iter().filter(|(key, _)| self.bowled.contains(key));
        if let Some(team) = known.map(|(_, &team)| team).min() {
            return Err(&link[team].name);
        }
        self.bowled.extend(teams.into_keys());
        Ok(())
    }

    /// The link's sheet as part of a larger one. `night` is for its games that have none.
    pub fn fit(&self, link: &Sheet, night: Option<&str>) -> Draft {
        let mut draft = link.draft().clone();
        for unlabelled in draft
            .nights
            .iter_mut()
            .filter(|night| night.label.is_none())
        {
            unlabelled.label = night.map(String::from);
        }
        draft.fixtures.extend(unstated_matches(link));
        for (record, entry) in draft.records.iter_mut().zip(link.entries()) {
            let rolls = entry
                .name()
                .is_some_and(|name| self.rolling.contains(&Identity::of(name)));
            if rolls && !record.score.is_vacancy() {
                record.set_terms(record.terms.filter(|terms| terms.pins().is_some()));
            }
        }
        draft
    }
}

fn teams_by_night(draft: &Draft) -> HashMap<(Label, Identity), TeamId> {
    let with_team = |record: &Record| Some((record.night, draft[record.bowler].team?));
    let distinct: HashSet<(NightId, TeamId)> = draft.records.iter().filter_map(with_team).collect();
    let mut teams = HashMap::new();
    for (night, team) in distinct {
        let night = Label::read(draft[night].label.as_deref().unwrap_or_default());
        teams.insert((night, Identity::of(&draft[team].name)), team);
    }
    teams
}

/// Two teams alone are a match without saying so. Among others they must say it.
fn unstated_matches(link: &Sheet) -> Vec<Fixture> {
    let mut fixtures = Vec::new();
    for night in link
        .nights()
        .filter(|&night| link.fixtures_in(night).is_empty())
    {
        for played in NightReport::of(link, night).matches {
            let [first, second] = played.teams();
            fixtures.push(Fixture::between(first, second, night));
        }
    }
    fixtures
}
