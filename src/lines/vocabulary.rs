//! The titles that give a column or a name's brackets a meaning. A new title goes in `TITLES`.

use super::column::{Column, Counting};
use super::title_key::{TitleKey, is_ignored};
use crate::notation::is_mark;

/// Each title is spelled as its `TitleKey`: in lower case, with words run together, and a 0 for any
/// number. So `Game 2 Score` is `game 0 score`. Where two titles give one thing, the earlier wins.
#[rustfmt::skip]
const TITLES: &[(Column, &[&str])] = &[
    (Column::Name, &[
        "name", "bowler", "player", "names", "bowlers", "players", "bowlername", "playername",
        "fullname", "nickname", "bowlernickname", "athlete", "athletename", "member", "student",
        "bowlersname", "playersname",
    ]),
    (Column::FirstName, &["firstname", "first", "givenname", "forename"]),
    (Column::LastName, &["lastname", "last", "surname", "familyname"]),
    (Column::Team, &["team", "teamname", "school", "team #", "teamno", "teamnumber"]),
    (Column::Night, &[
        "night", "date", "gamedate", "eventdate", "week", "matchdate", "datebowled", "dateplayed",
        "wk", "week #", "weekno", "weeknumber",
    ]),
    (Column::Season, &["season"]),
    (Column::GameNumber, &[
        "game", "gamenum", "gamenumber", "gameno", "game #", "round", "gm",
        "roundnumber", "roundnum", "roundno", "round #",
    ]),
    (Column::Throws, &["throws"]),
    (Column::Frame(0), &[
        "0", "f 0", "frame 0", "fr 0", "frame # 0", "0 st", "0 nd", "0 rd", "0 th",
        "0 stframe", "0 ndframe", "0 rdframe", "0 thframe",
    ]),
    (Column::Ball(0, 0), &[
        "f 0 t 0", "f 0 b 0", "f 0 r 0", "frame 0 ball 0", "frame 0 throw 0", "frame 0 roll 0",
        "frame 0 shot 0", "0 - 0", "f 0 - 0", "frame 0 - 0", "frame 0 0", "f 0 0",
        "0 a", "0 b", "0 c",
    ]),
    (Column::Fill, &[
        "fill", "fillball", "bonus", "bonusball", "extra", "extraball",
        "fill 0", "bonus 0", "extra 0",
    ]),
    (Column::Total, &[
        "scratch", "scr", "score", "scratchscore", "scratchtotal", "finalscore", "gamescore",
        "gametotal", "totalscore", "total", "tot", "totalpins", "pinfall",
    ]),
    (Column::Game(0), &[
        "game 0", "g 0", "game 0 score", "score 0", "game # 0", "gm 0", "g 0 score",
        "0 stgame", "0 ndgame", "0 rdgame", "0 thgame", "string 0", "0 g",
    ]),
    (Column::GameCount, &[
        "games", "scores", "gms", "gamesplayed", "gamesbowled", "totalgames", "# games",
    ]),
    (Column::Series(Counting::Either), &["series", "seriestotal", "totalseries", "grandtotal"]),
    (Column::Series(Counting::Scratch), &["scratchseries", "scrseries"]),
    (Column::Absent, &["absent", "blind"]),
    (Column::Present, &["present"]),
    (Column::Handicap, &["handicap", "hdcp", "hcp", "hcap", "hdc"]),
    (Column::Average, &[
        "average", "avg", "ave", "enteringaverage", "enteringavg", "enteringave", "bookaverage",
        "bookavg", "bookave", "leagueaverage", "leagueavg", "leagueave", "avgbefore", "av",
    ]),
    (Column::Opponent, &[
        "opponent", "opp", "against", "vs", "opponents", "versus", "opponentteam", "opposingteam",
    ]),
    (Column::Match, &[
        "match", "matchup", "pair", "lanes", "lanepair", "match #", "matchno", "matchnumber",
    ]),
    (Column::Lane, &["lane", "lane #", "laneno", "lanenumber"]),
    (Column::Derived, &["after 0", "max"]),
    (Column::Kind, &["kind"]),
    (Column::Handover, &["handover"]),
];

/// One of these makes a title such as `Series` or `Game 1` include the handicap.
const HANDICAP_WORDS: [&str; 6] = ["handicap", "hdcp", "hcap", "hcp", "hdc", "hc"];
/// What may stand between the two, as in `Total w/ Hdcp`.
pub const JOINING_WORDS: [&str; 5] = ["with", "w", "plus", "including", "incl"];

/// A frame past the tenth is still known, so that its header can be refused with the reason.
pub const HIGHEST_FRAME_TITLE: u32 = 30;

/// What the vocabulary makes of one cell of a header.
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
        if text.chars().all(is_ignored) {
            return Self {
                column: Column::Untitled,
                rank: 0,
                is_marks: false,
            };
        }
        let (column, rank) = look_up(text).unwrap_or((Column::Unknown, 0));
        Self {
            column,
            rank,
            is_marks: text.chars().all(|c| is_ignored(c) || is_mark(c)),
        }
    }
}

/// A title's column and its rank.
fn look_up(text: &str) -> Option<(Column, usize)> {
    let key = TitleKey::of(text)?;
    match find(key.pattern()) {
        Some((column, rank)) => Some((with_numbers(column, &key)?, rank)),
        None => Some((with_handicap(&key)?, 0)),
    }
}

fn find(pattern: &str) -> Option<(Column, usize)> {
    TITLES.iter().find_map(|&(column, titles)| {
        let rank = titles.iter().position(|&title| title == pattern)?;
        Some((column, rank))
    })
}

/// `Hdcp Series`, `Total w/ Hdcp`, `With handicap` or `Game 1 + Hdcp`.
fn with_handicap(key: &TitleKey) -> Option<Column> {
    let pattern = key.pattern();
    let word = HANDICAP_WORDS.iter().find(|&word| pattern.contains(word))?;
    let rest = pattern.replace(word, "");
    let rest = rest.trim_matches([' ', '+', '/', '(', ')']);
    let before_joining = JOINING_WORDS
        .iter()
        .find_map(|word| rest.strip_suffix(word));
    let series = Column::Series(Counting::WithHandicap);
    if before_joining == Some("") {
        return Some(series);
    }
    let title = before_joining.unwrap_or(rest).trim_end_matches([' ', '(']);
    match with_numbers(find(title)?.0, key)? {
        Column::Total | Column::Series(_) => Some(series),
        Column::Game(number) => Some(Column::GameWithHandicap(number)),
        _ => None,
    }
}

/// Puts the title's numbers in place of the table's zeros. `None` if they make no sense.
fn with_numbers(column: Column, key: &TitleKey) -> Option<Column> {
    match (column, &key.numbers[..]) {
        (Column::Frame(_), &[frame @ 1..=HIGHEST_FRAME_TITLE]) => Some(Column::Frame(frame)),
        (Column::Ball(..), &[frame @ 1..=HIGHEST_FRAME_TITLE, ball @ 1..=3]) => {
            Some(Column::Ball(frame, ball))
        }
        (Column::Ball(..), &[frame @ 1..=10]) => Some(Column::Ball(frame, lettered_ball(key))),
        (Column::Game(_), &[number @ 1..=99]) => Some(Column::Game(number)),
        (Column::Frame(_) | Column::Ball(..) | Column::Game(_), _) => None,
        _ => Some(column),
    }
}

/// `10b` is the tenth frame's second ball.
fn lettered_ball(key: &TitleKey) -> u32 {
    match key.pattern() {
        "0 a" => 1,
        "0 b" => 2,
        _ => 3,
    }
}
