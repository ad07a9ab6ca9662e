//! `format=html`. Each part of the page is a struct with a template of the same name.

mod card;
mod errors;
mod form;
mod keypad;
mod series;
mod stylesheet;
mod working;

use std::io::{self, Write};

use askama::Template;

use super::phrases::{self, Statistic};
use crate::query::{Format, LONGEST_LINK, Links, Query};
use crate::sheet::{Entry, Sheet, Tap, Turn};
use card::Card;
use errors::Errors;
use form::Form;
use keypad::Keypad;
use series::Series;
use working::Working;

/// Each link repeats the sheet. In a larger round, only the bowler who is up gets frame links.
const MOST_BOWLERS_IN_DETAIL: usize = 12;

pub fn write(query: &Query, sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    // A link is made of tidy lines, so it would lose a refused one.
    let links = sheet.refusals.is_empty().then(|| Links::new(query, sheet)).flatten();
    let cursor = if links.is_some() { &query.cursor } else { &Default::default() };
    Page { query, sheet, turn: Turn::new(sheet, cursor), links }.write_into(out)
}

#[derive(Template)]
#[template(path = "page.html", whitespace = "minimize")]
struct Page<'a> {
    query: &'a Query,
    sheet: &'a Sheet,
    turn: Option<Turn<'a>>,
    links: Option<Links<'a>>,
}

/// A round's card, with the words that go round it.
struct Round<'a> {
    card: Card<'a>,
    lead: Option<String>,
    team: Option<String>,
}

/// A round that is not on show: its totals, and the link that puts it on show.
struct Folded<'a> {
    number: usize,
    round: Round<'a>,
    summary: String,
    link: Option<String>,
    has_flaw: bool,
}

struct Link {
    label: String,
    href: String,
}

impl<'a> Page<'a> {
    const STYLESHEET: &'static str = stylesheet::COMPACT;
    const LONGEST_LINK: usize = LONGEST_LINK;

    /// The turn, if the page can be tapped.
    fn play(&self) -> Option<(&Turn<'a>, &Links<'a>)> {
        self.turn.as_ref().zip(self.links.as_ref())
    }

    fn href(&self, tap: impl FnOnce(&Turn<'a>) -> Option<Tap>) -> Option<String> {
        self.play().and_then(|(turn, links)| Some(links.tap(&tap(turn)?)))
    }

    fn round_on_show(&self) -> usize {
        self.turn.as_ref().map_or(0, |turn| turn.round)
    }

    fn is_small_round(&self, round: usize) -> bool {
        self.sheet.round(round).len() <= MOST_BOWLERS_IN_DETAIL
    }

    fn lone_game(&self) -> Option<&Entry> {
        self.sheet.entries.first().filter(|_| self.sheet.entries.len() == 1)
    }

    fn is_lone_finished_game(&self) -> bool {
        self.lone_game().is_some_and(|entry| entry.is_readable() && entry.score.is_complete())
            && !self.turn.as_ref().is_some_and(Turn::is_reentry)
    }

    fn is_too_long(&self) -> bool {
        self.links.is_none() && self.sheet.refusals.is_empty()
    }

    fn result(&self) -> String {
        let (sheet, round) = (self.sheet, self.round_on_show());
        if !sheet.refusals.is_empty() {
            return format!("{} to fix", phrases::counted(sheet.refusals.len(), "thing"));
        }
        let Some(entry) = sheet.round(round).find(|entry| entry.counts()) else {
            return if round == 0 { "Bowling scorecard".into() } else { format!("Game {} is ready", round + 1) };
        };
        super::verdict::round(sheet, round, &sheet.teams_in(sheet.rounds[round].night)).unwrap_or_else(|| {
            match (sheet.name(entry), entry.score.is_complete()) {
                (Some(name), true) => format!("{name} bowled {}", entry.total),
                (Some(name), false) => format!("{name} has {} so far", entry.total),
                (None, true) => format!("Final score {}", entry.total),
                (None, false) => format!("{} so far", entry.total),
            }
        })
    }

    fn title(&self) -> String {
        self.sheet.title().map_or_else(|| self.result(), |title| format!("{} · {title}", self.result()))
    }

    fn heading(&self) -> String {
        match self.sheet.title() {
            Some(title) => title.to_owned(),
            None if self.sheet.entries.len() > 1 && self.sheet.refusals.is_empty() => "Bowling scorecard".into(),
            None => self.result(),
        }
    }

    fn subheading(&self) -> String {
        let rules = self.sheet.rules.definition().label;
        if self.sheet.rounds.len() > 1 { format!("{rules} · Game {}", self.round_on_show() + 1) } else { rules.into() }
    }

    fn round(&self, round: usize) -> Round<'_> {
        Round {
            card: Card::new(self, round),
            lead: super::verdict::round(self.sheet, round, &self.sheet.teams_in(self.sheet.rounds[round].night)),
            team: phrases::everyone(self.sheet, round),
        }
    }

    fn folded(&self, round: usize) -> Folded<'_> {
        let entries = self.sheet.round(round);
        let total = |entry: &Entry| {
            let total = phrases::or_dash(entry.counts().then_some(entry.total.into()));
            self.sheet.name(entry).map_or(total.clone(), |name| format!("{name}\u{A0}{total}"))
        };
        Folded {
            number: round + 1,
            round: self.round(round),
            summary: entries.clone().map(total).collect::<Vec<_>>().join(" · "),
            link: self.links.as_ref().map(|links| links.round(round)),
            has_flaw: entries.clone().any(|entry| entry.flaw.is_some()),
        }
    }

    fn earlier_rounds(&self) -> impl Iterator<Item = Folded<'_>> {
        (0..self.round_on_show()).map(|round| self.folded(round))
    }

    fn later_rounds(&self) -> impl Iterator<Item = Folded<'_>> {
        (self.round_on_show() + 1..self.sheet.rounds.len()).map(|round| self.folded(round))
    }

    fn next_game(&self) -> Option<Link> {
        let (turn, links) = self.play().filter(|_| !self.sheet.is_blank())?;
        let rounds = self.sheet.rounds.len();
        Some(match turn.is_last_round() {
            true => Link { label: "Next game".into(), href: links.next_round()? },
            false => Link { label: format!("Back to game {rounds}"), href: links.round(rounds - 1) },
        })
    }

    fn keypad(&self) -> Option<Keypad> {
        self.play().map(|(turn, links)| Keypad::new(self.sheet, turn, links))
    }

    fn workings(&self) -> Vec<Working<'a>> {
        let Some(turn) = &self.turn else { return Vec::new() };
        let is_small = self.is_small_round(turn.round);
        let seats = self.sheet.round(turn.round).enumerate();
        let shown = seats.filter(|&(seat, entry)| {
            entry.counts() && entry.score.game().is_some() && (is_small || seat == turn.up.unwrap_or(0))
        });
        shown.map(|(_, entry)| Working::new(self.sheet, entry)).collect()
    }

    fn series(&self) -> Option<Series<'_>> {
        (self.sheet.entries.len() > 1 && self.has_scores()).then(|| Series::new(self.sheet))
    }

    fn has_scores(&self) -> bool {
        self.sheet.entries.iter().any(Entry::counts)
    }

    fn statistics(&self) -> impl Iterator<Item = (&str, [Statistic; 6])> {
        let bowlers = self.sheet.bowlers.iter().filter(|bowler| self.sheet.entries_of(bowler).any(Entry::counts));
        bowlers.map(|bowler| (phrases::name(bowler.name.as_deref()), phrases::statistics(&self.sheet.stats(bowler))))
    }

    fn exports(&self) -> Vec<Link> {
        let Some(links) = self.links.as_ref().filter(|_| !self.sheet.is_blank()) else { return Vec::new() };
        let formats = [("Link", Format::Html), ("Text", Format::Text), ("CSV", Format::Csv), ("JSON", Format::Json)];
        let exports = formats.map(|(label, format)| Link { label: label.into(), href: links.format(format) });
        exports.into_iter().chain([Link { label: "New sheet".into(), href: links.new_sheet() }]).collect()
    }

    fn errors(&self) -> Option<Errors> {
        Errors::new(self.query, self.sheet)
    }

    fn form(&self) -> Form<'_> {
        Form::new(self.query, self.sheet)
    }
}
