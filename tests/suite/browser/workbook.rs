//! A league's own workbook, in its own language, from a phone.

use std::path::Path;

use crate::support::browsing::start_browser;
use crate::support::chromium::{Browser, PHONE};
use crate::support::files::project;
use crate::support::selectors;
use crate::support::uploads::xlsx;

async fn open_workbook(browser: &Browser, name: &str) {
    open_file(browser, &project("tests/cases/workbooks").join(name)).await;
}

async fn open_file(browser: &Browser, path: &Path) {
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
    assert_eq!(titles[..3], ["Worksheet", "Jugador", "Equipo"]);

    for (column, role) in (2..).zip(["name", "team", "score", "score", "score"]) {
        let option = format!("#column-{column} [value$='={role}']");
        browser.click(&option).await;
    }
    browser.submit(".main-action").await;
    // Begoña's six games come to 963.
    assert_shows(&browser, &["not from “Portada” and “Cuotas”"]).await;
    assert_shows(&browser, &["Read 24 games.", "Jornada 2", "Begoña", "963"]).await;

    browser.submit(".keep-columns").await;
    let bookmark = browser.client.current_url().await.unwrap();
    browser.open("/").await;
    browser.client.goto(bookmark.as_str()).await.unwrap();
    open_workbook(&browser, "liga-siguiente.xlsx").await;
    assert_shows(&browser, &["Read 12 games.", "Rojo", "Begoña", "603"]).await;
}

/// José is away, so with his blinds of 140 the Águilas have 900 against 780.
const WEEK_WITH_SUMS: &str = "\
Liga del jueves
Equipo,Jugador,Promedio,Línea 1,Línea 2,Línea 3,Suma
Águilas,Begoña,160,150,160,170,480
Águilas,José,150,Ciego,Ciego,Ciego,420
Águilas,Suma,,290,300,310,900
Toros,Iñaki,140,120,130,140,390
Toros,Inés,130,125,130,135,390
Toros,Suma,,245,260,275,780";

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn rows_of_sums_and_her_own_word_for_a_blind_take_one_visit_to_columns() {
    let folder = tempfile::tempdir().unwrap();
    let week = |tab: &str, table: &str| {
        let path = folder.path().join(format!("{tab}.xlsx"));
        std::fs::write(&path, xlsx(&[(tab, table)])).unwrap();
        path
    };
    let browser = start_browser(PHONE).await;
    browser.open("/").await;
    open_file(&browser, &week("Jornada 1", WEEK_WITH_SUMS)).await;
    browser.submit(".main-action").await;
    assert_shows(&browser, &["Read 12 games.", "add up.", "Águilas win"]).await;

    browser.submit(".keep-columns").await;
    let next_week = WEEK_WITH_SUMS.replace("Inés", "Núria");
    open_file(&browser, &week("Jornada 2", &next_week)).await;
    assert_shows(&browser, &["Read 12 games.", "add up.", "Núria"]).await;
    assert!(browser.texts(selectors::NOTICES).await.is_empty());
}
