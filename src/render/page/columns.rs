//! `view=columns`: a table's first rows, with a menu above each column for what it holds, and one
//! for each cell that may mean something else.
//!
//! A table that raises a question opens here.

use askama::Template;

use super::head::Head;
use super::parts::hidden::{HiddenFields, PrintableLines};
use super::scene::Scene;
use super::style;
use crate::address::View;
use crate::message::{Code, Message, Quote, quoted_list};
use crate::notation::chars::{excerpt, printable};
use crate::render::phrases::counted;
use crate::table::answers::{Answers, Blocks, CellAnswer, ColumnAnswer, SKIP};
use crate::table::{CellInDoubt, CellKind, LikelyColumn, Preview, Role};

const TITLE: &str = "Columns";
const MOST_GAMES_LOOKED_AT: usize = 10_000;

#[derive(Template)]
#[template(path = "columns.html")]
pub struct ColumnsPage<'a> {
    head: Head,
    way_home: &'a str,
    /// Why the page has opened unasked.
    reason: Option<String>,
    count: String,
    hidden: HiddenFields,
    text: String,
    has_no_header: bool,
    columns: Vec<Menu>,
    rows: Vec<Vec<String>>,
    /// About cells, and names that stand alone.
    questions: Vec<Menu>,
    leaves_out_unreadable: bool,
}

struct Menu {
    key: &'static str,
    label: String,
    options: Vec<MenuOption>,
}

struct MenuOption {
    value: String,
    label: String,
    is_selected: bool,
}

impl<'a> ColumnsPage<'a> {
    /// `None` unless the page is asked for or needed, and the text has a table.
    pub fn if_wanted(scene: &Scene<'a>) -> Option<Self> {
        let query = scene.query;
        let mut refusals = scene.reading.refusals.kept().iter();
        let refusal = refusals.find(|refusal| refusal.code == Code::BAD_HEADER);
        match query.view() {
            Some(View::Columns) => {}
            Some(View::Edit) => return None,
            _ => _ = refusal?,
        }
        // What was said of titles means nothing once there are none.
        let fresh = Answers {
            has_no_header: true,
            ..Answers::default()
        };
        let answers = if query.disowns_header() {
            &fresh
        } else {
            &query.answers
        };
        let text = &scene.opened.text;
        let options = query.options(MOST_GAMES_LOOKED_AT);
        let preview = Preview::of(text, answers, options)?;
        let suggestion = &preview.suggestion;

        let mut questions: Vec<Menu> = answers.cells.iter().map(Menu::of_answer).collect();
        questions.extend(suggestion.cells.iter().map(Menu::of_cell));
        let blocks = suggestion
            .blocks
            .clone()
            .or(answers.blocks.map(|blocks| (blocks, Vec::new())));
        questions.extend(blocks.map(|(blocks, names)| Menu::of_blocks(blocks, &names)));
        let excerpts = |row: &Vec<String>| row.iter().map(|cell| excerpt(cell)).collect();
        let reason = preview.question.clone().or(refusal.map(Message::words));
        Some(Self {
            head: Head::titled(scene, TITLE.into(), TITLE.into(), String::new())
                .with(style::COLUMNS),
            way_home: scene.visit.way_home,
            reason: reason.filter(|_| !query.disowns_header()),
            count: counted(suggestion.columns.len(), "column"),
            hidden: HiddenFields::for_columns(scene),
            text: PrintableLines(text).to_string(),
            has_no_header: suggestion.has_no_header,
            columns: suggestion.columns.iter().map(Menu::of_column).collect(),
            rows: preview.rows.iter().map(excerpts).collect(),
            questions,
            leaves_out_unreadable: query.leaves_out_unreadable,
        })
    }
}

impl Menu {
    /// Each of the `options` is a value and its label.
    fn new(key: &'static str, label: String, options: Vec<(String, &str)>, selected: &str) -> Self {
        let option = |(value, label): (String, &str)| MenuOption {
            is_selected: value == selected,
            value: printable(&value),
            label: label.into(),
        };
        let options = options.into_iter().map(option).collect();
        Self {
            key,
            label,
            options,
        }
    }

    fn of_column(column: &LikelyColumn) -> Self {
        let value = |role| {
            let column = column.name.clone();
            ColumnAnswer { column, role }.to_string()
        };
        let mut options =
            Vec::from_iter(column.role.is_none().then(|| (String::new(), "As usual")));
        options.extend(Role::CHOICES.map(|(role, _, label)| (value(role), label)));
        let label = match column.title.as_str() {
            "" => format!("Column {}", column.position),
            title => excerpt(title),
        };
        let selected = column.role.map(value).unwrap_or_default();
        Self::new("column", label, options, &selected)
    }

    fn of_cell(cell: &CellInDoubt) -> Self {
        let text = cell.text.as_str();
        let (subject, meanings) = match cell.kind {
            CellKind::Name => (
                "The name",
                vec![
                    (text, "is a bowler"),
                    ("Total", "is a row of sums"),
                    (SKIP, "is left out"),
                ],
            ),
            CellKind::Score => (
                "The score",
                vec![
                    ("blind", "is a blind"),
                    ("vacant", "is a vacancy"),
                    ("", "is no game"),
                ],
            ),
            CellKind::Worksheet => (
                "The worksheet",
                vec![(text, "is read"), (SKIP, "is left out")],
            ),
        };
        let option = |(read_as, label)| (format!("{text}={read_as}"), label);
        let options = meanings.into_iter().map(option).collect();
        let label = format!("{subject} {}", Quote::of(text));
        let selected = format!("{text}={}", cell.likeliest);
        Self::new("cell", label, options, &selected)
    }

    fn of_answer(answer: &CellAnswer) -> Self {
        let meaning = match answer.read_as.as_str() {
            SKIP => "is left out".into(),
            "" => "is blank".into(),
            other => format!("is {}", Quote::of(other)),
        };
        let options = vec![
            (answer.to_string(), meaning.as_str()),
            (String::new(), "is read as usual"),
        ];
        let label = Quote::of(&answer.text.typed).to_string();
        Self::new("cell", label, options, &answer.to_string())
    }

    fn of_blocks(chosen: Blocks, names: &[String]) -> Self {
        let label = match names {
            [] => "Names that stand alone".into(),
            names => quoted_list(names, 3),
        };
        let options = vec![
            (Blocks::Teams.key().into(), "are teams"),
            (Blocks::None.key().into(), "were away"),
        ];
        Self::new("blocks", label, options, chosen.key())
    }
}
