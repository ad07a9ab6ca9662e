//! A bare HTTP client. A full one would hide what these tests look for, such as a body after HEAD.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use flate2::read::MultiGzDecoder;

/// Where every server in these tests has the scorer.
pub const SCORER: &str = "/cgi-bin/bowl-cgi";
pub const FORM: &str = "application/x-www-form-urlencoded";
const END_OF_HEADERS: &[u8] = b"\r\n\r\n";

/// A response, from the CGI itself or through a server.
#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: String,
    /// Unpacked once, if it came as gzip.
    pub body: String,
    pub bytes_sent: usize,
}

impl Answer {
    /// Reads a CGI response or an HTTP one: both give the status as their second word.
    pub fn parse(message: &[u8]) -> Self {
        let end = message
            .windows(END_OF_HEADERS.len())
            .position(|bytes| bytes == END_OF_HEADERS)
            .expect("headers end in CRLF");
        let headers = str::from_utf8(&message[..end]).unwrap();
        let sent = &message[end + END_OF_HEADERS.len()..];
        let is_packed = header_in(headers, "Content-Encoding") == Some("gzip") && !sent.is_empty();
        let body = if is_packed {
            std::io::read_to_string(MultiGzDecoder::new(sent))
        } else {
            std::io::read_to_string(sent)
        };
        Self {
            status: headers.split(' ').nth(1).unwrap().parse().unwrap(),
            headers: headers.to_owned(),
            body: body.unwrap(),
            bytes_sent: sent.len(),
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        header_in(&self.headers, name)
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

fn header_in<'a>(headers: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = headers
        .split("\r\n")
        .filter_map(|line| line.split_once(": "));
    let (_, value) = pairs.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    Some(value)
}

/// One request to a server on loopback. An empty `form` is no body.
pub fn request(port: u16, method: &str, target: &str, form: &str) -> Answer {
    request_with(port, method, target, "", form)
}

/// Each line of `headers` ends in CRLF.
pub fn request_with(port: u16, method: &str, target: &str, headers: &str, form: &str) -> Answer {
    let mut message = format!("{method} {target} HTTP/1.0\r\nHost: localhost\r\n{headers}");
    if !form.is_empty() {
        message += &format!("Content-Type: {FORM}\r\nContent-Length: {}\r\n", form.len());
    }
    message += "\r\n";
    message += form;
    exchange(port, message.as_bytes())
}

/// Posts a body of any type to a server on loopback.
pub fn post_bytes(port: u16, target: &str, content_type: &str, body: &[u8]) -> Answer {
    let head = format!(
        "POST {target} HTTP/1.0\r\nHost: localhost\r\n\
         Content-Type: {content_type}\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    exchange(port, &[head.as_bytes(), body].concat())
}

fn exchange(port: u16, message: &[u8]) -> Answer {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream
        .set_read_timeout(Some(Duration::from_secs(30)))
        .unwrap();
    stream.write_all(message).unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    Answer::parse(&response)
}

pub const LOAD_REQUESTS: usize = 20_000;
const AT_A_TIME: usize = 32;

/// Asks for the cards of many different games at once, and checks each. Gives how many were right.
pub fn load(port: u16) -> usize {
    let right = AtomicUsize::new(0);
    let client = |first: usize| {
        for number in (first..LOAD_REQUESTS).step_by(AT_A_TIME) {
            if gets_the_right_card(port, number) {
                right.fetch_add(1, Ordering::Relaxed);
            }
        }
    };
    std::thread::scope(|scope| {
        for first in 0..AT_A_TIME {
            scope.spawn(move || client(first));
        }
    });
    right.into_inner()
}

/// The game is ten spares whose first balls, and fill ball, are all the same.
fn gets_the_right_card(port: u16, number: usize) -> bool {
    let pins = number % 10;
    let spares = format!("{pins}/").repeat(10);
    let target = format!("{SCORER}?throws=B{number}:+{spares}{pins}");
    let title = format!("<title>B{number} bowled {}</title>", 100 + 10 * pins);
    let answer = request(port, "GET", &target, "");
    answer.status == 200 && answer.body.contains(&title) && answer.body.ends_with("</html>\n")
}
