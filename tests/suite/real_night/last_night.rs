//! The last night is the latest in time, though a sheet may have its newest week first.

use super::undo_label;
use crate::support::html::{Page, query_of};
use crate::support::selectors::NEW_NIGHT;

const LINKS_TO_A_GAME: &str = "a[href*='game=']";

fn to_the_last_night(season: &Page) -> Page {
    let labels = season.texts(LINKS_TO_A_GAME);
    let links = season.attributes(LINKS_TO_A_GAME, "href");
    let mut found = labels.iter().zip(&links);
    let (_, link) = found
        .find(|(label, _)| *label == "Score the last night")
        .unwrap();
    Page::at(&query_of(link))
}

#[test]
fn the_last_night_is_scored_and_followed_by_a_new_one() {
    let season = |newest| Page::of(&["Week 2", newest, "Week 1", "Ann: = 150"]);
    assert_eq!(
        to_the_last_night(&season("Bo: 7")).tap("2").games()[0],
        "Bo: 72"
    );
    assert!(!season("Bo:").has(NEW_NIGHT));

    let opened = to_the_last_night(&season("Bo: = 140")).new_night();
    assert_eq!(opened.json()["games"][2]["bowler"], "Bo");
    assert_eq!(undo_label(&opened), "Undo new night");
}

#[test]
fn only_the_last_nights_match_can_still_go_on() {
    let week = |number| format!("Week {number}\nTeam: A\nAnn: = 150\nTeam: B\nBo: = 140");
    let title = |weeks: [u8; 2]| to_the_last_night(&Page::of(&weeks.map(week))).text("title");
    assert_eq!(title([2, 1]), title([1, 2]));
}
