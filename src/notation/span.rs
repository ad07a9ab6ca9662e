//! A piece of the user's text that knows where it stands, so that a message can point at it.

use std::ops::{Deref, Range};

use super::chars::is_blank;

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

    pub fn bytes(self) -> Range<usize> {
        self.start..self.start + self.len()
    }

    pub fn split_at(self, at: usize) -> (Self, Self) {
        let (before, after) = self.text.split_at(at);
        (
            Self {
                text: before,
                ..self
            },
            Self {
                text: after,
                start: self.start + at,
            },
        )
    }

    /// What stands before `later`, which starts inside this span or at its end.
    pub fn until(self, later: Self) -> Self {
        Self {
            text: &self.text[..later.start - self.start],
            ..self
        }
    }

    /// What stands after `earlier`, which ends inside this span or at its end.
    pub fn after(self, earlier: Self) -> Self {
        self.split_at(earlier.bytes().end - self.start).1
    }

    /// `tail` is the end of this span's text.
    pub fn ending(self, tail: &'text str) -> Self {
        Self {
            text: tail,
            start: self.bytes().end - tail.len(),
        }
    }

    pub fn trim_start_by(mut self, is_spare: impl Fn(char) -> bool) -> Self {
        while let Some(rest) = self.strip_prefix(&is_spare) {
            self = rest;
        }
        self
    }

    pub fn trim_end_by(mut self, is_spare: impl Fn(char) -> bool) -> Self {
        while let Some(rest) = self.strip_suffix(&is_spare) {
            self = rest;
        }
        self
    }

    pub fn trim_by(self, is_spare: impl Fn(char) -> bool + Copy) -> Self {
        self.trim_start_by(is_spare).trim_end_by(is_spare)
    }

    pub fn trim(self) -> Self {
        self.trim_by(is_blank)
    }

    pub fn strip_prefix(self, is_first: impl Fn(char) -> bool) -> Option<Self> {
        Some(self.ending(self.text.strip_prefix(is_first)?))
    }

    pub fn strip_suffix(self, is_last: impl Fn(char) -> bool) -> Option<Self> {
        Some(Self {
            text: self.text.strip_suffix(is_last)?,
            ..self
        })
    }

    pub fn split_once(self, is_divider: impl Fn(char) -> bool) -> Option<(Self, Self)> {
        self.text
            .split_once(is_divider)
            .map(|parts| self.ends(parts))
    }

    pub fn rsplit_once(self, is_divider: impl Fn(char) -> bool) -> Option<(Self, Self)> {
        self.text
            .rsplit_once(is_divider)
            .map(|parts| self.ends(parts))
    }

    pub fn split(
        self,
        is_divider: impl Fn(char) -> bool + Copy,
    ) -> impl Iterator<Item = Self> + Clone {
        let mut rest = Some(self);
        std::iter::from_fn(move || {
            let (part, after) = rest?.split_once(is_divider).unzip();
            let whole = std::mem::replace(&mut rest, after);
            part.or(whole)
        })
    }

    fn ends(self, (first, last): (&'text str, &'text str)) -> (Self, Self) {
        (
            Self {
                text: first,
                ..self
            },
            self.ending(last),
        )
    }
}

impl Deref for Span<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}
