//! The deployment build under each server that the deployment page describes.

use std::process::Command;

use crate::support::files::static_binary;
use crate::support::html::{Page, query_of};
use crate::support::http::{LOAD_REQUESTS, SCORER, load, request, request_with};
use crate::support::program::{bare_command, get, run, throws, utf8};
use crate::support::samples::season;
use crate::support::selectors;
use crate::support::served::{
    answers_as_the_cgi_does, arrives_compressed_at_most_once, opens_files_of_up_to_4_mib,
};
use crate::support::servers::Server;
use crate::support::year::lane_in_week;

fn takes_a_whole_season(port: u16) {
    let answer = request(port, "POST", SCORER, &throws(&[season(40, 34)]));
    assert_eq!(answer.status, 200);
    assert!(answer.body.len() < 1_000_000);
    let page = Page::from(answer);
    assert!(page.text(selectors::HOW_READ).contains("Read 4080 games."));
    assert_eq!(page.texts(".nights li").len(), 34);
}

fn keeps_the_keypad_for_a_year_beside_1_kb_of_cookies(port: u16) {
    let headers = format!(
        "Cookie: session={:x<1024}\r\nUser-Agent: {:x<600}\r\n",
        "", ""
    );
    let open = |query: String| {
        let answer = request_with(port, "GET", &format!("{SCORER}?{query}"), &headers, "");
        assert_eq!(answer.status, 200, "{} bytes", query.len());
        Page::from(answer)
    };
    let mut page = lane_in_week(52);
    for _frame in 6..=10 {
        page = open(page.deck_query(&[2, 4, 5, 8]));
        page = open(query_of(&page.attribute(&selectors::key("Miss"), "href")));
    }
    assert!(page.has(selectors::FINAL_SCORE));

    let form = page
        .follow(selectors::LINEUP)
        .form_body(&[("average-1", "170")]);
    let saved = Page::from(request_with(port, "POST", SCORER, &headers, &form));
    assert_eq!(
        open(query_of(&saved.attribute("a", "href"))).games().len(),
        156
    );
}

fn works_under(name: &str) {
    let server = Server::start(name, &static_binary());
    answers_as_the_cgi_does(server.port);
    takes_a_whole_season(server.port);
    keeps_the_keypad_for_a_year_beside_1_kb_of_cookies(server.port);
    opens_files_of_up_to_4_mib(server.port);
    // busybox keeps `Accept-Encoding` to itself.
    let encoding = if name == "busybox" {
        None
    } else {
        Some("gzip")
    };
    arrives_compressed_at_most_once(server.port, SCORER, encoding);

    let renamed = request(server.port, "GET", "/cgi-bin/score.cgi?X+7/", "");
    assert_eq!(renamed.body, get("X+7/").body);
    let stylesheet = request(server.port, "GET", "/bowl.css", "");
    let content_type = stylesheet.header("Content-Type").unwrap();
    assert!(content_type.starts_with("text/css"), "{content_type}");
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
    let server = Server::start("lighttpd", &static_binary());
    assert_eq!(load(server.port), LOAD_REQUESTS);
}

#[test]
#[ignore = "needs the deployment build"]
fn the_deployment_build_is_static_stripped_and_only_a_cgi() {
    let listing = run(Command::new("readelf").arg("-SW").arg(static_binary()), b"");
    let sections = utf8(&listing.stdout);
    assert!(sections.contains(".text"), "{sections}");
    assert!(!sections.contains(".interp"), "not static: {sections}");
    assert!(!sections.contains(".symtab"), "not stripped: {sections}");

    let output = run(bare_command(static_binary()).arg("serve"), b"");
    assert_eq!(output.status.code(), Some(2));
    assert!(utf8(&output.stderr).contains("only a CGI"));
}
