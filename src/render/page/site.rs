//! The web site that the pages belong to.

/// What its webmaster has set. The two addresses are fit for a link.
#[derive(Clone, Default)]
pub struct Site {
    pub title: Option<String>,
    /// Where the logo leads.
    pub home: Option<String>,
    /// It is loaded after our own.
    pub stylesheet: Option<String>,
}
