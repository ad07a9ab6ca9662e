//! Who won, or leads, in a sentence.

use std::cmp::Reverse;

use super::phrases::{self, clipped, counted, listed, team};
use crate::report::{self, Goal, Lead, Match, NightReport, Ranking, Series, Standings, TeamNight};
use crate::sheet::{BowlerId, Entry, HalfPoints, RoundId, Sheet, Totals};

/// A link's preview shows about 65 characters, and the result must be among them.
const LONGEST_NAME: usize = 22;
const MOST_LEADERS_NAMED: usize = 3;
const MOST_GAMES_NAMED: usize = 5;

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
fn lead(sheet: &Sheet, lead: &Lead) -> String {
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
    let of_teams = night
        .only_match()
        .and_then(|played| game_of_match(sheet, round, played));
    of_teams.or_else(|| Some(lead(sheet, &Lead::of(sheet.in_round(round))?)))
}

/// `None` unless both teams are in the round.
fn game_of_match(sheet: &Sheet, round: RoundId, played: &Match) -> Option<String> {
    let pins = |side: &TeamNight| Some(side.games.get(&round)?.totals.with_handicap());
    let [mut ahead, mut behind] = played.sides.each_ref();
    if pins(ahead)? < pins(behind)? {
        std::mem::swap(&mut ahead, &mut behind);
    }
    let high = pins(ahead)?;
    let low = pins(behind)?;
    let leader = team(sheet, ahead.team);
    let is_decided = ahead.games.get(&round)?.is_decided;
    Some(match (high > low, is_decided) {
        (true, true) => format!("{leader} win {high}–{low}"),
        (true, false) => format!("{leader} lead by {}", high - low),
        (false, true) => format!("{leader} and {} tie on {high}", team(sheet, behind.team)),
        (false, false) => format!("The teams are level on {high}"),
    })
}

/// `Pin Pals win 3–1`
pub fn of_match(sheet: &Sheet, played: &Match) -> String {
    let [ahead, behind] = played.by_points();
    let leader = team(sheet, ahead.team);
    let other = team(sheet, behind.team);
    if !played.has_result() {
        return format!("{leader} v {other}");
    }
    let ours = ahead.points.unwrap_or_default();
    let theirs = behind.points.unwrap_or_default();
    let result = match (ours > theirs, played.is_final) {
        (true, true) => format!("{leader} win {ours}–{theirs}"),
        (true, false) => format!("{leader} lead {ours}–{theirs}"),
        (false, true) => format!("{leader} and {other} tie {ours}–{theirs}"),
        (false, false) => format!("{leader} and {other} level {ours}–{theirs}"),
    };
    if played.is_given {
        result + ", as given"
    } else {
        result
    }
}

/// A whole night: its match, its best team or bowler, or one bowler's score.
pub fn night(sheet: &Sheet, report: &NightReport) -> String {
    if let Some(played) = report.only_match() {
        return of_match(sheet, played);
    }
    if let Some(best) = report.best_series()
        && let [only] = best.holders[..]
    {
        return format!("{} have the best series, {}", team(sheet, only), best.score);
    }
    match Lead::of(sheet.played_in(report.night)) {
        Some(found) => lead(sheet, &found),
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
    let found = Lead::of(sheet.played_in(report.night))?;
    let who = leaders(sheet, &found.leaders);
    Some(match found.leaders.len() {
        1 => format!("{who} leads the series by {}", found.margin),
        _ => format!("{who} are level in the series"),
    })
}

fn ahead_on_pins(sheet: &Sheet, played: &Match) -> Option<String> {
    let [first, second] = &played.sides;
    if first.series.is_decided || played.is_given || !played.has_result() {
        return None;
    }
    let ours = first.series.totals.with_handicap();
    let theirs = second.series.totals.with_handicap();
    if ours == theirs {
        return Some("The teams are level on pins".into());
    }
    let ahead = if ours > theirs { first } else { second };
    let margin = counted(ours.abs_diff(theirs) as usize, "pin");
    Some(format!("{} are ahead by {margin}", team(sheet, ahead.team)))
}

/// `Ann bowled 167`, where nobody bowls against her.
pub fn alone<'a>(sheet: &Sheet, entries: impl Iterator<Item = Entry<'a>> + Clone) -> String {
    let bowled = entries.filter(|entry| entry.counts() && !entry.score.is_absence());
    let Some(first) = bowled.clone().next() else {
        return "Bowling scorecard".into();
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

/// What follows a night's verdict: how the match went, or else the high game.
pub fn detail(sheet: &Sheet, report: &NightReport) -> String {
    let Some(played) = report.only_match() else {
        return high_game(sheet, sheet.in_night(report.night));
    };
    let [ahead, behind] = played.by_points();
    let sentences = [
        taken_by(sheet, ahead, behind, played.is_final),
        taken_by(sheet, behind, ahead, played.is_final),
        ahead_on_pins(sheet, played).map(|sentence| sentence + "."),
    ];
    let sentences: Vec<String> = sentences.into_iter().flatten().collect();
    sentences.join(" ")
}

/// `Pin Pals took games 1 and 2, and the series by 5 pins.`
fn taken_by(sheet: &Sheet, side: &TeamNight, other: &TeamNight, is_final: bool) -> Option<String> {
    let won = side.games.iter().filter(|(_, game)| game.has_won);
    let numbers: Vec<String> = won
        .map(|(&round, _)| sheet[round].number.to_string())
        .collect();
    let mut taken = Vec::new();
    match numbers.len() {
        0 => {}
        1 => taken.push(format!("game {}", numbers[0])),
        2..=MOST_GAMES_NAMED => taken.push(format!("games {}", listed(&numbers))),
        many => taken.push(counted(many, "game")),
    }
    if side.series.has_won && is_final {
        let margin = side.series.totals.with_handicap() - other.series.totals.with_handicap();
        taken.push(format!("the series by {}", counted(margin as usize, "pin")));
    }
    if taken.is_empty() {
        return None;
    }
    let name = team(sheet, side.team);
    Some(format!("{name} took {}.", taken.join(", and ")))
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

/// `Ann leads, averaging 169`
pub fn season(sheet: &Sheet, ranking: &Ranking) -> String {
    let Ranking {
        ref averages,
        leaders,
    } = *ranking;
    let [best, ..] = &averages[..leaders] else {
        return counted(sheet.nights().len(), "night");
    };
    let average = best.average.unwrap_or_default();
    if leaders > 1 {
        return format!("{} lead, averaging {average}", counted(leaders, "bowler"));
    }
    match best.name {
        None => format!("An average of {average}"),
        Some(name) if averages.len() == 1 => format!("{name} averages {average}"),
        Some(name) => format!("{name} leads, averaging {average}"),
    }
}

/// `Otters lead on 22 points`
pub fn league(sheet: &Sheet, standings: &Standings) -> String {
    let leaders = standings.teams.iter().take_while(|team| team.rank == 1);
    let who = match leaders.collect::<Vec<_>>()[..] {
        [only] => team(sheet, only.team),
        ref several => counted(several.len(), "team"),
    };
    let won = standings
        .teams
        .first()
        .map(|team| team.won)
        .unwrap_or_default();
    let ending = if won == HalfPoints::ONE_POINT {
        ""
    } else {
        "s"
    };
    format!("{who} lead on {won} point{ending}")
}

/// `a spare and 5`
pub fn ending(goals: &[Goal]) -> String {
    let strikes = goals
        .iter()
        .take_while(|&&goal| goal == Goal::Strike)
        .count();
    let mut parts: Vec<String> = match strikes {
        0 => Vec::new(),
        1 => vec!["a strike".into()],
        2 => vec!["two strikes".into()],
        _ => vec!["three strikes".into()],
    };
    for goal in &goals[strikes..] {
        match *goal {
            Goal::Pins(0) => {}
            Goal::Pins(pins) if goals.len() == 1 => parts.push(counted(pins.into(), "pin")),
            Goal::Pins(pins) => parts.push(pins.to_string()),
            Goal::Spare => parts.push("a spare".into()),
            Goal::Strike => parts.push("a strike".into()),
        }
    }
    parts.join(" and ")
}
