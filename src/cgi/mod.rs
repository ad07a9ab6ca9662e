//! The program as a CGI (RFC 3875): variables and standard input in, one response out.

pub mod address;
mod body;

use std::io::{self, IoSlice, Write};
use std::{env, panic, process};

use anyhow::{Context, Result};

use crate::respond::{Request, Response, failure, respond};

pub fn is_request() -> bool {
    !variable("REQUEST_METHOD").is_empty() || !variable("GATEWAY_INTERFACE").is_empty()
}

pub fn run() -> Result<()> {
    let request = request();
    let body = body::read(request.bytes_to_read());
    answer_panics(body.clone());
    let written = write(&respond(&request, &body));
    if request.bytes_to_read() == 0 && !matches!(&request.method[..], b"GET" | b"HEAD") {
        body::discard(request.declared_length().unwrap_or(0));
    }
    written.context("could not send the response")
}

/// A hook, since the deployment build can't unwind.
fn answer_panics(body: Vec<u8>) {
    panic::set_hook(Box::new(move |panic| {
        writeln!(io::stderr(), "bowl-cgi: {panic}").ok();
        write(&failure(&request(), &body)).ok();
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
        own_address: address::own_address(variable),
    }
}

/// An empty variable is an unset one.
fn variable(name: &str) -> Vec<u8> {
    env::var_os(name).unwrap_or_default().into_encoded_bytes()
}

/// Some servers repeat the script's name in `PATH_INFO`.
fn has_unknown_path() -> bool {
    let path = variable("PATH_INFO");
    let names = || {
        [
            variable("SCRIPT_NAME"),
            env::args_os()
                .next()
                .unwrap_or_default()
                .into_encoded_bytes(),
        ]
    };
    let is_named = |name: &Vec<u8>| {
        path == *name || path.strip_prefix(b"/") == name.rsplit(|&byte| byte == b'/').next()
    };
    !matches!(&path[..], b"" | b"/") && !names().iter().any(is_named)
}

fn write(response: &Response) -> io::Result<()> {
    // busybox honours `Status` only as the first header, and passes line ends on as they are.
    let mut head = Vec::with_capacity(512);
    write!(
        head,
        "Status: {} {}\r\n",
        response.status.0, response.status.1
    )?;
    for (name, value) in &response.headers {
        write!(head, "{name}: {value}\r\n")?;
    }
    head.extend(b"\r\n");
    // One call and no copy: fresh memory and waking the reader are most of what a page costs.
    let (mut stdout, mut parts) = (
        io::stdout().lock(),
        [IoSlice::new(&head), IoSlice::new(&response.body)],
    );
    let mut unsent = &mut parts[..];
    while !unsent.is_empty() {
        match stdout.write_vectored(unsent)? {
            0 => return Err(io::ErrorKind::WriteZero.into()),
            sent => IoSlice::advance_slices(&mut unsent, sent),
        }
    }
    stdout.flush()
}
