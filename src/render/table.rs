//! A table of words and figures, which the page and the text both draw.

pub struct Table {
    pub title: String,
    /// What follows the title, in smaller print.
    pub aside: Option<String>,
    pub columns: Vec<TableColumn>,
    /// Each has a cell for each column.
    pub rows: Vec<Vec<String>>,
}

pub struct TableColumn {
    pub title: &'static str,
    /// The title in full, where it is cut short.
    pub meaning: Option<&'static str>,
    /// Names stand to the left and may wrap. Figures stand to the right and never do.
    pub holds_names: bool,
}

impl Table {
    pub fn new(title: impl Into<String>, columns: impl Into<Vec<TableColumn>>) -> Self {
        Self {
            title: title.into(),
            aside: None,
            columns: columns.into(),
            rows: Vec::new(),
        }
    }
}

impl TableColumn {
    pub fn names(title: &'static str) -> Self {
        Self {
            holds_names: true,
            ..Self::figures(title)
        }
    }

    pub fn figures(title: &'static str) -> Self {
        Self {
            title,
            meaning: None,
            holds_names: false,
        }
    }

    pub fn meaning(self, meaning: &'static str) -> Self {
        Self {
            meaning: Some(meaning),
            ..self
        }
    }
}
