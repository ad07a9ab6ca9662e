//! A whole response, held in memory.

use super::compression;
use super::request::Request;
use super::site::origin;
use super::status::Status;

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
