//! A line that is a link of this product is read as the sheet that it holds. It is never fetched.
//!
//! Each link is read alone, and its lines then take its place, so the one reader makes one sheet of
//! them all. Whatever is then said of those lines is said of the link.

mod link;
mod season;

use std::ops::Range;

pub use link::is_link;

use link::PastedLink;
use season::SeasonSoFar;

use crate::lines::heading::{self, Heading};
use crate::lines::{Options, tokens, write};
use crate::message::{Code, Message, Messages, Place, Quote};
use crate::notation::Span;
use crate::reading::Reading;
use crate::table::answers::Answers;

pub fn has_links(text: &str) -> bool {
    text.contains("throws=") && tokens::lines(Span::new(text)).any(is_link)
}

/// Like `Reading::of`, for a text that may hold links.
pub fn read(text: &str, answers: &Answers, options: Options) -> Reading {
    if !has_links(text) {
        return Reading::of(text, answers, options);
    }
    let unpacked = Unpacked::of(Span::new(text), answers, options);
    let mut reading = Reading::of(&unpacked.text, answers, options);
    for messages in [&mut reading.refusals, &mut reading.notices] {
        for message in messages.kept_mut() {
            unpacked.point_back(message);
        }
    }
    reading.refusals.append(unpacked.refusals);
    reading.notices.append(unpacked.notices);
    reading.locate_in(text);
    reading
}

/// A text with each link's lines in place of the link.
#[derive(Default)]
struct Unpacked {
    text: String,
    /// In the order of the text.
    links: Vec<Replaced>,
    /// What each link was told when it was read alone.
    refusals: Messages,
    notices: Messages,
}

struct Replaced {
    /// In the text as it was pasted.
    link: Range<usize>,
    /// In the unpacked text.
    lines: Range<usize>,
}

impl Unpacked {
    fn of(pasted: Span, answers: &Answers, options: Options) -> Self {
        let mut season = SeasonSoFar::of(pasted, answers, options);
        let mut unpacked = Self::default();
        let mut night_above = None;
        let mut games = 0;
        let mut rest = pasted;
        for line in tokens::lines(pasted) {
            let Some(link) = PastedLink::read(line, options) else {
                night_above = night_after(line, night_above);
                continue;
            };
            unpacked.text += rest.until(line).text;
            rest = rest.after(line);
            let night = night_above.as_deref().or(season.next_night.as_deref());
            let draft = season.fit(&link.sheet, night);
            games += draft.records.len();
            match season.admit(&draft) {
                Ok(()) => unpacked.replace(line, &write::standing_alone(&draft)),
                Err(team) => {
                    unpacked.replace(line, "");
                    let words = format!(
                        "This link is left out, since {} already have games in its night.",
                        Quote::of(team)
                    );
                    unpacked.notices.push(
                        Code::asking("link-unused", "Is this match here twice?")
                            .says(words)
                            .at(line),
                    );
                }
            }
            unpacked.refusals.append(link.refusals);
            unpacked.notices.append(link.notices);
            // The reader will refuse so many, and a short link can hold a long sheet.
            if games > options.most_games {
                return unpacked;
            }
        }
        unpacked.text += rest.text;
        unpacked
    }

    fn replace(&mut self, link: Span, lines: &str) {
        let start = self.text.len();
        self.text += lines;
        self.links.push(Replaced {
            link: link.bytes(),
            lines: start..self.text.len(),
        });
    }

    /// From the unpacked text to the pasted one. No fix can be made inside a link.
    fn point_back(&self, message: &mut Message) {
        let Some(bytes) = message.bytes() else {
            return;
        };
        let begun = self
            .links
            .partition_point(|link| link.lines.start <= bytes.start);
        let Some(Replaced { link, lines }) = self.links[..begun].last() else {
            return;
        };
        if bytes.start <= lines.end {
            message.place = Place::from(link.clone());
            message.fix = None;
            return;
        }
        let moved = |bytes: Range<usize>| {
            let start = link.end + bytes.start.saturating_sub(lines.end);
            start..start + bytes.len()
        };
        message.place = moved(bytes).into();
        if let Some(fix) = &mut message.fix {
            fix.bytes = moved(fix.bytes.clone());
        }
    }
}

/// A night's heading holds for the links right below it.
fn night_after(line: Span, before: Option<String>) -> Option<String> {
    let bare = tokens::bare(line);
    match heading::read(bare) {
        Some(Ok(Heading::Night(label))) => Some(label),
        _ if bare.is_empty() || bare.starts_with('#') => before,
        _ => None,
    }
}
