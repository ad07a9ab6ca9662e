//! What follows a name.
//!
//! ```text
//! play    = throws ["out"] ["=" total] | "=" totals | absence
//! absence = ("blind" | "absent" | "vacant") [total]
//! ```

use std::ops::RangeInclusive;

use super::dates::{is_full_date, may_have_year};
use super::figure::whole_number;
use super::sums::not_a_total;
use super::tokens::is_padding;
use crate::game::{Game, Rules};
use crate::message::{Code, Limit, Quote, Refusal};
use crate::notation::{Fault, GameRead, Marks, Span};
use crate::sheet::{Given, Record, Score, Settings, Substitute, Successor};

/// No two-ball frame but the tenth has three digits, so these can only be totals.
pub fn bare_totals(rules: Rules) -> RangeInclusive<u16> {
    100..=rules.best_score()
}

const WORDS_OF_ABSENCE: [(&str, Given); 3] = [
    ("blind", Given::Blind),
    ("absent", Given::Blind),
    ("vacant", Given::Vacant),
];

/// One game, as a line or a row states it.
#[derive(Default)]
pub struct TypedGame<'text> {
    /// The game's number, if a table gives it.
    pub number: Option<u32>,
    /// `None` is an absence that has the usual score.
    pub score: Option<Score>,
    /// Whether that absence is a vacancy, and not a blind.
    pub is_vacant: bool,
    pub marks: Marks<'text>,
    pub fault: Option<Box<Fault>>,
    /// Totals to check, as typed.
    pub claims: Vec<Span<'text>>,
    pub handover: Option<Box<Handover>>,
}

/// Who finishes a game, and who has its bowler's place in the next. `handover.rs` reads it.
#[derive(Default)]
pub struct Handover {
    pub substitute: Option<Substitute>,
    pub successor: Option<Successor>,
    /// The successor is this kind of absence, with the usual score.
    pub usual_absence: Option<Given>,
}

impl Handover {
    /// The `record` must have its terms.
    pub fn enter(mut self, record: &mut Record, settings: Settings) -> Result<(), Refusal> {
        if let Some(given) = self.usual_absence {
            let score = settings.usual_score(given, record.terms);
            let score = score.ok_or_else(blind_without_score)?;
            self.successor = Some(Successor::Absence(given, score));
        }
        record.substitute = self.substitute.map(Box::new);
        record.successor = self.successor.map(Box::new);
        Ok(())
    }
}

impl<'text> TypedGame<'text> {
    pub fn of_marks(marks: Marks<'text>, is_out: bool) -> Self {
        let GameRead { game, fault } = marks.read();
        Self {
            score: Some(Score::Bowled { game, is_out }),
            marks,
            fault,
            ..Self::default()
        }
    }

    /// A total of 0 is a game with no ball.
    pub fn of_total(text: Span, rules: Rules) -> Result<Self, Refusal> {
        let score = match read_total(text, rules)? {
            0 => Game::new(rules).into(),
            total => Score::Given(Given::Total, total),
        };
        Ok(Self {
            score: Some(score),
            ..Self::default()
        })
    }

    /// The games after a name. Only there may an absence stand, or totals go without their `=`.
    pub fn all_after_name(text: Span<'text>, rules: Rules) -> Result<Vec<Self>, Refusal> {
        if !rules.packs_three_balls() && is_bare_totals(text, rules) {
            return Self::of_totals(figures(text, rules), rules);
        }
        match absence(text, rules) {
            Some(absence) => Ok(vec![absence?]),
            None => Self::all_in(text, rules),
        }
    }

    /// One game of throws, or the totals after a `=`.
    pub fn all_in(text: Span<'text>, rules: Rules) -> Result<Vec<Self>, Refusal> {
        if let Some(date) = date_in(text) {
            let words = format!(
                "{} is a date, not throws. Give it a line of its own, or a column titled Date.",
                Quote::of(&date)
            );
            return Err(Code::DATE_AS_BALLS.says(words).at(date));
        }
        let (throws, claim) = split_at_equals(text);
        let (throws, is_out) = without_out(throws);
        let marks = Marks::of(throws, rules);
        let has_throws = !marks.list.is_empty() || is_out;
        if !has_throws
            && let Some(totals) = claim
            && !totals.is_empty()
        {
            return Self::of_totals(figures(totals, rules), rules);
        }
        let mut game = Self::of_marks(marks, is_out);
        game.claims.extend(claim);
        Ok(vec![game])
    }

    fn of_totals<'a>(
        figures: impl Iterator<Item = Span<'a>> + Clone,
        rules: Rules,
    ) -> Result<Vec<Self>, Refusal> {
        if let Some(one_too_many) = figures.clone().nth(Limit::TOTALS.most) {
            return Err(Limit::TOTALS.refusal().at(one_too_many));
        }
        figures
            .map(|figure| Self::of_total(figure, rules))
            .collect()
    }

    pub fn absence(&self) -> Given {
        if self.is_vacant {
            Given::Vacant
        } else {
            Given::Blind
        }
    }

    pub fn numbered(self, number: Option<u32>) -> Self {
        Self { number, ..self }
    }

    /// A blind that awaits her average has one.
    pub fn has_score(&self) -> bool {
        let is_given = |score: &Score| score.has_begun() || score.is_out();
        self.score.as_ref().is_none_or(is_given)
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.list.is_empty()
    }

    pub fn has_empty_cell(&self) -> bool {
        let mut marks = self.marks.list.iter();
        marks.any(|mark| mark.gap_before.empty_cells > 0)
    }

    pub fn is_finished(&self) -> bool {
        self.fault.is_none() && self.score.as_ref().is_none_or(Score::is_complete)
    }
}

/// The throws, and what is claimed after their `=`.
fn split_at_equals(text: Span) -> (Span, Option<Span>) {
    match text.split_at_sign('=') {
        Some((throws, claim)) => {
            let claim = claim.trim_start_by(is_padding);
            (throws, Some(without_full_stop(claim)))
        }
        None => (text, None),
    }
}

fn without_full_stop(text: Span) -> Span {
    text.trim_end_by(|c| c == '.' || is_padding(c))
}

fn is_bare_totals(text: Span, rules: Rules) -> bool {
    // Nearly every game of throws has a spare, which is quick to find.
    if text.contains('/') {
        return false;
    }
    let mut figures = figures(text, rules);
    let is_total = |figure| is_bare_total(figure, rules);
    figures.next().is_some_and(is_total) && figures.all(is_total)
}

pub fn is_bare_total(figure: Span, rules: Rules) -> bool {
    figure.len() > 2
        && whole_number(&figure, u16::MAX).is_some_and(|total| bare_totals(rules).contains(&total))
}

/// The numbers in `187 201, 165`, or in `187-201-165`, as leagues print a series. A spreadsheet's
/// `187,00` is one.
pub fn figures(text: Span<'_>, rules: Rules) -> impl Iterator<Item = Span<'_>> + Clone {
    let is_one = whole_number(&text, rules.best_score()).is_some();
    // A dash at either end is a miss.
    let dashes_join = !text.trim().starts_with(is_dash) && !text.trim().ends_with(is_dash);
    text.split(move |c| !is_one && (is_padding(c) || (dashes_join && is_dash(c))))
        .filter(|figure| !figure.is_empty())
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–')
}

/// `3/5/2026` is also four legal frames, alone or among others.
fn date_in(text: Span) -> Option<Span> {
    if !may_have_year(&text) {
        return None;
    }
    let whole = text.trim_by(is_padding);
    if is_full_date(&whole) {
        return Some(whole);
    }
    text.split(is_padding).find(|word| is_full_date(word))
}

/// `None` if the text does not open with a word of absence.
pub fn absence<'text>(text: Span, rules: Rules) -> Option<Result<TypedGame<'text>, Refusal>> {
    let text = text.trim_start_by(is_padding);
    let after_word = text.trim_start_by(char::is_alphabetic);
    let word = text.until(after_word);
    let mut known = WORDS_OF_ABSENCE.into_iter();
    let (_, kind) = known.find(|(known, _)| word.eq_ignore_ascii_case(known))?;
    let figure = after_word.trim_by(|c| is_padding(c) || is_equals(c) || "().".contains(c));
    Some(absent(kind, figure, rules))
}

/// With an empty `figure`, the score is the usual one for that kind of absence.
pub fn absent<'text>(kind: Given, figure: Span, rules: Rules) -> Result<TypedGame<'text>, Refusal> {
    let total = (!figure.is_empty())
        .then(|| read_total(figure, rules))
        .transpose()?;
    Ok(TypedGame {
        score: total.map(|total| Score::Given(kind, total)),
        is_vacant: kind == Given::Vacant,
        ..TypedGame::default()
    })
}

/// The throws before a closing `out`, and whether there was one.
pub fn without_out(text: Span) -> (Span, bool) {
    // Each cell of a frame asks.
    if text.len() < "out".len() {
        return (text, false);
    }
    let trimmed = without_full_stop(text);
    let before_last_word = trimmed.trim_end_by(char::is_alphabetic);
    if trimmed.after(before_last_word).eq_ignore_ascii_case("out") {
        (before_last_word, true)
    } else {
        (text, false)
    }
}

pub fn is_equals(c: char) -> bool {
    matches!(c, '=' | '＝')
}

fn read_total(text: Span, rules: Rules) -> Result<u16, Refusal> {
    let Some(total) = whole_number(&text, rules.best_score()) else {
        return Err(not_a_total(text, rules.best_score()));
    };
    if (1..rules.rack().least_value.into()).contains(&total) {
        let words =
            format!("No game scores {total} under these rules, since every pin is worth more.");
        return Err(Code::BAD_FIGURE.says(words).at(text));
    }
    Ok(total)
}

pub fn not_throws(text: Span) -> Refusal {
    let words = format!(
        "{} is not throws. A name needs a colon after it, as in Ann: X 7/ 9-. A title or note \
         starts with #.",
        Quote::of(&text)
    );
    Code::NOT_THROWS.says(words).at(text)
}

pub fn blind_without_score() -> Refusal {
    Code::new("no-blind-score").says(
        "A blind needs a score. Give her average, as in Cy (avg 150): blind, or the score, as in \
         Cy: blind 140.",
    )
}
