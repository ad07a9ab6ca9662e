//! Figures that were read as a handicap or an entering average, and may be something else.

use super::Subject;
use super::tables::read_series;
use crate::game::PERFECT_SCORE;
use crate::notation::Span;
use crate::sheet::name::{bracketed_figure, ends_in_terms};
use crate::sheet::read::Cells;
use crate::sheet::terms::bracketed;
use crate::sheet::{Diagnostic, Problem, Series, Terms, Totals};

/// Few handicaps are this high, and few averages lower.
const LIKELY_AVERAGE: u16 = 100;
/// No usual formula lifts an average past this.
const HIGHEST_BASIS: u16 = 250;

/// `Ann (152):`, which is 152 pins a game. A plus sign says that it is meant.
pub fn average_as_pins(line: &Subject) -> Option<Diagnostic> {
    let Some(Terms::Pins(pins @ LIKELY_AVERAGE..)) = line.entries().first()?.terms else {
        return None;
    };
    let (_, figure) =
        bracketed(line.source.name()?).filter(|(_, figure)| figure.text == pins.to_string())?;
    line.hint(
        Problem::AverageAsPins(pins),
        figure,
        line.fix(figure, &format!("avg {pins}")),
    )
}

/// `Ann avg 152: 142`
pub fn terms_in_name(line: &Subject) -> Option<Diagnostic> {
    let name = line.source.play().and(line.source.name())?.trim();
    let figure = ends_in_terms(name).filter(|_| !line.source.record.contains('"'))?;
    let fix = line.fix(figure, &format!("({})", figure.text));
    line.hint(
        Problem::FigureInName {
            figure: &figure,
            name: &name,
        },
        figure,
        fix,
    )
}

/// `Ann [+20]` and `Ann (sub, avg 150)`, whose brackets give no handicap
pub fn figure_in_brackets(line: &Subject) -> Option<Diagnostic> {
    let name = line.sheet.name(line.entries().first()?)?;
    let figure = bracketed_figure(name).filter(|_| !line.source.is_own())?;
    let typed = line.source.name().filter(|typed| !typed.starts_with('"'))?;
    Some(Problem::BracketsInName(figure).at(typed))
}

/// A new bowler's average of 0, a handicap for the whole series, and a score with handicap
pub fn odd_cell(line: &Subject) -> Option<Diagnostic> {
    let (
        Cells {
            pins,
            average,
            series,
            ..
        },
        games,
    ) = (line.source.cells()?, line.entries());
    let (first, formula) = (
        games.first().filter(|first| first.handicap > 0)?,
        line.options.formula,
    );
    let (handicap, average_given) = (
        first.handicap,
        average.and_then(|average| Terms::read_average(average).ok()),
    );
    let Some(pins) = *pins else {
        let zero = average.filter(|_| average_given == Some(Terms::Average(0)))?;
        return Some(Problem::NoAverageYet { handicap }.at(zero));
    };
    if games.len() == 1 {
        let holds_score = handicap >= first.total
            && handicap + first.total > PERFECT_SCORE
            && !line.source.is_own();
        return holds_score.then(|| Problem::ScoreAsHandicap { handicap }.at(pins));
    }
    let is_too_high = matches!(average_given, Some(terms @ Terms::Average(average))
        if average + handicap > formula.basis.max(HIGHEST_BASIS)
            || usize::from(handicap) == games.len() * usize::from(terms.pins(formula)));
    let added_once = Totals::of(games).scratch + u32::from(handicap);
    let is_added_once = series
        .iter()
        .any(|series| read_series(series).map(u32::from) == Some(added_once));
    (is_too_high || is_added_once).then(|| Problem::SeriesHandicap { handicap }.at(pins))
}

/// A column that averages each row's own games is a result, but it gives handicaps like any other.
pub fn averages_of_own_games(lines: &[Subject]) -> Vec<Diagnostic> {
    let mut rows = lines.iter().filter_map(|line| {
        let typed: Span = line
            .source
            .cells()
            .filter(|cells| cells.pins.is_none())?
            .average?;
        let Series {
            bowled: 2..,
            average: Some(own),
            ..
        } = Series::of(line.entries().iter())
        else {
            return None;
        };
        let Terms::Average(given) = line.entries()[0].terms? else {
            return None;
        };
        // It may have been rounded up.
        Some((typed, (own..=own + 1).contains(&given.into())))
    });
    let first = rows
        .next()
        .filter(|&(_, is_own)| is_own && rows.all(|(_, is_own)| is_own));
    first
        .map(|(typed, _)| Problem::AverageOfOwnGames.at(typed))
        .into_iter()
        .collect()
}
