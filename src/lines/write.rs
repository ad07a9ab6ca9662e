//! A sheet back to text: the one tidy spelling, which reads back as that same sheet.

use std::collections::{HashMap, HashSet};

use super::attendance::Attendance;
use super::heading::{self, Heading};
use super::seating::Seating;
use super::{fixtures, handover, name, terms};
use crate::game::Game;
use crate::sheet::{BowlerId, Draft, Fixture, Given, NightId, Note, Record, Score, Terms};

pub enum TidyLine {
    Comment(String),
    Heading(String),
    /// `who` is what stands before the score, so that a link can put another score there.
    Game {
        who: String,
        text: String,
    },
}

impl TidyLine {
    pub fn text(&self) -> &str {
        match self {
            Self::Comment(text) | Self::Heading(text) | Self::Game { text, .. } => text,
        }
    }
}

pub fn text(draft: &Draft) -> String {
    let lines = lines(draft);
    let texts: Vec<&str> = lines.iter().map(TidyLine::text).collect();
    texts.join("\n")
}

/// Headings are written only where the lines need them.
pub fn lines(draft: &Draft) -> Vec<TidyLine> {
    let mut writer = Writer::new(draft);
    let mut notes = draft.notes.iter().peekable();
    let mut above = None;
    for (index, record) in draft.records.iter().enumerate() {
        while let Some(note) = notes.next_if(|note| note.records_above <= index) {
            writer.write_note(note);
        }
        writer.write_headings(record, above);
        writer.write_game(record);
        above = Some(record);
    }
    writer.keep_lone_heading_from_title();
    for note in notes {
        writer.write_note(note);
    }
    writer.lines
}

/// `Ann:` alone is a game with no ball yet, and so is `:` for the unnamed bowler.
pub fn game_line(who: &str, record: &Record) -> String {
    let handover = handover::spelled(record);
    let needs_colon = who.is_empty() && (!record.score.has_begun() || handover.is_some());
    let who = if needs_colon { ":" } else { who };
    let line = format!("{who} {}", score(&record.score));
    let has_throws = record.score.game().is_some_and(Game::has_begun);
    let line = match record.claim {
        Some(claim) if has_throws => format!("{} = {claim}", line.trim()),
        _ => line.trim().into(),
    };
    match handover {
        Some(handover) => format!("{line} {handover}"),
        None => line,
    }
}

pub fn score(score: &Score) -> String {
    match score {
        Score::Bowled { game, is_out } if !is_out => game.to_string(),
        Score::Bowled { game, .. } if game.has_begun() => format!("{game} out"),
        Score::Bowled { .. } => "out".into(),
        Score::Given(Given::Total, total) => format!("= {total}"),
        Score::Given(Given::Blind, total) => format!("blind {total}"),
        Score::Given(Given::Vacant, total) => format!("vacant {total}"),
    }
}

struct Writer<'draft> {
    draft: &'draft Draft,
    /// What a reader would make of the lines so far.
    seating: Seating,
    /// What a reader would take for each bowler's terms, if her next line gave none.
    terms_held: HashMap<BowlerId, Terms>,
    spelled_names: HashMap<BowlerId, String>,
    numbered_nights: HashSet<NightId>,
    /// Those of the nights that have not begun yet.
    fixtures: HashMap<NightId, Vec<&'draft Fixture>>,
    has_names: bool,
    lines: Vec<TidyLine>,
}

impl<'draft> Writer<'draft> {
    fn new(draft: &'draft Draft) -> Self {
        let mut records = draft.records.iter();
        let mut fixtures: HashMap<NightId, Vec<&Fixture>> = HashMap::new();
        for fixture in &draft.fixtures {
            fixtures.entry(fixture.night).or_default().push(fixture);
        }
        Self {
            draft,
            fixtures,
            seating: Seating::default(),
            terms_held: HashMap::new(),
            spelled_names: HashMap::new(),
            numbered_nights: nights_that_need_numbers(draft),
            has_names: records.any(|record| draft[record.bowler].name.is_some()),
            lines: Vec::new(),
        }
    }

    fn write_note(&mut self, note: &Note) {
        let line = format!("# {}", note.text);
        self.lines.push(TidyLine::Comment(line));
    }

    fn write_heading(&mut self, heading: Heading) {
        self.seating.follow(&heading);
        let line = heading::spelled(&heading);
        self.lines.push(TidyLine::Heading(line));
    }

    /// Those that put `record` in its night, its game and its team.
    fn write_headings(&mut self, record: &Record, above: Option<&Record>) {
        let draft = self.draft;
        let label = &draft[record.night].label;

        let starts_night = above.map_or(label.is_some(), |above| above.night != record.night);
        if starts_night {
            self.write_heading(Heading::Night(label.clone().unwrap_or_default()));
        }

        for fixture in self.fixtures.remove(&record.night).unwrap_or_default() {
            let line = fixtures::heading::spelled(fixture, draft);
            self.lines.push(TidyLine::Heading(line));
        }

        let day = record.day.map_or("", |day| &draft[day].label);
        if self.seating.day_called(day) != self.seating.day {
            self.write_heading(Heading::Day(day.into()));
        }
        let goes_on = above.is_some_and(|above| is_her_next(above, record));
        let is_numbered = self.numbered_nights.contains(&record.night);
        if is_numbered && !goes_on && self.seating.game != Some(record.number) {
            self.write_heading(Heading::Game(record.number));
        }

        let bowler = &draft[record.bowler];
        let name = bowler.name.as_deref().unwrap_or_default();
        let team_name = bowler.team.map_or("", |team| &draft[team].name);
        let team = self.seating.team_called(team_name);
        if self.seating.team_of(name) != team {
            self.write_heading(Heading::Team(team_name.into()));
        }
        self.seating.seat(name, team);
    }

    fn write_game(&mut self, record: &Record) {
        let new_terms = self.terms_to_state(record);
        let name = self.spelled_names.entry(record.bowler).or_insert_with(|| {
            let name = self.draft[record.bowler].name.as_deref();
            name::spelled(name.unwrap_or_default()).into()
        });
        let who = match new_terms {
            Some(new) if name.is_empty() => format!("{}:", terms::spelled(new)),
            Some(new) => format!("{name} {}:", terms::spelled(new)),
            None if self.has_names || record.score.is_absence() => format!("{name}:"),
            None => String::new(),
        };
        let text = game_line(&who, record);
        self.lines.push(TidyLine::Game { who, text });
    }

    /// Terms hold from line to line, so only a change is written. `(+0)` takes them away.
    fn terms_to_state(&mut self, record: &Record) -> Option<Terms> {
        let held = match record.terms {
            Some(terms) => self.terms_held.insert(record.bowler, terms),
            None => self.terms_held.remove(&record.bowler),
        };
        (record.terms != held).then(|| record.terms.unwrap_or(Terms::SCRATCH))
    }

    /// A lone `Game 2` at the top would become the title, unless it is quoted.
    fn keep_lone_heading_from_title(&mut self) {
        let [TidyLine::Heading(first), rest @ ..] = &mut self.lines[..] else {
            return;
        };
        let is_alone = !rest.iter().any(|line| matches!(line, TidyLine::Heading(_)));
        if is_alone && let Some(number) = first.strip_prefix("Game ") {
            *first = format!("Game: \"{number}\"");
        }
    }
}

fn is_her_next(above: &Record, record: &Record) -> bool {
    above.bowler == record.bowler
        && above.night == record.night
        && above.number + 1 == record.number
}

/// Without numbers, game n is each bowler's nth line, and a latecomer's place is only a guess.
fn nights_that_need_numbers(draft: &Draft) -> HashSet<NightId> {
    let mut nights = HashSet::new();
    let mut lines_so_far: HashMap<(NightId, BowlerId), u32> = HashMap::new();
    let mut attendance = Attendance::new();
    for record in &draft.records {
        let lines = lines_so_far
            .entry((record.night, record.bowler))
            .or_default();
        *lines += 1;
        if *lines != record.number {
            nights.insert(record.night);
        }
        attendance.add((), record, 1);
    }
    nights.extend(attendance.latecomers().map(|late| late.night));
    nights
}
