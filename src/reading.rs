//! The whole way from a text to its sheet, with every refusal and notice in its place.

use crate::check;
use crate::lines::{Built, DraftBuilder, Options, tokens};
use crate::message::{Code, Messages, Origin, Place, Position, Refusal};
use crate::notation::Span;
use crate::report;
use crate::sheet::{HalfPoints, Settings, Sheet, Short};
use crate::table::answers::Answers;
use crate::table::{self, HowRead, SumsChecked};

pub struct Reading {
    pub sheet: Sheet,
    pub refusals: Messages,
    pub notices: Messages,
    /// How the text's tables were read, if it has any.
    pub table: Option<HowRead>,
    /// What pasted links have brought.
    pub added: Vec<AddedMatch>,
}

pub struct AddedMatch {
    /// The label of the night that it went to.
    pub night: Option<String>,
    /// Each team's name, and the points that the link alone gives it.
    pub sides: [(String, Option<HalfPoints>); 2],
}

impl Reading {
    /// Of a text in which a link would be a link inside a link.
    pub fn of(text: &str, answers: &Answers, options: Options) -> Self {
        Self::filled(text, answers, options, |builder| {
            let refusal =
                Code::NOT_THROWS.says("A link inside a link is not read. Paste it by itself.");
            Err(refusal.at(builder.links[0].bytes.clone()))
        })
    }

    /// `fill` adds the games of the text's links, if it has any, once all else is read.
    pub fn filled(
        text: &str,
        answers: &Answers,
        options: Options,
        fill: impl FnOnce(&mut DraftBuilder) -> Result<Vec<AddedMatch>, Refusal>,
    ) -> Self {
        let text = Span::new(text);
        let read = read_lines(text, answers, options).and_then(|(mut builder, table)| {
            let added = if builder.links.is_empty() {
                Vec::new()
            } else {
                fill(&mut builder)?
            };
            Ok(Self {
                added,
                ..Self::checked(text, builder.build(), table, options)
            })
        });
        let mut reading =
            read.unwrap_or_else(|refusal| Self::refused(options.settings, refusal.into()));
        locate(&mut reading.refusals, &text);
        locate(&mut reading.notices, &text);
        reading
    }

    fn checked(text: Span, mut built: Built, mut table: Option<HowRead>, options: Options) -> Self {
        if options.settings.short == Some(Short::Blind)
            && let Some(filled) = report::with_places_filled(&built.sheet)
        {
            built.sheet = filled;
        }
        check::all(text, &mut built, options);
        let mut of_typed_lines = SumsChecked::default();
        let checked = table
            .as_mut()
            .map_or(&mut of_typed_lines, |table| &mut table.sums);
        check::sums::check(text, &mut built, checked);
        Self {
            sheet: built.sheet,
            refusals: built.refusals,
            notices: built.notices,
            table,
            added: Vec::new(),
        }
    }

    /// No sheet at all, for these reasons.
    pub fn refused(settings: Settings, refusals: Messages) -> Self {
        Self {
            sheet: Sheet::empty(settings),
            refusals,
            notices: Messages::default(),
            table: None,
            added: Vec::new(),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.refusals.is_empty()
    }
}

/// A sheet that is past a limit, or whose table raises a question, is refused as a whole.
fn read_lines<'text>(
    text: Span<'text>,
    answers: &'text Answers,
    options: Options,
) -> Result<(DraftBuilder, Option<HowRead>), Refusal> {
    let mut builder = DraftBuilder::new(options, tokens::most_lines_in(&text));
    let table = table::read(text, answers, &mut builder)?;
    Ok((builder, table))
}

/// The text of a reading, with every fix of one code applied. `None` if there is no such fix.
pub fn fixed(text: &str, reading: &Reading, code: &str) -> Option<String> {
    let messages = reading.refusals.kept().iter().chain(reading.notices.kept());
    let of_code = messages.filter(|message| message.code.key == code);
    let mut fixes: Vec<_> = of_code.filter_map(|message| message.fix.as_ref()).collect();
    if fixes.is_empty() {
        return None;
    }
    fixes.sort_by_key(|fix| fix.bytes.start);
    let mut fixed = String::new();
    let mut done = 0;
    for fix in fixes {
        fixed += text.get(done..fix.bytes.start)?;
        fixed += &fix.line;
        done = fix.bytes.end;
    }
    Some(fixed + &text[done..])
}

/// Gives each message its line and column, and its row if it is in a worksheet. They are in reading
/// order, so one pass does it.
fn locate(messages: &mut Messages, text: &str) {
    let mut lines = tokens::lines(Span::new(text)).zip(1..).peekable();
    let mut worksheet = None;
    for message in messages.kept_mut() {
        let Place::Text { bytes, position } = &mut message.place else {
            continue;
        };
        while let Some((line, number)) = lines.next_if(|(line, _)| line.bytes().end < bytes.start) {
            worksheet = table::worksheet_started_by(line)
                .map(|name| (name, number))
                .or(worksheet);
        }
        let Some(&(found, line)) = lines.peek() else {
            continue;
        };
        // A cell that is read as other text may have another length.
        if text.get(bytes.clone()).is_none() {
            *bytes = found.bytes();
        }
        let before = text.get(found.bytes().start..bytes.start);
        let column = before.unwrap_or_default().chars().count() + 1;
        *position = Some(Position { line, column });
        message.origin = worksheet
            .filter(|(name, _)| !name.is_empty())
            .map(|(name, heading)| Origin {
                worksheet: tokens::undoubled(&name),
                row: line - heading,
            });
    }
}
