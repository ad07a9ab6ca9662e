//! The binary, run as `score` and as `serve`.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Output, Stdio};

use super::files::{BINARY, project};
use super::program::{bare_command, run};
use super::servers::Running;

/// Runs `score` in the folder of sample files.
pub fn score(arguments: &[&str], stdin: &[u8]) -> Output {
    let mut command = bare_command(BINARY);
    command.current_dir(project("tests/cases/sheets"));
    command.arg("score").args(arguments);
    run(&mut command, stdin)
}

/// Starts `serve` on a free port, which it reads from the address printed.
pub fn serve(binary: impl AsRef<Path>) -> (Running, u16) {
    let mut command = bare_command(binary);
    command.current_dir("/").args(["serve", "--port", "0"]);
    let mut running = Running::start(command.stdout(Stdio::piped()));
    let address = printed_addresses(&mut running).next().unwrap();
    assert_eq!(address.ip().to_string(), "127.0.0.1");
    (running, address.port())
}

/// The address on each line that `serve` prints. They end when it does.
pub fn printed_addresses(serve: &mut Running) -> impl Iterator<Item = SocketAddr> + use<> {
    let stdout = BufReader::new(serve.0.stdout.take().unwrap());
    stdout.lines().map(|line| address_in(&line.unwrap()))
}

fn address_in(line: &str) -> SocketAddr {
    let (_, after_scheme) = line.split_once("http://").unwrap();
    let host_and_port = after_scheme.split('/').next().unwrap();
    host_and_port.parse().unwrap()
}
