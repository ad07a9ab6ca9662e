//! The marks of a rule set.

use askama::Template;

use crate::game::Rules;

#[derive(Template)]
#[template(path = "parts/legend.html")]
pub struct Legend {
    pub rules: Rules,
}
