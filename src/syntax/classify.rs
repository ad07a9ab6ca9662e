//! What each record is. The first rule that fits decides:
//!
//! ```text
//! record  = blank | rule | comment | heading | row | header | title | game
//! rule    = a code fence | three or more dashes or equals signs | Markdown's row under a header
//! comment = "#" text
//! row     = cells, under a header, unless it is a typed line or another header
//! header  = cells that are column titles | at the top, words above a row of as many cells
//! title   = words, above every game. With cells or a colon, only above a header.
//! game    = who ":" play | [name delimiter] play
//! ```
//!
//! A game of ten frames is never a header or a title, so a game is tried before either.
//! `heading.rs` and `play.rs` give the rest.

use std::rc::Rc;

use super::fixtures::{self, heading::MatchHeading};
use super::header::{Header, Titles};
use super::heading::{self, Heading};
use super::mode::Mode;
use super::name::is_colon;
use super::row::Row;
use super::table;
use super::tokens::{self, DELIMITERS, bare, lines, through_line};
use super::words::is_words;
use crate::diagnostic::{At, LineProblem, Refusal, TableProblem};
use crate::game::Rules;
use crate::notation::Span;
use crate::notation::chars::fold;

/// How far down a header may stand and still turn lines such as `Week: 3` above it into notes.
const PREAMBLE_LINES: usize = 20;

pub enum Line<'text> {
    Blank,
    /// A rule among named games, and misses among others.
    Dashes,
    Comment(Span<'text>),
    Title(Span<'text>),
    /// With its text, if it could as well be a title.
    Heading(Heading, Option<Span<'text>>),
    /// With its text, if it could as well be a title.
    Match(MatchHeading, Option<Span<'text>>),
    Header {
        delimiter: char,
        header: Result<Rc<Header>, Refusal>,
    },
    Game(Row<'text>),
    Refused(Refusal),
}

/// A record, what it is, and the text below it.
type Split<'text> = (Span<'text>, Line<'text>, Span<'text>);

/// A line, what it is, and the mode that it was read under. A quoted cell may give it line breaks.
pub struct Classified<'text> {
    pub text: Span<'text>,
    pub line: Line<'text>,
    pub mode: Mode,
}

/// Every line of `text`, the first of which stands under `mode`.
pub fn all(text: Span<'_>, mut mode: Mode, rules: Rules) -> impl Iterator<Item = Classified<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (text, line, below) = classify(rest, &mode, rules);
        rest = below;
        let next = mode_below(&line, &mode);
        let mode = std::mem::replace(&mut mode, next);
        Some(Classified { text, line, mode })
    })
}

fn mode_below(line: &Line, mode: &Mode) -> Mode {
    match (line, mode) {
        (
            Line::Header {
                header: Ok(header), ..
            },
            _,
        ) => Mode::Table(header.clone()),
        (&Line::Header { delimiter, .. }, _) => Mode::RefusedHeader { delimiter },
        (Line::Game(_) | Line::Refused(_), Mode::Top) => Mode::Games,
        _ => mode.clone(),
    }
}

/// The first record of `text`.
fn classify<'text>(text: Span<'text>, mode: &Mode, rules: Rules) -> Split<'text> {
    let (line, below) = through_line(text, 0);
    let (bare, is_top) = (bare(line), matches!(mode, Mode::Top));
    let is_row = |delimiter| !table::is_typed_line(line, delimiter);
    let kind = if let Err(refusal) = check_encoding(line) {
        Line::Refused(refusal)
    } else if let Some(rule) = blank_or_rule(line, &bare, mode) {
        rule
    } else if let Some(after_hash) = bare.strip_prefix(is_hash) {
        comment(line, after_hash, mode, rules)
    } else if let Some(heading) = heading::read(bare) {
        let title = (is_top && is_title(&bare, below)).then_some(bare);
        heading.map_or_else(Line::Refused, |heading| Line::Heading(heading, title))
    } else if let Some(heading) = fixtures::heading::read(bare) {
        let title = (is_top && is_title(&bare, below)).then_some(bare);
        heading.map_or_else(Line::Refused, |heading| Line::Match(heading, title))
    } else if let Mode::Table(header) = mode
        && is_row(header.delimiter)
    {
        return table_row(text, header, rules);
    } else {
        let row = Row::of_line(line, bare, rules);
        let may_be_words = !row.as_ref().is_ok_and(|row| {
            row.has_ten_frames() || (rules.rack().has_letters() && row.is_only_throws())
        });
        if may_be_words && let Some(header) = header(text, is_top, rules) {
            return header;
        } else if matches!(*mode, Mode::RefusedHeader { delimiter } if is_row(delimiter)) {
            Line::Blank
        } else if may_be_words && is_top && is_title(&bare, below) {
            Line::Title(bare)
        } else {
            row.map_or_else(Line::Refused, Line::Game)
        }
    };
    (line, kind, below)
}

fn blank_or_rule<'text>(line: Span, bare: &str, mode: &Mode) -> Option<Line<'text>> {
    let may_be_rule = !bare.starts_with(char::is_alphanumeric) && bare.chars().nth(2).is_some();
    let is_run_of = |allowed: &str| may_be_rule && bare.chars().all(|c| allowed.contains(c));
    let is_fence = bare.starts_with("```") && !bare.contains(is_colon);
    // Excel's `sep=;` only repeats what the rows show.
    let is_for_excel = bare.eq_ignore_ascii_case("sep=") && line.bytes().start == 0;
    let is_markdown = || match mode {
        Mode::Table(header) if header.delimiter == '|' => {
            line.bytes().start <= header.end + "\r\n".len()
        }
        _ => bare.contains('|') && bare.contains(":-"),
    };
    let is_drawn = is_run_of("=")
        || (bare.starts_with('+') && is_run_of("+-="))
        || (is_run_of("-|: ") && is_markdown());
    if bare.is_empty() || is_fence || is_for_excel || is_drawn {
        Some(Line::Blank)
    } else if matches!(mode, Mode::Table(header) if header.columns.len() > 1) {
        (is_run_of("-–—") && !line.contains(DELIMITERS)).then_some(Line::Blank)
    } else {
        is_run_of("-–—").then_some(Line::Dashes)
    }
}

fn comment<'text>(
    line: Span<'text>,
    after_hash: Span<'text>,
    mode: &Mode,
    rules: Rules,
) -> Line<'text> {
    let has_score = |row: &Row| {
        row.plays
            .iter()
            .any(|play| play.score.as_ref().is_none_or(|score| score.has_begun()))
    };
    // A first column may be titled `#`, or hold a lane such as `#7`.
    if let Some(titles) = after_hash
        .starts_with(DELIMITERS)
        .then(|| Titles::if_sure(line))
        .flatten()
    {
        header_line(titles, line, rules)
    } else if let Mode::Table(header) = mode
        && after_hash.starts_with(|c: char| c.is_numeric() || is_hash(c))
        && matches!(table_row(line, header, rules).1, Line::Game(row) if has_score(&row))
    {
        Line::Refused(TableProblem::RowLikeComment.at(line))
    } else {
        Line::Comment(after_hash.trim_start_by(is_hash))
    }
}

fn table_row<'text>(text: Span<'text>, header: &Header, rules: Rules) -> Split<'text> {
    let (length, cells) = tokens::split(text, header.delimiter);
    let (record, below) = through_line(text, length);
    if header.line.eq_ignore_ascii_case(&record.trim()) {
        return (record, Line::Blank, below);
    }
    let row = cells.and_then(|cells| {
        check_encoding(record).and_then(|()| table::row(header, record, cells, rules))
    });
    // A bowler may be called Player, so a row that reads as a game is a game.
    let is_game = row
        .as_ref()
        .is_ok_and(|row| row.is_readable() && !row.plays.is_empty());
    match (!is_game).then(|| Titles::if_sure(record)).flatten() {
        Some(titles) => (record, header_line(titles, record, rules), below),
        None => (record, row.map_or_else(Line::Refused, Line::Game), below),
    }
}

/// A spreadsheet quotes a title that it wraps onto a second line.
fn through_wrapped_titles(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let longer = |&(_, below): &(Span, Span)| Some(through_line(text, text.len() - below.len()));
    let records = std::iter::successors(Some(through_line(text, 0)), longer);
    records
        .take(PREAMBLE_LINES)
        .find(|(record, _)| record.matches('"').count() % 2 == 0)
}

fn header(text: Span<'_>, is_top: bool, rules: Rules) -> Option<Split<'_>> {
    let (record, below) = is_top
        .then(|| through_wrapped_titles(text))
        .flatten()
        .unwrap_or_else(|| through_line(text, 0));
    let titles = Titles::if_sure(record).or_else(|| {
        is_top
            .then(|| unknown_titles(record, below, rules))
            .flatten()
    })?;
    Some((record, header_line(titles, record, rules), below))
}

/// Words that can be nothing but a header, above a row of as many cells: `Wer,Punkte` above `Ann,150`.
fn unknown_titles<'text>(line: Span<'text>, below: Span, rules: Rules) -> Option<Titles<'text>> {
    let is_refused =
        |line| Row::of_line(line, bare(line), rules).map_or(true, |row| !row.is_readable());
    if !bare(line).contains(DELIMITERS)
        || !is_words(&line)
        || has_header(below)
        || !is_refused(line)
    {
        return None;
    }
    let titles = Titles::of(line)?;
    let row = lines(below)
        .take(PREAMBLE_LINES)
        .find(|row| !bare(*row).chars().all(|c| "-|: ".contains(c)))?;
    let has_as_many = tokens::split(row, titles.delimiter)
        .1
        .is_ok_and(|cells| cells.len() == titles.cells.len());
    let is_row = has_as_many && !table::is_typed_line(row, titles.delimiter);
    (is_row && (!is_title(&bare(line), below) || (is_refused(row) && !is_words(&row))))
        .then_some(titles)
}

fn header_line<'text>(titles: Titles, record: Span, rules: Rules) -> Line<'text> {
    Line::Header {
        delimiter: titles.delimiter,
        header: titles.into_header(record, rules).map(Rc::new),
    }
}

/// `Spring league` is one. `Pin Pals,Lane 7` and `Week: 3` are only if a header stands below.
fn is_title(bare: &str, below: Span) -> bool {
    let opens_a_cell = bare
        .strip_prefix('"')
        .is_some_and(|opened| !opened.contains('"'));
    let has_cells = opens_a_cell || bare.split(", ").any(|part| part.contains(DELIMITERS));
    let is_a_play = || {
        Row::of_line(Span::new(bare), Span::new(bare), Rules::default())
            .is_ok_and(|row| row.is_finished())
    };
    is_words(bare) && (!(has_cells || bare.contains(is_colon)) || has_header(below)) && !is_a_play()
}

/// A comment or a heading is none, whatever titles it holds. A first column may be titled `#`.
fn has_header(below: Span) -> bool {
    let is_comment = |line| {
        bare(line)
            .strip_prefix(is_hash)
            .is_some_and(|after| !after.starts_with(DELIMITERS))
    };
    let is_header = |line| {
        Titles::if_sure(line).is_some() && !is_comment(line) && heading::read(bare(line)).is_none()
    };
    lines(below).take(PREAMBLE_LINES).any(is_header)
}

fn is_hash(c: char) -> bool {
    fold(c) == '#'
}

/// Decoders leave U+FFFD where the bytes made no sense.
fn check_encoding(text: Span) -> Result<(), Refusal> {
    let Some(at) = (!text.is_ascii())
        .then(|| text.find(char::REPLACEMENT_CHARACTER))
        .flatten()
    else {
        return Ok(());
    };
    Err(LineProblem::NotUtf8.at(text
        .split_at(at)
        .1
        .split_at(char::REPLACEMENT_CHARACTER.len_utf8())
        .0))
}
