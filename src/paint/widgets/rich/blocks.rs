//! What a piece of HTML is read into.

use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Style {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub struck: bool,
    /// Above the line if positive, below it if negative.
    pub rise: i8,
    pub link: Option<Rc<str>>,
}

/// Its only white space is single blanks, and a line feed for a forced break.
#[derive(Debug, PartialEq)]
pub(super) struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Debug, PartialEq)]
pub(super) enum Block {
    /// `depth` counts the lists around it.
    Text { depth: usize, bullet: Option<String>, spans: Vec<Span> },
    /// Rows of cells.
    Table(Vec<Vec<Vec<Span>>>),
}
