//! The address: its keys to a typed query, and the sheet that the query names.

mod links;

pub use links::{LONGEST_LINK, Links};

use crate::game::Rules;
use crate::notation::chars::trim;
use crate::sheet::{self, Cursor, Diagnostic, Formula, Options, Place, Points, Problem, Sheet, whole_number};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Html,
    Json,
    Text,
    Csv,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Html, Self::Json, Self::Text, Self::Csv];

    pub fn key(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Json => "json",
            Self::Text => "text",
            Self::Csv => "csv",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.key().eq_ignore_ascii_case(key))
    }
}

pub struct Query {
    /// Every `throws` value, in order, as the lines of one text.
    pub throws: String,
    pub rules: Rules,
    pub format: Format,
    pub formula: Formula,
    pub points: Points,
    /// A bowler still to be added.
    pub add: String,
    pub cursor: Cursor,
    /// Keys that could not be read, each with the value typed.
    pub unreadable: Vec<(Diagnostic, String)>,
}

impl Query {
    #[cfg(feature = "cli")]
    pub fn new(throws: String, rules: Rules, format: Format, formula: Formula) -> Self {
        Self {
            throws,
            rules,
            format,
            formula,
            points: Points::default(),
            add: String::new(),
            cursor: Cursor::default(),
            unreadable: Vec::new(),
        }
    }

    /// Reads the query string, then the form-encoded body.
    pub fn parse(query_string: &[u8], body: &[u8]) -> Self {
        let pairs = [decode(query_string), decode(body)].concat();
        let values =
            |key: &'static str| pairs.iter().filter(move |(name, _)| name == key).map(|(_, value)| value.as_str());
        let last = |key| values(key).next_back().map(trim).unwrap_or_default();
        let mut unreadable = Vec::new();
        let mut choice = |key: &'static str, expected: &dyn Fn() -> String, is_read: bool| {
            if !is_read && !last(key).is_empty() {
                let problem = Problem::BadValue { key, typed: last(key), expected: expected() };
                unreadable.push((problem.at(Place::Key(key)), last(key).to_owned()));
            }
        };
        let (rules, format) = (last("rules").parse::<Rules>().ok(), Format::from_key(last("format")));
        let percent = whole_number(last("percent"), Formula::HIGHEST.percent);
        let basis = whole_number(last("basis"), Formula::HIGHEST.basis);
        choice("rules", &|| one_of(Rules::ALL.map(|rules| rules.definition().key)), rules.is_some());
        choice("format", &|| one_of(Format::ALL.map(Format::key)), format.is_some());
        choice("percent", &|| up_to(Formula::HIGHEST.percent), percent.is_some());
        choice("basis", &|| up_to(Formula::HIGHEST.basis), basis.is_some());
        let points = Points::read(last("points"));
        choice("points", &Points::expected, points.is_some());
        let index = |key| last(key).parse::<usize>().ok()?.checked_sub(1);
        Self {
            throws: values("throws").collect::<Vec<_>>().join("\n"),
            rules: rules.unwrap_or_default(),
            format: format.unwrap_or_default(),
            formula: Formula {
                percent: percent.unwrap_or(Formula::USUAL.percent),
                basis: basis.unwrap_or(Formula::USUAL.basis),
            },
            points: points.unwrap_or_default(),
            add: last("add").to_owned(),
            cursor: Cursor {
                round: index("game"),
                up: index("up"),
                last: index("last"),
                frame: last("frame").parse().ok(),
                balls: last("balls").to_owned(),
            },
            unreadable,
        }
    }

    /// Reads the sheet, first moving the bowler in `add`, if any, into `throws`.
    pub fn sheet(&mut self, most_games: usize) -> Sheet {
        if !self.unreadable.is_empty() {
            return Sheet::refused(self.rules, self.unreadable.iter().map(|(refusal, _)| refusal.clone()).collect());
        }
        let is_page = self.format == Format::Html;
        let options = Options { rules: self.rules, formula: self.formula, most_games, keep_typing: is_page };
        let not_added = self.add_bowler(&options).err();
        let mut sheet = sheet::read(&self.throws, &options);
        sheet.refusals.extend(not_added);
        sheet.points = self.points;
        if is_page {
            sheet.open_blank_game();
        } else if sheet.entries.is_empty() && sheet.refusals.is_empty() {
            sheet.refusals.push(Problem::NoThrows.at(Place::Key("throws")));
        }
        sheet
    }

    fn add_bowler(&mut self, options: &Options) -> Result<(), Diagnostic> {
        if !self.add.is_empty() {
            self.throws = sheet::with_bowler(&self.throws, &self.add, options)?;
            self.add.clear();
        }
        Ok(())
    }
}

/// Bytes that are not UTF-8 become U+FFFD, which is refused wherever it is read.
fn decode(encoded: &[u8]) -> Vec<(String, String)> {
    let pairs: Vec<(String, String)> = serde_urlencoded::from_bytes(encoded).unwrap_or_default();
    if encoded.contains(&b'=') || pairs.is_empty() {
        return pairs;
    }
    let line: Vec<String> = pairs.into_iter().map(|(text, _)| text).collect();
    vec![("throws".into(), line.join("&"))]
}

fn one_of<'a>(keys: impl IntoIterator<Item = &'a str>) -> String {
    format!("one of {}", keys.into_iter().collect::<Vec<_>>().join(", "))
}

fn up_to(highest: u16) -> String {
    format!("a whole number from 0 to {highest}")
}
