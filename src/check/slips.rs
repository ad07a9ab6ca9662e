//! One slipped key that changed what the rest of its line is taken for.

use super::line::{Hint, Line};
use super::order::is_one_slip_apart;
use super::spoken;
use crate::game::{Game, Rules};
use crate::lines::Shape;
use crate::lines::figure::is_number;
use crate::lines::name::is_colon;
use crate::lines::play::is_equals;
use crate::lines::tokens::{bare, is_padding};
use crate::message::{At, Code, LabelDoubt, Problem, Quote};
use crate::notation::{Cause, Marks, Span, is_word_letter};

/// `X 9= 81 7/`, where the key beside the dash makes a total of all that follows
pub fn equals_as_mark(line: &Line) -> Option<Hint> {
    let is_list_of_totals = !line.is_refused() && line.entries().len() > 1;
    if !is_list_of_totals && !line.is_refused_as(Code::BAD_FIGURE) {
        return None;
    }
    let play = match line.shape {
        Shape::Unread => line.text.split(is_colon).last()?,
        _ => line.play()?,
    };
    let (before, after) = play.split_once(is_equals)?;
    let equals = play.after(before).until(after);
    let following = after.split(is_equals).next()?.trim_by(is_padding);
    let lane = Game::parse(&before, line.rules()).ok()?.lane();

    let is_slip = if before.trim_by(is_padding).is_empty() {
        // An `=` that opens the line stands before totals, unless a dash makes throws of them.
        !after.starts_with(' ') && line.fix(equals, "-").is_some()
    } else if following.is_empty() {
        lane.is_inside_frame() && !before.ends_with(is_padding)
    } else {
        !is_number(&following) && Marks::of(following, line.rules()).are_all_known()
    };
    if !is_slip {
        return None;
    }
    let frame = Some(lane.frame_in_play()?);
    let cause = Cause::NoMark(equals.text.to_owned(), line.rules());
    Some(Problem::Throws { cause, frame }.at(equals).in_frame(frame))
}

/// `xm, 9/, 81`, `l 4, 4 5` and `Strike, 7/, 9-`, whose first frame is taken for a name
pub fn name_or_ball(line: &Line) -> Option<Hint> {
    let Shape::FirstCell { name, .. } = line.shape else {
        return None;
    };
    let is_spoken = spoken::is_spoken(name);
    if !is_spoken && !is_frame_with_slip(name, line.rules()) {
        return None;
    }
    let is_short = !line.is_refused() && !line.first_entry()?.score.is_complete();
    if !is_short && !has_room_for_first_frame(line, name) {
        return None;
    }
    let fix = if is_spoken {
        spoken::fix(line, bare(line.text))
    } else {
        None
    };
    let doubt = LabelDoubt::NameOrBall(Quote::of(&name));
    Some(doubt.at(name).with_fix(fix))
}

/// At most one frame and a stray letter, or a misspelt `strike`.
fn is_frame_with_slip(name: Span, rules: Rules) -> bool {
    // An initial's full stop or a handicap shows that it is a name.
    if name.contains(['(', '.']) {
        return false;
    }
    if name.matches(is_word_letter).count() > 1 {
        let is_as_long = name.len().abs_diff("strike".len()) <= 1;
        return is_as_long && is_one_slip_apart(&name, "strike");
    }
    // The letter may have been typed beside a mark, or in the place of one.
    ["", "0"].into_iter().any(|meant| {
        let game = Game::parse(&name.replacen(is_stray_letter, meant, 1), rules);
        game.is_ok_and(|game| game.rolls().iter().all(|roll| roll.frame == 1))
    })
}

/// Only Latin, Greek or Cyrillic: in other scripts one character may be a whole name. An S is a
/// mark only before a count.
fn is_stray_letter(c: char) -> bool {
    c < '\u{530}' && (is_word_letter(c) || matches!(c, 's' | 'S'))
}

/// Whether the line would read with a mark in the name's place. Without its first ball or frame a
/// game may be refused further on, or be whole all the same, if its fill balls make up for it.
/// Beside other bowlers, though, a short name is no surprise.
fn has_room_for_first_frame(line: &Line, name: Span) -> bool {
    let sheet = line.sheet;
    let mut named = sheet
        .bowlers()
        .filter(|&bowler| sheet[bowler].name.is_some());
    let is_only_name = named.nth(1).is_none();
    let mut first_marks = "X0123456789".chars();
    is_only_name && first_marks.any(|mark| line.fix(name, &mark.to_string()).is_some())
}
