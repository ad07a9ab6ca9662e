//! The titles that give a column or a name's brackets a meaning.

use arrayvec::{ArrayString, ArrayVec};

use crate::game::FRAMES;
use crate::notation::chars::{fold, is_blank, is_quote};
use crate::notation::is_mark;

/// What a column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Name,
    FirstName,
    LastName,
    Team,
    Night,
    GameNumber,
    Throws,
    Frame(u32),
    Ball(u32, u32),
    Fill,
    Total,
    Game(u32),
    Series,
    Handicap,
    Average,
    Opponent,
    /// A label that the two teams of a match share.
    Match,
    Lane,
    /// These two are only in the product's own CSV, which is known by its `after_1`.
    Derived,
    Kind,
    Unknown,
    Untitled,
}

impl Column {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }

    pub fn is_known(self) -> bool {
        !matches!(self, Self::Unknown | Self::Untitled)
    }

    /// Known in anyone's table, not only the product's own.
    pub fn is_common(self) -> bool {
        self.is_known() && !matches!(self, Self::Derived | Self::Kind) && !self.pairs_teams()
    }

    pub fn pairs_teams(self) -> bool {
        matches!(self, Self::Opponent | Self::Match | Self::Lane)
    }

    pub fn holds_throws(self) -> bool {
        self == Self::Throws || self.place_in_game().is_some()
    }

    /// The frame and the ball at which its throws start.
    pub fn place_in_game(self) -> Option<(u32, u32)> {
        match self {
            Self::Frame(frame) => Some((frame, 1)),
            Self::Ball(frame, ball) => Some((frame, ball)),
            Self::Fill => Some((FRAMES.into(), 4)),
            _ => None,
        }
    }
}

/// A 0 stands for any number. Where two titles give one thing, the earlier wins.
#[rustfmt::skip]
const TITLES: [(Column, &[&str]); 20] = [
    (Column::Name, &["name", "bowler", "player", "names", "bowlers", "players", "bowlername", "playername",
        "fullname", "nickname", "bowlernickname", "athlete", "athletename", "member", "student"]),
    (Column::FirstName, &["firstname", "first", "givenname", "forename"]),
    (Column::LastName, &["lastname", "last", "surname", "familyname"]),
    (Column::Team, &["team", "teamname", "school", "team #", "teamno", "teamnumber"]),
    (Column::Night, &["night", "date", "gamedate", "eventdate", "week", "matchdate", "datebowled", "dateplayed",
        "wk", "week #", "weekno", "weeknumber"]),
    (Column::GameNumber, &["game", "gamenum", "gamenumber", "gameno", "game #", "round", "gm"]),
    (Column::Throws, &["throws"]),
    (Column::Frame(0), &["0", "f 0", "frame 0", "fr 0", "frame # 0", "0 st", "0 nd", "0 rd", "0 th",
        "0 stframe", "0 ndframe", "0 rdframe", "0 thframe"]),
    (Column::Ball(0, 0), &["f 0 t 0", "f 0 b 0", "f 0 r 0", "frame 0 ball 0", "frame 0 throw 0", "frame 0 roll 0",
        "frame 0 shot 0", "0 - 0", "f 0 - 0", "frame 0 - 0", "frame 0 0", "f 0 0", "0 a", "0 b", "0 c"]),
    (Column::Fill, &["fill", "fillball", "bonus", "bonusball", "extra", "extraball", "fill 0", "bonus 0", "extra 0"]),
    (Column::Total, &["scratch", "scr", "score", "scratchscore", "scratchtotal", "finalscore", "gamescore", "gametotal",
        "totalscore", "total", "tot", "totalpins", "pinfall"]),
    (Column::Game(0), &["game 0", "g 0", "game 0 score", "score 0", "game # 0", "gm 0", "g 0 score",
        "0 stgame", "0 ndgame", "0 rdgame", "0 thgame", "string 0"]),
    (Column::Series, &["series", "scratchseries", "seriestotal", "totalseries"]),
    (Column::Handicap, &["handicap", "hdcp", "hcp", "hcap", "hdc"]),
    (Column::Average, &["average", "avg", "ave", "enteringaverage", "enteringavg", "enteringave", "bookaverage",
        "bookavg", "bookave", "leagueaverage", "leagueavg", "leagueave", "avgbefore", "av"]),
    (Column::Opponent, &["opponent", "opp", "against", "vs", "opponents", "versus", "opponentteam", "opposingteam"]),
    (Column::Match, &["match", "matchup", "pair", "lanes", "lanepair", "match #", "matchno", "matchnumber"]),
    (Column::Lane, &["lane", "lane #", "laneno", "lanenumber"]),
    (Column::Derived, &["after 0", "max"]),
    (Column::Kind, &["kind"]),
];

/// A title's letters in lower case, with each number or sign set apart: `Frame_1` is `frame 0` and 1.
pub struct Key {
    pattern: ArrayString<24>,
    pub numbers: ArrayVec<u32, 2>,
}

impl Key {
    /// `None` for text that is too long or has too many numbers to be a title.
    pub fn of(title: &str) -> Option<Self> {
        let (mut key, mut before) = (
            Self {
                pattern: ArrayString::new(),
                numbers: ArrayVec::new(),
            },
            ' ',
        );
        for c in title.chars().map(|c| fold(c).to_ascii_lowercase()) {
            let follows_word = key.pattern.ends_with(char::is_alphabetic);
            let is_ignored =
                is_blank(c) || is_quote(c) || matches!(c, '_' | '.') || (c == '-' && follows_word);
            match (c.to_digit(10), key.numbers.last_mut()) {
                (Some(digit), Some(number)) if before.is_ascii_digit() => {
                    *number = number.checked_mul(10)?.checked_add(digit)?
                }
                _ if is_ignored => {}
                (digit, _) => {
                    if !(key.pattern.is_empty() || follows_word && c.is_alphabetic()) {
                        key.pattern.try_push(' ').ok()?;
                    }
                    key.pattern
                        .try_push(if digit.is_some() { '0' } else { c })
                        .ok()?;
                    digit
                        .map_or(Ok(()), |digit| key.numbers.try_push(digit))
                        .ok()?;
                }
            }
            before = c;
        }
        Some(key)
    }

    pub fn pattern(&self) -> &str {
        &self.pattern
    }
}

#[derive(Clone, Copy)]
pub struct Title {
    pub column: Column,
    /// Its place among the titles for that column.
    pub rank: usize,
    /// `1`, `G1` and `X` could as well be throws.
    pub is_marks: bool,
}

impl Title {
    pub fn of(text: &str) -> Self {
        let mut seen = text
            .chars()
            .filter(|&c| !is_blank(c) && !is_quote(c) && !matches!(c, '_' | '.'))
            .peekable();
        let otherwise = if seen.peek().is_none() {
            Column::Untitled
        } else {
            Column::Unknown
        };
        let (column, rank) = Key::of(text)
            .and_then(|key| look_up(&key))
            .unwrap_or((otherwise, 0));
        Self {
            column,
            rank,
            is_marks: column != Column::Untitled && seen.all(is_mark),
        }
    }
}

fn look_up(key: &Key) -> Option<(Column, usize)> {
    let rank_in = |titles: &[&str]| titles.iter().position(|title| *title == key.pattern());
    let (column, rank) = TITLES
        .iter()
        .find_map(|(column, titles)| Some((*column, rank_in(titles)?)))?;
    let column = match (column, &key.numbers[..]) {
        (Column::Frame(_), &[frame @ 1..=30]) => Column::Frame(frame),
        (Column::Ball(..), &[frame @ 1..=30, ball @ 1..=3]) => Column::Ball(frame, ball),
        (Column::Ball(..), &[frame @ 1..=10]) => {
            Column::Ball(frame, key.pattern.chars().last()?.to_digit(36)? - 9)
        }
        (Column::Game(_), &[number @ 1..=99]) => Column::Game(number),
        (Column::Frame(_) | Column::Ball(..) | Column::Game(_), _) => return None,
        (column, _) => column,
    };
    Some((column, rank))
}
