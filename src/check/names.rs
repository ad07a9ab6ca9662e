//! One bowler or team under two spellings, and several people under one name.

use std::collections::{BTreeMap, HashMap};

use super::line::Lines;
use crate::lines::Shape;
use crate::message::{Code, Messages, Notice, Quote, listed};
use crate::notation::chars::without_accents;
use crate::sheet::{Entry, EntryId, Identity, NightId, RoundId, Sheet};

const NAME_MISSPELT: Code = Code::asking("name-misspelt", "Is this name misspelt?")
    .lasting()
    .told_each();
const NAME_SHARED: Code = Code::asking("name-shared", "Are these different people?").lasting();
/// Shorter names are often a slip apart: Ann and Anna, Jon and Jan.
const FEWEST_LETTERS: usize = 6;
/// No league has more, and an event's list is sure to have names that are alike.
const MOST_NAMES: usize = 2000;
const MOST_SHARED_NAMED: usize = 8;

pub fn check(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    if sheet.rounds().len() < 2 || sheet.bowlers().len() > MOST_NAMES {
        return;
    }
    let bowlers = Name::all(sheet, |entry| {
        entry.name().filter(|_| !entry.score.is_vacancy())
    });
    let teams = Name::all(sheet, Entry::team_name);
    for (names, kind) in [(bowlers, "bowlers"), (teams, "teams")] {
        for [usual, rare] in alike(&names) {
            if !usual.meets(rare, sheet) {
                notices.extend(misspelt(lines, usual, rare, kind));
            }
        }
    }
    notices.extend(shared(sheet));
}

struct Name<'sheet> {
    spelled: &'sheet str,
    first: EntryId,
    /// Without case, accents or spaces.
    letters: Vec<char>,
    /// How many games of each night have it.
    games: BTreeMap<NightId, usize>,
}

impl<'sheet> Name<'sheet> {
    fn all(
        sheet: &'sheet Sheet,
        name_in: impl Fn(Entry<'sheet>) -> Option<&'sheet str>,
    ) -> Vec<Self> {
        let mut found: HashMap<Identity, (&str, Vec<_>)> = HashMap::new();
        for hers in sheet.bowlers().map(|her| sheet.entries_of(her)) {
            if let Some(name) = hers.clone().find_map(&name_in) {
                let (_, entries) = found
                    .entry(Identity::of(name))
                    .or_insert((name, Vec::new()));
                entries.extend(hers.map(|entry| (entry.round, entry.id)));
            }
        }
        let name = |(spelled, entries)| Self::new(sheet, spelled, entries);
        let mut names: Vec<Self> = found.into_values().map(name).collect();
        names.sort_by_key(|name| name.first);
        names
    }

    fn new(sheet: &Sheet, spelled: &'sheet str, mut entries: Vec<(RoundId, EntryId)>) -> Self {
        entries.sort_unstable();
        entries.dedup_by_key(|(round, _)| *round);
        let night = |&(round, _): &(RoundId, EntryId)| sheet[round].night;
        let nights = entries.chunk_by(|one, next| night(one) == night(next));
        Self {
            spelled,
            first: entries[0].1,
            letters: Identity::of(&without_accents(spelled).replace(' ', "")).letters(),
            games: nights
                .map(|games| (night(&games[0]), games.len()))
                .collect(),
        }
    }

    /// Whether the two have more games in some night than one could have bowled.
    fn meets(&self, other: &Self, sheet: &Sheet) -> bool {
        self.games.iter().any(|(&night, ours)| {
            let theirs = other.games.get(&night).unwrap_or(&0);
            ours + theirs > sheet.rounds_of(night).len()
        })
    }

    /// `Team 11` and `Team 12` are no slip.
    fn is_like(&self, other: &Self) -> bool {
        let digits =
            |name: &Self| Vec::from_iter(name.letters.iter().copied().filter(|c| c.is_numeric()));
        let is_long = self.letters.len().max(other.letters.len()) >= FEWEST_LETTERS;
        self.letters == other.letters
            || (is_long
                && is_one_slip_apart(&self.letters, &other.letters)
                && digits(self) == digits(other))
    }
}

/// Each name that is like an earlier one, and that one. The one with more games is first.
fn alike<'a, 'sheet>(names: &'a [Name<'sheet>]) -> Vec<[&'a Name<'sheet>; 2]> {
    let games = |name: &Name| name.games.values().sum::<usize>();
    let pair = |(index, name): (usize, &'a Name<'sheet>)| {
        let earlier = names[..index].iter().find(|it| it.is_like(name))?;
        // Within a night, a later spelling is likely a correction.
        let is_later_tonight = name.games.keys().eq(earlier.games.keys());
        match games(name) + usize::from(is_later_tonight) > games(earlier) {
            true => Some([name, earlier]),
            false => Some([earlier, name]),
        }
    };
    names.iter().enumerate().filter_map(pair).collect()
}

/// `Otter` in one week of the `Otters`
fn misspelt(lines: &Lines, usual: &Name, rare: &Name, kind: &str) -> Option<Notice> {
    let line = lines.line_of(rare.first)?;
    let (usual, rare) = (usual.spelled, rare.spelled);
    let words = format!(
        "{} and {} are counted as two {kind}.",
        Quote::of(rare),
        Quote::of(usual)
    );
    let notice = NAME_MISSPELT.says(words).at(line.text.trim());
    Some(match line.shape {
        Shape::Colon { name, .. } | Shape::FirstCell { name, .. }
            if name.trim().starts_with(rare) =>
        {
            let (typed, _) = name.trim().split_at(rare.len());
            notice.at(typed).with_fix(line.fix(typed, usual))
        }
        Shape::Row { .. } => notice.with_answer(
            format!("Read {rare} as {usual}"),
            "cell",
            format!("{rare}={usual}"),
        ),
        _ => notice,
    })
}

/// A `Chris` on two teams in one night of a season
fn shared(sheet: &Sheet) -> Option<Notice> {
    if sheet.nights().len() < 2 || !sheet.is_league() {
        return None;
    }
    let mut people: HashMap<Identity, usize> = HashMap::new();
    let mut names = Vec::new();
    for person in sheet.people() {
        let mut games = sheet.entries_of(person.bowlers[0]);
        let has_bowled = games.any(|entry| entry.score.has_pins());
        if let Some(name) = person.name(sheet).filter(|_| has_bowled) {
            let count = people.entry(Identity::of(name)).or_default();
            *count += 1;
            names.extend((*count == 2).then(|| Quote::of(name)));
        }
    }
    let words = format!(
        "A name that is on two teams in one night is taken for two people, each with her own average: \
         {}. If so, add an initial to tell them apart.",
        listed(&names, MOST_SHARED_NAMED)
    );
    (!names.is_empty()).then(|| NAME_SHARED.says(words))
}

/// One letter more, less or different, or two swapped.
pub fn is_one_slip_apart(first: &[char], second: &[char]) -> bool {
    let same_start = count_same(first.iter(), second.iter());
    let (first, second) = (&first[same_start..], &second[same_start..]);
    let same_end = count_same(first.iter().rev(), second.iter().rev());
    match (
        &first[..first.len() - same_end],
        &second[..second.len() - same_end],
    ) {
        ([a, b], [c, d]) => a == d && b == c,
        (ours, theirs) => ours.len().max(theirs.len()) == 1,
    }
}

/// How many letters two words open with in common.
fn count_same<'a>(
    first: impl Iterator<Item = &'a char>,
    second: impl Iterator<Item = &'a char>,
) -> usize {
    first.zip(second).take_while(|(a, b)| a == b).count()
}
