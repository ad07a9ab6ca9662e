//! The scorer's pages in Chromium, tapped as a bowler would, with the layout checked at each tap.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::answers::string;
use super::chromium::{Browser, PHONE, Setup, Size};
use super::files::static_binary;
use super::http::SCORER;
use super::program::throws;
use super::samples::AWKWARD_NAMES;
use super::selectors;

/// A phone, a phone on its side, and a laptop.
pub const SIZES: [Size; 3] = [
    PHONE.size,
    Size {
        width: 683,
        height: 325,
    },
    Size {
        width: 1200,
        height: 700,
    },
];

pub const FOUR_NAMES: [&str; 4] = [AWKWARD_NAMES[0], AWKWARD_NAMES[1], AWKWARD_NAMES[2], "Dev"];

/// What is wrong with the layout: it must fit, and show the frame in play and each key uncovered.
const LAYOUT_FAULTS: &str = "(() => {
    const faults = [];
    if (document.documentElement.scrollWidth > innerWidth) {
        faults.push('the page scrolls sideways');
    }
    for (const element of document.querySelectorAll('td.in-play, .keypad > a, .side')) {
        if (!element.offsetParent) continue;
        const box = element.getBoundingClientRect();
        const middle = box.left + box.width / 2;
        const isSeenAt = y => element.contains(document.elementFromPoint(middle, y));
        if (!isSeenAt(box.top + 2) || !isSeenAt(box.bottom - 2)) {
            faults.push(`${element.textContent} is hidden`);
        }
        if (element.matches('a') && Math.min(box.width, box.height) < 44) {
            faults.push(`${element.textContent} is small`);
        }
    }
    return faults;
})()";

/// A browser in front of the deployment build.
pub async fn start_browser(setup: Setup) -> Browser {
    Browser::start(setup, &static_binary()).await
}

/// The scorer's address for a sheet. `more` is further keys, or a fragment.
pub fn address_of(lines: &[impl AsRef<str>], more: &str) -> String {
    format!("{SCORER}?{}{more}", throws(lines))
}

/// Four bowlers with handicaps, who all bowl each of these games.
pub fn four_bowlers(games: &[&str]) -> Vec<String> {
    let mut lines = Vec::new();
    for game in games {
        lines.extend(FOUR_NAMES.map(|name| format!("{name} (+18): {game}")));
    }
    lines
}

impl Browser {
    /// From the static form to the keypad.
    pub async fn start_with_names(&self, names: &str) {
        self.open("/").await;
        self.type_into("#names", names).await;
        self.submit(selectors::START_WITH_NAMES).await;
    }

    /// From the static form to the card.
    pub async fn start_with_paste(&self, sheet: &str) {
        self.open("/").await;
        self.paste(sheet).await;
        self.submit(selectors::SCORE_PASTE).await;
    }

    /// `paper` has the options of Chromium's `Page.printToPDF`.
    pub async fn printed_pages(&self, paper: &Value) -> usize {
        let printed = self.devtools("Page.printToPDF", paper.clone()).await;
        let pdf = BASE64_STANDARD.decode(string(&printed["data"])).unwrap();
        String::from_utf8_lossy(&pdf)
            .matches("/Type /Page\n")
            .count()
    }

    pub async fn assert_layout_is_sound(&self, after: &str) {
        self.settle().await;
        let faults = self.measure(LAYOUT_FAULTS).await;
        assert_eq!(faults, json!([]), "after {after}");
    }

    pub async fn tap_link(&self, selector: &str) {
        self.click(selector).await;
        self.assert_layout_is_sound(selector).await;
    }

    /// Taps keys by how their spoken names start, with spaces between: `7 Spare Undo`.
    pub async fn tap(&self, keys: &str) {
        for key in keys.split(' ') {
            self.tap_link(&selectors::key(key)).await;
        }
    }

    /// Whether all of it is in the window, with nothing over its top or its foot.
    pub async fn is_in_view(&self, selector: &str) -> bool {
        let script = format!(
            "(element => {{
                const box = element.getBoundingClientRect();
                return [box.top + 2, box.bottom - 2].every(y =>
                    element.contains(document.elementFromPoint(box.left + box.width / 2, y)));
            }})(document.querySelector({selector:?}))"
        );
        self.measure(&script).await == true
    }

    /// How far down the window the keypad is, by its Undo key.
    pub async fn keypad_place(&self) -> Value {
        let undo = format!("document.querySelector({:?})", selectors::UNDO);
        self.measure(&format!("Math.round({undo}.getBoundingClientRect().top)"))
            .await
    }

    /// The driver would stop scrolling with it under the line-up's Save button.
    pub async fn scroll_and_click(&self, selector: &str) {
        let element = format!("document.querySelector({selector:?})");
        self.measure(&format!("{element}.scrollIntoView({{block: 'center'}})"))
            .await;
        self.click(selector).await;
    }

    /// In the line-up, opens a bowler and says what she does in this game.
    pub async fn choose(&self, seat: usize, kind: &str) {
        let bowler = format!(".bowler:has(#name-{seat}) summary");
        self.scroll_and_click(&bowler).await;
        let choice = format!("[name=kind-{seat}][value={kind}]");
        self.scroll_and_click(&choice).await;
    }

    /// In the line-up, gives each of these bowlers the same total.
    pub async fn give_total(&self, seats: &[usize], total: u16) {
        for &seat in seats {
            let field = format!("#total-{seat}");
            self.type_into(&field, &total.to_string()).await;
        }
    }
}
