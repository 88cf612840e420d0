//! What went wrong, and where.

use std::fmt::{self, Display};

pub type Fallible<T> = Result<T, Error>;

/// A failure, which reads as one sentence for the user: `place: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: String,
    /// Innermost first.
    places: Vec<String>,
}

impl Error {
    pub fn new(cause: impl Display) -> Self {
        Self { cause: cause.to_string(), places: Vec::new() }
    }

    /// Puts a place, such as a file or what was being done, before those already named.
    pub fn at(mut self, place: impl Display) -> Self {
        self.places.push(place.to_string());
        self
    }

    pub fn at_line(self, number: usize) -> Self {
        self.at(format_args!("line {number}"))
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.places.iter().rev().try_for_each(|place| write!(out, "{place}: "))?;
        out.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

impl From<String> for Error {
    fn from(cause: String) -> Self {
        Self { cause, places: Vec::new() }
    }
}

impl From<&str> for Error {
    fn from(cause: &str) -> Self {
        Self::new(cause)
    }
}

/// An [`Error`] whose cause is written as for `format!`.
#[macro_export]
macro_rules! format_error {
    ($($cause:tt)*) => {
        $crate::error::Error::from(format!($($cause)*))
    };
}
pub use format_error as error;

#[cfg(test)]
mod tests {
    use super::error;

    #[test]
    fn places_read_outermost_first() {
        let error = error!("{} is too large", 99).at_line(3).at("level.ron");
        assert_eq!(error.to_string(), "level.ron: line 3: 99 is too large");
    }
}
