//! Frames that were given their numbers, as on a paper score sheet.

use super::line::{Hint, Line};
use super::{separators, spoken};
use crate::diagnostic::{At, Fix, MarkDoubt, Quote};
use crate::game::{FRAMES, Game, Rules};
use crate::notation::Span;
use crate::syntax::tokens::{bare, is_padding};

/// What may stand before a frame's number, less its spaces and full stops.
const OPENINGS: [&str; 10] = [
    "", "f", "fr", "frm", "frame", "frame#", "box", "#", "(", "[",
];
const ORDINALS: [&str; 4] = ["st", "nd", "rd", "th"];
/// What may follow the number. Where one begins another, the longer is first.
const CLOSINGS: [&str; 14] = [
    " frame:", " frame", ".)", "):", ".", ")", "]", ":", " :", "=", " =", " -", "-", "",
];
/// The fill balls may be numbered as frames 11 and 12.
const NUMBERS: [&str; 12] = [
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12",
];
/// No game takes more bytes, however it is spelled.
const LONGEST_GAME: usize = 1000;

/// `1. X 2. 7/`, `Frame 1: X, Frame 2: 7/`, and `F1 X F2 7/`, which is also four legal frames
pub fn numbered_frames(line: &Line) -> Option<Hint> {
    // The first label may have been taken for a name.
    let from_start = match line.header() {
        Some(_) => None,
        None => hint_for(line, bare(line.text)),
    };
    from_start.or_else(|| hint_for(line, line.play_or_cell()?))
}

fn hint_for(line: &Line, text: Span) -> Option<Hint> {
    let text = text.trim_by(is_padding);
    let opening = opening_of(text)?;
    let mut without_fix = None;
    for closing in CLOSINGS {
        let Some(numbered) = Numbered::read(text, Label { opening, closing }, line.rules()) else {
            continue;
        };
        let label = numbered.first_label;
        let hint = MarkDoubt::NumberedFrames(Quote::of(&label)).at(label);
        if let Some(fix) = numbered.fix(line, text) {
            return Some(hint.with_fix(Some(fix)));
        }
        if without_fix.is_none() && numbered.is_likely_without_fix(line) {
            without_fix = Some(hint);
        }
    }
    without_fix
}

/// What stands before the number of frame 1, if `text` may open with its label.
fn opening_of(text: Span<'_>) -> Option<&str> {
    let number = text.trim_start_by(|c| !c.is_ascii_digit());
    if !number.starts_with('1') || text.len() > LONGEST_GAME {
        return None;
    }
    let opening = text.until(number).text;
    let key = opening.replace([' ', '.'], "").to_lowercase();
    OPENINGS.contains(&key.as_str()).then_some(opening)
}

/// How a line's frames are labelled: what stands on either side of each number.
#[derive(Clone, Copy)]
struct Label<'a> {
    opening: &'a str,
    closing: &'a str,
}

impl Label<'_> {
    /// What follows the label of frame `number`, if `text` opens with it.
    fn strip<'text>(self, text: Span<'text>, number: &str) -> Option<Span<'text>> {
        let rest = after_word(after_word(text, self.opening)?, number)?;
        // After a letter the count may follow at once, as in `F172`.
        if rest.starts_with(|c: char| c.is_ascii_digit()) && !is_lettered(self.opening) {
            return None;
        }
        let after_ordinal = ORDINALS.iter().find_map(|end| after_word(rest, end));
        let rest = after_word(after_ordinal.unwrap_or(rest), self.closing)?;
        (!rest.is_empty()).then_some(rest)
    }
}

fn is_lettered(label: &str) -> bool {
    label.starts_with(char::is_alphabetic)
}

fn after_word<'text>(text: Span<'text>, word: &str) -> Option<Span<'text>> {
    let (start, rest) = text.text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| text.ending(rest))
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

    fn is_likely_without_fix(&self, line: &Line) -> bool {
        if !self.looks_like_a_label() {
            return false;
        }
        let opens_with_one_frame = is_one_frame(self.frames[0], line.rules());
        if self.frames.len() == 1 {
            return opens_with_one_frame && self.may_have_a_line_for_each(line);
        }
        // A later frame or label has a slip in it.
        line.is_refused() || (opens_with_one_frame && is_lettered(&self.first_label))
    }

    /// Whether a line with one label and one frame seems to be the first of several such lines.
    fn may_have_a_line_for_each(&self, line: &Line) -> bool {
        // `1: X` may be the first of two bowlers.
        let is_no_name = is_lettered(&self.first_label) || line.sheet.bowlers().nth(2).is_some();
        let start = self.first_label.bytes().start;
        let is_in_name = line
            .name()
            .is_some_and(|name| name.bytes().contains(&start));
        let is_taken_for_name = is_in_name && is_no_name;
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
