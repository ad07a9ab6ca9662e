//! Lines to a sheet: each game finds its bowler and its place, gets her handicap and is checked.

use std::collections::BTreeMap;

use super::classify::{Line, Mode};
use super::heading::{self, HIGHEST_GAME};
use super::play::Play;
use super::vocabulary::Column;
use super::{Options, Row, Shape, Source};
use crate::game::{FRAMES, PERFECT_SCORE, PerFrame};
use crate::notation::Span;
use crate::notation::chars::as_words;
use crate::sheet::seating::Seating;
use crate::sheet::{
    Diagnostic, Entry, Flaw, Given, Night, Note, Problem, Round, Score, Sheet, Terms, whole_number,
};

/// Notes after the title are kept only for links, and this many would not fit in one.
const MOST_NOTES: usize = 1000;

#[derive(Default)]
pub struct Ledger<'text> {
    pub sheet: Sheet,
    /// Refused lines count too.
    pub games: usize,
    pub has_dashes: bool,
    options: Options,
    seating: Seating,
    sources: Vec<Source<'text>>,
    /// Each entry's night and number.
    places: Vec<(Option<usize>, u32)>,
    /// For each bowler, the terms that hold until a line gives others.
    terms_held: Vec<Option<Terms>>,
    name_above: Option<String>,
    first_heading: FirstHeading,
    /// A title or header stands above games: with none below, it is refused like this.
    if_no_games: Option<Diagnostic>,
}

#[derive(Clone, Copy, Default)]
enum FirstHeading {
    #[default]
    ToCome,
    IsTitle,
    IsNoTitle,
}

impl<'text> Ledger<'text> {
    pub fn new(options: &Options) -> Self {
        Self {
            sheet: Sheet::empty(options.rules),
            options: *options,
            ..Self::default()
        }
    }

    pub fn enter(&mut self, record: Span<'text>, line: Line<'text>, mode: Mode) {
        let first = self.sheet.entries.len();
        let mut source = Source {
            record,
            mode,
            wanted_game: self.seating.game,
            ..Source::default()
        };
        let refusal = match line {
            Line::Blank => return,
            Line::Dashes => return self.has_dashes = true,
            Line::Title(words) => {
                self.if_no_games
                    .get_or_insert_with(|| Problem::NotThrows(&words).at(words));
                self.note(&words);
                if self.sheet.notes.len() == MOST_NOTES {
                    return;
                }
                source.shape = Shape::Title;
                None
            }
            Line::Heading(heading, as_title) => {
                self.if_no_games
                    .get_or_insert_with(|| Problem::NothingBelow("a heading").at(record));
                self.seating.follow(&heading);
                return self.title_by_heading(as_title);
            }
            Line::Header {
                header: Ok(header), ..
            } => {
                (self.if_no_games, self.name_above) =
                    (Some(Problem::NothingBelow("a header row").at(record)), None);
                source.mode = Mode::Table(header);
                source.shape = Shape::Header;
                None
            }
            Line::Comment(words) => {
                self.note(&words);
                // Only the likes of `#1 Dad: X` and `## Week 2` need a hint, and comments have no limit.
                if !words.starts_with(char::is_numeric) && heading::read(words.trim()).is_none() {
                    return;
                }
                source.shape = Shape::Comment(words.trim());
                None
            }
            Line::Header {
                header: Err(refusal),
                ..
            }
            | Line::Refused(refusal) => Some(refusal),
            Line::Game(mut row) => {
                source.shape = std::mem::take(&mut row.shape);
                self.enter_row(row, &mut source).err()
            }
        };
        source.entries = first..self.sheet.entries.len();
        source.refusal = refusal.is_some().then_some(self.sheet.refusals.len());
        self.games += source.entries.len().max(refusal.is_some().into());
        self.sheet.refusals.extend(refusal);
        self.sources.push(source);
    }

    pub fn is_all_named(&self) -> bool {
        !self.seating.bowlers.is_empty()
            && self
                .seating
                .bowlers
                .iter()
                .all(|bowler| bowler.name.is_some())
    }

    fn note(&mut self, text: &str) {
        let note = Note {
            entries_above: self.sheet.entries.len(),
            text: as_words(text),
        };
        if !note.text.is_empty() && self.sheet.notes.len() < MOST_NOTES {
            self.sheet.notes.push(note);
        }
    }

    /// `Week 3` at the top is the title too, unless other headings show that it covers only a part.
    fn title_by_heading(&mut self, as_title: Option<Span>) {
        self.first_heading = match (as_title, self.first_heading) {
            (Some(words), FirstHeading::ToCome) if self.sheet.notes.is_empty() => {
                self.note(&words);
                FirstHeading::IsTitle
            }
            (Some(_), FirstHeading::IsTitle) => FirstHeading::IsTitle,
            (None, FirstHeading::IsTitle) => {
                self.sheet.notes.remove(0);
                FirstHeading::IsNoTitle
            }
            _ => FirstHeading::IsNoTitle,
        };
    }

    /// A game that is refused still takes its place, with the frames that were fine.
    fn enter_row(&mut self, mut row: Row, source: &mut Source) -> Result<(), Diagnostic> {
        let column_team = self.fill_in(&mut row, source)?;
        let (name, Some(first)) = (
            row.who.name.as_deref().unwrap_or_default(),
            row.plays.first(),
        ) else {
            return Ok(());
        };
        if let Some(fault) = &first.fault
            && name.is_empty()
            && !first.score.as_ref().is_some_and(Score::has_begun)
        {
            return Err(fault.as_ref().into());
        }
        source.has_empty_cell = first
            .marks
            .list
            .iter()
            .any(|mark| mark.gap_before.empty_cells > 0);
        source.wanted_game = first.number.or(source.wanted_game);
        let bowler = self.seating.seat(
            name,
            column_team.unwrap_or_else(|| self.seating.team_of(name)),
        );
        self.terms_held.resize(self.seating.bowlers.len(), None);
        let keeps_pins =
            row.who.terms.is_none() && matches!(self.terms_held[bowler], Some(Terms::Pins(1..)));
        source.is_filled_from_above |= keeps_pins
            && source
                .header()
                .is_some_and(|it| it.columns.contains(&Column::Handicap));
        row.plays.into_iter().try_for_each(|play| {
            source.totals_checked += play.claims.len();
            self.enter_play(play, bowler, row.who.terms, source.record)
        })
    }

    /// Takes a row's night and team from its cells, and what merged cells left blank from above.
    /// Gives the team, if the table has a column for it.
    fn fill_in(
        &mut self,
        row: &mut Row,
        source: &mut Source,
    ) -> Result<Option<Option<usize>>, Diagnostic> {
        let (Shape::Table(cells), Mode::Table(header)) = (&source.shape, &source.mode) else {
            return Ok(None);
        };
        let (seating, has_games) = (&mut self.seating, !row.plays.is_empty());
        let columns = [
            (
                header.has_night,
                &cells.night,
                &mut seating.nights,
                &mut seating.night,
            ),
            (
                header.has_team,
                &cells.team,
                &mut seating.teams,
                &mut seating.team,
            ),
        ];
        for (_, cell, labels, current) in columns.into_iter().filter(|column| column.0) {
            match cell {
                Some(label) => *current = labels.id(label),
                None if header.is_own => *current = None,
                None => source.is_filled_from_above |= has_games && current.is_some(),
            }
        }
        if row.who.name.is_some() {
            self.name_above.clone_from(&row.who.name);
        } else if has_games
            && !header.is_own
            && (header.has_name_title || self.name_above.is_some())
        {
            if !cells.may_borrow_name {
                return Err(Problem::BlankName.at(source.record));
            }
            row.who.name.clone_from(&self.name_above);
            source.is_filled_from_above |= self.name_above.is_some();
        }
        Ok(header.has_team.then_some(seating.team))
    }

    fn enter_play(
        &mut self,
        play: Play,
        bowler: usize,
        given: Option<Terms>,
        record: Span,
    ) -> Result<(), Diagnostic> {
        let held = &mut self.terms_held[bowler];
        // `(+0)` says nothing new, except of a vacancy, which would otherwise get the formula's.
        let is_vacancy = play.score.as_ref().is_some_and(Score::is_vacancy);
        *held = given
            .filter(|&given| given != Terms::SCRATCH || held.is_some() || is_vacancy)
            .or(*held);
        let terms = *held;
        let blind = || {
            Given::Blind
                .usual_score(terms)
                .or_else(|| whole_number(play.claims.first()?, PERFECT_SCORE))
        };
        let score = play
            .score
            .or_else(|| Some(Score::Given(Given::Blind, blind()?)));
        let score = score.ok_or_else(|| Problem::BlindWithoutScore.at(record))?;
        let number = self.seating.take_game(bowler, play.number);
        if number > HIGHEST_GAME {
            return Err(Problem::TooMany {
                limit: HIGHEST_GAME as usize,
                what: "games in a night",
            }
            .at(record));
        }
        let running: PerFrame<u16> = score
            .game()
            .map(|game| game.working().running.into_iter().flatten().collect())
            .unwrap_or_default();
        let final_score = running.get(usize::from(FRAMES) - 1).copied();
        let typed_frames = if self.options.keep_typing {
            play.marks.typed_frames(self.options.rules)
        } else {
            vec![]
        };
        let mut entry = Entry {
            bowler,
            round: 0,
            total: final_score.unwrap_or_else(|| score.total()),
            running,
            score,
            terms,
            handicap: terms.map_or(0, |terms| terms.pins(self.options.formula)),
            typed_frames: typed_frames.into(),
            flaw: play
                .fault
                .as_ref()
                .map(|fault| Flaw::Throws { frame: fault.frame }),
            claim: None,
        };
        let outcome = match play.fault {
            Some(fault) => Err(fault.as_ref().into()),
            None => play
                .claims
                .iter()
                .try_for_each(|&claim| check(&mut entry, claim)),
        };
        self.places.push((self.seating.night, number));
        self.sheet.entries.push(entry);
        outcome
    }

    /// Gathers the games into nights and rounds, in the order in which the nights first have one.
    pub fn close(self) -> (Sheet, Vec<Source<'text>>) {
        let Self {
            mut sheet, seating, ..
        } = self;
        if let Some(refusal) = self.if_no_games.filter(|_| self.games == 0) {
            return (Sheet::refused(sheet.rules, vec![refusal]), Vec::new());
        }
        (sheet.bowlers, sheet.teams) = (seating.bowlers, seating.teams.list);
        let (mut nights, mut rounds) = (
            vec![None; seating.nights.list.len() + 1],
            BTreeMap::<_, Vec<usize>>::new(),
        );
        let mut indices = 0..0;
        for run in self.places.chunk_by(|a, b| a == b) {
            let (label, number) = run[0];
            let night = *nights[label.map_or(0, |label| label + 1)].get_or_insert_with(|| {
                sheet.nights.push(Night {
                    label: label.map(|label| seating.nights.list[label].clone()),
                    rounds: 0..0,
                });
                sheet.nights.len() - 1
            });
            indices = indices.end..indices.end + run.len();
            rounds
                .entry((night, number))
                .or_default()
                .extend(indices.clone());
            indices.clone().for_each(|index| {
                sheet.bowlers[sheet.entries[index].bowler]
                    .entries
                    .push(index)
            });
        }
        for (round, ((night, number), entries)) in rounds.into_iter().enumerate() {
            entries
                .iter()
                .for_each(|&entry| sheet.entries[entry].round = round);
            let rounds = &mut sheet.nights[night].rounds;
            *rounds = round - rounds.len()..round + 1;
            sheet.rounds.push(Round {
                night,
                number,
                entries,
            });
        }
        if sheet
            .entries
            .iter()
            .any(|entry| entry.terms.is_some_and(|terms| terms != Terms::SCRATCH))
        {
            for entry in sheet
                .entries
                .iter_mut()
                .filter(|entry| entry.terms.is_none())
            {
                if let Score::Given(Given::Vacant, score) = entry.score {
                    entry.terms = Some(Terms::Average(score));
                    entry.handicap = Terms::Average(score).pins(self.options.formula);
                }
            }
        }
        (sheet, self.sources)
    }
}

fn check(entry: &mut Entry, typed: Span) -> Result<(), Diagnostic> {
    let totals = entry.totals();
    let problem = match whole_number(&typed, u16::MAX) {
        Some(claim) if totals.agree_with(claim) => {
            entry.claim.get_or_insert(claim);
            return Ok(());
        }
        None if typed.is_empty() => Problem::NoTotal,
        None => Problem::NotATotal(&typed),
        Some(claim) if entry.score.game().is_none() => Problem::TotalsDiffer { claim, totals },
        Some(claim) => Problem::WrongTotal {
            claim,
            totals,
            is_complete: entry.score.is_complete(),
        },
    };
    entry.flaw = Some(Flaw::Claim);
    Err(problem.at(typed))
}
