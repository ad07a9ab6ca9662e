//! A piece of the user's text that knows where it stands, so that a message can point at it.

use std::ops::{Deref, Range};

use super::chars::{fold, is_blank};

/// A `&str` with its offset in the whole text. Its methods are those of `str`, and keep the offset.
#[derive(Clone, Copy, Default)]
pub struct Span<'text> {
    pub text: &'text str,
    start: usize,
}

impl<'text> Span<'text> {
    pub fn new(whole: &'text str) -> Self {
        Self {
            text: whole,
            start: 0,
        }
    }

    /// Where it stands in the whole text.
    pub fn bytes(self) -> Range<usize> {
        self.start..self.start + self.len()
    }

    /// Other text, to be read in this span's place.
    pub fn replaced_by(self, text: &'text str) -> Self {
        Self { text, ..self }
    }

    pub fn split_at(self, at: usize) -> (Self, Self) {
        let (before, after) = self.text.split_at(at);
        (self.beginning(before), self.ending(after))
    }

    /// The part at `bytes`, which count from this span's start.
    pub fn part(self, bytes: Range<usize>) -> Self {
        Self {
            start: self.start + bytes.start,
            text: &self.text[bytes],
        }
    }

    /// What stands before `later`, which starts inside this span or at its end.
    pub fn until(self, later: Self) -> Self {
        self.beginning(&self.text[..later.start - self.start])
    }

    /// What stands after `earlier`, which ends inside this span or at its end.
    pub fn after(self, earlier: Self) -> Self {
        self.ending(&self.text[earlier.bytes().end - self.start..])
    }

    /// The span of `head`, which is how this span's text begins.
    fn beginning(self, head: &'text str) -> Self {
        Self {
            text: head,
            start: self.start,
        }
    }

    /// The span of `tail`, which is how this span's text ends.
    pub fn ending(self, tail: &'text str) -> Self {
        Self {
            text: tail,
            start: self.bytes().end - tail.len(),
        }
    }

    pub fn trim_start_by(self, is_unwanted: impl Fn(char) -> bool) -> Self {
        self.ending(self.text.trim_start_matches(is_unwanted))
    }

    pub fn trim_end_by(self, is_unwanted: impl Fn(char) -> bool) -> Self {
        self.beginning(self.text.trim_end_matches(is_unwanted))
    }

    pub fn trim_by(self, is_unwanted: impl Fn(char) -> bool + Copy) -> Self {
        // Most cells and lines have nothing to trim, which their end bytes show with no decoding.
        let is_kept = |byte: Option<&u8>| {
            byte.is_none_or(|&byte| byte.is_ascii() && !is_unwanted(byte.into()))
        };
        if is_kept(self.as_bytes().first()) && is_kept(self.as_bytes().last()) {
            return self;
        }
        self.trim_start_by(is_unwanted).trim_end_by(is_unwanted)
    }

    pub fn trim(self) -> Self {
        self.trim_by(is_blank)
    }

    pub fn strip_prefix(self, is_first: impl Fn(char) -> bool) -> Option<Self> {
        let tail = self.text.strip_prefix(is_first)?;
        Some(self.ending(tail))
    }

    pub fn strip_suffix(self, is_last: impl Fn(char) -> bool) -> Option<Self> {
        let head = self.text.strip_suffix(is_last)?;
        Some(self.beginning(head))
    }

    /// The first character that is wanted.
    pub fn find_char(self, is_wanted: impl Fn(char) -> bool) -> Option<Self> {
        let (before, after) = self.split_once(is_wanted)?;
        Some(self.until(after).after(before))
    }

    pub fn split_once(self, is_divider: impl Fn(char) -> bool) -> Option<(Self, Self)> {
        let (head, tail) = self.text.split_once(is_divider)?;
        Some((self.beginning(head), self.ending(tail)))
    }

    /// At the first `sign`, or its full-width form. Every line is searched for a few, so this is quick.
    pub fn split_at_sign(self, sign: char) -> Option<(Self, Self)> {
        if !self.is_ascii() {
            return self.split_once(|c| fold(c) == sign);
        }
        let at = memchr::memchr(sign as u8, self.as_bytes())?;
        Some((self.part(0..at), self.part(at + 1..self.len())))
    }

    pub fn rsplit_once(self, is_divider: impl Fn(char) -> bool) -> Option<(Self, Self)> {
        let (head, tail) = self.text.rsplit_once(is_divider)?;
        Some((self.beginning(head), self.ending(tail)))
    }

    pub fn split(
        self,
        is_divider: impl Fn(char) -> bool + Copy,
    ) -> impl Iterator<Item = Self> + Clone {
        let mut unread = Some(self);
        std::iter::from_fn(move || {
            let rest = unread.take()?;
            let Some((part, after)) = rest.split_once(is_divider) else {
                return Some(rest);
            };
            unread = Some(after);
            Some(part)
        })
    }
}

impl Deref for Span<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}
