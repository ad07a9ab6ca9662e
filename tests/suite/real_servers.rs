//! The deployment build under each server that the deployment page describes.

use std::process::Command;

use crate::compression::arrives_compressed_at_most_once;
use crate::sharing::season;
use crate::support::html::{Page, query_of};
use crate::support::http::{LOAD_REQUESTS, load, request};
use crate::support::servers::Server;
use crate::support::{CLASSIC, CLASSIC_RUNNING, get, post, run, static_binary, throws};

pub const SCORER: &str = "/cgi-bin/bowl-cgi";

pub fn answers_as_the_cgi_does(port: u16) {
    let game = throws(&[CLASSIC]);
    let card = request(port, "GET", &format!("{SCORER}?{game}"), "");
    assert_eq!(
        (card.header("X-Content-Type-Options"), &card.body),
        (Some("nosniff"), &get(&game).body)
    );
    assert_eq!(
        Page::from(card).texts(".card td:not(.total) b"),
        CLASSIC_RUNNING
    );
    assert_eq!(
        request(port, "POST", SCORER, &game).body,
        post("", game.as_bytes()).body
    );

    let refusal = request(port, "GET", &format!("{SCORER}?throws=9+9&format=json"), "");
    assert_eq!(
        (refusal.status, &refusal.json()["errors"][0]["column"]),
        (400, &3.into())
    );
    let head = request(port, "HEAD", &format!("{SCORER}?{game}"), "");
    assert_eq!((head.status, head.body.as_str()), (200, ""));
    for query in ["serve", "serve+--port%3D1", "--help"] {
        let page = Page::from(request(port, "GET", &format!("{SCORER}?{query}"), ""));
        assert!(page.status == 400 && page.has(".errors"), "{query}");
    }
    let too_long = request(
        port,
        "POST",
        SCORER,
        &format!("throws={}", "+".repeat(1_200_000)),
    );
    // nginx has the same limit, and gets there first.
    let is_explained = too_long.body.contains("1 MiB") || too_long.body.contains("<center>nginx");
    assert!(
        too_long.status == 413 && is_explained,
        "{}",
        too_long.status
    );
    assert!(
        request(port, "GET", "/", "")
            .body
            .contains(&format!("action=\"{SCORER}\""))
    );
    sends_its_form_on_to_a_link_that_can_be_shared(port);
}

fn sends_its_form_on_to_a_link_that_can_be_shared(port: u16) {
    let open = |link: &str| {
        Page::from(request(
            port,
            "GET",
            &format!("{SCORER}?{}", query_of(link)),
            "",
        ))
    };
    // The longest sheet that is redirected, and one that is answered in place.
    let paste = |rows| {
        open("?").form_body(&[(
            "paste",
            &format!("Name\tScore\r\n{}", "Ann\t150\r\n".repeat(rows)),
        )])
    };
    let sent_on = request(port, "POST", SCORER, &paste(230));
    assert_eq!(
        (
            sent_on.status,
            request(port, "POST", SCORER, &paste(240)).status
        ),
        (303, 200)
    );
    let page = open(sent_on.header("Location").unwrap());
    assert!(page.text(".how-read").starts_with("Read 230 games."));
    let share = page.attributes("a[href$='#share']", "href").remove(0);
    let address = open(&share).text("#share code");
    assert!(
        address.starts_with("http://localhost")
            && address.ends_with(&format!("{SCORER}?{}", query_of(&share)))
    );
}

fn takes_a_whole_season(port: u16) {
    let answer = request(port, "POST", SCORER, &throws(&[season(40, 34)]));
    assert!(answer.status == 200 && answer.body.len() < 1_000_000);
    let page = Page::from(answer);
    assert!(
        page.text(".how-read").starts_with("Read 4080 games.")
            && page.texts(".nights li").len() == 34
    );
}

fn works_under(name: &str) {
    let server = Server::start(name, &static_binary());
    answers_as_the_cgi_does(server.port);
    takes_a_whole_season(server.port);
    // busybox keeps `Accept-Encoding` to itself.
    arrives_compressed_at_most_once(server.port, SCORER, (name != "busybox").then_some("gzip"));
    assert_eq!(
        request(server.port, "GET", "/cgi-bin/score.cgi?X+7/", "").body,
        get("X+7/").body
    );
    assert_eq!(
        request(server.port, "GET", "/bowl.css", "")
            .header("Content-Type")
            .map(|kind| &kind[..8]),
        Some("text/css")
    );
}

#[test]
#[ignore = "needs Apache and the deployment build"]
fn it_works_under_apache() {
    works_under("Apache");
}

#[test]
#[ignore = "needs lighttpd and the deployment build"]
fn it_works_under_lighttpd() {
    works_under("lighttpd");
}

#[test]
#[ignore = "needs nginx, fcgiwrap and the deployment build"]
fn it_works_under_nginx() {
    works_under("nginx");
}

#[test]
#[ignore = "needs busybox and the deployment build"]
fn it_works_under_busybox() {
    works_under("busybox");
}

#[test]
#[ignore = "needs lighttpd and the deployment build"]
fn every_answer_is_right_under_load() {
    assert_eq!(
        load(Server::start("lighttpd", &static_binary()).port),
        LOAD_REQUESTS
    );
}

#[test]
#[ignore = "needs the deployment build"]
fn the_deployment_build_is_static_stripped_and_only_a_cgi() {
    let sections =
        String::from_utf8(run(Command::new("readelf").arg("-SW").arg(static_binary()), b"").stdout)
            .unwrap();
    assert!(
        sections.contains(".text")
            && !sections.contains(".interp")
            && !sections.contains(".symtab"),
        "{sections}"
    );
    let output = run(Command::new(static_binary()).env_clear().arg("serve"), b"");
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8(output.stderr)
                .unwrap()
                .contains("only a CGI")
    );
}
