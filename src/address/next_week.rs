//! The standing sheet's form for next week: a night's label, and two teams' lines.

use super::keys::Keys;
use crate::lines::heading::{self, Heading};
use crate::message::{Code, Messages};

/// Adds the match that the form asks for, if any, below the title in `text`.
pub(super) fn add_match(text: &mut String, keys: &Keys, refusals: &mut Messages) {
    let (Some(home), Some(away)) = (keys.filled("home"), keys.filled("away")) else {
        return;
    };
    let mut lines = vec![text.clone()];
    if let Some(label) = keys.filled("tonight") {
        lines.push(heading::spelled(&Heading::Night(
            label.replace(['\r', '\n'], " "),
        )));
    }
    lines.push(home.into());
    if home == away {
        refusals.push(
            Code::BAD_VALUE
                .says("A team can't play itself. Go back, and choose two different teams."),
        );
    } else {
        lines.push(away.into());
    }
    *text = lines.join("\n").trim_start().into();
}
