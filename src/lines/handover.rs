//! What may end a named game's line: who finished the game, and who has her place in the next.
//!
//! ```text
//! handover  = ["sub" bowler "from frame" number] ["next game" successor]
//! successor = "nobody" | absence | "sub" bowler
//! bowler    = (words | quoted text) [terms]
//! ```
//!
//! Neither `sub` nor `next` can be read as throws, so no game is taken for a handover.

use super::name::Who;
use super::terms;
use super::tokens::{in_quotes, is_padding, quoted};
use super::typed_game::{Handover, TypedGame, absence};
use crate::game::Rules;
use crate::message::{Code, Refusal};
use crate::notation::{Span, is_mark};
use crate::sheet::{Given, Record, Recruit, Score, Substitute, Successor};

const SUB: &str = "sub";
const FROM_FRAME: &str = "from frame";
const NEXT_GAME: &str = "next game";
const NOBODY: &str = "nobody";

const NOT_A_SUBSTITUTE: &str = "A substitute goes at the end of the line, as in = 167 sub Sue from \
    frame 7. A name with a figure or an initial in it needs quotes.";
const NOT_A_SUCCESSOR: &str = "Say what takes her place: next game blind, next game vacant, next \
    game nobody or next game sub Sue.";
const NO_PINS: &str = "She has no pins in this game, so give the substitute a line of her own.";

fn refusal(words: &str, spot: Span) -> Refusal {
    Code::BAD_HANDOVER.says(words).at(spot)
}

pub fn no_such_frame(latest: u8) -> Refusal {
    Code::BAD_HANDOVER.says(format!(
        "Give the frame in which the substitute came in, from 1 to {latest}."
    ))
}

/// The game, and the handover that follows it.
pub fn split_from(text: Span) -> (Span, Option<Span>) {
    // Few lines have either letter, so most are spared the search for words.
    let lacks = |small, capital| memchr::memchr2(small, capital, text.as_bytes()).is_none();
    if lacks(b'b', b'B') && lacks(b'n', b'N') {
        return (text, None);
    }
    let opens_one =
        |rest: &Span| after_words(SUB, *rest).is_some() || after_words(NEXT_GAME, *rest).is_some();
    match word_starts(text).find(opens_one) {
        Some(handover) => (text.until(handover).trim_end_by(is_padding), Some(handover)),
        None => (text, None),
    }
}

/// Gives the handover in `text` to the one game among `games`.
pub fn attach(text: Span, games: &mut [TypedGame], rules: Rules) -> Result<(), Refusal> {
    let [game] = games else {
        return Err(refusal(
            "This is said of one game, so give that game a line of its own.",
            text,
        ));
    };
    let handover = read(text, rules)?;
    // After a fault the frames are short, and the fault is the thing to tell.
    if let Some(substitute) = &handover.substitute
        && game.fault.is_none()
    {
        match game.score.as_ref().map_or(0, Score::frame_reached) {
            0 => return Err(refusal(NO_PINS, text)),
            latest if (1..=latest).contains(&substitute.from_frame) => {}
            latest => return Err(no_such_frame(latest).at(text)),
        }
    }
    game.handover = Some(Box::new(handover));
    Ok(())
}

fn read(text: Span, rules: Rules) -> Result<Handover, Refusal> {
    let mut handover = Handover::default();
    let mut rest = text;
    if let Some(after_sub) = after_words(SUB, rest) {
        let (substitute, after) = read_substitute(after_sub, text, rules)?;
        handover.substitute = Some(substitute);
        rest = after;
    }
    if let Some(successor) = after_words(NEXT_GAME, rest) {
        match absence(successor, rules).transpose()? {
            Some(TypedGame {
                score: Some(Score::Given(given, score)),
                ..
            }) => handover.successor = Some(Successor::Absence(given, score)),
            Some(usual) => handover.usual_absence = Some(usual.absence()),
            None => handover.successor = Some(read_successor(successor, text, rules)?),
        }
    } else if !rest.is_empty() {
        return Err(refusal(NOT_A_SUBSTITUTE, text));
    }
    Ok(handover)
}

fn read_successor(text: Span, whole: Span, rules: Rules) -> Result<Successor, Refusal> {
    let unreadable = || refusal(NOT_A_SUCCESSOR, whole);
    if let Some(bowler) = after_words(SUB, text) {
        let who = read_bowler(bowler, rules)?.ok_or_else(unreadable)?;
        Ok(Successor::Bowler(who))
    } else if text.trim().eq_ignore_ascii_case(NOBODY) {
        Ok(Successor::Nobody)
    } else {
        Err(unreadable())
    }
}

/// `Sue from frame 7`, and what follows it.
fn read_substitute<'text>(
    text: Span<'text>,
    whole: Span,
    rules: Rules,
) -> Result<(Substitute, Span<'text>), Refusal> {
    let unreadable = || refusal(NOT_A_SUBSTITUTE, whole);
    let after_quotes = quoted(text).map_or(text, |(_, after)| after);
    let with_number = |rest| Some((rest, after_words(FROM_FRAME, rest)?));
    let found = word_starts(after_quotes).find_map(with_number);
    let (from_frame, number) = found.ok_or_else(unreadable)?;
    let who = read_bowler(text.until(from_frame), rules)?.ok_or_else(unreadable)?;
    let rest = number.trim_start_by(|c| c.is_ascii_digit());
    let from_frame = number.until(rest).parse().map_err(|_| unreadable())?;
    let rest = rest.trim_start_by(|c| c == '.' || is_padding(c));
    Ok((Substitute { who, from_frame }, rest))
}

/// `None` if it has no name, or one that may hold balls.
fn read_bowler(text: Span, rules: Rules) -> Result<Option<Recruit>, Refusal> {
    let text = text.trim_by(is_padding);
    let who = match Who::read_quoted(text, rules) {
        Some(who) => who?,
        None if text.starts_with('"') => return Ok(None),
        None => {
            let who = Who::read(text, false, rules)?;
            if who.name.as_deref().is_some_and(may_hold_balls) {
                return Ok(None);
            }
            who
        }
    };
    let terms = who.terms;
    Ok(who.name.map(|name| Recruit { name, terms }))
}

fn may_hold_balls(name: &str) -> bool {
    let is_marks = |word: &str| !word.is_empty() && word.chars().all(is_mark);
    name.split(is_padding).any(is_marks)
}

/// The rest of `text`, from each of its words on.
fn word_starts(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let words = text.split(is_padding).filter(|word| !word.is_empty());
    words.map(move |word| text.after(text.until(word)))
}

/// What follows these `words`, if `text` starts with them.
fn after_words<'text>(words: &str, mut text: Span<'text>) -> Option<Span<'text>> {
    for word in words.split(' ') {
        let rest = text.trim_start_by(char::is_alphabetic);
        if !text.until(rest).eq_ignore_ascii_case(word) {
            return None;
        }
        text = rest.trim_start_by(is_padding);
    }
    Some(text)
}

/// `None` for a game that nobody takes over.
pub fn spelled(record: &Record) -> Option<String> {
    let mut parts = Vec::new();
    if let Some(substitute) = &record.substitute {
        let who = spelled_bowler(&substitute.who);
        parts.push(format!(
            "{SUB} {who} {FROM_FRAME} {}",
            substitute.from_frame
        ));
    }
    if let Some(successor) = record.successor.as_deref() {
        let successor = match successor {
            Successor::Nobody => NOBODY.into(),
            Successor::Absence(Given::Vacant, score) => format!("vacant {score}"),
            Successor::Absence(_, score) => format!("blind {score}"),
            Successor::Bowler(who) => format!("{SUB} {}", spelled_bowler(who)),
        };
        parts.push(format!("{NEXT_GAME} {successor}"));
    }
    (!parts.is_empty()).then(|| parts.join(" "))
}

fn spelled_bowler(Recruit { name, terms }: &Recruit) -> String {
    let is_one_word = name.chars().all(char::is_alphabetic) && !may_hold_balls(name);
    let name = if is_one_word {
        name.clone()
    } else {
        in_quotes(name)
    };
    match terms {
        Some(terms) => format!("{name} {}", terms::spelled(*terms)),
        None => name,
    }
}
