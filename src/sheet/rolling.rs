//! Averages that roll: with `establish`, handicaps follow the league's own scores.

use super::entry::Entry;
use super::terms::Terms;

/// What is known of one person's average, as her nights go by.
pub struct RollingAverage {
    /// How many games of her own take the place of her entering average.
    establish: u32,
    entering: Option<u16>,
    earlier: Bowled,
}

/// Games that she finished.
#[derive(Default)]
struct Bowled {
    games: u32,
    pins: u32,
}

impl Bowled {
    fn add(&mut self, entries: &[Entry]) {
        for entry in entries.iter().filter(|entry| entry.is_in_average()) {
            self.games += 1;
            self.pins += u32::from(entry.total);
        }
    }

    /// With the fraction dropped.
    fn average(&self) -> Option<u16> {
        u16::try_from(self.pins.checked_div(self.games)?).ok()
    }
}

impl RollingAverage {
    /// Before her first night.
    pub fn new(establish: u16) -> Self {
        Self {
            establish: establish.into(),
            entering: None,
            earlier: Bowled::default(),
        }
    }

    /// Takes up the entering average that the sheet gives with a game, if it gives one.
    pub fn meet(&mut self, entry: &Entry) {
        self.entering = entry.terms.and_then(Terms::average).or(self.entering);
    }

    pub fn add_night(&mut self, games: &[Entry]) {
        self.earlier.add(games);
    }

    /// `None` for a newcomer, who has only the night itself to go by.
    pub fn brought_to_the_night(&self) -> Option<u16> {
        if self.earlier.games >= self.establish {
            return self.earlier.average();
        }
        self.entering.or(self.earlier.average())
    }

    /// A newcomer's average for her first night.
    pub fn of_first_night(games: &[Entry]) -> Option<u16> {
        let mut tonight = Bowled::default();
        tonight.add(games);
        tonight.average()
    }
}
