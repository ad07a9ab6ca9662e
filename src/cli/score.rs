//! `bowl-cgi score`: a sheet in, and the same bytes out as the web gives.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::{ScoreArgs, decode};
use crate::notation::chars::printable;
use crate::query::{Format, Query, Settings};
use crate::render::{self, Visit};
use crate::sheet::{Formula, Place, Problem};

const MOST_MEBIBYTES: u64 = 32;
const MOST_BYTES: u64 = MOST_MEBIBYTES << 20;
const MOST_GAMES: usize = 500_000;

pub fn run(args: ScoreArgs) -> Result<ExitCode> {
    let (source, throws) = match (args.throws, args.file.filter(|path| path != Path::new("-"))) {
        (Some(throws), _) => ("throws".into(), Ok(throws)),
        (None, Some(path)) => (printable(&path.to_string_lossy()), read_file(&path)),
        (None, None) => ("<stdin>".into(), read_text(io::stdin().lock(), 0)),
    };
    let formula = Formula {
        percent: args.percent,
        basis: args.basis,
    };
    let settings = Settings {
        rules: args.rules,
        formula,
        points: args.points,
    };
    let (throws, unread) = throws.map_or_else(
        |error| (String::new(), Some(error)),
        |throws| (throws, None),
    );
    let query = Query::new(throws, settings, args.format);
    let opened = match unread {
        Some(error) => query.refused(vec![
            Problem::Request(format!("{error:#}")).at(Place::Whole),
        ]),
        None => query.open(MOST_GAMES),
    };
    // The process is about to end, so freeing a season game by game would be wasted work.
    let opened = std::mem::ManuallyDrop::new(opened);
    let sheet = &opened.sheet;
    if sheet.refusals.is_empty() {
        write_to(io::stdout().lock(), |out| {
            render::write(&query, &opened, &Visit::default(), out)
        })?;
        // The other formats carry their notices.
        if args.format == Format::Csv {
            write_to(io::stderr().lock(), |out| {
                render::diagnostic_lines(&source, &sheet.notices, out)
            })?;
        }
        Ok(ExitCode::SUCCESS)
    } else {
        write_to(io::stderr().lock(), |out| {
            render::diagnostic_lines(&source, &sheet.refusals, out)
        })?;
        Ok(ExitCode::FAILURE)
    }
}

fn read_file(path: &Path) -> Result<String> {
    let file = File::open(path).context("This can't be opened")?;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    read_text(file, length)
}

/// `known_length` spares reading a file that is past the limit. A pipe's is 0.
fn read_text(source: impl Read, known_length: u64) -> Result<String> {
    let past_limit =
        || format!("This is past the limit of {MOST_MEBIBYTES} MiB. Split it into parts.");
    ensure!(known_length <= MOST_BYTES, past_limit());
    let mut bytes = Vec::with_capacity(known_length as usize);
    let length = source
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .context("This can't be read")?;
    ensure!(length as u64 <= MOST_BYTES, past_limit());
    decode(bytes)
}

/// A closed pipe is no error: the reader has all that it wants.
fn write_to<Out: Write>(
    out: Out,
    write: impl FnOnce(&mut BufWriter<Out>) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("could not write the result"),
    }
}
