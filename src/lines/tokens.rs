//! Text to lines, and what pads or quotes a line.

use crate::notation::Span;
use crate::notation::chars::{is_blank, is_quote};

/// From the least likely to stand inside a cell to the most.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// The first line of `text`, and the text below it. Lines end in LF, CRLF or CR.
pub fn first_line(text: Span<'_>) -> (Span<'_>, Span<'_>) {
    through_line(text, 0)
}

/// The line that `from` falls in, back to the start of `text`, and the text below it.
pub fn through_line(text: Span<'_>, from: usize) -> (Span<'_>, Span<'_>) {
    let end = match memchr::memchr2(b'\n', b'\r', &text.as_bytes()[from..]) {
        Some(length) => from + length,
        None => text.len(),
    };
    let (line, rest) = text.split_at(end);
    let line_end = if rest.starts_with("\r\n") {
        2
    } else {
        rest.len().min(1)
    };
    let (_, below) = rest.split_at(line_end);
    (line, below)
}

pub fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub fn lines(mut text: Span<'_>) -> impl Iterator<Item = Span<'_>> + Clone {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, below) = first_line(text);
        text = below;
        Some(line)
    })
}

/// A quick count, in which a CRLF ends two lines.
pub fn most_lines_in(text: &str) -> usize {
    let count = |end| memchr::memchr_iter(end, text.as_bytes()).count();
    count(b'\n') + count(b'\r') + 1
}

/// What the double quotes that open `text` hold, and what follows them. `""` does not close them.
pub fn quoted(text: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let is_double_quote = |c| c == '"';
    let opened = text.strip_prefix(is_double_quote)?;
    let mut rest = opened;
    loop {
        let (before, after) = rest.split_once(is_double_quote)?;
        match after.strip_prefix(is_double_quote) {
            Some(after_pair) => rest = after_pair,
            None => return Some((opened.until(rest.after(before)), after)),
        }
    }
}

/// What `text` holds, if double quotes enclose all of it.
pub fn wholly_quoted(text: Span<'_>) -> Option<Span<'_>> {
    let (inside, after) = quoted(text)?;
    after.is_empty().then_some(inside)
}

/// What `text` holds, if it stands between the curly quotes that a phone types.
pub fn curly_quoted(text: Span<'_>) -> Option<Span<'_>> {
    text.strip_prefix(|c| c == '“')?.strip_suffix(|c| c == '”')
}

/// Inside double quotes, `""` stands for one quote.
pub fn undoubled(inside: &str) -> String {
    inside.replace("\"\"", "\"")
}

/// `text` as `quoted` reads it back.
pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

pub fn has_delimiter(text: &str) -> bool {
    let [tab, semicolon, bar, comma] = DELIMITERS.map(|delimiter| delimiter as u8);
    let finds = |one, other| memchr::memchr2(one, other, text.as_bytes()).is_some();
    finds(comma, tab) || finds(semicolon, bar)
}

pub fn is_padding(c: char) -> bool {
    is_blank(c) || DELIMITERS.contains(&c)
}

/// The line without the empty cells that a spreadsheet pads it with, or the quotes round it.
pub fn bare(line: Span) -> Span {
    let mut text = line.trim_by(is_padding);
    while let Some(before) = before_empty_quotes(text) {
        text = before.trim_end_by(is_padding);
    }
    let inside = match quoted(text) {
        Some((inside, after)) => after.is_empty().then_some(inside),
        None => in_other_quotes(text),
    };
    inside.map_or(text, Span::trim)
}

/// What stands before a last cell of `""`.
fn before_empty_quotes(text: Span) -> Option<Span> {
    let before = text.text.strip_suffix("\"\"")?;
    let is_whole_cell = before.is_empty() || before.trim_end_matches(' ').ends_with(DELIMITERS);
    is_whole_cell.then(|| text.split_at(before.len()).0)
}

fn in_other_quotes(text: Span) -> Option<Span> {
    text.strip_prefix(is_quote)?.strip_suffix(is_quote)
}
