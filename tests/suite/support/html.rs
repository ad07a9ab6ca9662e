//! A page from the CGI, read and tapped as a bowler would.

use scraper::{ElementRef, Html, Selector};

use super::{Answer, games, get, throws};

pub struct Page {
    pub status: u16,
    html: Html,
}

impl From<Answer> for Page {
    fn from(answer: Answer) -> Self {
        Self { status: answer.status, html: Html::parse_document(&answer.body) }
    }
}

impl Page {
    pub fn at(query: &str) -> Self {
        get(query).into()
    }

    pub fn of(lines: &[impl AsRef<str>]) -> Self {
        Self::at(&throws(lines))
    }

    fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.html.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(|element| element.text().collect::<String>().trim().to_owned()).collect()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).into_iter().next().unwrap_or_else(|| panic!("nothing matches {selector}"))
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.all(selector).iter().filter_map(|element| element.attr(name)).map(String::from).collect()
    }

    pub fn follow(&self, selector: &str) -> Self {
        Self::at(&query_of(
            self.attributes(selector, "href").first().unwrap_or_else(|| panic!("no link at {selector}")),
        ))
    }

    /// Taps keys by how their spoken names start: `7`, `Spare`, `Undo`.
    pub fn tap(self, keys: &str) -> Self {
        keys.split(' ').fold(self, |page, key| page.follow(&key_selector(key)))
    }

    pub fn tap_frame(&self, seat: usize, frame: usize) -> Self {
        self.follow(&frame_selector(seat, frame))
    }

    pub fn live_keys(&self) -> Vec<String> {
        self.attributes(".keypad a[href]", "aria-label")
    }

    /// The sheet that the page's own link holds.
    pub fn games(&self) -> Vec<String> {
        games(&get(&query_of(&self.attributes(".exports a[href$=json]", "href")[0])).json())
    }
}

pub fn key_selector(key: &str) -> String {
    format!(".keypad a[href][aria-label^='{key}']")
}

/// Both count from 1.
pub fn frame_selector(seat: usize, frame: usize) -> String {
    format!("main > .card tbody tr:nth-child({seat}) td:nth-of-type({frame}) a")
}

pub fn query_of(href: &str) -> String {
    href.strip_prefix('?').unwrap_or_else(|| panic!("{href} is not relative")).split('#').next().unwrap().to_owned()
}
