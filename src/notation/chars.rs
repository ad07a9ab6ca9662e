//! Characters as keyboards, phones and spreadsheets deliver them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Folds letter case, full-width forms and the other spellings of a mark to one ASCII character.
///
/// Unicode's own folding won't do: it turns `⑧` into `8` and leaves dashes and `×` alone.
pub fn fold(c: char) -> char {
    if c.is_ascii() {
        c.to_ascii_uppercase()
    } else {
        fold_beyond_ascii(c)
    }
}

fn fold_beyond_ascii(c: char) -> char {
    match c {
        '！'..='～' => narrow(c).to_ascii_uppercase(),
        '×' | '✕' => 'X',
        '–' | '−' => '-',
        _ if c.is_whitespace() && !c.is_control() => ' ',
        _ => c,
    }
}

/// The full-width forms stand in the same order as ASCII.
fn narrow(full_width: char) -> char {
    let offset = full_width as u32 - '！' as u32;
    char::from(b'!' + offset as u8)
}

/// The next visible character, folded, and the text after it.
#[inline(always)]
pub fn next_char(text: &str) -> Option<(char, &str)> {
    // Nearly every mark is ASCII, and this short cut reads a long sheet a twentieth faster.
    match text.as_bytes().first() {
        Some(byte) if byte.is_ascii() => Some((fold(char::from(*byte)), &text[1..])),
        _ => next_char_beyond_ascii(text),
    }
}

fn next_char_beyond_ascii(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    let c = chars.find(|&c| !is_invisible(c))?;
    Some((fold(c), chars.as_str()))
}

/// The digit that `text` begins with, and the text after it.
pub fn next_digit(text: &str) -> Option<(u8, &str)> {
    let (c, rest) = next_char(text)?;
    Some((c.to_digit(10)? as u8, rest))
}

/// The run of digits that `text` begins with, and the text after it. It stops growing at 255.
pub fn next_number(text: &str) -> Option<(u8, &str)> {
    let (mut number, mut rest) = next_digit(text)?;
    while let Some((digit, after)) = next_digit(rest) {
        number = number.saturating_mul(10).saturating_add(digit);
        rest = after;
    }
    Some((number, rest))
}

/// Joiners and variation selectors: unseen themselves, but they shape the letters beside them.
pub fn is_shaping(c: char) -> bool {
    matches!(c, '\u{34F}' | '\u{200C}' | '\u{200D}') || is_variation_selector(c)
}

/// Part of the character before it, as in a coloured `❤️`, so trimming leaves it be.
fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{FE00}'..='\u{FE0F}')
}

/// A character that takes no room on the screen.
pub fn is_invisible(c: char) -> bool {
    !c.is_ascii() && (is_shaping(c) || is_direction(c) || has_no_width(c))
}

/// A mark or override of direction, which can reorder the text around it.
fn is_direction(c: char) -> bool {
    matches!(
        c,
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    )
}

/// Soft hyphens, spaces of no width and the byte-order mark.
fn has_no_width(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{180E}' | '\u{200B}' | '\u{2060}'..='\u{2064}' | '\u{FEFF}'
    )
}

/// A control character or noncharacter, which no page or terminal should be sent.
pub fn is_unprintable(c: char) -> bool {
    let ends_a_plane = c as u32 & 0xFFFE == 0xFFFE;
    c.is_control() || ends_a_plane || matches!(c, '\u{FDD0}'..='\u{FDEF}')
}

pub fn is_quote(c: char) -> bool {
    matches!(
        c,
        '"' | '\'' | '＂' | '＇' | '“' | '”' | '„' | '‘' | '’' | '«' | '»'
    )
}

/// A character that trimming removes: a space of any kind, or something invisible.
pub fn is_blank(c: char) -> bool {
    if c.is_ascii() {
        return matches!(c, ' ' | '\t' | '\r' | '\n');
    }
    fold(c) == ' ' || (is_invisible(c) && !is_variation_selector(c))
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// `text` as a form gives it back, with a stand-in for each unprintable character but the tab.
pub fn printable(text: &str) -> String {
    text.chars().map(or_stand_in).collect()
}

fn or_stand_in(c: char) -> char {
    if c != '\t' && is_unprintable(c) {
        char::REPLACEMENT_CHARACTER
    } else {
        c
    }
}

/// `text` as a message quotes it: printable, and unable to break or reorder the line around it.
pub fn quotable(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len());
    for c in text.chars() {
        if matches!(c, '\u{2028}' | '\u{2029}') {
            quoted.push(' ');
        } else if !is_direction(c) {
            quoted.push(or_stand_in(c));
        }
    }
    quoted
}

/// The start of `text`, for a message: short and quotable, with nothing unseen in it.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    let mut visible = text.chars().filter(|&c| !is_invisible(c));
    let mut start = String::new();
    for c in visible.by_ref().take(LONGEST) {
        start.push(if is_blank(c) { ' ' } else { c });
    }
    if visible.next().is_some() {
        start.push('…');
    }
    quotable(&start)
}

/// `text` as it is kept in a title: on one line, with nothing unseen in it.
pub fn as_words(text: &str) -> String {
    let mut words = String::with_capacity(text.len());
    for c in trim(text).chars() {
        if is_shaping(c) {
            words.push(c);
        } else if is_invisible(c) {
            continue;
        } else if is_blank(c) {
            words.push(' ');
        } else if is_unprintable(c) || c == char::REPLACEMENT_CHARACTER {
            // The usual stand-in would be refused when the title came back in a link.
            words.push('?');
        } else {
            words.push(c);
        }
    }
    words
}

/// `text` with each accent as a character of its own, after its letter.
pub fn decomposed(text: &str) -> String {
    text.nfd().collect()
}

/// `Jose` for `José`.
pub fn without_accents(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_holds_nothing_that_breaks_or_reorders_its_line() {
        let unsettling = "\u{2028}\u{2029}\u{85}\u{61C}\u{200E}\u{200F}\u{202A}\u{202B}\u{202C}\
                          \u{202D}\u{202E}\u{2066}\u{2067}\u{2068}\u{2069}";
        let typed = format!("a{unsettling}b");
        assert_eq!(quotable(&typed), "a  \u{FFFD}b");
        assert_eq!(excerpt(&typed), "a  \u{FFFD}b");
    }
}
