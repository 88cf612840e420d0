//! What stands between neighbouring cells, and when it is broken.

use crate::prelude::*;
use std::sync::Arc;

/// What a link says of its first cell's digit, compared with its second's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Greater,
    Less,
    /// A bar: they differ by one.
    Next,
    /// No bar, on an Adjacent board: they do not.
    Apart,
}

impl Relation {
    pub fn holds(self, first: u8, second: u8) -> bool {
        match self {
            Self::Greater => first > second,
            Self::Less => first < second,
            Self::Next => first.abs_diff(second) == 1,
            Self::Apart => first.abs_diff(second) != 1,
        }
    }
}

/// A clue between a cell and its neighbour to the right or below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub first: usize,
    pub second: usize,
    pub relation: Relation,
}

impl Link {
    pub fn is_across(self) -> bool {
        self.second == self.first + 1
    }

    /// Whether it has a sign or a bar.
    pub fn is_shown(self) -> bool {
        self.relation != Relation::Apart
    }
}

#[derive(Clone)]
pub struct Signs {
    pub shape: Arc<Shape>,
    pub links: Vec<Link>,
    /// It has bars instead of signs, and a link between every two neighbours.
    pub adjacent: bool,
}

impl Signs {
    pub fn bare(size: usize, adjacent: bool) -> Self {
        let mut shape = Shape::new(size, None, false);
        shape.symbols = if size < 10 { Symbols::FromOne } else { Symbols::FromZero };
        Self { shape: Arc::new(shape), links: Vec::new(), adjacent }
    }

    /// The clue with a sign or bar between two cells, in either order.
    pub fn shown_between(&self, a: usize, b: usize) -> Option<usize> {
        self.links.iter().position(|link| (link.first, link.second) == (a.min(b), a.max(b)) && link.is_shown())
    }

    pub fn target(&self, clue: usize) -> TargetId {
        let (Link { first, second, .. }, size) = (self.links[clue], self.shape.size);
        TargetId::Span([first, second].map(|cell| (cell / size, cell % size)))
    }
}

impl Clues for Signs {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn broken(&self, digits: &[u8]) -> Vec<usize> {
        let is_broken = |&clue: &usize| {
            let Link { first, second, relation } = self.links[clue];
            digits[first] != 0 && digits[second] != 0 && !relation.holds(digits[first], digits[second])
        };
        (0..self.links.len()).filter(is_broken).collect()
    }

    fn name(&self, clue: usize) -> Telling {
        let [first, second] =
            [self.links[clue].first, self.links[clue].second].map(|cell| self.shape.grid().name(cell));
        let words = match self.links[clue].relation {
            Relation::Greater => text!("the sign {first} > {second}"),
            Relation::Less => text!("the sign {first} < {second}"),
            Relation::Next => text!("the bar between {first} and {second}"),
            Relation::Apart => text!("the lack of a bar between {first} and {second}"),
        };
        Telling { words, support: vec![self.target(clue)] }
    }

    fn complaint(&self, clue: usize, digits: &[u8]) -> Text {
        let Link { first, second, relation } = self.links[clue];
        let [first, second] = [first, second].map(|cell| self.shape.symbols.spoken(digits[cell].into()));
        match relation {
            Relation::Greater => text!("is broken, as {first} is not greater than {second}"),
            Relation::Less => text!("is broken, as {first} is not less than {second}"),
            Relation::Next => text!("is broken, as {first} and {second} do not differ by one"),
            Relation::Apart => text!("forbids {first} beside {second}"),
        }
    }
}
