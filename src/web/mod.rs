//! The web: a [`Request`] goes into [`respond`], and a [`Response`] comes out.
//!
//! The CGI and `serve` only carry the two to and from a client.

pub mod cgi;
mod compression;
mod download;
mod own_address;
mod request;
mod respond;
mod response;
mod site;
mod stylesheet;
mod submission;

#[cfg(feature = "cli")]
pub use {
    own_address::own_address,
    request::{LINGER, Request},
    respond::{failure, respond},
    response::Status,
    response::{CSS, HTML, Response},
    site::site,
};
