//! Tatham's moves of several parts, joined by semicolons.

use base::error::Fallible;

#[derive(Clone, Debug, PartialEq)]
pub struct Parts<T> {
    /// A first part that only says what made the move, such as `S` for Solve.
    pub tag: Option<&'static str>,
    pub parts: Vec<T>,
}

impl<T> Parts<T> {
    pub fn solving(parts: impl IntoIterator<Item = T>) -> Self {
        Self { tag: Some("S"), parts: parts.into_iter().collect() }
    }

    /// Passes over `tags` wherever they stand, and a last semicolon.
    pub fn read(notation: &str, tags: &[&'static str], part: impl FnMut(&str) -> Fallible<T>) -> Fallible<Self> {
        let texts = notation.strip_suffix(';').unwrap_or(notation).split(';');
        let tag = tags.iter().copied().find(|&tag| texts.clone().next() == Some(tag));
        Ok(Self { tag, parts: texts.filter(|text| !tags.contains(text)).map(part).collect::<Fallible<_>>()? })
    }

    pub fn write(&self, part: impl FnMut(&T) -> String) -> String {
        self.tag.map(str::to_owned).into_iter().chain(self.parts.iter().map(part)).collect::<Vec<_>>().join(";")
    }
}

impl<T> From<T> for Parts<T> {
    fn from(part: T) -> Self {
        Self::from_iter([part])
    }
}

impl<T> FromIterator<T> for Parts<T> {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        Self { tag: None, parts: parts.into_iter().collect() }
    }
}
