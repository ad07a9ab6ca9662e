//! A draft in the making. Typed lines and tables' rows both add their games to it.

use std::ops::Range;

use super::bookings::Bookings;
use super::figure::whole_number;
use super::filling::PastedLink;
use super::fixtures::Statements;
use super::fixtures::heading::MatchHeading;
use super::heading::Heading;
use super::name::Who;
use super::notes::Notes;
use super::seating::Seating;
use super::source::{Shape, Source};
use super::sums::{self, Counting, Covered, StatedSum};
use super::typed_game::{TypedGame, blind_without_score};
use crate::message::{Code, Limit, Messages, Quote, Refusal};
use crate::notation::Span;
use crate::sheet::{
    BowlerId, Draft, EntryId, Flaw, NightId, Pairing, Record, Score, Settings, Sheet, TeamId,
    Terms, Totals,
};

/// How a text is to be read.
#[derive(Clone, Copy)]
pub struct Options {
    pub settings: Settings,
    /// Refused lines count too, which bounds the work.
    pub most_games: usize,
    pub most_messages: usize,
    /// Whether a line that can't be read is left out with a notice, and not refused.
    pub leaves_out_unreadable: bool,
    /// Whether a pasted link's score replaces one that the sheet has.
    pub prefers_links: bool,
}

/// A sheet, and what the checks need to know of how it was written.
pub struct Built {
    pub sheet: Sheet,
    pub sources: Vec<Source>,
    pub sums: Vec<StatedSum>,
    pub refusals: Messages,
    pub notices: Messages,
}

pub struct DraftBuilder {
    pub options: Options,
    pub seating: Seating,
    pub matches: Statements,
    pub bookings: Bookings,
    pub links: Vec<PastedLink>,
    pub sums: Vec<StatedSum>,
    pub refusals: Messages,
    pub notices: Messages,
    /// A title, heading or header stands above games: with none below, it is refused like this.
    pub if_no_games: Option<Refusal>,
    notes: Notes,
    pub(super) records: Vec<Record>,
    /// In step with the records.
    pub(super) terms_from: Vec<TermsFrom>,
    /// It holds for the links right below it.
    night_heading: Option<String>,
    sources: Vec<Source>,
    /// For each bowler, the terms that hold until a line gives others.
    terms_held: Vec<Option<Terms>>,
    /// A notice for each of the refusals, to take its place if they are to be left out.
    left_out: Messages,
    /// Refused lines count too.
    games: usize,
    balls: usize,
    lines_without_games: usize,
}

/// Who bowled a line's games.
pub struct Owner {
    pub who: Who,
    pub team: Option<TeamId>,
    /// Where the line gives none.
    pub terms_from: TermsFrom,
}

/// Where a game's terms come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TermsFrom {
    Line,
    LineAbove,
    /// It may stand further down, as in a table that has its newest week first.
    EarlierNight,
}

impl DraftBuilder {
    /// Room is made at once for so many `lines`, since a list that doubles may take twice its need.
    pub fn new(options: Options, lines: usize) -> Self {
        let games = lines.min(options.most_games);
        Self {
            options,
            seating: Seating::default(),
            matches: Statements::default(),
            bookings: Bookings::default(),
            links: Vec::new(),
            terms_from: Vec::with_capacity(games),
            night_heading: None,
            sums: Vec::new(),
            refusals: Messages::keeping(options.most_messages),
            notices: Messages::keeping(options.most_messages),
            if_no_games: None,
            notes: Notes::default(),
            records: Vec::with_capacity(games),
            sources: Vec::with_capacity(lines.min(games + Limit::LINES_WITHOUT_GAMES.most + 1)),
            terms_held: Vec::new(),
            left_out: Messages::keeping(options.most_messages),
            games: 0,
            balls: 0,
            lines_without_games: 0,
        }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Whether nothing but notes and headings has come so far.
    pub fn is_at_top(&self) -> bool {
        self.games == 0
    }

    pub fn add_title(&mut self, line: Span, words: &str) {
        self.notes.add(words, self.records.len());
        if !self.notes.is_full() {
            self.keep(Source::new(line, Shape::Title), self.records.len());
        }
    }

    pub fn add_note(&mut self, words: &str) {
        self.notes.add(words, self.records.len());
    }

    /// `as_title` is its text, if it could as well be the sheet's title.
    pub fn add_heading(&mut self, heading: &Heading, as_title: Option<&str>) {
        // Matches above the first night's heading can only be that night's.
        let has_night = !self.records.is_empty() || self.seating.is_in_labelled_night();
        if has_night && matches!(heading, Heading::Night(_)) {
            self.matches.end_night();
        }
        if let Heading::Night(label) = heading {
            self.night_heading = Some(label.clone());
        }
        self.seating.follow(heading);
        // `Game 1` at the top only says where the lines start, and is no name for them all.
        let is_opening_game = as_title.is_some() && matches!(heading, Heading::Game(_));
        if !is_opening_game {
            self.notes.meet_heading(as_title);
        }
    }

    pub fn add_link(&mut self, line: Span) {
        let night = self.night_heading.clone();
        // Such a heading is the link's, and no title for the sheet.
        self.notes.meet_heading(None);
        self.links.push(PastedLink {
            bytes: line.bytes(),
            night,
        });
    }

    pub fn add_match(&mut self, heading: MatchHeading, line: Span, as_title: Option<&str>) {
        let night = self.seating.night_so_far();
        self.matches.add_heading(heading, line.bytes(), night);
        self.notes.meet_heading(as_title);
    }

    /// Adds one bowler's games, up to any that is refused. That one still takes its place on the
    /// card, with the frames that were fine, unless its line is to be left out.
    pub fn add_games(
        &mut self,
        owner: Owner,
        games: Vec<TypedGame>,
        source: &mut Source,
    ) -> Result<(), Refusal> {
        let name = owner.who.name.as_deref().unwrap_or_default();
        let known = self.seating.find(name, owner.team);
        let held = known.and_then(|bowler| *self.terms_held.get(bowler.index())?);
        let (terms, terms_from) = match (owner.who.terms, owner.terms_from) {
            (None, from @ (TermsFrom::LineAbove | TermsFrom::EarlierNight)) => (held, from),
            (own, _) => (own, TermsFrom::Line),
        };
        for game in &games {
            // With no name and not one good frame, it may be no game at all.
            let may_be_no_game = name.is_empty() && !game.has_score();
            if self.options.leaves_out_unreadable || may_be_no_game {
                self.try_game(game, (terms, terms_from), source)?;
            }
        }
        let bowler = self.seating.seat_known(known, name, owner.team);
        self.terms_held.resize(self.seating.bowlers.len(), None);
        self.terms_held[bowler.index()] = terms;
        self.night_heading = None;
        self.matches.meet_game(self.seating.night());

        let number = games.first().and_then(|game| game.number);
        source.is_numbered = number.is_some();
        source.wanted_game = number.or(self.seating.game);
        for game in games {
            source.has_empty_cell |= game.has_empty_cell();
            source.has_claim |= !game.claims.is_empty();
            self.add_game(game, bowler, (terms, terms_from), source)?;
        }
        Ok(())
    }

    /// The refusal that adding a game would bring.
    fn try_game(
        &self,
        game: &TypedGame,
        (terms, terms_from): (Option<Terms>, TermsFrom),
        source: &Source,
    ) -> Result<(), Refusal> {
        let score = self.score_of(game.score.clone(), game, (terms, terms_from), source)?;
        let mut record = Record::new(BowlerId::new(0), NightId::new(0), 1, score);
        record.terms = terms;
        self.judge(&mut record, game).map(drop)
    }

    fn add_game(
        &mut self,
        mut game: TypedGame,
        bowler: BowlerId,
        (terms, terms_from): (Option<Terms>, TermsFrom),
        source: &Source,
    ) -> Result<(), Refusal> {
        let awaits_blind_score = game.score.is_none() && self.blind_waits(&game, terms_from);
        let score = self.score_of(game.score.take(), &game, (terms, terms_from), source)?;
        let number = self.seating.take_game(bowler, game.number);
        let allowed = Limit::GAMES_IN_A_NIGHT.allows(number as usize);
        allowed.map_err(|refusal| refusal.at(source.bytes()))?;
        let mut record = Record::new(bowler, self.seating.night(), number, score);
        record.terms = terms;
        record.day = self.seating.day;
        record.awaits_blind_score = awaits_blind_score;
        if let Some(handover) = game.handover.take() {
            let entered = handover.enter(&mut record, self.options.settings);
            entered.map_err(|refusal| refusal.at(source.bytes()))?;
        }
        let waiting = self.judge(&mut record, &game);
        self.push(record, terms_from);
        self.sums.extend(waiting?);
        Ok(())
    }

    pub(super) fn push(&mut self, record: Record, terms_from: TermsFrom) {
        self.balls += record.score.game().map_or(0, |game| game.rolls().len());
        self.records.push(record);
        self.terms_from.push(terms_from);
    }

    /// Whether a blind's score can be known only once every night is read.
    fn blind_waits(&self, game: &TypedGame, terms_from: TermsFrom) -> bool {
        let rolls = self.options.settings.establish.is_some();
        (rolls || terms_from == TermsFrom::EarlierNight)
            && game.claims.is_empty()
            && !game.is_vacant
    }

    /// A blind with no `score` of its own gets one from her average, or else from a total beside it.
    fn score_of(
        &self,
        score: Option<Score>,
        game: &TypedGame,
        (terms, terms_from): (Option<Terms>, TermsFrom),
        source: &Source,
    ) -> Result<Score, Refusal> {
        if let Some(score) = score {
            return Ok(score);
        }
        let best_score = self.options.settings.rules.best_score();
        let total = (self.options.settings.usual_score(game.absence(), terms))
            .or_else(|| whole_number(game.claims.first()?, best_score))
            .or(self.blind_waits(game, terms_from).then_some(0));
        let total = total.ok_or_else(|| blind_without_score().at(source.bytes()))?;
        Ok(Score::Given(game.absence(), total))
    }

    /// Refuses faulty throws, or a total that they can't make, and marks the record so. It gives the
    /// totals that may hold a handicap which is not yet certain.
    fn judge(&self, record: &mut Record, game: &TypedGame) -> Result<Vec<StatedSum>, Refusal> {
        if let Some(fault) = &game.fault {
            record.flaw = Some(Flaw::Throws { frame: fault.frame });
            return Err(fault.as_ref().into());
        }
        let settings = self.options.settings;
        let mut waiting = Vec::new();
        for &typed in &game.claims {
            let Some(claim) = whole_number(&typed, u16::MAX) else {
                record.flaw = Some(Flaw::Claim);
                return Err(sums::not_a_total(typed, settings.rules.best_score()));
            };
            let totals = totals_of(record, settings);
            let rolls = settings.establish.is_some();
            let has_formula = rolls || matches!(record.terms, Some(Terms::Average(_)));
            let is_shared = record.substitute.is_some();
            if (has_formula || is_shared) && u32::from(claim) > totals.scratch {
                waiting.push(self.stated_beside_next_game(claim, typed.bytes()));
            } else if !totals.agree_with(claim) {
                record.flaw = Some(Flaw::Claim);
                return Err(sums::wrong_total(claim.into(), totals, &record.score).at(typed));
            }
            if u32::from(claim) == totals.scratch || (!rolls && totals.agree_with(claim)) {
                record.claim.get_or_insert(claim);
            }
        }
        Ok(waiting)
    }

    fn stated_beside_next_game(&self, claim: u16, bytes: Range<usize>) -> StatedSum {
        StatedSum {
            figure: claim.into(),
            covers: Covered::OneGame(EntryId::new(self.records.len())),
            counting: Counting::Either,
            title: None,
            bytes,
            follows_handicap_row: false,
        }
    }

    /// Keeps a line for the checks. Its games are those from `first_game` on.
    pub fn keep(&mut self, mut source: Source, first_game: usize) {
        source.set_entries(first_game..self.records.len());
        let games = source.entries().len().max(source.is_refused.into());
        self.games += games;
        self.lines_without_games += usize::from(games == 0);
        self.sources.push(source);
    }

    pub fn refuse(&mut self, line: Span, refusal: Refusal, mut source: Source, first_game: usize) {
        if self.options.leaves_out_unreadable {
            let words = format!("{} can't be read, and is left out.", Quote::of(&line));
            self.left_out.push(Code::LINE_LEFT_OUT.says(words).at(line));
        }
        self.refusals.push(refusal);
        source.is_refused = true;
        self.keep(source, first_game);
    }

    /// For a line that gave no game at all.
    pub fn refuse_unread(&mut self, line: Span, refusal: Refusal) {
        let source = Source::new(line, Shape::Unread);
        self.refuse(line, refusal, source, self.records.len());
    }

    pub fn check_limits(&self) -> Result<(), Refusal> {
        let bowlers = self.seating.bowlers.len();
        let teams = self.seating.teams.len();
        let nights = self.seating.nights.len().max(self.seating.days.len());
        Limit::games(self.options.most_games).allows(self.games)?;
        Limit::BOWLERS.allows(bowlers)?;
        Limit::TEAMS.allows(teams)?;
        Limit::NIGHTS.allows(nights)?;
        let is_paired = self.options.settings.pairing == Pairing::AsListed;
        if is_paired || nights > 1 || self.matches.count() > 0 {
            Limit::TEAMS_IN_A_LEAGUE.allows(teams)?;
        }
        if self.games > Limit::GAMES_IN_A_LARGE_SHEET {
            Limit::NAMES_IN_A_LARGE_SHEET.allows(bowlers + teams + nights)?;
        }
        Limit::BALLS.allows(self.balls)?;
        Limit::OPPONENTS.allows(self.matches.count().max(self.bookings.all().len()))?;
        Limit::WAITING.allows(self.bookings.waiting)?;
        Limit::LINKS.allows(self.links.len())?;
        Limit::STATED_SUMS.allows(self.sums.len())?;
        Limit::LINES_WITHOUT_GAMES.allows(self.lines_without_games)
    }

    pub fn build(mut self) -> Built {
        if self.options.leaves_out_unreadable && !self.records.is_empty() {
            self.refusals = Messages::keeping(self.options.most_messages);
            self.notices.append(std::mem::take(&mut self.left_out));
            self.sources.retain(|source| !source.is_refused);
        }
        if self.records.is_empty() && self.refusals.is_empty() && self.bookings.waiting == 0 {
            self.refusals.extend(self.if_no_games.take());
        } else {
            self.refusals.extend(self.matches.points_without_night());
        }
        let bowled = self.settle_nights();
        self.settle_days();
        self.carry_terms_forward();
        let mut fixtures = self.matches.into_fixtures(&mut self.seating);
        let mut nights = self.seating.nights;
        let bookings =
            self.bookings
                .into_list(&nights, bowled, &fixtures, self.options.settings.pairing);
        nights.truncate(bowled);
        fixtures.retain(|fixture| fixture.night.index() < bowled);
        let sheet = Sheet::build(Draft {
            settings: self.options.settings,
            notes: self.notes.list,
            nights,
            teams: self.seating.teams,
            bowlers: self.seating.bowlers,
            records: self.records,
            fixtures,
            bookings,
            days: self.seating.days,
        });
        self.refusals
            .extend(blinds_left_without_score(&sheet, &self.sources));
        Built {
            sheet,
            sources: self.sources,
            sums: self.sums,
            refusals: self.refusals,
            notices: self.notices,
        }
    }
}

fn totals_of(record: &Record, settings: Settings) -> Totals {
    if !record.counts() {
        return Totals::default();
    }
    let handicap = record
        .terms
        .map_or(0, |terms| terms.handicap(settings.formula));
    Totals {
        scratch: record.score.total().into(),
        handicap: handicap.into(),
    }
}

fn blinds_left_without_score(sheet: &Sheet, sources: &[Source]) -> impl Iterator<Item = Refusal> {
    let waits = |source: &&Source| {
        let mut entries = sheet.entries_at(source.entries());
        entries.any(|entry| entry.awaits_blind_score)
    };
    let waiting = sources.iter().filter(waits);
    waiting.map(|source| blind_without_score().at(source.bytes()))
}
