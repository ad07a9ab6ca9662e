//! One line as a check sees it, and the one way in which a fix is made: rewrite, read again, offer.

use crate::game::{Game, Rules};
use crate::lines::figure::whole_number;
use crate::lines::reader::Aside;
use crate::lines::tokens::{bare, has_delimiter, in_quotes};
use crate::lines::typed_game::{TypedGame, without_out};
use crate::lines::{Built, GameLine, Shape, Source};
use crate::message::{Fix, Message};
use crate::notation::Span;
use crate::sheet::{Entry, EntryId, List, Sheet};
use crate::table;

/// Nobody would read a longer one before choosing it.
const LONGEST_FIX: usize = 4096;

/// The whole text, and what the reader made of it.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub text: Span<'a>,
    pub built: &'a Built,
    pub has_names: bool,
    /// Whether some line has a figure such as `187` that can only be a total.
    pub has_bare_total: bool,
}

impl<'a> Lines<'a> {
    pub fn sheet(&self) -> &'a Sheet {
        &self.built.sheet
    }

    /// The scorer's own CSV says just what it means, so its rows are left out.
    pub fn iter(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let sources = self.built.sources.iter();
        sources
            .filter(|source| !source.is_saved())
            .map(|source| self.line(source))
    }

    /// The line that gave a game.
    pub fn line_of(&self, entry: EntryId) -> Option<Line<'_>> {
        let sources = &self.built.sources;
        let index = sources.partition_point(|source| source.entries().end <= entry.index());
        Some(self.line(sources.get(index)?))
    }

    fn line<'b>(&'b self, source: &'b Source) -> Line<'b> {
        Line {
            source,
            text: self.text.part(source.bytes()),
            shape: source.shape(self.text),
            sheet: self.sheet(),
            all: self,
        }
    }
}

/// The throws alone, without an `out` or a total.
pub fn throws_in(play: Span) -> Span {
    let before_total = play.split_at_sign('=').map(|(throws, _)| throws);
    let (throws, _) = without_out(before_total.unwrap_or(play));
    throws.trim()
}

/// One line of the text, and what the reader made of it.
pub struct Line<'a> {
    pub source: &'a Source,
    pub text: Span<'a>,
    pub shape: Shape<Span<'a>>,
    pub sheet: &'a Sheet,
    pub all: &'a Lines<'a>,
}

impl<'a> Line<'a> {
    pub fn rules(&self) -> Rules {
        self.sheet.rules()
    }

    /// Of a typed line, with its quotes and brackets.
    pub fn name(&self) -> Option<Span<'a>> {
        match self.shape {
            Shape::Colon { name, .. } | Shape::FirstCell { name, .. } => Some(name),
            _ => None,
        }
    }

    /// What follows the name on a typed line.
    pub fn after_name(&self) -> Option<Span<'a>> {
        match self.shape {
            Shape::Colon { throws, .. }
            | Shape::FirstCell { throws, .. }
            | Shape::Unnamed { throws } => Some(throws),
            _ => None,
        }
    }

    /// Of a typed line, or of the one cell that holds a row's whole game.
    pub fn throws(&self) -> Option<Span<'a>> {
        match self.shape {
            Shape::Row { throws } => throws.map(throws_in),
            _ => self.after_name().map(throws_in),
        }
    }

    pub fn entries(&self) -> impl List<Entry<'a>> + use<'a> {
        self.sheet.entries_at(self.source.entries())
    }

    pub fn first_entry(&self) -> Option<Entry<'a>> {
        self.entries().next()
    }

    /// What its throws make. If they are refused, the frames that were fine.
    pub fn game(&self) -> Option<&'a Game> {
        self.first_entry()?.record().score.game()
    }

    pub fn has_ten_frames(&self) -> bool {
        self.entries().any(|entry| entry.score.has_ten_frames())
    }

    /// A title is refused if no game stands below it.
    pub fn is_refused(&self) -> bool {
        self.source.is_refused || (matches!(self.shape, Shape::Title) && !self.sheet.has_games())
    }

    /// `None` too for a refusal past those that are reported.
    pub fn refusal_index(&self) -> Option<usize> {
        let refusals = &self.all.built.refusals;
        self.is_refused()
            .then(|| refusals.first_within(self.text.bytes()))?
    }

    pub fn refusal(&self) -> Option<&'a Message> {
        self.all.built.refusals.kept().get(self.refusal_index()?)
    }

    /// The line with `part` replaced, provided that it is then accepted.
    pub fn fix(&self, part: Span, replacement: &str) -> Option<Fix> {
        if self.text.len() > LONGEST_FIX || self.text.contains(['\r', '\n']) {
            return None;
        }
        let (before, after) = (self.text.until(part).text, self.text.after(part).text);
        let mut line = [before, replacement, after].concat();
        let totals = if self.source.is_row() {
            // Only its throws are read again, so nothing else in the row may bear on them.
            let is_whole_cell = matches!(self.shape, Shape::Row { throws: Some(cell) } if cell.bytes() == part.bytes());
            self.first_entry()
                .filter(|_| is_whole_cell && !self.source.has_claim)?;
            if has_delimiter(replacement) && !before.trim_end().ends_with('"') {
                line = [before, &in_quotes(replacement), after].concat();
            }
            self.totals_of(&TypedGame::all_in(Span::new(replacement), self.rules()).ok()?)?
        } else {
            self.totals_of_typed(Span::new(&line))?
        };
        let bytes = self.text.bytes();
        Some(Fix {
            line,
            bytes,
            totals,
        })
    }

    pub fn fix_all(&self, line: &str) -> Option<Fix> {
        self.fix(self.text, line)
    }

    /// `None` if the line would be refused, or would change how those below it are read.
    fn totals_of_typed(&self, line: Span) -> Option<Vec<u16>> {
        match Aside::read(bare(line)) {
            Some(Aside::Refused(_)) => None,
            Some(_) => Some(Vec::new()),
            None if table::starts_a_table(&line, self.rules()) => None,
            None => self.totals_of(&GameLine::read(line, bare(line), self.rules()).ok()?.games),
        }
    }

    fn totals_of(&self, games: &[TypedGame]) -> Option<Vec<u16>> {
        let handicap = self.first_entry().map_or(0, |entry| entry.handicap);
        let total = |game: &TypedGame| {
            let score = game.score.as_ref().filter(|_| game.fault.is_none())?;
            let total = score.total();
            let agrees = |claim: &Span| {
                [Some(total), Some(total + handicap)].contains(&whole_number(claim, u16::MAX))
            };
            game.claims.iter().all(agrees).then_some(total)
        };
        games.iter().map(total).collect()
    }
}
