//! A row's cells of throws, a frame or a ball to each, as one game.

use super::role::Role;
use crate::game::{FRAMES, Lane, Rules};
use crate::lines::figure::is_blank_figure;
use crate::lines::typed_game::{TypedGame, without_out};
use crate::message::{Code, Quote, Refusal};
use crate::notation::{Marks, Span, is_mark};

/// `cells` are in the order of play.
pub fn read<'a, 'text: 'a>(
    cells: impl Iterator<Item = (&'a Role, &'a Span<'text>)> + Clone,
    mut is_out: bool,
    rules: Rules,
) -> Result<TypedGame<'text>, Refusal> {
    let mut row = ThrowsRow {
        marks: Marks::new(rules),
        slashes_separate: cells.clone().any(has_separating_slash),
        lane: Lane::new(rules),
        marks_thrown: 0,
    };
    for (&column, &text) in cells {
        let (text, says_out) = without_out(text);
        is_out |= says_out;
        row.add_cell(column, without_filler(text))?;
    }
    Ok(TypedGame::of_marks(row.marks, is_out))
}

/// In the tenth frame `7/2` is a spare and its fill ball, so it tells nothing.
fn has_separating_slash((&column, &text): (&Role, &Span)) -> bool {
    let is_before_tenth = matches!(column, Role::Frame(frame) if frame < FRAMES.into());
    is_before_tenth && is_slashed(text)
}

/// `NA` is an empty cell, but a dash is a miss.
fn without_filler(text: Span) -> Span {
    if is_blank_figure(&text) && !text.chars().all(is_mark) {
        return text.until(text);
    }
    text
}

/// A spreadsheet's `7.0` is 7.
fn without_fraction(text: Span) -> Span {
    match text.text.strip_suffix(".0") {
        Some(count) => text.split_at(count.len()).0,
        None => text,
    }
}

/// The marks of a row, as its cells are added.
struct ThrowsRow<'text> {
    marks: Marks<'text>,
    slashes_separate: bool,
    /// It only tells padding from a miss here. The game is judged once it is whole.
    lane: Lane,
    marks_thrown: usize,
}

impl<'text> ThrowsRow<'text> {
    fn add_cell(&mut self, column: Role, text: Span<'text>) -> Result<(), Refusal> {
        let Some((frame, first_ball)) = column.place_in_game() else {
            self.marks.push_cell(text, None);
            return Ok(());
        };
        let frame = frame as u8;
        let text = without_fraction(text);
        if self.slashes_separate && is_slashed(text) {
            for (ball, part) in (first_ball..).zip(text.split(|c| c == '/')) {
                self.add_balls(part.trim(), frame, ball)?;
            }
            return Ok(());
        }
        let marks_before = self.marks.list.len();
        self.add_balls(text, frame, first_ball)?;
        let has_several = self.marks.list.len() > marks_before + 1;
        if matches!(column, Role::Ball(..)) && has_several && self.marks.are_all_known() {
            let (typed, most) = (Quote::of(&text), self.lane.rules().rack().points);
            let words = format!("{typed} is in a column for one ball, from 0 to {most}.");
            return Err(Code::BAD_ROW.says(words).at(text).in_frame(frame));
        }
        Ok(())
    }

    /// Adds what stands in the place of a frame's `ball`, unless it is padding.
    fn add_balls(&mut self, text: Span<'text>, frame: u8, ball: u32) -> Result<(), Refusal> {
        if ball == 1 {
            self.marks.push_cell(text, Some(frame));
            return Ok(());
        }
        let before = self.lane_so_far();
        if before.has_finished(frame) && matches!(text.text, "0" | "-" | "–") {
            return Ok(());
        }
        self.marks.push_cell(text, Some(frame));
        // On paper a strike stands in the second box, but no other ball leaves the first empty.
        if before.is_at_start_of(frame) && self.lane_so_far().is_inside_frame() {
            let words =
                format!("Frame {frame}: the first ball's cell is empty. Write 0 for a miss.");
            return Err(Code::new("missing-ball")
                .says(words)
                .at(text)
                .in_frame(frame));
        }
        Ok(())
    }

    fn lane_so_far(&mut self) -> Lane {
        for mark in &self.marks.list[self.marks_thrown..] {
            if let Some(Ok(ball)) = mark.ball_at(self.lane) {
                // An illegal ball is refused later, with the whole game in view.
                self.lane.throw(ball).ok();
            }
        }
        self.marks_thrown = self.marks.list.len();
        self.lane
    }
}

/// `7 / 2` or `10/10/8`: single balls with a slash between each two.
fn is_slashed(text: Span) -> bool {
    let mut parts = text.text.split('/').map(str::trim);
    text.len() > 2 && text.contains('/') && parts.all(is_one_ball)
}

fn is_one_ball(text: &str) -> bool {
    text == "10" || (text.chars().count() == 1 && text.chars().all(is_mark))
}
