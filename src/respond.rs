//! One pure function from a request to a whole response. The CGI and `serve` both call it.

use std::time::Duration;

use crate::notation::chars::decomposed;
use crate::query::{Format, Query};
use crate::render;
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
pub struct Request<'a> {
    pub method: &'a [u8],
    pub query_string: &'a [u8],
    pub has_unknown_path: bool,
    pub content_type: &'a [u8],
    pub content_length: &'a [u8],
    pub accept_encoding: &'a [u8],
    /// The scheme, host and path that the client asked for, with no query.
    #[allow(dead_code, reason = "no page shows it yet")]
    pub own_address: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Status(pub u16, pub &'static str);

impl Status {
    pub const OK: Self = Self(200, "OK");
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
        let mut headers = vec![("Content-Type", content_type.to_owned()), ("Content-Length", body.len().to_string())];
        headers.extend(SECURITY_HEADERS.map(|(name, value)| (name, value.to_owned())));
        headers.extend((status == Status::METHOD_NOT_ALLOWED).then(|| ("Allow", "GET, HEAD, POST".to_owned())));
        Self { status, headers, body }
    }

    /// Compresses first, so that a HEAD has a GET's headers. Not every server drops its body for us.
    pub fn for_request(mut self, request: &Request) -> Self {
        crate::gzip::compress(&mut self, request.accept_encoding);
        if request.method == b"HEAD" { Self { body: Vec::new(), ..self } } else { self }
    }
}

impl Request<'_> {
    /// `None` if the length is missing or no number.
    pub fn declared_length(&self) -> Option<u64> {
        let digits = str::from_utf8(self.content_length).ok()?.trim();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(u64::MAX))
    }

    /// How much of the body `respond` needs: none, if the request is refused without it.
    pub fn bytes_to_read(&self) -> u64 {
        self.admit().unwrap_or(0)
    }

    fn admit(&self) -> Result<u64, (Status, String)> {
        let too_long = |what, limit| format!("The {what} is past the limit of {limit}. Split the sheet into parts.");
        let media_type = self.content_type.split(|&byte| byte == b';').next().unwrap_or_default().trim_ascii();
        Err(match (self.method, self.declared_length()) {
            (b"", _) => (Status::BAD_REQUEST, "The request has no method: REQUEST_METHOD is not set.".into()),
            _ if self.has_unknown_path => {
                (Status::NOT_FOUND, "There is no such page. The scorer's address ends with the program's name.".into())
            }
            (method, _) if !matches!(method, b"GET" | b"HEAD" | b"POST") => {
                (Status::METHOD_NOT_ALLOWED, "The method must be GET, HEAD or POST.".into())
            }
            _ if self.query_string.len() > LONGEST_QUERY => (Status::URI_TOO_LONG, too_long("address", "64 KiB")),
            (b"GET" | b"HEAD", _) | (_, Some(0)) => return Ok(0),
            _ if self.content_length.is_empty() => (Status::LENGTH_REQUIRED, "A POST needs a Content-Length.".into()),
            (_, None) => (Status::BAD_REQUEST, "The Content-Length is not a number.".into()),
            _ if !media_type.eq_ignore_ascii_case(FORM_ENCODED.as_bytes()) => {
                (Status::UNSUPPORTED_MEDIA_TYPE, format!("The body's Content-Type must be {FORM_ENCODED}."))
            }
            (_, Some(length)) if length > LONGEST_BODY => (Status::CONTENT_TOO_LARGE, too_long("body", "1 MiB")),
            (_, Some(length)) => return Ok(length),
        })
    }
}

pub fn respond(request: &Request, body: &[u8]) -> Response {
    debug_assert!(request.accept_encoding != b"panic", "a test asked for the 500 answer");
    answer(request, body).map_or_else(|| failure(request, body), |response| response.for_request(request))
}

/// The answer to give when `respond` itself fails. It still returns what was typed.
pub fn failure(request: &Request, body: &[u8]) -> Response {
    let message = "The scorer failed on this request. The fault is its own, not the sheet's.";
    let status = Status::INTERNAL_SERVER_ERROR;
    let response = refuse(&Query::parse(request.query_string, body), status, message.into());
    response.unwrap_or_else(|| Response::new(status, PLAIN_TEXT, message.into())).for_request(request)
}

fn answer(request: &Request, body: &[u8]) -> Option<Response> {
    let mut query = Query::parse(request.query_string, body);
    match request.admit() {
        Err((status, message)) => refuse(&query, status, message),
        Ok(length) if (body.len() as u64) < length => refuse(
            &query,
            Status::BAD_REQUEST,
            format!("The body was cut short: {} of {length} bytes arrived.", body.len()),
        ),
        Ok(_) => {
            let sheet = query.sheet(MOST_GAMES);
            let status = match &sheet.refusals[..] {
                [] => Status::OK,
                refusals if refusals.iter().any(|refusal| refusal.code == PAST_LIMIT) => Status::CONTENT_TOO_LARGE,
                _ => Status::BAD_REQUEST,
            };
            rendered(&query, &sheet, status)
        }
    }
}

fn refuse(query: &Query, status: Status, message: String) -> Option<Response> {
    rendered(query, &Sheet::refused(query.rules, vec![Problem::Request(message).at(Place::Whole)]), status)
}

fn rendered(query: &Query, sheet: &Sheet, status: Status) -> Option<Response> {
    let mut body = Vec::with_capacity(32 * 1024);
    render::write(query, sheet, &mut body).ok()?;
    let (content_type, download) = match (query.format, status == Status::OK) {
        (Format::Html, _) => (HTML, None),
        (Format::Json, _) => ("application/json; charset=utf-8", None),
        (Format::Text, true) => (PLAIN_TEXT, Some(("inline", "txt"))),
        (Format::Csv, true) => ("text/csv; charset=utf-8", Some(("attachment", "csv"))),
        (Format::Text | Format::Csv, false) => (PLAIN_TEXT, None),
    };
    let mut response = Response::new(status, content_type, body);
    response.headers.extend(download.map(|(disposition, extension)| {
        ("Content-Disposition", format!("{disposition}; filename=\"{}.{extension}\"", file_stem(sheet)))
    }));
    Some(response)
}

/// The title in ASCII letters and digits, which are safe in any header and on any disk.
fn file_stem(sheet: &Sheet) -> String {
    let title: String = decomposed(sheet.title().unwrap_or_default()).chars().filter(char::is_ascii).take(60).collect();
    let words: Vec<&str> = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if title.contains(char::is_alphabetic) { words.join("-").to_lowercase() } else { "bowling-scores".into() }
}
