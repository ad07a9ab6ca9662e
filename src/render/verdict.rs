//! Who won, or leads, in a sentence.

use super::phrases::{self, clipped, counted, listed};
use crate::sheet::{Entry, Goal, Lead, Series, Sheet, TeamNight, Teams, Totals, by_bowler};

/// A link's preview shows about 65 characters, and the result must be among them.
const LONGEST_NAME: usize = 22;

fn bowler(sheet: &Sheet, bowler: usize) -> String {
    clipped(
        phrases::name(sheet.bowlers[bowler].name.as_deref()),
        LONGEST_NAME,
    )
}

fn team(sheet: &Sheet, team: usize) -> String {
    clipped(&phrases::team(sheet, team), LONGEST_NAME)
}

/// `Ann leads by 3, with handicap`
fn lead(
    sheet: &Sheet,
    Lead {
        leaders,
        score,
        margin,
        has_handicap,
        is_final,
    }: Lead,
) -> String {
    let names = listed(
        &leaders
            .iter()
            .take(3)
            .map(|&leader| bowler(sheet, leader))
            .collect::<Vec<_>>(),
    );
    let is_crowd = leaders.len() > 3 || names.chars().count() > 2 * LONGEST_NAME + " and ".len();
    let result = match (leaders.len(), is_final) {
        (1, true) => format!("wins on {score}"),
        (1, false) => format!("leads by {margin}"),
        (_, true) => format!("tie on {score}"),
        (_, false) => format!("are level on {score}"),
    };
    let who = if is_crowd {
        counted(leaders.len(), "bowler")
    } else {
        names
    };
    format!(
        "{who} {result}{}",
        if has_handicap { ", with handicap" } else { "" }
    )
}

/// One game: `Pin Pals win 1056–1015`, or the bowler who leads.
pub fn round(sheet: &Sheet, round: usize, teams: &Teams) -> Option<String> {
    let sums = teams.sides().and_then(|sides| {
        let [first, second] =
            sides.map(|side| Some((side.games.get(&round)?, team(sheet, side.team))));
        Some([first?, second?])
    });
    let Some(mut sums) = sums else {
        return sheet.lead(sheet.round(round)).map(|it| lead(sheet, it));
    };
    if sums[0].0.totals.with_handicap() < sums[1].0.totals.with_handicap() {
        sums.reverse();
    }
    let [high, low] = [0, 1].map(|side| sums[side].0.totals.with_handicap());
    let [(sum, leader), (_, other)] = &sums;
    Some(match (high > low, sum.points.is_some()) {
        (true, true) => format!("{leader} win {high}–{low}"),
        (true, false) => format!("{leader} lead by {}", high - low),
        (false, true) => format!("{leader} and {other} tie on {high}"),
        (false, false) => format!("The teams are level on {high}"),
    })
}

/// `Pin Pals win 3–1`, or `None` if the night is no match.
pub fn of_match(sheet: &Sheet, teams: &Teams) -> Option<String> {
    let [leader, other] = teams.by_points()?;
    let (ours, theirs, [leader, other]) = (
        leader.points?,
        other.points?,
        [leader, other].map(|it| team(sheet, it.team)),
    );
    let has_begun = teams
        .list
        .iter()
        .flat_map(|side| side.games.values())
        .any(|sum| sum.points.is_some());
    Some(match (ours > theirs, teams.is_final) {
        _ if !has_begun => format!("{leader} v {other}"),
        (true, true) => format!("{leader} win {ours}–{theirs}"),
        (true, false) => format!("{leader} lead {ours}–{theirs}"),
        (false, true) => format!("{leader} and {other} tie {ours}–{theirs}"),
        (false, false) => format!("{leader} and {other} level {ours}–{theirs}"),
    })
}

/// A whole night: its match, its best team or bowler, or one bowler's score.
pub fn night(sheet: &Sheet, night: usize, teams: &Teams) -> String {
    let best_team = || match teams.best_series().filter(|_| teams.list.len() > 1)? {
        (best, leaders) if leaders.len() == 1 => Some(format!(
            "{} have the best series, {best}",
            team(sheet, leaders[0])
        )),
        _ => None,
    };
    let best_bowler = || sheet.lead(sheet.night(night)).map(|it| lead(sheet, it));
    of_match(sheet, teams)
        .or_else(best_team)
        .or_else(best_bowler)
        .unwrap_or_else(|| alone(sheet, sheet.night(night)))
}

/// `Ann bowled 167`, where nobody bowls against her.
pub fn alone<'a>(sheet: &Sheet, entries: impl Iterator<Item = &'a Entry> + Clone) -> String {
    let bowled = entries.filter(|entry| entry.counts() && !entry.score.is_absence());
    let Some(first) = bowled.clone().next() else {
        return "Bowling scorecard".into();
    };
    let (total, name) = (
        Totals::of(bowled.clone()).scratch,
        sheet.name(first).map(|_| bowler(sheet, first.bowler)),
    );
    let games = Some(bowled.clone().count())
        .filter(|&games| games > 1)
        .map(|games| format!(" in {games} games"));
    let sentence = match (
        name,
        bowled.into_iter().all(|entry| entry.score.is_complete()),
    ) {
        (Some(name), true) => format!("{name} bowled {total}"),
        (Some(name), false) => format!("{name} has {total} so far"),
        (None, true) => format!("Final score {total}"),
        (None, false) => format!("{total} so far"),
    };
    sentence + &games.unwrap_or_default()
}

/// What follows a night's verdict: how the match went, or else the high game.
pub fn detail(sheet: &Sheet, night: usize, teams: &Teams) -> String {
    let Some(sides) = teams.by_points() else {
        return high_game(sheet, sheet.night(night));
    };
    let taken_by = |(side, other): (&TeamNight, &TeamNight)| {
        let won = side.games.iter().filter(|(_, sum)| sum.has_won);
        let numbers: Vec<String> = won
            .map(|(&round, _)| sheet.rounds[round].number.to_string())
            .collect();
        let games = match numbers.len() {
            0 => None,
            1 => Some(format!("game {}", numbers[0])),
            2..=5 => Some(format!("games {}", listed(&numbers))),
            many => Some(counted(many, "game")),
        };
        let margin = side
            .series
            .totals
            .with_handicap()
            .saturating_sub(other.series.totals.with_handicap());
        let series = (side.series.has_won && teams.is_final)
            .then(|| format!("the series by {}", counted(margin as usize, "pin")));
        let taken: Vec<String> = games.into_iter().chain(series).collect();
        (!taken.is_empty())
            .then(|| format!("{} took {}.", team(sheet, side.team), taken.join(", and ")))
    };
    [(sides[0], sides[1]), (sides[1], sides[0])]
        .into_iter()
        .filter_map(taken_by)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Empty if there are not two games to choose from.
pub fn high_game<'a>(sheet: &Sheet, entries: impl Iterator<Item = &'a Entry> + Clone) -> String {
    let Series {
        bowled: 2..,
        high_game: Some(high),
        ..
    } = Series::of(entries.clone())
    else {
        return String::new();
    };
    let holders = by_bowler(entries.filter(|entry| entry.is_in_average() && entry.total == high));
    match holders.keys().collect::<Vec<_>>()[..] {
        [&holder] if sheet.bowlers.len() > 1 => {
            format!("The high game is {}’s {high}.", bowler(sheet, holder))
        }
        _ => format!("The high game is {high}."),
    }
}

/// `Ann leads, averaging 169`
pub fn season(sheet: &Sheet) -> String {
    let Some((best, leaders)) = sheet.best_average() else {
        return counted(sheet.nights.len(), "night");
    };
    match leaders[..] {
        [only] if sheet.bowlers[only].name.is_none() => format!("An average of {best}"),
        [only] if sheet.bowlers.len() == 1 => format!("{} averages {best}", bowler(sheet, only)),
        [only] => format!("{} leads, averaging {best}", bowler(sheet, only)),
        _ => format!(
            "{} lead, averaging {best}",
            counted(leaders.len(), "bowler")
        ),
    }
}

/// `a spare and 5`
pub fn ending(goals: &[Goal]) -> String {
    let strikes = goals
        .iter()
        .take_while(|&&goal| goal == Goal::Strike)
        .count();
    let opening = strikes
        .checked_sub(1)
        .map(|index| ["a strike", "two strikes", "three strikes"][index].to_owned());
    let rest = goals[strikes..].iter().filter_map(|goal| match *goal {
        Goal::Pins(0) => None,
        Goal::Pins(pins) if goals.len() == 1 => Some(counted(pins.into(), "pin")),
        Goal::Pins(pins) => Some(pins.to_string()),
        Goal::Spare => Some("a spare".into()),
        Goal::Strike => Some("a strike".into()),
    });
    opening
        .into_iter()
        .chain(rest)
        .collect::<Vec<_>>()
        .join(" and ")
}
