//! Dashes and slashes that were meant only to separate.
//!
//! There is one rule. If the mark stands at every boundary between balls or between frames, and
//! the line is a legal game without it, ask. A fix is offered if that can be only one game.

use super::line::{Hint, Line, throws_in};
use crate::game::{Game, Roll, Rules};
use crate::lines::tokens::is_padding;
use crate::message::{Code, MarkDoubt};
use crate::notation::{Separated, Separator, Span};

/// `10-7-3-9-0`, `7-2 8-1`, `X - 7/ - 81` and `10 / 7 3 / 9 0`, but not `9-9-9-`
pub fn mark_as_separator(line: &Line) -> Option<Hint> {
    let throws = line.throws()?;
    let is_refused = line.is_refused();
    let as_read = if is_refused { None } else { Some(line.game()?) };
    let doubt = SeparatorDoubt::about(throws, as_read, line.rules())?;
    let fix = doubt
        .plain
        .as_ref()
        .and_then(|plain| line.fix(throws, plain));
    if fix.is_none() && !is_worth_asking_without_fix(line, &doubt) {
        return None;
    }
    let problem = MarkDoubt::MarkAsSeparator {
        separator: doubt.separator,
        is_refused,
    };
    Some(line.hint(problem, throws, fix))
}

fn is_worth_asking_without_fix(line: &Line, doubt: &SeparatorDoubt) -> bool {
    if line.is_refused() {
        doubt.is_repeated && !line.is_refused_as(Code::WRONG_TOTAL)
    } else {
        // A total that fits the line as it stands settles it.
        line.source.totals_checked == 0
    }
}

/// For another lint's fix: `play` with its separators taken out, if it has any. `None` if it could
/// then be more than one game.
pub fn taken_out(play: &str, rules: Rules) -> Option<String> {
    let play = Span::new(play);
    let throws = throws_in(play);
    let as_read = Game::parse(&throws, rules).ok();
    let Some(doubt) = SeparatorDoubt::about(throws, as_read.as_ref(), rules) else {
        return Some(play.text.to_owned());
    };
    Some([play.until(throws).text, &doubt.plain?, &play.after(throws)].concat())
}

/// That a line's dashes or slashes may be separators.
struct SeparatorDoubt {
    separator: Separator,
    is_repeated: bool,
    /// The throws without them, if they can be only one game.
    plain: Option<String>,
}

impl SeparatorDoubt {
    /// `as_read` is the game that the throws make as they stand, unless they are refused.
    fn about(throws: Span, as_read: Option<&Game>, rules: Rules) -> Option<Self> {
        if as_read
            .is_some_and(|game| !may_be_separated(game, &throws) || is_beyond_doubt(game, &throws))
        {
            return None;
        }
        let readings = Separated::all(throws, rules);
        let likely = readings.iter().find(|reading| match as_read {
            Some(_) => rivals_line_as_read(reading, &throws),
            None => reading.separators.len() > 1 || reading.is_evenly_spaced,
        })?;
        let is_only_game = readings.iter().all(|other| other.game == likely.game);
        Some(Self {
            separator: *likely.separators.first()?,
            is_repeated: likely.separators.len() > 1,
            plain: is_only_game.then(|| likely.plain.clone()),
        })
    }
}

/// Whether a reading is likely enough to question a line that also reads as it stands.
fn rivals_line_as_read(reading: &Separated, throws: &str) -> bool {
    if !reading.is_evenly_spaced && !has_zero(throws) {
        return false;
    }
    let count = reading.separators.len();
    // Candlepin's `7-2` and `9--` are whole frames as they stand.
    let may_be_middle_balls = reading.game.rules().packs_three_balls()
        && reading.separators.contains(&Separator::Dash)
        && !reading.parts_frames;
    if may_be_middle_balls {
        count > 1 && count > 2 * reading.lookalikes
    } else if count == 1 {
        // The long dash of `X — 72` is a whole frame too.
        reading.lookalikes == 0 && !throws.contains('—')
    } else {
        // Any run of misses could be read with some of its dashes left out.
        count >= reading.lookalikes
    }
}

/// A quick look, which spares most lines the search.
fn may_be_separated(game: &Game, throws: &str) -> bool {
    // A tenth such as `7/8` shows no habit.
    let throws = match throws.rsplit_once(is_padding) {
        Some((before_tenth, _)) if game.is_complete() => before_tenth,
        _ => throws,
    };
    has_evenly_spaced_mark(throws) || (has_zero(throws) && throws.contains('-'))
}

/// One who writes 0 for a miss has another use for dashes.
fn has_zero(throws: &str) -> bool {
    throws.contains('0')
}

/// `7-2` or `7 - 2`, but not `7- 2`.
fn has_evenly_spaced_mark(throws: &str) -> bool {
    let mut chars = throws.chars();
    let (Some(mut before), Some(mut middle)) = (chars.next(), chars.next()) else {
        return false;
    };
    for after in chars {
        if Separator::of(middle).is_some() && is_padding(before) == is_padding(after) {
            return true;
        }
        before = middle;
        middle = after;
    }
    false
}

/// The scorer's own spelling, and the textbook game `5/5/5/5/5/5/5/5/5/5/5`.
fn is_beyond_doubt(game: &Game, throws: &str) -> bool {
    let rolls = game.rolls();
    let repeats_one_frame = || {
        let two_balls_apart = |three: &[Roll]| three[0].ball == three[2].ball;
        game.is_complete() && rolls.windows(3).all(two_balls_apart)
    };
    game.spelling() == throws || repeats_one_frame()
}
