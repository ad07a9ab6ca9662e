//! One pure function from a request to a whole response. The CGI and `serve` both call it.

use std::time::Duration;

use crate::notation::chars::decomposed;
use crate::query::{Format, Href, Opened, Query};
use crate::render::{self, Visit};
use crate::sheet::{PAST_LIMIT, Place, Problem, Sheet};

const LONGEST_QUERY: usize = 64 << 10;
const LONGEST_BODY: u64 = 1 << 20;
const MOST_GAMES: usize = 10_000;
const FORM_ENCODED: &str = "application/x-www-form-urlencoded";

/// How long to go on reading a refused body: a sender that is cut off never sees the answer.
pub const LINGER: Duration = Duration::from_millis(200);

pub const HTML: &str = "text/html; charset=utf-8";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

const SECURITY_HEADERS: [(&str, &str); 3] = [
    (
        "Content-Security-Policy",
        "default-src 'none'; style-src 'self' 'unsafe-inline'; form-action 'self'; base-uri 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    // The address holds names. It would also double the size of each tap's request.
    ("Referrer-Policy", "no-referrer"),
];

/// Bytes, since a server may pass on anything. What was not given is empty.
#[derive(Default)]
pub struct Request {
    pub method: Vec<u8>,
    pub query_string: Vec<u8>,
    pub has_unknown_path: bool,
    pub content_type: Vec<u8>,
    pub content_length: Vec<u8>,
    pub accept_encoding: Vec<u8>,
    /// The scheme, host and path that the client asked for, with no query.
    pub own_address: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Status(pub u16, pub &'static str);

impl Status {
    pub const OK: Self = Self(200, "OK");
    const SEE_OTHER: Self = Self(303, "See Other");
    const BAD_REQUEST: Self = Self(400, "Bad Request");
    const NOT_FOUND: Self = Self(404, "Not Found");
    const METHOD_NOT_ALLOWED: Self = Self(405, "Method Not Allowed");
    const LENGTH_REQUIRED: Self = Self(411, "Length Required");
    const CONTENT_TOO_LARGE: Self = Self(413, "Content Too Large");
    const URI_TOO_LONG: Self = Self(414, "URI Too Long");
    const UNSUPPORTED_MEDIA_TYPE: Self = Self(415, "Unsupported Media Type");
    const INTERNAL_SERVER_ERROR: Self = Self(500, "Internal Server Error");
}

pub struct Response {
    pub status: Status,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Response {
    pub fn new(status: Status, content_type: &str, body: Vec<u8>) -> Self {
        let mut headers = vec![
            ("Content-Type", content_type.to_owned()),
            ("Content-Length", body.len().to_string()),
        ];
        headers.extend(SECURITY_HEADERS.map(|(name, value)| (name, value.to_owned())));
        headers.extend(
            (status == Status::METHOD_NOT_ALLOWED).then(|| ("Allow", "GET, HEAD, POST".to_owned())),
        );
        Self {
            status,
            headers,
            body,
        }
    }

    /// Compresses first, so that a HEAD has a GET's headers. Not every server drops its body for us.
    pub fn for_request(mut self, request: &Request) -> Self {
        crate::gzip::compress(&mut self, &request.accept_encoding);
        if request.method == b"HEAD" {
            Self {
                body: Vec::new(),
                ..self
            }
        } else {
            self
        }
    }
}

impl Request {
    /// `None` if the length is missing or no number.
    pub fn declared_length(&self) -> Option<u64> {
        let digits = str::from_utf8(&self.content_length).ok()?.trim();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(u64::MAX))
    }

    /// How much of the body `respond` needs: none, if the request is refused without it.
    pub fn bytes_to_read(&self) -> u64 {
        self.admit().unwrap_or(0)
    }

    fn admit(&self) -> Result<u64, (Status, String)> {
        let too_long = |what, limit| {
            format!("The {what} is past the limit of {limit}. Split the sheet into parts.")
        };
        let media_type = self
            .content_type
            .split(|&byte| byte == b';')
            .next()
            .unwrap_or_default()
            .trim_ascii();
        Err(match (&self.method[..], self.declared_length()) {
            (b"", _) => (
                Status::BAD_REQUEST,
                "The request has no method: REQUEST_METHOD is not set.".into(),
            ),
            _ if self.has_unknown_path => (
                Status::NOT_FOUND,
                "There is no such page. The scorer's address ends with the program's name.".into(),
            ),
            (method, _) if !matches!(method, b"GET" | b"HEAD" | b"POST") => (
                Status::METHOD_NOT_ALLOWED,
                "The method must be GET, HEAD or POST.".into(),
            ),
            _ if self.query_string.len() > LONGEST_QUERY => {
                (Status::URI_TOO_LONG, too_long("address", "64 KiB"))
            }
            (b"GET" | b"HEAD", _) | (_, Some(0)) => return Ok(0),
            _ if self.content_length.is_empty() => (
                Status::LENGTH_REQUIRED,
                "A POST needs a Content-Length.".into(),
            ),
            (_, None) => (
                Status::BAD_REQUEST,
                "The Content-Length is not a number.".into(),
            ),
            _ if !media_type.eq_ignore_ascii_case(FORM_ENCODED.as_bytes()) => (
                Status::UNSUPPORTED_MEDIA_TYPE,
                format!("The body's Content-Type must be {FORM_ENCODED}."),
            ),
            (_, Some(length)) if length > LONGEST_BODY => {
                (Status::CONTENT_TOO_LARGE, too_long("body", "1 MiB"))
            }
            (_, Some(length)) => return Ok(length),
        })
    }
}

pub fn respond(request: &Request, body: &[u8]) -> Response {
    debug_assert!(
        request.accept_encoding != b"panic",
        "a test asked for the 500 answer"
    );
    answer(request, body).map_or_else(
        || failure(request, body),
        |response| response.for_request(request),
    )
}

/// The answer to give when `respond` itself fails. It still returns what was typed.
pub fn failure(request: &Request, body: &[u8]) -> Response {
    let message = "The scorer failed on this request. The fault is its own, not the sheet's.";
    let status = Status::INTERNAL_SERVER_ERROR;
    let response = refuse(
        &Query::parse(&request.query_string, body),
        status,
        message.into(),
    );
    response
        .unwrap_or_else(|| Response::new(status, PLAIN_TEXT, message.into()))
        .for_request(request)
}

fn answer(request: &Request, body: &[u8]) -> Option<Response> {
    let query = Query::parse(&request.query_string, body);
    match request.admit() {
        Err((status, message)) => refuse(&query, status, message),
        Ok(length) if (body.len() as u64) < length => refuse(
            &query,
            Status::BAD_REQUEST,
            format!(
                "The body was cut short: {} of {length} bytes arrived.",
                body.len()
            ),
        ),
        Ok(_) => {
            let opened = query.open(MOST_GAMES);
            let visit = Visit {
                address: &request.own_address,
                is_posted: request.method == b"POST",
            };
            let redirect = (visit.is_posted && query.format == Format::Html)
                .then(|| query.redirect(&opened))
                .flatten();
            let status = match &opened.sheet.refusals[..] {
                [] => Status::OK,
                refusals if refusals.iter().any(|refusal| refusal.code == PAST_LIMIT) => {
                    Status::CONTENT_TOO_LARGE
                }
                _ => Status::BAD_REQUEST,
            };
            redirect
                .map(see_other)
                .or_else(|| rendered(&query, &opened, &visit, status))
        }
    }
}

fn see_other(link: Href) -> Response {
    // For a server that drops the status.
    let body =
        format!("<!doctype html><title>Scored</title><a href=\"{link}\">Open the sheet</a>\n");
    let mut response = Response::new(Status::SEE_OTHER, HTML, body.into());
    response.headers.push(("Location", link.unescaped()));
    response
}

fn refuse(query: &Query, status: Status, message: String) -> Option<Response> {
    rendered(
        query,
        &query.refused(vec![Problem::Request(message).at(Place::Whole)]),
        &Visit::default(),
        status,
    )
}

fn rendered(query: &Query, opened: &Opened, visit: &Visit, status: Status) -> Option<Response> {
    let mut body = Vec::with_capacity(32 * 1024);
    render::write(query, opened, visit, &mut body).ok()?;
    let download = |how, extension| {
        Some((
            "Content-Disposition",
            disposition(how, &opened.sheet, extension),
        ))
    };
    let (content_type, header) = match (query.format, status == Status::OK) {
        (Format::Html, _) => (HTML, None),
        // Everything in the answer came from the request, so any site may read it.
        (Format::Json, _) => (
            "application/json; charset=utf-8",
            Some(("Access-Control-Allow-Origin", "*".into())),
        ),
        (Format::Text, true) => (PLAIN_TEXT, download("inline", "txt")),
        (Format::Csv, true) => ("text/csv; charset=utf-8", download("attachment", "csv")),
        (Format::Text | Format::Csv, false) => (PLAIN_TEXT, None),
    };
    let mut response = Response::new(status, content_type, body);
    response.headers.extend(header);
    Some(response)
}

/// Names a download after the title's letters and digits (RFC 6266), and after its night if it has only one.
fn disposition(how: &str, sheet: &Sheet, extension: &str) -> String {
    let night = sheet
        .night_label(0)
        .filter(|&night| sheet.nights.len() == 1 && Some(night) != sheet.title());
    let title: String = sheet
        .title()
        .into_iter()
        .chain(night)
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .take(60)
        .collect();
    let stem = |title: &str| {
        let words: Vec<&str> = title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        if words.is_empty() {
            "bowling-scores".into()
        } else {
            words.join("-").to_lowercase()
        }
    };
    let (whole, ascii) = (
        stem(&title),
        stem(&decomposed(&title).replace(|c: char| !c.is_ascii(), "")),
    );
    let encoded = form_urlencoded::byte_serialize(whole.as_bytes()).collect::<String>();
    let extended = if whole == ascii {
        String::new()
    } else {
        format!("; filename*=UTF-8''{encoded}.{extension}")
    };
    format!("{how}; filename=\"{ascii}.{extension}\"{extended}")
}
