//! Series, and rows of sums, checked against the games that they add up.

mod footers;
mod stated;
mod subtotals;

use stated::{Judgement, StatedSum, judge, stated_sums};
use subtotals::Subtotals;

use super::line::{Line, Lines};
use crate::lines::cells::Cells;
use crate::lines::column::{Column, Counting};
use crate::lines::figure::sum_of_pins;
use crate::lines::{Header, Shape, Source};
use crate::message::{At, FigureDoubt, Messages, Place, Quote, TableDoubt, WrongSum};
use crate::sheet::{Entry, Formula, StatedHandicaps, Terms, Totals};

/// What came of the checks.
pub struct CheckedSums {
    pub count: usize,
    /// A notice for each wrong figure.
    pub wrong: Messages,
    /// The titles of the columns, and the names of the rows, that could not be checked.
    pub unchecked: Vec<Quote>,
    /// A notice for each kind of row that is no bowler's.
    pub footers: Messages,
}

/// Checks the rows as they go by.
pub struct SumChecks {
    checked: CheckedSums,
    /// If given, handicaps are worked out by it, and not as the sheet has them.
    other_formula: Option<Formula>,
    stated: StatedHandicaps,
    /// Only a sheet with rows of sums keeps them.
    subtotals: Option<Subtotals>,
    has_told_sums: bool,
    has_told_averages: bool,
    /// Where the first row of sums has no rows above it, they all stand above their teams.
    footers_lead: bool,
}

impl SumChecks {
    pub fn new(lines: &Lines) -> Self {
        let has_footers = lines.parsed.sources.iter().any(Source::is_footer);
        Self {
            checked: CheckedSums {
                count: 0,
                wrong: Messages::keeping(lines.options.most_messages),
                unchecked: Vec::new(),
                footers: Messages::default(),
            },
            other_formula: None,
            stated: StatedHandicaps::default(),
            subtotals: has_footers.then(Subtotals::default),
            has_told_sums: false,
            has_told_averages: false,
            footers_lead: false,
        }
    }

    pub fn look_at(&mut self, line: &Line) {
        let formula = self.other_formula;
        if let Some(subtotals) = &mut self.subtotals {
            for entry in line.entries() {
                subtotals.add(entry, totals_by(formula, entry));
            }
            if line.is_refused() {
                subtotals.meet_refused_line();
            }
        }
        let Some(header) = line.source.mode.header() else {
            return;
        };
        match (line.shape, &line.cells) {
            (Shape::Footer, _) => self.check_footer(line, header),
            (_, Some(cells)) if !line.is_refused() => self.check_row(line, header, cells),
            _ => {}
        }
    }

    /// Totals that were made with another formula get one notice, and are checked by that formula.
    pub fn finish(self, lines: &Lines) -> CheckedSums {
        let settings = lines.sheet().settings();
        let Some(first_wrong) = self.checked.wrong.kept().first() else {
            return self.checked;
        };
        let formula = self.stated.formula(settings).unwrap_or(Formula::USUAL);
        if formula == settings.formula && settings.establish.is_none() {
            return self.checked;
        }
        let mut again = Self::new(lines);
        again.other_formula = Some(formula);
        for line in lines.iter().map(Line::with_cells) {
            again.look_at(&line);
        }
        if again.checked.wrong.count() >= self.checked.wrong.count() {
            return self.checked;
        }
        let doubt = if formula == settings.formula {
            FigureDoubt::TotalsByEnteringAverages
        } else {
            FigureDoubt::TotalsByOtherFormula(formula)
        };
        let place: Place = first_wrong.place.clone();
        again.checked.wrong.push(*doubt.at(place));
        again.checked
    }

    fn check_row(&mut self, line: &Line, header: &Header, cells: &Cells) {
        let first = line.first_entry();
        let has_terms = first.is_some_and(|entry| entry.terms_in_force.is_some());
        for sum in stated_sums(header, cells, None) {
            // A spreadsheet adds her handicap even to a row with no games.
            if first.is_none() && (sum.counting == Counting::WithHandicap || cells.has_terms()) {
                continue;
            }
            let is_covered = |entry: &Entry| sum.game.is_none_or(|game| game == entry.number);
            let entries = line.entries().filter(is_covered);
            let each = entries.clone().map(|it| totals_by(self.other_formula, it));
            let totals = each.sum();
            self.note_handicap(&sum, entries);
            let who = match first {
                _ if header.has(Column::Bowler) => None,
                Some(entry) => entry.name(),
                None => cells.name().map(|name| name.text),
            };
            self.record(&sum, judge(&sum, totals, has_terms), who, totals);
        }
    }

    /// Keeps the handicap that a sum implies, in case it comes from another formula.
    fn note_handicap<'a>(&mut self, sum: &StatedSum, entries: impl Iterator<Item = Entry<'a>>) {
        let mut average = None;
        let mut scratch = 0;
        let mut games = 0;
        for entry in entries.filter(|entry| entry.counts()) {
            average = entry.terms;
            scratch += u32::from(entry.total);
            games += 1;
        }
        if let Some(Terms::Average(average)) = average
            && let Some(added @ 1..) = sum_of_pins(&sum.text).and_then(|it| it.checked_sub(scratch))
            && added % games == 0
            && let Ok(handicap) = u16::try_from(added / games)
        {
            self.stated.add(average, handicap);
        }
    }

    fn record(&mut self, sum: &StatedSum, judgement: Judgement, who: Option<&str>, totals: Totals) {
        if judgement == Judgement::Unknown {
            return self.leave_unchecked(sum.title);
        }
        self.checked.count += 1;
        if judgement == Judgement::Right {
            return;
        }
        let right = match sum.counting {
            Counting::Either => totals,
            Counting::Scratch => without_choice(totals.scratch),
            Counting::WithHandicap => without_choice(totals.with_handicap()),
        };
        let wrong = WrongSum {
            who: who.map(Quote::of),
            title: Quote::of(sum.title),
            typed: Quote::of(&sum.text),
            right,
        };
        let doubt = TableDoubt::SumDiffers(Box::new(wrong));
        self.checked.wrong.push(*doubt.at(sum.text));
    }

    fn leave_unchecked(&mut self, name: &str) {
        const MOST_NAMED: usize = 20;
        let name = Quote::of(name);
        let unchecked = &mut self.checked.unchecked;
        if unchecked.len() < MOST_NAMED && !unchecked.contains(&name) {
            unchecked.push(name);
        }
    }
}

fn without_choice(pins: u32) -> Totals {
    Totals {
        scratch: pins,
        handicap: 0,
    }
}

fn totals_by(formula: Option<Formula>, entry: Entry) -> Totals {
    let mut totals = entry.totals();
    if let (Some(formula), Some(terms)) = (formula, entry.terms)
        && entry.counts()
    {
        totals.handicap = terms.handicap(formula).into();
    }
    totals
}
