//! The characters that stand for digits.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symbols {
    /// 1 to 9 and then a, b, c; 0 erases.
    FromOne,
    /// 0 to 9 and then A, B, C: the digit 1 is written 0.
    FromZero,
}

impl Symbols {
    pub fn of(self, digit: usize) -> char {
        let symbol = |digit: usize| char::from_digit(digit as u32, 36).unwrap_or('?');
        match self {
            Self::FromOne => symbol(digit),
            Self::FromZero => symbol(digit.wrapping_sub(1)).to_ascii_uppercase(),
        }
    }

    /// The digit that a character of either case stands for.
    pub fn read(self, character: char) -> Option<usize> {
        Some(character.to_digit(36)? as usize + usize::from(self == Self::FromZero))
    }

    /// A digit in a sentence, where a letter needs quotes.
    pub fn spoken(self, digit: usize) -> String {
        let sign = self.of(digit);
        if sign.is_ascii_digit() { sign.to_string() } else { format!("'{sign}'") }
    }

    /// "a 4", "an 8".
    pub fn with_article(self, digit: usize) -> String {
        let article = if "8aefhilmnors".contains(self.of(digit).to_ascii_lowercase()) { "an" } else { "a" };
        format!("{article} {}", self.spoken(digit))
    }
}
