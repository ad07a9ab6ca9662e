//! A bare HTTP client. A full one would hide what these tests look for, such as a body after HEAD.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    headers: String,
    pub body: String,
}

impl Answer {
    /// Reads a CGI response or an HTTP one: both give the status as their second word.
    pub fn parse(message: &[u8]) -> Self {
        let (headers, body) = str::from_utf8(message).unwrap().split_once("\r\n\r\n").expect("headers end in CRLF");
        Self { status: headers.split(' ').nth(1).unwrap().parse().unwrap(), headers: headers.into(), body: body.into() }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.headers.split("\r\n").filter_map(|line| line.split_once(": "));
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn request(port: u16, method: &str, target: &str, form: &str) -> Answer {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    let body_headers = match form.len() {
        0 => String::new(),
        length => format!("Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {length}\r\n"),
    };
    stream
        .write_all(format!("{method} {target} HTTP/1.0\r\nHost: localhost\r\n{body_headers}\r\n{form}").as_bytes())
        .unwrap();
    let mut message = Vec::new();
    stream.read_to_end(&mut message).unwrap();
    Answer::parse(&message)
}

pub const LOAD_REQUESTS: usize = 20_000;
const AT_A_TIME: usize = 32;

/// Asks for the cards of many different games at once, and checks each. Gives how many were right.
pub fn load(port: u16) -> usize {
    let (next, right) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let client = || {
        while let number @ ..LOAD_REQUESTS = next.fetch_add(1, Ordering::Relaxed) {
            // Ten spares whose first balls, and fill ball, are all the same.
            let pins = number % 10;
            let target = format!("/cgi-bin/bowl-cgi?throws=B{number}:+{}{pins}", format!("{pins}/").repeat(10));
            let answer = request(port, "GET", &target, "");
            let title = format!("<title>B{number} bowled {}</title>", 100 + 10 * pins);
            let is_right = answer.status == 200 && answer.body.contains(&title) && answer.body.ends_with("</html>\n");
            right.fetch_add(is_right.into(), Ordering::Relaxed);
        }
    };
    std::thread::scope(|scope| (0..AT_A_TIME).for_each(|_| drop(scope.spawn(client))));
    right.into_inner()
}
