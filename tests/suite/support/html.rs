//! A page from the CGI, read and tapped as a bowler would.

use scraper::{ElementRef, Html, Selector};
use serde_json::Value;

use super::answers::games;
use super::http::Answer;
use super::program::{get, post, throws};
use super::selectors;
use super::uploads::{multipart, post_multipart};

/// A field's name and its new value. Lines all have one name, so a line goes by its id: `line-2`.
pub type Change<'a> = (&'a str, &'a str);

#[derive(Clone)]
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

/// Getting a page.
impl Page {
    pub fn at(query: &str) -> Self {
        get(query).into()
    }

    pub fn of(lines: &[impl AsRef<str>]) -> Self {
        Self::at(&throws(lines))
    }

    /// The page for a sheet that is sent whole, in a POST.
    pub fn posted(sheet: &str) -> Self {
        post("", throws(&[sheet]).as_bytes()).into()
    }

    /// A page that is a file, and no answer of the CGI's.
    pub fn from_html(html: &str) -> Self {
        Self {
            status: 200,
            html: Html::parse_document(html),
        }
    }
}

/// Reading it.
impl Page {
    fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        let selector = Selector::parse(selector).unwrap();
        self.html.select(&selector).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        let text = |element: ElementRef| element.text().collect::<String>().trim().to_owned();
        self.all(selector).into_iter().map(text).collect()
    }

    /// The text of the first match, if there is one.
    pub fn text_if_any(&self, selector: &str) -> Option<String> {
        self.texts(selector).into_iter().next()
    }

    pub fn text(&self, selector: &str) -> String {
        self.text_if_any(selector)
            .unwrap_or_else(|| panic!("nothing matches {selector}"))
    }

    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.all(selector)
            .iter()
            .filter_map(|element| element.attr(name))
            .map(String::from)
            .collect()
    }

    /// Of the first match that has it.
    pub fn attribute(&self, selector: &str, name: &str) -> String {
        let first = self.attributes(selector, name).into_iter().next();
        first.unwrap_or_else(|| panic!("no {name} at {selector}"))
    }

    /// The name of the bowler who is up.
    pub fn up(&self) -> String {
        self.text(selectors::BOWLER_UP)
    }

    /// The spoken name of each key that can be tapped.
    pub fn live_keys(&self) -> Vec<String> {
        self.attributes(selectors::LIVE_KEYS, "aria-label")
    }

    /// The lines in the form, here or on the edit page, as they are spelled there.
    pub fn lines(&self) -> Vec<String> {
        if !self.has(selectors::LINES) {
            return self.edit().attributes(selectors::LINES, "value");
        }
        self.attributes(selectors::LINES, "value")
    }

    /// The sheet that the page's own link holds.
    pub fn json(&self) -> Value {
        // A schedule has no link.
        if self.has("button[value=json]") {
            return post("format=json", self.body_of("#sheet", &[]).as_bytes()).json();
        }
        if self.has(".to-bowl, #weeks") {
            return self.press(selectors::TO_EDIT).json();
        }
        let link = if self.has(selectors::JSON_LINK) {
            self.attribute(selectors::JSON_LINK, "href")
        } else {
            self.edit().attribute(selectors::JSON_LINK, "href")
        };
        get(&query_of(&link)).json()
    }

    /// `Ann: X 7/`, for each game of that sheet.
    pub fn games(&self) -> Vec<String> {
        games(&self.json())
    }
}

/// Tapping it.
impl Page {
    pub fn follow(&self, selector: &str) -> Self {
        Self::at(&query_of(&self.attribute(selector, "href")))
    }

    /// Follows a link, or presses the button that stands for it where no link holds the sheet.
    pub fn press(&self, selector: &str) -> Self {
        if !self.attributes(selector, "href").is_empty() {
            return self.follow(selector);
        }
        let name = self.attribute(selector, "name");
        self.submit(&[(&name, &self.attribute(selector, "value"))])
    }

    pub fn edit(&self) -> Self {
        self.press(selectors::TO_EDIT)
    }

    /// Taps keys by how their spoken names start, with spaces between: `7 Spare Undo`.
    pub fn tap(self, keys: &str) -> Self {
        let mut page = self;
        for key in keys.split(' ') {
            page = page.follow(&selectors::key(key));
        }
        page
    }

    /// The query that the deck sends, with these pins ticked.
    pub fn deck_query(&self, pins: &[u8]) -> String {
        let mut fields = self.all(".deck [type=hidden]");
        for &pin in pins {
            let ticked = self.all(&selectors::pin(pin));
            assert_eq!(ticked.len(), 1, "pin {pin} can't be ticked");
            fields.extend(ticked);
        }
        fields.extend(self.all(selectors::THROW));
        let pair =
            |field: &ElementRef| ["name", "value"].map(|key| field.attr(key).unwrap().to_owned());
        let pairs: Vec<(String, String)> = fields.iter().map(|field| pair(field).into()).collect();
        serde_urlencoded::to_string(pairs).unwrap()
    }

    /// Ticks these pins on the deck, and taps its button.
    pub fn leave(&self, pins: &[u8]) -> Self {
        Self::at(&self.deck_query(pins))
    }

    pub fn tap_frame(&self, seat: usize, frame: usize) -> Self {
        self.follow(&selectors::frame(seat, frame))
    }

    pub fn put_up(&self, name: &str) -> Self {
        self.follow(&selectors::put_up(name))
    }

    pub fn switch_sides(&self) -> Self {
        self.follow(selectors::SWITCH_SIDES)
    }

    pub fn next_game(&self) -> Self {
        self.follow(selectors::NEXT_GAME)
    }

    /// With no date.
    pub fn new_night(&self) -> Self {
        self.follow(selectors::NEW_NIGHT).submit(&[])
    }

    pub fn share(&self) -> Self {
        self.follow(selectors::SHARE)
    }
}

/// Sending its form.
impl Page {
    /// What a browser would send of the page's form, with `changes` made. If the page lacks their
    /// fields, it is the edit page's form.
    pub fn form_body(&self, changes: &[Change]) -> String {
        let is_here = |(key, _): &Change| self.has(&format!("#{key}, button[name='{key}']"));
        if self.has(selectors::TO_EDIT)
            && !(self.has("form:not(.deck)") && changes.iter().all(is_here))
        {
            return self.edit().form_body(changes);
        }
        let mut with_a_change = changes.iter().map(|(key, _)| format!("form:has(#{key})"));
        let form = with_a_change.find(|form| self.has(form));
        self.body_of(form.as_deref().unwrap_or("form:not(.deck)"), changes)
    }

    fn body_of(&self, form: &str, changes: &[Change]) -> String {
        let (new_lines, new_values): (Vec<Change>, Vec<Change>) = changes
            .iter()
            .partition(|(key, _)| key.starts_with("line-"));
        let mut pairs = Vec::new();
        for field in self.all(&format!("{form} :is(input, textarea, select)")) {
            let new_line = new_lines
                .iter()
                .find(|(id, _)| field.attr("id") == Some(id));
            let value = match new_line {
                Some((_, line)) => Some(line.to_string()),
                None => value_sent(field),
            };
            if let Some(value) = value {
                pairs.push((field.attr("name").unwrap(), value));
            }
        }
        // The last of a repeated key wins, so the old values can stay.
        for (name, value) in new_values {
            assert!(
                self.has(&format!("[name='{name}']")),
                "the page has no field or button called {name}"
            );
            pairs.push((name, value.to_owned()));
        }
        serde_urlencoded::to_string(pairs).unwrap()
    }

    /// Posts the form, and follows a redirect.
    pub fn submit(&self, changes: &[Change]) -> Self {
        Self::sent(&self.form_body(changes))
    }

    /// The page that a form with this body ends on.
    pub fn sent(body: &str) -> Self {
        let answer = post("", body.as_bytes());
        if let Some(link) = answer.header("Location") {
            return Self::at(&query_of(link));
        }
        let page = Self::from(answer);
        match page.attributes("[http-equiv=refresh]", "content").first() {
            Some(refresh) => Self::at(&query_of(refresh.trim_start_matches("0;url="))),
            None => page,
        }
    }

    /// Posts the page's form with this file chosen.
    pub fn open_file(&self, file: &[u8]) -> Self {
        assert!(self.has("form[enctype='multipart/form-data'] [type=file]"));
        let pairs: Vec<(String, String)> =
            serde_urlencoded::from_str(&self.form_body(&[])).unwrap();
        let fields: Vec<(&str, &str)> = pairs
            .iter()
            .map(|(key, value)| (&**key, &**value))
            .collect();
        post_multipart("", &multipart(&fields, "scores", file)).into()
    }

    /// Opens the line-up, makes the changes and saves them.
    pub fn lineup(&self, changes: &[Change]) -> Self {
        self.follow(selectors::LINEUP).submit(changes)
    }
}

/// What a browser sends for a field that nobody has touched. An unticked box sends nothing.
fn value_sent(field: ElementRef) -> Option<String> {
    let value = field.attr("value");
    match (field.value().name(), field.attr("type")) {
        ("textarea", _) => Some(field.text().collect()),
        ("select", _) => chosen_option(field).attr("value").map(String::from),
        (_, Some("radio" | "checkbox")) if field.attr("checked").is_none() => None,
        (_, Some("radio" | "checkbox")) => Some(value.unwrap_or("on").to_owned()),
        _ => Some(value.unwrap_or_default().to_owned()),
    }
}

fn chosen_option(menu: ElementRef) -> ElementRef {
    let options: Vec<_> = menu.child_elements().collect();
    let selected = options
        .iter()
        .find(|option| option.attr("selected").is_some());
    *selected.unwrap_or(&options[0])
}

/// `throws=X`, of the link `?throws=X#up`.
pub fn query_of(href: &str) -> String {
    let Some(rest) = href.strip_prefix('?') else {
        panic!("{href} is not relative");
    };
    rest.split('#').next().unwrap().to_owned()
}
