//! A handicap league, worked out again with no code of the product's.

use std::collections::BTreeMap;

pub const TEAMS: [&str; 8] = [
    "Herons", "Otters", "Wrens", "Moles", "Hares", "Toads", "Newts", "Pikes",
];
pub const RULES: &str = "Rules: establish=3 bye=win";
const HEADER: &str = "Week,Date,Lane,Team,Bowler,Avg,Game 1,Game 2,Game 3";

/// One bowler's week.
#[derive(Clone, Debug)]
pub struct Row {
    pub week: usize,
    /// Counted from the start of the season.
    pub day: i32,
    pub lane: usize,
    pub team: String,
    pub name: String,
    pub entering: u32,
    pub games: Games,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Games {
    Bowled([u32; 3]),
    Blind,
    ToCome,
}

/// For each team: points won, scratch pins, and pins with handicap.
pub type Standings = BTreeMap<String, (f64, u64, u64)>;

impl Row {
    pub fn date(&self) -> String {
        let first_night = jiff::civil::date(2026, 9, 3);
        (first_night + jiff::Span::new().days(self.day)).to_string()
    }

    pub fn cells(&self) -> [String; 3] {
        match self.games {
            Games::Bowled(games) => games.map(|game| game.to_string()),
            Games::Blind => ["blind"; 3].map(String::from),
            Games::ToCome => Default::default(),
        }
    }

    #[cfg(feature = "cli")]
    pub fn is_in_match_of(&self, other: &Row) -> bool {
        (self.week, self.lane.div_ceil(2)) == (other.week, other.lane.div_ceil(2))
    }

    /// Her own, from the days before, once she has three games.
    pub fn average(&self, season: &[Row]) -> u32 {
        let earlier = season
            .iter()
            .filter(|row| row.name == self.name && row.day < self.day);
        let games: Vec<u32> = earlier.filter_map(Row::bowled).flatten().collect();
        games
            .iter()
            .sum::<u32>()
            .checked_div(games.len() as u32)
            .unwrap_or(self.entering)
    }

    fn bowled(&self) -> Option<[u32; 3]> {
        match self.games {
            Games::Bowled(games) => Some(games),
            _ => None,
        }
    }
}

pub fn table(season: &[Row]) -> Vec<String> {
    let line = |row: &Row| {
        let Row {
            week,
            lane,
            team,
            name,
            entering,
            ..
        } = row;
        format!(
            "{week},{},{lane},{team},{name},{entering},{}",
            row.date(),
            row.cells().join(",")
        )
    };
    let top = ["Thursday league", RULES, HEADER].map(String::from);
    top.into_iter().chain(season.iter().map(line)).collect()
}

/// Under `RULES`, for a season in which each match is wholly bowled or wholly to come.
pub fn standings(season: &[Row]) -> Standings {
    let mut pins: BTreeMap<(usize, usize), (&str, [u32; 3], u32)> = BTreeMap::new();
    for row in season.iter().filter(|row| row.games != Games::ToCome) {
        let average = row.average(season);
        let handicap = 220u32.saturating_sub(average) * 90 / 100;
        let games = row.bowled().unwrap_or([average - 10; 3]);
        let (_, with_handicap, scratch) = pins
            .entry((row.week, row.lane))
            .or_insert((&row.team, [0; 3], 0));
        for (sum, game) in with_handicap.iter_mut().zip(games) {
            *sum += game + handicap;
            *scratch += game;
        }
    }
    let share = |ours: u32, theirs: u32| f64::from(ours.cmp(&theirs) as i8 + 1) / 2.0;
    let mut standings = Standings::new();
    for (&(week, lane), (team, ours, scratch)) in &pins {
        let series: u32 = ours.iter().sum();
        let other_lane = if lane % 2 == 1 { lane + 1 } else { lane - 1 };
        let won = match pins.get(&(week, other_lane)) {
            Some((_, theirs, _)) => {
                (0..3)
                    .map(|game| share(ours[game], theirs[game]))
                    .sum::<f64>()
                    + share(series, theirs.iter().sum())
            }
            None => 4.0,
        };
        let standing = standings.entry(team.to_string()).or_default();
        *standing = (
            standing.0 + won,
            standing.1 + u64::from(*scratch),
            standing.2 + u64::from(series),
        );
    }
    standings
}
