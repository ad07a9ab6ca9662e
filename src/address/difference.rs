//! What turns one text into another, in few bytes.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// Keep so many bytes, drop so many, and put in some text.
pub struct Splice {
    pub kept: usize,
    pub dropped: usize,
    pub text: String,
}

/// The time grows as the square of the lines, so both must be short enough for a link.
pub fn between(from: &str, to: &str) -> Vec<Splice> {
    let from: Vec<&str> = from.split_inclusive('\n').collect();
    let to: Vec<&str> = to.split_inclusive('\n').collect();
    let mut splices = Vec::new();
    let mut kept = 0;
    for (old, new) in runs(&from, &to) {
        let (old, new) = (from[old].concat(), to[new].concat());
        if old == new {
            kept += old.len();
            continue;
        }
        let head = alike(old.chars(), new.chars());
        let tail = alike(old[head..].chars().rev(), new[head..].chars().rev());
        splices.push(Splice {
            kept: kept + head,
            dropped: old.len() - head - tail,
            text: new[head..new.len() - tail].into(),
        });
        kept = tail;
    }
    splices
}

/// The lines of each that stand for one another. Where they pair off, they go one by one, so that
/// a new name doesn't bring each game's balls with it.
fn runs(from: &[&str], to: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    let mut runs = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, from, to) {
        match operation.as_tag_tuple() {
            (DiffTag::Replace, old, new) if old.len() == new.len() => {
                runs.extend(old.zip(new).map(|(old, new)| (old..old + 1, new..new + 1)));
            }
            (_, old, new) => runs.push((old, new)),
        }
    }
    runs
}

/// How many bytes are the same before the first that differ.
fn alike(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    let same = one.zip(other).take_while(|(one, other)| one == other);
    same.map(|(character, _)| character.len_utf8()).sum()
}

/// `None` if the splices were made for some other text.
pub fn applied(splices: &[Splice], mut text: &str) -> Option<String> {
    let mut changed = String::new();
    for splice in splices {
        let (kept, rest) = text.split_at_checked(splice.kept)?;
        changed.extend([kept, &splice.text]);
        text = rest.get(splice.dropped..)?;
    }
    Some(changed + text)
}
