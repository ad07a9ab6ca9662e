//! Who won, or leads, in a sentence.

mod matches;
mod seasons;

use std::cmp::Reverse;

pub use matches::of_match;
pub use seasons::{league, season};

use matches::{ahead_on_pins, game_of_match};

use super::phrases::{self, clipped, counted, listed, team};
use crate::report::{self, Lead, NightReport, Series};
use crate::sheet::{BowlerId, Entry, RoundId, Sheet, Totals};

/// A link's preview shows about 65 characters, and the result must be among them.
const LONGEST_NAME: usize = 22;
const MOST_LEADERS_NAMED: usize = 3;

fn bowler(sheet: &Sheet, bowler: BowlerId) -> String {
    phrases::name(sheet[bowler].name.as_deref()).into()
}

/// A verdict with its long names cut short, for a place that has one line: a preview, or the prompt.
pub fn shortened(sheet: &Sheet, verdict: &str) -> String {
    let bowlers = sheet.bowlers().filter_map(|id| sheet[id].name.as_deref());
    let teams = sheet.teams().map(|id| sheet[id].name.as_str());
    let mut names: Vec<&str> = bowlers.chain(teams).collect();
    names.retain(|name| name.len() > LONGEST_NAME && verdict.contains(name));
    // One name may hold another.
    names.sort_by_key(|name| Reverse(name.len()));
    let mut short = verdict.to_owned();
    for name in names {
        short = short.replace(name, &clipped(name, LONGEST_NAME));
    }
    short
}

/// `Ann leads by 3, with handicap`
fn of_lead(sheet: &Sheet, lead: &Lead) -> String {
    let Lead { score, margin, .. } = lead;
    let result = match (lead.leaders.len(), lead.is_final) {
        (1, true) => format!("wins on {score}"),
        (1, false) => format!("leads by {margin}"),
        (_, true) => format!("tie on {score}"),
        (_, false) => format!("are level on {score}"),
    };
    let aside = if lead.has_handicap {
        ", with handicap"
    } else {
        ""
    };
    format!("{} {result}{aside}", leaders(sheet, &lead.leaders))
}

/// Their names, or their number if those would take more room than two long ones.
fn leaders(sheet: &Sheet, leaders: &[BowlerId]) -> String {
    if leaders.len() <= MOST_LEADERS_NAMED {
        let names: Vec<String> = leaders.iter().map(|&her| bowler(sheet, her)).collect();
        let names = listed(&names);
        if shortened(sheet, &names).chars().count() <= 2 * LONGEST_NAME + " and ".len() {
            return names;
        }
    }
    counted(leaders.len(), "bowler")
}

/// One game: `Pin Pals win 1056–1015`, or the bowler who leads.
pub fn round(sheet: &Sheet, round: RoundId, night: &NightReport) -> Option<String> {
    if let Some(played) = night.only_match()
        && let Some(of_teams) = game_of_match(sheet, round, played)
    {
        return Some(of_teams);
    }
    let lead = Lead::of(sheet.in_round(round))?;
    Some(of_lead(sheet, &lead))
}

/// A whole night: its match, its best team or bowler, or one bowler's score.
pub fn night(sheet: &Sheet, report: &NightReport) -> String {
    if let Some(played) = report.only_match() {
        return of_match(sheet, played);
    }
    if let Some(best) = report.best_series()
        && let [only] = best.holders[..]
        && sheet.in_night(report.night).any(|entry| entry.counts())
    {
        return format!("{} have the best series, {}", team(sheet, only), best.score);
    }
    match Lead::of(sheet.played_in(report.night)) {
        Some(lead) => of_lead(sheet, &lead),
        None => alone(sheet, sheet.in_night(report.night)),
    }
}

/// `Pin Pals are ahead by 41 pins`, or `Ann leads the series by 12`. `None` if that is no news:
/// the series has had its points, or is one game between friends.
pub fn series(sheet: &Sheet, report: &NightReport) -> Option<String> {
    if let Some(played) = report.only_match() {
        return ahead_on_pins(sheet, played);
    }
    if sheet.rounds_played(report.night).len() < 2 {
        return None;
    }
    let lead = Lead::of(sheet.played_in(report.night))?;
    let who = leaders(sheet, &lead.leaders);
    Some(match lead.leaders.len() {
        1 => format!("{who} leads the series by {}", lead.margin),
        _ => format!("{who} are level in the series"),
    })
}

/// `Ann bowled 167`, where nobody bowls against her.
pub fn alone<'a>(sheet: &Sheet, entries: impl Iterator<Item = Entry<'a>> + Clone) -> String {
    let bowled = entries.filter(|entry| entry.counts() && !entry.score.is_absence());
    let Some(first) = bowled.clone().next() else {
        return phrases::PLAIN_TITLE.into();
    };
    let total = Totals::of(bowled.clone()).scratch;
    let is_finished = bowled.clone().all(|entry| entry.score.is_complete());
    let name = bowler(sheet, first.bowler);
    let sentence = match (first.name(), is_finished) {
        (Some(_), true) => format!("{name} bowled {total}"),
        (Some(_), false) => format!("{name} has {total} so far"),
        (None, true) => format!("Final score {total}"),
        (None, false) => format!("{total} so far"),
    };
    match bowled.count() {
        1 => sentence,
        games => format!("{sentence} in {games} games"),
    }
}

/// What follows a night's verdict: who is ahead on pins, or else the high game.
pub fn detail(sheet: &Sheet, report: &NightReport) -> String {
    match report
        .only_match()
        .and_then(|played| ahead_on_pins(sheet, played))
    {
        Some(ahead) => ahead + ".",
        None => high_game(sheet, sheet.played_in(report.night)),
    }
}

/// Empty if there are not two games to choose from.
pub fn high_game<'a>(sheet: &Sheet, entries: impl Iterator<Item = Entry<'a>> + Clone) -> String {
    let series = Series::of(entries.clone());
    let (2.., Some(high)) = (series.bowled, series.high_game) else {
        return String::new();
    };
    let high_games = entries.filter(|entry| entry.is_in_average() && entry.total == high);
    let holders: Vec<BowlerId> = report::by_bowler(high_games).into_keys().collect();
    match holders[..] {
        [holder] if sheet.bowlers().len() > 1 => {
            format!("The high game is {}’s {high}.", bowler(sheet, holder))
        }
        _ => format!("The high game is {high}."),
    }
}
