//! The columns that hold throws: one for the game, or one for each frame or ball.

use super::titles::Titles;
use crate::game::{FRAMES, Rules};
use crate::lines::column::Column;
use crate::message::{HeaderFault, Refusal};

const TENTH: u32 = FRAMES as u32;
const MOST_FILL_BALLS: usize = 2;

/// Decides the columns whose neighbours tell whether they hold throws.
pub fn settle(columns: &mut [Column], rules: Rules) {
    let has_frames = columns.iter().any(|column| column.is_frame());
    let is_of_first_frame = |column: &Column| matches!(column, Column::Ball(1, _));
    let may_have_fills = has_frames || columns.iter().any(is_of_first_frame);
    let has_first_ball = columns.contains(&Column::Ball(1, 1));
    let has_third_ball = |frame| frame == TENTH || rules.is_three_ball();

    let mut fills = 0;
    let mut before = Column::Unknown;
    for column in columns {
        *column = match (before, *column) {
            // A frame's title, merged over the cells of its balls.
            (Column::Frame(frame), Column::Untitled) => Column::Ball(frame, 2),
            (Column::Ball(frame, 2), Column::Untitled) if has_frames && has_third_ball(frame) => {
                Column::Ball(frame, 3)
            }
            // Beside its balls, a frame's own column holds its score.
            (_, Column::Frame(_)) if has_first_ball => Column::Unknown,
            (_, Column::Fill) if !may_have_fills || fills == MOST_FILL_BALLS => Column::Unknown,
            (_, other) => other,
        };
        fills += usize::from(*column == Column::Fill);
        before = *column;
    }
}

/// The columns of throws. They are refused unless they can spell a game.
pub fn in_order_of_play(columns: &[Column], titles: &Titles) -> Result<Vec<usize>, Refusal> {
    let mut throws: Vec<usize> = (0..columns.len())
        .filter(|&index| columns[index].holds_throws())
        .collect();
    throws.sort_by_key(|&index| columns[index].place_in_game());

    let mut before = Column::Frame(0);
    for &index in &throws {
        let column = columns[index];
        if column == Column::Throws && throws.len() > 1 {
            return Err(titles.refusal(index, HeaderFault::BesideFrames));
        }
        if let Some(fault) = fault_in_step(before, column) {
            return Err(titles.refusal(index, fault));
        }
        before = column;
    }
    Ok(throws)
}

/// Why `column` can't be the next in play after the one `before`.
fn fault_in_step(before: Column, column: Column) -> Option<HeaderFault> {
    let (frame_before, ball_before) = before.place_in_game()?;
    let (frame, ball) = column.place_in_game()?;
    if frame > TENTH {
        Some(HeaderFault::NoSuchFrame)
    } else if frame == frame_before && ball == ball_before && column != Column::Fill {
        Some(HeaderFault::FrameTwice)
    } else if frame > frame_before + 1 {
        Some(HeaderFault::FrameSkipped(frame_before + 1))
    } else if frame > frame_before && matches!(ball, 2 | 3) {
        Some(HeaderFault::NoFirstBallColumn)
    } else {
        None
    }
}
