//! The lines above the first game, where words are a title or a header. The lines below tell which.

use super::is_hash;
use crate::game::Rules;
use crate::lines::figure::is_number;
use crate::lines::game_line::GameLine;
use crate::lines::header::Titles;
use crate::lines::heading;
use crate::lines::name::is_colon;
use crate::lines::shape::Shape;
use crate::lines::tokens::{DELIMITERS, bare, first_line, lines};
use crate::lines::words::is_words;
use crate::notation::Span;

/// How far down a header may stand and still turn lines such as `Week: 3` above it into notes.
const PREAMBLE_LINES: usize = 20;

/// `Spring league` is one. `Pin Pals,Lane 7` and `Week: 3` are only if a header stands below.
pub fn is_title(bare: Span, below: Span) -> bool {
    if !is_words(&bare) {
        return false;
    }
    let needs_header = has_cells(&bare) || bare.contains(is_colon);
    if needs_header && !has_header(below) {
        return false;
    }
    let as_game = GameLine::read(bare, bare, Rules::default());
    !as_game.is_ok_and(|game| game.is_finished())
}

/// The comma of `Tuesday, late` is only punctuation.
fn has_cells(line: &str) -> bool {
    let opens_a_cell = line.starts_with('"') && line.matches('"').count() == 1;
    opens_a_cell || line.split(", ").any(|part| part.contains(DELIMITERS))
}

pub fn has_header(below: Span) -> bool {
    lines(below).take(PREAMBLE_LINES).any(is_sure_header)
}

/// A comment or a heading is none, whatever titles it holds. A first column may be titled `#`.
fn is_sure_header(line: Span) -> bool {
    let bare = bare(line);
    let after_hash = bare.strip_prefix(is_hash);
    let is_comment = after_hash.is_some_and(|after| !after.starts_with(DELIMITERS));
    !is_comment && Titles::if_sure(line).is_some() && heading::read(bare).is_none()
}

/// A spreadsheet quotes a title that it wraps onto a second line.
pub fn through_wrapped_titles(text: Span<'_>) -> Span<'_> {
    let mut quotes = 0;
    for line in lines(text).take(PREAMBLE_LINES) {
        quotes += line.matches('"').count();
        if quotes % 2 == 0 {
            return text.until(text.after(line));
        }
    }
    first_line(text).0
}

/// One `line` of `text`, and the further lines that a quoted title runs on to.
pub fn with_wrapped_titles<'text>(line: Span<'text>, text: Span<'text>) -> Span<'text> {
    let (_, from_line) = text.split_at(text.until(line).len());
    through_wrapped_titles(from_line)
}

/// Above a header that was found first, only what is surely a game is not part of the title.
pub fn is_game_above_header(line: Span, game: &GameLine) -> bool {
    match game.shape {
        Shape::Colon { throws, .. } => {
            let is_padded = line.trim_end().ends_with(DELIMITERS);
            let is_figure = is_number(&throws.trim()) && !game.is_finished();
            !(is_padded || is_figure || is_words(&line))
        }
        _ => game.has_ten_frames(),
    }
}
