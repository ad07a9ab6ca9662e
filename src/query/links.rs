//! Every link that a page writes: relative, and short enough for any server.

use std::ops::Range;

use super::href::{ESCAPED_AND, Href, append, encoded};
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

/// What holds for the whole sheet.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub rules: Rules,
    pub formula: Formula,
    pub points: Points,
}

impl Settings {
    /// Those that are not the defaults.
    pub fn pairs(self) -> Pairs {
        let pairs = [
            (self.rules != Rules::default()).then(|| ("rules", self.rules.to_string())),
            (self.formula.percent != Formula::USUAL.percent)
                .then(|| ("percent", self.formula.percent.to_string())),
            (self.formula.basis != Formula::USUAL.basis)
                .then(|| ("basis", self.formula.basis.to_string())),
            (self.points != Points::default()).then(|| ("points", self.points.to_string())),
        ];
        pairs.into_iter().flatten().collect()
    }
}

type Pairs = Vec<(&'static str, String)>;

/// The links to one sheet. Its tidy lines and settings are encoded once, since every link repeats them.
pub struct Links {
    lines: String,
    /// Where each game's line stands in `lines`, and what stands before its score.
    games: Vec<(Range<usize>, String)>,
    settings: String,
    /// Of the lines, in an address.
    pub length: usize,
}

impl Links {
    /// `None` if the draft is too long for a link.
    pub fn new(draft: &Draft, settings: Settings) -> Option<Self> {
        let (mut lines, mut games, mut length) = (String::new(), Vec::new(), 0);
        for line in draft.lines() {
            let start = lines.len();
            append(&mut lines, "throws", &line.text);
            games.extend(line.who.map(|who| (start..lines.len(), who)));
            length += lines.len() - start - ESCAPED_AND.len() + "&".len();
        }
        let settings = encoded(&settings.pairs());
        (length + ROOM_FOR_A_TAP <= LONGEST_LINK).then_some(Self {
            lines,
            games,
            settings,
            length,
        })
    }

    /// `None` too if the sheet has a refusal, since a tidy link would lose the refused line.
    pub fn of_sheet(sheet: &Sheet, settings: Settings) -> Option<Self> {
        let could_fit =
            sheet.refusals.is_empty() && sheet.entries.len() * "&throws=X".len() <= LONGEST_LINK;
        could_fit.then(|| Self::new(&sheet.draft(), settings))?
    }

    pub fn tap(&self, sheet: &Sheet, Tap { change, cursor }: &Tap) -> Href {
        let Some((entry, score)) = change else {
            return self.at(cursor);
        };
        let (line, who) = &self.games[*entry];
        let changed = encoded(&[("throws", sheet.entries[*entry].line_with(who, score))]);
        let lines = [&self.lines[..line.start], &changed, &self.lines[line.end..]].concat();
        Href::new(&lines, &self.settings, &cursor.pairs()).to(FRAGMENT)
    }

    /// The keypad, with the bowler who is up in view.
    pub fn at(&self, cursor: &Cursor) -> Href {
        self.with(cursor, &[]).to(FRAGMENT)
    }

    pub fn with(&self, cursor: &Cursor, more: &[(&'static str, &str)]) -> Href {
        let mut pairs = cursor.pairs();
        pairs.extend(more.iter().map(|&(key, value)| (key, value.into())));
        Href::new(&self.lines, &self.settings, &pairs)
    }

    /// The sheet, with no cursor.
    pub fn plain(&self) -> Href {
        Href::new(&self.lines, &self.settings, &[])
    }

    /// A blank card under the same settings.
    pub fn new_sheet(&self) -> Href {
        Href::new("", &self.settings, &[])
    }
}

impl Query {
    /// Where the page's own form is sent on to. The lines stay as typed, so that they keep their notices.
    pub fn redirect(
        &self,
        Opened {
            text,
            sheet,
            cursor,
            awaits_names,
        }: &Opened,
    ) -> Option<Href> {
        let has_names =
            *awaits_names && !(self.value("names").is_empty() && self.value("add").is_empty());
        (self.value("then") == "link" && sheet.refusals.is_empty() && !has_names).then_some(())?;
        let as_typed = || {
            let stand_in = ['*', '_', '~']
                .into_iter()
                .find(|&c| !text.contains(c))
                .map(String::from)
                .unwrap_or("\t".into());
            let lines = lines(Span::new(text))
                .filter(|line| !trim(line).is_empty())
                .map(|line| line.replace('\t', &stand_in));
            let lines: Option<Pairs> = lines
                .map(|it| (!it.contains(is_unprintable)).then_some(("throws", it)))
                .collect();
            let (lines, mut more) = (encoded(&lines?), cursor.pairs());
            more.splice(..0, text.contains('\t').then_some(("tab", stand_in)));
            Some(Href::new(&lines, &encoded(&self.settings.pairs()), &more))
        };
        let has_nothing_to_tell = sheet.notices.is_empty() && sheet.table.is_none();
        let tidy = || {
            Links::of_sheet(sheet, self.settings)
                .filter(|_| has_nothing_to_tell)
                .map(|it| it.with(cursor, &[]))
        };
        let fits = |link: &Href| link.unescaped().len() <= LONGEST_REDIRECT;
        (text.len() <= LONGEST_REDIRECT)
            .then(as_typed)
            .flatten()
            .filter(fits)
            .or_else(|| tidy().filter(fits))
    }
}
