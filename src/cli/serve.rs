//! `bowl-cgi serve`: the static form and the CGI's responses, with no web server to set up.

use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::panic::catch_unwind;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{ACCEPT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, HOST, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, http};
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::SockRef;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;

use crate::cgi::address::own_address;
use crate::respond::{HTML, LINGER, Request, Response, Status, failure, respond};

const SCORER_PATH: &str = "/cgi-bin/bowl-cgi";
/// How long a client may take over its headers, over its body, or to read more of an answer.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn run(address: SocketAddr) -> Result<ExitCode> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(listen(address))
}

async fn listen(address: SocketAddr) -> Result<ExitCode> {
    let listener = match TcpListener::bind(address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!(
                "port {} is already in use on {}. Choose another with --port.",
                address.port(),
                address.ip()
            )
        }
        bound => bound.with_context(|| format!("could not listen on {address}"))?,
    };
    announce(&listener).ok();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, most likely: idle connections will time out and free some.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(PATIENCE));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .half_close(true);
        tokio::spawn(http.serve_connection(TokioIo::new(Box::pin(stream)), service_fn(answer)));
    }
}

/// Says where to point a browser, since no phone can open 0.0.0.0.
fn announce(listener: &TcpListener) -> io::Result<()> {
    let (bound, mut out) = (listener.local_addr()?, io::stdout());
    let at = |ip| SocketAddr::new(ip, bound.port());
    if !bound.ip().is_unspecified() {
        return writeln!(out, "Scoring at http://{bound}/ (Ctrl-C stops it)");
    }
    let loopback = if bound.is_ipv4() {
        Ipv4Addr::LOCALHOST.into()
    } else {
        Ipv6Addr::LOCALHOST.into()
    };
    writeln!(out, "Scoring at http://{}/ (Ctrl-C stops it)", at(loopback))?;
    // Whether `::` takes IPv4 too is up to the system.
    let takes_ipv4 = bound.is_ipv4() || !SockRef::from(listener).only_v6()?;
    for interface in if_addrs::get_if_addrs()? {
        let is_served = if interface.ip().is_ipv4() {
            takes_ipv4
        } else {
            bound.is_ipv6()
        };
        if is_served && interface.is_oper_up() && !interface.is_loopback() {
            writeln!(
                out,
                "From another device: http://{}/ ({})",
                at(interface.ip()),
                interface.name
            )?;
        }
    }
    Ok(())
}

async fn answer(request: http::Request<Incoming>) -> http::Result<http::Response<Full<Bytes>>> {
    let (head, mut incoming) = request.into_parts();
    let header = |name| {
        head.headers
            .get(name)
            .map(HeaderValue::as_bytes)
            .unwrap_or_default()
            .to_vec()
    };
    let request = Request {
        method: head.method.as_str().into(),
        query_string: head.uri.query().unwrap_or_default().into(),
        has_unknown_path: !matches!(head.uri.path().strip_prefix(SCORER_PATH), Some("" | "/")),
        content_type: header(CONTENT_TYPE),
        content_length: header(CONTENT_LENGTH),
        accept_encoding: header(ACCEPT_ENCODING),
        own_address: own_address(|variable| match variable {
            "HTTP_HOST" => header(HOST),
            "HTTP_X_FORWARDED_PROTO" => header(HeaderName::from_static("x-forwarded-proto")),
            "SCRIPT_NAME" => SCORER_PATH.into(),
            _ => Vec::new(),
        }),
    };
    let body = read_body(&mut incoming, request.bytes_to_read()).await;
    let file =
        static_file(head.uri.path()).filter(|_| matches!(head.method, Method::GET | Method::HEAD));
    let Response {
        status,
        headers,
        body,
    } = file
        .map(|file| file.for_request(&request))
        .or_else(|| catch_unwind(|| respond(&request, &body)).ok())
        .unwrap_or_else(|| failure(&request, &body));
    let builder = http::Response::builder().status(status.0);
    headers
        .into_iter()
        .fold(builder, |builder, (name, value)| {
            builder.header(name, value)
        })
        .body(body.into())
}

/// A body that stalls or breaks comes back short, which `respond` reports.
async fn read_body(incoming: &mut Incoming, wanted: u64) -> Vec<u8> {
    let mut body = Vec::new();
    let reading = async {
        while let Some(Ok(frame)) = incoming.frame().await {
            body.extend(
                frame
                    .data_ref()
                    .filter(|_| wanted > 0)
                    .into_iter()
                    .flatten(),
            );
        }
    };
    timeout(if wanted > 0 { PATIENCE } else { LINGER }, reading)
        .await
        .ok();
    body
}

fn static_file(path: &str) -> Option<Response> {
    let (content_type, text) = match path {
        "/" | "/index.html" => (HTML, include_str!("../../public/index.html")),
        "/bowl.css" => (
            "text/css; charset=utf-8",
            include_str!("../../public/bowl.css"),
        ),
        _ => return None,
    };
    Some(Response::new(Status::OK, content_type, text.into()))
}
