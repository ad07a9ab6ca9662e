//! `bowl-cgi score`: an argument, a file or standard input in, and the same bytes out as the web gives.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::arguments::ScoreArguments;
use crate::address::Format;
use crate::message::{Code, Messages};
use crate::notation::chars::quotable;
use crate::render::{self, Visit};
use crate::table::file::LONGEST_TEXT;

const MOST_GAMES: usize = 500_000;

/// Prints the scored sheet, or else its refusals.
pub fn run(arguments: &ScoreArguments) -> Result<ExitCode> {
    let input = Input::named_by(arguments);
    let file = match input.read_file() {
        Ok(file) => file,
        Err(error) => {
            let refusal = Code::BAD_REQUEST.says(format!("{error:#}"));
            print_messages(&input, &refusal.into())?;
            return Ok(ExitCode::FAILURE);
        }
    };
    let mut query = arguments.query();
    if let Some(bytes) = file {
        query.attach(bytes, arguments.worksheet.as_deref(), MOST_GAMES);
    }
    // The process is about to end, so freeing a season game by game would only keep the user waiting.
    let opened = ManuallyDrop::new(query.open(MOST_GAMES));
    if !opened.reading.refusals.is_empty() {
        print_messages(&input, &opened.reading.refusals)?;
        return Ok(ExitCode::FAILURE);
    }

    write_to(io::stdout().lock(), |out| {
        render::write(&query, &opened, &Visit::default(), out)
    })?;
    // The other formats carry their notices.
    if matches!(arguments.format, Format::Csv | Format::Xlsx) {
        print_messages(&input, &opened.reading.notices)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print_messages(input: &Input, messages: &Messages) -> Result<()> {
    write_to(io::stderr().lock(), |out| {
        render::message_lines(&input.name(), messages, out)
    })
}

/// A closed pipe is no error: the reader has all that it wants.
fn write_to<Out: Write>(
    out: Out,
    write: impl FnOnce(&mut BufWriter<Out>) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(64 * 1024, out);
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("could not write the result"),
    }
}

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
