//! Every refusal and notice of a sheet, with its code and its words. `cause.rs` has those for throws.

use super::{Diagnostic, Given, Place, Score, Totals};
use crate::game::{PERFECT_SCORE, Rules};
use crate::notation::chars::{excerpt, trim};

pub const PAST_LIMIT: &str = "past-limit";

pub enum Problem<'a> {
    /// A request that is refused before its sheet is read.
    Request(String),
    BadValue {
        key: &'a str,
        typed: &'a str,
        expected: String,
    },
    NoThrows,
    TooMany {
        limit: usize,
        what: &'a str,
    },
    NotUtf8,
    NotThrows(&'a str),
    UnclosedQuote,
    ThrowsAsName(&'a str),
    InName(char),
    LooseHandicap,
    NoName,
    ThrowsInName,
    NameTaken(&'a str),
    TeamTaken(&'a str),
    TeamSettled,
    AlreadyBowling,
    AlreadyFinished,
    NoScoreGiven(Given),
    NotAFigure {
        typed: &'a str,
        what: &'a str,
    },
    NoTotal,
    NotATotal(&'a str),
    DateAsThrows(&'a str),
    BlindWithoutScore,
    WrongTotal {
        claim: u16,
        totals: Totals,
        score: &'a Score,
    },
    Title(&'a str, TitleFault),
    NoScoreColumn,
    NothingBelow(&'a str),
    BlankName,
    NotOneBall(&'a str),
    NoFirstBall(u8),
    ShortRow {
        cells: usize,
        columns: usize,
    },
    StrayCell {
        typed: &'a str,
        is_under_title: bool,
        has_one_column: bool,
    },
    RowLikeComment,
    // The rest are hints.
    TotalAsBalls {
        typed: &'a str,
        refusal: Option<&'a Diagnostic>,
    },
    SeriesAsGame(u16),
    SkippedGame,
    DateAsBalls(&'a str),
    LabelAsName(&'a str),
    LabelInRow {
        name: &'a str,
        is_titled: bool,
    },
    PerhapsTitle(&'a Diagnostic),
    GameInComment,
    NameOrBall(&'a str),
    DashAsSeparator {
        is_refused: bool,
    },
    SlashAsSeparator {
        typed: &'a str,
        packed: &'a str,
    },
    PaddedStrike(&'a str),
    EmptyFrame(u8),
    WordAsMark {
        word: &'a str,
        mark: &'a str,
    },
    SplitAfterCount(&'a str),
    OtherRules {
        fitting: Rules,
        chosen: Rules,
        totals: Option<&'a Diagnostic>,
    },
    FrameAsDate(&'a str),
    MissMoved(&'a Diagnostic),
    HeaderMissing(&'a str),
    TotalUnderFrame(&'a str),
    UnfinishedGame {
        frame: u8,
        total: u16,
    },
    UnnamedGame,
    GameGuessed(&'a str),
    GameTaken {
        wanted: u32,
        number: u32,
    },
    Misspelt {
        earlier: &'a str,
        later: &'a str,
    },
    ColumnsUnused(&'a [String]),
    RowUnused(&'a str),
    NameAlone(&'a str),
    FilledFromAbove {
        rows: usize,
    },
    SeriesDiffers {
        typed: &'a str,
        totals: Totals,
    },
}

pub enum TitleFault {
    Repeated,
    BesideFrames,
    FrameTwice,
    NoFrame,
    AfterGap(u32),
    NoFirstBall,
    RowIsFrame,
}

impl Problem<'_> {
    pub fn at(self, place: impl Into<Place>) -> Diagnostic {
        let (code, message) = self.wording();
        Diagnostic { place: place.into(), frame: None, code, message, fix: None }
    }

    fn wording(self) -> (&'static str, String) {
        match self {
            Self::Request(message) => ("bad-request", message),
            Self::BadValue { key, typed, expected } => {
                ("bad-value", format!("{} is no value for {key}, which is {expected}.", cite(typed)))
            }
            Self::NoThrows => ("no-games", "There are no throws to score. Give throws such as X 7/ 9-.".into()),
            Self::TooMany { limit, what } => (PAST_LIMIT, format!("This is past the limit of {limit} {what}.")),
            Self::NotUtf8 => ("not-utf8", "This character did not arrive as UTF-8 text. Type it again.".into()),
            Self::NotThrows(typed) => {
                let advice = "A name needs a colon after it, as in Ann: X 7/ 9-. A title or note starts with #.";
                ("not-throws", format!("{} is not throws. {advice}", cite(typed)))
            }
            Self::UnclosedQuote => ("unclosed-quote", "This quote opens a cell, and no quote closes it.".into()),
            Self::ThrowsAsName(typed) => {
                ("bad-name", format!("{} looks like throws, but a colon follows it as if it were a name.", cite(typed)))
            }
            Self::InName(';') => ("bad-name", "A name can't hold a semicolon.".into()),
            Self::InName(c) => ("bad-name", format!("A name can't hold the unseen character U+{:04X}.", u32::from(c))),
            Self::LooseHandicap => {
                ("bad-name", "A name takes one handicap, in brackets after it: Ann (+18) or Ann (avg 152).".into())
            }
            Self::NoName => ("bad-name", "Type the bowler's name, in UTF-8 text.".into()),
            Self::ThrowsInName => {
                ("bad-name", "Type just the name. The throws go in the bowler's own line, once it is there.".into())
            }
            Self::NameTaken(name) => {
                let advice = "Add an initial to tell two bowlers apart.";
                ("name-taken", format!("{} is already on the sheet, or named twice. {advice}", excerpt(name)))
            }
            Self::TeamTaken(name) => ("name-taken", format!("There is already a team called {}.", excerpt(name))),
            Self::TeamSettled => {
                ("bad-lineup", "A bowler's team can change only before her first finished game.".into())
            }
            Self::AlreadyBowling => {
                ("bad-lineup", "She has pins in this game, so it stays hers. If she left, choose Gone home.".into())
            }
            Self::AlreadyFinished => ("bad-lineup", "She finished this game. Mark her gone in the next one.".into()),
            Self::NoScoreGiven(Given::Blind) => ("bad-lineup", "Give her average, or a blind score up to 300.".into()),
            Self::NoScoreGiven(_) => ("bad-lineup", "Give the score, as a whole number from 1 to 300.".into()),
            Self::NotAFigure { typed, what } => {
                ("bad-figure", format!("{} is not {what}, which is a whole number from 0 to 300.", cite(typed)))
            }
            Self::NoTotal => ("bad-figure", "A total should follow the =, as in = 167.".into()),
            Self::NotATotal(typed) => (
                "bad-figure",
                format!(
                    "{} is not a total, which is a whole number up to {PERFECT_SCORE}. An absentee's is blind, or blind 140.",
                    cite(typed)
                ),
            ),
            Self::DateAsThrows(typed) => (
                "date-as-balls",
                format!("{} is a date, not throws. Give it a line of its own, or a column titled Date.", cite(typed)),
            ),
            Self::BlindWithoutScore => {
                let advice = "Give her average, as in Cy (avg 150): blind, or the score, as in Cy: blind 140.";
                ("no-blind-score", format!("A blind needs a score. {advice}"))
            }
            Self::WrongTotal { claim, totals, score } => {
                let so_far = if score.is_complete() { "" } else { " so far" };
                let sum = format!("{}{so_far}{}, not {claim}", totals.scratch, or_with_handicap(totals));
                match score.game() {
                    Some(_) => ("wrong-total", format!("The throws make {sum}.")),
                    None => ("wrong-total", format!("The game is {sum}. {AS_GAMES}")),
                }
            }
            Self::Title(title, fault) => {
                ("bad-header", format!("In this header row, {} {}", cite(title), fault.wording()))
            }
            Self::NoScoreColumn => {
                let titles = "Title the scores Score, or Game 1, Game 2 and so on; or the throws Throws, or 1 to 10.";
                let others = "The other titles are Name, Team, Date, Game, Average, Handicap and Series.";
                ("bad-header", format!("This header row names no column of scores or throws. {titles} {others}"))
            }
            Self::NothingBelow(what) => ("no-games", format!("This reads as {what}, but no game stands below it.")),
            Self::BlankName => ("bad-row", "This row has no name. If it adds up other rows, start it with #.".into()),
            Self::NotOneBall(typed) => {
                ("bad-row", format!("{} is in a column for one ball, from 0 to 10.", cite(typed)))
            }
            Self::NoFirstBall(frame) => {
                ("missing-ball", format!("Frame {frame}: the first ball's cell is empty. Write 0 for a miss."))
            }
            Self::ShortRow { cells, columns } => {
                let advice = "If it is a note, start it with #.";
                ("short-row", format!("This row has {cells} of the header's {columns} columns. {advice}"))
            }
            Self::StrayCell { typed, is_under_title, has_one_column } => {
                let what =
                    if is_under_title { "looks like more throws, in another column" } else { "stands under no title" };
                let advice = if has_one_column {
                    "If it belongs to the throws, put quotes round them."
                } else {
                    "Give its column a title."
                };
                ("bad-row", format!("{} {what}. {advice}", cite(typed)))
            }
            Self::RowLikeComment => {
                let advice = "Take the # away to score it, or put a space after the # to skip it.";
                ("game-in-comment", format!("This row holds a game, but starts like a comment. {advice}"))
            }
            Self::TotalAsBalls { typed, refusal } => {
                let read = refusal
                    .filter(|it| it.code == "too-many-pins")
                    .map_or(String::new(), |it| format!("{} ", it.message));
                (
                    "total-as-balls",
                    format!("{read}{} is read as balls. A game's total takes an = before it.", cite(typed)),
                )
            }
            Self::SeriesAsGame(total) => {
                ("series-as-game", format!("{total} is counted as a game, but it is the sum of the games before it."))
            }
            Self::SkippedGame => {
                let advice = "If she sat one out, add a header row: Name, Game 1, Game 2 and so on.";
                ("game-guessed", format!("The totals after this empty cell move up a game. {advice}"))
            }
            Self::DateAsBalls(typed) => {
                ("date-as-balls", format!("{} looks like a date, but is read as balls.", cite(typed)))
            }
            Self::LabelAsName(name) => {
                ("label-as-name", format!("{} is read as a bowler's name. If it is one, put it in quotes.", cite(name)))
            }
            Self::LabelInRow { name, is_titled } => {
                let advice = if is_titled { "" } else { " If the column holds no names, give it a title." };
                ("label-as-name", format!("{} is read as a bowler's name.{advice}", cite(name)))
            }
            Self::PerhapsTitle(refusal) => {
                (refusal.code, format!("{} If this line is a title, start it with #.", refusal.message))
            }
            Self::GameInComment => {
                ("game-in-comment", "This line starts with #, so it is skipped. A name with a # needs quotes.".into())
            }
            Self::NameOrBall(name) => {
                let advice = "If it is the first frame, mend it. If it is a name, put a colon after it.";
                ("name-or-ball", format!("{} is read as a bowler's name. {advice}", cite(name)))
            }
            Self::DashAsSeparator { is_refused } => {
                let advice = if is_refused { "Put spaces there instead." } else { "If these are misses, carry on." };
                ("dash-as-separator", format!("In throws, a dash is a miss, not a separator. {advice}"))
            }
            Self::SlashAsSeparator { typed, packed } => {
                let advice = format!("If {} is two counts, write {packed}.", cite(typed));
                ("slash-as-separator", format!("In throws, a slash is a spare, not a separator. {advice}"))
            }
            Self::PaddedStrike(typed) => {
                let advice = format!("The {} after it seems only to fill its place: leave those out.", cite(typed));
                ("padded-strike", format!("A strike has no second ball. {advice}"))
            }
            Self::EmptyFrame(frame) => {
                let read = format!("What follows the empty cell is counted as frame {frame}.");
                ("empty-frame", format!("{read} Fill in a missing frame, or put = before a total."))
            }
            Self::WordAsMark { word, mark } => {
                ("word-as-mark", format!("{} is a word, not a mark. Write {mark} for it.", cite(word)))
            }
            Self::SplitAfterCount(moved) => {
                ("split-after-count", format!("The S of a split goes before its count. Write {}.", excerpt(moved)))
            }
            Self::OtherRules { fitting, chosen, totals } => {
                let [fitting, chosen] = [fitting, chosen].map(|rules| rules.definition().label);
                let what =
                    totals.map_or("These throws fit".into(), |refusal| format!("{} That total fits", refusal.message));
                (
                    "other-rules",
                    format!("{what} the rules of {fitting}, but the sheet is under {chosen}. Are the rules right?"),
                )
            }
            Self::FrameAsDate(typed) => (
                "frame-as-date",
                format!("{} is a date. Spreadsheets turn a frame such as 8/1 into one: {AS_TEXT}", cite(typed)),
            ),
            Self::MissMoved(refusal) => {
                let turned = "Spreadsheets turn a frame such as 9- into -9, and that would explain it:";
                ("miss-moved", format!("{} {turned} {AS_TEXT}", refusal.message))
            }
            Self::HeaderMissing(typed) => {
                let advice = "Paste the header row too, so that each column is known.";
                ("header-missing", format!("{} looks like an average or a total, not throws. {advice}", cite(typed)))
            }
            Self::TotalUnderFrame(typed) => {
                ("total-as-balls", format!("{} is in a column of throws. {AS_GAMES}", cite(typed)))
            }
            Self::UnfinishedGame { frame, total } => {
                let read =
                    format!("This game stops in frame {frame} and counts as {total}, though her next has begun.");
                ("unfinished-game", format!("{read} Finish it or, if she left, end it with “out”."))
            }
            Self::UnnamedGame => (
                "unnamed-game",
                "This game has no name, so it is nobody else's. A name goes on its game's line.".into(),
            ),
            Self::GameGuessed(name) => {
                let advice = "If she joined later, put a line such as Game 2 above each game.";
                (
                    "game-guessed",
                    format!("{} has fewer games than others, and is counted from game 1. {advice}", cite(name)),
                )
            }
            Self::GameTaken { wanted, number } => {
                let advice = "Is the row repeated, or from another night?";
                (
                    "game-guessed",
                    format!("This bowler already has a game {wanted}, so it counts as game {number}. {advice}"),
                )
            }
            Self::Misspelt { earlier, later } => {
                ("name-misspelt", format!("{} and {} are counted as two bowlers.", cite(earlier), cite(later)))
            }
            Self::ColumnsUnused(titles) => ("columns-unused", format!("Not used: {}.", titles.join(", "))),
            Self::RowUnused(name) => ("row-unused", format!("The row {} is no bowler, so it is skipped.", cite(name))),
            Self::NameAlone(name) => {
                ("name-alone", format!("{} has a row to itself. If it is a team, write Team: before it.", cite(name)))
            }
            Self::FilledFromAbove { rows } => {
                let rows = if rows == 1 { "1 row".into() } else { format!("{rows} rows") };
                ("filled-from-above", format!("In {rows}, a blank name, night or team is taken from the row above."))
            }
            Self::SeriesDiffers { typed, totals } => {
                let sum = format!("{}{}", totals.scratch, or_with_handicap(totals));
                ("series-differs", format!("The games add up to {sum}, not {}. The games are what count.", cite(typed)))
            }
        }
    }
}

const AS_GAMES: &str = "If these columns hold games, title them Game 1, Game 2 and so on.";
const AS_TEXT: &str = "format the cells as text and type it again.";

fn or_with_handicap(totals: Totals) -> String {
    if totals.handicap > 0 { format!(", or {} with handicap", totals.with_handicap()) } else { String::new() }
}

impl TitleFault {
    fn wording(self) -> String {
        match self {
            Self::Repeated => "means the same as an earlier column. Rename one of them.".into(),
            Self::BesideFrames => "and the frame columns both hold throws. Keep one.".into(),
            Self::FrameTwice => "comes twice. Give each frame one column.".into(),
            Self::NoFrame => "is no frame. Put the fill balls in column 10.".into(),
            Self::AfterGap(frame) => format!("is there, but frame {frame} is not."),
            Self::NoFirstBall => "has no column for the frame's first ball before it.".into(),
            Self::RowIsFrame => "makes each row a frame. Give each game one row, with columns 1 to 10.".into(),
        }
    }
}

/// The user's own text, short and in quotes.
pub fn cite(typed: &str) -> String {
    format!("“{}”", excerpt(trim(typed)))
}

/// What a notice asks, above its message.
pub fn question(code: &str) -> &'static str {
    match code {
        "total-as-balls" => "Is this a game’s total?",
        "series-as-game" => "Is the last figure the series?",
        "date-as-balls" => "Is this a date?",
        "label-as-name" | "name-or-ball" => "Is this a bowler?",
        "name-misspelt" => "Are these one bowler?",
        "game-in-comment" => "Is this a game?",
        "dash-as-separator" => "Are these dashes misses?",
        "empty-frame" => "Is a frame missing?",
        "unfinished-game" => "Did this game end early?",
        "unnamed-game" => "Whose game is this?",
        "game-guessed" => "Which game is this?",
        "row-unused" => "Is this a row of sums?",
        "name-alone" => "Is this a team?",
        "filled-from-above" => "Were these cells merged?",
        "series-differs" => "Is this series right?",
        _ => "Is this what you meant?",
    }
}
