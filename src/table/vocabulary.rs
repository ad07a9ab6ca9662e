//! The titles that give a column its role. A new title goes in `TITLES`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::role::Role;
use crate::lines::sums::Counting;
use crate::lines::terms::{AVERAGE_TITLES, HANDICAP_TITLES};
use crate::lines::title_key::{TitleKey, is_ignored};
use crate::notation::is_mark;

/// Each title is spelled as its `TitleKey`: in lower case, with words run together, and a 0 for any
/// number. So `Game 2 Score` is `game 0 score`. Where two titles give one thing, the earlier wins.
#[rustfmt::skip]
const TITLES: &[(Role, &[&str])] = &[
    (Role::Name, &[
        "name", "bowler", "player", "names", "bowlers", "players", "bowlername", "playername",
        "fullname", "nickname", "bowlernickname", "athlete", "athletename", "member", "student",
        "bowlersname", "playersname",
    ]),
    (Role::FirstName, &["firstname", "first", "givenname", "forename"]),
    (Role::LastName, &["lastname", "last", "surname", "familyname"]),
    (Role::Team, &["team", "teamname", "school", "team #", "teamno", "teamnumber"]),
    (Role::Night, &["night", "week", "wk", "week #", "weekno", "weeknumber"]),
    (Role::Date, &["date", "gamedate", "eventdate", "matchdate", "datebowled", "dateplayed"]),
    (Role::Season, &["season"]),
    (Role::GameNumber, &[
        "game", "gamenum", "gamenumber", "gameno", "game #", "round", "gm",
        "roundnumber", "roundnum", "roundno", "round #",
    ]),
    (Role::Throws, &["throws"]),
    (Role::Frame(0), &[
        "0", "f 0", "frame 0", "fr 0", "frame # 0", "0 st", "0 nd", "0 rd", "0 th",
        "0 stframe", "0 ndframe", "0 rdframe", "0 thframe",
    ]),
    (Role::Ball(0, 0), &[
        "f 0 t 0", "f 0 b 0", "f 0 r 0", "frame 0 ball 0", "frame 0 throw 0", "frame 0 roll 0",
        "frame 0 shot 0", "0 - 0", "f 0 - 0", "frame 0 - 0", "frame 0 0", "f 0 0",
        "0 a", "0 b", "0 c",
    ]),
    (Role::Fill, &[
        "fill", "fillball", "bonus", "bonusball", "extra", "extraball",
        "fill 0", "bonus 0", "extra 0",
    ]),
    (Role::Score, &[
        "scratch", "scr", "score", "scratchscore", "scratchtotal", "finalscore", "gamescore",
        "gametotal", "totalscore", "total", "tot", "totalpins", "pinfall",
    ]),
    (Role::Game(0), &[
        "game 0", "g 0", "game 0 score", "score 0", "game # 0", "gm 0", "g 0 score",
        "0 stgame", "0 ndgame", "0 rdgame", "0 thgame", "string 0", "0 g", "- 0 -", "scratch 0",
    ]),
    (Role::Count, &[
        "games", "scores", "gms", "gamesplayed", "gamesbowled", "totalgames", "# games",
        "frame",
    ]),
    (Role::Series(Counting::Either), &["series", "seriestotal", "totalseries", "grandtotal"]),
    (Role::Series(Counting::Scratch), &["scratchseries", "scrseries"]),
    (Role::Absent, &["absent", "blind"]),
    (Role::Present, &["present"]),
    (Role::Handicap, HANDICAP_TITLES),
    (Role::Average, AVERAGE_TITLES),
    (Role::Opponent, &[
        "opponent", "opp", "against", "vs", "opponents", "versus", "opponentteam", "opposingteam",
    ]),
    (Role::Match, &[
        "match", "matchup", "pair", "lanes", "lanepair", "match #", "matchno", "matchnumber",
    ]),
    (Role::Lane, &["lane", "lane #", "laneno", "lanenumber"]),
];

/// One of these makes a title such as `Series` or `Game 1` include the handicap.
const HANDICAP_WORDS: [&str; 6] = ["handicap", "hdcp", "hcap", "hcp", "hdc", "hc"];
/// What may stand between the two, as in `Total w/ Hdcp`.
const JOINING_WORDS: [&str; 5] = ["with", "w", "plus", "including", "incl"];

/// A frame past the tenth is still known, so that its header can be refused with the reason.
const HIGHEST_FRAME_TITLE: u32 = 30;

/// What the vocabulary makes of one cell of a header.
#[derive(Clone, Copy)]
pub struct Title {
    pub role: Role,
    /// Its place among the titles for that role.
    pub rank: usize,
    /// `1`, `G1` and `X` could as well be throws.
    pub is_marks: bool,
}

impl Title {
    pub fn of(text: &str) -> Self {
        let (role, rank) = look_up(text).unwrap_or((Role::Unused, 0));
        Self {
            role,
            rank,
            is_marks: text.chars().all(|c| is_ignored(c) || is_mark(c)),
        }
    }

    pub fn is_known(self) -> bool {
        self.role != Role::Unused
    }

    /// Whether it is a sign of a header. The others could as well be any words.
    pub fn is_common(self) -> bool {
        let is_aside = matches!(
            self.role,
            Role::Season | Role::Count | Role::Absent | Role::Present
        );
        self.is_known() && !is_aside && !self.role.pairs_teams()
    }
}

/// A title's role and its rank.
fn look_up(text: &str) -> Option<(Role, usize)> {
    let key = TitleKey::of(text)?;
    match find(key.pattern()) {
        Some((role, rank)) => Some((with_numbers(role, &key)?, rank)),
        None => Some((with_handicap(&key)?, 0)),
    }
}

fn find(pattern: &str) -> Option<(Role, usize)> {
    static BY_PATTERN: LazyLock<HashMap<&str, (Role, usize)>> = LazyLock::new(|| {
        let mut all = HashMap::new();
        for &(role, titles) in TITLES {
            for (rank, &title) in titles.iter().enumerate() {
                all.insert(title, (role, rank));
            }
        }
        all
    });
    BY_PATTERN.get(pattern).copied()
}

/// `Hdcp Series`, `Total w/ Hdcp`, `With handicap` or `Game 1 + Hdcp`.
fn with_handicap(key: &TitleKey) -> Option<Role> {
    let pattern = key.pattern();
    let from_h = &pattern[pattern.find('h')?..];
    let word = HANDICAP_WORDS.iter().find(|&word| from_h.contains(word))?;
    let rest = pattern.replace(word, "");
    let rest = rest.trim_matches([' ', '+', '/', '(', ')']);
    let before_joining = JOINING_WORDS
        .iter()
        .find_map(|word| rest.strip_suffix(word));
    let series = Role::Series(Counting::WithHandicap);
    if before_joining == Some("") {
        return Some(series);
    }
    let title = before_joining.unwrap_or(rest).trim_end_matches([' ', '(']);
    match with_numbers(find(title)?.0, key)? {
        Role::Score | Role::Series(_) => Some(series),
        Role::Game(number) => Some(Role::GameWithHandicap(number)),
        _ => None,
    }
}

/// Puts the title's numbers in place of the table's zeros. `None` if they make no sense.
fn with_numbers(role: Role, key: &TitleKey) -> Option<Role> {
    match (role, &key.numbers[..]) {
        (Role::Frame(_), &[frame @ 1..=HIGHEST_FRAME_TITLE]) => Some(Role::Frame(frame)),
        (Role::Ball(..), &[frame @ 1..=HIGHEST_FRAME_TITLE, ball @ 1..=3]) => {
            Some(Role::Ball(frame, ball))
        }
        (Role::Ball(..), &[frame @ 1..=10]) => Some(Role::Ball(frame, lettered_ball(key))),
        (Role::Game(_), &[number @ 1..=99]) => Some(Role::Game(number)),
        (Role::Frame(_) | Role::Ball(..) | Role::Game(_), _) => None,
        _ => Some(role),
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
