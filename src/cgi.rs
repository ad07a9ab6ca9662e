//! The program as a CGI (RFC 3875): variables and standard input in, one response out.

use std::env;
use std::io::{self, Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::respond::{Request, Response, respond};

/// How long to go on reading a refused body after answering.
const LINGER: Duration = Duration::from_millis(200);

pub fn is_request() -> bool {
    !variable("REQUEST_METHOD").is_empty() || !variable("GATEWAY_INTERFACE").is_empty()
}

pub fn run() -> Result<()> {
    let [method, query_string, content_type, content_length] =
        ["REQUEST_METHOD", "QUERY_STRING", "CONTENT_TYPE", "CONTENT_LENGTH"].map(variable);
    let request = Request {
        method: &method,
        query_string: &query_string,
        has_unknown_path: has_unknown_path(),
        content_type: &content_type,
        content_length: &content_length,
    };
    let mut body = Vec::new();
    // A body that fails to arrive is a body cut short, which `respond` reports.
    copy_body(request.bytes_to_read(), &mut body).ok();
    let written = write(&respond(&request, &body));
    if request.bytes_to_read() == 0 && !matches!(request.method, b"GET" | b"HEAD") {
        discard_body(request.declared_length().unwrap_or(0));
    }
    written.context("could not send the response")
}

/// An empty variable is an unset one.
fn variable(name: &str) -> Vec<u8> {
    env::var_os(name).unwrap_or_default().into_encoded_bytes()
}

/// Some servers repeat the script's name in `PATH_INFO`.
fn has_unknown_path() -> bool {
    let path = variable("PATH_INFO");
    let names = || [variable("SCRIPT_NAME"), env::args_os().next().unwrap_or_default().into_encoded_bytes()];
    let is_named =
        |name: &Vec<u8>| path == *name || path.strip_prefix(b"/") == name.rsplit(|&byte| byte == b'/').next();
    !matches!(&path[..], b"" | b"/") && !names().iter().any(is_named)
}

fn copy_body(length: u64, to: &mut impl Write) -> io::Result<u64> {
    if length == 0 {
        return Ok(0);
    }
    // `Stdin` reads ahead into its buffer, and what lies past the length is not ours.
    #[cfg(unix)]
    let stdin = std::fs::File::from(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?);
    #[cfg(not(unix))]
    let stdin = io::stdin();
    io::copy(&mut stdin.take(length), to)
}

/// nginx turns our refusal into a 502 if we exit while it is still sending.
fn discard_body(length: u64) {
    let (done, wait) = mpsc::channel();
    if length > 0 && thread::Builder::new().spawn(move || done.send(copy_body(length, &mut io::sink()))).is_ok() {
        wait.recv_timeout(LINGER).ok();
    }
}

fn write(response: &Response) -> io::Result<()> {
    // busybox honours `Status` only as the first header, and passes line ends on as they are.
    let mut message = Vec::with_capacity(response.body.len() + 512);
    write!(message, "Status: {} {}\r\n", response.status.0, response.status.1)?;
    for (name, value) in &response.headers {
        write!(message, "{name}: {value}\r\n")?;
    }
    message.extend(b"\r\n");
    message.extend(&response.body);
    let mut stdout = io::stdout().lock();
    stdout.write_all(&message)?;
    stdout.flush()
}
