//! Sentences that know where they name targets.
//!
//! `Display` gives a value no way to reach its writer, so the text being built is kept in a thread-local. A target
//! or a text that is formatted into it notes its own place there.

use std::cell::RefCell;
use std::fmt::{self, Display, Write};
use std::ops::{Deref, Range};

use super::TargetId;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    words: String,
    mentions: Vec<(Range<usize>, TargetId)>,
}

/// A [`Text`] written as for `format!`. It keeps each `TargetId` among the arguments, and those of each `Text`.
#[macro_export]
macro_rules! format_text {
    ($($words:tt)*) => {
        $crate::Text::of(format_args!($($words)*))
    };
}

thread_local! {
    static BUILDING: RefCell<Text> = RefCell::default();
}

struct Builder;

impl Write for Builder {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        BUILDING.with_borrow_mut(|text| text.words += words);
        Ok(())
    }
}

/// Lets `note` see the bytes that `write` added to the text being built, unless it wrote elsewhere.
fn noting(write: impl FnOnce() -> fmt::Result, note: impl FnOnce(&mut Text, Range<usize>)) -> fmt::Result {
    let start = BUILDING.with_borrow(|text| text.len());
    write()?;
    BUILDING.with_borrow_mut(|text| (text.len() > start).then(|| note(text, start..text.len())));
    Ok(())
}

impl Text {
    pub fn of(item: impl Display) -> Self {
        let mut text = Self::default();
        text.push(item);
        text
    }

    pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> Self {
        let mut text = Self::default();
        for (index, item) in items.into_iter().enumerate() {
            text.push(format_args!("{}{item}", if index == 0 { "" } else { separator }));
        }
        text
    }

    pub fn push(&mut self, item: impl Display) {
        let outer = BUILDING.replace(std::mem::take(self));
        let _ = write!(Builder, "{item}");
        *self = BUILDING.replace(outer);
    }

    /// Each target that it names, with the bytes of that name, in order.
    pub fn mentions(&self) -> &[(Range<usize>, TargetId)] {
        &self.mentions
    }
}

impl Display for TargetId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        noting(|| self.spell(out), |text, bytes| text.mentions.push((bytes, self.clone())))
    }
}

impl Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let note = |text: &mut Self, Range { start, .. }: Range<usize>| {
            let moved = self.mentions.iter().map(|(at, target)| (start + at.start..start + at.end, target.clone()));
            text.mentions.extend(moved);
        };
        noting(|| out.write_str(self), note)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.words
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self { words, mentions: Vec::new() }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, words: &&str) -> bool {
        self.words == *words
    }
}

impl PartialEq<&str> for TargetId {
    fn eq(&self, name: &&str) -> bool {
        self.to_string().as_str() == *name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(text: &Text) -> Vec<(&str, TargetId)> {
        text.mentions().iter().map(|(bytes, target)| (&text[bytes.clone()], target.clone())).collect()
    }

    #[test]
    fn every_kind_of_target_is_found_where_its_name_stands() {
        let targets = [
            ("r2c3", TargetId::Cell(1, 2)),
            ("p2-3", TargetId::Site('p', 1, 2)),
            ("r1c1-r1c3", TargetId::Span([(0, 0), (0, 2)])),
            ("top2", TargetId::Numbered("top", 1)),
            ("and1.in2", TargetId::word("and1.in2")),
        ];
        let (first, others) = (&targets[0].1, Text::join(targets[1..].iter().map(|(_, target)| target), ", "));
        let text = format_text!("é {first} needs {} of {others}.", 2);
        assert_eq!(text, "é r2c3 needs 2 of p2-3, r1c1-r1c3, top2, and1.in2.");
        assert_eq!(named(&text), targets);
    }

    #[test]
    fn what_is_formatted_elsewhere_meanwhile_is_no_mention() {
        struct Busy;
        impl Display for Busy {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                let (plain, inner) = (TargetId::Cell(0, 0).to_string(), Text::of(TargetId::Cell(1, 1)));
                write!(out, "{plain} {inner}")
            }
        }
        let text = format_text!("at {Busy}");
        assert_eq!(text, "at r1c1 r2c2");
        assert_eq!(named(&text), [("r2c2", TargetId::Cell(1, 1))]);
    }
}
