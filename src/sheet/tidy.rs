//! A sheet back to lines that read as the same sheet.

use super::{Entry, Handicap, Sheet, name};
use crate::game::Game;

pub struct TidyLine {
    /// `None` for a title or comment.
    pub entry: Option<usize>,
    pub text: String,
}

impl Sheet {
    pub fn tidy_lines(&self) -> impl Iterator<Item = TidyLine> {
        let mut notes = self.notes.iter().peekable();
        let mut entries = self.entries.iter().enumerate().peekable();
        std::iter::from_fn(move || {
            let entries_above = entries.peek().map_or(usize::MAX, |&(index, _)| index);
            if let Some(note) = notes.next_if(|note| note.entries_above <= entries_above) {
                return Some(TidyLine { entry: None, text: format!("# {}", note.text) });
            }
            let (index, entry) = entries.next()?;
            Some(TidyLine { entry: Some(index), text: self.tidy_line(entry, &entry.game) })
        })
    }

    /// The entry's line with `game` in it. A claimed total stays only while the score does.
    pub fn tidy_line(&self, entry: &Entry, game: &Game) -> String {
        let heading = heading(self.name(entry), entry.new_handicap);
        let line = match (heading.as_str(), game.has_begun()) {
            (":", true) => game.to_string(),
            (_, true) => format!("{heading} {game}"),
            (":", false) if self.entries.len() == 1 => String::new(),
            (_, false) => heading,
        };
        match entry.claim {
            Some(claim) if game.has_begun() && game.total() == entry.total => format!("{line} = {claim}"),
            _ => line,
        }
    }

    /// The lines that put every bowler in a new round, the last round's bowlers first.
    pub fn next_round_lines(&self) -> impl Iterator<Item = String> {
        let rounds = self.rounds.len();
        let present = self.round(rounds - 1).map(|entry| &self.bowlers[entry.bowler]);
        let behind = self.bowlers.iter().filter(move |bowler| bowler.entries.len() < rounds);
        present.chain(behind).flat_map(move |bowler| {
            std::iter::repeat_n(heading(bowler.name.as_deref(), None), rounds + 1 - bowler.entries.len())
        })
    }
}

/// `Ann (+18):`. Alone, it is a game with no ball yet; so is `:` for the unnamed bowler.
pub(super) fn heading(name: Option<&str>, handicap: Option<Handicap>) -> String {
    let name = name::spelled(name.unwrap_or_default());
    match handicap {
        Some(handicap) => format!("{name} {handicap}:").trim_start().to_owned(),
        None => format!("{name}:"),
    }
}
