//! Hints. Each looks at what was read, or refused, and may offer a rewritten line. None changes a result.
//!
//! On an accepted line a hint is a notice. On a refused line it becomes the refusal.

mod absences;
mod handicaps;
mod labels;
mod marks;
mod order;
mod separators;
mod spreadsheets;
mod tables;
mod totals;

pub use tables::TableReport;

use super::diagnostic::Fix;
use super::read::play::is_equals;
use super::read::records::bare;
use super::read::{Options, Shape, Source, heading, reread};
use super::seating::Heading;
use super::{Diagnostic, Entry, Problem, Sheet};
use crate::notation::Span;

type Hint = fn(&Subject) -> Option<Diagnostic>;
type HintAtMany = fn(&[Subject]) -> Vec<Diagnostic>;

/// A line gets the first hint that fits it. Ten accepted frames are no label and no total, so they skip this list.
const IF_SHORT: &[Hint] = &[
    labels::label_as_name,
    labels::label_in_row,
    labels::label_as_night,
    labels::date_as_balls,
    labels::game_in_comment,
    labels::game_in_title,
    labels::absence_as_name,
    totals::total_as_balls,
    handicaps::terms_in_name,
    totals::total_in_name,
    totals::three_digits_as_balls,
    totals::total_under_frame,
    totals::series_as_game,
    totals::skipped_game,
];
const IF_ACCEPTED: &[Hint] = &[
    handicaps::terms_in_name,
    separators::dash_as_separator,
    marks::name_or_ball,
    spreadsheets::empty_frame,
    handicaps::average_as_pins,
    handicaps::figure_in_brackets,
    handicaps::odd_cell,
    tables::odd_row,
    order::unnamed_game,
];
const IF_REFUSED: &[Hint] = &[
    labels::label_as_name,
    labels::label_in_row,
    labels::date_as_balls,
    totals::total_as_balls,
    totals::series_as_game,
    totals::total_without_equals,
    spreadsheets::frame_as_date,
    separators::dash_as_separator,
    marks::other_rules,
    spreadsheets::miss_moved,
    spreadsheets::header_missing,
    totals::stray_among_totals,
    spreadsheets::padded_strike,
    separators::slash_as_separator,
    marks::word_as_mark,
    marks::split_after_count,
    tables::odd_row,
    labels::words_as_throws,
];
const OF_LINES_TOGETHER: &[HintAtMany] = &[
    order::unfinished_games,
    order::guessed_games,
    labels::headings_in_comments,
];
const OF_ABSENCES: &[HintAtMany] = &[absences::cut_short, absences::lone_vacancy];
const OF_A_TABLE: &[HintAtMany] = &[
    order::repeated_games,
    order::nights_by_the_minute,
    tables::notices,
    handicaps::averages_of_own_games,
];

/// One line, with what a hint may need to know of the rest.
#[derive(Clone, Copy)]
struct Subject<'a> {
    source: &'a Source<'a>,
    sheet: &'a Sheet,
    options: &'a Options,
    has_names: bool,
    has_bare_total: bool,
    /// It was refused, or may be a label or a misread total. The hints at many lines come after this is known.
    is_in_doubt: bool,
}

pub fn add(sheet: &mut Sheet, sources: &[Source], options: &Options) {
    let has_names = sheet.bowlers.iter().any(|bowler| bowler.name.is_some());
    let subject = |source| Subject {
        source,
        sheet,
        options,
        has_names,
        has_bare_total: false,
        is_in_doubt: false,
    };
    let mut lines: Vec<_> = sources.iter().map(subject).collect();
    let has_bare_total = lines.iter().any(totals::has_bare_total);
    let mut hints = Vec::new();
    for line in &mut lines {
        line.has_bare_total = has_bare_total;
        let first_in = |list: &[Hint]| list.iter().find_map(|hint| hint(line));
        let doubt = match line.refusal() {
            Some(_) => first_in(IF_REFUSED),
            None if line.has_ten_frames() => None,
            None => first_in(IF_SHORT),
        };
        let is_in_doubt = doubt.is_some() || line.refusal().is_some();
        let hint = if is_in_doubt {
            doubt
        } else {
            first_in(IF_ACCEPTED)
        };
        hints.extend(hint.map(|hint| (line.source.refusal, line.is_game(), hint)));
        line.is_in_doubt = is_in_doubt;
    }
    // Fixes that would leave no game at all are not offered.
    let loses_game = |fix: &Fix| fix.totals.is_empty();
    let lost = hints
        .iter()
        .filter(|(_, is_game, hint)| *is_game && hint.fix.as_deref().is_some_and(loses_game));
    if lines
        .iter()
        .filter(|line| line.is_game())
        .nth(lost.count())
        .is_none()
    {
        hints
            .iter_mut()
            .for_each(|(.., hint)| drop(hint.fix.take_if(|fix| loses_game(fix))));
    }
    let table = tables::report(sources);
    let has_absences =
        !sheet.teams.is_empty() && sheet.entries.iter().any(|entry| entry.score.is_absence());
    let lists = [
        (OF_LINES_TOGETHER, true),
        (OF_ABSENCES, has_absences),
        (OF_A_TABLE, table.is_some()),
    ];
    let at_many = lists
        .into_iter()
        .filter(|&(_, applies)| applies)
        .flat_map(|(list, _)| list);
    let mut notices: Vec<_> = at_many.flat_map(|hint| hint(&lines)).collect();
    for (refusal, _, hint) in hints {
        match refusal {
            Some(refusal) => sheet.refusals[refusal] = hint,
            None => notices.push(hint),
        }
    }
    (sheet.notices, sheet.table) = (notices, table);
}

fn as_team(label: &str) -> String {
    heading::spelled(&Heading::Team(label.into()))
}

impl<'a> Subject<'a> {
    /// A bare `Ann,` is none: with no game above it, it would be a title.
    fn is_game(&self) -> bool {
        let is_words_only =
            matches!(self.source.shape, Shape::FirstCell { throws, .. } if bare(throws).is_empty());
        self.refusal().is_some() || !(self.entries().is_empty() || is_words_only)
    }

    fn has_ten_frames(&self) -> bool {
        self.entries()
            .iter()
            .any(|entry| entry.score.has_ten_frames())
    }

    /// The line's throws, without its name or its claim.
    fn throws(&self) -> Option<Span<'a>> {
        let play = self.source.play()?;
        Some(
            play.split_once(is_equals)
                .map_or(play, |(throws, _)| throws)
                .trim(),
        )
    }

    fn refusal(&self) -> Option<&'a Diagnostic> {
        self.source
            .refusal
            .map(|refusal| &self.sheet.refusals[refusal])
    }

    fn entries(&self) -> &'a [Entry] {
        &self.sheet.entries[self.source.entries.clone()]
    }

    /// A refusal keeps its own place, which is the first fault.
    fn hint(&self, problem: Problem, spot: Span, fix: Option<Fix>) -> Option<Diagnostic> {
        let place = self
            .refusal()
            .map_or(spot.into(), |refusal| refusal.place.clone());
        Some(
            problem
                .at(place)
                .in_frame(self.refusal().and_then(|refusal| refusal.frame))
                .with_fix(fix),
        )
    }

    /// The line with `part` replaced, provided that it is then accepted.
    fn fix(&self, part: Span, replacement: &str) -> Option<Fix> {
        let record = Some(self.source.record).filter(|record| !record.contains(['\r', '\n']))?;
        let line = [
            record.until(part).text,
            replacement,
            record.after(part).text,
        ]
        .concat();
        let totals = reread(&line, &self.source.mode, self.options)?
            .iter()
            .map(|entry| entry.total)
            .collect();
        Some(Fix {
            line,
            bytes: record.bytes(),
            totals,
        })
    }

    fn fix_all(&self, line: &str) -> Option<Fix> {
        self.fix(self.source.record, line)
    }

    /// The line with some pieces of it replaced, in order.
    fn fix_pieces(&self, pieces: impl IntoIterator<Item = (Span<'a>, String)>) -> Option<Fix> {
        let (mut line, mut rest) = (String::new(), self.source.record);
        for (piece, replacement) in pieces {
            line.extend([rest.until(piece).text, &replacement]);
            rest = rest.after(piece);
        }
        (!line.is_empty()).then(|| self.fix_all(&(line + &rest)))?
    }

    fn as_comment(&self) -> Option<Fix> {
        self.fix_all(&format!("# {}", self.source.record.text))
    }
}
