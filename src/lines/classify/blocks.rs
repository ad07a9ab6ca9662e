//! Tables with a block of rows for each team, under the team's name alone.
//!
//! ```text
//! Pin Pals                    Bowler,Game 1
//! Bowler,Game 1               Pin Pals,
//! Ann,150                     Ann,150
//! Gutter Gang                 Gutter Gang,
//! Bowler,Game 1               Bob,140
//! Bob,140
//! ```
//!
//! The first name could as well be a title or an absentee, so it is a team only if another follows.

use super::{Classifier, LineKind};
use crate::lines::column::Column;
use crate::lines::dates::is_day;
use crate::lines::footer::has_total_in_name;
use crate::lines::header::{Header, Titles};
use crate::lines::name::{is_colon, is_label, starts_with_team};
use crate::lines::play::absence;
use crate::lines::tokens::{bare, first_line, has_delimiter, lines};
use crate::notation::{Span, is_word_letter};

/// How far below the first team's name the second is looked for.
const LONGEST_BLOCK: usize = 60;

/// Which lone names open a block, as far as the table has shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blocks {
    /// Only a name that has a header below it.
    Unknown,
    /// As on the left. Also a name that is set apart from the rows above it, by a blank line or by
    /// having no empty cells after it.
    SetApart,
    /// As on the right: every name that has a row to itself.
    AnyLoneName,
}

impl Classifier<'_> {
    /// `None` unless the next line is a team's `name`.
    pub(super) fn blocks_opened_by(&self, line: Span, name: Span, below: Span) -> Option<Blocks> {
        let may_open_block = self.is_at_top() || self.mode.header().is_some_and(may_have_blocks);
        if !may_open_block || has_delimiter(&name) || !self.may_be_team(name) {
            return None;
        }
        let mut following = lines(below).take(LONGEST_BLOCK);
        let next = following.find(|&line| !bare(line).is_empty())?;
        if !self.is_at_top() {
            self.opened_in_table(line, next)
        } else if self.is_header(next) {
            self.if_another_follows(Blocks::SetApart)
        } else {
            None
        }
    }

    fn may_be_team(&self, name: Span) -> bool {
        name.contains(is_word_letter)
            && !name.contains(is_colon)
            && !is_day(&name)
            && (!is_label(&name) || starts_with_team(&name) || has_total_in_name(&name))
            && absence(name, self.rules).is_none()
    }

    fn is_header(&self, line: Span) -> bool {
        let header_above = self.mode.header();
        self.is_foreseen_header(line)
            || header_above.is_some_and(|header| header.is_repeated_by(line))
            || Titles::if_header(line, self.choices).is_some()
    }

    /// For a lone name in a table, with `next` as the first line below it that isn't blank.
    fn opened_in_table(&self, line: Span, next: Span) -> Option<Blocks> {
        if self.is_header(next) {
            return Some(self.blocks);
        }
        let has_rows = has_delimiter(&bare(next));
        if !has_rows {
            return None;
        }
        if self.blocks == Blocks::AnyLoneName {
            return Some(self.blocks);
        }
        if self.follows_header {
            return self.if_another_follows(Blocks::AnyLoneName);
        }
        let is_set_apart = !has_delimiter(&line) || !self.follows_row;
        (self.blocks == Blocks::SetApart && is_set_apart).then_some(self.blocks)
    }

    /// Reads on as if the next line opened one of such `blocks`, to see whether another does.
    fn if_another_follows(&self, blocks: Blocks) -> Option<Blocks> {
        if self.is_looking_ahead {
            return None;
        }
        let mut ahead = self.clone();
        ahead.unread = first_line(self.unread).1;
        ahead.blocks = blocks;
        ahead.is_looking_ahead = true;
        ahead.follows_header = false;
        let mut has_row = false;
        for classified in ahead.take(LONGEST_BLOCK) {
            match classified.kind {
                LineKind::Game(_) => has_row = true,
                LineKind::Block(_) => return has_row.then_some(blocks),
                _ => {}
            }
        }
        None
    }
}

fn may_have_blocks(header: &Header) -> bool {
    let has_teams = header.has(Column::Team) || header.team.is_some();
    header.columns.iter().any(|column| column.is_name()) && !has_teams && !header.is_own_csv
}
