//! A secretary's whole week: bookmark, file, print, and four links out and back.

use serde_json::json;

use crate::support::browsing::start_browser;
use crate::support::chromium::{Browser, PHONE};
use crate::support::selectors;

const TEAMS: [&str; 8] = [
    "Herons", "Otters", "Wrens", "Moles", "Hares", "Toads", "Newts", "Voles",
];
const NAMES: [&str; 5] = ["Ann", "Bob", "Cy", "Di", "Eve"];

/// Three weeks of eight teams of five. The later a team is listed, the better it bowls.
fn season() -> String {
    let mut table =
        String::from("Thursday league\nWeek,Lane,Team,Bowler,Avg,Game 1,Game 2,Game 3\n");
    for week in 1..=3 {
        for (index, team) in TEAMS.iter().enumerate() {
            let lane = (index + week) % 8 + 1;
            let games = [140, 150, 170]
                .map(|game| (game + index).to_string())
                .join(",");
            for name in NAMES {
                table += &format!("{week},{lane},{team},{name} {team},150,{games}\n");
            }
        }
    }
    table
}

async fn make_bookmark(browser: &Browser) -> String {
    browser.open("/").await;
    browser.submit(".set-rules").await;
    browser.type_into("#points", "2,1").await;
    browser.type_into("#establish", "9").await;
    browser.submit(".main-action").await;
    browser.client.current_url().await.unwrap().into()
}

async fn open_file(browser: &Browser, bookmark: &str, file: &str, links: &str) {
    browser.client.goto(bookmark).await.unwrap();
    browser.paste(links).await;
    browser.type_into("#file", file).await;
    browser.submit(".open-file").await;
}

/// From the standing sheet and back to it. `home` is the first team's place in the menu.
async fn link_for_match(browser: &Browser, home: usize) -> String {
    browser
        .click(&format!("#home option:nth-child({home})"))
        .await;
    browser
        .click(&format!("#away option:nth-child({})", home + 1))
        .await;
    browser.submit(".next-week button").await;
    let link = browser.client.current_url().await.unwrap();
    browser.client.back().await.unwrap();
    link.into()
}

/// One ball stands for the whole night here.
async fn bowl_and_share(captain: &Browser, link: &str) -> String {
    captain.client.goto(link).await.unwrap();
    captain.tap("Strike").await;
    captain.submit(selectors::SHARE).await;
    captain
        .texts(selectors::SHARED_ADDRESS_ON_SHOW)
        .await
        .remove(0)
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn a_secretarys_week_goes_from_her_bookmark_to_next_weeks_standings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("league.csv");
    std::fs::write(&path, season()).unwrap();
    let file = path.to_str().unwrap();
    let browser = start_browser(PHONE).await;

    let bookmark = make_bookmark(&browser).await;
    open_file(&browser, &bookmark, file, "").await;
    let leader = browser.texts(".standings tbody tr:first-child > *").await;
    assert_eq!(leader[..4], ["1", "Voles", "21", "0"]);
    for (width, height) in [(8.5, 11.0), (8.27, 11.69)] {
        let paper = json!({"paperWidth": width, "paperHeight": height});
        assert_eq!(browser.printed_pages(&paper).await, 2);
    }

    let mut links = Vec::new();
    for home in [1, 3, 5, 7] {
        links.push(link_for_match(&browser, home).await);
    }
    let mut shared = Vec::new();
    for link in &links {
        assert!(link.len() < 600, "{link}");
        shared.push(bowl_and_share(&browser, link).await);
    }

    open_file(&browser, &bookmark, file, &shared.join("\n")).await;
    assert_eq!(browser.texts(".errors, .hint").await, [""; 0]);
    assert_eq!(browser.texts(".results caption small").await, ["Week 4"]);
    assert_eq!(browser.texts(".results tbody th").await, TEAMS);
}
