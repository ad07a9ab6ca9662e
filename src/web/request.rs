//! A request before its body is read, and the reasons to turn one away.

use std::time::Duration;

use super::response::Status;
use crate::render::Site;

const LONGEST_QUERY: usize = 64 * 1024;
const LONGEST_BODY: u64 = 1024 * 1024;
/// Well past the largest file, so that one that is too large still leaves the fields round it to be read.
pub const LONGEST_MULTIPART_BODY: u64 = 16 * 1024 * 1024;
const MULTIPART: &str = "multipart/form-data";
const FORM_ENCODED: &str = "application/x-www-form-urlencoded";

/// How long to go on reading a refused body: a sender that is cut off never sees the answer.
pub const LINGER: Duration = Duration::from_millis(200);

/// The fields are bytes, since a server may pass on anything. What was not given is empty.
#[derive(Default)]
pub struct Request {
    pub method: Vec<u8>,
    pub query_string: Vec<u8>,
    pub has_unknown_path: bool,
    pub content_type: Vec<u8>,
    pub content_length: Vec<u8>,
    pub accept_encoding: Vec<u8>,
    /// `Sec-Fetch-Site`, in which a browser says where the link was.
    pub fetch_site: Vec<u8>,
    /// The program's own path, encoded.
    pub script_path: String,
    /// The scheme, host and path that the client asked for, with no query.
    pub own_address: String,
    pub site: Site,
}

/// Why a request is turned away before any sheet is read.
pub struct Rejection {
    pub status: Status,
    pub message: String,
}

impl Rejection {
    pub fn new(status: Status, message: impl Into<String>) -> Self {
        Self {
            status,
            message: message.into(),
        }
    }
}

impl Request {
    pub fn is_get_or_head(&self) -> bool {
        self.method == b"GET" || self.is_head()
    }

    pub fn is_head(&self) -> bool {
        self.method == b"HEAD"
    }

    pub fn is_post(&self) -> bool {
        self.method == b"POST"
    }

    pub fn is_from_elsewhere(&self) -> bool {
        !self.fetch_site.is_empty() && self.fetch_site != b"same-origin"
    }

    pub fn is_multipart(&self) -> bool {
        self.has_media_type(MULTIPART)
    }

    /// Whether there is more of a body than `respond` needs.
    pub fn is_read_only_in_part(&self) -> bool {
        !self.is_get_or_head() && self.declared_length() > Some(self.bytes_to_read())
    }

    /// `None` if the length is missing or no number.
    pub fn declared_length(&self) -> Option<u64> {
        let digits = str::from_utf8(&self.content_length).ok()?.trim();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        // A number too long to hold is past every limit.
        Some(digits.parse().unwrap_or(u64::MAX))
    }

    /// How much of the body `respond` needs: none, if the request is turned away without it.
    pub fn bytes_to_read(&self) -> u64 {
        match self.check_target() {
            Ok(()) => self.body_length().unwrap_or(0),
            Err(_) => 0,
        }
    }

    /// Checks that this is a request for the scorer, and that all of its body arrived.
    pub fn check(&self, body: &[u8]) -> Result<(), Rejection> {
        self.check_target()?;
        let declared = self.body_length()?;
        let arrived = body.len() as u64;
        if arrived < declared {
            let message = format!("The body was cut short: {arrived} of {declared} bytes arrived.");
            return Err(Rejection::new(Status::BAD_REQUEST, message));
        }
        Ok(())
    }

    /// Checks the method, the path and the query's length.
    fn check_target(&self) -> Result<(), Rejection> {
        if self.method.is_empty() {
            let message = "The request has no method: REQUEST_METHOD is not set.";
            return Err(Rejection::new(Status::BAD_REQUEST, message));
        }
        if self.has_unknown_path {
            let message =
                "There is no such page. The scorer's address ends with the program's name.";
            return Err(Rejection::new(Status::NOT_FOUND, message));
        }
        if !self.is_get_or_head() && !self.is_post() {
            let message = "The method must be GET, HEAD or POST.";
            return Err(Rejection::new(Status::METHOD_NOT_ALLOWED, message));
        }
        if self.query_string.len() > LONGEST_QUERY {
            let message = "The address is past the limit of 64 KiB. Split the sheet into parts.";
            return Err(Rejection::new(Status::URI_TOO_LONG, message));
        }
        Ok(())
    }

    /// How much of the body to read, if it is one that the scorer takes.
    fn body_length(&self) -> Result<u64, Rejection> {
        if self.is_get_or_head() {
            return Ok(0);
        }
        if self.content_length.is_empty() {
            let message = "A POST needs a Content-Length.";
            return Err(Rejection::new(Status::LENGTH_REQUIRED, message));
        }
        let Some(length) = self.declared_length() else {
            let message = "The Content-Length is not a number.";
            return Err(Rejection::new(Status::BAD_REQUEST, message));
        };
        if self.is_multipart() {
            return Ok(length.min(LONGEST_MULTIPART_BODY));
        }
        if length > 0 && !self.has_media_type(FORM_ENCODED) {
            let message = format!("The body's Content-Type must be {FORM_ENCODED} or {MULTIPART}.");
            return Err(Rejection::new(Status::UNSUPPORTED_MEDIA_TYPE, message));
        }
        if length > LONGEST_BODY {
            let message = "The body is past the limit of 1 MiB. Split the sheet into parts.";
            return Err(Rejection::new(Status::CONTENT_TOO_LARGE, message));
        }
        Ok(length)
    }

    /// Ignores any parameters, such as `; charset=utf-8`.
    fn has_media_type(&self, wanted: &str) -> bool {
        let content_type = String::from_utf8_lossy(&self.content_type);
        let media_type = content_type.split(';').next().unwrap_or_default();
        media_type.trim_ascii().eq_ignore_ascii_case(wanted)
    }
}
