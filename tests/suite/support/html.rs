//! A page from the CGI, read and tapped as a bowler would.

use scraper::{ElementRef, Html, Selector};

use super::{Answer, games, get, post, throws};

pub struct Page {
    pub status: u16,
    html: Html,
}

impl From<Answer> for Page {
    fn from(answer: Answer) -> Self {
        Self {
            status: answer.status,
            html: Html::parse_document(&answer.body),
        }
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
        self.html
            .select(&Selector::parse(selector).unwrap())
            .collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector)
            .iter()
            .map(|element| element.text().collect::<String>().trim().to_owned())
            .collect()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector)
            .into_iter()
            .next()
            .unwrap_or_else(|| panic!("nothing matches {selector}"))
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.all(selector)
            .iter()
            .filter_map(|element| element.attr(name))
            .map(String::from)
            .collect()
    }

    pub fn follow(&self, selector: &str) -> Self {
        Self::at(&query_of(
            self.attributes(selector, "href")
                .first()
                .unwrap_or_else(|| panic!("no link at {selector}")),
        ))
    }

    /// Taps keys by how their spoken names start: `7`, `Spare`, `Undo`.
    pub fn tap(self, keys: &str) -> Self {
        keys.split(' ')
            .fold(self, |page, key| page.follow(&key_selector(key)))
    }

    pub fn tap_frame(&self, seat: usize, frame: usize) -> Self {
        self.follow(&frame_selector(seat, frame))
    }

    pub fn live_keys(&self) -> Vec<String> {
        self.attributes(".keypad > a[href]", "aria-label")
    }

    /// The sheet that the page's own link holds.
    pub fn games(&self) -> Vec<String> {
        games(&self.json())
    }

    pub fn json(&self) -> serde_json::Value {
        get(&query_of(
            &self.attributes(".exports a[href$=json]", "href")[0],
        ))
        .json()
    }

    /// What a browser would send of the page's form, with `changes` made. A line is changed by its id.
    pub fn form_body(&self, changes: &[(&str, &str)]) -> String {
        let value_of = |field: &ElementRef| match field.value().name() {
            "textarea" => Some(field.text().collect()),
            "select" => {
                let options: Vec<_> = field.child_elements().collect();
                let chosen = options
                    .iter()
                    .find(|option| option.attr("selected").is_some())
                    .unwrap_or(&options[0]);
                chosen.attr("value").map(String::from)
            }
            _ if matches!(field.attr("type"), Some("radio" | "checkbox")) => field
                .attr("checked")
                .map(|_| field.attr("value").unwrap_or("on").into()),
            _ => Some(field.attr("value").unwrap_or_default().into()),
        };
        let mut pairs = Vec::new();
        for field in self.all("form :is(input, textarea, select)") {
            let changed = changes
                .iter()
                .find(|(id, _)| field.attr("id") == Some(id) && id.starts_with("line-"));
            let value = changed
                .map(|(_, value)| value.to_string())
                .or_else(|| value_of(&field));
            pairs.extend(value.map(|value| (field.attr("name").unwrap(), value)));
        }
        for &(key, value) in changes.iter().filter(|(key, _)| !key.starts_with("line-")) {
            assert!(
                self.has(&format!("[name='{key}']")),
                "the page has no field or button called {key}"
            );
            pairs.push((key, value.into()));
        }
        serde_urlencoded::to_string(pairs).unwrap()
    }

    /// Posts the form, and follows a redirect.
    pub fn submit(&self, changes: &[(&str, &str)]) -> Self {
        let answer = post("", self.form_body(changes).as_bytes());
        answer
            .header("Location")
            .map(query_of)
            .map_or_else(|| answer.into(), |query| Self::at(&query))
    }

    pub fn lineup(&self, changes: &[(&str, &str)]) -> Self {
        self.follow(".to-lineup").submit(changes)
    }

    pub fn up(&self) -> String {
        self.text(".keypad strong")
    }

    pub fn put_up(&self, name: &str) -> Self {
        self.follow(&format!("a[title='Put {name} up']"))
    }

    pub fn next_game(&self) -> Self {
        self.follow(".next-game")
    }
}

pub fn key_selector(key: &str) -> String {
    format!(".keypad > a[href][aria-label^='{key}']")
}

/// Both count from 1.
pub fn frame_selector(seat: usize, frame: usize) -> String {
    format!(".cards tbody tr:nth-child({seat}) td:nth-of-type({frame}) a")
}

pub fn query_of(href: &str) -> String {
    href.strip_prefix('?')
        .unwrap_or_else(|| panic!("{href} is not relative"))
        .split('#')
        .next()
        .unwrap()
        .to_owned()
}
