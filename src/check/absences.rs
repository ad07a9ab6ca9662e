//! Vacancies that may not score what was meant.

use super::line::Lines;
use crate::message::{Code, Messages, Notice};

const VACANCY_SCORE: Code = Code::asking("vacancy-score", "What does a vacancy score?").lasting();
const LONE_VACANCY: Code = Code::asking("lone-vacancy", "Which game is this?").lasting();

pub fn check(lines: &Lines, notices: &mut Messages) {
    let sheet = lines.sheet();
    if sheet.has_teams() && sheet.entries().any(|entry| entry.score.is_absence()) {
        notices.extend(ten_pin_vacancy(lines));
        notices.extend(lone_vacancy(lines));
    }
}

/// `Vacant: vacant` under candlepin
fn ten_pin_vacancy(lines: &Lines) -> Option<Notice> {
    let (sheet, settings) = (lines.sheet(), lines.sheet().settings());
    if settings.vacancy.is_some() || sheet.rules().definition().balls_per_frame == 2 {
        return None;
    }
    let score = settings.vacancy_score();
    sheet
        .entries()
        .find(|entry| entry.score.is_vacancy() && entry.total == score)?;
    Some(VACANCY_SCORE.says(format!(
        "A vacancy scores {score}, which is ten-pin's usual figure. Give your league's under Edit, or in \
         a line such as Rules: vacancy=80."
    )))
}

/// Two vacancies with one name: the second goes on to a game that nobody bowls.
fn lone_vacancy(lines: &Lines) -> Option<Notice> {
    let sheet = lines.sheet();
    let unbowled = sheet.rounds().find(|&round| {
        sheet[round].number > 1 && sheet.in_round(round).all(|entry| entry.score.is_vacancy())
    })?;
    let line = lines
        .iter()
        .find(|line| line.entries().any(|entry| entry.round == unbowled))?;
    let words = format!(
        "This counts in game {}, which nobody bowls. Two places need two names, such as Vacant 1 \
         and Vacant 2.",
        sheet[unbowled].number
    );
    Some(LONE_VACANCY.says(words).at(line.text.trim()))
}
