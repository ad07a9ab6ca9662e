//! What follows a name.
//!
//! ```text
//! play    = throws ["out"] ["=" total] | "=" totals | absence
//! absence = ("blind" | "absent" | "vacant") [total]
//! ```

use super::figure::whole_number;
use super::tokens::is_padding;
use super::words::{is_full_date, may_have_year};
use crate::diagnostic::{At, Limit, LineProblem, Quote, Refusal};
use crate::game::{Game, Rules};
use crate::notation::{Fault, GameRead, Marks, Span};
use crate::sheet::{Given, Score};

/// No two-ball frame but the tenth has three digits, so these can only be totals.
pub fn bare_totals(rules: Rules) -> std::ops::RangeInclusive<u16> {
    100..=rules.best_score()
}

/// One game, as a line or a row states it.
#[derive(Default)]
pub struct Play<'text> {
    /// The game's number, if a table gives it.
    pub number: Option<u32>,
    /// `None` is a blind that awaits her average.
    pub score: Option<Score>,
    pub marks: Marks<'text>,
    pub fault: Option<Box<Fault>>,
    /// Totals to check, as typed.
    pub claims: Vec<Span<'text>>,
}

impl<'text> Play<'text> {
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

    /// The games on one line. Only `after_name` may totals go without their `=`.
    pub fn all_in(text: Span<'text>, after_name: bool, rules: Rules) -> Result<Vec<Self>, Refusal> {
        let totals = |text| match figures(text, rules).nth(Limit::TOTALS.most) {
            Some(figure) => Err(Limit::TOTALS.at(figure)),
            None => figures(text, rules)
                .map(|figure| Self::of_total(figure, rules))
                .collect(),
        };
        if after_name
            && !rules.packs_three_balls()
            && figures(text, rules).all(|figure| is_bare_total(figure, rules))
            && figures(text, rules).next().is_some()
        {
            return totals(text);
        } else if let Some(absence) = absence(text, rules).filter(|_| after_name) {
            return Ok(vec![absence?]);
        } else if let Some(date) = date_in(text) {
            return Err(LineProblem::DateAsThrows(Quote::of(&date)).at(date));
        }
        let (throws, claim) = text.split_once(is_equals).unzip();
        let claim = claim.map(|claim| {
            claim
                .trim_start_by(is_padding)
                .trim_end_by(|c| c == '.' || is_padding(c))
        });
        let (throws, is_out) = without_out(throws.unwrap_or(text));
        let marks = Marks::of(throws, rules);
        match claim.filter(|claim| marks.list.is_empty() && !is_out && !claim.is_empty()) {
            Some(claim) => totals(claim),
            None => Ok(vec![Self {
                claims: Vec::from_iter(claim),
                ..Self::of_marks(marks, is_out)
            }]),
        }
    }

    pub fn numbered(self, number: Option<u32>) -> Self {
        Self { number, ..self }
    }

    pub fn has_empty_cell(&self) -> bool {
        let mut marks = self.marks.list.iter();
        marks.any(|mark| mark.gap_before.empty_cells > 0)
    }

    pub fn is_finished(&self) -> bool {
        self.fault.is_none() && self.score.as_ref().is_none_or(Score::is_complete)
    }
}

pub fn is_bare_total(figure: Span, rules: Rules) -> bool {
    figure.len() > 2
        && whole_number(&figure, u16::MAX).is_some_and(|total| bare_totals(rules).contains(&total))
}

/// The numbers in `187 201, 165`. A spreadsheet's `187,00` is one.
pub fn figures(text: Span<'_>, rules: Rules) -> impl Iterator<Item = Span<'_>> {
    let is_one = whole_number(&text, rules.best_score()).is_some();
    text.split(move |c| !is_one && is_padding(c))
        .filter(|figure| !figure.is_empty())
}

/// `3/5/2026` is also four legal frames, alone or among others.
fn date_in(text: Span) -> Option<Span> {
    let candidates = || {
        [text.trim_by(is_padding)]
            .into_iter()
            .chain(text.split(is_padding))
    };
    may_have_year(&text).then(|| candidates().find(|date| is_full_date(date)))?
}

/// `None` if the text does not open with a word of absence.
pub fn absence<'text>(text: Span, rules: Rules) -> Option<Result<Play<'text>, Refusal>> {
    let text = text.trim_start_by(is_padding);
    let after = text.trim_start_by(char::is_alphabetic);
    let words = [
        ("blind", Given::Blind),
        ("absent", Given::Blind),
        ("vacant", Given::Vacant),
    ];
    let (_, kind) = words
        .into_iter()
        .find(|(word, _)| text.until(after).eq_ignore_ascii_case(word))?;
    let figure = after.trim_by(|c| is_padding(c) || is_equals(c) || "().".contains(c));
    let total = (!figure.is_empty())
        .then(|| read_total(figure, rules))
        .transpose();
    Some(total.map(|total| {
        let total = total.or(kind.usual_score(None));
        Play {
            score: total.map(|total| Score::Given(kind, total)),
            ..Play::default()
        }
    }))
}

/// The throws before a closing `out`, and whether there was one.
pub fn without_out(text: Span) -> (Span, bool) {
    if text.len() < "out".len() {
        return (text, false);
    }
    let trimmed = text.trim_end_by(|c| is_padding(c) || c == '.');
    let before = trimmed.trim_end_by(char::is_alphabetic);
    if trimmed[before.len()..].eq_ignore_ascii_case("out") {
        (before, true)
    } else {
        (text, false)
    }
}

pub fn is_equals(c: char) -> bool {
    matches!(c, '=' | '＝')
}

fn read_total(text: Span, rules: Rules) -> Result<u16, Refusal> {
    whole_number(&text, rules.best_score())
        .ok_or_else(|| LineProblem::NotATotal(Quote::of(&text), rules).at(text))
}
