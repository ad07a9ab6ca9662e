//! What a request asks for, from its address and either kind of body.

use super::multipart::{self, LONGEST_FILE};
use super::request::{Rejection, Request};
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
        let form = multipart::read(&request.content_type, body);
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
