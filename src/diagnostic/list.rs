//! A list of diagnostics that keeps the first few, in reading order, and counts the rest.

use super::Diagnostic;

/// Nobody mends more than this at once, and a file may have a fault on every line.
pub const MOST_DIAGNOSTICS: usize = 1000;

#[derive(Clone)]
pub struct Diagnostics {
    kept: Vec<Diagnostic>,
    left_out: usize,
    most: usize,
}

impl Default for Diagnostics {
    fn default() -> Self {
        Self::keeping(MOST_DIAGNOSTICS)
    }
}

impl Diagnostics {
    pub fn keeping(most: usize) -> Self {
        Self {
            kept: Vec::new(),
            left_out: 0,
            most,
        }
    }

    /// Of two at one place, the one that was added first comes first.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let start = |diagnostic: &Diagnostic| diagnostic.bytes().map_or(usize::MAX, |at| at.start);
        let position = self
            .kept
            .partition_point(|kept| start(kept) <= start(&diagnostic));
        self.kept.insert(position, diagnostic);
        if self.kept.len() > self.most {
            self.kept.pop();
            self.left_out += 1;
        }
    }

    pub fn append(&mut self, other: Self) {
        self.left_out += other.left_out;
        for diagnostic in other.kept {
            self.push(diagnostic);
        }
    }

    pub fn kept(&self) -> &[Diagnostic] {
        &self.kept
    }

    pub fn kept_mut(&mut self) -> &mut [Diagnostic] {
        &mut self.kept
    }

    pub fn left_out(&self) -> usize {
        self.left_out
    }

    /// Those that were left out count too.
    pub fn count(&self) -> usize {
        self.kept.len() + self.left_out
    }

    pub fn is_empty(&self) -> bool {
        self.count() == 0
    }
}

impl From<Box<Diagnostic>> for Diagnostics {
    fn from(only: Box<Diagnostic>) -> Self {
        let mut list = Self::default();
        list.push(*only);
        list
    }
}

impl Extend<Box<Diagnostic>> for Diagnostics {
    fn extend<More: IntoIterator<Item = Box<Diagnostic>>>(&mut self, more: More) {
        for diagnostic in more {
            self.push(*diagnostic);
        }
    }
}
