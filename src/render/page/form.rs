//! The form, holding what was typed.

use askama::Template;

use crate::game::Rules;
use crate::notation::Span;
use crate::notation::chars::{printable, trim};
use crate::query::{LONGEST_LINK, Query};
use crate::sheet::{Formula, Place, Sheet, lines};

/// A longer sheet is easier to edit in one box.
const MOST_FIELDS: usize = 40;
/// What the other fields and a longer line can add to the address.
const ROOM_FOR_EDITS: usize = 1000;

#[derive(Template)]
#[template(path = "form.html", whitespace = "minimize")]
pub struct Form<'a> {
    query: &'a Query,
    sheet: &'a Sheet,
    /// Empty if the sheet is in one box.
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    line: usize,
    value: String,
    error: Option<&'a str>,
}

pub fn has_a_field_a_line(query: &Query) -> bool {
    typed_lines(query).nth(MOST_FIELDS).is_none()
}

pub fn field_id(place: &Place, has_a_field_a_line: bool) -> Option<String> {
    match place {
        Place::Text { line, .. } if has_a_field_a_line => Some(format!("line-{line}")),
        Place::Text { .. } => Some("sheet".into()),
        Place::Key("format") | Place::Whole => None,
        Place::Key(key) => Some((*key).into()),
    }
}

fn typed_lines(query: &Query) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(lines(Span::new(&query.throws)).map(|line| line.text)).filter(|(_, line)| !trim(line).is_empty())
}

impl<'a> Form<'a> {
    pub fn new(query: &'a Query, sheet: &'a Sheet) -> Self {
        let field = |(line, text): (usize, &str)| {
            let refusal =
                sheet.refusals.iter().find(|refusal| refusal.line_and_column().is_some_and(|(at, _)| at == line));
            Field { line, value: printable(text), error: refusal.map(|refusal| refusal.message.as_str()) }
        };
        let fields = match typed_lines(query).next() {
            None => vec![field((1, ""))],
            Some(_) if has_a_field_a_line(query) => typed_lines(query).map(field).collect(),
            Some(_) => Vec::new(),
        };
        Self { query, sheet, fields }
    }

    /// GET makes the result a link, but servers refuse an address that is long or holds a tab.
    fn must_post(&self) -> bool {
        let encoded_length = |byte: u8| if byte.is_ascii_alphanumeric() || byte == b' ' { 1 } else { "%00".len() };
        let field_length = |field: &Field| "&throws=".len() + field.value.bytes().map(encoded_length).sum::<usize>();
        let length: usize = self.fields.iter().map(field_length).sum();
        self.fields.is_empty() || self.query.throws.contains('\t') || length > LONGEST_LINK - ROOM_FOR_EDITS
    }

    fn whole_sheet(&self) -> impl Iterator<Item = String> {
        lines(Span::new(&self.query.throws)).map(|line| printable(line.text) + "\n")
    }

    fn rule_sets(&self) -> impl Iterator<Item = (&'static str, &'static str, bool)> {
        Rules::ALL
            .into_iter()
            .map(|rules| (rules.definition().key, rules.definition().label, rules == self.query.rules))
    }

    fn error(&self, key: &str) -> Option<&str> {
        let refusal = self.sheet.refusals.iter().find(|refusal| refusal.is_of_key(key));
        refusal.map(|refusal| refusal.message.as_str())
    }

    /// Empty for the usual figure, which the field shows as its placeholder.
    fn formula_value(&self, key: &str, figure: u16, usual: u16) -> String {
        match self.query.unreadable.iter().find(|(refusal, _)| refusal.is_of_key(key)) {
            Some((_, typed)) => printable(typed),
            None if figure == usual => String::new(),
            None => figure.to_string(),
        }
    }

    fn percent(&self) -> String {
        self.formula_value("percent", self.query.formula.percent, Formula::USUAL.percent)
    }

    fn basis(&self) -> String {
        self.formula_value("basis", self.query.formula.basis, Formula::USUAL.basis)
    }

    fn new_bowler(&self) -> String {
        printable(&self.query.add)
    }
}
