//! At 200% zoom a phone is 195 pixels wide. Every figure can still be read.

use serde_json::json;

use super::audits::pages;
use crate::support::browsing::{address_of, four_bowlers, start_browser};
use crate::support::chromium::{PHONE, Setup, Size};
use crate::support::selectors;

const ZOOMED: Setup = Setup {
    size: Size {
        width: 195,
        height: 370,
    },
    ..PHONE
};

const FITS: &str = "document.documentElement.scrollWidth <= document.documentElement.clientWidth";

/// The figures of any table that spill out of their cell or off the screen, or take two lines.
const FIGURES_CUT: &str = "(() => {
    document.querySelectorAll('details').forEach(details => details.open = true);
    const cut = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; text = walker.nextNode(); ) {
        const cell = text.parentElement.closest('.balls i, td, .side');
        if (!cell?.checkVisibility() || text.parentElement.closest('.spoken')) continue;
        if (getComputedStyle(cell).clipPath != 'none') continue;
        const room = cell.getBoundingClientRect();
        // A file's own table, under its menus, is meant to be scrolled sideways.
        const edge = cell.closest('table:has(select)') ? Infinity : innerWidth;
        for (const figure of text.data.matchAll(/[0-9]+/g)) {
            const range = new Range();
            range.setStart(text, figure.index);
            range.setEnd(text, figure.index + figure[0].length);
            const [box, secondLine] = range.getClientRects();
            if (!box) continue;
            const spills = box.left < room.left - 1 || box.right > Math.min(room.right + 1, edge);
            if (spills || secondLine) cut.push(figure[0]);
        }
    }
    return cut;
})()";

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn no_page_cuts_a_figure_or_scrolls_sideways() {
    let browser = start_browser(ZOOMED).await;
    for page in pages() {
        browser.open(&page).await;
        assert_eq!(browser.measure(FIGURES_CUT).await, json!([]), "{page}");
        assert_eq!(browser.measure(FITS).await, true, "{page}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium, lighttpd and the deployment build"]
async fn the_keys_stay_in_view_and_nothing_covers_share() {
    let browser = start_browser(ZOOMED).await;
    let alone = vec!["X X X X X X X X X X".to_owned()];
    for sheet in [alone, four_bowlers(&["X X X X X X X X X X"])] {
        browser.open(&address_of(&sheet, "")).await;
        for _ball in 0..2 * sheet.len() {
            browser.submit(&selectors::key("Strike")).await;
            assert!(browser.is_in_view(selectors::UNDO).await);
        }
        assert!(browser.is_in_view(selectors::SHARE).await);
    }
}
