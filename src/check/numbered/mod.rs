//! Frames that were given their numbers, as on a paper score sheet.

mod label;

use label::{Label, NUMBERS, is_lettered};

use super::line::{Hint, Line};
use super::{separators, spoken};
use crate::game::{FRAMES, Game, Rules};
use crate::lines::tokens::{bare, is_padding};
use crate::message::{At, Fix, MarkDoubt, Quote};
use crate::notation::Span;

/// `1. X 2. 7/`, `Frame 1: X, Frame 2: 7/`, and `F1 X F2 7/`, which is also four legal frames
pub fn numbered_frames(line: &Line) -> Option<Hint> {
    let whole = bare(line.text);
    let play = line.play_or_cell();
    let is_all_play = play.is_some_and(|play| play.bytes() == whole.bytes());
    // The first label may have been taken for a name.
    if line.header().is_none()
        && !is_all_play
        && let Some(hint) = hint_for(line, whole)
    {
        return Some(hint);
    }
    hint_for(line, play?)
}

/// The first way of labelling that gives a fix wins. With no fix, a hint needs other evidence.
fn hint_for(line: &Line, text: Span) -> Option<Hint> {
    let text = text.trim_by(is_padding);
    let mut without_fix = None;
    for label in Label::possible_in(text)? {
        let Some(numbered) = Numbered::read(text, label, line.rules()) else {
            continue;
        };
        let first_label = numbered.first_label;
        let hint = MarkDoubt::NumberedFrames(Quote::of(&first_label)).at(first_label);
        if let Some(fix) = numbered.fix(line, text) {
            return Some(hint.with_fix(Some(fix)));
        }
        if without_fix.is_none() && numbered.has_evidence(line) {
            without_fix = Some(hint);
        }
    }
    without_fix
}

/// A line, taken apart at its labels.
struct Numbered<'a> {
    first_label: Span<'a>,
    /// At least one.
    frames: Vec<Span<'a>>,
}

impl<'a> Numbered<'a> {
    fn read(text: Span<'a>, label: Label, rules: Rules) -> Option<Self> {
        let mut rest = label.strip(text, NUMBERS[0])?;
        let first_label = text.until(rest);
        let mut frames = Vec::new();
        for number in &NUMBERS[1..] {
            let Some((frame, after)) = split_at_label(rest, label, number, rules) else {
                break;
            };
            frames.push(frame);
            rest = after;
        }
        frames.push(rest.trim_by(is_padding));
        Some(Self {
            first_label,
            frames,
        })
    }

    /// `1.` or `F1`, unlike the `1` and `1-` that a game may well open with.
    fn looks_like_a_label(&self) -> bool {
        let is_telling = |c: char| c.is_alphabetic() || "#.):=]".contains(c);
        self.first_label.contains(is_telling)
    }

    /// The frames alone, provided that each label then stands for one frame.
    fn fix(&self, line: &Line, text: Span) -> Option<Fix> {
        let fewest = if self.looks_like_a_label() { 2 } else { 3 };
        if self.frames.len() < fewest {
            return None;
        }
        let frames: Vec<String> = self.frames.iter().copied().map(spoken::in_marks).collect();
        // Commas keep frames such as `7 2` apart, but in a table they would end the cell.
        let needs_commas = frames.iter().any(|frame| frame.contains(is_padding));
        let between = if needs_commas && line.header().is_none() {
            ", "
        } else {
            " "
        };
        let plain = separators::taken_out(&frames.join(between), line.rules())?;
        let fix = line.fix(text, &plain)?;
        let records = line.reread(&fix.line, line.rules())?;
        let last_frame = records.first()?.score.game()?.rolls().last()?.frame;
        (usize::from(last_frame) == frames.len().min(FRAMES.into())).then_some(fix)
    }

    /// Whether the labels are worth a hint though taking them out gives no game.
    fn has_evidence(&self, line: &Line) -> bool {
        if !self.looks_like_a_label() {
            return false;
        }
        let opens_with_one_frame = is_one_frame(self.frames[0], line.rules());
        if self.frames.len() == 1 {
            return opens_with_one_frame && self.may_have_a_line_for_each(line);
        }
        // `F1 X F2 77` has a slip in a later frame, but its labels are plain to see.
        line.is_refused() || (opens_with_one_frame && is_lettered(&self.first_label))
    }

    /// Whether a line with one label and one frame seems to be the first of several such lines.
    fn may_have_a_line_for_each(&self, line: &Line) -> bool {
        // `1: X` and `2: 9/` may be two bowlers, but a third such name is surely a frame.
        let is_surely_label = is_lettered(&self.first_label) || line.sheet.bowlers().len() > 2;
        let start = self.first_label.bytes().start;
        let is_in_name = line
            .name()
            .is_some_and(|name| name.bytes().contains(&start));
        let is_taken_for_name = is_in_name && is_surely_label;
        let is_taken_for_ball = self.first_label.text == "1." && !self.frames[0].contains('.');
        line.is_refused() || is_taken_for_name || is_taken_for_ball
    }
}

/// The frame before the label of frame `number`, and what follows that label.
///
/// In `1 7 2 2 8 1` a count looks like the label, so one that follows a whole frame is preferred.
fn split_at_label<'a>(
    text: Span<'a>,
    label: Label,
    number: &str,
    rules: Rules,
) -> Option<(Span<'a>, Span<'a>)> {
    let mut splits = Vec::new();
    for (at, gap) in text.match_indices(is_padding) {
        let (before, after) = text.split_at(at + gap.len());
        let frame = before.trim_by(is_padding);
        if let Some(rest) = label.strip(after, number)
            && !frame.is_empty()
        {
            splits.push((frame, rest));
        }
    }
    if let [only] = splits[..] {
        return Some(only);
    }
    let after_a_frame = splits.iter().find(|(frame, _)| is_one_frame(*frame, rules));
    after_a_frame.or(splits.first()).copied()
}

fn is_one_frame(text: Span, rules: Rules) -> bool {
    let plain = separators::taken_out(&spoken::in_marks(text), rules).unwrap_or_default();
    Game::parse(&plain, rules).is_ok_and(|game| game.lane().is_at_start_of(2))
}
