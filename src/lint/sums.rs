//! Series, and rows of sums, checked against the games that they add up.

use super::line::{Line, Lines};
use super::tallies::{Tallies, Tally};
use crate::diagnostic::{At, Diagnostics, FigureDoubt, Place, Quote, TableDoubt, WrongSum};
use crate::notation::Span;
use crate::sheet::{Entry, Formula, StatedHandicaps, Terms, Totals};
use crate::syntax::cells::Cells;
use crate::syntax::column::{Column, Counting};
use crate::syntax::figure::{is_blank_figure, sum_of_pins, whole_number};
use crate::syntax::footer::{self, Footer};
use crate::syntax::{Header, Shape, Source};

/// What came of the checks.
pub struct CheckedSums {
    pub count: usize,
    /// A notice for each wrong figure.
    pub wrong: Diagnostics,
    /// The titles of the columns, and the names of the rows, that could not be checked.
    pub unchecked: Vec<Quote>,
    /// A notice for each kind of row that is no bowler's.
    pub footers: Diagnostics,
}

/// Checks the rows as they go by.
pub struct SumChecks {
    checked: CheckedSums,
    /// If given, handicaps are worked out by it, and not as the sheet has them.
    other_formula: Option<Formula>,
    stated: StatedHandicaps,
    /// Only a sheet with rows of sums keeps them.
    tallies: Option<Tallies>,
    footers_met: Vec<Footer>,
    /// Where the first row of sums has no rows above it, they all stand above their teams.
    footers_lead: bool,
}

/// A cell that states a sum.
struct StatedSum<'a> {
    text: Span<'a>,
    title: &'a str,
    /// `None` is all the games.
    game: Option<u32>,
    counting: Counting,
}

#[derive(PartialEq, Eq)]
enum Judgement {
    Right,
    Wrong,
    /// It has a handicap in it that the sheet doesn't give.
    Unknown,
}

impl SumChecks {
    pub fn new(lines: &Lines) -> Self {
        let has_footers = lines.parsed.sources.iter().any(Source::is_footer);
        Self {
            checked: CheckedSums {
                count: 0,
                wrong: Diagnostics::keeping(lines.options.most_diagnostics),
                unchecked: Vec::new(),
                footers: Diagnostics::default(),
            },
            other_formula: None,
            stated: StatedHandicaps::default(),
            tallies: has_footers.then(Tallies::default),
            footers_met: Vec::new(),
            footers_lead: false,
        }
    }

    pub fn look_at(&mut self, line: &Line) {
        let formula = self.other_formula;
        if let Some(tallies) = &mut self.tallies {
            for entry in line.entries() {
                tallies.add(entry, totals_by(formula, entry));
            }
            if line.is_refused() {
                tallies.meet_refused_line();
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
            let who = match header.has(Column::Bowler) {
                true => None,
                false => first
                    .and_then(Entry::name)
                    .or(cells.name().map(|it| it.text)),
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

    fn check_footer(&mut self, line: &Line, header: &Header) {
        let Some(cells) = Cells::of_line(header, line.text) else {
            return;
        };
        let named = footer::named(header, &cells);
        let kind = named.map_or(Footer::Sums(Counting::Either), |(_, kind)| kind);
        let label = named.map(|(label, _)| label).or(cells.name());
        let label = label.unwrap_or(line.text.trim());
        self.note_footer(kind, label);
        let Some(mut tallies) = self.tallies.take() else {
            return;
        };
        self.footers_lead |= tallies.is_empty();
        match kind {
            Footer::Averages => {}
            _ if self.footers_lead || header.has(Column::Bowler) => self.leave_unchecked(&label),
            Footer::Handicap => self.check_handicaps(header, &cells, label, &mut tallies),
            Footer::Sums(counting) => {
                let sums: Vec<StatedSum> = stated_sums(header, &cells, Some(counting)).collect();
                self.check_sums(&sums, line, &tallies);
            }
        }
        tallies.meet_footer();
        self.tallies = Some(tallies);
    }

    fn note_footer(&mut self, kind: Footer, label: Span) {
        let (kind, doubt) = match kind {
            Footer::Averages => (kind, TableDoubt::RowUnused(Quote::of(&label))),
            _ => (Footer::Handicap, TableDoubt::RowOfSums(Quote::of(&label))),
        };
        if !self.footers_met.contains(&kind) {
            self.footers_met.push(kind);
            self.checked.footers.push(*doubt.at(label));
        }
    }

    /// The row adds up whichever rows above it explain the most of its figures.
    fn check_sums(&mut self, sums: &[StatedSum], line: &Line, tallies: &Tallies) {
        let judged = |sum: &StatedSum, tally: &Tally| {
            judge(sum, tally.totals(sum.game), tally.has_handicaps)
        };
        let best = tallies.likeliest(|tally| {
            let is_right = |sum: &&StatedSum| judged(sum, tally) == Judgement::Right;
            sums.iter().filter(is_right).count()
        });
        if best.has_refused_line {
            return;
        }
        for sum in sums {
            let totals = best.totals(sum.game);
            self.record(sum, judged(sum, best), best.whose(line.sheet), totals);
        }
    }

    /// A handicap that only the team has is given to no bowler, but the totals below may add it.
    fn check_handicaps(
        &mut self,
        header: &Header,
        cells: &Cells,
        label: Span,
        tallies: &mut Tallies,
    ) {
        for sum in stated_sums(header, cells, Some(Counting::WithHandicap)) {
            let figure = sum_of_pins(&sum.text);
            let agrees = |tally: &Tally| Some(tally.totals(sum.game).handicap) == figure;
            let best = tallies.likeliest(|tally| agrees(tally).into());
            if best.has_refused_line {
                continue;
            }
            if agrees(best) || best.has_own_handicaps() {
                let handicap_alone = Totals {
                    scratch: best.totals(sum.game).handicap,
                    handicap: 0,
                };
                let judgement = judge(&sum, handicap_alone, true);
                self.record(&sum, judgement, Some(&label), handicap_alone);
            } else {
                self.leave_unchecked(&label);
                let handicap = whole_number(&sum.text, u16::MAX);
                tallies.take_team_handicap(sum.game, handicap.unwrap_or(0));
            }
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

/// In a row of sums, whose name says what it `counts`, the games' own columns hold sums too.
fn stated_sums<'a>(
    header: &'a Header,
    cells: &'a Cells,
    counts: Option<Counting>,
) -> impl Iterator<Item = StatedSum<'a>> {
    let columns = header.columns.iter().zip(&header.titles);
    columns
        .zip(&cells.all)
        .filter_map(move |((&column, title), cell)| {
            let (game, counting) = match (column, counts) {
                (Column::Series(Counting::Either), Some(counts)) => (None, counts),
                (Column::Series(Counting::Scratch), Some(Counting::WithHandicap)) => {
                    (None, Counting::Either)
                }
                (Column::Series(counting), _) => (None, counting),
                (Column::GameWithHandicap(game), _) => (Some(game), Counting::WithHandicap),
                (Column::Game(game), Some(counts)) => (Some(game), counts),
                (Column::Total, Some(counts)) => (cells.number, counts),
                _ => return None,
            };
            let text = cell.text;
            let is_filled = !text.is_empty() && !is_blank_figure(&text);
            is_filled.then_some(StatedSum {
                text,
                title,
                game,
                counting,
            })
        })
}

fn judge(sum: &StatedSum, totals: Totals, has_handicaps: bool) -> Judgement {
    let figure = sum_of_pins(&sum.text);
    let is = |right: u32| figure == Some(right);
    let is_right = match sum.counting {
        Counting::Scratch => is(totals.scratch),
        Counting::Either => is(totals.scratch) || is(totals.with_handicap()),
        // `Total Hdcp` may as well be the handicap alone.
        Counting::WithHandicap => {
            let may_be_alone = !sum.title.to_lowercase().contains(['w', '+']);
            is(totals.with_handicap()) || (may_be_alone && is(totals.handicap))
        }
    };
    if is_right {
        Judgement::Right
    } else if sum.counting == Counting::WithHandicap && !has_handicaps {
        Judgement::Unknown
    } else {
        Judgement::Wrong
    }
}
