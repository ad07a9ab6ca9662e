//! How a line was written.

/// A `Part` is a piece of the line. A `name` is as typed, with its quotes and brackets.
#[derive(Clone, Copy)]
pub enum Shape<Part> {
    /// `Ann: X 7/`
    Colon {
        name: Part,
        throws: Part,
    },
    /// `Ann,X,7/`, with no header
    FirstCell {
        name: Part,
        throws: Part,
    },
    /// `X 7/`
    Unnamed {
        throws: Part,
    },
    /// Cells, under a header
    TableRow,
    /// A row about the rows above it, such as their sums.
    Footer,
    Header,
    Title,
    /// Its words, without the hashes.
    Comment(Part),
    /// It was refused before its shape was known.
    Unread,
}

impl<Part> Shape<Part> {
    pub fn map<Other>(self, convert: impl Fn(Part) -> Other) -> Shape<Other> {
        match self {
            Self::Colon { name, throws } => Shape::Colon {
                name: convert(name),
                throws: convert(throws),
            },
            Self::FirstCell { name, throws } => Shape::FirstCell {
                name: convert(name),
                throws: convert(throws),
            },
            Self::Unnamed { throws } => Shape::Unnamed {
                throws: convert(throws),
            },
            Self::TableRow => Shape::TableRow,
            Self::Footer => Shape::Footer,
            Self::Header => Shape::Header,
            Self::Title => Shape::Title,
            Self::Comment(words) => Shape::Comment(convert(words)),
            Self::Unread => Shape::Unread,
        }
    }
}
