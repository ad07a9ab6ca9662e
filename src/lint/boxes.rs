//! Lists and rows that keep a box for every ball, thrown or not.

use super::line::{Hint, Line, Swap};
use crate::diagnostic::{At, MarkDoubt, Quote};
use crate::game::{FRAMES, Game, Outcome, Roll, Rules};
use crate::notation::{Mark, Marks, Span};
use crate::syntax::Shape;
use crate::syntax::tokens::is_padding;

/// Where the tenth frame starts, in a list with two boxes for every frame.
const TENTH: usize = 2 * (FRAMES as usize - 1);
const FILL_BALL: usize = TENTH + 2;

/// `10,0,7,3` and `[10,null]`: a list with two places for every frame
pub fn padded_strike(line: &Line) -> Option<Hint> {
    let throws = line.throws()?;
    let boxes: Vec<Span> = throws
        .split(|c| is_padding(c) || matches!(c, '[' | ']'))
        .filter(|item| !item.is_empty())
        .take(FILL_BALL + 2)
        .collect();
    let mut first_filler = None;
    let mut removals = Vec::new();
    for index in 1..boxes.len() {
        if !has_no_ball(&boxes, index, line.rules()) {
            continue;
        }
        let filler = boxes[index];
        if !is_nothing(&filler) {
            return None;
        }
        first_filler.get_or_insert(filler);
        let with_its_gap = throws.until(throws.after(filler)).after(boxes[index - 1]);
        removals.push(Swap::new(with_its_gap, ""));
    }
    let first = first_filler?;
    let fix = line.fix_pieces(removals)?;
    Some(line.hint(MarkDoubt::PaddedStrike(Quote::of(&first)), first, Some(fix)))
}

/// In the tenth a `0` is a real miss, unless it stands for a fill ball that was not earned.
fn has_no_ball(boxes: &[Span], index: usize, rules: Rules) -> bool {
    if index < TENTH {
        let is_second_box = index % 2 == 1;
        return is_second_box && matches!(boxes[index - 1].text, "10" | "X" | "x");
    }
    let is_unearned = index == FILL_BALL && is_open_frame(&boxes[TENTH], &boxes[TENTH + 1], rules);
    let is_word = boxes[index].len() > 1;
    is_nothing(&boxes[index]) && (is_unearned || is_word)
}

fn is_nothing(item: &str) -> bool {
    let spellings = ["0", "-", "null", "none", "nan"];
    spellings.iter().any(|word| item.eq_ignore_ascii_case(word))
}

fn is_open_frame(first: &str, second: &str, rules: Rules) -> bool {
    match (first.parse::<u8>(), second.parse::<u8>()) {
        (Ok(first), Ok(second)) => first.saturating_add(second) < rules.rack().points,
        _ => false,
    }
}

/// `1 4, , 4 5`: the later frames move up. The empty boxes beside a strike are no frame.
pub fn empty_frame(line: &Line) -> Option<Hint> {
    let opens_empty = match line.shape {
        Shape::FirstCell { throws, .. } => throws.trim().starts_with([',', ';', '|']),
        _ => false,
    };
    if !opens_empty && !line.source.has_empty_cell {
        return None;
    }
    let game = line.first_entry()?.record().score.game()?;
    let marks = Marks::of(line.throws()?, line.rules()).list;
    let rolls = game.rolls();
    if rolls.len() != marks.len() {
        return None;
    }
    let opens_with_strike = rolls.first()?.outcome() == Outcome::Strike;
    let index = if opens_empty && !game.is_complete() && !opens_with_strike {
        0
    } else {
        ball_after_empty_frame(game, &marks)?
    };
    let frame = rolls[index].frame;
    let doubt = MarkDoubt::EmptyFrame { frame };
    Some(doubt.at(marks[index].text).in_frame(frame))
}

/// The first ball that opens a frame after more empty cells than a strike or a spare leaves.
fn ball_after_empty_frame(game: &Game, marks: &[Mark]) -> Option<usize> {
    let rules = game.lane().rules();
    let rolls = game.rolls();
    let empty_cells = |index: usize| marks[index].gap_before.empty_cells;
    let frame_starts: Vec<usize> = (1..rolls.len())
        .filter(|&index| rolls[index].frame > rolls[index - 1].frame)
        .collect();

    // An empty column after every frame only spaces them out.
    if frame_starts.len() > 2 && frame_starts.iter().all(|&index| empty_cells(index) > 0) {
        return None;
    }
    frame_starts.into_iter().find(|&index| {
        let mut expected = unused_boxes(rolls[index - 1], rules);
        // On paper a strike stands in its frame's last box.
        if rolls[index].outcome() == Outcome::Strike {
            expected = expected.max(unused_boxes(rolls[index], rules));
        }
        empty_cells(index) > expected
    })
}

/// How many of its frame's boxes a ball leaves empty by clearing the rack.
fn unused_boxes(roll: Roll, rules: Rules) -> u8 {
    match roll.outcome() {
        Outcome::Count => 0,
        Outcome::Strike | Outcome::Spare => {
            rules.definition().balls_per_frame - roll.ball_at_rack()
        }
    }
}
