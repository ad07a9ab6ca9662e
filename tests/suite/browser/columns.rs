//! A workbook in another language, from the first questions to next week's bookmark.

use crate::support::answers::string;
use crate::support::browsing::start_browser;
use crate::support::chromium::{Browser, PHONE};
use crate::support::files::project;
use crate::support::http::SCORER;

async fn open_workbook(browser: &Browser, name: &str) {
    let path = project(&format!("tests/cases/workbooks/{name}"));
    browser.type_into("#file", path.to_str().unwrap()).await;
    browser.submit(".open-file").await;
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_spanish_workbook_is_read_on_a_phone_and_her_bookmark_reads_the_next() {
    let browser = start_browser(PHONE).await;
    browser.open("/").await;
    open_workbook(&browser, "liga.xlsx").await;
    browser.assert_layout_is_sound("the Columns page").await;
    assert_eq!(
        browser.texts(".first-rows select").await,
        [
            "Jugador=name",
            "Equipo=team",
            "Primera=score",
            "Segunda=score",
            "Tercera=score"
        ]
    );

    browser.submit(".main-action").await;
    assert!(browser.texts(".how-read strong").await[0].starts_with("Read 24 games."));
    let link = "document.querySelector('.keep-columns').search";
    let bookmark = format!("{SCORER}{}", string(&browser.measure(link).await));
    assert!(!bookmark.contains("throws"), "{bookmark}");

    browser.open(&bookmark).await;
    open_workbook(&browser, "liga-siguiente.xlsx").await;
    assert!(browser.texts(".how-read strong").await[0].starts_with("Read 12 games."));
}
