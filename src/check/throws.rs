//! Throws that were written in another habit, or with one key slipped.

use super::line::{Line, throws_in};
use super::names::is_one_slip_apart;
use crate::game::{Ball, Game, Letter, Outcome, Roll, Rules};
use crate::lines::Shape;
use crate::lines::terms::is_among;
use crate::lines::tokens::{bare, is_padding};
use crate::message::{Code, Message, Notice, Quote, Refusal};
use crate::notation::{Habit, Mark, Marks, Rewrite, Span, is_word_letter, unused_boxes};
use crate::sheet::Identity;

const DASHES: Code = Code::asking("dash-as-separator", "Are these dashes misses?");
const SLASHES: Code = Code::asking("slash-as-separator", "Are these slashes spares?");
const NUMBERED_FRAMES: Code = Code::asking("numbered-frames", "Are the frames numbered?").lasting();
const PADDED_STRIKE: Code = Code::asking("padded-strike", "Is there a miss after every strike?");
const WORD_AS_MARK: Code = Code::asking("word-as-mark", "Is this a game?");
const SPLIT_AFTER_COUNT: Code = Code::new("split-after-count");
const EMPTY_FRAME: Code = Code::asking("empty-frame", "Is a frame missing?");
const NAME_OR_BALL: Code = Code::asking("name-or-ball", "Is this a bowler?");
/// A title such as `Ten Strike` or `Strike 3` is shorter.
const FEWEST_MARKS_IN_A_TITLE: usize = 3;

pub fn hint(line: &Line) -> Option<Notice> {
    (rewritten(line))
        .or_else(|| line_for_each_frame(line))
        .or_else(|| name_or_ball(line))
        .or_else(|| empty_frame(line))
}

fn about(habit: Habit) -> Box<Message> {
    match habit {
        Habit::Dashes => DASHES.says("In throws, a dash is a miss, not a separator."),
        Habit::Slashes => SLASHES.says("In throws, a slash is a spare, not a separator."),
        Habit::NumberedFrames => {
            NUMBERED_FRAMES.says("Frames take no numbers: write a game on one line, as in X 7/ 9-.")
        }
        Habit::PaddedStrikes => {
            PADDED_STRIKE.says("A strike has no second ball, so nothing need fill its place.")
        }
        Habit::Words => WORD_AS_MARK
            .says("Throws are written as marks, not words: X is a strike, / a spare and - a miss."),
        Habit::SplitAfterCount => SPLIT_AFTER_COUNT.says("The S of a split goes before its count."),
    }
}

/// `10-7-3-9-0`, `1. X 2. 7/` and `strike, 7 spare`. A refusal keeps its place, which is the first
/// fault.
pub fn rewritten(line: &Line) -> Option<Box<Message>> {
    let (message, throws) = rewritten_whole(line).or_else(|| rewritten_throws(line))?;
    Some(match line.refusal() {
        Some(refusal) => message.at(refusal.place.clone()).in_frame(refusal.frame),
        None => message.at(throws),
    })
}

fn rewritten_throws<'a>(line: &Line<'a>) -> Option<(Box<Message>, Span<'a>)> {
    let throws = line.throws()?;
    let as_read = match line.first_entry() {
        Some(entry) if entry.is_readable() => Some(line.game()?),
        _ => None,
    };
    let rewrite = Rewrite::of(&throws, as_read, line.rules())?;
    let fix = rewrite.throws.and_then(|plain| line.fix(throws, &plain));
    // A total that fits the line as it stands settles it.
    let is_settled = line.is_refused() || line.source.has_claim;
    (fix.is_some() || !is_settled).then(|| (about(rewrite.habit).with_fix(fix), throws))
}

/// The first number or word may have been taken for a name or a title.
fn rewritten_whole<'a>(line: &Line<'a>) -> Option<(Box<Message>, Span<'a>)> {
    let may_be_throws = match line.shape {
        _ if line.has_ten_frames() && !line.is_refused() => false,
        Shape::Colon { name, .. } => name.contains('1'),
        Shape::FirstCell { .. } | Shape::Unread => !line.has_ten_frames(),
        Shape::Title => line.text.split(is_padding).count() >= FEWEST_MARKS_IN_A_TITLE,
        _ => false,
    };
    let throws = may_be_throws.then(|| throws_in(bare(line.text)))?;
    let rewrite = Rewrite::of(&throws, None, line.rules())?;
    let fix = line.fix(throws, &rewrite.throws?)?;
    Some((about(rewrite.habit).with_fix(fix), throws))
}

/// `X, 13 /, A22` under ten-pin.
pub fn of_five_pin(line: &Line) -> Option<Refusal> {
    let refusal = line.refusal()?;
    let has_letters = |rules: &Rules| rules.rack().has_letters();
    let five_pin = Rules::all().iter().copied().find(has_letters)?;
    let throws = line.throws().unwrap_or(line.text);
    let game = Game::parse(&throws, five_pin).ok()?;
    // A slip such as `56` reads as five-pin too, so it takes more than that.
    let is_telling = |roll: &Roll| {
        let is_past_ten = roll.outcome() == Outcome::Count && roll.ball.pins() > 10;
        // Ten-pin has an S of its own.
        is_past_ten || matches!(roll.ball, Ball::Named { letter, .. } if letter != Letter::Split)
    };
    let third_balls = game.rolls().iter().filter(|roll| roll.ball_at_rack() == 3);
    let is_likely = game.rolls().iter().any(is_telling) || third_balls.count() > 1;
    if !is_likely || line.rules() == five_pin {
        return None;
    }
    let words = refusal.words() + " If this is five-pin, set the rules to Five-pin.";
    let pointer = refusal.code.says(words).at(refusal.place.clone());
    Some(pointer.in_frame(refusal.frame))
}

/// `Frame 1: X` above `Frame 2: 7/`, and `1. 7` above `2. 8`
fn line_for_each_frame(line: &Line) -> Option<Notice> {
    const LABELS: [&str; 7] = [
        "frame 0",
        "frame # 0",
        "f 0",
        "fr 0",
        "box 0",
        "0 st",
        "0 stframe",
    ];
    let frames_begun = line.game()?.rolls().last()?.frame;
    let is_label = match line.name() {
        // `1: X` and `2: 9/` may be two bowlers, but a third such name is surely a frame.
        Some(name) if name.trim().text == "1" => {
            frames_begun == 1 && line.sheet.bowlers().len() > 2
        }
        Some(name) => frames_begun == 1 && name.contains('1') && is_among(&LABELS, &name),
        None => {
            let frame = line.throws()?.text.strip_prefix("1. ")?;
            frames_begun <= 2 && !frame.contains('.')
        }
    };
    is_label.then(|| about(Habit::NumberedFrames).at(line.text.trim()))
}

/// `xm, 9/, 81` and `l 4, 4 5`, whose first frame is taken for a name
fn name_or_ball(line: &Line) -> Option<Notice> {
    let Shape::FirstCell { name, .. } = line.shape else {
        return None;
    };
    let is_short = !line.first_entry()?.score.is_complete();
    if !is_frame_with_slip(name, line.rules())
        || !(is_short || has_room_for_first_frame(line, name))
    {
        return None;
    }
    let words = format!(
        "{} is read as a bowler's name. If it is the first frame, mend it. If it is a name, put a \
         colon after it.",
        Quote::of(&name)
    );
    Some(NAME_OR_BALL.says(words).at(name))
}

/// At most one frame and a stray letter, a word for a mark, or a misspelt `strike`.
fn is_frame_with_slip(name: Span, rules: Rules) -> bool {
    // An initial's full stop or a handicap shows that it is a name.
    if name.contains(['(', '.']) {
        return false;
    }
    if name.matches(is_word_letter).count() > 1 {
        let is_as_long = name.len().abs_diff("strike".len()) <= 1;
        let [typed, strike] = [name.text, "strike"].map(|word| Identity::of(word).letters());
        let is_words = Rewrite::of(&name, None, rules).is_some();
        return is_words || (is_as_long && is_one_slip_apart(&typed, &strike));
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

/// `1 4, , 4 5`: the later frames move up. The empty boxes beside a strike are no frame.
fn empty_frame(line: &Line) -> Option<Notice> {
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
    let words = format!(
        "What follows the empty cell is counted as frame {frame}. Fill in a missing frame, or put = before a total."
    );
    let ball = marks[index].text;
    Some(EMPTY_FRAME.says(words).at(ball).in_frame(frame))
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
