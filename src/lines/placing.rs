//! Where a table's row belongs, by its own cells and by those above it, which may be merged.

use std::collections::HashMap;

use super::column::Column;
use super::dates::is_full_date;
use super::figure::is_number;
use super::fixtures::Clue;
use super::header::Header;
use super::seating::Seating;
use crate::message::Limit;
use crate::sheet::Night;

/// What a row's cells say. `None` is a blank cell, or no such column.
#[derive(Clone, Default)]
pub struct Placing {
    pub season: Option<String>,
    pub night: Option<String>,
    pub team: Option<String>,
    pub clues: Vec<Clue>,
    /// Whether the row may take the name above, as a merged cell leaves it to.
    pub may_borrow_name: bool,
}

/// What the rows above leave to a blank cell.
#[derive(Default)]
pub struct RowsAbove {
    pub name: Option<String>,
    season: String,
    /// Without its season.
    night: String,
    has_several_seasons: bool,
    /// For each label that was given a season, the label without it.
    plain_labels: HashMap<String, String>,
}

impl RowsAbove {
    pub fn meet_night_heading(&mut self, label: &str) {
        self.night = label.into();
    }

    /// Goes to a row's night and team. Gives whether a blank cell left either to the row above.
    pub fn follow(&mut self, placing: &Placing, header: &Header, seating: &mut Seating) -> bool {
        let mut borrows = false;
        match &placing.night {
            Some(label) => self.night.clone_from(label),
            None if !header.has(Column::Night) => {}
            None if header.is_own_csv => self.night.clear(),
            None => borrows |= !self.night.is_empty(),
        }
        if header.has(Column::Season) {
            self.meet_season(placing.season.as_deref());
            seating.go_to_night(&self.night_in_season(header));
        } else if header.has(Column::Night) {
            seating.go_to_night(&self.night);
        }
        match &placing.team {
            Some(name) => seating.team = seating.team_called(name),
            None if !header.has(Column::Team) => {}
            None if header.is_own_csv => seating.team = None,
            None => borrows |= seating.team.is_some(),
        }
        borrows
    }

    fn meet_season(&mut self, season: Option<&str>) {
        if let Some(season) = season
            && season != self.season
        {
            self.has_several_seasons |= !self.season.is_empty();
            self.season = season.into();
        }
    }

    /// `Season 2, Week 1`. A date with its year needs no season.
    fn night_in_season(&mut self, header: &Header) -> String {
        if self.season.is_empty() || is_full_date(&self.night) {
            return self.night.clone();
        }
        let mut label = with_title(&self.season, Column::Season, header);
        if !self.night.is_empty() {
            label += ", ";
            label += &with_title(&self.night, Column::Night, header);
        }
        if label.chars().count() > Limit::LABEL.most {
            label = label.chars().take(Limit::LABEL.most).collect();
            label.truncate(label.trim_end().len());
        }
        if !self.has_several_seasons && !self.plain_labels.contains_key(&label) {
            self.plain_labels.insert(label.clone(), self.night.clone());
        }
        label
    }

    /// With only one season, there is nothing to keep apart.
    pub fn drop_lone_season(&self, nights: &mut [Night]) {
        let plain = |night: &Night| self.plain_labels.get(night.label.as_ref()?);
        if self.has_several_seasons || !nights.iter().all(|night| plain(night).is_some()) {
            return;
        }
        for night in nights {
            night.label = plain(night).filter(|label| !label.is_empty()).cloned();
        }
    }
}

/// A bare number takes its column's title.
fn with_title(label: &str, column: Column, header: &Header) -> String {
    let index = header.columns.iter().position(|&other| other == column);
    let title = index.map_or("", |index| &header.titles[index]);
    if is_number(label) && !title.is_empty() && title.chars().all(char::is_alphabetic) {
        format!("{title} {label}")
    } else {
        label.into()
    }
}
