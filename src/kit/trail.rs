//! The places that a drag has passed. A view shows them as they gather, and makes one move of them at the release.

use paint::{Button, Point};

/// A pointer far outside the board costs no more than this many looks.
const MOST_LOOKS: i64 = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub button: Button,
    /// In the order met, each once.
    pub places: Vec<usize>,
    at: Point,
    is_drag: bool,
}

impl Trail {
    pub fn new(button: Button, at: Point, first: Option<usize>) -> Self {
        Self { button, places: first.into_iter().collect(), at, is_drag: false }
    }

    /// The pointer's way to `to`, closely enough that a fast hand skips nothing. The slip of a click is no way at all.
    pub fn way_to(&mut self, to: Point, tile: i32) -> impl Iterator<Item = Point> + use<> {
        let from = self.at;
        let (dx, dy) = (i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y));
        let (distance, tile) = (dx.abs().max(dy.abs()), i64::from(tile));
        self.is_drag |= distance > tile / 5;
        let looks = if self.is_drag { (distance / (tile / 10).max(1) + 1).min(MOST_LOOKS) } else { 0 };
        if self.is_drag {
            self.at = to;
        }
        let along = move |start: i32, length: i64, look: i64| (i64::from(start) + length * look / looks) as i32;
        (1..=looks).map(move |look| Point::new(along(from.x, dx, look), along(from.y, dy, look)))
    }

    /// Adds the places on the way to `to`. True if any is new.
    pub fn extend(&mut self, to: Point, tile: i32, place_at: impl Fn(Point) -> Option<usize>) -> bool {
        let before = self.places.len();
        self.way_to(to, tile).filter_map(place_at).for_each(|place| self.add(place));
        self.places.len() > before
    }

    pub fn add(&mut self, place: usize) {
        if !self.places.contains(&place) {
            self.places.push(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_no_drag_and_a_leap_skips_nothing() {
        let column = |at: Point| usize::try_from(at.x / 40).ok().filter(|&column| column < 5);
        let mut trail = Trail::new(Button::Left, Point::new(38, 0), Some(0));
        assert!(!trail.extend(Point::new(43, 0), 40, column));
        assert!(trail.extend(Point::new(170, 0), 40, column));
        assert!(!trail.extend(Point::new(i32::MIN, i32::MAX), 40, column));
        assert_eq!(trail.places, [0, 1, 2, 3, 4]);
    }
}
