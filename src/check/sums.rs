//! Stated totals, checked against the games that they add up. The games are what count.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::handicaps::NO_AVERAGE;
use crate::lines::Built;
use crate::lines::sums::{Counting, Covered, StatedSum, or_with_handicap, wrong_total};
use crate::message::{Code, Notice, Quote};
use crate::notation::Span;
use crate::sheet::{Entry, Formula, NightId, Sheet, TeamId, Terms, Totals};
use crate::table::SumsChecked;

const OTHER_FORMULA: Code = Code::asking("other-formula", "Is this the league’s formula?");
const SERIES_DIFFERS: Code = Code::asking("series-differs", "Are these totals right?").told_each();
/// Fewer wrong sums than this are each told by themselves.
const SUMS_THAT_BLAME_A_COLUMN: usize = 3;

/// What some games come to.
#[derive(Clone, Copy, Default)]
struct Tallied {
    totals: Totals,
    /// As it would be by the usual formula and the sheet's own averages.
    usual_handicap: u32,
    has_terms: bool,
    has_formula: bool,
}

/// The sums in one column, or those that stand beside games.
#[derive(Default)]
struct Column<'a> {
    count: usize,
    wrong: Vec<(&'a StatedSum, Tallied)>,
}

pub fn check(text: Span, built: &mut Built, checked: &mut SumsChecked) {
    let (sheet, notices) = (&built.sheet, &mut built.notices);
    let teams = TeamTallies::for_sums(&built.sums, sheet);
    let title_of =
        |sum: &StatedSum| Quote::of(sum.title.clone().map_or("", |title| text.part(title).text));
    let mut columns: BTreeMap<String, Column> = BTreeMap::new();
    let mut with_unknown_handicap = None;
    for sum in &built.sums {
        let tallied = teams.tally(sum, sheet);
        if !can_be_checked(sum, tallied) {
            checked.unchecked.add(sum.bytes.clone(), title_of(sum));
            let is_more =
                sum.counting != Counting::WithHandicap || sum.figure > tallied.totals.scratch;
            if tallied.totals.scratch > 0 && sum.figure > 0 && is_more {
                with_unknown_handicap.get_or_insert(sum);
            }
            continue;
        }
        let column = columns.entry(title_of(sum).bare().into()).or_default();
        column.count += 1;
        checked.count += usize::from(sum.title.is_some());
        if !agrees(sum, tallied.totals, &title_of(sum)) {
            column.wrong.push((sum, tallied));
        }
    }
    if let Some(sum) = with_unknown_handicap.filter(|_| !sheet.draft().has_handicaps()) {
        let words = "This figure holds a handicap, but no bowler has one, so the games are scored \
                     without. Give each bowler's in a column titled Hdcp or Avg.";
        notices.push(NO_AVERAGE.says(words).at(sum.bytes.clone()));
    }
    let mut other_formula = None;
    for mut column in columns.into_values() {
        checked.has_wrong |= !column.wrong.is_empty();
        let fits_usual = |(sum, tallied): &mut (&StatedSum, Tallied)| {
            added_pins(sum, *tallied) == Some(tallied.usual_handicap)
        };
        let by_usual = column.wrong.extract_if(.., fits_usual).last();
        let is_mostly_wrong =
            column.wrong.len() >= SUMS_THAT_BLAME_A_COLUMN && 2 * column.wrong.len() > column.count;
        let could_fit_another = |(sum, tallied): &mut (&StatedSum, Tallied)| {
            is_mostly_wrong && added_pins(sum, *tallied).is_some()
        };
        let by_another = column.wrong.extract_if(.., could_fit_another).last();
        other_formula = other_formula.or(by_usual).or(by_another);
        let blames_column = is_mostly_wrong && column.wrong.len() > 1;
        if blames_column
            && let (sum, _) = column.wrong[0]
            && sum.title.is_some()
        {
            let words = format!(
                "Most figures under {} are not the sums of their games, so it may hold something else. The games are what count.",
                title_of(sum)
            );
            notices.push(SERIES_DIFFERS.says(words).at(sum.bytes.clone()));
            continue;
        }
        for (sum, Tallied { totals, .. }) in column.wrong {
            match sum.covers {
                Covered::OneGame(id) => built.refusals.push(
                    wrong_total(sum.figure, totals, &sheet.entry(id).score).at(sum.bytes.clone()),
                ),
                _ => notices.push(differs(sum, title_of(sum), totals, sheet)),
            }
        }
    }
    notices.extend(other_formula.map(|(sum, _)| made_otherwise(sheet).at(sum.bytes.clone())));
}

/// A sum with a handicap in it can't be checked by a sheet that gives none. Nor can one that stands
/// above its games, or below none.
fn can_be_checked(sum: &StatedSum, tallied: Tallied) -> bool {
    let holds_handicap = matches!(
        sum.counting,
        Counting::WithHandicap | Counting::HandicapAlone
    );
    // A team may have a handicap of its own, which the sheet gives to no bowler.
    let may_hold_teams_own = sum.follows_handicap_row;
    tallied.totals.scratch > 0 && (tallied.has_terms || !(holds_handicap || may_hold_teams_own))
}

fn agrees(sum: &StatedSum, totals: Totals, title: &Quote) -> bool {
    let is = |right| sum.figure == right;
    match sum.counting {
        Counting::Scratch => is(totals.scratch),
        Counting::Either => is(totals.scratch) || is(totals.with_handicap()),
        Counting::HandicapAlone => is(totals.handicap),
        // `Total Hdcp` may as well be the handicap alone, unlike `Total w/ Hdcp` or `Total + Hdcp`.
        Counting::WithHandicap => {
            is(totals.with_handicap())
                || (is(totals.handicap) && !title.bare().contains(['w', 'W', '+']))
        }
    }
}

/// What a sum adds to the games, if that could be a handicap by some formula.
fn added_pins(sum: &StatedSum, tallied: Tallied) -> Option<u32> {
    let scratch = tallied.totals.scratch;
    let added = match sum.counting {
        Counting::Scratch => return None,
        Counting::HandicapAlone => sum.figure,
        Counting::Either | Counting::WithHandicap => sum.figure.checked_sub(scratch)?,
    };
    (tallied.has_formula && (1..3 * scratch).contains(&added)).then_some(added)
}

fn made_otherwise(sheet: &Sheet) -> Notice {
    let Formula { percent, basis, .. } = sheet.settings().formula;
    let rolling = sheet
        .settings()
        .establish
        .map_or("", |_| " and averages that roll");
    OTHER_FORMULA.says(format!(
        "These totals don't fit {percent}% of {basis}{rolling}, by which the games are scored."
    ))
}

fn differs(sum: &StatedSum, title: Quote, totals: Totals, sheet: &Sheet) -> Notice {
    let owner = match &sum.covers {
        Covered::Team { team, .. } | Covered::Handicaps { team, .. } => {
            team.map(|team| sheet[team].name.as_str())
        }
        Covered::Row(games) => sheet.entries_at(games.clone()).next().and_then(Entry::name),
        Covered::OneGame(_) => None,
    };
    let owner = owner.map_or(String::new(), |name| format!(" for {}", Quote::of(name)));
    let right = match sum.counting {
        Counting::Either => format!("{}{}", totals.scratch, or_with_handicap(totals)),
        Counting::Scratch => totals.scratch.to_string(),
        Counting::WithHandicap => totals.with_handicap().to_string(),
        Counting::HandicapAlone => totals.handicap.to_string(),
    };
    let words = format!(
        "{title}{owner} should be {right}, not “{}”. The games are what count.",
        sum.figure
    );
    SERIES_DIFFERS.says(words).at(sum.bytes.clone())
}

impl Tallied {
    fn with(mut self, entry: Entry) -> Self {
        if entry.counts() {
            self.totals = self.totals + entry.totals();
            let usual = entry.terms.map(|terms| terms.handicap(Formula::USUAL));
            self.usual_handicap += u32::from(usual.unwrap_or(0));
            self.has_terms |= entry.terms_in_force.is_some();
            self.has_formula |= matches!(entry.terms_in_force, Some(Terms::Average(_)));
        }
        self
    }
}

/// Each team's games in each night, if some row of sums needs them.
#[derive(Default)]
struct TeamTallies {
    /// Of one game or, with `None`, of them all.
    games: HashMap<(NightId, Option<TeamId>, Option<u32>), Tallied>,
    /// Of each bowler's first game.
    handicaps: HashMap<(NightId, Option<TeamId>), Tallied>,
}

impl TeamTallies {
    fn for_sums(sums: &[StatedSum], sheet: &Sheet) -> Self {
        let team_of = |sum: &StatedSum| match sum.covers {
            Covered::Team { night, team, .. } | Covered::Handicaps { night, team } => {
                Some((night, team))
            }
            Covered::OneGame(_) | Covered::Row(_) => None,
        };
        let wanted: HashSet<_> = sums.iter().filter_map(team_of).collect();
        let mut tallies = Self::default();
        let mut met = HashSet::new();
        let entries = sheet.entries().take_while(|_| !wanted.is_empty());
        for entry in entries.filter(|entry| wanted.contains(&(entry.night, entry.team()))) {
            let (night, team) = (entry.night, entry.team());
            for game in [None, Some(entry.number)] {
                let tallied = tallies.games.entry((night, team, game)).or_default();
                *tallied = tallied.with(entry);
            }
            if met.insert((night, entry.bowler)) {
                let tallied = tallies.handicaps.entry((night, team)).or_default();
                *tallied = tallied.with(entry);
            }
        }
        tallies
    }

    fn tally(&self, sum: &StatedSum, sheet: &Sheet) -> Tallied {
        let of_team = match sum.covers {
            Covered::OneGame(id) => return Tallied::default().with(sheet.entry(id)),
            Covered::Row(ref games) => {
                return sheet
                    .entries_at(games.clone())
                    .fold(Tallied::default(), Tallied::with);
            }
            Covered::Team { night, team, game } => self.games.get(&(night, team, game)),
            Covered::Handicaps { night, team } => self.handicaps.get(&(night, team)),
        };
        of_team.copied().unwrap_or_default()
    }
}
