//! The webmaster's title, home link and stylesheet.

use crate::support::html::Page;
use crate::support::http::Answer;
use crate::support::program::{cgi, get};

const POLICY: &str = "Content-Security-Policy";

fn get_with(query: &str, variables: &[(&str, &str)]) -> Answer {
    let request = [("REQUEST_METHOD", "GET"), ("QUERY_STRING", query)];
    cgi(&[&request, variables].concat(), b"")
}

#[test]
fn every_kind_of_page_has_all_three_as_text() {
    let title = "Tom & \"Jo\" </title><b>";
    let variables = [
        ("BOWL_TITLE", title),
        ("BOWL_HOME", "https://club.example/?a=1&b=\"<"),
        ("BOWL_STYLESHEET", "/our club.css"),
    ];
    let lane = "throws=Ann:X&throws=Bo:";
    let plainly_headed = ["".into(), lane.into(), format!("{lane}&view=result")];
    let others = [
        "X&tap=1".into(),
        "99".into(),
        "view=rules".into(),
        format!("{lane}&lineup=open"),
        "X".repeat(70_000),
    ];
    for query in plainly_headed.iter().chain(&others) {
        let page = Page::from(get_with(query, &variables));
        assert!(page.text("title").ends_with(title), "{query}");
        assert_eq!(page.text("h1") == title, plainly_headed.contains(query));
        let home = page.attribute("header a", "href");
        assert_eq!(home, "https://club.example/?a=1&b=%22%3C");
        let after_ours = ":is(style, link) + link[rel=stylesheet]";
        assert_eq!(page.attribute(after_ours, "href"), "/our%20club.css");
    }
}

#[test]
fn the_logo_leads_to_the_front_page_unless_it_is_told_otherwise() {
    assert!(Page::of(&["X"]).follow("header a").has(".first-way"));
}

#[test]
fn the_policy_allows_the_stylesheets_site_and_no_more() {
    let usual = get("").header(POLICY).unwrap().to_owned();
    for (address, site) in [
        ("club.css?v=1:2", "'self'"),
        (
            "https://cdn.example:8443/a;b.css",
            "https://cdn.example:8443",
        ),
        ("//cdn.example/a.css\r\nSet-Cookie: a", "cdn.example"),
    ] {
        let answer = get_with("", &[("BOWL_STYLESHEET", address)]);
        let wanted = format!("{usual} {site}; img-src {site} data:; font-src {site} data:");
        assert_eq!(answer.header(POLICY), Some(&*wanted));
    }
}

#[test]
fn what_is_no_web_address_is_ignored() {
    let usual = get("");
    for address in [
        " ",
        "javascript:alert(1)",
        "https://a; script-src *",
        "https://",
    ] {
        let answer = get_with("", &[("BOWL_HOME", address), ("BOWL_STYLESHEET", address)]);
        assert_eq!(answer.headers, usual.headers, "{address}");
        assert_eq!(answer.body, usual.body, "{address}");
    }
}
