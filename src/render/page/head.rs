//! What every page starts with: its title, its preview, its styles and its heading.

use std::collections::BTreeSet;

use super::parts::keypad;
use super::scene::{Scene, Visit};
use super::style::{self, Stylesheet};
use crate::render::phrases::{self, PLAIN_TITLE, clipped};
use crate::render::verdict::shortened;
use crate::sheet::RoundId;

const LONGEST_TITLE: usize = 200;
const LONGEST_NIGHT: usize = 14;

pub struct Head {
    pub title: String,
    /// For a link's preview.
    pub description: Option<String>,
    pub heading: String,
    pub subheading: String,
    /// Where the logo leads.
    pub home: String,
    pub site_stylesheet: Option<String>,
    pub styles: BTreeSet<Stylesheet>,
    delivery: StyleDelivery,
}

#[derive(PartialEq, Eq)]
enum StyleDelivery {
    Held,
    /// The taps' stylesheet is fetched meanwhile, so that the first tap finds it in the cache.
    HeldAndPrefetched,
    Linked,
}

impl Head {
    /// The site's title takes the place of the plain one, and follows any other.
    pub fn titled(
        scene: &Scene,
        mut title: String,
        mut heading: String,
        subheading: String,
    ) -> Self {
        let Visit { site, way_home, .. } = scene.visit;
        if let Some(of_site) = &site.title {
            title = match title.as_str() {
                PLAIN_TITLE => of_site.clone(),
                _ => format!("{title} · {of_site}"),
            };
            if heading == PLAIN_TITLE {
                heading = of_site.clone();
            }
        }
        Self {
            title,
            description: None,
            heading,
            subheading,
            home: site.home.clone().unwrap_or_else(|| format!("{way_home}?")),
            site_stylesheet: site.stylesheet.clone(),
            styles: BTreeSet::from([style::BASE]),
            delivery: StyleDelivery::Held,
        }
    }

    /// The verdict comes first, since a preview shows little. `untitled` heads a sheet with no title.
    pub fn of_sheet(scene: &Scene, verdict: &str, untitled: &str, subheading: String) -> Self {
        let verdict = shortened(scene.sheet, verdict);
        let mut head = match scene.sheet.title() {
            Some(title) => {
                let title = clipped(title, LONGEST_TITLE);
                Self::titled(scene, format!("{verdict} · {title}"), title, subheading)
            }
            None => Self::titled(scene, verdict, shortened(scene.sheet, untitled), subheading),
        };
        if scene.sheet.has_leaves() {
            head = head.with(style::RACKS);
        }
        let reading = scene.reading;
        if reading.is_accepted() && reading.notices.is_empty() && reading.table.is_none() {
            return head;
        }
        head.with(style::REMARKS)
    }

    pub fn described(mut self, scene: &Scene, verdict: &str, detail: &str) -> Self {
        let description = format!("{verdict}. {detail}");
        self.description = Some(shortened(scene.sheet, description.trim_end()));
        self
    }

    /// For a page that is saved and sent on, where an address on this site would lead nowhere.
    pub fn standing_alone(mut self) -> Self {
        self.home.clear();
        self.site_stylesheet = None;
        self
    }

    pub fn with(mut self, style: Stylesheet) -> Self {
        self.styles.insert(style);
        self
    }

    /// For a page with a keypad, which is fetched again at every ball.
    pub fn for_taps(mut self, scene: &Scene) -> Self {
        self.delivery = if scene.is_after_tap() {
            StyleDelivery::Linked
        } else {
            StyleDelivery::HeldAndPrefetched
        };
        if keypad::is_tall(scene.sheet.settings()) {
            self = self.with(style::DECK).with(style::RACKS);
        }
        self.with(style::CONTROLS)
    }

    pub fn links_styles(&self) -> bool {
        self.delivery == StyleDelivery::Linked
    }

    pub fn prefetches_styles(&self) -> bool {
        self.delivery == StyleDelivery::HeldAndPrefetched
    }

    pub fn stylesheet_hash(&self) -> &'static str {
        style::HASH
    }
}

/// `Week 7 · Game 3`, after the rules if they are unusual or there is nothing else to say.
pub fn place_of(scene: &Scene, round: RoundId) -> String {
    let sheet = scene.sheet;
    let mut parts = Vec::new();
    if let Some(night) = phrases::night(sheet, sheet[round].night)
        && Some(&*night) != sheet.title()
    {
        parts.push(clipped(&night, LONGEST_NIGHT));
    }
    let number = sheet[round].number;
    if sheet.rounds().len() > 1 || number > 1 {
        parts.push(format!("Game {number}"));
    }
    if parts.is_empty() || sheet.rules() != Default::default() {
        parts.insert(0, sheet.rules().definition().label.into());
    }
    parts.join(" · ")
}
