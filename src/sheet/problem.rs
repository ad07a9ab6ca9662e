//! Every refusal and notice of a sheet, with its code and its words. `cause.rs` has those for throws.

use super::{Diagnostic, Place, Totals};
use crate::game::Rules;
use crate::notation::chars::{excerpt, trim};

pub const PAST_LIMIT: &str = "past-limit";

/// Each row is a variant of `Problem` with its facts, then its code, then its message as `format!` takes it.
macro_rules! problems {
    ($($name:ident $(($fact:ident: $type:ty))? $({$($field:ident: $of:ty),*})? => $code:expr, $($words:expr),+;)*) => {
        pub enum Problem<'a> {
            $($name $(($type))? $({$($field: $of),*})?),*
        }

        impl Problem<'_> {
            fn wording(self) -> (&'static str, String) {
                match self {
                    $(Self::$name $(($fact))? $({$($field),*})? => ($code, format!($($words),+))),*
                }
            }
        }
    };
}

problems! {
    // The request
    Request(message: String) => "bad-request", "{message}";
    BadValue { key: &'a str, typed: &'a str, expected: String } => "bad-value",
        "{} is no value for {key}, which is {expected}.", cite(typed);
    NoThrows => "no-games", "There are no throws to score. Give throws such as X 7/ 9-.";
    TooMany { limit: usize, what: &'a str } => PAST_LIMIT, "This is past the limit of {limit} {what}.";
    NotUtf8 => "not-utf8", "This character did not arrive as UTF-8 text. Type it again.";

    // Lines
    NotThrows(typed: &'a str) => "not-throws",
        "{} is not throws. A name needs a colon after it, as in Ann: X 7/ 9-. A title or note starts with #.",
        cite(typed);
    NothingBelow(what: &'a str) => "no-games", "This reads as {what}, but no game stands below it.";
    ThrowsAsName(typed: &'a str) => "bad-name",
        "{} looks like throws, but a colon follows it as if it were a name.", cite(typed);
    SemicolonInName => "bad-name", "A name can't hold a semicolon.";
    UnseenInName(c: char) => "bad-name", "A name can't hold the unseen character U+{:04X}.", u32::from(c);
    LooseHandicap => "bad-name", "A name takes one handicap, in brackets after it: Ann (+18) or Ann (avg 152).";
    NotAFigure { typed: &'a str, what: &'a str } => "bad-figure",
        "{} is not {what}, which is a whole number from 0 to 300.", cite(typed);
    NoTotal => "bad-figure", "A total should follow the =, as in = 167.";
    NotATotal(typed: &'a str) => "bad-figure",
        "{} is not a total, which is a whole number up to 300. An absentee's is blind, or blind 140.", cite(typed);
    DateAsThrows(typed: &'a str) => "date-as-balls",
        "{} is a date, not throws. Give it a line of its own, or a column titled Date.", cite(typed);
    BlindWithoutScore => "no-blind-score",
        "A blind needs a score. Give her average, as in Cy (avg 150): blind, or the score, as in Cy: blind 140.";
    WrongTotal { claim: u16, totals: Totals, is_complete: bool } => "wrong-total",
        "The throws make {}{}{}, not {claim}.",
        totals.scratch, only_if(!is_complete, " so far"), or_with_handicap(totals);
    TotalsDiffer { claim: u16, totals: Totals } => "wrong-total",
        "The game is {}{}, not {claim}. {AS_GAMES}", totals.scratch, or_with_handicap(totals);

    // Tables
    UnclosedQuote => "unclosed-quote", "This quote opens a cell, and no quote closes it. For the same as above, leave the cell empty.";
    TitleRepeated(title: &'a str) => "bad-header",
        "{} means the same as an earlier column. Rename one of them.", in_header(title);
    BesideFrames(title: &'a str) => "bad-header",
        "{} and the frame columns both hold throws. Keep one.", in_header(title);
    FrameTwice(title: &'a str) => "bad-header", "{} comes twice. Give each frame one column.", in_header(title);
    NoSuchFrame(title: &'a str) => "bad-header", "{} is no frame. Put the fill balls in column 10.", in_header(title);
    FrameSkipped { title: &'a str, frame: u32 } => "bad-header",
        "{} is there, but frame {frame} is not.", in_header(title);
    NoFirstBallColumn(title: &'a str) => "bad-header",
        "{} has no column for the frame's first ball before it.", in_header(title);
    RowIsFrame(title: &'a str) => "bad-header",
        "{} makes each row a frame. Give each game one row, with columns 1 to 10.", in_header(title);
    NoScoreColumn => "bad-header",
        "This header row names no column of scores or throws. \
         Title the scores Score, or Game 1, Game 2 and so on; or the throws Throws, or 1 to 10. \
         The other titles are Name, Team, Date, Game, Average, Handicap and Series.";
    BlankName => "bad-row", "This row has no name. If it adds up other rows, start it with #.";
    NotOneBall(typed: &'a str) => "bad-row", "{} is in a column for one ball, from 0 to 10.", cite(typed);
    NoFirstBall(frame: u8) => "missing-ball", "Frame {frame}: the first ball's cell is empty. Write 0 for a miss.";
    ShortRow { cells: usize, columns: usize } => "short-row",
        "This row has {cells} of the header's {columns} columns. If it is a note, start it with #.";
    StrayCell { typed: &'a str, is_under_title: bool, has_one_column: bool } => "bad-row", "{} {}. {}", cite(typed),
        if is_under_title { "looks like more throws, in another column" } else { "stands under no title" },
        if has_one_column { "If it belongs to the throws, put quotes round them." } else { "Give its column a title." };
    RowLikeComment => "game-in-comment",
        "This row holds a game, but starts like a comment. \
         Take the # away to score it, or put a space after the # to skip it.";

    // Newcomers and the line-up
    NoName => "bad-name", "Type the bowler's name, in UTF-8 text.";
    ThrowsInName => "bad-name", "Type just the name. The throws go in the bowler's own line, once it is there.";
    NameTaken(name: &'a str) => "name-taken",
        "{} is already on the sheet, or named twice. Add an initial to tell two bowlers apart.", excerpt(name);
    TeamTaken(name: &'a str) => "name-taken", "There is already a team called {}.", excerpt(name);
    TeamSettled => "bad-lineup", "A bowler's team can change only before her first finished game.";
    AlreadyBowling => "bad-lineup", "She has pins in this game, so it stays hers. If she left, choose Gone home.";
    AlreadyFinished => "bad-lineup", "She finished this game. Mark her gone in the next one.";
    NoBlindGiven => "bad-lineup", "Give her average, or a blind score up to 300.";
    NoScoreGiven => "bad-lineup", "Give the score, as a whole number from 1 to 300.";

    // Hints at totals and labels
    TotalAsBalls { typed: &'a str, refusal: Option<&'a Diagnostic> } => "total-as-balls",
        "{}{} is read as balls. A game's total takes an = before it.",
        refusal.filter(|it| it.code == "too-many-pins").map_or(String::new(), |it| it.message.clone() + " "),
        cite(typed);
    TotalUnderFrame(typed: &'a str) => "total-as-balls", "{} is in a column of throws. {AS_GAMES}", cite(typed);
    AmongTotals(typed: &'a str) => "bad-figure",
        "{} can't stand among totals. A handicap or an average goes in brackets after the name, \
         a blind has a line of its own, and a series is left out.", cite(typed);
    FigureInName { figure: &'a str, name: &'a str } => "figure-in-name",
        "{} is read as part of the name {}. If it is, put the name in quotes.", cite(figure), cite(name);
    SeriesAsGame(total: u16) => "series-as-game",
        "{total} is counted as a game, but it is the sum of the games before it.";
    DateAsBalls(typed: &'a str) => "date-as-balls", "{} looks like a date, but is read as balls.", cite(typed);
    LabelAsName(name: &'a str) => "label-as-name",
        "{} is read as a bowler's name. If it is one, put it in quotes.", cite(name);
    LabelInRow { name: &'a str, is_titled: bool } => "label-as-name", "{} is read as a bowler's name.{}",
        cite(name), only_if(!is_titled, " If the column holds no names, give it a title.");
    LabelAsNight(label: &'a str) => "label-as-night",
        "{} is read as a night, and its figures as games.", cite(label);
    PerhapsTitle(refusal: &'a Diagnostic) => refusal.code,
        "{} If this line is a title, start it with #.", refusal.message;
    GameInComment => "game-in-comment", "This line starts with #, so it is skipped. A name with a # needs quotes.";
    HeadingInComment => "heading-in-comment",
        "This line starts with #, so it is only a note. Without the #, it starts a night, a game or a team.";
    GameInTitle(score: &'a str) => "game-in-title",
        "This line is read as a title, so {} is not scored. A game is written Ann: 187, and a title starts with #.",
        cite(score);
    AbsenceAsName(word: &'a str) => "label-as-name",
        "{} is read as part of a name, so these scores count as bowled. For an absentee, give each game as \
         blind 140 or vacant 120, in a cell or line of its own.", cite(word);
    NameOrBall(name: &'a str) => "name-or-ball",
        "{} is read as a bowler's name. If it is the first frame, mend it. If it is a name, put a colon after it.",
        cite(name);

    // Hints at handicaps
    AverageAsPins(pins: u16) => "odd-handicap",
        "This is read as a handicap of {pins} pins a game. If it is one, write +{pins}.";
    BracketsInName(figure: &'a str) => "figure-in-name",
        "{} is read as part of the name. A handicap is written Ann (+18) or Ann (avg 152).", cite(figure);
    ScoreAsHandicap { handicap: u16 } => "odd-handicap",
        "{handicap} pins are added to the game, but look like its score with handicap. If so, title the column Total.";
    NoAverageYet { handicap: u16 } => "odd-handicap",
        "An average of 0 gives {handicap} pins a game. If she has no average yet, leave the cell empty.";
    SeriesHandicap { handicap: u16 } => "odd-handicap",
        "{handicap} pins are added to each game, but look like a whole series' handicap. Give one game's.";
    AverageOfOwnGames => "odd-handicap",
        "Each average is that of its own row's games, and gives a handicap. For none, title the column Mean.";

    // Hints at marks and separators
    DashAsSeparator { is_refused: bool } => "dash-as-separator", "In throws, a dash is a miss, not a separator. {}",
        if is_refused { "Put spaces there instead." } else { "If these are misses, carry on." };
    SlashAsSeparator { typed: &'a str, packed: &'a str } => "slash-as-separator",
        "In throws, a slash is a spare, not a separator. If {} is two counts, write {packed}.", cite(typed);
    PaddedStrike(typed: &'a str) => "padded-strike",
        "A strike has no second ball. The {} after it seems only to fill its place: leave those out.", cite(typed);
    EmptyFrame(frame: u8) => "empty-frame",
        "What follows the empty cell is counted as frame {frame}. Fill in a missing frame, or put = before a total.";
    WordAsMark { word: &'a str, mark: &'a str } => "word-as-mark",
        "{} is a word, not a mark. Write {mark} for it.", cite(word);
    SplitAfterCount(moved: &'a str) => "split-after-count",
        "The S of a split goes before its count. Write {}.", excerpt(moved);
    OtherRules { fitting: Rules, chosen: Rules, totals: Option<&'a Diagnostic> } => "other-rules",
        "{} the rules of {}, but the sheet is under {}. Are the rules right?",
        totals.map_or("These throws fit".into(), |refusal| refusal.message.clone() + " That total fits"),
        fitting.definition().label, chosen.definition().label;

    // Hints at spreadsheets
    FrameAsDate(typed: &'a str) => "frame-as-date",
        "{} is a date. Spreadsheets turn a frame such as 8/1 into one: {AS_TEXT}", cite(typed);
    MissMoved(refusal: &'a Diagnostic) => "miss-moved",
        "{} Spreadsheets turn a frame such as 9- into -9, and that would explain it: {AS_TEXT}", refusal.message;
    HeaderMissing(typed: &'a str) => "header-missing",
        "{} looks like an average or a total, not throws. Paste the header row too, so that each column is known.",
        cite(typed);
    ColumnsUnused(titles: &'a [String]) => "columns-unused", "Not used: {}.", titles.join(", ");
    RowUnused(name: &'a str) => "row-unused", "The row {} is no bowler, so it is skipped.", cite(name);
    NameAlone(name: &'a str) => "name-alone",
        "{} has a row to itself. If it is a team or a night, write Team: or Night: before it.", cite(name);
    FilledFromAbove { rows: usize } => "filled-from-above",
        "In {rows} row{}, a blank name, night, team or handicap is taken from a row above.", only_if(rows > 1, "s");
    SeriesDiffers { typed: &'a str, totals: Totals } => "series-differs",
        "The games add up to {}{}, not {}. The games are what count.",
        totals.scratch, or_with_handicap(totals), cite(typed);

    // Hints at the order of lines
    UnfinishedGame { frame: u8, total: u16 } => "unfinished-game",
        "This game stops in frame {frame} and counts as {total}, though her next has begun. \
         Finish it or, if she left, end it with “out”.";
    UnnamedGame => "unnamed-game", "This game has no name, so it is nobody else's. A name goes on its game's line.";
    SkippedGame => "game-guessed",
        "The totals after this empty cell move up a game. \
         If she sat one out, add a header row: Name, Game 1, Game 2 and so on.";
    GameGuessed(name: &'a str) => "game-guessed",
        "{} has fewer games than others, and is counted from game 1. \
         If that is right, put Game 1 at the top. If she joined later, put a line such as Game 2 above each game.", cite(name);
    AbsentOnce { number: u32 } => "absent-once",
        "This stands for game {number} only, so the team is a bowler short in the next. \
         Give each game its own blind, vacant or out.";
    LoneVacancy { number: u32 } => "lone-vacancy",
        "This counts in game {number}, which nobody bowls. Two places need two names, such as Vacant 1 and Vacant 2.";
    NightSplit => "night-split",
        "Each time of day is a night of its own. If they are one night, give the date alone.";
    GameTaken { wanted: u32, number: u32 } => "game-guessed",
        "This bowler already has a game {wanted}, so it counts as game {number}. \
         Is the row repeated, or from another night?";
    Misspelt { earlier: &'a str, later: &'a str } => "name-misspelt",
        "{} and {} are counted as two bowlers.", cite(earlier), cite(later);
}

impl Problem<'_> {
    pub fn at(self, place: impl Into<Place>) -> Diagnostic {
        let (code, message) = self.wording();
        Diagnostic {
            place: place.into(),
            frame: None,
            code,
            message,
            fix: None,
        }
    }
}

const AS_GAMES: &str = "If these columns hold games, title them Game 1, Game 2 and so on.";
const AS_TEXT: &str = "format the cells as text and type it again.";

fn only_if(applies: bool, words: &str) -> &str {
    if applies { words } else { "" }
}

fn or_with_handicap(totals: Totals) -> String {
    if totals.handicap > 0 {
        format!(", or {} with handicap", totals.with_handicap())
    } else {
        String::new()
    }
}

fn in_header(title: &str) -> String {
    format!("In this header row, {}", cite(title))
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
        "figure-in-name" => "Is this figure part of the name?",
        "odd-handicap" => "Is this handicap right?",
        "name-misspelt" => "Are these one bowler?",
        "game-in-comment" | "game-in-title" => "Is this a game?",
        "heading-in-comment" => "Is this a heading?",
        "dash-as-separator" => "Are these dashes misses?",
        "empty-frame" => "Is a frame missing?",
        "unfinished-game" => "Did this game end early?",
        "unnamed-game" => "Whose game is this?",
        "game-guessed" | "lone-vacancy" => "Which game is this?",
        "absent-once" => "Was this for the whole night?",
        "night-split" => "Are these one night?",
        "row-unused" | "label-as-night" => "Is this a row of sums?",
        "name-alone" => "Is this a team?",
        "filled-from-above" => "Were these cells merged?",
        "series-differs" => "Is this series right?",
        _ => "Is this what you meant?",
    }
}
