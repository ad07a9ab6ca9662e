//! Blinds and vacancies that leave a team short.

use std::collections::BTreeMap;

use super::Subject;
use crate::sheet::{Diagnostic, Problem, Round};

/// `Ann: blind`, written once for a night of several games
pub fn cut_short(lines: &[Subject]) -> Vec<Diagnostic> {
    let Some(sheet) = lines.first().map(|line| line.sheet) else {
        return Vec::new();
    };
    let (mut side_sizes, mut last_rounds) =
        (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new());
    for (index, round) in sheet.rounds.iter().enumerate() {
        for entry in sheet.round(index) {
            *side_sizes.entry((sheet.team(entry), index)).or_default() += 1;
            last_rounds.insert((Some(round.night), entry.bowler), index);
        }
    }
    let notice = |line: &Subject| {
        let entry = line
            .entries()
            .last()
            .filter(|entry| entry.score.is_absence() && !line.source.is_own())?;
        let (team, &Round { night, number, .. }) = (sheet.team(entry)?, &sheet.rounds[entry.round]);
        let next =
            Some(entry.round + 1).filter(|next| sheet.nights[night].rounds.contains(next))?;
        let is_a_bowler_short =
            side_sizes.get(&(Some(team), next))? < side_sizes.get(&(Some(team), entry.round))?;
        let is_her_last = last_rounds.get(&(Some(night), entry.bowler)) == Some(&entry.round);
        (is_her_last && is_a_bowler_short)
            .then(|| Problem::AbsentOnce { number }.at(line.source.record.trim()))
    };
    lines.iter().filter_map(notice).collect()
}

/// Two vacancies with one name: the second goes on to a game that nobody bowls.
pub fn lone_vacancy(lines: &[Subject]) -> Vec<Diagnostic> {
    let Some(sheet) = lines.first().map(|line| line.sheet) else {
        return Vec::new();
    };
    let is_unbowled = |&round: &usize| {
        sheet.rounds[round].number > 1 && sheet.round(round).all(|it| it.score.is_vacancy())
    };
    let Some(round) = (0..sheet.rounds.len()).find(is_unbowled) else {
        return Vec::new();
    };
    let line = lines
        .iter()
        .find(|line| !line.source.is_own() && line.entries().iter().any(|it| it.round == round));
    let number = sheet.rounds[round].number;
    Vec::from_iter(line.map(|line| Problem::LoneVacancy { number }.at(line.source.record.trim())))
}
