//! `bowl-cgi score`: a sheet in, and the same bytes out as the web gives.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::mem::ManuallyDrop;
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::arguments::ScoreArguments;
use super::input::Input;
use crate::address::Format;
use crate::message::{Code, Messages};
use crate::render::{self, Visit};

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
