//! What Undo goes back through. Whatever was done, its step is the difference from the address before.
//!
//! `undo=up*3_41.2*+9f3c` lists the steps, oldest first, and then a checksum of the lines that the
//! newest starts from. A step is a query of its own, here `up=3&41.2=`: seat 3 was up, and the lines
//! lacked the 2 bytes after their first 41.

use super::difference::{self, Splice};
use super::href::Encoded;
use super::keys::{Keys, Pairs};
use super::{cursor, packed, settings};
use crate::message::Messages;
use crate::play::Cursor;
use crate::sheet::Settings;

/// A form whose lines can be changed sends the query of the page that it stood on.
pub const BEFORE: &str = "before";
const KEY: &str = "undo";
/// Every link on the page repeats the steps, so only the latest are kept.
const MOST_STEPS: usize = 8;
/// A longer one is packed. A new name changes every line of a season in the same way.
const LONGEST_READABLE_STEP: usize = 200;
const PACKED: &str = "packed*";

/// All that Undo brings back.
#[derive(Clone)]
pub struct State {
    /// Tidy lines.
    pub text: String,
    pub settings: Settings,
    pub cursor: Cursor,
}

impl State {
    pub(super) fn read(text: String, keys: &Keys) -> Self {
        Self {
            settings: settings::read(keys, "", &mut Messages::default()),
            cursor: cursor::read(keys),
            text,
        }
    }

    /// The pad is left out, since Undo leaves her on the one that she chose last.
    fn pairs(&self) -> Pairs {
        let settings = Settings {
            chosen_pad: None,
            ..self.settings
        };
        [settings::pairs(settings), cursor::pairs(&self.cursor)].concat()
    }
}

#[derive(Clone, Default)]
pub struct History {
    /// Oldest first.
    steps: Vec<String>,
    checksum: String,
}

impl History {
    pub(super) fn read(keys: &Keys) -> Self {
        let mut words = keys
            .value(KEY)
            .rsplit(' ')
            .filter(|word| !word.contains(char::is_control));
        let checksum = words.next().unwrap_or_default().into();
        let mut steps: Vec<String> = words.take(MOST_STEPS).map(String::from).collect();
        steps.reverse();
        Self { steps, checksum }
    }

    /// With the latest steps that fit in so many bytes of an address.
    pub(super) fn pair(&self, room: usize) -> Option<(&'static str, String)> {
        let from = |oldest| format!("{} {}", self.steps[oldest..].join(" "), self.checksum);
        let fits = |value: &String| Encoded::pair(KEY, value).length() <= room;
        Some((KEY, (0..self.steps.len()).map(from).find(fits)?))
    }

    /// Nothing is left if the lines were changed by hand, since the steps would then garble them.
    pub(super) fn leading_to(&self, text: &str) -> Self {
        if self.checksum == checksum(text) {
            self.clone()
        } else {
            Self::default()
        }
    }

    /// With one more step, unless nothing changed.
    pub(super) fn then(&self, before: &State, after: &State) -> Self {
        let mut history = self.leading_to(&before.text);
        let splices = difference::between(&after.text, &before.text);
        if splices.is_empty() && before.pairs() == after.pairs() {
            return history;
        }
        if history.steps.len() == MOST_STEPS {
            history.steps.remove(0);
        }
        history.steps.push(spell_step(&before.pairs(), &splices));
        history.checksum = checksum(&after.text);
        history
    }

    /// The state one step before `text`, and the history that it had.
    pub(super) fn back_from(&self, text: &str) -> Option<(State, Self)> {
        let mut steps = self.leading_to(text).steps;
        let (keys, splices) = read_step(&steps.pop()?)?;
        let state = State::read(difference::applied(&splices, text)?, &keys);
        let checksum = checksum(&state.text);
        Some((state, Self { steps, checksum }))
    }
}

fn checksum(text: &str) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    format!("{:x}", crc.sum() as u16)
}

fn spell_step(pairs: &Pairs, splices: &[Splice]) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.extend_pairs(pairs);
    for splice in splices {
        query.append_pair(&format!("{}.{}", splice.kept, splice.dropped), &splice.text);
    }
    match query.finish() {
        // An empty word would be lost at the start of the list.
        step if step.is_empty() => swap_signs("&"),
        step if step.len() <= LONGEST_READABLE_STEP => swap_signs(&step),
        step => [PACKED, &packed::pack(&step)].concat(),
    }
}

/// A query's signs change places with two that an address needn't encode.
fn swap_signs(step: &str) -> String {
    let swap = |sign| match sign {
        '=' => '*',
        '*' => '=',
        '&' => '_',
        '_' => '&',
        other => other,
    };
    step.chars().map(swap).collect()
}

fn read_step(step: &str) -> Option<(Keys, Vec<Splice>)> {
    let query = match step.strip_prefix(PACKED) {
        Some(value) => packed::unpack(value).ok()?,
        None => swap_signs(step),
    };
    let pairs: Vec<(String, String)> = serde_urlencoded::from_str(&query).ok()?;
    let splices = pairs.iter().filter_map(read_splice).collect();
    Some((Keys::new(pairs), splices))
}

fn read_splice((key, text): &(String, String)) -> Option<Splice> {
    let (kept, dropped) = key.split_once('.')?;
    Some(Splice {
        kept: kept.parse().ok()?,
        dropped: dropped.parse().ok()?,
        text: text.clone(),
    })
}
