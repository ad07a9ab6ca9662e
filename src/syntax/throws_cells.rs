//! A row's cells of throws, a frame or a ball to each, as one game.

use super::play::{Play, without_out};
use super::vocabulary::Column;
use super::words::is_blank_figure;
use crate::diagnostic::{At, Quote, Refusal, TableProblem};
use crate::game::{FRAMES, Lane, Rules};
use crate::notation::{Marks, Span, is_mark};

/// `cells` are in the order of play.
pub fn read<'text>(
    cells: impl Iterator<Item = (Column, Span<'text>)> + Clone,
    mut is_out: bool,
    rules: Rules,
) -> Result<Play<'text>, Refusal> {
    let is_before_tenth = |column| matches!(column, Column::Frame(frame) if frame < FRAMES.into());
    let slashes_separate = cells
        .clone()
        .any(|(column, text)| is_before_tenth(column) && is_slashed(text));
    let (mut marks, mut progress) = (
        Marks::new(rules),
        Progress {
            lane: Lane::new(rules),
            thrown: 0,
        },
    );
    for (column, text) in cells {
        let (text, says_out) = without_out(text);
        is_out |= says_out;
        let text = if is_blank_figure(&text) && !text.chars().all(is_mark) {
            text.split_at(0).0
        } else {
            text
        };
        let Some((frame, first_ball)) = column.place_in_game() else {
            marks.push_cell(text, None);
            continue;
        };
        let text = text
            .text
            .strip_suffix(".0")
            .map_or(text, |count| text.split_at(count.len()).0);
        let (frame, before) = (frame as u8, marks.list.len());
        if slashes_separate && is_slashed(text) {
            let mut balls = text.split(|c| c == '/').zip(first_ball..);
            balls
                .try_for_each(|(part, ball)| progress.push(&mut marks, part.trim(), frame, ball))?;
            continue;
        }
        progress.push(&mut marks, text, frame, first_ball)?;
        if matches!(column, Column::Ball(..))
            && marks.list.len() > before + 1
            && marks.are_all_known()
        {
            return Err(TableProblem::NotOneBall(Quote::of(&text))
                .at(text)
                .in_frame(frame));
        }
    }
    Ok(Play::of_marks(marks, is_out))
}

/// The lane only tells padding from a miss here. The game is judged once it is whole.
struct Progress {
    lane: Lane,
    thrown: usize,
}

impl Progress {
    /// Adds what stands in the place of a frame's `ball`, unless it is padding.
    fn push<'text>(
        &mut self,
        marks: &mut Marks<'text>,
        text: Span<'text>,
        frame: u8,
        ball: u32,
    ) -> Result<(), Refusal> {
        let before = (ball > 1).then(|| self.lane_after(marks));
        if before.is_some_and(|lane| lane.has_finished(frame))
            && matches!(text.text, "0" | "-" | "–")
        {
            return Ok(());
        }
        marks.push_cell(text, Some(frame));
        // On paper a strike stands in the second box, but no other ball leaves the first empty.
        if before.is_some_and(|lane| lane.is_at_start_of(frame))
            && self.lane_after(marks).is_inside_frame()
        {
            return Err(TableProblem::NoFirstBall { frame }.at(text).in_frame(frame));
        }
        Ok(())
    }

    fn lane_after(&mut self, marks: &Marks) -> Lane {
        for mark in &marks.list[std::mem::replace(&mut self.thrown, marks.list.len())..] {
            mark.ball_at(self.lane)
                .map(|ball| ball.and_then(|ball| self.lane.throw(ball)));
        }
        self.lane
    }
}

/// `7 / 2` or `10/10/8`: single balls with a slash between each two.
pub fn is_slashed(text: Span) -> bool {
    let is_ball =
        |part: &str| part == "10" || (part.chars().count() == 1 && part.chars().all(is_mark));
    text.len() > 2 && text.contains('/') && text.text.split('/').map(str::trim).all(is_ball)
}
