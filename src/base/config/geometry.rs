//! X's geometry string: `[=][WIDTH][xHEIGHT][{+-}X[{+-}Y]]`.

use crate::error::{Fallible, error};
use crate::words::quoted;

const LARGEST: i32 = 16384;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offset {
    /// From the screen's left or top edge.
    Near(i32),
    /// From its right or bottom edge, so `-0` differs from `+0`.
    Far(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Geometry {
    pub width: Option<i32>,
    pub height: Option<i32>,
    pub place: Option<(Offset, Offset)>,
}

fn offset(text: &str) -> Option<(Offset, &str)> {
    let (side, rest) = text.split_at_checked(1)?;
    let end = rest.char_indices().skip(1).find(|(_, c)| !c.is_ascii_digit()).map_or(rest.len(), |(at, _)| at);
    let distance: i16 = rest[..end].parse().ok()?;
    let offset = if side == "-" { Offset::Far(distance.into()) } else { Offset::Near(distance.into()) };
    matches!(side, "+" | "-").then_some((offset, &rest[end..]))
}

fn read(text: &str) -> Option<Geometry> {
    let text = text.strip_prefix('=').unwrap_or(text);
    let (size, place) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let length = |digits: &str| digits.parse().ok().filter(|length| (1..=LARGEST).contains(length));
    let (width, height) = match size.split_once(['x', 'X']) {
        Some((width, height)) => (width, Some(length(height)?)),
        None => (size, None),
    };
    let width = if width.is_empty() { None } else { Some(length(width)?) };
    if place.is_empty() {
        return Some(Geometry { width, height, place: None });
    }
    let (x, rest) = offset(place)?;
    let (y, rest) = if rest.is_empty() { (Offset::Near(0), rest) } else { offset(rest)? };
    rest.is_empty().then_some(Geometry { width, height, place: Some((x, y)) })
}

impl Geometry {
    pub fn parse(text: &str) -> Fallible<Self> {
        read(text).ok_or_else(|| {
            error!("{} is not a geometry such as 640x480 or 640x480+10-0, with sides from 1 to {LARGEST}", quoted(text))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Offset::{Far, Near};
    use super::*;

    #[test]
    fn every_part_is_optional() {
        let cases = [
            ("=640X480+10-0", Some(640), Some(480), Some((Near(10), Far(0)))),
            ("640", Some(640), None, None),
            ("x480", None, Some(480), None),
            ("-0", None, None, Some((Far(0), Near(0)))),
            ("+-5--7", None, None, Some((Near(-5), Far(-7)))),
        ];
        for (text, width, height, place) in cases {
            assert_eq!(Geometry::parse(text), Ok(Geometry { width, height, place }), "{text}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["x", "0x0", "99999x5", "5x5+", "5x5+1+2+3", "big", "+é", "+1é", "+99999999999"] {
            assert!(Geometry::parse(text).is_err(), "{text}");
        }
    }
}
