//! A whole response, held in memory, and the statuses that it may have.

use super::compression;
use super::request::Request;
use super::site::origin;

pub const HTML: &str = "text/html; charset=utf-8";
pub const JSON: &str = "application/json; charset=utf-8";
pub const CSV: &str = "text/csv; charset=utf-8";
pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
pub const CSS: &str = "text/css; charset=utf-8";
pub const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

const CONTENT_SECURITY_POLICY: &str =
    "default-src 'none'; form-action 'self'; base-uri 'none'; style-src 'self' 'unsafe-inline'";

/// A status, headers in the order in which they are sent, and a body.
pub struct Response {
    pub status: Status,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Response {
    /// A response with the headers that do not depend on its request.
    pub fn new(status: Status, content_type: &str, body: Vec<u8>) -> Self {
        let length = body.len();
        let mut response = Self {
            status,
            headers: Vec::new(),
            body,
        };
        response.set_header("Content-Type", content_type);
        response.set_header("Content-Length", length.to_string());
        response.set_header("X-Content-Type-Options", "nosniff");
        // The address holds names. It would also double the size of each tap's request.
        response.set_header("Referrer-Policy", "no-referrer");
        if status == Status::METHOD_NOT_ALLOWED {
            response.set_header("Allow", "GET, HEAD, POST");
        }
        response
    }

    /// Replaces any header of that name.
    pub fn set_header(&mut self, name: &'static str, value: impl Into<String>) {
        self.headers.retain(|(other, _)| *other != name);
        self.headers.push((name, value.into()));
    }

    /// Fits the response to its request: compressed if the client allows, and with no body for a HEAD.
    pub fn for_request(mut self, request: &Request) -> Self {
        self.set_header("Content-Security-Policy", security_policy(request));
        self.set_header("Vary", "Accept-Encoding");
        if let Some(compressed) = compression::gzip(&self.body, &request.accept_encoding) {
            self.set_header("Content-Encoding", "gzip");
            self.set_header("Content-Length", compressed.len().to_string());
            self.body = compressed;
        }
        // This comes last, so that a HEAD has a GET's headers. Not every server drops the body for us.
        if request.is_head() {
            self.body.clear();
        }
        self
    }
}

/// The webmaster's stylesheet may bring pictures and fonts from its own site.
fn security_policy(request: &Request) -> String {
    match request.site.stylesheet.as_deref().and_then(origin) {
        Some(his) => {
            format!("{CONTENT_SECURITY_POLICY} {his}; img-src {his} data:; font-src {his} data:")
        }
        None => CONTENT_SECURITY_POLICY.into(),
    }
}

/// A status code and its reason phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub code: u16,
    pub reason: &'static str,
}

impl Status {
    pub const OK: Self = Self::new(200, "OK");
    pub const SEE_OTHER: Self = Self::new(303, "See Other");
    pub const BAD_REQUEST: Self = Self::new(400, "Bad Request");
    pub const NOT_FOUND: Self = Self::new(404, "Not Found");
    pub const METHOD_NOT_ALLOWED: Self = Self::new(405, "Method Not Allowed");
    pub const LENGTH_REQUIRED: Self = Self::new(411, "Length Required");
    pub const CONTENT_TOO_LARGE: Self = Self::new(413, "Content Too Large");
    pub const URI_TOO_LONG: Self = Self::new(414, "URI Too Long");
    pub const UNSUPPORTED_MEDIA_TYPE: Self = Self::new(415, "Unsupported Media Type");
    pub const INTERNAL_SERVER_ERROR: Self = Self::new(500, "Internal Server Error");

    const fn new(code: u16, reason: &'static str) -> Self {
        Self { code, reason }
    }
}
