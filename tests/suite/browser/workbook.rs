//! A league's own workbook, in its own language, from a phone.

use crate::support::browsing::start_browser;
use crate::support::chromium::{Browser, PHONE};
use crate::support::files::project;
use crate::support::selectors;

async fn open_workbook(browser: &Browser, name: &str) {
    let path = project("tests/cases/workbooks").join(name);
    browser.type_into("#file", path.to_str().unwrap()).await;
    browser.submit(".open-file").await;
}

async fn assert_shows(browser: &Browser, words: &[&str]) {
    let text = browser.texts("main").await.concat();
    for word in words {
        assert!(text.contains(word), "{word} is not in {text}");
    }
    assert!(browser.texts(selectors::ERRORS).await.is_empty());
    let fits = "document.documentElement.scrollWidth <= innerWidth";
    assert_eq!(browser.measure(fits).await, true);
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_spanish_workbook_asks_once_and_her_bookmark_reads_the_next_at_once() {
    let browser = start_browser(PHONE).await;
    browser.open("/").await;
    open_workbook(&browser, "liga.xlsx").await;
    let titles = browser.texts(".first-rows label").await;
    assert_eq!(
        titles,
        ["Jugador", "Equipo", "Primera", "Segunda", "Tercera"]
    );
    assert_shows(&browser, &["not from “Portada” and “Cuotas”"]).await;

    for (column, role) in (1..).zip(["name", "team", "score", "score", "score"]) {
        let option = format!("#column-{column} [value$='={role}']");
        browser.click(&option).await;
    }
    browser.submit(".main-action").await;
    // Begoña's six games come to 963.
    assert_shows(&browser, &["Read 24 games.", "Jornada 2", "Begoña", "963"]).await;

    browser.submit(".keep-columns").await;
    let bookmark = browser.client.current_url().await.unwrap();
    browser.open("/").await;
    browser.client.goto(bookmark.as_str()).await.unwrap();
    open_workbook(&browser, "liga-siguiente.xlsx").await;
    assert_shows(&browser, &["Read 12 games.", "Rojo", "Begoña", "603"]).await;
}
