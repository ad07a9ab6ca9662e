//! Refusals and notices in words, for the page and for text.

use super::phrases::clipped;
use crate::message::{Message, Messages};
use crate::notation::chars::quotable;

const MOST_TOLD_EACH: usize = 50;
const MOST_LINES_NAMED: usize = 30;
/// JSON has the whole line.
const LONGEST_FIX_QUOTED: usize = 200;

/// Messages of one kind together, in the order in which the kinds first come.
pub fn by_code(messages: &Messages) -> Vec<Vec<&Message>> {
    let mut kinds: Vec<Vec<&Message>> = Vec::new();
    for message in messages.kept() {
        let code = message.code;
        match kinds.iter_mut().find(|kind| kind[0].code == code) {
            Some(kind) => kind.push(message),
            None => kinds.push(vec![message]),
        }
    }
    kinds
}

/// Those of one kind that are told one by one, and the rest, of which only the lines are told.
pub fn told_and_rest<'a, 'b>(kind: &'a [&'b Message]) -> (&'a [&'b Message], &'a [&'b Message]) {
    let most = if kind[0].code.is_told_each {
        MOST_TOLD_EACH
    } else {
        1
    };
    kind.split_at(most.min(kind.len()))
}

/// `line 3`, or `14 lines: 3, 5, 8 …`
pub fn lines(kind: &[&Message]) -> String {
    let numbers: Vec<String> = kind
        .iter()
        .filter_map(|message| Some(message.position()?.line.to_string()))
        .take(MOST_LINES_NAMED)
        .collect();
    let numbers = numbers.join(", ");
    match kind.len() {
        1 => format!("line {numbers}"),
        count if count > MOST_LINES_NAMED => format!("{count} lines: {numbers} …"),
        count => format!("{count} lines: {numbers}"),
    }
}

/// The message, and its fix where there is no button to offer it.
pub fn with_fix(message: &Message) -> String {
    let words = message.words();
    let Some(fix) = &message.fix else {
        return words;
    };
    let line = quotable(&clipped(&fix.line, LONGEST_FIX_QUOTED)).replace('\t', " ");
    format!("{words} Try: {line}")
}

/// Counts those that were not kept.
pub fn left_out(messages: &Messages) -> Option<String> {
    match messages.left_out() {
        0 => None,
        1 => Some("1 more is not shown.".into()),
        more => Some(format!("{more} more are not shown.")),
    }
}
