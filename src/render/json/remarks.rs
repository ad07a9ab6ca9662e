//! The items of `errors` and `notices`.

use serde::Serialize;

use crate::message::Message;

#[derive(Serialize)]
pub struct RemarkJson<'a> {
    line: Option<usize>,
    column: Option<usize>,
    frame: Option<u8>,
    message: String,
    code: &'static str,
    fix: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    worksheet: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
}

impl<'a> RemarkJson<'a> {
    pub fn new(message: &'a Message) -> Self {
        let position = message.position();
        let origin = message.origin.as_ref();
        Self {
            line: position.map(|position| position.line),
            column: position.map(|position| position.column),
            frame: message.frame,
            message: message.words(),
            code: message.code.key,
            fix: message.fix.as_ref().map(|fix| fix.line.as_str()),
            worksheet: origin.map(|origin| &*origin.worksheet),
            row: origin.map(|origin| origin.row),
        }
    }
}
