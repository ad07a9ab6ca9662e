//! A title, reduced to what tells it from other titles.

use arrayvec::{ArrayString, ArrayVec};

use crate::notation::chars::{fold, is_blank, is_quote, without_accents};

/// Words are run together in lower case, each number becomes a 0, and numbers and signs stand
/// apart. So `Team Name` is `teamname`, and `Frame_10` is `frame 0` with the number 10.
#[derive(Default)]
pub struct TitleKey {
    pattern: ArrayString<32>,
    pub numbers: ArrayVec<u32, 2>,
}

impl TitleKey {
    /// `None` for text that is too long or has too many numbers to be a title.
    pub fn of(title: &str) -> Option<Self> {
        let mut key = Self::default();
        let mut is_in_number = false;
        let plain = without_accents(title);
        for c in plain.chars() {
            let c = fold(c).to_ascii_lowercase();
            match c.to_digit(10) {
                Some(digit) if is_in_number => key.extend_number(digit)?,
                Some(digit) => key.start_number(digit)?,
                None => key.add(c)?,
            }
            is_in_number = c.is_ascii_digit();
        }
        Some(key)
    }

    pub fn pattern(&self) -> &str {
        &self.pattern
    }

    pub fn is_among(&self, patterns: &[&str]) -> bool {
        patterns.contains(&self.pattern())
    }

    fn start_number(&mut self, digit: u32) -> Option<()> {
        self.numbers.try_push(digit).ok()?;
        self.add_apart('0')
    }

    fn extend_number(&mut self, digit: u32) -> Option<()> {
        let number = self.numbers.last_mut()?;
        *number = number.checked_mul(10)?.checked_add(digit)?;
        Some(())
    }

    fn add(&mut self, c: char) -> Option<()> {
        let follows_word = self.pattern.ends_with(char::is_alphabetic);
        if is_ignored(c) || (c == '-' && follows_word) {
            Some(())
        } else if follows_word && c.is_alphabetic() {
            self.pattern.try_push(c).ok()
        } else {
            self.add_apart(c)
        }
    }

    fn add_apart(&mut self, c: char) -> Option<()> {
        if !self.pattern.is_empty() {
            self.pattern.try_push(' ').ok()?;
        }
        self.pattern.try_push(c).ok()
    }
}

/// Whether a character makes no difference to a title.
pub fn is_ignored(c: char) -> bool {
    is_blank(c) || is_quote(c) || matches!(c, '_' | '.')
}
