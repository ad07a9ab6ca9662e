//! Lists and rows that keep a box for every ball, thrown or not.

use super::line::{Hint, Line, Swap};
use crate::game::{FRAMES, Game, Lane, Outcome, Roll, Rules};
use crate::lines::Shape;
use crate::lines::tokens::is_padding;
use crate::message::{At, MarkDoubt, Quote};
use crate::notation::{Mark, Marks, Span, unused_boxes};

/// The tenth frame has three boxes under any rules.
const BOXES_IN_TENTH: usize = 3;
/// In a list that reads as it stands, a miss may well follow fewer.
const STRIKES_THAT_SHOW_A_HABIT: usize = 3;

/// `10,0,7,3` and `[10,null]`: a list with as many places for a strike as for any frame
pub fn padded_strike(line: &Line) -> Option<Hint> {
    if !line.is_refused() && !has_miss_after_strike(line.game()?) {
        return None;
    }
    let rules = line.rules();
    let fillers = fillers(line.throws()?, rules)?;
    let after_each_strike = usize::from(rules.definition().balls_per_frame - 1);
    if !line.is_refused() && fillers.len() < STRIKES_THAT_SHOW_A_HABIT * after_each_strike {
        return None;
    }
    let first = fillers.first()?.trim_start_by(is_between_boxes);
    let fix = line.fix_pieces(fillers.into_iter().map(|filler| Swap::new(filler, "")))?;
    Some(line.hint(MarkDoubt::PaddedStrike(Quote::of(&first)), first, Some(fix)))
}

fn has_miss_after_strike(game: &Game) -> bool {
    let mut pairs = game.rolls().windows(2);
    pairs.any(|pair| pair[0].outcome() == Outcome::Strike && pair[1].ball.is_miss())
}

/// The boxes that hold no ball, each with the gap before it. `None` unless the whole line is a list
/// of boxes, with a filler in each one that a frame leaves unused.
fn fillers(throws: Span<'_>, rules: Rules) -> Option<Vec<Span<'_>>> {
    let mut lane = Lane::new(rules);
    let mut fillers = Vec::new();
    let mut gaps_in_frames = Vec::new();
    let mut unused = 0;
    let mut boxes_in_tenth = 0;
    let mut rest = throws;
    for item in throws
        .split(is_between_boxes)
        .filter(|item| !item.is_empty())
    {
        let gap = rest.until(item);
        let with_its_gap = rest.until(rest.after(item));
        rest = rest.after(item);

        let is_in_tenth = unused == 0 && lane.frame() == FRAMES;
        boxes_in_tenth += usize::from(is_in_tenth);
        if unused > 0 || lane.is_inside_frame() {
            gaps_in_frames.push(gap.trim().text);
        }
        // In the tenth a `0` is a real miss, unless the game is over.
        if unused > 0 || lane.is_over() || (is_in_tenth && is_word_for_nothing(&item)) {
            if !is_nothing(&item) || boxes_in_tenth > BOXES_IN_TENTH {
                return None;
            }
            fillers.push(with_its_gap);
            unused = u8::saturating_sub(unused, 1);
        } else {
            let roll = throw(item, &mut lane)?;
            unused = unused_boxes(roll, rules);
        }
    }
    // The dash of `X, -, 7 2` stands apart like a frame, so it is one that lacks a ball.
    let is_regular = gaps_in_frames.windows(2).all(|pair| pair[0] == pair[1]);
    is_regular.then_some(fillers)
}

fn is_between_boxes(c: char) -> bool {
    is_padding(c) || matches!(c, '[' | ']')
}

/// `None` unless `item` is one legal ball.
fn throw(item: Span, lane: &mut Lane) -> Option<Roll> {
    let [mark] = Marks::of(item, lane.rules()).list[..] else {
        return None;
    };
    let ball = mark.ball_at(*lane)?.ok()?;
    lane.throw(ball).ok()
}

fn is_nothing(item: &str) -> bool {
    matches!(item, "0" | "-") || is_word_for_nothing(item)
}

fn is_word_for_nothing(item: &str) -> bool {
    let spellings = ["null", "none", "nan"];
    spellings.iter().any(|word| item.eq_ignore_ascii_case(word))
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
    let game = line.game()?;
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
            expected = expected.max(rules.definition().balls_per_frame - 1);
        }
        empty_cells(index) > expected
    })
}
