//! A day in UTC, which is the same one all over the world.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

/// Counted from 1 January 1970. It is written as `2026-12-29`, so that its text sorts as it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(pub u16);

impl Day {
    pub fn today() -> Self {
        let days = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / (24 * 60 * 60);
        Self(days.try_into().unwrap_or(u16::MAX))
    }

    /// This one, and then each before it.
    pub(crate) fn backwards(self) -> impl Iterator<Item = Self> {
        (0..=self.0).rev().map(Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (mut year, mut month, mut day) = (1970, 0, self.0);
        loop {
            let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let length = [31, 28 + u16::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
            if day < length {
                return write!(formatter, "{year}-{:02}-{:02}", month + 1, day + 1);
            }
            (year, month, day) = (year + (month + 1) / 12, (month + 1) % 12, day - length);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_written_by_the_calendar() {
        let dates = ["1970-01-01", "2000-02-29", "2024-12-31", "2025-01-01", "2100-03-01"];
        assert_eq!([0, 11016, 20088, 20089, 47541].map(|days| Day(days).to_string()), dates);
    }
}
