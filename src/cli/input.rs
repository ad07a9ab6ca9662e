//! What `score` reads: an argument, a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::arguments::ScoreArguments;
use crate::notation::chars::quotable;
use crate::table::file::LONGEST_TEXT;

/// Where the sheet comes from.
pub enum Input<'a> {
    Argument,
    File(&'a Path),
    Stdin,
}

impl<'a> Input<'a> {
    pub fn named_by(arguments: &'a ScoreArguments) -> Self {
        if arguments.throws.is_some() {
            return Self::Argument;
        }
        match &arguments.file {
            Some(path) if path != Path::new("-") => Self::File(path),
            _ => Self::Stdin,
        }
    }

    /// What a message calls it.
    pub fn name(&self) -> String {
        match self {
            Self::Argument => "throws".into(),
            Self::File(path) => quotable(&path.to_string_lossy()),
            Self::Stdin => "<stdin>".into(),
        }
    }

    /// The bytes of the file or of standard input. An argument is no file.
    pub fn read_file(&self) -> Result<Option<Vec<u8>>> {
        let bytes = match self {
            Self::Argument => return Ok(None),
            Self::File(path) => read_all(File::open(path).context("This can't be opened")?)?,
            Self::Stdin => read_all(io::stdin().lock())?,
        };
        Ok(Some(bytes))
    }
}

fn read_all(source: impl Read) -> Result<Vec<u8>> {
    // One byte more shows that the limit is passed. A vector left to grow would double to hold it.
    let room = LONGEST_TEXT + 1;
    let mut bytes = Vec::with_capacity(room);
    let read = source.take(room as u64).read_to_end(&mut bytes);
    read.context("This can't be read")?;
    ensure!(
        bytes.len() <= LONGEST_TEXT,
        "This is past the limit of 32 MiB. Split it into parts."
    );
    bytes.shrink_to_fit();
    Ok(bytes)
}

#[test]
fn input_at_the_limit_holds_no_more_memory_than_its_length() {
    let bytes = read_all(io::repeat(b' ').take(LONGEST_TEXT as u64)).unwrap();
    assert_eq!(bytes.capacity(), LONGEST_TEXT);
}
