//! One pure function from a request to a whole response. The CGI and `serve` both call it.

use super::download::disposition;
use super::request::{Rejection, Request};
use super::response::{CSV, HTML, JSON, PLAIN_TEXT, Response, Status, XLSX};
use super::stylesheet;
use super::submission::Submission;
use crate::address::{Format, Href, Opened, Query, View};
use crate::message::{Code, Messages};
use crate::render::{self, Visit};
use crate::sheet::Sheet;

const MOST_GAMES: usize = 10_000;
/// nginx takes no more than 4 KiB of headers from a program.
const LONGEST_LOCATION: usize = 3500;
const OWN_FAULT: &str = "The scorer failed on this request. The fault is its own, not the sheet's.";

/// The answer to a request, ready to send.
pub fn respond(request: &Request, body: &[u8]) -> Response {
    debug_assert!(
        request.accept_encoding != b"panic",
        "a test asked for the 500 answer"
    );
    if let Some(stylesheet) = stylesheet::asked_for(request) {
        return stylesheet.for_request(request);
    }
    let submission = Submission::read(request, body);
    let response = match submission.rejection {
        None => score(request, submission.query, submission.file),
        Some(rejection) => reject(request, &submission.query, rejection),
    };
    match response {
        Some(response) => response.for_request(request),
        None => failure(request, body),
    }
}

/// The answer to give when `respond` itself fails. It still returns what was typed.
pub fn failure(request: &Request, body: &[u8]) -> Response {
    let status = Status::INTERNAL_SERVER_ERROR;
    let query = Submission::read(request, body).query;
    let response = reject(request, &query, Rejection::new(status, OWN_FAULT))
        .unwrap_or_else(|| Response::new(status, PLAIN_TEXT, OWN_FAULT.into()));
    response.for_request(request)
}

fn score(request: &Request, mut query: Query, file: Option<Vec<u8>>) -> Option<Response> {
    if let Some(bytes) = file {
        let worksheet = query.keys.filled("worksheet").map(str::to_owned);
        query.attach(bytes, worksheet.as_deref(), MOST_GAMES);
    }
    let opened = query.open(MOST_GAMES);
    // A posted sheet that fits in an address goes there, so that it can be bookmarked and reloaded.
    if request.is_post()
        && query.format == Format::Html
        && let Some(link) = query.redirect(&opened)
    {
        return Some(send_on(link));
    }
    let visit = Visit {
        address: &request.own_address,
        site: request.site.clone(),
        is_posted: request.is_post(),
        is_from_elsewhere: request.is_from_elsewhere(),
        ..Visit::default()
    };
    rendered(&query, &opened, &visit, status_of(&opened.reading.refusals))
}

fn reject(request: &Request, query: &Query, rejection: Rejection) -> Option<Response> {
    let refusal = Code::BAD_REQUEST.says(rejection.message);
    let opened = query.refused(refusal);
    let mut visit = Visit {
        site: request.site.clone(),
        ..Visit::default()
    };
    if request.has_unknown_path {
        visit.way_home = &request.script_path;
    }
    rendered(query, &opened, &visit, rejection.status)
}

fn status_of(refusals: &Messages) -> Status {
    let mut codes = refusals.kept().iter().map(|refusal| refusal.code);
    if refusals.is_empty() {
        Status::OK
    } else if codes.any(|code| code == Code::PAST_LIMIT) {
        Status::CONTENT_TOO_LARGE
    } else {
        Status::BAD_REQUEST
    }
}

/// By a header, or else by a page that moves on at once.
fn send_on(link: Href) -> Response {
    let location = link.unescaped();
    if location.len() > LONGEST_LOCATION {
        // A header would inherit the form's fragment, and this does not.
        return moving_to(&link.to("#up"), Status::OK);
    }
    // The body is for a server that drops the status.
    let mut response = moving_to(&link, Status::SEE_OTHER);
    response.set_header("Location", location);
    response
}

fn moving_to(link: &Href, status: Status) -> Response {
    let body = format!(
        "<!doctype html><meta http-equiv=\"refresh\" content=\"0;url={link}\">\
         <title>Scored</title><a href=\"{link}\">Open the sheet</a>\n"
    );
    Response::new(status, HTML, body.into())
}

/// The sheet or its refusals in the query's format, or `None` if they could not be written.
fn rendered(query: &Query, opened: &Opened, visit: &Visit, status: Status) -> Option<Response> {
    let mut body = Vec::new();
    render::write(query, opened, visit, &mut body).ok()?;

    let is_scored = status == Status::OK;
    let content_type = match query.format {
        Format::Html => HTML,
        Format::Json => JSON,
        Format::Csv if is_scored => CSV,
        Format::Xlsx if is_scored => XLSX,
        Format::Csv | Format::Text | Format::Xlsx => PLAIN_TEXT,
    };
    let mut response = Response::new(status, content_type, body);
    // Everything in the answer came from the request, so any site may read it.
    if query.format == Format::Json {
        response.set_header("Access-Control-Allow-Origin", "*");
    }
    let saved_as = match query.format {
        Format::Text => Some(("inline", "txt")),
        Format::Csv | Format::Xlsx => Some(("attachment", query.format.key())),
        Format::Html if query.view() == Some(View::Sheet) => Some(("attachment", "html")),
        Format::Html | Format::Json => None,
    };
    if let Some((how, extension)) = saved_as.filter(|_| is_scored) {
        let header = disposition(how, &download_title(&opened.reading.sheet), extension);
        response.set_header("Content-Disposition", header);
    }
    Some(response)
}

/// The sheet's title, and its last night.
fn download_title(sheet: &Sheet) -> String {
    let last_night = sheet.last_night();
    let night = last_night.and_then(|night| render::night_name(sheet, night));
    let mut parts = Vec::from_iter(sheet.title());
    parts.extend(night.as_deref());
    parts.dedup();
    parts.join(" ")
}
