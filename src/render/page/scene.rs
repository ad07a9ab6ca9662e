//! All that a page is made from.

use std::cell::OnceCell;

use crate::address::{Href, Links, Opened, Query};
use crate::play::{Cursor, Deed, Tap, Turn};
use crate::reading::Reading;
use crate::report::{self, NightReport};
use crate::sheet::{NightId, Sheet};

/// How a page was reached.
#[derive(Default)]
pub struct Visit<'a> {
    /// The program's own address. It is empty where that is unknown, which leaves links relative.
    pub address: &'a str,
    /// The program's path, where the request named another. A relative link would repeat that one.
    pub way_home: &'a str,
    pub site: Site,
    pub is_posted: bool,
    /// The browser says that the link was typed, bookmarked or found on another site.
    pub is_from_elsewhere: bool,
}

pub struct Scene<'a> {
    pub query: &'a Query,
    pub opened: &'a Opened<'a>,
    pub reading: &'a Reading,
    pub sheet: &'a Sheet,
    pub visit: &'a Visit<'a>,
    /// `None` if the sheet has a refusal, or is too long for a link.
    pub links: Option<Links>,
    /// `None` if the sheet has no game at all.
    pub on_show: Option<OnShow<'a>>,
    /// What leads back to this turn.
    pub cursor: Cursor,
    /// It takes another reading, which only a page with keys needs.
    undo: OnceCell<Option<(Deed, Href)>>,
}

/// The round on show, and its night.
pub struct OnShow<'a> {
    pub turn: Turn<'a>,
    pub night: NightId,
    pub report: NightReport,
}

impl<'a> Scene<'a> {
    pub fn new(query: &'a Query, opened: &'a Opened<'a>, visit: &'a Visit<'a>) -> Self {
        let reading = &opened.reading;
        let on_show = OnShow::new(&reading.sheet, &opened.cursor);
        let opens_on_season =
            opened.cursor.round.is_none() && report::opens_on_season(&reading.sheet);
        let cursor = match &on_show {
            Some(on_show) if reading.is_accepted() && !opens_on_season => on_show.turn.cursor(),
            // While a line is refused the sheet lacks it, so the cursor can't be checked against it.
            _ => opened.cursor.clone(),
        };
        Self {
            query,
            opened,
            reading,
            sheet: &reading.sheet,
            visit,
            links: opened.links(&cursor),
            on_show,
            cursor,
            undo: OnceCell::new(),
        }
    }

    /// `None` if the tap can't be made, or the sheet has no links.
    pub fn tap(&self, tap: Option<Tap>) -> Option<Href> {
        Some(self.links.as_ref()?.tap(self.sheet, tap?))
    }

    /// What was done last, and the link that takes it back.
    pub fn undo(&self) -> Option<&(Deed, Href)> {
        let undo = || {
            let (before, href) = self.links.as_ref()?.undo(self.query.options(usize::MAX))?;
            Some((Deed::between(&before, self.sheet), href))
        };
        self.undo.get_or_init(undo).as_ref()
    }

    pub fn last_deed(&self) -> Option<Deed> {
        self.undo().map(|&(deed, _)| deed)
    }

    /// Whether a key, or another link of the lane, led here just now.
    pub fn is_after_tap(&self) -> bool {
        self.query.is_tap() && !self.visit.is_from_elsewhere
    }

    pub fn is_one_game(&self) -> bool {
        self.sheet.entries().len() == 1 && !self.sheet.has_teams()
    }

    pub fn is_too_long(&self) -> bool {
        self.links.is_none() && self.reading.is_accepted()
    }
}

impl<'a> OnShow<'a> {
    fn new(sheet: &'a Sheet, cursor: &Cursor) -> Option<Self> {
        let round = cursor.round_on(sheet)?;
        let night = sheet[round].night;
        let report = NightReport::on_show(sheet, night);
        let turn = Turn::new(sheet, round, cursor, report.only_match().is_some());
        Some(Self {
            turn,
            night,
            report,
        })
    }

    pub fn is_match(&self) -> bool {
        self.report.only_match().is_some()
    }
}

/// What its webmaster has set. The two addresses are fit for a link.
#[derive(Clone, Default)]
pub struct Site {
    pub title: Option<String>,
    /// Where the logo leads.
    pub home: Option<String>,
    /// It is loaded after our own.
    pub stylesheet: Option<String>,
}
