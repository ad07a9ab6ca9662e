//! What stands above the card: refusals, notices with their fixes, and how a table was read.

use askama::Template;

use super::action::Action;
use super::quotation::{CONTEXT, Quotation};
use super::{field, file_field};
use crate::diagnostic::{Code, Diagnostic, Quote};
use crate::lint::TableReport;
use crate::notation::chars::quotable;
use crate::reading::Reading;
use crate::render::page::scene::Scene;
use crate::render::phrases::{self, clipped, counted};
use crate::render::remarks;

/// More refusals of one kind than this are told once. So are any two notices.
const MOST_TOLD_APART: usize = 3;
const LONGEST_MESSAGE: usize = 600;
const LONGEST_LIST_OF_COLUMNS: usize = 4000;

#[derive(Template)]
#[template(path = "parts/remarks.html")]
pub struct Remarks {
    refusals: Vec<Remark>,
    notices: Vec<Remark>,
    more_refusals: Option<String>,
    more_notices: Option<String>,
    other_worksheets: Vec<Action>,
    /// Each page gives it a place of its own.
    pub table: Option<HowRead>,
}

struct Remark {
    code: Code,
    /// The id of the field that is at fault.
    field: Option<String>,
    line: Option<usize>,
    /// Where others of its kind are.
    lines: Option<String>,
    message: String,
    quotation: Option<Quotation>,
    fix: Option<FixButton>,
    offers_pairing: bool,
}

struct FixButton {
    line: String,
    outcome: String,
}

#[derive(Template)]
#[template(path = "parts/how-read.html")]
pub struct HowRead {
    summary: String,
    /// Titles, and what they gave.
    uses: Vec<(String, &'static str)>,
    unused: Option<String>,
}

impl Remarks {
    pub fn new(scene: &Scene) -> Self {
        let reading = scene.reading;
        let table = reading.table.as_ref();
        Self {
            refusals: refusals(scene),
            notices: notices(scene),
            more_refusals: remarks::left_out(&reading.refusals),
            more_notices: remarks::left_out(&reading.notices),
            other_worksheets: file_field::other_worksheets(scene),
            table: table.map(|report| HowRead::new(reading, report)),
        }
    }

    /// For a page that is only to read.
    pub fn without_fixes(scene: &Scene) -> Self {
        let mut remarks = Self::new(scene);
        for notice in &mut remarks.notices {
            notice.fix = None;
            notice.offers_pairing = false;
        }
        remarks
    }
}

fn refusals(scene: &Scene) -> Vec<Remark> {
    let mut told = Vec::new();
    for kind in remarks::by_code(&scene.reading.refusals) {
        if kind.len() > MOST_TOLD_APART {
            told.push(Remark::new(scene, &kind, &kind));
        } else {
            told.extend(kind.chunks(1).map(|one| Remark::new(scene, one, &kind)));
        }
    }
    told.sort_by_key(|refusal| refusal.line);
    told
}

/// Unused columns are told with the rest of how the table was read.
fn notices(scene: &Scene) -> Vec<Remark> {
    let mut kinds = remarks::by_code(&scene.reading.notices);
    kinds.retain(|kind| kind[0].code() != Code::COLUMNS_UNUSED);
    let remark = |kind: &Vec<&Diagnostic>| Remark::new(scene, kind, kind);
    kinds.iter().map(remark).collect()
}

impl Remark {
    /// One remark for all that are `told` together. Its button mends every one of their `kind`.
    fn new(scene: &Scene, told: &[&Diagnostic], kind: &[&Diagnostic]) -> Self {
        let with_fix = told.iter().find(|diagnostic| diagnostic.fix.is_some());
        let first = with_fix.unwrap_or(&told[0]);
        Self {
            code: first.code(),
            field: field::id_for(&scene.reading.refusals, first),
            line: first.position().map(|position| position.line),
            lines: (told.len() > 1).then(|| remarks::lines(told)),
            message: clipped(&first.message(), LONGEST_MESSAGE),
            quotation: Quotation::of(&scene.opened.text, first),
            fix: FixButton::new(first, kind),
            offers_pairing: told.iter().any(|told| told.problem.could_be_paired()),
        }
    }
}

impl FixButton {
    fn new(diagnostic: &Diagnostic, kind: &[&Diagnostic]) -> Option<Self> {
        let fix = diagnostic.fix.as_ref()?;
        let fixes = kind.iter().filter(|other| other.fix.is_some()).count();
        let outcome = if fixes > 1 {
            format!("and {} like it", fixes - 1)
        } else if let [total] = fix.totals[..] {
            format!("scores {total}")
        } else {
            String::new()
        };
        let line = clipped(&quotable(&fix.line), CONTEXT);
        Some(Self { line, outcome })
    }
}

impl HowRead {
    fn new(reading: &Reading, report: &TableReport) -> Self {
        let games = counted(report.games, "game");
        let checked = totals_checked(report);
        let columns = report.uses.iter();
        let unused = notice_of(reading, Code::COLUMNS_UNUSED);
        Self {
            summary: format!("Read {games}. {checked}"),
            uses: columns
                .map(|column| (run_of_titles(&column.titles), column.gave))
                .collect(),
            unused: unused.map(|notice| clipped(&notice.message(), LONGEST_LIST_OF_COLUMNS)),
        }
    }
}

/// It says that all add up only if nothing that looks like a total went unchecked.
fn totals_checked(report: &TableReport) -> String {
    let totals = counted(report.totals_checked, "total");
    if !report.unchecked.is_empty() {
        let names: Vec<String> = report.unchecked.iter().map(Quote::to_string).collect();
        let unchecked = format!("Not checked: {}.", names.join(", "));
        return match report.totals_checked {
            0 => unchecked,
            _ => format!("Checked {totals}. {unchecked}"),
        };
    }
    match report.totals_checked {
        0 => "There were no totals to check.".into(),
        _ if !report.all_agree => format!("Checked {totals}."),
        1 => "The total adds up.".into(),
        2 => "Both totals add up.".into(),
        _ => format!("All {totals} add up."),
    }
}

fn run_of_titles(titles: &[String]) -> String {
    match titles {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => phrases::listed(titles),
    }
}

fn notice_of(reading: &Reading, code: Code) -> Option<&Diagnostic> {
    let mut notices = reading.notices.kept().iter();
    notices.find(|notice| notice.code() == code)
}
