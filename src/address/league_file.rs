//! What the league file asks of a query: a roster's `weeks` and `first-night`, and a sheet that fits.

use jiff::civil::Date;

use super::{Format, Query};
use crate::lines::settings::{MOST_WEEKS, between};
use crate::message::{Code, Limit, Place, Quote, Refusal};
use crate::play::schedule;
use crate::reading::Reading;
use crate::sheet::Sheet;
use crate::table::is_label_of_sums;

impl Query {
    /// The file of a roster has the season's schedule in it.
    pub(super) fn prepare_league_file(&self, reading: &mut Reading) {
        if self.format != Format::Xlsx || !reading.is_accepted() {
            return;
        }
        if reading.sheet.is_roster() {
            self.add_schedule(reading);
        }
        reading.refusals.extend(fits(&reading.sheet).err());
    }

    fn add_schedule(&self, reading: &mut Reading) {
        let Reading {
            sheet, refusals, ..
        } = reading;
        let weeks = self
            .keys
            .read("weeks", refusals, |typed| between(1, MOST_WEEKS, typed));
        let first_night = self.keys.read("first-night", refusals, |typed| {
            typed
                .parse::<Date>()
                .map_err(|_| "a date such as 2026-09-24".into())
        });
        let teams = &sheet.draft().bookings;
        let one_round = schedule::weeks_in_a_round(teams.len()).min(MOST_WEEKS.into());
        let weeks = weeks.map_or(one_round, usize::from);
        let rows: usize = teams.iter().map(|team| team.waiting.len()).sum();
        match Limit::WAITING.allows(rows * weeks) {
            Ok(()) => *sheet = schedule::from_roster(sheet, weeks, first_night),
            Err(refusal) => refusals.push(refusal.at(Place::key("weeks"))),
        }
    }
}

/// A row is known by its name, and a game by its column.
fn fits(sheet: &Sheet) -> Result<(), Refusal> {
    let last_game = sheet.rounds().map(|round| sheet[round].number).max();
    Limit::GAME_COLUMNS.allows(last_game.unwrap_or(0) as usize)?;
    let mut names = sheet.bowlers().map(|bowler| sheet[bowler].name.as_deref());
    let words = match names.find(|name| name.is_none_or(is_label_of_sums)) {
        None => return Ok(()),
        Some(None) => {
            "A league file needs a name for every game. Add the names, or take the CSV.".into()
        }
        Some(Some(name)) => format!(
            "In a league file, {} would be read as a row of sums. Give her another name, or take the CSV.",
            Quote::of(name)
        ),
    };
    Err(Code::BAD_NAME.says(words))
}
