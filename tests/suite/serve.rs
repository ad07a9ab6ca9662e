//! `bowl-cgi serve`.

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{IpAddr, SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::compression::arrives_compressed_at_most_once;
use crate::real_servers::SCORER;
use crate::support::http::{LOAD_REQUESTS, load, request};
use crate::support::servers::Running;
use crate::support::{BINARY, get, project, run};

/// Starts `serve` on a free port, which it reads from the address printed.
pub fn serve(binary: impl AsRef<Path>) -> (Running, u16) {
    let mut command = Command::new(binary.as_ref());
    let mut running = Running::start(
        command
            .env_clear()
            .current_dir("/")
            .args(["serve", "--port", "0"])
            .stdout(Stdio::piped()),
    );
    let line = BufReader::new(running.0.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    (
        running,
        line.split("http://127.0.0.1:")
            .nth(1)
            .unwrap()
            .split('/')
            .next()
            .unwrap()
            .parse()
            .unwrap(),
    )
}

#[test]
fn it_serves_the_static_form_and_the_cgis_own_responses() {
    let (_running, port) = serve(BINARY);
    for (target, file) in [("/", "public/index.html"), ("/bowl.css", "public/bowl.css")] {
        assert_eq!(
            request(port, "GET", target, "").body,
            std::fs::read_to_string(project(file)).unwrap()
        );
        assert_eq!(request(port, "HEAD", target, "").body, "");
    }
    for query in ["", "X+7/", "throws=99", "throws=X&format=csv"] {
        let (served, cgi) = (
            request(port, "GET", &format!("/cgi-bin/bowl-cgi?{query}"), ""),
            get(query),
        );
        assert_eq!((served.status, &served.body), (cgi.status, &cgi.body));
        for header in [
            "Content-Type",
            "Content-Length",
            "Content-Security-Policy",
            "Content-Disposition",
        ] {
            assert_eq!(served.header(header), cgi.header(header));
        }
    }
    crate::real_servers::answers_as_the_cgi_does(port);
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
fn it_says_when_the_port_is_taken() {
    let (_running, port) = serve(BINARY);
    let output = run(
        Command::new(BINARY)
            .env_clear()
            .args(["serve", "--port", &port.to_string()]),
        b"",
    );
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains(&format!("port {port} is already in use"))
    );
}

#[test]
#[ignore = "listens on every interface, and needs Debian's hostname"]
fn bound_to_every_interface_it_prints_the_machines_addresses() {
    let listed = Command::new("hostname")
        .arg("--all-ip-addresses")
        .output()
        .unwrap();
    let own: Vec<IpAddr> = str::from_utf8(&listed.stdout)
        .unwrap()
        .split_whitespace()
        .map(|ip| ip.parse().unwrap())
        .collect();
    for (bind, loopback) in [("0.0.0.0", "127.0.0.1"), ("::", "::1")] {
        let arguments = ["serve", "--port", "0", "--bind", bind];
        let mut running = Running::start(
            Command::new(BINARY)
                .env_clear()
                .args(arguments)
                .stdout(Stdio::piped()),
        );
        let lines = BufReader::new(running.0.stdout.take().unwrap()).lines();
        let mut printed = lines.map(|line| {
            line.unwrap()
                .split('/')
                .nth(2)
                .unwrap()
                .parse::<SocketAddr>()
                .unwrap()
        });
        let first = printed.next().unwrap();
        assert_eq!(first.ip().to_string(), loopback);
        // Once it answers, it has printed everything.
        assert_eq!(request(first.port(), "GET", "/", "").status, 200);
        drop(running);
        let printed: Vec<SocketAddr> = printed.collect();
        let served = own
            .iter()
            .filter(|ip| ip.is_ipv4() || bind == "::")
            .map(|&ip| SocketAddr::new(ip, first.port()));
        // `hostname` also lists an interface with no link, such as an idle bridge.
        assert!(
            printed
                .iter()
                .all(|address| served.clone().any(|served| served == *address)),
            "{printed:?}"
        );
        assert_eq!(
            printed.iter().any(SocketAddr::is_ipv4),
            own.iter().any(IpAddr::is_ipv4),
            "{printed:?}"
        );
    }
}

#[test]
fn idle_connections_do_not_stall_it() {
    let (_running, port) = serve(BINARY);
    let starts = [
        "",
        "GET / HT",
        "POST /cgi-bin/bowl-cgi HTTP/1.1\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 9\r\n\r\nthr",
    ];
    let connect = |start: &&str| {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    };
    let idle: Vec<TcpStream> = starts.iter().cycle().take(120).map(connect).collect();
    assert_eq!(request(port, "GET", "/cgi-bin/bowl-cgi?X", "").status, 200);
    // They are all still open, so the answer did not wait for them to time out.
    for stream in idle {
        stream.set_nonblocking(true).unwrap();
        assert_eq!(
            stream.peek(&mut [0]).unwrap_err().kind(),
            ErrorKind::WouldBlock
        );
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
#[ignore = "puts a server under load"]
fn every_answer_is_right_under_load() {
    let (_running, port) = serve(BINARY);
    assert_eq!(load(port), LOAD_REQUESTS);
}
