//! What stands above the card: refusals, and notices with their fixes.

use askama::Template;

use super::action::{self, Action};
use super::field;
use super::how_read::HowItWasRead;
use super::quotation::{CONTEXT, Quotation};
use crate::message::{Answer, Code, Message};
use crate::notation::chars::quotable;
use crate::render::page::scene::Scene;
use crate::render::phrases::clipped;
use crate::render::remarks;

/// More refusals of one kind than this are told together. Notices of one kind always are.
const MOST_TOLD_APART: usize = 3;
const MOST_ANSWERS: usize = 12;
const LONGEST_MESSAGE: usize = 600;

#[derive(Template)]
#[template(path = "parts/remarks.html")]
pub struct Remarks {
    refusals: Vec<Remark>,
    notices: Vec<Remark>,
    more_refusals: Option<String>,
    more_notices: Option<String>,
    /// For a header that is refused. A table that was read has it in its own report.
    columns: Option<Action>,
    offers_leaving_out: bool,
    /// Each page gives it a place of its own.
    pub table: Option<HowItWasRead>,
}

struct Remark {
    code: Code,
    /// The id of the field that is at fault.
    field: Option<String>,
    first: Finding,
    /// Others of its kind, where each has a figure or a row of its own to show.
    further: Vec<Finding>,
    /// The lines of those that are not told in full, or of all where `first` stands for them.
    lines: Option<String>,
    fix: Option<FixButton>,
    answers: Vec<Answer>,
}

struct Finding {
    line: Option<usize>,
    message: String,
    quotation: Option<Quotation>,
}

struct FixButton {
    line: String,
    outcome: String,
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
            columns: table.is_none().then(|| action::columns(scene)).flatten(),
            offers_leaving_out: could_leave_out(scene),
            table: table.map(|report| HowItWasRead::new(scene, report)),
        }
    }

    /// For a page that is only to read.
    pub fn without_fixes(scene: &Scene) -> Self {
        let mut remarks = Self::new(scene);
        for notice in &mut remarks.notices {
            notice.fix = None;
            notice.answers.clear();
        }
        if let Some(table) = &mut remarks.table {
            table.actions.retain(|action| !action.is_button());
        }
        remarks
    }
}

/// Whether some lines of a table are refused, and some game would be left without them.
fn could_leave_out(scene: &Scene) -> bool {
    let mut refusals = scene.reading.refusals.kept().iter();
    let has_refused_line = refusals.any(|refusal| refusal.position().is_some());
    has_refused_line
        && scene.reading.table.is_some()
        && !scene.query.leaves_out_unreadable
        && scene.sheet.entries().any(|entry| entry.flaw.is_none())
}

fn refusals(scene: &Scene) -> Vec<Remark> {
    let mut told = Vec::new();
    for kind in remarks::by_code(&scene.reading.refusals) {
        if kind.len() > MOST_TOLD_APART {
            told.push(Remark::of_kind(scene, &kind));
        } else {
            told.extend(kind.iter().map(|one| Remark::of_one(scene, one, &kind)));
        }
    }
    told.sort_by_key(|refusal| refusal.first.line);
    told
}

/// Those that ask nothing are told with the rest of how the table was read.
fn notices(scene: &Scene) -> Vec<Remark> {
    let mut kinds = remarks::by_code(&scene.reading.notices);
    kinds.retain(|kind| kind[0].code.question.is_some());
    let remark = |kind: &Vec<&Message>| Remark::of_kind(scene, kind);
    kinds.iter().map(remark).collect()
}

/// Each different one, once.
fn answers(messages: &[&Message]) -> Vec<Answer> {
    let mut answers: Vec<Answer> = Vec::new();
    for answer in messages.iter().flat_map(|message| &message.answers) {
        if answers.len() < MOST_ANSWERS && !answers.contains(answer) {
            answers.push(answer.clone());
        }
    }
    answers
}

impl Remark {
    /// Tells one message. Its button mends every one of the same `kind`.
    fn of_one(scene: &Scene, message: &Message, kind: &[&Message]) -> Self {
        Self {
            code: message.code,
            field: field::id_for(&scene.reading.refusals, message),
            first: Finding::new(scene, message),
            further: Vec::new(),
            lines: None,
            fix: FixButton::new(message, kind),
            answers: answers(&[message]),
        }
    }

    /// Tells all that have one code together.
    fn of_kind(scene: &Scene, kind: &[&Message]) -> Self {
        let with_fix = kind.iter().find(|message| message.fix.is_some());
        let with_fix = with_fix.unwrap_or(&kind[0]);
        let (told, rest) = remarks::told_and_rest(kind);
        // Where one stands for several, it is the one whose fix the button shows.
        let one_stands_for_all = told.len() == 1 && !rest.is_empty();
        let (first, listed_by_line) = if one_stands_for_all {
            (with_fix, kind)
        } else {
            (&told[0], rest)
        };
        let further = told[1..].iter().map(|other| Finding::new(scene, other));
        Self {
            further: further.collect(),
            lines: (!listed_by_line.is_empty()).then(|| remarks::lines(listed_by_line)),
            fix: FixButton::new(with_fix, kind),
            answers: answers(kind),
            ..Self::of_one(scene, first, kind)
        }
    }
}

impl Finding {
    fn new(scene: &Scene, message: &Message) -> Self {
        // A workbook's message names its row, which is not the line of the text.
        let position = message.position().filter(|_| message.origin.is_none());
        Self {
            line: position.map(|position| position.line),
            message: clipped(&message.words(), LONGEST_MESSAGE),
            quotation: Quotation::of(&scene.opened.text, message),
        }
    }
}

impl FixButton {
    fn new(message: &Message, kind: &[&Message]) -> Option<Self> {
        let fix = message.fix.as_ref()?;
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
