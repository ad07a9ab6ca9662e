//! Text to a sheet. Each line is a note, a header, a game or a refusal; none is dropped in silence.

mod added;
mod cells;
mod entry;
mod header;
mod lines;
mod row;
mod table;
mod words;

pub use added::with_bowler;
pub use lines::Lines;

use cells::{DELIMITERS, Splitter};
use entry::Ledger;
use lines::Line;
use table::Table;

use super::name::is_colon;
use super::refusal::Problem;
use super::{Formula, Note, Refusal, Sheet};
use crate::game::Rules;
use crate::notation::chars::{fold, is_blank, is_invisible, is_shaping, printable, trim};

/// How far down a header may stand and still turn lines such as `Week: 3` above it into notes.
const PREAMBLE_LINES: usize = 20;
/// Notes after the title are kept only for links, and this many would not fit in one.
const MOST_NOTES: usize = 1000;

#[derive(Clone, Copy)]
pub struct Options {
    pub rules: Rules,
    pub formula: Formula,
    /// Refused lines count too, which bounds the length of the answer.
    pub most_games: usize,
    pub keep_typing: bool,
}

pub fn read(text: &str, options: &Options) -> Sheet {
    let mut reader = Reader::new(text, options);
    let mut games = 0;
    while let Some(line) = reader.lines.next() {
        let outcome = reader.read_line(line);
        games += usize::from(!matches!(outcome, Ok(Kind::NoGame)));
        if games > options.most_games {
            let message = format!("A sheet holds at most {} games. Split this one into parts.", options.most_games);
            return Sheet::refused(options.rules, vec![Refusal::past_limit(message)]);
        }
        if let Err(problem) = outcome {
            reader.refuse(line, problem);
        }
    }
    if let Some((line, problem)) = reader.needs_games.take().filter(|_| games == 0) {
        reader.ledger.sheet.notes.clear();
        reader.refuse(line, problem);
    }
    reader.ledger.sheet
}

enum Kind {
    Game,
    NoGame,
}

struct Reader<'text> {
    text: &'text str,
    options: Options,
    lines: Lines<'text>,
    ledger: Ledger,
    splitter: Splitter,
    /// The latest header row, as typed and as understood.
    table: Option<(&'text str, Table)>,
    /// Rows could only be misread without their header, whose own refusal covers them.
    is_under_refused_header: bool,
    /// A title or header stands above games: with none below, it is refused like this.
    needs_games: Option<(Line<'text>, Problem<'text>)>,
}

impl<'text> Reader<'text> {
    fn new(text: &'text str, options: &Options) -> Self {
        let mut ledger = Ledger::default();
        ledger.sheet.rules = options.rules;
        let (lines, splitter) = (Lines::new(text), Splitter::default());
        Self {
            text,
            options: *options,
            lines,
            ledger,
            splitter,
            table: None,
            is_under_refused_header: false,
            needs_games: None,
        }
    }

    fn refuse(&mut self, line: Line, problem: Problem) {
        let place = line.place_of(problem.spot, self.text);
        self.ledger.sheet.refusals.push(problem.at(place));
    }

    fn read_line(&mut self, line: Line<'text>) -> Result<Kind, Problem<'text>> {
        let is_under_header = self.table.is_some() || self.is_under_refused_header;
        if !is_under_header && let Some(row) = row::plainly_throws(line.text) {
            return self.ledger.enter(row, line.text, &self.options).map(|()| Kind::Game);
        }
        check_encoding(line.text)?;
        let bare = row::bare(line.text);
        // Excel's `sep=;` only repeats what the rows show.
        if bare.is_empty() || (bare.eq_ignore_ascii_case("sep=") && line.number == 1) {
            return Ok(Kind::NoGame);
        }
        if let Some(comment) = bare.strip_prefix(is_hash) {
            return self.read_comment(line, comment);
        }
        if let Some(outcome) = self.read_table_row(line).or_else(|| self.read_header(line)) {
            return outcome;
        }
        if self.is_under_refused_header && !bare.contains(is_colon) {
            return Ok(Kind::NoGame);
        }
        if self.is_title(bare) {
            self.needs_games.get_or_insert((line, words::not_throws(bare)));
            return Ok(self.note(bare));
        }
        let row = row::with_colon(bare)
            .unwrap_or_else(|| row::without_colon(line.text, self.options.rules, &mut self.splitter));
        self.ledger.enter(row?, line.text, &self.options).map(|()| Kind::Game)
    }

    fn read_comment(&mut self, line: Line<'text>, comment: &str) -> Result<Kind, Problem<'text>> {
        // A first column may be titled `#`, or hold a lane such as `#7`.
        if let Some(outcome) = comment.starts_with(DELIMITERS).then(|| self.read_header(line)).flatten() {
            return outcome;
        }
        if comment.starts_with(|c: char| c.is_numeric() || is_hash(c))
            && let Some((_, table)) = &self.table
            && let Ok(record) = self.splitter.split(line.text, table.delimiter)
            && matches!(table.row(&record, self.options.rules), Ok(Some(row)) if !row.marks.list.is_empty())
        {
            let advice = "Take the # away to score it, or put a space after the # to skip it.";
            return Err(Problem::new(line.text, format!("This row holds a game, but starts like a comment. {advice}")));
        }
        Ok(self.note(comment.trim_start_matches(is_hash)))
    }

    fn read_header(&mut self, line: Line<'text>) -> Option<Result<Kind, Problem<'text>>> {
        let table = Table::from_header(line.text, &mut self.splitter)?;
        (self.table, self.is_under_refused_header) = (None, table.is_err());
        Some(table.map(|table| {
            let no_games = Problem::new(line.text, "This reads as a header row, but no game stands below it.");
            (self.table, self.needs_games) = (Some((trim(line.text), table)), Some((line, no_games)));
            Kind::NoGame
        }))
    }

    /// `None` if no header governs the line, or if it is a header itself.
    fn read_table_row(&mut self, line: Line<'text>) -> Option<Result<Kind, Problem<'text>>> {
        let (header, table) = self.table.as_ref()?;
        let record = match self.splitter.split(line.onward, table.delimiter) {
            Ok(record) if table.is_typed_line(&record) => return None,
            Ok(record) => record,
            Err(problem) => return Some(Err(problem)),
        };
        let row = table.row(&record, self.options.rules);
        // A bowler may be called Player, so a row that reads as a game is a game.
        let is_game = matches!(&row, Ok(Some(row)) if row.is_readable(self.options.rules));
        if header.eq_ignore_ascii_case(trim(line.text))
            || (!is_game && Table::from_header(line.text, &mut self.splitter).is_some())
        {
            return None;
        }
        self.lines.skip_past(record.text);
        Some(check_encoding(record.text).and(row).and_then(|row| match row {
            Some(row) => self.ledger.enter(row, record.text, &self.options).map(|()| Kind::Game),
            None => Ok(Kind::NoGame),
        }))
    }

    fn is_title(&mut self, bare: &str) -> bool {
        let sheet = &self.ledger.sheet;
        if !sheet.entries.is_empty() || !sheet.refusals.is_empty() || self.table.is_some() || !words::is_plain(bare) {
            return false;
        }
        let opens_a_cell = bare.strip_prefix('"').is_some_and(|opened| !opened.contains('"'));
        let has_cells = opens_a_cell || bare.split(", ").any(|part| part.contains(DELIMITERS));
        let mut below = self.lines.clone().take(PREAMBLE_LINES);
        !(has_cells || bare.contains(is_colon))
            || below.any(|line| Table::from_header(line.text, &mut self.splitter).is_some())
    }

    fn note(&mut self, text: &str) -> Kind {
        let spaced = |c| if is_blank(c) && !is_shaping(c) { ' ' } else { c };
        let text: String = trim(text).chars().filter(|&c| is_shaping(c) || !is_invisible(c)).map(spaced).collect();
        // A stand-in would be refused when the note came back in a link.
        let text = printable(&text).replace(char::REPLACEMENT_CHARACTER, "?");
        let sheet = &mut self.ledger.sheet;
        if !text.is_empty() && sheet.notes.len() < MOST_NOTES {
            sheet.notes.push(Note { entries_above: sheet.entries.len(), text });
        }
        Kind::NoGame
    }
}

fn is_hash(c: char) -> bool {
    fold(c) == '#'
}

/// Decoders leave U+FFFD where the bytes made no sense.
fn check_encoding(text: &str) -> Result<(), Problem<'_>> {
    match text.matches(char::REPLACEMENT_CHARACTER).next() {
        Some(spot) => Err(Problem::new(spot, "This character did not arrive as UTF-8 text. Type it again.")),
        None => Ok(()),
    }
}
