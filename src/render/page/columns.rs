//! `view=columns`: a table's first rows, with a menu above each column for what it holds.
//!
//! A table whose names or scores can't be found opens here.

use askama::Template;

use super::head::Head;
use super::parts::hidden::{HiddenFields, printable_lines};
use super::parts::remarks::Remarks;
use super::scene::Scene;
use super::style;
use crate::address::View;
use crate::lines::choices::{ColumnChoice, Role, TableChoices};
use crate::lines::preview::{Preview, PreviewColumn};
use crate::message::{HeaderFault, Problem, TableProblem};
use crate::notation::chars::{excerpt, printable, quotable};
use crate::render::phrases::{clipped, counted};

const TITLE: &str = "Columns";
const LONGEST_ROW_OFFERED: usize = 60;

#[derive(Template)]
#[template(path = "columns.html")]
pub struct ColumnsPage<'a> {
    head: Head,
    remarks: Remarks,
    way_home: &'a str,
    /// Why the page has opened unasked.
    reason: Option<String>,
    count: String,
    hidden: HiddenFields,
    text: String,
    menus: Vec<ColumnMenu>,
    rows: Vec<Vec<String>>,
    /// Each line's number, and its start.
    other_headers: Vec<(usize, String)>,
    leaves_out_unreadable: bool,
}

struct ColumnMenu {
    number: usize,
    title: String,
    options: Vec<RoleOption>,
}

struct RoleOption {
    value: String,
    label: &'static str,
    is_selected: bool,
}

impl<'a> ColumnsPage<'a> {
    /// `None` unless the page is asked for or needed, and the text has a table.
    pub fn if_wanted(scene: &Scene<'a>) -> Option<Self> {
        let reason = reason(scene);
        let is_wanted = match scene.query.view() {
            Some(View::Columns) => true,
            Some(View::Edit) => false,
            _ => reason.is_some(),
        };
        if !is_wanted {
            return None;
        }
        // What was said of one row's titles means nothing for another's.
        let header_line = scene.query.header_line();
        let no_choices = TableChoices::default();
        let choices = match header_line {
            Some(_) => &no_choices,
            None => &scene.query.table,
        };
        let text = &scene.opened.text;
        let preview = Preview::of(text, header_line, choices, scene.sheet.rules())?;
        let offered = |&(number, line): &(usize, &str)| {
            (number, clipped(&quotable(line), LONGEST_ROW_OFFERED))
        };
        Some(Self {
            head: Head::titled(TITLE.into(), TITLE.into(), String::new())
                .with(style::COLUMNS)
                .with(style::REMARKS),
            remarks: Remarks::of_file(scene),
            way_home: scene.visit.way_home,
            reason: if header_line.is_none() { reason } else { None },
            count: counted(preview.columns.len(), "column"),
            hidden: HiddenFields::for_columns(scene),
            text: printable_lines(text),
            menus: preview.columns.iter().map(ColumnMenu::new).collect(),
            rows: rows(&preview.columns),
            other_headers: preview.other_headers.iter().map(offered).collect(),
            leaves_out_unreadable: scene.query.table.leaves_out_unreadable,
        })
    }
}

/// Where the first table's header is refused for a fault that roles can mend.
fn reason(scene: &Scene) -> Option<String> {
    if scene.reading.table.is_some() {
        return None;
    }
    let mut refusals = scene.reading.refusals.kept().iter();
    refusals.find_map(|refusal| match &refusal.problem {
        Problem::Table(TableProblem::ColumnsUnknown(unknown)) => Some(format!(
            "The titles don’t say where {} are.",
            unknown.lacking()
        )),
        Problem::Table(TableProblem::BadTitle {
            title,
            fault: HeaderFault::Repeated,
        }) => Some(format!("{title} means the same as an earlier column.")),
        _ => None,
    })
}

fn rows(columns: &[PreviewColumn]) -> Vec<Vec<String>> {
    let count = columns.first().map_or(0, |column| column.cells.len());
    let row = |row: usize| columns.iter().map(|it| excerpt(it.cells[row])).collect();
    (0..count).map(row).collect()
}

impl ColumnMenu {
    fn new(column: &PreviewColumn) -> Self {
        let mut options = Vec::new();
        if column.role.is_none() {
            options.push(RoleOption {
                value: String::new(),
                label: "As its title says",
                is_selected: true,
            });
        }
        for (role, _, label) in Role::ALL {
            let choice = ColumnChoice {
                column: column.name.clone(),
                role,
            };
            options.push(RoleOption {
                value: printable(&choice.to_string()),
                label,
                is_selected: column.role == Some(role),
            });
        }
        let title = match column.title {
            "" => format!("Column {}", column.number),
            title => excerpt(title),
        };
        Self {
            number: column.number,
            title,
            options,
        }
    }
}
