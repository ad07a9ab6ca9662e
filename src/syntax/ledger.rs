//! Lines to records: each game finds its bowler and its place, gets her terms and is checked.

use super::classify::{Classified, LineKind};
use super::column::Column;
use super::deferred::Deferred;
use super::figure::whole_number;
use super::fixtures::Statements;
use super::game_line::{GameLine, Placing};
use super::header::Header;
use super::heading::Heading;
use super::mode::Mode;
use super::notes::Notes;
use super::play::Play;
use super::seating::Seating;
use super::shape::Shape;
use super::source::Source;
use super::{calendar, claim, heading};
use crate::diagnostic::{At, Code, Diagnostics, Limit, LineProblem, Quote, Refusal, TableProblem};
use crate::notation::Span;
use crate::sheet::{BowlerId, Draft, EntryId, Flaw, Given, Record, Score, Settings, Sheet, Terms};

#[derive(Clone, Copy)]
pub struct Options {
    pub settings: Settings,
    /// Refused lines count too, which bounds the work.
    pub most_games: usize,
    pub most_diagnostics: usize,
    /// Whether to keep each frame as it was typed, for the page's working.
    pub keep_typing: bool,
}

/// What the reader made of a text, before the lints have looked at it.
pub struct Parsed {
    pub sheet: Sheet,
    pub sources: Vec<Source>,
    pub refusals: Diagnostics,
    /// Those that only the whole sheet shows. No line's source points to them.
    pub late_refusals: Diagnostics,
    /// In step with the sheet's entries, if `Options::keep_typing` asked for it.
    pub typed_frames: Vec<Vec<String>>,
}

impl Parsed {
    /// A title that is refused for want of games may be one itself, so the lints get to see it.
    fn without_games(settings: Settings, refusal: Refusal, sources: Vec<Source>) -> Self {
        let is_about_title = refusal.code() == Code::NOT_THROWS;
        let mut parsed = Self::refused(settings, refusal);
        if is_about_title && let Some(mut title) = sources.into_iter().find(Source::is_title) {
            title.refusal = Some(0);
            parsed.sources.push(title);
        }
        parsed
    }

    pub(super) fn refused(settings: Settings, refusal: Refusal) -> Self {
        Self {
            sheet: Sheet::empty(settings),
            sources: Vec::new(),
            refusals: refusal.into(),
            late_refusals: Diagnostics::default(),
            typed_frames: Vec::new(),
        }
    }
}

pub struct Ledger {
    options: Options,
    seating: Seating,
    notes: Notes,
    matches: Statements,
    deferred: Deferred,
    records: Vec<Record>,
    sources: Vec<Source>,
    refusals: Diagnostics,
    typed_frames: Vec<Vec<String>>,
    counts: Counts,
    /// For each bowler, the terms that hold until a line gives others.
    terms_held: Vec<Option<Terms>>,
    /// The last name in this table, for a row whose own cell was merged with it.
    name_above: Option<String>,
    /// A title or header stands above games: with none below, it is refused like this.
    if_no_games: Option<Refusal>,
    has_dashes: bool,
}

/// What the limits are about.
#[derive(Default)]
struct Counts {
    games: usize,
    lines_without_games: usize,
    column_titles: usize,
}

impl Ledger {
    /// Room is made at once for so many `lines`, since a list that doubles may take twice its need.
    pub fn new(options: &Options, lines: usize) -> Self {
        let games = lines.min(options.most_games);
        Self {
            options: *options,
            seating: Seating::default(),
            notes: Notes::default(),
            matches: Statements::default(),
            deferred: Deferred::default(),
            records: Vec::with_capacity(games),
            sources: Vec::with_capacity(lines.min(games + Limit::LINES_WITHOUT_GAMES.most + 1)),
            refusals: Diagnostics::keeping(options.most_diagnostics),
            typed_frames: Vec::new(),
            counts: Counts::default(),
            terms_held: Vec::new(),
            name_above: None,
            if_no_games: None,
            has_dashes: false,
        }
    }

    pub fn has_dashes(&self) -> bool {
        self.has_dashes
    }

    pub fn is_all_named(&self) -> bool {
        let bowlers = &self.seating.bowlers;
        !bowlers.is_empty() && bowlers.iter().all(|bowler| bowler.name.is_some())
    }

    pub fn enter(&mut self, classified: Classified) -> Result<(), Limit> {
        let Classified { line, kind, mode } = classified;
        let above = self.records.len();
        let mut source = Source::new(line, mode, self.seating.game);
        match kind {
            LineKind::Blank => {}
            LineKind::Dashes => self.has_dashes = true,
            LineKind::Title(words) => {
                self.if_no_games
                    .get_or_insert_with(|| LineProblem::NotThrows(Quote::of(&words)).at(words));
                self.notes.add(&words, above);
                if !self.notes.is_full() {
                    source.set_shape(Shape::Title);
                    self.keep(source, above, Ok(()));
                }
            }
            LineKind::Heading(heading, as_title) => {
                self.if_no_games
                    .get_or_insert_with(|| LineProblem::HeadingAlone.at(line));
                // Matches above the first night's heading can only be that night's.
                let has_night = above > 0 || self.seating.is_in_labelled_night();
                if has_night && matches!(heading, Heading::Night(_)) {
                    self.matches.end_night();
                }
                self.seating.follow(&heading);
                // `Game 1` at the top only says where the lines start, and is no name for them all.
                let is_opening_game = as_title.is_some() && matches!(heading, Heading::Game(_));
                if !is_opening_game {
                    self.notes.meet_heading(as_title.as_deref());
                }
            }
            LineKind::Match(heading, as_title) => {
                self.if_no_games
                    .get_or_insert_with(|| LineProblem::HeadingAlone.at(line));
                self.matches
                    .add_heading(heading, line.bytes(), self.seating.night_so_far());
                self.notes.meet_heading(as_title.as_deref());
            }
            LineKind::Comment(words) => {
                self.notes.add(&words, above);
                if may_be_more_than_a_note(words) {
                    source.set_shape(Shape::Comment(words.trim()));
                    self.keep(source, above, Ok(()));
                }
            }
            LineKind::Header(header) => {
                self.if_no_games = Some(LineProblem::HeaderAlone.at(line));
                self.name_above = None;
                self.counts.column_titles += header.titles.len();
                source.mode = Mode::Table(header);
                source.set_shape(Shape::Header);
                self.keep(source, above, Ok(()));
            }
            LineKind::Refused(refusal) | LineKind::RefusedHeader { refusal, .. } => {
                self.keep(source, above, Err(refusal))
            }
            LineKind::Game(row) => {
                source.set_shape(row.shape);
                let outcome = self.enter_row(row, line, &mut source);
                self.keep(source, above, outcome);
            }
        }
        self.check_limits()
    }

    pub fn into_accepted_records(self) -> Option<Vec<Record>> {
        self.refusals.is_empty().then_some(self.records)
    }

    /// `text` is all that was entered.
    pub fn close(mut self, text: Span) -> Parsed {
        let settings = self.options.settings;
        if self.counts.games == 0
            && let Some(refusal) = self.if_no_games
        {
            return Parsed::without_games(settings, refusal, self.sources);
        }
        let mut late_refusals = Diagnostics::keeping(self.options.most_diagnostics);
        late_refusals.extend(self.matches.points_without_night());
        calendar::give_times(&mut self.seating.nights);
        let sheet = Sheet::build(Draft {
            settings,
            notes: self.notes.list,
            fixtures: self.matches.into_fixtures(&mut self.seating.teams),
            nights: self.seating.nights,
            teams: self.seating.teams,
            bowlers: self.seating.bowlers,
            records: self.records,
        });
        self.deferred.check(&sheet, text, &mut late_refusals);
        Parsed {
            sheet,
            late_refusals,
            sources: self.sources,
            refusals: self.refusals,
            typed_frames: self.typed_frames,
        }
    }

    /// Keeps a line for the lints. `above` is how many records stood before it.
    fn keep(&mut self, mut source: Source, above: usize, outcome: Result<(), Refusal>) {
        let mut games = self.records.len() - above;
        source.set_entries(above..self.records.len());
        if let Err(refusal) = outcome {
            source.refusal = Some(self.refusals.count() as u32);
            self.refusals.push(*refusal);
            games = games.max(1);
        }
        self.counts.games += games;
        self.counts.lines_without_games += usize::from(games == 0);
        self.sources.push(source);
    }

    fn check_limits(&self) -> Result<(), Limit> {
        Limit::games(self.options.most_games).allows(self.counts.games)?;
        Limit::BOWLERS.allows(self.seating.bowlers.len())?;
        Limit::TEAMS.allows(self.seating.teams.len())?;
        Limit::NIGHTS.allows(self.seating.nights.len())?;
        Limit::OPPONENTS.allows(self.matches.count())?;
        Limit::LINES_WITHOUT_GAMES.allows(self.counts.lines_without_games)?;
        Limit::COLUMN_TITLES.allows(self.counts.column_titles)
    }

    /// A game that is refused still takes its place, with the frames that were fine.
    fn enter_row(
        &mut self,
        mut row: GameLine,
        line: Span,
        source: &mut Source,
    ) -> Result<(), Refusal> {
        let mode = source.mode.clone();
        let mut has_team_column = false;
        let mut has_handicap_column = false;
        let mut clues = Vec::new();
        if let (Some(placing), Some(header)) = (row.placing.take(), mode.header()) {
            has_team_column = header.has(Column::Team);
            has_handicap_column = header.has(Column::Handicap);
            let borrows_place = self.follow_cells(&placing, header);
            if row.who.name.is_some() {
                self.name_above.clone_from(&row.who.name);
            }
            if !row.plays.is_empty() {
                source.is_filled_from_above = borrows_place;
                source.is_filled_from_above |=
                    self.borrow_name(&mut row, &placing, header, line)?;
            }
            clues = placing.clues;
        }
        let Some(first) = row.plays.first() else {
            return Ok(());
        };
        let name = row.who.name.as_deref().unwrap_or_default();
        let has_begun = first.score.as_ref().is_some_and(Score::has_begun);
        // With no name and not one good frame, it may be no game at all.
        if let Some(fault) = &first.fault
            && name.is_empty()
            && !has_begun
        {
            return Err(fault.as_ref().into());
        }

        let team = if has_team_column {
            self.seating.team
        } else {
            self.seating.team_of(name)
        };
        let bowler = self.seating.seat(name, team);
        let night = self.seating.night();
        self.matches.meet_game(night);
        if let Some(team) = team {
            self.matches.add_clues(night, team, clues);
        }
        self.terms_held.resize(self.seating.bowlers.len(), None);

        let holds_pins = matches!(self.terms_held[bowler.index()], Some(Terms::Pins(1..)));
        source.gives_terms = row.who.terms.is_some();
        source.is_filled_from_above |= has_handicap_column && holds_pins && !source.gives_terms;
        source.has_empty_cell = first.has_empty_cell();
        source.is_numbered = first.number.is_some();
        source.wanted_game = first.number.or(source.wanted_game);
        let terms = match mode.header() {
            // Each row of the product's own CSV stands alone.
            Some(header) if header.is_own && source.header().is_some() => row.who.terms,
            _ => row.who.terms.or(self.terms_held[bowler.index()]),
        };
        self.terms_held[bowler.index()] = terms;
        for play in row.plays {
            source.totals_checked += play.claims.len() as u32;
            self.enter_play(play, bowler, terms, line)?;
        }
        Ok(())
    }

    /// Goes to a row's night and team. Gives whether a blank cell left either to the row above.
    fn follow_cells(&mut self, placing: &Placing, header: &Header) -> bool {
        let mut borrows = false;
        if header.has(Column::Night) {
            match &placing.night {
                Some(label) => self.seating.go_to_night(label),
                None if header.is_own => self.seating.go_to_night(""),
                None => borrows |= self.seating.is_in_labelled_night(),
            }
        }
        if header.has(Column::Team) {
            match &placing.team {
                Some(name) => self.seating.team = self.seating.team_called(name),
                None if header.is_own => self.seating.team = None,
                None => borrows |= self.seating.team.is_some(),
            }
        }
        borrows
    }

    /// Gives a row with a blank name the one above, as merged cells mean it. Gives whether it did.
    fn borrow_name(
        &self,
        row: &mut GameLine,
        placing: &Placing,
        header: &Header,
        line: Span,
    ) -> Result<bool, Refusal> {
        let has_names = header.has_name_title || self.name_above.is_some();
        if row.who.name.is_some() || header.is_own || !has_names {
            return Ok(false);
        }
        if !placing.may_borrow_name {
            return Err(TableProblem::BlankName.at(line));
        }
        row.who.name.clone_from(&self.name_above);
        Ok(self.name_above.is_some())
    }

    fn enter_play(
        &mut self,
        mut play: Play,
        bowler: BowlerId,
        terms: Option<Terms>,
        line: Span,
    ) -> Result<(), Refusal> {
        let settings = self.options.settings;
        let averages_roll = settings.establish.is_some();
        let awaits_blind_score = averages_roll && play.score.is_none() && play.claims.is_empty();
        let score = if awaits_blind_score {
            Some(Score::Given(Given::Blind, 0))
        } else {
            play.score.take().or_else(|| blind(&play, terms))
        };
        let score = score.ok_or_else(|| LineProblem::BlindWithoutScore.at(line))?;
        let number = self.seating.take_game(bowler, play.number);
        if let Err(limit) = Limit::GAMES_IN_A_NIGHT.allows(number as usize) {
            return Err(limit.at(line));
        }
        if self.options.keep_typing {
            self.typed_frames.push(play.marks.typed_frames());
        }
        let mut record = Record::new(bowler, self.seating.night(), number, score);
        record.terms = terms;
        record.awaits_blind_score = awaits_blind_score;
        let id = EntryId::new(self.records.len());
        if awaits_blind_score {
            self.deferred.add_blind(id, line);
        }
        if averages_roll && play.fault.is_none() {
            self.deferred.take_claims(id, &record, &mut play.claims);
        }
        let outcome = match &play.fault {
            Some(fault) => {
                record.flaw = Some(Flaw::Throws { frame: fault.frame });
                Err(fault.as_ref().into())
            }
            None => {
                let mut claims = play.claims.iter();
                claims.try_for_each(|&typed| claim::check(&mut record, typed, settings))
            }
        };
        self.records.push(record);
        outcome
    }
}

/// A blind with no score of its own gets one from her average, or else from a total beside it.
fn blind(play: &Play, terms: Option<Terms>) -> Option<Score> {
    let total = Given::Blind
        .usual_score(terms)
        .or_else(|| whole_number(play.claims.first()?, play.marks.rules.best_score()))?;
    Some(Score::Given(Given::Blind, total))
}

/// The likes of `#1 Dad: X` and `## Week 2`, which a lint should see.
fn may_be_more_than_a_note(words: Span) -> bool {
    words.starts_with(char::is_numeric) || heading::read(words.trim()).is_some()
}
