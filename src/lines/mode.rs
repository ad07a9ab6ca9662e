//! What stands above a line, which decides how it is read.

use std::rc::Rc;

use super::header::Header;

#[derive(Clone)]
pub enum Mode {
    /// Nothing but notes and headings.
    Top,
    Games,
    Table(Rc<Header>),
    /// Rows could only be misread without their header, whose own refusal covers them.
    RefusedHeader {
        delimiter: char,
    },
}

impl Mode {
    pub fn header(&self) -> Option<&Header> {
        match self {
            Self::Table(header) => Some(header),
            _ => None,
        }
    }
}
