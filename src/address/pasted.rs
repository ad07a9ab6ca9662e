//! A line that is a link of this scorer is opened alone, and its games then fill in the sheet.

use std::collections::HashSet;

use super::keys::{self, Keys};
use super::{answers, cursor, deck, settings};
use crate::lines::settings::{differences, value};
use crate::lines::{DraftBuilder, Filling, Options, link, tokens};
use crate::message::{Code, Limit, Message, Messages, Notice, Refusal};
use crate::notation::Span;
use crate::play::{self, Refused};
use crate::reading::{AddedMatch, Reading};
use crate::report::NightReport;
use crate::sheet::{NightId, Settings, Sheet};
use crate::table::answers::Answers;

const LINK_SETTINGS: Code = Code::asking("link-settings", "Are the rules the same?");
/// The settings that change what a captain sees. The others are the season's alone.
const OF_A_MATCH: [&str; 5] = ["rules", "percent", "basis", "cap", "points"];

/// Like `Reading::of`, for a text that may hold links.
pub fn read(text: &str, answers: &Answers, options: Options) -> Reading {
    Reading::filled(text, answers, options, |builder| {
        fill(Span::new(text), builder)
    })
}

pub fn has_links(text: &str) -> bool {
    let mut lines = tokens::lines(Span::new(text));
    text.contains('?') && lines.any(|line| link::query_in(&tokens::bare(line)).is_some())
}

fn fill(text: Span, builder: &mut DraftBuilder) -> Result<Vec<AddedMatch>, Refusal> {
    let links = std::mem::take(&mut builder.links);
    let mut filling = Filling::new(builder);
    let mut added = Vec::new();
    let mut bytes_read = 0;
    let mut seen = HashSet::new();
    for link in links {
        let line = text.part(link.bytes);
        if !seen.insert((link::query_in(&tokens::bare(line)), link.night.clone())) {
            continue;
        }
        let opened = open(line, filling.builder, &mut bytes_read);
        Limit::IN_LINKS.allows(bytes_read)?;
        let Some(sheet) = opened else {
            continue;
        };
        for night in sheet.nights() {
            let filled = filling.add(&sheet, night, (line, link.night.as_deref()));
            if filled.games_added > 0 {
                added.extend(matches_in(&sheet, night, filled.label));
            }
        }
        // A short link can hold a long sheet.
        filling.builder.check_limits()?;
    }
    Ok(added)
}

/// The sheet as its sender saw it. `None` if it is refused.
fn open(line: Span, builder: &mut DraftBuilder, bytes_read: &mut usize) -> Option<Sheet> {
    let query = link::query_in(&tokens::bare(line))?;
    let mut keys = Keys::new(keys::decode(query.as_bytes()));
    let answers = answers::read(&mut keys, &mut Messages::default());
    let mut damage = Messages::default();
    let text = keys.take_text(&mut damage);
    if let Some(refusal) = damage.kept().first() {
        *bytes_read += Limit::PACKED.most;
        let refusal = refusal.code.says(refusal.words());
        builder.refusals.push(refusal.at(line));
        return None;
    }
    *bytes_read += text.len();
    let own = settings::read(&keys, &text, &mut Messages::default());
    let of_page = builder.options.settings;
    let mut options = builder.options;
    options.settings = own;
    options.settings.rules = of_page.rules;
    let reading = Reading::of(&text, &answers, options);
    let in_link = |message: &Message| {
        let words = format!(
            "{} This is inside the link, so open it to mend it.",
            message.words()
        );
        message.code.says(words).at(line)
    };
    let refusals = reading.refusals.kept().iter();
    builder.refusals.extend(refusals.map(in_link));
    // The others are found again in the whole sheet, if they still hold there.
    let notices = reading.notices.kept().iter();
    let of_typing = notices.filter(|notice| notice.code.is_about_typing);
    let of_settings = other_settings(own, of_page).map(|notice| notice.at(line));
    let notices = of_typing.map(in_link).chain(of_settings);
    builder.notices.extend(notices);
    if !reading.is_accepted() {
        return None;
    }
    let refuse = |refused: Refused| builder.refusals.push(in_link(&refused.refusal));
    with_last_ball(reading.sheet, &keys).map_err(refuse).ok()
}

/// After a tap on the pin deck, the address holds that ball beside its lines.
fn with_last_ball(sheet: Sheet, keys: &Keys) -> Result<Sheet, Refused> {
    if !deck::has_ball(keys) {
        return Ok(sheet);
    }
    let left = deck::read_ball(keys, sheet.rules())?;
    Ok(play::leave::throw(left, &sheet, &cursor::read(keys))?.0)
}

fn matches_in(link: &Sheet, night: NightId, label: Option<String>) -> Vec<AddedMatch> {
    let matches = NightReport::of(link, night).matches.into_iter();
    let added = matches.map(|played| AddedMatch {
        night: label.clone(),
        sides: played
            .sides
            .map(|side| (link[side.team].name.clone(), side.points)),
    });
    added.collect()
}

fn other_settings(in_link: Settings, of_page: Settings) -> Option<Notice> {
    let differing = differences(in_link, of_page).into_iter();
    let words: Vec<String> = differing
        .filter(|(key, _)| OF_A_MATCH.contains(key))
        .map(|(key, own)| format!("{key} {own} where the page has {}", value(of_page, key)))
        .collect();
    let sentence = format!(
        "This link has {}. Its games are scored by the page's settings.",
        words.join(", and ")
    );
    (!words.is_empty()).then(|| LINK_SETTINGS.says(sentence))
}
