//! Characters as keyboards, phones and spreadsheets deliver them.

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

#[cold]
fn fold_beyond_ascii(c: char) -> char {
    match c {
        '！'..='～' => {
            char::from((c as u32 - ('！' as u32 - '!' as u32)) as u8).to_ascii_uppercase()
        }
        '×' | '✕' => 'X',
        '–' | '−' => '-',
        _ if c.is_whitespace() && !c.is_control() => ' ',
        _ => c,
    }
}

/// Joiners and variation selectors: unseen themselves, but they shape the letters beside them.
pub fn is_shaping(c: char) -> bool {
    matches!(c, '\u{34F}' | '\u{200C}' | '\u{200D}') || is_variation_selector(c)
}

/// Part of the character before it, as in a coloured `❤️`, so trimming leaves it be.
fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{FE00}'..='\u{FE0F}')
}

pub fn is_invisible(c: char) -> bool {
    !c.is_ascii() && (is_shaping(c) || is_formatting(c))
}

/// Soft hyphens, spaces of no width, marks of direction and the byte-order mark.
#[cold]
fn is_formatting(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2064}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// A control character or noncharacter, which no page or terminal should be sent.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{FDD0}'..='\u{FDEF}') || c as u32 & 0xFFFE == 0xFFFE
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'') || (!c.is_ascii() && "＂＇“”„‘’«»".contains(c))
}

pub fn is_blank(c: char) -> bool {
    if c.is_ascii() {
        matches!(c, ' ' | '\t' | '\r' | '\n')
    } else {
        is_blank_beyond_ascii(c)
    }
}

#[cold]
fn is_blank_beyond_ascii(c: char) -> bool {
    fold(c) == ' ' || (is_invisible(c) && !is_variation_selector(c))
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// `text` with a stand-in for each unprintable character but the tab.
pub fn printable(text: &str) -> String {
    let shown = |c| {
        if c != '\t' && is_unprintable(c) {
            char::REPLACEMENT_CHARACTER
        } else {
            c
        }
    };
    text.chars().map(shown).collect()
}

/// `text` as it is kept in a title: on one line, with nothing unseen in it.
pub fn as_words(text: &str) -> String {
    let kept = |c| match c {
        c if is_shaping(c) => Some(c),
        c if is_invisible(c) => None,
        c if is_blank(c) => Some(' '),
        // The usual stand-in would be refused when the title came back in a link.
        c if is_unprintable(c) || c == char::REPLACEMENT_CHARACTER => Some('?'),
        c => Some(c),
    };
    let mut words = String::with_capacity(text.len());
    words.extend(trim(text).chars().filter_map(kept));
    words
}

/// `text` with each accent as a character of its own, after its letter.
pub fn decomposed(text: &str) -> String {
    let mut parts = String::new();
    // The crate's `nfd` would link its compatibility tables too, which the CGI has no room for.
    text.chars()
        .for_each(|c| unicode_normalization::char::decompose_canonical(c, |part| parts.push(part)));
    parts
}

/// A short, printable form of the user's text, for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 30;
    let mut seen = text
        .chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| if is_blank(c) { ' ' } else { c });
    let start: String = seen.by_ref().take(LONGEST).collect();
    printable(&start) + if seen.next().is_some() { "…" } else { "" }
}
