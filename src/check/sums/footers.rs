//! Rows of sums, checked against the rows above them.

use super::SumChecks;
use super::stated::{Judgement, StatedSum, judge, stated_sums};
use super::subtotals::{Subtotal, Subtotals};
use crate::check::line::Line;
use crate::lines::Header;
use crate::lines::cells::Cells;
use crate::lines::column::{Column, Counting};
use crate::lines::figure::{sum_of_pins, whole_number};
use crate::lines::footer::{self, Footer};
use crate::message::{At, Quote, TableDoubt};
use crate::notation::Span;
use crate::sheet::Totals;

impl SumChecks {
    pub(super) fn check_footer(&mut self, line: &Line, header: &Header) {
        let Some(cells) = Cells::of_line(header, line.text) else {
            return;
        };
        let named = footer::find_label(header, &cells);
        let kind = named.map_or(Footer::Sums(Counting::Either), |(_, kind)| kind);
        let label = named.map(|(label, _)| label).or(cells.name());
        let label = label.unwrap_or(line.text.trim());
        self.note_footer(kind, label);
        let Some(mut subtotals) = self.subtotals.take() else {
            return;
        };
        self.footers_lead |= subtotals.is_empty();
        match kind {
            Footer::Averages => {}
            _ if self.footers_lead || header.has(Column::Bowler) => self.leave_unchecked(&label),
            Footer::Handicap => self.check_handicaps(header, &cells, label, &mut subtotals),
            Footer::Sums(counting) => {
                let sums: Vec<StatedSum> = stated_sums(header, &cells, Some(counting)).collect();
                self.check_sums(&sums, line, &subtotals);
            }
        }
        subtotals.meet_footer();
        self.subtotals = Some(subtotals);
    }

    /// The first row of averages gets a notice, and so does the first row of sums.
    fn note_footer(&mut self, kind: Footer, label: Span) {
        let name = Quote::of(&label);
        let (is_told, doubt) = match kind {
            Footer::Averages => (&mut self.has_told_averages, TableDoubt::RowUnused(name)),
            _ => (&mut self.has_told_sums, TableDoubt::RowOfSums(name)),
        };
        if !*is_told {
            *is_told = true;
            self.checked.footers.push(*doubt.at(label));
        }
    }

    /// The row adds up whichever rows above it explain the most of its figures.
    fn check_sums(&mut self, sums: &[StatedSum], line: &Line, subtotals: &Subtotals) {
        let judged = |sum: &StatedSum, subtotal: &Subtotal| {
            judge(sum, subtotal.totals(sum.game), subtotal.has_handicaps)
        };
        let best = subtotals.likeliest(|subtotal| {
            let is_right = |sum: &&StatedSum| judged(sum, subtotal) == Judgement::Right;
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
        subtotals: &mut Subtotals,
    ) {
        for sum in stated_sums(header, cells, Some(Counting::WithHandicap)) {
            let figure = sum_of_pins(&sum.text);
            let agrees = |subtotal: &Subtotal| Some(subtotal.totals(sum.game).handicap) == figure;
            let best = subtotals.likeliest(|subtotal| agrees(subtotal).into());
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
                subtotals.take_team_handicap(sum.game, handicap.unwrap_or(0));
            }
        }
    }
}
