//! What stands between two marks.

use super::chars::next_char;

/// Separators, from narrowest to widest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    #[default]
    Joined,
    Space,
    Comma,
    SemicolonOrTab,
    BarOrBracket,
    /// The edge of a spreadsheet cell, whose own text may hold any of the others.
    Cell,
}

/// All the separators between two marks, summed up.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    /// That of the widest separator.
    pub width: Width,
    pub has_space: bool,
    /// How often a separator is repeated with nothing between, as in `3,,4`.
    pub empty_cells: u8,
    /// A bit for each width of separator that has ended a cell.
    cell_ends: u8,
}

impl Gap {
    /// Takes the folded character `c` into the gap, if it is a separator. `after` follows it.
    #[inline(always)]
    pub fn takes(&mut self, c: char, after: &str) -> bool {
        match c {
            ' ' => self.widen(Width::Space),
            '.' if is_end_of_sentence(after) => self.widen(Width::Space),
            ',' => self.end_cell(Width::Comma),
            ';' | '\t' => self.end_cell(Width::SemicolonOrTab),
            '|' => self.end_cell(Width::BarOrBracket),
            '[' | ']' => self.widen(Width::BarOrBracket),
            _ => return false,
        }
        true
    }

    pub fn end_cell(&mut self, width: Width) {
        self.widen(width);
        let bit = 1 << width as u8;
        if self.cell_ends & bit != 0 {
            self.empty_cells = self.empty_cells.saturating_add(1);
        }
        self.cell_ends |= bit;
    }

    fn widen(&mut self, width: Width) {
        self.width = self.width.max(width);
        self.has_space |= width == Width::Space;
    }
}

/// A full stop separates only where it can't be a decimal point.
fn is_end_of_sentence(after: &str) -> bool {
    matches!(next_char(after), None | Some((' ' | '\t', _)))
}

/// Whether `text` is empty or begins with a separator or a leave: no other ball is joined on.
pub fn comes_next(text: &str) -> bool {
    match next_char(text) {
        Some((c, _)) => matches!(c, ' ' | '.' | ',' | ';' | '\t' | '|' | '[' | ']' | '{'),
        None => true,
    }
}
