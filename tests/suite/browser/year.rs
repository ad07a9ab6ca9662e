//! A bowler's link in her 50th week.

use crate::support::browsing::start_browser;
use crate::support::chromium::PHONE;
use crate::support::html::Page;
use crate::support::selectors;
use crate::support::year::weeks_in_play;

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn in_her_50th_week_she_edits_her_sheet_bookmarks_it_and_finds_every_game() {
    let browser = start_browser(PHONE).await;
    let lines = weeks_in_play(50);
    browser.start_with_paste(&lines.join("\n")).await;
    browser.wait_for(".nights").await;
    browser.scroll_and_click(".nights li:last-child a").await;
    browser.tap("Strike").await;

    browser.scroll_and_click(selectors::TO_EDIT).await;
    browser.paste("Alexandra: = 201").await;
    browser.submit(selectors::SCORE_PASTE).await;
    browser.wait_for(selectors::KEYPAD).await;
    let bookmark = browser.client.current_url().await.unwrap();
    assert!(bookmark.query().unwrap().len() > 3500);

    browser.open("/").await;
    browser.client.goto(bookmark.as_str()).await.unwrap();
    browser.assert_layout_is_sound("her bookmark").await;
    browser.scroll_and_click(selectors::TO_SEASON).await;
    assert_eq!(browser.texts(".nights a").await.len(), 50);
    let games = Page::at(bookmark.query().unwrap()).games();
    assert_eq!(games[..149], Page::of(&lines).games()[..149]);
    assert!(games.len() == 151 && games[149].ends_with(" X"));
}
