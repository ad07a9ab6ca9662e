//! Figures that were read as a handicap or an entering average, and may be something else.

use super::line::{Hint, Line};
use crate::game::Rules;
use crate::lines::cells::Cells;
use crate::lines::figure::sum_of_pins;
use crate::lines::name::{bracketed_figure, ends_in_terms};
use crate::lines::terms::{bracketed, read_average};
use crate::message::{At, FigureDoubt, Place, Quote};
use crate::sheet::{Entry, Settings, StatedHandicaps, Terms, Totals};

/// Few handicaps are this high, and few averages lower. In ten-pin it is 100.
fn likely_average(rules: Rules) -> u16 {
    rules.best_score() / 3
}

/// No usual formula lifts an average past this. In ten-pin it is 250.
fn highest_basis(rules: Rules) -> u16 {
    rules.best_score() * 5 / 6
}

/// `Ann (152):`, which is 152 pins a game. A plus sign says that it is meant.
pub fn average_as_pins(line: &Line) -> Option<Hint> {
    let Some(Terms::Pins(pins)) = line.first_entry()?.terms else {
        return None;
    };
    if pins < likely_average(line.rules()) {
        return None;
    }
    let (_, figure) = bracketed(line.name()?)?;
    if figure.text != pins.to_string() {
        return None;
    }
    let fix = line.fix(figure, &format!("avg {pins}"));
    Some(line.hint(FigureDoubt::AverageAsPins(pins), figure, fix))
}

/// `Ann avg 152: 142`
pub fn terms_in_name(line: &Line) -> Option<Hint> {
    let name = line.name()?.trim();
    let figure = ends_in_terms(name)?;
    if line.header().is_some() || line.text.contains('"') {
        return None;
    }
    let doubt = FigureDoubt::FigureInName {
        figure: Quote::of(&figure),
        name: Quote::of(&name),
    };
    let fix = line.fix(figure, &format!("({})", figure.text));
    Some(line.hint(doubt, figure, fix))
}

/// `Ann [+20]` and `Ann (sub, avg 150)`, whose brackets give no handicap
pub fn figure_in_brackets(line: &Line) -> Option<Hint> {
    let figure = bracketed_figure(line.first_entry()?.name()?, line.rules())?;
    let typed = line.name()?;
    let is_quoted = typed.starts_with('"');
    (!is_quoted).then(|| FigureDoubt::BracketsInName(Quote::of(figure)).at(typed))
}

/// A new bowler's average of 0, a score with handicap, and a handicap for the whole series
pub fn odd_cell(line: &Line) -> Option<Hint> {
    let cells = line.cells.as_ref()?;
    let first = line.first_entry()?;
    let handicap = first.handicap;
    if handicap == 0 {
        return None;
    }
    let Some(pins) = cells.pins else {
        let is_zero = stated_average(cells, line.rules()) == Some(0);
        let average = cells.average?;
        return is_zero.then(|| FigureDoubt::NoAverageYet { handicap }.at(average));
    };
    if line.entries().len() == 1 {
        holds_score(first, line.rules()).then(|| FigureDoubt::ScoreAsHandicap { handicap }.at(pins))
    } else {
        let is_for_series = is_for_series(line, cells, handicap);
        is_for_series.then(|| FigureDoubt::SeriesHandicap { handicap }.at(pins))
    }
}

fn stated_average(cells: &Cells, rules: Rules) -> Option<u16> {
    match read_average(cells.average?, rules) {
        Ok(Terms::Average(average)) => Some(average),
        _ => None,
    }
}

fn holds_score(entry: Entry, rules: Rules) -> bool {
    entry.handicap >= entry.total && entry.handicap + entry.total > rules.best_score()
}

/// It is too high for her average, or the row's series adds it only once.
fn is_for_series(line: &Line, cells: &Cells, handicap: u16) -> bool {
    let formula = line.sheet.settings().formula;
    let is_too_high = stated_average(cells, line.rules()).is_some_and(|average| {
        let for_every_game = line.entries().len() * usize::from(formula.handicap(average));
        average + handicap > formula.basis.max(highest_basis(line.rules()))
            || usize::from(handicap) == for_every_game
    });
    let added_once = Totals::of(line.entries()).scratch + u32::from(handicap);
    let mut sums = cells.series.iter().filter_map(|series| sum_of_pins(series));
    is_too_high || sums.any(|sum| sum == added_once)
}

/// A handicap that alone departs from the formula that fits the other rows.
pub struct LoneHandicap {
    settings: Settings,
    stated: StatedHandicaps,
    /// The first row with each pair of an average and a handicap.
    rows: Vec<HandicapRow>,
}

struct HandicapRow {
    who: Quote,
    average: u16,
    handicap: u16,
    cell: Place,
}

impl LoneHandicap {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            stated: StatedHandicaps::default(),
            rows: Vec::new(),
        }
    }

    pub fn look_at(&mut self, line: &Line) {
        if let Some(cells) = &line.cells
            && let Some(cell) = cells.pins
            && let Some(average) = stated_average(cells, line.rules())
            && let Some(entry) = line.first_entry()
        {
            self.stated.add(average, entry.handicap);
            if self.stated.count() > self.rows.len() {
                self.rows.push(HandicapRow {
                    who: Quote::of(entry.name().unwrap_or_default()),
                    average,
                    handicap: entry.handicap,
                    cell: cell.into(),
                });
            }
        }
    }

    pub fn hints(mut self) -> Vec<Hint> {
        let Some(formula) = self.stated.formula(self.settings) else {
            return Vec::new();
        };
        // Some leagues round up.
        let usual = |row: &HandicapRow| formula.handicap(row.average);
        self.rows
            .retain(|row| !(usual(row)..=usual(row) + 1).contains(&row.handicap));
        // More than one in ten is a rule of the league's, such as a cap.
        if self.rows.len() > self.stated.count().div_ceil(10) {
            return Vec::new();
        }
        let hint = |row: HandicapRow| {
            let doubt = FigureDoubt::LoneHandicap {
                usual: usual(&row),
                who: row.who,
                stated: row.handicap,
                formula,
            };
            doubt.at(row.cell)
        };
        self.rows.into_iter().map(hint).collect()
    }
}
