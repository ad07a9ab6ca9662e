//! What a request asks for, from its address and either kind of body, which may hold a file.

use std::convert::Infallible;

use futures_util::{FutureExt, stream};
use multer::{Constraints, Multipart, SizeLimit};

use super::request::{LONGEST_MULTIPART_BODY, Rejection, Request};
use super::response::Status;
use crate::address::Query;
use crate::table::file::FileRefusal;

/// Even a request that is turned away has a query, so that what was typed can be given back.
pub struct Submission {
    pub query: Query,
    /// It has not been opened yet.
    pub file: Option<Vec<u8>>,
    pub rejection: Option<Rejection>,
}

impl Submission {
    pub fn read(request: &Request, body: &[u8]) -> Self {
        let rejection = request.check(body).err();
        if !request.is_multipart() || body.is_empty() {
            return Self {
                query: Query::parse(&request.query_string, body),
                file: None,
                rejection,
            };
        }
        let form = read(&request.content_type, body);
        let mut query = Query::with_fields(&request.query_string, form.fields);
        if let Some(problem) = wrong_size(request, form.file.as_deref()) {
            query.refuse_file(problem);
            return Self {
                query,
                file: None,
                rejection,
            };
        }
        if form.file.is_none() {
            query.check_no_file_was_meant();
        }
        Self {
            query,
            file: form.file,
            rejection: rejection.or(form.rejection),
        }
    }
}

fn wrong_size(request: &Request, file: Option<&[u8]>) -> Option<FileRefusal> {
    let length = file.map(<[u8]>::len);
    if request.is_read_only_in_part() || length > Some(LONGEST_FILE) {
        Some(FileRefusal::PastLimit("4 MiB"))
    } else if length == Some(0) {
        Some(FileRefusal::Empty)
    } else {
        None
    }
}

/// The most that a file may hold. So may the other fields together, since a file's text comes back in them.
pub const LONGEST_FILE: usize = 4 * 1024 * 1024;
const MOST_FIELDS: usize = 20_000;

/// What a body holds. If it is refused, this is what could be read before the fault.
#[derive(Default)]
pub struct Form {
    /// The name and value of every field but the file.
    pub fields: Vec<(String, String)>,
    pub file: Option<Vec<u8>>,
    pub rejection: Option<Rejection>,
}

pub fn read(content_type: &[u8], body: &[u8]) -> Form {
    let mut form = Form::default();
    // multer is written for streams, but the whole body is here, so it never has to wait.
    let outcome = read_into(&mut form, content_type, body).now_or_never();
    form.rejection = outcome.unwrap_or_else(|| Err(malformed())).err();
    form
}

async fn read_into(form: &mut Form, content_type: &[u8], body: &[u8]) -> Result<(), Rejection> {
    let boundary = multer::parse_boundary(String::from_utf8_lossy(content_type))?;
    let limits = SizeLimit::new().whole_stream(LONGEST_MULTIPART_BODY);
    let whole_body = stream::iter([Ok::<_, Infallible>(body.to_vec())]);
    let mut parts =
        Multipart::with_constraints(whole_body, boundary, Constraints::new().size_limit(limits));

    let mut typed_bytes = 0;
    while let Some(part) = parts.next_field().await? {
        if part.index() >= MOST_FIELDS {
            return Err(too_large("The form is past the limit of 20,000 fields."));
        }
        let name = part.name().unwrap_or_default().to_owned();
        let has_file_name = part.file_name().is_some_and(|name| !name.is_empty());
        let value = part.bytes().await?;

        // A browser sends the file field even when no file is chosen, with no name and nothing in it.
        if has_file_name || (name == "file" && !value.is_empty()) {
            if form.file.replace(value.to_vec()).is_some() {
                return Err(Rejection::new(
                    Status::BAD_REQUEST,
                    "Send one file at a time.",
                ));
            }
            continue;
        }
        typed_bytes += value.len();
        if typed_bytes > LONGEST_FILE {
            return Err(too_large(
                "The text is past the limit of 4 MiB. Split the sheet into parts.",
            ));
        }
        form.fields
            .push((name, String::from_utf8_lossy(&value).into_owned()));
    }
    Ok(())
}

fn too_large(message: &str) -> Rejection {
    Rejection::new(Status::CONTENT_TOO_LARGE, message)
}

fn malformed() -> Rejection {
    let message = "The body is not whole multipart/form-data. Send the form again.";
    Rejection::new(Status::BAD_REQUEST, message)
}

impl From<multer::Error> for Rejection {
    fn from(_: multer::Error) -> Self {
        malformed()
    }
}
