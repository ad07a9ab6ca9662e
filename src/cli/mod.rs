//! The command line: `serve` and `score`.

mod arguments;
mod score;
mod serve;

use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::Result;

use arguments::Command;

/// Runs the command that the process's arguments name.
pub fn run() -> Result<ExitCode> {
    match Command::from_arguments() {
        Command::Score(arguments) => score::run(&arguments),
        Command::Serve { port, bind } => serve::run(SocketAddr::new(bind, port)),
    }
}
