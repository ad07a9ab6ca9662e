//! Lines to records: each game finds its bowler and its place, gets her terms and is checked.

mod games;
mod rows;

use std::collections::HashSet;
use std::rc::Rc;

use super::calendar;
use super::claim::Claims;
use super::classify::{Classified, LineKind};
use super::deferred::Deferred;
use super::fixtures::Statements;
use super::header::Header;
use super::heading::{self, Heading};
use super::mode::Mode;
use super::notes::Notes;
use super::options::Options;
use super::parsed::Parsed;
use super::placing::RowsAbove;
use super::seating::Seating;
use super::shape::Shape;
use super::source::Source;
use super::table::RefusedRow;
use crate::message::{At, Limit, LineProblem, Messages, Quote, Refusal, TableDoubt};
use crate::notation::Span;
use crate::sheet::{Draft, Formula, Pairing, Record, Sheet, Terms, are_same};

pub struct Ledger {
    options: Options,
    seating: Seating,
    notes: Notes,
    matches: Statements,
    deferred: Deferred,
    records: Vec<Record>,
    sources: Vec<Source>,
    refusals: Messages,
    typed_frames: Vec<Vec<String>>,
    counts: Counts,
    /// For each bowler, the terms that hold until a line gives others.
    terms_held: Vec<Option<Terms>>,
    above: RowsAbove,
    claims: Claims,
    notices: Messages,
    has_blocks: bool,
    /// A title or header stands above games: with none below, it is refused like this.
    if_no_games: Option<Refusal>,
    has_dashes: bool,
}

/// What the limits are about.
#[derive(Default)]
struct Counts {
    games: usize,
    balls: usize,
    lines_without_games: usize,
    column_titles: usize,
}

impl Ledger {
    /// Room is made at once for so many `lines`, since a list that doubles may take twice its need.
    pub fn new(options: &Options, lines: usize) -> Self {
        let games = lines.min(options.most_games);
        Self {
            options: options.clone(),
            seating: Seating::default(),
            notes: Notes::default(),
            matches: Statements::default(),
            deferred: Deferred::default(),
            records: Vec::with_capacity(games),
            sources: Vec::with_capacity(lines.min(games + Limit::LINES_WITHOUT_GAMES.most + 1)),
            refusals: Messages::keeping(options.most_messages),
            typed_frames: Vec::new(),
            counts: Counts::default(),
            terms_held: Vec::new(),
            above: RowsAbove::default(),
            claims: Claims::new(options.settings),
            notices: Messages::keeping(options.most_messages),
            has_blocks: false,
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
        let records_above = self.records.len();
        let mut source = Source::new(line, mode, self.seating.game);
        match kind {
            LineKind::Blank => {}
            LineKind::Dashes => self.has_dashes = true,
            LineKind::Title(words) => {
                self.if_no_games
                    .get_or_insert_with(|| LineProblem::NotThrows(Quote::of(&words)).at(words));
                self.notes.add(&words, records_above);
                if !self.notes.is_full() {
                    source.set_shape(Shape::Title);
                    self.keep(source, records_above, Ok(()));
                }
            }
            LineKind::Heading(heading, as_title) => self.enter_heading(&heading, as_title, line),
            LineKind::Match(heading, as_title) => {
                self.if_no_games
                    .get_or_insert_with(|| LineProblem::HeadingAlone.at(line));
                self.matches
                    .add_heading(heading, line.bytes(), self.seating.night_so_far());
                self.notes.meet_heading(as_title.as_deref());
            }
            LineKind::Comment(words) => {
                self.notes.add(&words, records_above);
                if may_be_more_than_a_note(words) {
                    source.set_shape(Shape::Comment(words.trim()));
                    self.keep(source, records_above, Ok(()));
                }
            }
            LineKind::Block(name) => match heading::label(name, true) {
                Ok(team) => self.enter_block(team, name),
                Err(refusal) => self.keep(source, records_above, Err(refusal)),
            },
            LineKind::Header(header) => {
                self.enter_header(header, line, &mut source);
                self.keep(source, records_above, Ok(()));
            }
            LineKind::Refused(refusal) | LineKind::RefusedHeader { refusal, .. } => {
                self.keep(source, records_above, Err(refusal))
            }
            LineKind::RefusedRow(row) if row.has_high_figure && self.is_teams_name(&row.name) => {
                source.set_shape(Shape::Footer);
                self.keep(source, records_above, Ok(()));
            }
            LineKind::RefusedRow(row) => {
                self.pass_refused_row(&row, &source.mode);
                self.keep(source, records_above, Err(row.refusal));
            }
            LineKind::Footer => {
                source.set_shape(Shape::Footer);
                self.keep(source, records_above, Ok(()));
            }
            LineKind::Game(games) => {
                let outcome = self.enter_line(games, line, &mut source);
                self.keep(source, records_above, outcome);
            }
            LineKind::Bowlers(bowlers) => {
                let mut bowlers = bowlers.into_iter();
                let outcome = bowlers.try_for_each(|hers| self.enter_line(hers, line, &mut source));
                self.keep(source, records_above, outcome);
            }
        }
        self.check_limits()
    }

    /// In place of `enter`, for a line that an earlier reading refused.
    pub fn leave_out(&mut self, Classified { line, kind, mode }: Classified) -> Result<(), Limit> {
        let doubt = match kind {
            LineKind::RefusedHeader { .. } => TableDoubt::TableLeftOut(Quote::of(&line)),
            _ => TableDoubt::LineLeftOut(Quote::of(&line)),
        };
        self.notices.push(*doubt.at(line));
        if let LineKind::RefusedRow(row) = kind {
            self.pass_refused_row(&row, &mode);
        }
        self.check_limits()
    }

    /// Where each refused line starts. It is empty unless some game would be left without them.
    pub fn refused_lines(&self, text: Span) -> HashSet<usize> {
        let is_refused = |source: &&Source| source.refusal.is_some();
        let mut accepted = self.sources.iter().filter(|source| !is_refused(source));
        if accepted.all(|source| source.entries().is_empty()) {
            return HashSet::new();
        }
        let refused = self.sources.iter().filter(is_refused);
        refused.map(|it| it.line(text).bytes().start).collect()
    }

    /// The formula that the stated totals were made with, if it is not the sheet's own.
    pub fn other_formula(&self) -> Option<Formula> {
        self.claims.other_formula()
    }

    pub fn excuse_totals_of(&mut self, formula: Option<Formula>) {
        self.claims.excused_formula = formula;
    }

    fn enter_heading(&mut self, heading: &Heading, as_title: Option<Span>, line: Span) {
        self.if_no_games
            .get_or_insert_with(|| LineProblem::HeadingAlone.at(line));
        // Matches above the first night's heading can only be that night's.
        let has_night = !self.records.is_empty() || self.seating.is_in_labelled_night();
        if has_night && matches!(heading, Heading::Night(_)) {
            self.matches.end_night();
        }
        if let Heading::Night(label) = heading {
            self.above.meet_night_heading(label);
        }
        self.seating.follow(heading);
        // `Game 1` at the top only says where the lines start, and is no name for them all.
        let is_opening_game = as_title.is_some() && matches!(heading, Heading::Game(_));
        if !is_opening_game {
            self.notes.meet_heading(as_title.as_deref());
        }
    }

    fn enter_header(&mut self, header: Rc<Header>, line: Span, source: &mut Source) {
        self.if_no_games = Some(LineProblem::HeaderAlone.at(line));
        self.above.name = None;
        self.counts.column_titles += header.titles.len();
        if let Some(team) = &header.team {
            self.enter_block(team.clone(), line);
        }
        source.mode = Mode::Table(header);
        source.set_shape(Shape::Header);
    }

    /// Nothing but its place says that the name is a team's, so the first gets a notice.
    fn enter_block(&mut self, team: String, line: Span) {
        if !self.has_blocks {
            let doubt = TableDoubt::NamesAsTeams(Quote::of(&team));
            self.notices.push(*doubt.at(line));
        }
        self.has_blocks = true;
        self.above.name = None;
        self.seating.follow(&Heading::Team(team));
    }

    fn is_teams_name(&self, name: &Option<String>) -> bool {
        match (name, self.seating.team) {
            (Some(name), Some(team)) => are_same(name, &self.seating.teams[team.index()].name),
            _ => false,
        }
    }

    fn pass_refused_row(&mut self, row: &RefusedRow, mode: &Mode) {
        if let Some(header) = mode.header() {
            self.above.follow(&row.placing, header, &mut self.seating);
        }
        if row.name.is_some() {
            self.above.name.clone_from(&row.name);
        }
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
        let mut late_refusals = Messages::keeping(self.options.most_messages);
        late_refusals.extend(self.matches.points_without_night());
        self.notices.extend(self.claims.notice());
        self.above.drop_lone_season(&mut self.seating.nights);
        calendar::give_times(&mut self.seating.nights);
        let sheet = Sheet::build(Draft {
            settings,
            notes: self.notes.list,
            fixtures: self.matches.into_fixtures(&mut self.seating),
            nights: self.seating.nights,
            teams: self.seating.teams,
            bowlers: self.seating.bowlers,
            records: self.records,
        });
        self.deferred.check(&sheet, text, &mut late_refusals);
        Parsed {
            sheet,
            late_refusals,
            notices: self.notices,
            sources: self.sources,
            refusals: self.refusals,
            typed_frames: self.typed_frames,
        }
    }

    /// Keeps a line for the lints.
    fn keep(&mut self, mut source: Source, records_above: usize, outcome: Result<(), Refusal>) {
        let mut games = self.records.len() - records_above;
        source.set_entries(records_above..self.records.len());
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
        let Seating {
            bowlers,
            teams,
            nights,
            ..
        } = &self.seating;
        Limit::BOWLERS.allows(bowlers.len())?;
        Limit::TEAMS.allows(teams.len())?;
        Limit::NIGHTS.allows(nights.len())?;
        let is_paired = self.options.settings.pairing == Pairing::AsListed;
        if is_paired || nights.len() > 1 || self.matches.count() > 0 {
            Limit::TEAMS_IN_A_LEAGUE.allows(teams.len())?;
        }
        if self.counts.games > Limit::GAMES_IN_A_LARGE_SHEET {
            Limit::NAMES_IN_A_LARGE_SHEET.allows(bowlers.len() + teams.len() + nights.len())?;
        }
        Limit::BALLS.allows(self.counts.balls)?;
        Limit::OPPONENTS.allows(self.matches.count())?;
        Limit::LINES_WITHOUT_GAMES.allows(self.counts.lines_without_games)?;
        Limit::COLUMN_TITLES.allows(self.counts.column_titles)
    }
}

/// The likes of `#1 Dad: X` and `## Week 2`, which a lint should see.
fn may_be_more_than_a_note(words: Span) -> bool {
    words.starts_with(char::is_numeric) || heading::read(words.trim()).is_some()
}
