//! Whole pixels. The same values place a thing, hit-test it and list it in the layout.

/// A position finer than a pixel; (0.5, 0.5) is the middle of the first one.
pub type Spot = (f32, f32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub w: i32,
    pub h: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Size {
    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }

    /// The rectangle of this size at the origin.
    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.w, self.h)
    }
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn size(self) -> Size {
        Size::new(self.w, self.h)
    }

    #[inline]
    pub fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    /// The exact centre, for curves and text.
    pub fn middle(self) -> (f32, f32) {
        (self.x as f32 + self.w as f32 / 2.0, self.y as f32 + self.h as f32 / 2.0)
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `by` on every side; larger if `by` is negative.
    #[inline]
    pub fn inset(self, by: i32) -> Rect {
        self.padded(by, by)
    }

    #[inline]
    pub fn padded(self, across: i32, down: i32) -> Rect {
        Rect::new(self.x + across, self.y + down, (self.w - 2 * across).max(0), (self.h - 2 * down).max(0))
    }

    /// The smallest that holds both.
    #[inline]
    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// What both hold, which may have no width or no height.
    #[inline]
    pub fn intersection(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let length = |from: i32, to: i32| to.saturating_sub(from).max(0);
        Rect::new(x, y, length(x, self.right().min(other.right())), length(y, self.bottom().min(other.bottom())))
    }

    #[inline]
    pub fn overlaps(self, other: Rect) -> bool {
        let shared = self.intersection(other);
        shared.w > 0 && shared.h > 0
    }

    pub fn moved(self, dx: i32, dy: i32) -> Rect {
        Rect::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// A rectangle of that size in the middle of this one.
    pub fn centred(self, size: Size) -> Rect {
        Rect::new(self.x + (self.w - size.w) / 2, self.y + (self.h - size.h) / 2, size.w, size.h)
    }

    /// Takes a strip off the top and returns it. The `cut` family is all the layout that the widgets need.
    pub fn cut_top(&mut self, height: i32) -> Rect {
        let strip = Rect { h: height.clamp(0, self.h.max(0)), ..*self };
        (self.y, self.h) = (self.y + strip.h, self.h - strip.h);
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Rect {
        let height = height.clamp(0, self.h.max(0));
        self.h -= height;
        Rect::new(self.x, self.bottom(), self.w, height)
    }

    pub fn cut_left(&mut self, width: i32) -> Rect {
        let strip = Rect { w: width.clamp(0, self.w.max(0)), ..*self };
        (self.x, self.w) = (self.x + strip.w, self.w - strip.w);
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Rect {
        let width = width.clamp(0, self.w.max(0));
        self.w -= width;
        Rect::new(self.right(), self.y, width, self.h)
    }

    /// Cuts off the top as many rows as hold `count` cells, each with `gap.h` below it, and returns their cells.
    pub fn cut_cells(&mut self, count: usize, columns: usize, height: i32, gap: Size) -> Vec<Rect> {
        let cut_row = |_| {
            let row = self.cut_top(height);
            self.cut_top(gap.h);
            (0..columns).map(move |index| row.column(index, columns, gap.w))
        };
        (0..count.div_ceil(columns)).flat_map(cut_row).collect()
    }

    /// Column `index` of `count` equal ones with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Rect {
        let edge = |index: usize| self.x + (self.w + gap) * index as i32 / count.max(1) as i32;
        Rect::new(edge(index), self.y, (edge(index + 1) - edge(index) - gap).max(0), self.h)
    }
}
