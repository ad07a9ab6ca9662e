//! A list of messages that keeps the first few, in reading order, and counts the rest.

use std::ops::Range;

use super::Message;

/// Nobody mends more than this at once, and a file may have a fault on every line.
pub const MOST_MESSAGES: usize = 1000;

#[derive(Clone)]
pub struct Messages {
    kept: Vec<Message>,
    left_out: usize,
    most: usize,
}

impl Default for Messages {
    fn default() -> Self {
        Self::keeping(MOST_MESSAGES)
    }
}

impl Messages {
    pub fn keeping(most: usize) -> Self {
        Self {
            kept: Vec::new(),
            left_out: 0,
            most,
        }
    }

    /// Of two at one place, the one that was added first comes first.
    pub fn push(&mut self, message: Box<Message>) {
        let position = self
            .kept
            .partition_point(|kept| start(kept) <= start(&message));
        self.kept.insert(position, *message);
        if self.kept.len() > self.most {
            self.kept.pop();
            self.left_out += 1;
        }
    }

    pub fn append(&mut self, other: Self) {
        self.left_out += other.left_out;
        for message in other.kept {
            self.push(Box::new(message));
        }
    }

    /// The index among those kept of the first that starts within `bytes`, or at their end.
    pub fn first_within(&self, bytes: Range<usize>) -> Option<usize> {
        let index = self.kept.partition_point(|kept| start(kept) < bytes.start);
        (start(self.kept.get(index)?) <= bytes.end).then_some(index)
    }

    pub fn kept(&self) -> &[Message] {
        &self.kept
    }

    pub fn kept_mut(&mut self) -> &mut [Message] {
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

impl From<Box<Message>> for Messages {
    fn from(only: Box<Message>) -> Self {
        let mut list = Self::default();
        list.push(only);
        list
    }
}

impl Extend<Box<Message>> for Messages {
    fn extend<More: IntoIterator<Item = Box<Message>>>(&mut self, more: More) {
        for message in more {
            self.push(message);
        }
    }
}

fn start(message: &Message) -> usize {
    message.bytes().map_or(usize::MAX, |bytes| bytes.start)
}
