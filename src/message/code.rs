//! The codes that JSON gives and `fix=` takes. A code is never reworded.
//!
//! Those here are given from several places. Any other stands beside its words.

#[derive(Clone, Copy)]
pub struct Code {
    pub key: &'static str,
    /// What the page asks above a notice. One that only says how a table was read asks nothing.
    pub question: Option<&'static str>,
    /// Whether it is about how the lines were typed, so that writing them tidily would hide it.
    pub is_about_typing: bool,
    /// Whether each has its own figure or team to tell, where others of a kind are told once.
    pub is_told_each: bool,
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Code {
    pub const BAD_FIGURE: Self = Self::new("bad-figure");
    pub const BAD_HANDOVER: Self = Self::new("bad-handover");
    pub const BAD_HEADER: Self = Self::new("bad-header");
    pub const BAD_NAME: Self = Self::new("bad-name");
    pub const BAD_REQUEST: Self = Self::new("bad-request");
    pub const BAD_ROW: Self = Self::new("bad-row");
    pub const BAD_VALUE: Self = Self::new("bad-value");
    pub const DATE_AS_BALLS: Self = Self::asking("date-as-balls", "Is this a date?");
    pub const GAME_GUESSED: Self = Self::asking("game-guessed", "Which game is this?");
    pub const GAME_OVER: Self = Self::new("game-over");
    pub const LINE_LEFT_OUT: Self =
        Self::asking("line-left-out", "Is this line not needed?").told_each();
    pub const NAME_TAKEN: Self = Self::new("name-taken");
    pub const NO_GAMES: Self = Self::new("no-games");
    pub const NOT_THROWS: Self = Self::new("not-throws");
    pub const PAST_LIMIT: Self = Self::new("past-limit");
    pub const WRONG_TOTAL: Self = Self::new("wrong-total").told_each();

    pub const fn new(key: &'static str) -> Self {
        Self {
            key,
            question: None,
            is_about_typing: true,
            is_told_each: false,
        }
    }

    pub const fn asking(key: &'static str, question: &'static str) -> Self {
        Self {
            question: Some(question),
            ..Self::new(key)
        }
    }

    /// For a notice about what the sheet holds, which lasts however that is written.
    pub const fn lasting(self) -> Self {
        Self {
            is_about_typing: false,
            ..self
        }
    }

    pub const fn told_each(self) -> Self {
        Self {
            is_told_each: true,
            ..self
        }
    }
}
