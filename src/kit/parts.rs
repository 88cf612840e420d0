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
    pub fn read(notation: &str, tags: &[&'static str], mut part: impl FnMut(&str) -> Fallible<T>) -> Fallible<Self> {
        let mut read = Self { tag: None, parts: Vec::new() };
        for (index, text) in notation.strip_suffix(';').unwrap_or(notation).split([';']).enumerate() {
            match tags.iter().find(|&&tag| tag == text) {
                Some(tag) if index == 0 => read.tag = Some(tag),
                Some(_) => {}
                None => read.parts.push(part(text)?),
            }
        }
        Ok(read)
    }

    pub fn write(&self, part: impl FnMut(&T) -> String) -> String {
        let texts = self.tag.map(str::to_owned).into_iter().chain(self.parts.iter().map(part));
        texts.reduce(|all, text| all + ";" + &text).unwrap_or_default()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_first_tag_is_kept_and_empty_parts_keep_their_places() {
        for (notation, written) in [("S;a;b", "S;a;b"), ("a;S;b;", "a;b"), ("S", "S"), (";a", ";a"), ("Sa", "Sa")] {
            let read = Parts::read(notation, &["S"], |part| Ok(part.to_owned())).unwrap();
            assert_eq!(read.write(String::clone), written);
        }
    }
}
