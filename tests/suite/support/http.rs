//! A bare HTTP client. A full one would hide what these tests look for, such as a body after HEAD.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use flate2::read::MultiGzDecoder;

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
            .windows(4)
            .position(|bytes| bytes == b"\r\n\r\n")
            .expect("headers end in CRLF");
        let (headers, mut sent) = (
            str::from_utf8(&message[..end]).unwrap(),
            &message[end + 4..],
        );
        let status = headers.split(' ').nth(1).unwrap().parse().unwrap();
        let mut answer = Self {
            status,
            headers: headers.into(),
            body: String::new(),
            bytes_sent: sent.len(),
        };
        match answer.header("Content-Encoding") {
            Some("gzip") if !sent.is_empty() => MultiGzDecoder::new(sent)
                .read_to_string(&mut answer.body)
                .unwrap(),
            _ => sent.read_to_string(&mut answer.body).unwrap(),
        };
        answer
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self
            .headers
            .split("\r\n")
            .filter_map(|line| line.split_once(": "));
        headers
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value)
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn request(port: u16, method: &str, target: &str, form: &str) -> Answer {
    request_with(port, method, target, "", form)
}

/// Each line of `headers` ends in CRLF.
pub fn request_with(port: u16, method: &str, target: &str, headers: &str, form: &str) -> Answer {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream
        .set_read_timeout(Some(Duration::from_secs(30)))
        .unwrap();
    let body_headers = match form.len() {
        0 => String::new(),
        length => format!(
            "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {length}\r\n"
        ),
    };
    let message = format!(
        "{method} {target} HTTP/1.0\r\nHost: localhost\r\n{headers}{body_headers}\r\n{form}"
    );
    stream.write_all(message.as_bytes()).unwrap();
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
            let target = format!(
                "/cgi-bin/bowl-cgi?throws=B{number}:+{}{pins}",
                format!("{pins}/").repeat(10)
            );
            let answer = request(port, "GET", &target, "");
            let title = format!("<title>B{number} bowled {}</title>", 100 + 10 * pins);
            let is_right = answer.status == 200
                && answer.body.contains(&title)
                && answer.body.ends_with("</html>\n");
            right.fetch_add(is_right.into(), Ordering::Relaxed);
        }
    };
    std::thread::scope(|scope| (0..AT_A_TIME).for_each(|_| drop(scope.spawn(client))));
    right.into_inner()
}
