//! The ways to write a frame's number: `1.`, `(1)`, `F1`, `1st frame:`.

use crate::notation::Span;

/// What may stand before a frame's number, less its spaces and full stops.
const OPENINGS: [&str; 10] = [
    "", "f", "fr", "frm", "frame", "frame#", "box", "#", "(", "[",
];
const ORDINALS: [&str; 4] = ["st", "nd", "rd", "th"];
/// What may follow the number. Where one begins another, the longer is first.
const CLOSINGS: [&str; 14] = [
    " frame:", " frame", ".)", "):", ".", ")", "]", ":", " :", "=", " =", " -", "-", "",
];
/// The fill balls may be numbered as frames 11 and 12.
pub const NUMBERS: [&str; 12] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12",
];
/// No game takes more bytes, however it is spelled.
const LONGEST_GAME: usize = 1000;

/// How a line's frames are labelled: what stands on either side of each number.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    opening: &'a str,
    closing: &'a str,
}

impl<'a> Label<'a> {
    /// Each way of labelling that `text` may follow, going by how it opens.
    pub fn possible_in(text: Span<'a>) -> Option<[Self; CLOSINGS.len()]> {
        let opening = opening_of(text)?;
        Some(CLOSINGS.map(|closing| Self { opening, closing }))
    }

    /// What follows the label of frame `number`, if `text` opens with it.
    pub fn strip<'text>(self, text: Span<'text>, number: &str) -> Option<Span<'text>> {
        let rest = after_word(after_word(text, self.opening)?, number)?;
        // After a letter the count may follow at once, as in `F172`.
        if rest.starts_with(|c: char| c.is_ascii_digit()) && !is_lettered(self.opening) {
            return None;
        }
        let after_ordinal = ORDINALS.iter().find_map(|end| after_word(rest, end));
        let rest = after_word(after_ordinal.unwrap_or(rest), self.closing)?;
        (!rest.is_empty()).then_some(rest)
    }
}

/// What stands before the number of frame 1, if `text` may open with its label.
fn opening_of(text: Span<'_>) -> Option<&str> {
    let number = text.trim_start_by(|c| !c.is_ascii_digit());
    if !number.starts_with('1') || text.len() > LONGEST_GAME {
        return None;
    }
    let opening = text.until(number).text;
    let key = opening.replace([' ', '.'], "").to_lowercase();
    OPENINGS.contains(&key.as_str()).then_some(opening)
}

pub fn is_lettered(label: &str) -> bool {
    label.starts_with(char::is_alphabetic)
}

fn after_word<'text>(text: Span<'text>, word: &str) -> Option<Span<'text>> {
    let (start, rest) = text.text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| text.ending(rest))
}
