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
use crate::notation::{Span, is_word_letter};
use crate::syntax::column::Column;
use crate::syntax::dates::is_day;
use crate::syntax::header::{Header, Titles};
use crate::syntax::name::{is_colon, is_label, starts_with_team};
use crate::syntax::play::absence;
use crate::syntax::tokens::{bare, first_line, has_delimiter, lines};

/// How far below the first team's name the second is looked for.
const LONGEST_BLOCK: usize = 60;

/// Which names have been found to open blocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blocks {
    /// Only those above a header, so far.
    Unknown,
    /// Those too that don't look like one more row of the block above.
    SetApart,
    /// Every name that has a row to itself.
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
            self.in_table(line, next)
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
            && (!is_label(&name) || starts_with_team(&name))
            && absence(name, self.rules).is_none()
    }

    fn is_header(&self, line: Span) -> bool {
        let is_foreseen = self.first_header == Some(line.bytes().start);
        let is_repeat = self.mode.header().is_some_and(|it| it.is_repeated_by(line));
        is_foreseen || is_repeat || Titles::if_header(line, self.choices).is_some()
    }

    fn in_table(&self, line: Span, next: Span) -> Option<Blocks> {
        if self.is_header(next) {
            return Some(self.blocks);
        }
        let has_rows = has_delimiter(&bare(next));
        let is_set_apart = !has_delimiter(&line) || !self.follows_row;
        match self.blocks {
            _ if !has_rows => None,
            Blocks::AnyLoneName => Some(self.blocks),
            // A table that opens with a lone name has no title for a team.
            _ if self.follows_header => self.if_another_follows(Blocks::AnyLoneName),
            Blocks::SetApart if is_set_apart => Some(self.blocks),
            _ => None,
        }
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
