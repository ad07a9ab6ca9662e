//! Every link that a page writes: relative, and short enough for any server.

use std::fmt;

use super::{Opened, Query};
use crate::game::Rules;
use crate::notation::Span;
use crate::notation::chars::{is_unprintable, trim};
use crate::sheet::{Cursor, Draft, Formula, Points, Sheet, Tap, lines};

/// Web servers refuse a little over 8,100 bytes.
pub const LONGEST_LINK: usize = 8000;
/// What one tap can add to a link: a ball, the cursor and the fragment.
const ROOM_FOR_A_TAP: usize = 200;
/// nginx takes no more than 4 KiB of headers from a program.
const LONGEST_REDIRECT: usize = 3500;
/// The row of the bowler who is up.
const FRAGMENT: &str = "#up";
const ESCAPED_AND: &str = "&#38;";

/// A link as markup holds it. Its values are percent-encoded, so only each `&` between them is escaped.
#[derive(Clone, Default)]
pub struct Href(String);

impl Href {
    /// To a place on the page, such as `#up`.
    pub fn to(self, fragment: &'static str) -> Self {
        Self(self.0 + fragment)
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn unescaped(&self) -> String {
        self.0.replace(ESCAPED_AND, "&")
    }
}

impl fmt::Display for Href {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Href {}

/// What holds for the whole sheet.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub rules: Rules,
    pub formula: Formula,
    pub points: Points,
}

impl Settings {
    /// Those that are not the defaults.
    pub fn pairs(self) -> impl Iterator<Item = (&'static str, String)> {
        let pairs = [
            (self.rules != Rules::default()).then(|| ("rules", self.rules.to_string())),
            (self.formula.percent != Formula::USUAL.percent).then(|| ("percent", self.formula.percent.to_string())),
            (self.formula.basis != Formula::USUAL.basis).then(|| ("basis", self.formula.basis.to_string())),
            (self.points != Points::default()).then(|| ("points", self.points.to_string())),
        ];
        pairs.into_iter().flatten()
    }
}

/// The links to one sheet, made of its tidy lines.
pub struct Links {
    /// Each line's `throws=…`, encoded once since a page repeats them in every link, and its game.
    lines: Vec<(String, Option<(usize, String)>)>,
    settings: Settings,
    pub length: usize,
}

impl Links {
    /// `None` if the draft is too long for a link.
    pub fn new(draft: &Draft, settings: Settings) -> Option<Self> {
        let lines: Vec<_> = draft.lines().into_iter().map(|line| (encode("throws", &line.text), line.game)).collect();
        let length = lines.iter().map(|(pair, _)| pair.len() + "&".len()).sum();
        (length + ROOM_FOR_A_TAP <= LONGEST_LINK).then_some(Self { lines, settings, length })
    }

    /// `None` too if the sheet has a refusal, since a tidy link would lose the refused line.
    pub fn of_sheet(sheet: &Sheet, settings: Settings) -> Option<Self> {
        let could_fit = sheet.refusals.is_empty() && sheet.entries.len() * "&throws=X".len() <= LONGEST_LINK;
        could_fit.then(|| Self::new(&sheet.draft(), settings))?
    }

    pub fn tap(&self, sheet: &Sheet, Tap { change, cursor }: &Tap) -> Href {
        let Some((entry, score)) = change else { return self.at(cursor) };
        let line_of = |game: &Option<(usize, String)>| {
            game.as_ref()
                .filter(|(index, _)| index == entry)
                .map(|(_, who)| sheet.entries[*entry].line_with(who, score))
        };
        let changed =
            self.lines.iter().enumerate().find_map(|(at, (_, game))| Some((at, encode("throws", &line_of(game)?))));
        let (at, changed) = changed.unwrap_or_default();
        let lines = self.lines.iter().enumerate().map(|(index, (line, _))| if index == at { &changed } else { line });
        link(lines, self.settings, cursor.pairs()).to(FRAGMENT)
    }

    /// The keypad, with the bowler who is up in view.
    pub fn at(&self, cursor: &Cursor) -> Href {
        self.with(cursor, &[]).to(FRAGMENT)
    }

    pub fn with(&self, cursor: &Cursor, more: &[(&'static str, &str)]) -> Href {
        let more = more.iter().map(|&(key, value)| (key, value.to_owned()));
        link(self.lines.iter().map(|(line, _)| line), self.settings, cursor.pairs().chain(more))
    }

    /// A blank card under the same settings.
    pub fn new_sheet(&self) -> Href {
        link([].into_iter(), self.settings, [].into_iter())
    }
}

impl Query {
    /// Where the page's own form is sent on to. The lines stay as typed, so that they keep their notices.
    pub fn redirect(&self, Opened { text, sheet, cursor, awaits_names }: &Opened) -> Option<Href> {
        let has_names = *awaits_names && !(self.value("names").is_empty() && self.value("add").is_empty());
        (self.value("then") == "link" && sheet.refusals.is_empty() && !has_names).then_some(())?;
        let as_typed = || {
            let stand_in =
                ['*', '_', '~'].into_iter().find(|&c| !text.contains(c)).map(String::from).unwrap_or("\t".into());
            let lines =
                lines(Span::new(text)).filter(|line| !trim(line).is_empty()).map(|line| line.replace('\t', &stand_in));
            let lines: Vec<_> = lines
                .map(|line| (!line.contains(is_unprintable)).then(|| encode("throws", &line)))
                .collect::<Option<_>>()?;
            let tab = text.contains('\t').then_some(("tab", stand_in));
            Some(link(lines.iter(), self.settings, tab.into_iter().chain(cursor.pairs())))
        };
        let has_nothing_to_tell = sheet.notices.is_empty() && sheet.table.is_none();
        let tidy =
            || Links::of_sheet(sheet, self.settings).filter(|_| has_nothing_to_tell).map(|it| it.with(cursor, &[]));
        let fits = |link: &Href| link.unescaped().len() <= LONGEST_REDIRECT;
        (text.len() <= LONGEST_REDIRECT).then(as_typed).flatten().filter(fits).or_else(|| tidy().filter(fits))
    }
}

fn link<'a>(
    lines: impl ExactSizeIterator<Item = &'a String> + Clone,
    settings: Settings,
    more: impl Iterator<Item = (&'static str, String)>,
) -> Href {
    let length: usize = lines.clone().map(|line| line.len() + ESCAPED_AND.len()).sum();
    let mut link = String::with_capacity(length + "up=1&#38;frame=10#up".len()) + "?";
    let mut append = |pair: &str| link.extend([if link.len() > 1 { ESCAPED_AND } else { "" }, pair]);
    // One unnamed game with no ball is the same as no line at all.
    let is_alone = lines.len() == 1;
    lines.filter(|line| !is_alone || *line != "throws=%3A").for_each(|line| append(line));
    settings.pairs().chain(more).for_each(|(key, value)| append(&encode(key, &value)));
    // Android drops these from the end of a pasted link, which would take a last miss away.
    if let Some(last) = link.chars().next_back().filter(|last| "-.*".contains(*last)) {
        link.replace_range(link.len() - 1.., &format!("%{:02X}", last as u8));
    }
    Href(link)
}

fn encode(key: &'static str, value: &str) -> String {
    let mut pair = String::with_capacity(key.len() + 2 * value.len());
    pair.extend([key, "="].into_iter().chain(form_urlencoded::byte_serialize(value.as_bytes())));
    pair
}
