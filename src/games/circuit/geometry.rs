//! Points and rectangles, in cells or in pixels.

use paint::{Point, Rect};

/// The points of a straight stretch.
pub fn stretch(a: Point, b: Point) -> Rect {
    Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1)
}

/// By quarter turns, clockwise.
pub fn turned(Point { x, y }: Point, turns: u8) -> Point {
    [Point::new(x, y), Point::new(-y, x), Point::new(-x, -y), Point::new(y, -x)][usize::from(turns % 4)]
}

pub fn stepped(at: Point, way: Point) -> Point {
    Point::new(at.x + way.x, at.y + way.y)
}

/// Along whichever axis that is more.
pub fn apart(a: Point, b: Point) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}
