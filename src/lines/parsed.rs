//! What the reader made of a text, before the lints have looked at it.

use super::source::Source;
use crate::message::{Code, Messages, Refusal};
use crate::sheet::{Settings, Sheet};

pub struct Parsed {
    pub sheet: Sheet,
    pub sources: Vec<Source>,
    pub refusals: Messages,
    /// Those that only the whole sheet shows. No line's source points to them.
    pub late_refusals: Messages,
    /// What the reader itself has to tell, such as the lines that it was asked to leave out.
    pub notices: Messages,
    /// In step with the sheet's entries, if `Options::keep_typing` asked for it.
    pub typed_frames: Vec<Vec<String>>,
}

impl Parsed {
    /// A title that is refused for want of games may be one itself, so the lints get to see it.
    pub(super) fn without_games(
        settings: Settings,
        refusal: Refusal,
        sources: Vec<Source>,
    ) -> Self {
        let is_about_title = refusal.code() == Code::NOT_THROWS;
        let mut parsed = Self::refused(settings, refusal);
        if is_about_title && let Some(mut title) = sources.into_iter().find(Source::is_title) {
            title.refusal = Some(0);
            parsed.sources.push(title);
        }
        parsed
    }

    pub(super) fn refused(settings: Settings, refusal: Refusal) -> Self {
        Self {
            sheet: Sheet::empty(settings),
            sources: Vec::new(),
            refusals: refusal.into(),
            late_refusals: Messages::default(),
            notices: Messages::default(),
            typed_frames: Vec::new(),
        }
    }
}
