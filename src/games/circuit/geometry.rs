//! Points and rectangles, in cells or in pixels.

use paint::{Point, Rect};

pub fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

pub fn spanning(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}

pub fn within(rect: Rect, clip: Rect) -> Rect {
    let (x, y) = (rect.x.max(clip.x), rect.y.max(clip.y));
    Rect::new(x, y, (rect.right().min(clip.right()) - x).max(0), (rect.bottom().min(clip.bottom()) - y).max(0))
}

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
