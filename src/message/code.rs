//! The codes that JSON gives and `fix=` takes. A code is never reworded, and `docs/hints.md` has each.

#[derive(Clone, Copy)]
pub struct Code {
    pub key: &'static str,
    /// What the page asks above a notice.
    pub question: &'static str,
    /// Whether it is about how the lines were typed, so that writing them tidily would hide it.
    pub is_about_typing: bool,
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// A problem with how something was typed.
pub(super) const fn plain(key: &'static str) -> Code {
    asking(key, "Is this what you meant?")
}

/// The same, with a question of its own.
const fn asking(key: &'static str, question: &'static str) -> Code {
    Code {
        key,
        question,
        is_about_typing: true,
    }
}

/// A doubt about what the sheet holds, which lasts however it is written.
const fn lasting(key: &'static str, question: &'static str) -> Code {
    Code {
        is_about_typing: false,
        ..asking(key, question)
    }
}

impl Code {
    // The request
    pub const BAD_REQUEST: Self = plain("bad-request");
    pub const BAD_VALUE: Self = plain("bad-value");
    pub const NO_GAMES: Self = plain("no-games");
    pub const NOT_UTF8: Self = plain("not-utf8");
    pub const PAST_LIMIT: Self = plain("past-limit");

    // Workbooks
    pub const FORMULA_UNSAVED: Self = asking("formula-unsaved", "Are these cells blank?");
    pub const SHEET_UNUSED: Self = asking("sheet-unused", "Are the scores all here?");

    // Throws. `notation` has the rest, since the library gives them too.
    pub const BAD_LEAVE: Self = plain("bad-leave");
    pub const GAME_OVER: Self = plain("game-over");
    pub const MISSING_BALL: Self = plain("missing-ball");
    pub const TOO_MANY_PINS: Self = plain("too-many-pins");

    // Lines
    pub const BAD_FIGURE: Self = plain("bad-figure");
    pub const BAD_NAME: Self = plain("bad-name");
    pub const NO_BLIND_SCORE: Self = plain("no-blind-score");
    pub const NOT_THROWS: Self = plain("not-throws");
    pub const WRONG_TOTAL: Self = plain("wrong-total");

    // Tables
    pub const BAD_HEADER: Self = plain("bad-header");
    pub const BAD_ROW: Self = plain("bad-row");
    pub const SHORT_ROW: Self = asking("short-row", "Is a cell missing?");
    pub const UNCLOSED_QUOTE: Self = plain("unclosed-quote");

    // Edits
    pub const BAD_HANDOVER: Self = plain("bad-handover");
    pub const BAD_LINEUP: Self = plain("bad-lineup");
    pub const NAME_TAKEN: Self = plain("name-taken");

    // Doubts about figures
    pub const FIGURE_IN_NAME: Self = asking("figure-in-name", "Is this figure part of the name?");
    pub const OTHER_FORMULA: Self = asking("other-formula", "Is this the league’s formula?");
    pub const ODD_HANDICAP: Self = asking("odd-handicap", "Is this handicap right?");
    pub const SERIES_AS_GAME: Self = asking("series-as-game", "Is the last figure the series?");
    pub const TOTAL_AS_BALLS: Self = asking("total-as-balls", "Is this a game’s total?");

    // Doubts about labels
    pub const DATE_AS_BALLS: Self = asking("date-as-balls", "Is this a date?");
    pub const GAME_IN_COMMENT: Self = asking("game-in-comment", "Is this a game?");
    pub const GAME_IN_TITLE: Self = asking("game-in-title", "Is this a game?");
    pub const HEADING_IN_COMMENT: Self = lasting("heading-in-comment", "Is this a heading?");
    pub const LABEL_AS_NAME: Self = asking("label-as-name", "Is this a bowler?");
    pub const LABEL_AS_NIGHT: Self = asking("label-as-night", "Is this a row of sums?");
    pub const NAME_OR_BALL: Self = asking("name-or-ball", "Is this a bowler?");

    // Doubts about a league
    pub const LINK_SETTINGS: Self = asking("link-settings", "Are the rules the same?");
    pub const LINK_UNUSED: Self = asking("link-unused", "Is this match here twice?");
    pub const NO_AVERAGE: Self = lasting("no-average", "Does she bowl from scratch?");
    pub const NO_OPPONENT: Self = lasting("no-opponent", "Who played whom?");
    pub const UNFINISHED_MATCH: Self = lasting("unfinished-match", "Is this match over?");
    pub const ODD_MATCH: Self = lasting("odd-match", "Who played whom?");

    // Doubts about marks
    pub const DASH_AS_SEPARATOR: Self = asking("dash-as-separator", "Are these dashes misses?");
    pub const EMPTY_FRAME: Self = asking("empty-frame", "Is a frame missing?");
    pub const FRAME_AS_DATE: Self = plain("frame-as-date");
    pub const MISS_MOVED: Self = plain("miss-moved");
    pub const NUMBERED_FRAMES: Self = lasting("numbered-frames", "Are the frames numbered?");
    pub const OTHER_RULES: Self = plain("other-rules");
    pub const PADDED_STRIKE: Self = asking("padded-strike", "Is there a miss after every strike?");
    pub const SLASH_AS_SEPARATOR: Self = asking("slash-as-separator", "Are these slashes spares?");
    pub const SPLIT_AFTER_COUNT: Self = plain("split-after-count");
    pub const WORD_AS_MARK: Self = asking("word-as-mark", "Is this a game?");

    // Doubts about tables
    pub const COLUMN_MISSING: Self = asking("column-missing", "Has a title changed?");
    pub const COLUMNS_UNUSED: Self = plain("columns-unused");
    pub const FILLED_FROM_ABOVE: Self = asking("filled-from-above", "Were these cells merged?");
    pub const HEADER_MISSING: Self = plain("header-missing");
    pub const LINE_LEFT_OUT: Self = asking("line-left-out", "Is this line not needed?");
    pub const NAME_ALONE: Self = asking("name-alone", "Is this a team?");
    pub const NIGHT_SPLIT: Self = asking("night-split", "Are these one night?");
    pub const ROW_UNUSED: Self = asking("row-unused", "Is this a row of sums?");
    pub const SERIES_DIFFERS: Self = asking("series-differs", "Are these totals right?");

    // Doubts about the order of lines
    pub const ABSENT_ONCE: Self = lasting("absent-once", "Was this for the whole night?");
    pub const GAME_GUESSED: Self = asking("game-guessed", "Which game is this?");
    pub const LONE_VACANCY: Self = lasting("lone-vacancy", "Which game is this?");
    pub const NAME_MISSPELT: Self = asking("name-misspelt", "Are these one bowler?");
    pub const REPEATED_GAMES: Self = lasting("repeated-games", "Were these games entered twice?");
    pub const UNFINISHED_GAME: Self = lasting("unfinished-game", "Did this game end early?");
    pub const UNNAMED_GAME: Self = asking("unnamed-game", "Whose game is this?");
}

impl Code {
    /// Whether each one is told with its own figure or row, where others of a kind are told once.
    pub fn is_told_each(self) -> bool {
        [
            Self::WRONG_TOTAL,
            Self::SERIES_DIFFERS,
            Self::SERIES_AS_GAME,
            Self::ODD_HANDICAP,
            Self::SHORT_ROW,
            Self::ROW_UNUSED,
            Self::NAME_ALONE,
            Self::LINE_LEFT_OUT,
            Self::COLUMN_MISSING,
        ]
        .contains(&self)
    }

    /// Whether saying what a table's columns hold might mend it.
    pub fn may_be_of_columns(self) -> bool {
        [Self::BAD_HEADER, Self::HEADER_MISSING].contains(&self)
    }
}
