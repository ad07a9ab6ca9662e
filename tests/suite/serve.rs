//! `bowl-cgi serve`.

use std::io::{ErrorKind, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::commands::{printed_addresses, serve};
use crate::support::files::{BINARY, read};
use crate::support::http::{Answer, FORM, LOAD_REQUESTS, SCORER, load, request};
use crate::support::program::{bare_command, get, run, utf8};
use crate::support::served::{
    answers_as_the_cgi_does, arrives_compressed_at_most_once, get_through,
    opens_files_of_up_to_4_mib,
};
use crate::support::servers::Running;

#[test]
fn it_serves_the_static_form_and_the_cgis_own_responses() {
    let (_running, port) = serve(BINARY);
    for (target, file) in [("/", "public/index.html"), ("/bowl.css", "public/bowl.css")] {
        assert_eq!(request(port, "GET", target, "").body, read(file));
        assert_eq!(request(port, "HEAD", target, "").body, "");
    }
    let headers = [
        "Content-Type",
        "Content-Length",
        "Content-Security-Policy",
        "Content-Disposition",
    ];
    for query in ["", "X+7/", "throws=99", "throws=X&format=csv"] {
        let served = get_through(port, query);
        let from_cgi = get(query);
        assert_eq!(served.status, from_cgi.status);
        assert_eq!(served.body, from_cgi.body);
        for header in headers {
            assert_eq!(served.header(header), from_cgi.header(header));
        }
    }
    answers_as_the_cgi_does(port);
    assert_eq!(request(port, "GET", "/../Cargo.toml", "").status, 404);
}

#[test]
fn it_compresses_the_card_and_the_static_form() {
    let (_running, port) = serve(BINARY);
    for path in [SCORER, "/"] {
        arrives_compressed_at_most_once(port, path, Some("gzip"));
    }
}

#[test]
fn it_opens_files() {
    let (_running, port) = serve(BINARY);
    opens_files_of_up_to_4_mib(port);
}

#[test]
fn it_says_when_the_port_is_taken() {
    let (_running, port) = serve(BINARY);
    let mut second = bare_command(BINARY);
    let output = run(second.args(["serve", "--port", &port.to_string()]), b"");
    assert_eq!(output.status.code(), Some(1));
    assert!(utf8(&output.stderr).contains(&format!("port {port} is already in use")));
}

/// This lists more than `serve` should, such as an idle bridge that has no link.
fn machines_addresses() -> Vec<IpAddr> {
    let listing = run(Command::new("hostname").arg("--all-ip-addresses"), b"");
    let addresses = utf8(&listing.stdout).split_whitespace();
    addresses.map(|address| address.parse().unwrap()).collect()
}

fn addresses_printed_when_bound_to(bind: &str) -> Vec<SocketAddr> {
    let mut command = bare_command(BINARY);
    command.args(["serve", "--port", "0", "--bind", bind]);
    let mut running = Running::start(command.stdout(Stdio::piped()));
    let mut printed = printed_addresses(&mut running);
    let first = printed.next().unwrap();
    // Once it answers, it has printed everything.
    assert_eq!(request(first.port(), "GET", "/", "").status, 200);
    drop(running);
    std::iter::once(first).chain(printed).collect()
}

#[test]
#[ignore = "listens on every interface, and needs Debian's hostname"]
fn bound_to_every_interface_it_prints_the_machines_addresses() {
    let own = machines_addresses();
    for (bind, loopback) in [("0.0.0.0", "127.0.0.1"), ("::", "::1")] {
        let printed = addresses_printed_when_bound_to(bind);
        let (first, others) = printed.split_first().unwrap();
        assert_eq!(first.ip().to_string(), loopback);
        for address in others {
            assert!(own.contains(&address.ip()), "{address}");
            assert!(address.is_ipv4() || bind == "::", "{address}");
            assert_eq!(address.port(), first.port());
        }
        assert_eq!(
            others.iter().any(SocketAddr::is_ipv4),
            own.iter().any(IpAddr::is_ipv4),
            "{printed:?}"
        );
    }
}

#[test]
fn idle_connections_do_not_stall_it() {
    let (_running, port) = serve(BINARY);
    let half_a_body =
        format!("POST {SCORER} HTTP/1.1\r\nContent-Type: {FORM}\r\nContent-Length: 9\r\n\r\nthr");
    let mut idle = Vec::new();
    for start in ["", "GET / HT", &half_a_body].repeat(40) {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        idle.push(stream);
    }
    assert_eq!(get_through(port, "X").status, 200);
    // They are all still open, so the answer did not wait for them to time out.
    for stream in idle {
        stream.set_nonblocking(true).unwrap();
        let nothing_yet = stream.peek(&mut [0]).unwrap_err();
        assert_eq!(nothing_yet.kind(), ErrorKind::WouldBlock);
    }
}

#[test]
#[ignore = "waits out the server's ten seconds"]
fn it_drops_a_client_that_stops_reading() {
    let (_running, port) = serve(BINARY);
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream
        .set_write_timeout(Some(Duration::from_secs(60)))
        .unwrap();
    // The unread answers fill every buffer, and then the requests do, until the server hangs up.
    let request = format!(
        "GET /bowl.css?{} HTTP/1.1\r\nHost: localhost\r\n\r\n",
        "-".repeat(1000)
    );
    let error = (0..100_000)
        .find_map(|_| stream.write_all(request.as_bytes()).err())
        .unwrap();
    assert!(
        matches!(
            error.kind(),
            ErrorKind::ConnectionReset | ErrorKind::BrokenPipe
        ),
        "{error}"
    );
}

#[test]
#[ignore = "waits out the server's ten seconds"]
fn it_waits_for_a_client_that_is_slow_but_still_sending() {
    let (_running, port) = serve(BINARY);
    // The head and the body each take longer than a silent client is given.
    let pieces = [
        &format!("POST {SCORER}?format=json HTTP/1.0\r\n"),
        &format!("Content-Type: {FORM}\r\n"),
        "Content-Length: 11\r\n\r\nthrows=",
        "X+",
        "7/",
    ];
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.write_all(pieces[0].as_bytes()).unwrap();
    for piece in &pieces[1..] {
        std::thread::sleep(Duration::from_secs(6));
        stream.write_all(piece.as_bytes()).unwrap();
    }
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    assert_eq!(Answer::parse(&response).json()["games"][0]["total"], 30);
}

#[test]
#[ignore = "puts a server under load"]
fn every_answer_is_right_under_load() {
    let (_running, port) = serve(BINARY);
    assert_eq!(load(port), LOAD_REQUESTS);
}
