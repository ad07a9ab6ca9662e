//! What the one reader makes of a worksheet by itself: where its header is, and how many games it has.

use super::workbook::{Worksheet, WorksheetRow};
use crate::lines::choices::{TableChoices, identity_of};
use crate::lines::column::Column;
use crate::lines::{Options, Parsed, Shape, tokens};
use crate::message::Code;
use crate::notation::Span;
use crate::sheet::Identity;

/// A header stands within this many rows of the top.
const TOP_ROWS: usize = 250;
/// Lower figures are as likely to be weeks, lanes or handicaps.
const LOWEST_USUAL_SCORE: u16 = 60;

pub struct Survey<'a> {
    pub worksheet: &'a Worksheet,
    pub header: Option<HeaderRow<'a>>,
    /// The rows above the header that are only its title.
    pub banner: Vec<WorksheetRow<'a>>,
}

pub struct HeaderRow<'a> {
    pub line: WorksheetRow<'a>,
    /// Capitals, spacing and empty cells make no difference to them.
    titles: Vec<Identity>,
    /// Whether the reader knows which columns hold the names and the scores.
    pub is_understood: bool,
    pub has_night: bool,
}

impl<'a> Survey<'a> {
    pub fn of(worksheet: &'a Worksheet, options: &Options) -> Self {
        let top = worksheet.top(TOP_ROWS);
        let parsed = crate::lines::parse(top, options);
        let mut survey = Self {
            worksheet,
            header: None,
            banner: Vec::new(),
        };
        for source in &parsed.sources {
            let Some(line) = worksheet.line_at(source.line(Span::new(top)).bytes().start) else {
                continue;
            };
            match source.shape(Span::new(top)) {
                Shape::Title => survey.banner.push(line),
                Shape::Header => {
                    survey.header = Some(HeaderRow {
                        line,
                        titles: titles_in(line),
                        is_understood: true,
                        has_night: source
                            .mode
                            .header()
                            .is_some_and(|header| header.has(Column::Night)),
                    });
                    return survey;
                }
                _ => {}
            }
        }
        survey.header = refused_header(worksheet, &parsed);
        if let Some(header) = &survey.header {
            let above = worksheet
                .lines()
                .take_while(|line| line.row < header.line.row);
            survey.banner = above.collect();
        }
        survey
    }

    pub fn is_understood(&self) -> bool {
        self.header
            .as_ref()
            .is_some_and(|header| header.is_understood)
    }

    pub fn header_titles(&self) -> Option<&[Identity]> {
        Some(&self.header.as_ref()?.titles)
    }

    /// Whether its header has every title that the user has named.
    pub fn has_titles_of(&self, choices: &TableChoices) -> bool {
        let titles = self.header_titles().unwrap_or_default();
        choices.wanted_titles().all(|title| titles.contains(title))
    }

    /// How many games have been bowled. A week that lists only its bowlers has none.
    pub fn games(&self, options: &Options) -> usize {
        let parsed = crate::lines::parse(self.worksheet.text(), options);
        let mut refusals = parsed.refusals.kept().iter();
        if self.is_understood() && refusals.any(|refusal| refusal.code() == Code::PAST_LIMIT) {
            return options.most_games;
        }
        let records = parsed.sheet.draft().records.iter();
        records.filter(|record| record.score.has_begun()).count()
    }

    /// How many cells could be games, which is all there is to go on when the titles are unknown.
    pub fn likely_scores(&self, options: &Options) -> usize {
        let usual = LOWEST_USUAL_SCORE..=options.settings.rules.best_score();
        let cells = self.worksheet.text().split([',', '\n']);
        let figures = cells.filter_map(|cell| cell.parse().ok());
        figures.filter(|figure| usual.contains(figure)).count()
    }
}

fn refused_header<'a>(worksheet: &'a Worksheet, parsed: &Parsed) -> Option<HeaderRow<'a>> {
    let mut refusals = parsed.refusals.kept().iter();
    let refusal = refusals.find(|refusal| refusal.code() == Code::BAD_HEADER)?;
    let line = worksheet.line_at(refusal.bytes()?.start)?;
    Some(HeaderRow {
        line,
        titles: titles_in(line),
        is_understood: false,
        has_night: false,
    })
}

fn titles_in(header: WorksheetRow) -> Vec<Identity> {
    let cells = tokens::cells(Span::new(header.text), ',').unwrap_or_default();
    let filled = cells.iter().filter(|cell| !cell.text.is_empty());
    filled.map(|cell| identity_of(&cell.text)).collect()
}
