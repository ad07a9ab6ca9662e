//! The stylesheet that taps link to. Its address is a query, so it is found wherever the program is.

use super::request::Request;
use super::response::{CSS, Response, Status};
use crate::render::style;

const FOR_A_YEAR: &str = "public, max-age=31536000, immutable";

/// The answer to `?stylesheet=HASH`, or `None` for any other request.
pub fn asked_for(request: &Request) -> Option<Response> {
    let hash = request.query_string.strip_prefix(b"stylesheet=")?;
    let is_all_of_query = hash.iter().all(u8::is_ascii_hexdigit);
    if !is_all_of_query || !request.is_get_or_head() || request.has_unknown_path {
        return None;
    }
    let mut response = Response::new(Status::OK, CSS, style::FOR_TAPS.css.into());
    // A page from another build still gets styles, but they must not be kept under its hash.
    if hash == style::HASH.as_bytes() {
        response.set_header("Cache-Control", FOR_A_YEAR);
    } else {
        response.set_header("Cache-Control", "no-store");
    }
    Some(response)
}
