//! Lints. Each looks at what was read, or refused, and may offer a rewritten line. None changes a
//! result.
//!
//! What a lint finds is a hint. On an accepted line it is a notice. On a refused line it takes the
//! place of the refusal, which it explains better. Each lint's comment gives lines that it finds.

mod absences;
mod boxes;
mod handicaps;
mod labels;
mod league;
mod line;
mod marks;
mod notes;
mod numbered;
mod order;
mod repeats;
mod separators;
mod series;
mod slid_rows;
mod slips;
mod spoken;
mod spreadsheets;
mod sums;
mod table_report;
mod tables;
mod totals;

use std::collections::HashSet;

pub use table_report::TableReport;

use line::{Hint, Line, Lines};
use sums::SumChecks;
use table_report::TableSurvey;
use tables::TableLints;

use crate::lines::tokens::bare;
use crate::lines::{Options, Parsed, Shape};
use crate::message::Messages;
use crate::notation::Span;

/// A line gets the first hint that fits it, so each list is in order of precedence.
type Lint = fn(&Line) -> Option<Hint>;

/// For an accepted line that may be no game at all. Ten frames are never a label or a total.
const IF_SHORT: &[Lint] = &[
    labels::label_as_name,
    labels::label_in_row,
    labels::label_as_night,
    labels::date_as_balls,
    notes::game_in_comment,
    notes::game_in_title,
    spoken::words_as_title,
    labels::absence_as_name,
    totals::total_as_balls,
    handicaps::terms_in_name,
    totals::total_in_name,
    totals::three_digits_as_balls,
    totals::total_under_frame,
    series::series_as_game,
    series::skipped_game,
    slips::equals_as_mark,
];

const IF_ACCEPTED: &[Lint] = &[
    handicaps::terms_in_name,
    numbered::numbered_frames,
    slips::name_or_ball,
    separators::mark_as_separator,
    boxes::padded_strike,
    boxes::empty_frame,
    handicaps::average_as_pins,
    handicaps::figure_in_brackets,
    tables::name_in_empty_row,
    order::unnamed_game,
];

const IF_REFUSED: &[Lint] = &[
    numbered::numbered_frames,
    labels::label_as_name,
    labels::label_in_row,
    labels::date_as_balls,
    series::handicap_or_game,
    totals::total_as_balls,
    series::series_as_game,
    totals::total_without_equals,
    spoken::word_as_mark,
    spreadsheets::frame_as_date,
    separators::mark_as_separator,
    boxes::padded_strike,
    slips::name_or_ball,
    marks::total_of_other_rules,
    marks::throws_of_other_rules,
    spreadsheets::miss_moved,
    spreadsheets::totals_under_frames,
    spreadsheets::header_missing,
    series::stray_among_totals,
    slips::equals_as_mark,
    marks::split_after_count,
    slid_rows::refused_for_sliding,
    tables::name_in_short_row,
    notes::words_as_throws,
];

pub struct Findings {
    pub notices: Messages,
    /// Better words for some of the reader's refusals, each with its position among them.
    pub explained: Vec<(usize, Hint)>,
    pub table: Option<TableReport>,
}

pub fn all(text: &str, parsed: &Parsed, options: &Options) -> Findings {
    let mut lines = Lines {
        text: Span::new(text),
        parsed,
        options,
        has_names: parsed.sheet.has_names(),
        has_bare_total: false,
    };
    let has_bare_total = lines.iter().any(|line| totals::has_bare_total(&line));
    lines.has_bare_total = has_bare_total;

    let mut each_alone = LineLints::new(options);
    let mut of_tables = TableLints::new(options);
    let mut sums = SumChecks::new(&lines);
    let mut survey = TableSurvey::default();
    for line in lines.iter().map(Line::with_cells) {
        each_alone.look_at(&line);
        of_tables.look_at(&line);
        sums.look_at(&line);
        survey.look_at(&line);
    }
    each_alone.keep_one_game();

    let mut notices = Messages::keeping(options.most_messages);
    notices.extend(order::unfinished_games(&lines));
    order::guessed_games(&lines, &each_alone.in_doubt, &mut notices);
    notes::headings_in_comments(&lines, &mut notices);
    absences::check(&lines, &mut notices);
    league::check(&lines, &mut notices);
    repeats::check(&lines, &mut notices);
    let sums = sums.finish(&lines);
    let table = survey.report(parsed, &sums);
    notices.append(parsed.notices.clone());
    notices.append(sums.wrong);
    notices.append(sums.footers);
    notices.append(of_tables.notices());
    notices.append(each_alone.notices);
    Findings {
        notices,
        explained: each_alone.explained,
        table,
    }
}

/// What comes of looking at each line alone.
struct LineLints {
    notices: Messages,
    explained: Vec<(usize, Hint)>,
    /// Where the lines start that were refused, or may be a label or a misread total.
    in_doubt: HashSet<usize>,
    /// Whether some game would be left if every fix were applied.
    has_lasting_game: bool,
}

impl LineLints {
    fn new(options: &Options) -> Self {
        Self {
            notices: Messages::keeping(options.most_messages),
            explained: Vec::new(),
            in_doubt: HashSet::new(),
            has_lasting_game: false,
        }
    }

    fn look_at(&mut self, line: &Line) {
        let doubt = match line.refusal() {
            Some(_) => first_hint(IF_REFUSED, line),
            None if line.is_refused() || line.has_ten_frames() => None,
            None => first_hint(IF_SHORT, line),
        };
        let hint = if doubt.is_some() || line.is_refused() {
            self.in_doubt.insert(line.text.bytes().start);
            doubt
        } else {
            first_hint(IF_ACCEPTED, line)
        };
        let fix = hint.as_ref().and_then(|hint| hint.fix.as_ref());
        let fix_takes_game = fix.is_some_and(|fix| fix.totals.is_empty());
        self.has_lasting_game |= is_game(line) && !fix_takes_game;
        match (hint, line.source.refusal) {
            (Some(hint), Some(index)) => self.explained.push((index as usize, hint)),
            (Some(hint), None) => self.notices.push(*hint),
            (None, _) => {}
        }
    }

    /// Fixes that would leave no game at all are not offered.
    fn keep_one_game(&mut self) {
        if self.has_lasting_game {
            return;
        }
        let explained = self.explained.iter_mut().map(|(_, hint)| hint.as_mut());
        for hint in explained.chain(self.notices.kept_mut()) {
            hint.fix.take_if(|fix| fix.totals.is_empty());
        }
    }
}

fn first_hint(lints: &[Lint], line: &Line) -> Option<Hint> {
    lints.iter().find_map(|lint| lint(line))
}

/// A bare `Ann,` is none: with no game above it, it would be a title.
fn is_game(line: &Line) -> bool {
    let is_only_words =
        matches!(line.shape, Shape::FirstCell { throws, .. } if bare(throws).is_empty());
    line.is_refused() || (line.first_entry().is_some() && !is_only_words)
}
