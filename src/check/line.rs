//! One line as a lint sees it, and the one way in which a fix is made: rewrite, read again, offer.

use crate::game::{Game, Rules};
use crate::lines::cells::Cells;
use crate::lines::column::Column;
use crate::lines::play::{is_equals, without_out};
use crate::lines::{Header, Options, Parsed, Shape, Source};
use crate::message::{At, Code, Fix, Message, Problem};
use crate::notation::Span;
use crate::sheet::{Entry, EntryId, List, Record, Sheet};

/// Nobody would read a longer one before choosing it.
const LONGEST_FIX: usize = 64 * 1024;

/// What a lint finds.
pub type Hint = Box<Message>;

/// The whole text, and what the reader made of it.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub text: Span<'a>,
    pub parsed: &'a Parsed,
    pub options: &'a Options,
    pub has_names: bool,
    /// Whether some line has a figure such as `187` that can only be a total.
    pub has_bare_total: bool,
}

impl<'a> Lines<'a> {
    pub fn sheet(&self) -> &'a Sheet {
        &self.parsed.sheet
    }

    /// The product's own CSV says just what it means, so its rows are left out unless refused.
    pub fn iter(&self) -> impl Iterator<Item = Line<'_>> {
        let sources = self.parsed.sources.iter();
        sources
            .filter(|source| source.refusal.is_some() || !source.is_row_of_own_csv())
            .map(|source| self.line(source))
    }

    /// The source of the line that gave a game.
    pub fn source_of(&self, entry: EntryId) -> Option<&'a Source> {
        let sources = &self.parsed.sources;
        sources.get(sources.partition_point(|source| source.entries().end <= entry.index()))
    }

    pub fn line<'b>(&'b self, source: &'b Source) -> Line<'b> {
        Line {
            source,
            text: source.line(self.text),
            shape: source.shape(self.text),
            cells: None,
            sheet: self.sheet(),
            all: self,
        }
    }
}

/// A piece of a line, and what a fix puts in its place.
pub struct Swap<'a> {
    pub old: Span<'a>,
    pub new: String,
}

impl<'a> Swap<'a> {
    pub fn new(old: Span<'a>, new: impl Into<String>) -> Self {
        let new = new.into();
        Self { old, new }
    }
}

/// `text` with some pieces of it replaced, in order.
pub fn swapped<'a>(text: Span<'a>, swaps: impl IntoIterator<Item = Swap<'a>>) -> String {
    let mut done = String::new();
    let mut rest = text;
    for swap in swaps {
        done += rest.until(swap.old).text;
        done += &swap.new;
        rest = rest.after(swap.old);
    }
    done + &rest
}

/// The throws alone, without an `out` or a total.
pub fn throws_in(play: Span) -> Span {
    let before_total = play.split_once(is_equals).map(|(throws, _)| throws);
    let (throws, _) = without_out(before_total.unwrap_or(play));
    throws.trim()
}

/// One line of the text, and what the reader made of it.
pub struct Line<'a> {
    pub source: &'a Source,
    pub text: Span<'a>,
    pub shape: Shape<Span<'a>>,
    /// A table's row has them once `with_cells` has split it.
    pub cells: Option<Cells<'a>>,
    pub sheet: &'a Sheet,
    pub all: &'a Lines<'a>,
}

impl<'a> Line<'a> {
    pub fn with_cells(self) -> Self {
        let cells = self
            .header()
            .and_then(|header| Cells::of_line(header, self.text));
        Self { cells, ..self }
    }

    pub fn header(&self) -> Option<&'a Header> {
        self.source.header()
    }

    pub fn rules(&self) -> Rules {
        self.sheet.rules()
    }

    /// As typed, with its quotes and brackets.
    pub fn name(&self) -> Option<Span<'a>> {
        match self.shape {
            Shape::Colon { name, .. } | Shape::FirstCell { name, .. } => Some(name),
            _ => self.cells.as_ref()?.name(),
        }
    }

    /// What follows the name, on a line that no header explains.
    pub fn play(&self) -> Option<Span<'a>> {
        match self.shape {
            Shape::Colon { throws, .. }
            | Shape::FirstCell { throws, .. }
            | Shape::Unnamed { throws } => Some(throws),
            _ => None,
        }
    }

    /// The same, or the one cell that holds a row's whole game.
    pub fn play_or_cell(&self) -> Option<Span<'a>> {
        let Some(header) = self.header() else {
            return self.play();
        };
        let [column] = header.throws[..] else {
            return None;
        };
        let cell = self.cells.as_ref()?.all.get(column)?;
        (header.columns[column] == Column::Throws).then_some(cell.text)
    }

    pub fn throws(&self) -> Option<Span<'a>> {
        self.play_or_cell().map(throws_in)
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

    pub fn is_refused(&self) -> bool {
        self.source.refusal.is_some()
    }

    /// `None` too for a refusal past those that are reported.
    pub fn refusal(&self) -> Option<&'a Message> {
        let index = self.source.refusal? as usize;
        self.all.parsed.refusals.kept().get(index)
    }

    pub fn is_refused_as(&self, code: Code) -> bool {
        self.refusal().is_some_and(|refusal| refusal.code() == code)
    }

    /// Where in the text the line's refusal starts.
    pub fn fault_start(&self) -> Option<usize> {
        Some(self.refusal()?.bytes()?.start)
    }

    /// A refusal keeps its own place, which is the first fault.
    pub fn hint(&self, problem: impl Into<Problem>, spot: Span, fix: Option<Fix>) -> Hint {
        let hint = match self.refusal() {
            Some(refusal) => problem.at(refusal.place.clone()).in_frame(refusal.frame),
            None => problem.at(spot),
        };
        hint.with_fix(fix)
    }

    /// The games that `text` would give in this line's place, if it would be accepted.
    pub fn reread(&self, text: &str, rules: Rules) -> Option<Vec<Record>> {
        let mut options = self.all.options.clone();
        options.settings.rules = rules;
        crate::lines::reread(text, &self.source.mode, &options)
    }

    /// The line with `part` replaced, provided that it is then accepted.
    pub fn fix(&self, part: Span, replacement: &str) -> Option<Fix> {
        if self.text.len() > LONGEST_FIX || self.text.contains(['\r', '\n']) {
            return None;
        }
        let before = self.text.until(part);
        let after = self.text.after(part);
        let line = [before.text, replacement, after.text].concat();
        let games = self.reread(&line, self.rules())?;
        Some(Fix {
            line,
            bytes: self.text.bytes(),
            totals: games.iter().map(|game| game.score.total()).collect(),
        })
    }

    pub fn fix_all(&self, line: &str) -> Option<Fix> {
        self.fix(self.text, line)
    }

    /// The line with some pieces of it replaced, in order.
    pub fn fix_pieces(&self, swaps: impl IntoIterator<Item = Swap<'a>>) -> Option<Fix> {
        let line = swapped(self.text, swaps);
        if line == self.text.text {
            return None;
        }
        self.fix_all(&line)
    }

    pub fn as_comment(&self) -> Option<Fix> {
        self.fix_all(&format!("# {}", self.text.text))
    }
}
