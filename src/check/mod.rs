//! Checks. Each looks at what was read, and may give a notice and offer a fix. None changes a score.
//!
//! A file holds the checks of one subject, each with its code and its words. Its `hint` looks at one
//! line, and its `check` at the whole sheet. Each comment gives lines that the check finds.

mod absences;
mod handicaps;
mod labels;
mod league;
mod line;
mod names;
mod notes;
mod order;
mod repeats;
pub mod sums;
mod throws;
mod totals;
mod weeks;

use std::collections::HashSet;

pub use handicaps::{is_likely_average, unsigned_pins};
pub use order::UNFINISHED_GAME;

use line::{Line, Lines};

use crate::lines::tokens::bare;
use crate::lines::{Built, Options, Shape};
use crate::message::{Messages, Notice, Refusal};
use crate::notation::Span;

/// Adds the notices, and gives a fix to each refusal that has one.
pub fn all(text: Span, built: &mut Built, options: Options) {
    let mut lines = Lines {
        text,
        built,
        has_names: built.sheet.has_names(),
        has_bare_total: false,
    };
    let has_bare_total = lines.iter().any(|line| totals::has_bare_total(&line));
    lines.has_bare_total = has_bare_total;

    let mut notices = Messages::keeping(options.most_messages);
    let mut hints = Hints::of(&lines, options);
    hints.keep_one_game();
    order::check(&lines, &hints.in_doubt, &mut notices);
    for check in [
        notes::check,
        absences::check,
        handicaps::check,
        league::check,
        weeks::check,
        names::check,
        repeats::check,
    ] {
        check(&lines, &mut notices);
    }
    for (index, refusal) in hints.fixable {
        built.refusals.kept_mut()[index] = *refusal;
    }
    built.notices.append(notices);
    built.notices.append(hints.notices);
}

/// What comes of looking at each line alone. A line gets the first hint that fits it.
struct Hints {
    notices: Messages,
    /// Refusals with a fix, each with the position of the one that it replaces.
    fixable: Vec<(usize, Refusal)>,
    /// Where the lines start that were refused, or may be a label or a misread total.
    in_doubt: HashSet<usize>,
    /// Whether some game would be left if every fix were applied.
    has_lasting_game: bool,
}

impl Hints {
    fn of(lines: &Lines, options: Options) -> Self {
        let mut hints = Self {
            notices: Messages::keeping(options.most_messages),
            fixable: Vec::new(),
            in_doubt: HashSet::new(),
            has_lasting_game: false,
        };
        for line in lines.iter() {
            match line.refusal_index() {
                Some(index) => hints
                    .fixable
                    .extend(with_fix(&line).map(|refusal| (index, refusal))),
                None if line.is_refused() => {}
                None => hints.look_at(&line),
            }
            if line.is_refused() {
                hints.in_doubt.insert(line.text.bytes().start);
                hints.has_lasting_game = true;
            }
        }
        hints
    }

    fn look_at(&mut self, line: &Line) {
        let doubt = may_be_no_game(line);
        if doubt.is_some() {
            self.in_doubt.insert(line.text.bytes().start);
        }
        let hint = (doubt.or_else(|| throws::hint(line)))
            .or_else(|| handicaps::hint(line))
            .or_else(|| order::hint(line));
        let fix = hint.as_ref().and_then(|hint| hint.fix.as_ref());
        self.has_lasting_game |= is_game(line) && !fix.is_some_and(|fix| fix.totals.is_empty());
        self.notices.extend(hint);
    }

    /// Fixes that would leave no game at all are not offered.
    fn keep_one_game(&mut self) {
        let notices = self.notices.kept_mut().iter_mut();
        for notice in notices.filter(|_| !self.has_lasting_game) {
            notice.fix.take_if(|fix| fix.totals.is_empty());
        }
    }
}

/// Ten frames are never a label or a total.
fn may_be_no_game(line: &Line) -> Option<Notice> {
    if line.has_ten_frames() {
        return None;
    }
    (labels::hint(line))
        .or_else(|| notes::hint(line))
        .or_else(|| totals::hint(line))
}

/// A refusal changes only for a fix, or other rules, with which the line is accepted.
fn with_fix(line: &Line) -> Option<Refusal> {
    (totals::refusal_with_fix(line))
        .or_else(|| throws::rewritten(line))
        .or_else(|| throws::of_five_pin(line))
}

/// A bare `Ann,` is none: with no game above it, it would be a title.
fn is_game(line: &Line) -> bool {
    let is_only_words =
        matches!(line.shape, Shape::FirstCell { throws, .. } if bare(throws).is_empty());
    line.first_entry().is_some() && !is_only_words
}
