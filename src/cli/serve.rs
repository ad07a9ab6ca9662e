//! `bowl-cgi serve`: the static form and the CGI's responses, with no web server to set up.

use std::env;
use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::panic::catch_unwind;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::http;
use hyper::http::request::Parts;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;

use crate::web::{
    CSS, HTML, LINGER, Request, Response, Status, failure, own_address, respond, site,
};

const SCORER_PATH: &str = "/cgi-bin/bowl-cgi";
const FORM: &str = include_str!("../../public/index.html");
const STYLESHEET: &str = include_str!("../../public/bowl.css");
/// How long a client may go without sending or reading anything. A slow one has all the time it needs.
const PATIENCE: Duration = Duration::from_secs(10);

/// Serves until the process is stopped.
pub fn run(address: SocketAddr) -> Result<ExitCode> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(listen(address))
}

async fn listen(address: SocketAddr) -> Result<ExitCode> {
    let listener = bind(address).await?;
    announce(&listener).ok();
    loop {
        match listener.accept().await {
            Ok((stream, _client)) => {
                tokio::spawn(converse(stream));
            }
            // Out of file descriptors, most likely: idle connections will time out and free some.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn bind(address: SocketAddr) -> Result<TcpListener> {
    match TcpListener::bind(address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {} is already in use on {}. Choose another with --port.",
            address.port(),
            address.ip()
        ),
        bound => bound.with_context(|| format!("could not listen on {address}")),
    }
}

/// Answers one client's requests until it leaves or falls silent.
async fn converse(stream: TcpStream) -> hyper::Result<()> {
    let mut stream = TimeoutStream::new(stream);
    stream.set_read_timeout(Some(PATIENCE));
    stream.set_write_timeout(Some(PATIENCE));
    http1::Builder::new()
        .half_close(true)
        .serve_connection(TokioIo::new(Box::pin(stream)), service_fn(answer))
        .await
}

async fn answer(received: http::Request<Incoming>) -> http::Result<http::Response<Full<Bytes>>> {
    let (head, mut incoming) = received.into_parts();
    let request = request_from(&head);
    let body = read_body(&mut incoming, request.bytes_to_read()).await;
    timeout(LINGER, discard_body(incoming)).await.ok();
    let response = match static_file(head.uri.path()) {
        Some(file) if request.is_get_or_head() => file.for_request(&request),
        _ => catch_unwind(|| respond(&request, &body)).unwrap_or_else(|_| failure(&request, &body)),
    };

    let mut builder = http::Response::builder().status(response.status.code);
    for (name, value) in response.headers {
        builder = builder.header(name, value);
    }
    builder.body(response.body.into())
}

fn request_from(head: &Parts) -> Request {
    let past_the_scorer = head.uri.path().strip_prefix(SCORER_PATH);
    Request {
        method: head.method.as_str().into(),
        query_string: head.uri.query().unwrap_or_default().into(),
        has_unknown_path: !matches!(past_the_scorer, Some("" | "/")),
        content_type: header(head, "content-type"),
        content_length: header(head, "content-length"),
        accept_encoding: header(head, "accept-encoding"),
        fetch_site: header(head, "sec-fetch-site"),
        script_path: SCORER_PATH.into(),
        own_address: own_address(|variable| match variable {
            "HTTP_HOST" => header(head, "host"),
            "HTTP_X_FORWARDED_PROTO" => header(head, "x-forwarded-proto"),
            "HTTP_X_FORWARDED_HOST" => header(head, "x-forwarded-host"),
            "SCRIPT_NAME" => SCORER_PATH.into(),
            _ => Vec::new(),
        }),
        site: site(|variable| {
            env::var_os(variable)
                .unwrap_or_default()
                .into_encoded_bytes()
        }),
    }
}

/// A missing header is an empty one.
fn header(head: &Parts, name: &str) -> Vec<u8> {
    match head.headers.get(name) {
        Some(value) => value.as_bytes().to_vec(),
        None => Vec::new(),
    }
}

/// A body that stalls or breaks comes back short, which `respond` reports.
async fn read_body(incoming: &mut Incoming, length: u64) -> Vec<u8> {
    let mut body = Vec::new();
    while (body.len() as u64) < length
        && let Some(Ok(frame)) = incoming.frame().await
    {
        if let Some(data) = frame.data_ref() {
            body.extend_from_slice(data);
        }
    }
    body.truncate(length as usize);
    body
}

async fn discard_body(mut incoming: Incoming) {
    while let Some(Ok(_frame)) = incoming.frame().await {}
}

fn static_file(path: &str) -> Option<Response> {
    let (content_type, text) = match path {
        "/" | "/index.html" => (HTML, FORM),
        "/bowl.css" => (CSS, STYLESHEET),
        _ => return None,
    };
    Some(Response::new(Status::OK, content_type, text.into()))
}

/// Prints the listener's address. No phone can open 0.0.0.0, so that becomes each interface's.
pub fn announce(listener: &TcpListener) -> io::Result<()> {
    let bound = listener.local_addr()?;
    let mut out = io::stdout();
    let local = SocketAddr::new(on_this_machine(bound.ip()), bound.port());
    writeln!(out, "Scoring at http://{local}/ (Ctrl-C stops it)")?;
    if !bound.ip().is_unspecified() {
        return Ok(());
    }

    // Whether `::` takes IPv4 too is up to the system.
    let takes_ipv4 = bound.is_ipv4() || !SockRef::from(listener).only_v6()?;
    for interface in if_addrs::get_if_addrs()? {
        let is_served = match interface.ip() {
            IpAddr::V4(_) => takes_ipv4,
            IpAddr::V6(_) => bound.is_ipv6(),
        };
        if is_served && interface.is_oper_up() && !interface.is_loopback() {
            let address = SocketAddr::new(interface.ip(), bound.port());
            let name = interface.name;
            writeln!(out, "From another device: http://{address}/ ({name})")?;
        }
    }
    Ok(())
}

fn on_this_machine(bound: IpAddr) -> IpAddr {
    match bound {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        one_address => one_address,
    }
}
