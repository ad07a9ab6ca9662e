//! Makes the records of an `.xls` file safe for calamine, which trusts them too far.
//!
//! It panics on a few kinds of damage, and a panic ends the deployment build. It also copies a
//! shared string into every cell that uses it, with no limit. The layouts are those of [MS-XLS].

use std::collections::BTreeSet;

use super::budget::{self, Budget};
use crate::table::file::FileRefusal;

const FORMULA: u16 = 0x0006;
const END_OF_SHEET: u16 = 0x000A;
const DEFINED_NAME: u16 = 0x0018;
const PASSWORD: u16 = 0x002F;
const CONTINUE: u16 = 0x003C;
const SHEET_ENTRY: u16 = 0x0085;
const ROW_OF_NUMBERS: u16 = 0x00BD;
const MERGED_CELLS: u16 = 0x00E5;
const SHARED_STRINGS: u16 = 0x00FC;
const SHARED_STRING_CELL: u16 = 0x00FD;
/// No record has this kind, so calamine passes over it.
const IGNORED: u16 = 0xFFFF;

/// A formula's record holds its cell, then its saved value, and then the formula.
const SAVED_VALUE_AT: usize = 6;
const FORMULA_AT: usize = 20;
/// The saved value of a formula that gave empty text.
const EMPTY_TEXT: [u8; 8] = [3, 0, 0, 0, 0, 0, 0xFF, 0xFF];
/// `=TRUE`, after its length. No formula is shorter.
const SHORTEST_FORMULA: [u8; 4] = [2, 0, 0x1D, 1];

/// Each record is its kind, its length and that many bytes.
struct XlsRecord<'a> {
    start: usize,
    kind: u16,
    data: &'a mut [u8],
}

/// Refuses damaged records. It cuts the formulas short too: only their saved values are wanted, and
/// calamine would spell a shared one out again for every cell.
pub fn make_safe(stream: &mut [u8]) -> Result<(), FileRefusal> {
    let mut records = split(stream);
    if records.iter().any(|record| record.kind == PASSWORD) {
        return Err(FileRefusal::Locked);
    }
    check_sheet_entries(&records)?;
    let string_lengths = shared_string_lengths(&records).ok_or(FileRefusal::Damaged)?;

    let mut budget = Budget::new();
    let mut names = Vec::new();
    for record in &mut records {
        if !is_whole(record) {
            return Err(FileRefusal::Damaged);
        }
        match record.kind {
            FORMULA => shorten_formula(record.data),
            DEFINED_NAME => names.push(record.start),
            SHARED_STRING_CELL => {
                let index = u32_at(record.data, 6).unwrap_or_default();
                budget.spend_text(string_lengths.get(index).copied().unwrap_or_default())?;
            }
            _ => {}
        }
    }
    // A name stands for a formula too.
    for start in names {
        stream[start..][..2].copy_from_slice(&IGNORED.to_le_bytes());
    }
    Ok(())
}

/// The format has no way to save a formula without a value, so a program that can't work them out
/// gives them all empty text. One other value shows that they were worked out.
pub fn has_saved_values(stream: &mut [u8]) -> bool {
    let records = split(stream);
    let mut formulas = records.iter().filter(|record| record.kind == FORMULA);
    formulas.any(|formula| {
        let value = formula.data.get(SAVED_VALUE_AT..).unwrap_or_default();
        !value.starts_with(&EMPTY_TEXT)
    })
}

fn shorten_formula(data: &mut [u8]) {
    let formula = data.get_mut(FORMULA_AT..).unwrap_or_default();
    match formula.first_chunk_mut() {
        Some(start) => *start = SHORTEST_FORMULA,
        None => formula.fill(0),
    }
}

/// Stops at a record that is cut short, which calamine refuses.
fn split(stream: &mut [u8]) -> Vec<XlsRecord<'_>> {
    let mut records = Vec::new();
    let mut start = 0;
    let mut rest = stream;
    while let Some((head, after_head)) = rest.split_first_chunk_mut::<4>() {
        let kind = u16::from_le_bytes([head[0], head[1]]);
        let length = usize::from(u16::from_le_bytes([head[2], head[3]]));
        let Some((data, after_data)) = after_head.split_at_mut_checked(length) else {
            break;
        };
        records.push(XlsRecord { start, kind, data });
        start += head.len() + length;
        rest = after_data;
    }
    records
}

/// Whether the record holds all that it says that it does.
fn is_whole(record: &XlsRecord) -> bool {
    let data = &*record.data;
    match record.kind {
        FORMULA => data.len() >= FORMULA_AT + 2,
        MERGED_CELLS => u16_at(data, 0).is_some_and(|count| data.len() >= 2 + 8 * count),
        ROW_OF_NUMBERS => {
            let first = u16_at(data, 2).unwrap_or_default();
            let last = u16_at(data, data.len().saturating_sub(2)).unwrap_or_default();
            first <= last && data.len() == 6 + 6 * (last - first + 1)
        }
        _ => true,
    }
}

/// Each sheet must begin where another ends, so that calamine meets only the records checked here,
/// and each of them once.
fn check_sheet_entries(records: &[XlsRecord]) -> Result<(), FileRefusal> {
    let mut free_starts = BTreeSet::new();
    for pair in records.windows(2) {
        if pair[0].kind == END_OF_SHEET {
            free_starts.insert(pair[1].start);
        }
    }
    let entries = || records.iter().filter(|record| record.kind == SHEET_ENTRY);
    budget::check_worksheets(entries().count())?;
    for entry in entries() {
        if !u32_at(entry.data, 0).is_some_and(|start| free_starts.remove(&start)) {
            return Err(FileRefusal::Damaged);
        }
    }
    Ok(())
}

/// How many characters each shared string has, or `None` if their table is damaged.
fn shared_string_lengths(records: &[XlsRecord]) -> Option<Vec<usize>> {
    let mut lengths = Vec::new();
    for (index, record) in records.iter().enumerate() {
        if record.kind != SHARED_STRINGS {
            continue;
        }
        let mut table = StringTable {
            // Two counts come first.
            piece: record.data.get(8..)?,
            later: &records[index + 1..],
        };
        lengths.clear();
        while !table.piece.is_empty() || table.next_piece().is_some() {
            lengths.push(table.pass_string()?);
        }
    }
    Some(lengths)
}

/// The unread part of the shared strings, which run on from one record into the next.
struct StringTable<'a> {
    piece: &'a [u8],
    later: &'a [XlsRecord<'a>],
}

impl<'a> StringTable<'a> {
    const HAS_WIDE_CHARACTERS: u8 = 1;
    const HAS_PHONETICS: u8 = 4;
    const HAS_FORMATTING: u8 = 8;

    /// Moves past one string, and gives its length.
    fn pass_string(&mut self) -> Option<usize> {
        let length = u16_at(self.take(2)?, 0)?;
        let flags = self.take(1)?[0];
        let mut trailing_bytes = 0;
        if flags & Self::HAS_FORMATTING != 0 {
            trailing_bytes += 4 * u16_at(self.take(2)?, 0)?;
        }
        if flags & Self::HAS_PHONETICS != 0 {
            trailing_bytes += u32_at(self.take(4)?, 0)?;
        }
        self.pass_characters(length, flags)?;
        while trailing_bytes > self.piece.len() {
            trailing_bytes -= self.piece.len();
            self.next_piece()?;
        }
        self.take(trailing_bytes)?;
        Some(length)
    }

    /// Where a string runs into the next record, that record says afresh how wide its characters are.
    fn pass_characters(&mut self, mut count: usize, mut flags: u8) -> Option<()> {
        loop {
            let is_wide = flags & Self::HAS_WIDE_CHARACTERS != 0;
            let width = if is_wide { 2 } else { 1 };
            let here = count.min(self.piece.len() / width);
            self.take(here * width)?;
            count -= here;
            if count == 0 {
                return Some(());
            }
            self.next_piece()?;
            flags = self.take(1)?[0];
        }
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.piece.split_off(..length)
    }

    fn next_piece(&mut self) -> Option<()> {
        let (next, later) = self.later.split_first()?;
        if next.kind != CONTINUE {
            return None;
        }
        self.piece = next.data;
        self.later = later;
        Some(())
    }
}

fn u16_at(data: &[u8], offset: usize) -> Option<usize> {
    let bytes = data.get(offset..)?.first_chunk()?;
    Some(u16::from_le_bytes(*bytes).into())
}

fn u32_at(data: &[u8], offset: usize) -> Option<usize> {
    let bytes = data.get(offset..)?.first_chunk()?;
    usize::try_from(u32::from_le_bytes(*bytes)).ok()
}
