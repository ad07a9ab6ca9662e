//! The verdicts on a season: its best bowler, or a league's best team.

use crate::render::phrases::{self, counted, team};
use crate::report::{Ranking, Standings};
use crate::sheet::Sheet;

/// `Ann leads, averaging 169`
pub fn season(sheet: &Sheet, ranking: &Ranking) -> String {
    let averages = &ranking.averages;
    let leaders = ranking.leaders;
    let [best, ..] = &averages[..leaders] else {
        return counted(sheet.nights().len(), "night");
    };
    let average = best.average.unwrap_or_default();
    if leaders > 1 {
        return format!("{} lead, averaging {average}", counted(leaders, "bowler"));
    }
    match best.name {
        None => format!("An average of {average}"),
        Some(name) if averages.len() == 1 => format!("{name} averages {average}"),
        Some(name) => format!("{name} leads, averaging {average}"),
    }
}

/// `Otters lead on 22 points`
pub fn league(sheet: &Sheet, standings: &Standings) -> String {
    let (teams, which) = match &standings.halves {
        Some([_, second]) if !second.is_empty() => (second, " the second half"),
        _ => (&standings.teams, ""),
    };
    let Some(best) = teams.first() else {
        return "No match has been bowled yet".into();
    };
    let leaders = teams.iter().take_while(|team| team.rank == 1);
    let who = match leaders.collect::<Vec<_>>()[..] {
        [only] => team(sheet, only.team),
        ref several => counted(several.len(), "team"),
    };
    format!("{who} lead{which} on {}", phrases::points(best.won))
}
