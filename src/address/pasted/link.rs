//! One pasted link, read alone.

use super::super::keys::{self, Keys};
use super::super::{answers, cursor, deck, settings};
use crate::lines::{Options, tokens};
use crate::message::{Code, Message, Messages, Notice};
use crate::notation::Span;
use crate::play::{self, Refused};
use crate::reading::Reading;
use crate::sheet::{Settings, Sheet};

const LINK_SETTINGS: Code = Code::asking("link-settings", "Are the rules the same?");

pub struct PastedLink {
    /// It is empty if the link is refused.
    pub sheet: Sheet,
    pub refusals: Messages,
    pub notices: Messages,
}

impl PastedLink {
    /// Its games are scored as the rest of the sheet is. `None` if the line is no link.
    pub fn read(line: Span, options: Options) -> Option<Self> {
        let mut keys = Keys::new(keys::decode(query_in(line)?.as_bytes()));
        let answers = answers::read(&mut keys, &mut Messages::default());
        let reading = Reading::of(&keys.take_text(), &answers, options);
        let mut link = Self {
            sheet: Sheet::empty(options.settings),
            refusals: Messages::default(),
            notices: Messages::default(),
        };
        let in_link = |message: &Message| {
            let words = format!(
                "{} This is inside the link, so open it to mend it.",
                message.words()
            );
            message.code.says(words).at(line)
        };
        let refusals = reading.refusals.kept().iter();
        link.refusals.extend(refusals.map(in_link));
        // The others are found again in the whole sheet, if they still hold there.
        let notices = reading.notices.kept().iter();
        let of_typing = notices.filter(|notice| notice.code.is_about_typing);
        link.notices.extend(of_typing.map(in_link));

        let own_settings = settings::read(&keys, &mut Messages::default());
        link.notices
            .extend(other_settings(own_settings, options.settings).map(|notice| notice.at(line)));
        if reading.is_accepted() {
            match with_last_ball(reading, &keys) {
                Ok(sheet) => link.sheet = sheet,
                Err(refused) => link.refusals.push(in_link(&refused.refusal)),
            }
        }
        Some(link)
    }
}

/// After a tap on the pin deck, the address holds that ball beside its lines.
fn with_last_ball(reading: Reading, keys: &Keys) -> Result<Sheet, Refused> {
    if !deck::has_ball(keys) {
        return Ok(reading.sheet);
    }
    let left = deck::read_ball(keys, reading.sheet.rules())?;
    let (sheet, _) = play::leave::throw(left, &reading.sheet, &cursor::read(keys))?;
    Ok(sheet)
}

pub fn is_link(line: Span) -> bool {
    query_in(line).is_some()
}

/// What stands between the `?` and the `#` of a link from any host, if it has throws.
fn query_in(line: Span) -> Option<String> {
    let link = without_sender(tokens::bare(line).text).trim_matches(['<', '>']);
    let (path, query) = link.split_once('?')?;
    if path.contains([' ', '\t', ',', '#']) {
        return None;
    }
    // A link that was copied from a page's source has its `&` escaped.
    let query = query.replace("&#38;", "&").replace("&amp;", "&");
    let query = query.split('#').next()?;
    let has_throws = query.split('&').any(|pair| pair.starts_with("throws="));
    has_throws.then(|| query.into())
}

/// A line that is copied from a chat starts with `Ann: ` or `[8 Oct, 21:14] Ann: `.
fn without_sender(line: &str) -> &str {
    let after_time = match line.split_once(']') {
        Some((_, after)) if line.starts_with('[') => after,
        _ => line,
    };
    let Some((sender, link)) = after_time.split_once(": ") else {
        return line;
    };
    let is_sender = !sender.contains(['#', '?']) && !tokens::has_delimiter(sender);
    if is_sender { link.trim_start() } else { line }
}

/// Who meets whom is left out, since a link of two teams needs no such rule.
fn other_settings(mut in_link: Settings, in_sheet: Settings) -> Option<Notice> {
    in_link.pairing = in_sheet.pairing;
    let both = settings::spelled(in_link)
        .into_iter()
        .zip(settings::spelled(in_sheet));
    let differing = both.filter(|(of_link, of_sheet)| of_link != of_sheet);
    let differences: Vec<String> = differing
        .map(
            |((key, in_link), (_, in_sheet))| match (in_link.as_str(), in_sheet.as_str()) {
                ("", _) => format!("no {key} where the page has {in_sheet}"),
                (_, "") => format!("{key} {in_link} where the page has none"),
                _ => format!("{key} {in_link} where the page has {in_sheet}"),
            },
        )
        .collect();
    let words = format!(
        "This link has {}. Its games are scored by the page's settings.",
        differences.join(", and ")
    );
    (!differences.is_empty()).then(|| LINK_SETTINGS.says(words))
}
