//! Counts a part of an archive each time that calamine unpacks it.
//!
//! Any number of tabs may share one part, and calamine doesn't say which part is a tab's.

use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use super::archive::Archive;
use super::budget::{MOST_UNPACKED_BYTES, PAST_UNPACKED_BYTES};
use crate::table::file::FileRefusal;

/// A worksheet is unpacked once for its cells, and again for its merges.
const MOST_BYTES_READ: u64 = 2 * MOST_UNPACKED_BYTES as u64;

pub struct Meter {
    /// Each part's size, by where its data starts in the archive.
    part_sizes: HashMap<u64, u64>,
    bytes_read: Cell<u64>,
}

impl Meter {
    pub fn of(archive: &mut Archive) -> Result<Self, FileRefusal> {
        let mut part_sizes = HashMap::new();
        for index in 0..archive.len() {
            let part = archive.by_index_raw(index).or(Err(FileRefusal::Damaged))?;
            let start = part.data_start().ok_or(FileRefusal::Damaged)?;
            // A long part may unpack to nothing, and still take its time.
            let size = part.size().max(part.compressed_size());
            let total: &mut u64 = part_sizes.entry(start).or_default();
            *total = total.saturating_add(size);
        }
        Ok(Self {
            part_sizes,
            bytes_read: Cell::new(0),
        })
    }

    pub fn watch<'a>(&'a self, archive: &'a [u8]) -> MeteredFile<'a> {
        MeteredFile {
            meter: self,
            file: Cursor::new(archive),
        }
    }

    pub fn check(&self) -> Result<(), FileRefusal> {
        if self.bytes_read.get() > MOST_BYTES_READ {
            return Err(PAST_UNPACKED_BYTES);
        }
        Ok(())
    }
}

pub struct MeteredFile<'a> {
    meter: &'a Meter,
    file: Cursor<&'a [u8]>,
}

impl Read for MeteredFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(&size) = self.meter.part_sizes.get(&self.file.position()) {
            let bytes_read = &self.meter.bytes_read;
            bytes_read.set(bytes_read.get().saturating_add(size));
        }
        self.file.read(buffer)
    }
}

impl Seek for MeteredFile<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
