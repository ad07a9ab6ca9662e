//! Refusals and notices in words, for the page and for text.

use super::phrases::clipped;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::notation::chars::quotable;

const MOST_TOLD_EACH: usize = 50;
const MOST_LINES_NAMED: usize = 30;
/// JSON has the whole line.
const LONGEST_FIX_QUOTED: usize = 200;

/// Diagnostics of one kind together, in the order in which the kinds first come.
pub fn by_code(diagnostics: &Diagnostics) -> Vec<Vec<&Diagnostic>> {
    let mut kinds: Vec<Vec<&Diagnostic>> = Vec::new();
    for diagnostic in diagnostics.kept() {
        let code = diagnostic.code();
        match kinds.iter_mut().find(|kind| kind[0].code() == code) {
            Some(kind) => kind.push(diagnostic),
            None => kinds.push(vec![diagnostic]),
        }
    }
    kinds
}

/// Those of one kind that are told one by one, and the rest, of which only the lines are told.
pub fn told_and_rest<'a, 'b>(
    kind: &'a [&'b Diagnostic],
) -> (&'a [&'b Diagnostic], &'a [&'b Diagnostic]) {
    let most = if kind[0].code().is_told_each() {
        MOST_TOLD_EACH
    } else {
        1
    };
    kind.split_at(most.min(kind.len()))
}

/// `line 3`, or `14 lines: 3, 5, 8 …`
pub fn lines(kind: &[&Diagnostic]) -> String {
    let numbers: Vec<String> = kind
        .iter()
        .filter_map(|diagnostic| Some(diagnostic.position()?.line.to_string()))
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
pub fn with_fix(diagnostic: &Diagnostic) -> String {
    let message = diagnostic.message();
    let Some(fix) = &diagnostic.fix else {
        return message;
    };
    let line = quotable(&clipped(&fix.line, LONGEST_FIX_QUOTED)).replace('\t', " ");
    format!("{message} Try: {line}")
}

/// Counts those that were not kept.
pub fn left_out(diagnostics: &Diagnostics) -> Option<String> {
    match diagnostics.left_out() {
        0 => None,
        1 => Some("1 more is not shown.".into()),
        more => Some(format!("{more} more are not shown.")),
    }
}
