//! The text that `score` reads: an argument, a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::arguments::ScoreArguments;
use super::decode::decode;
use crate::notation::chars::printable;

const MOST_BYTES: usize = 32 * 1024 * 1024;
const PAST_LIMIT: &str = "This is past the limit of 32 MiB. Split it into parts.";

/// Where the sheet comes from.
pub enum Input<'a> {
    Argument(&'a str),
    File(&'a Path),
    StandardInput,
}

impl<'a> Input<'a> {
    pub fn named_by(arguments: &'a ScoreArguments) -> Self {
        if let Some(throws) = &arguments.throws {
            return Self::Argument(throws);
        }
        match &arguments.file {
            Some(path) if path != Path::new("-") => Self::File(path),
            _ => Self::StandardInput,
        }
    }

    /// What a message calls it.
    pub fn name(&self) -> String {
        match self {
            Self::Argument(_) => "throws".into(),
            Self::File(path) => printable(&path.to_string_lossy()),
            Self::StandardInput => "<stdin>".into(),
        }
    }

    pub fn read(&self) -> Result<String> {
        match self {
            Self::Argument(throws) => Ok(throws.to_string()),
            Self::File(path) => read_text(File::open(path).context("This can't be opened")?),
            Self::StandardInput => read_text(io::stdin().lock()),
        }
    }
}

/// The limit holds both for the bytes and for their text, which can be three times as long.
fn read_text(source: impl Read) -> Result<String> {
    let mut text = decode(read_bytes(source)?)?;
    ensure!(text.len() <= MOST_BYTES, PAST_LIMIT);
    text.shrink_to_fit();
    Ok(text)
}

fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
    // One byte more shows that the limit is passed. A vector left to grow would double to hold it.
    let room = MOST_BYTES + 1;
    let mut bytes = Vec::with_capacity(room);
    let mut source = source.take(room as u64);
    source
        .read_to_end(&mut bytes)
        .context("This can't be read")?;
    ensure!(bytes.len() <= MOST_BYTES, PAST_LIMIT);
    bytes.shrink_to_fit();
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn input_at_the_limit_holds_no_more_memory_than_its_length() {
        let text = read_text(io::repeat(b' ').take(MOST_BYTES as u64)).unwrap();
        assert_eq!(text.capacity(), MOST_BYTES);
    }

    #[test]
    fn input_that_passes_the_limit_once_it_is_decoded_is_refused() {
        // In Windows-1252 this byte is the euro sign, which takes three in UTF-8.
        let euros = io::repeat(0x80).take(MOST_BYTES as u64 / 3 + 1);
        assert_eq!(read_text(euros).unwrap_err().to_string(), PAST_LIMIT);
    }
}
