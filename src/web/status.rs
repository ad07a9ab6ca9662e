//! The HTTP statuses that the scorer answers with.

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
