//! A row's cells of throws, a frame or a ball to each, as one game.

use super::judge::is_blank_figure;
use super::play::{Play, without_out};
use super::vocabulary::Column;
use crate::game::{FRAMES, Lane, Rules};
use crate::notation::{Marks, Span, is_mark};
use crate::sheet::{Diagnostic, Problem};

/// `cells` are in the order of play.
pub fn read<'text>(
    cells: impl Iterator<Item = (Column, Span<'text>)> + Clone,
    mut is_out: bool,
    rules: Rules,
) -> Result<Play<'text>, Diagnostic> {
    let is_before_tenth = |column| matches!(column, Column::Frame(frame) if frame < FRAMES.into());
    let slashes_separate = cells.clone().any(|(column, text)| is_before_tenth(column) && is_slashed(text));
    // The lane only tells padding from a miss here. The game is judged once it is whole.
    let (mut marks, mut lane) = (Marks::default(), Lane::new(rules));
    for (column, text) in cells {
        let (text, says_out) = without_out(text);
        let text = if is_blank_figure(&text) && !text.chars().all(is_mark) { text.split_at(0).0 } else { text };
        is_out |= says_out;
        let Some((frame, ball)) = column.place_in_game().map(|(frame, ball)| (frame as u8, ball)) else {
            marks.push_cell(text, None);
            continue;
        };
        let text = text.text.strip_suffix(".0").map_or(text, |count| text.split_at(count.len()).0);
        let is_divided = slashes_separate && is_slashed(text);
        for (part, ball) in text.split(|c| is_divided && c == '/').map(Span::trim).zip(ball..) {
            if ball > 1 && lane.has_finished(frame) && matches!(part.text, "0" | "-" | "–") {
                continue;
            }
            let (before, skips_first_ball) = (marks.list.len(), ball > 1 && lane.is_at_start_of(frame));
            marks.push_cell(part, Some(frame));
            for mark in &marks.list[before..] {
                mark.symbol.ball_at(lane).map(|ball| ball.and_then(|ball| lane.throw(ball)));
            }
            let refuse = |problem: Problem| Err(Diagnostic { frame: Some(frame), ..problem.at(part) });
            if matches!(column, Column::Ball(..)) && marks.list.len() > before + 1 && marks.are_all_known() {
                return refuse(Problem::NotOneBall(&part));
            // On paper a strike stands in the second box, but no other ball leaves the first empty.
            } else if skips_first_ball && lane.is_inside_frame() {
                return refuse(Problem::NoFirstBall(frame));
            }
        }
    }
    Ok(Play::of_marks(marks, is_out, rules))
}

/// `7 / 2` or `10/10/8`: single balls with a slash between each two.
pub fn is_slashed(text: Span) -> bool {
    let is_ball = |part: &str| part == "10" || (part.chars().count() == 1 && part.chars().all(is_mark));
    text.contains('/') && text.text.split('/').map(str::trim).all(is_ball)
}
