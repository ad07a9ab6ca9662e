//! How a link's games join the sheet that it is pasted into.

use std::collections::HashSet;

use super::link::is_link;
use crate::notation::Span;
use crate::report::NightReport;
use crate::sheet::{Draft, Fixture, Identity, Sheet};
use crate::syntax::{self, Options, calendar, tokens};

/// What the lines that are no links hold.
pub struct SeasonSoFar {
    /// For links with no night of their own. `None` unless those lines have nights.
    pub next_night: Option<String>,
    /// Those whose averages roll, so that the season knows them better than a link does.
    rolling: HashSet<Identity>,
}

impl SeasonSoFar {
    pub fn of(pasted: Span, options: &Options) -> Self {
        let others = tokens::lines(pasted).filter(|&line| !is_link(line));
        let others: Vec<&str> = others.map(|line| line.text).collect();
        let sheet = syntax::parse(&others.join("\n"), options).sheet;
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
        }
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

/// Two teams alone are a match without saying so. Among others they must say it.
fn unstated_matches(link: &Sheet) -> Vec<Fixture> {
    let mut fixtures = Vec::new();
    for night in link
        .nights()
        .filter(|&night| link.fixtures_in(night).is_empty())
    {
        for played in NightReport::of(link, night).matches {
            let [first, second] = played.sides;
            fixtures.push(Fixture::between(first.team, second.team, night));
        }
    }
    fixtures
}
