//! What stands above the card: refusals, notices with their fixes, and how a table was read.

use std::ops::Range;

use askama::Template;

use super::{Scene, form};
use crate::diagnostic::{Code, Diagnostic};
use crate::lint::TableReport;
use crate::notation::chars::quotable;
use crate::render::phrases::{self, clipped, counted};
use crate::render::remarks;

/// How much of a long line is shown on each side of the spot, in characters.
const CONTEXT: usize = 80;
/// More refusals of one kind than this are told once. So are any two notices.
const MOST_TOLD_APART: usize = 3;
const LONGEST_MESSAGE: usize = 600;
const LONGEST_LIST_OF_COLUMNS: usize = 4000;

#[derive(Template)]
#[template(path = "remarks.html", whitespace = "minimize")]
pub struct Remarks {
    refusals: Vec<Remark>,
    notices: Vec<Remark>,
    more_refusals: Option<String>,
    more_notices: Option<String>,
    pub table: Option<HowRead>,
}

struct Remark {
    code: &'static str,
    question: &'static str,
    field: Option<String>,
    line: Option<usize>,
    /// Where others of its kind are.
    lines: Option<String>,
    message: String,
    /// Before the spot, the spot, and after it.
    marked: Option<[String; 3]>,
    fix: Option<FixButton>,
}

struct FixButton {
    line: String,
    outcome: String,
}

#[derive(Template)]
#[template(path = "how-read.html", whitespace = "minimize")]
pub struct HowRead {
    summary: String,
    /// Titles, and what they gave.
    uses: Vec<(String, &'static str)>,
    unused: Option<String>,
}

impl Remarks {
    /// A fix is a button of the form, so a page with no form offers none.
    pub(super) fn new(scene: &Scene, has_form: bool) -> Self {
        let (reading, text) = (scene.reading, &*scene.opened.text);
        let remark = |told: &[&Diagnostic], kind: &[&Diagnostic]| {
            let first = told
                .iter()
                .find(|diagnostic| diagnostic.fix.is_some())
                .unwrap_or(&told[0]);
            let fixes = kind
                .iter()
                .filter(|diagnostic| diagnostic.fix.is_some())
                .count();
            let fix = first
                .fix
                .as_ref()
                .filter(|_| has_form)
                .map(|fix| FixButton {
                    line: clipped(&quotable(&fix.line), CONTEXT),
                    outcome: match &fix.totals[..] {
                        _ if fixes > 1 => format!("and {} like it", fixes - 1),
                        [total] => format!("scores {total}"),
                        _ => String::new(),
                    },
                });
            Remark {
                code: first.code().key,
                question: first.code().question,
                field: form::field_id(&reading.refusals, first),
                line: first.position().map(|position| position.line),
                lines: (told.len() > 1).then(|| remarks::lines(told)),
                message: clipped(&first.message(), LONGEST_MESSAGE),
                marked: first.bytes().and_then(|bytes| marked(text, bytes)),
                fix,
            }
        };
        let mut refusals = Vec::new();
        for kind in remarks::by_code(&reading.refusals) {
            let together = if kind.len() > MOST_TOLD_APART {
                kind.len()
            } else {
                1
            };
            refusals.extend(kind.chunks(together).map(|told| remark(told, &kind)));
        }
        refusals.sort_by_key(|refusal| refusal.line.unwrap_or(0));
        let notices = remarks::by_code(&reading.notices)
            .into_iter()
            .filter(|kind| kind[0].code() != Code::COLUMNS_UNUSED);
        let table = reading
            .table
            .as_ref()
            .map(|report| HowRead::new(scene, report));
        Self {
            refusals,
            notices: notices.map(|kind| remark(&kind, &kind)).collect(),
            more_refusals: remarks::left_out(&reading.refusals),
            more_notices: remarks::left_out(&reading.notices),
            table,
        }
    }
}

impl HowRead {
    fn new(
        scene: &Scene,
        TableReport {
            games,
            totals_checked,
            uses,
        }: &TableReport,
    ) -> Self {
        let notice = |code| {
            scene
                .reading
                .notices
                .kept()
                .iter()
                .find(|notice| notice.code() == code)
        };
        let checked = match (
            *totals_checked,
            scene.reading.refusals.is_empty()
                && notice(Code::SERIES_DIFFERS).is_none()
                && scene.reading.notices.left_out() == 0,
        ) {
            (0, _) => "There were no totals to check.".into(),
            (1, true) => "The total adds up.".into(),
            (2, true) => "Both totals add up.".into(),
            (count, true) => format!("All {count} totals add up."),
            (count, false) => format!("Checked {}.", counted(count, "total")),
        };
        let named = |titles: &[String]| match titles {
            [first, _, .., last] => format!("{first} to {last}"),
            _ => phrases::listed(titles),
        };
        Self {
            summary: format!("Read {}. {checked}", counted(*games, "game")),
            uses: uses
                .iter()
                .map(|column| (named(&column.titles), column.gave))
                .collect(),
            unused: notice(Code::COLUMNS_UNUSED)
                .map(|notice| clipped(&notice.message(), LONGEST_LIST_OF_COLUMNS)),
        }
    }
}

pub fn marked(text: &str, Range { start, end }: Range<usize>) -> Option<[String; 3]> {
    let on_this_line = |c: &char| !matches!(c, '\r' | '\n');
    let clipped = |chars: &mut dyn Iterator<Item = char>| {
        let mut chars = chars.take_while(on_this_line).fuse();
        let shown: String = chars.by_ref().take(CONTEXT).collect();
        quotable(&shown) + if chars.next().is_some() { "…" } else { "" }
    };
    let before = clipped(&mut text.get(..start)?.chars().rev())
        .chars()
        .rev()
        .collect();
    Some([
        before,
        clipped(&mut text.get(start..end)?.chars()),
        clipped(&mut text.get(end..)?.chars()),
    ])
}
