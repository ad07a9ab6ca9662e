//! What a user has said about her table, where its titles don't say enough.

use std::fmt;
use std::str::FromStr;

use super::tokens::undoubled;
use crate::notation::chars::as_words;
use crate::sheet::Identity;

const LAST_POSITION: usize = 256;

#[derive(Clone, Default)]
pub struct TableChoices {
    pub columns: Vec<ColumnChoice>,
    /// Whether a line that can't be read is left out with a notice, and not refused.
    pub leaves_out_unreadable: bool,
}

/// `Jugador=name` or `#7=skip`.
#[derive(Clone)]
pub struct ColumnChoice {
    pub column: ColumnName,
    pub role: Role,
}

#[derive(Clone)]
pub enum ColumnName {
    Title {
        typed: String,
        identity: Identity,
    },
    /// Counted from 0, though it is written from 1.
    Position(usize),
}

/// What a column can be said to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Name,
    Score,
    Bowler,
    Throws,
    Series,
    Game,
    Night,
    Season,
    Team,
    Average,
    Handicap,
    Absent,
    Present,
    Opponent,
    Match,
    Lane,
    Skip,
}

impl Role {
    /// Each with its key in an address, and its words in a menu.
    pub const ALL: [(Self, &str, &str); 17] = [
        (Self::Name, "name", "Name"),
        (Self::Score, "score", "Score"),
        (Self::Bowler, "bowler", "Scores of this bowler"),
        (Self::Throws, "throws", "Throws"),
        (Self::Series, "series", "Series"),
        (Self::Game, "game", "Game no."),
        (Self::Night, "night", "Date, week"),
        (Self::Season, "season", "Season"),
        (Self::Team, "team", "Team"),
        (Self::Average, "average", "Average"),
        (Self::Handicap, "handicap", "Handicap"),
        (Self::Absent, "absent", "Absent?"),
        (Self::Present, "present", "Present?"),
        (Self::Opponent, "opponent", "Opponent"),
        (Self::Match, "match", "Match"),
        (Self::Lane, "lane", "Lane"),
        (Self::Skip, "skip", "Skip"),
    ];

    fn key(self) -> &'static str {
        let row = Self::ALL.into_iter().find(|&(role, ..)| role == self);
        row.map_or("", |(_, key, _)| key)
    }

    fn from_key(typed: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        let (role, ..) = all.find(|(_, key, _)| key.eq_ignore_ascii_case(typed))?;
        Some(role)
    }
}

impl TableChoices {
    /// For each of these titles. A position beats a title, and a later choice beats an earlier.
    pub fn roles_of(&self, titles: &[&str]) -> Vec<Option<Role>> {
        let mut roles = vec![None; titles.len()];
        for (role, title) in roles.iter_mut().zip(titles) {
            if !title.is_empty() && !self.columns.is_empty() {
                *role = self.role_by_title(&identity_of(title));
            }
        }
        for choice in &self.columns {
            if let ColumnName::Position(position) = choice.column
                && let Some(role) = roles.get_mut(position)
            {
                *role = Some(choice.role);
            }
        }
        roles
    }

    fn role_by_title(&self, title: &Identity) -> Option<Role> {
        let mut latest_first = self.columns.iter().rev();
        let choice = latest_first.find(|choice| choice.column.title() == Some(title))?;
        Some(choice.role)
    }

    /// The columns that a header should have. One that is skipped is not missed.
    pub fn wanted(&self) -> impl Iterator<Item = &ColumnName> {
        let used = self.columns.iter().filter(|it| it.role != Role::Skip);
        used.map(|choice| &choice.column)
    }

    /// The titles by which the header is known.
    pub fn wanted_titles(&self) -> impl Iterator<Item = &Identity> {
        self.wanted().filter_map(ColumnName::title)
    }

    /// How many columns it takes to reach the last one that is named by its position.
    pub fn least_width(&self) -> usize {
        let widths = self.columns.iter().map(|choice| match choice.column {
            ColumnName::Position(position) => position + 1,
            ColumnName::Title { .. } => 0,
        });
        widths.max().unwrap_or(0)
    }
}

/// Capitals and spacing make no difference to a title.
pub fn identity_of(title: &str) -> Identity {
    Identity::of(&on_one_line(title))
}

fn on_one_line(title: &str) -> String {
    let words = undoubled(&as_words(title));
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl ColumnName {
    pub fn title(&self) -> Option<&Identity> {
        match self {
            Self::Title { identity, .. } => Some(identity),
            Self::Position(_) => None,
        }
    }

    fn titled(title: &str) -> Self {
        Self::Title {
            typed: on_one_line(title),
            identity: identity_of(title),
        }
    }

    /// `None` for an empty title, or a position that no table has.
    pub fn read(typed: &str) -> Option<Self> {
        let typed = typed.trim();
        match typed.strip_prefix('#').map(str::parse) {
            Some(Ok(number @ 1..=LAST_POSITION)) => Some(Self::Position(number - 1)),
            Some(Ok(_)) => None,
            _ => (!typed.is_empty()).then(|| Self::titled(typed)),
        }
    }
}

impl fmt::Display for ColumnName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Title { typed, .. } => write!(f, "{typed}"),
            Self::Position(position) => write!(f, "#{}", position + 1),
        }
    }
}

impl FromStr for ColumnChoice {
    /// What was expected.
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let (column, role) = typed.rsplit_once('=').unwrap_or_default();
        match (ColumnName::read(column), Role::from_key(role.trim())) {
            (Some(column), Some(role)) => Ok(Self { column, role }),
            _ => Err(format!(
                "a title or a position such as #7, then =, then one of {}",
                Role::ALL.map(|(_, key, _)| key).join(", ")
            )),
        }
    }
}

impl fmt::Display for ColumnChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.column, self.role.key())
    }
}
