//! The program as a CGI (RFC 3875): variables and standard input in, one response out.

mod body;

use std::io::{self, Write};
use std::{env, panic, process};

use anyhow::{Context, Result};

use super::own_address::{own_address, script_path};
use super::request::Request;
use super::respond::{failure, respond};
use super::response::Response;
use super::site::site;

/// Whether a web server started this process.
pub fn is_request() -> bool {
    !variable("REQUEST_METHOD").is_empty() || !variable("GATEWAY_INTERFACE").is_empty()
}

/// Answers the one request.
pub fn run() -> Result<()> {
    let request = request();
    let body = body::read(request.bytes_to_read());
    answer_panics(body.clone());
    let sent = send(&respond(&request, &body));

    if request.is_read_only_in_part() {
        body::discard(request.declared_length().unwrap_or(0) - request.bytes_to_read());
    }
    sent.context("could not send the response")
}

/// A hook, since the deployment build can't unwind.
fn answer_panics(body: Vec<u8>) {
    panic::set_hook(Box::new(move |panic| {
        writeln!(io::stderr(), "bowl-cgi: {panic}").ok();
        send(&failure(&request(), &body)).ok();
        process::exit(0);
    }));
}

fn request() -> Request {
    Request {
        method: variable("REQUEST_METHOD"),
        query_string: variable("QUERY_STRING"),
        has_unknown_path: has_unknown_path(),
        content_type: variable("CONTENT_TYPE"),
        content_length: variable("CONTENT_LENGTH"),
        accept_encoding: variable("HTTP_ACCEPT_ENCODING"),
        fetch_site: variable("HTTP_SEC_FETCH_SITE"),
        script_path: script_path(&variable("SCRIPT_NAME")),
        own_address: own_address(variable),
        site: site(variable),
    }
}

/// An empty variable is an unset one.
fn variable(name: &str) -> Vec<u8> {
    env::var_os(name).unwrap_or_default().into_encoded_bytes()
}

/// Whether the address goes on past the program's name.
fn has_unknown_path() -> bool {
    let path = variable("PATH_INFO");
    if path.is_empty() || path == b"/" {
        return false;
    }
    // Some servers repeat the script's name in `PATH_INFO`.
    let script = variable("SCRIPT_NAME");
    let program = env::args_os().next().unwrap_or_default();
    !repeats(&path, &script) && !repeats(&path, program.as_encoded_bytes())
}

/// Whether `path` is the whole of `script`, or a slash and its last part.
fn repeats(path: &[u8], script: &[u8]) -> bool {
    let file_name = script.rsplit(|&byte| byte == b'/').next();
    path == script || path.strip_prefix(b"/") == file_name
}

fn send(response: &Response) -> io::Result<()> {
    // busybox honours `Status` only as the first header, and passes line ends on as they are.
    let status = response.status;
    let mut head = format!("Status: {} {}\r\n", status.code, status.reason);
    for (name, value) in &response.headers {
        head += &format!("{name}: {value}\r\n");
    }
    head += "\r\n";

    let mut stdout = io::stdout().lock();
    stdout.write_all(head.as_bytes())?;
    stdout.write_all(&response.body)?;
    stdout.flush()
}
