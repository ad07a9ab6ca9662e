//! What each record is. The first rule that fits decides:
//!
//! ```text
//! record  = blank | comment | row | header | title | game
//! comment = "#" text
//! row     = cells, under a header, unless it is a typed line or another header
//! header  = cells that are column titles
//! title   = words, above every game. With cells or a colon, only above a header.
//! game    = who ":" throws ["=" total] | [name delimiter] throws ["=" total]
//! ```

use std::rc::Rc;

use super::judge::is_words;
use super::records::{self, DELIMITERS, bare, lines, through_line};
use super::row::Row;
use super::table::Table;
use crate::game::Rules;
use crate::notation::Span;
use crate::notation::chars::fold;
use crate::sheet::name::is_colon;
use crate::sheet::{Diagnostic, Problem};

/// How far down a header may stand and still turn lines such as `Week: 3` above it into notes.
const PREAMBLE_LINES: usize = 20;

/// What stands above a record.
#[derive(Clone)]
pub enum Mode {
    /// Nothing but notes.
    Top,
    Games,
    Table(Rc<Table>),
    /// Rows could only be misread without their header, whose own refusal covers them.
    RefusedHeader,
}

#[allow(clippy::large_enum_variant, reason = "nearly every line is a game")]
pub enum Line<'text> {
    Blank,
    Comment(Span<'text>),
    Title(Span<'text>),
    Header(Result<Table, Diagnostic>),
    Game(Row<'text>),
    Refused(Diagnostic),
}

/// The first record of `text`, what it is, and the text below it.
pub fn classify<'text>(text: Span<'text>, mode: &Mode, rules: Rules) -> (Span<'text>, Line<'text>, Span<'text>) {
    let (line, below) = through_line(text, 0);
    let bare = bare(line);
    let kind = if let Err(refusal) = check_encoding(line) {
        Line::Refused(refusal)
    // Excel's `sep=;` only repeats what the rows show.
    } else if bare.is_empty() || (bare.eq_ignore_ascii_case("sep=") && line.bytes().start == 0) {
        Line::Blank
    } else if let Some(after_hash) = bare.strip_prefix(is_hash) {
        comment(line, after_hash, mode, rules)
    } else if let Mode::Table(table) = mode
        && !table.is_typed_line(line)
    {
        return table_row(text, table, rules);
    } else if let Some(header) = Table::from_header(line) {
        Line::Header(header)
    } else if matches!(mode, Mode::RefusedHeader) && !bare.contains(is_colon) {
        Line::Blank
    } else if matches!(mode, Mode::Top) && is_title(&bare, below) {
        Line::Title(bare)
    } else {
        Row::of_line(line, bare, rules).map_or_else(Line::Refused, Line::Game)
    };
    (line, kind, below)
}

fn comment<'text>(line: Span<'text>, after_hash: Span<'text>, mode: &Mode, rules: Rules) -> Line<'text> {
    // A first column may be titled `#`, or hold a lane such as `#7`.
    if let Some(header) = after_hash.starts_with(DELIMITERS).then(|| Table::from_header(line)).flatten() {
        Line::Header(header)
    } else if let Mode::Table(table) = mode
        && after_hash.starts_with(|c: char| c.is_numeric() || is_hash(c))
        && matches!(table_row(line, table, rules).1, Line::Game(row) if !row.marks.list.is_empty())
    {
        Line::Refused(Problem::RowLikeComment.at(line))
    } else {
        Line::Comment(after_hash.trim_start_by(is_hash))
    }
}

fn table_row<'text>(text: Span<'text>, table: &Table, rules: Rules) -> (Span<'text>, Line<'text>, Span<'text>) {
    let (length, cells) = records::split(text, table.delimiter);
    let (record, below) = through_line(text, length);
    let row = cells.and_then(|cells| check_encoding(record).and_then(|()| table.row(record, &cells, rules)));
    // A bowler may be called Player, so a row that reads as a game is a game.
    let is_game = matches!(&row, Ok(Some(row)) if row.reading.fault.is_none()) && !table.is_repeated_by(record);
    let header = if is_game { None } else { Table::from_header(record) };
    let kind =
        header.map_or_else(|| row.map_or_else(Line::Refused, |row| row.map_or(Line::Blank, Line::Game)), Line::Header);
    (record, kind, below)
}

fn is_title(bare: &str, below: Span) -> bool {
    let opens_a_cell = bare.strip_prefix('"').is_some_and(|opened| !opened.contains('"'));
    let has_cells = opens_a_cell || bare.split(", ").any(|part| part.contains(DELIMITERS));
    let is_above_header = || lines(below).take(PREAMBLE_LINES).any(|line| Table::from_header(line).is_some());
    is_words(bare) && (!(has_cells || bare.contains(is_colon)) || is_above_header())
}

fn is_hash(c: char) -> bool {
    fold(c) == '#'
}

/// Decoders leave U+FFFD where the bytes made no sense.
fn check_encoding(text: Span) -> Result<(), Diagnostic> {
    let Some(at) = text.find(char::REPLACEMENT_CHARACTER) else { return Ok(()) };
    Err(Problem::NotUtf8.at(text.split_at(at).1.split_at(char::REPLACEMENT_CHARACTER.len_utf8()).0))
}
