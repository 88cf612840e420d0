//! What stands between neighbouring cells, what follows from it, and when it is broken.

use std::sync::Arc;

use kit::bits::{Digits, highest, lowest, ones, up_to};
use kit::entry::Symbols;
use kit::latin::{Climb, Clues, Rung, Shape, Sheet, Telling};
use kit::phrases::any_of;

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
    /// The same fact, told from the other cell.
    pub fn reversed(self) -> Self {
        match self {
            Self::Greater => Self::Less,
            Self::Less => Self::Greater,
            Self::Next | Self::Apart => self,
        }
    }

    pub fn holds(self, first: u8, second: u8) -> bool {
        match self {
            Self::Greater => first > second,
            Self::Less => first < second,
            Self::Next => first.abs_diff(second) == 1,
            Self::Apart => first.abs_diff(second) != 1,
        }
    }

    /// The digits that can stand in this relation to one of `others`.
    fn allowed(self, others: Digits) -> Digits {
        match self {
            Self::Greater => !up_to(lowest(others)),
            Self::Less => (1 << highest(others)) - 1,
            Self::Next => others << 1 | others >> 1,
            Self::Apart => {
                // Neighbours share a line, so they cannot be equal either.
                let near = |digit: Digits| digit << 1 | digit | digit >> 1;
                !(near(others & others.wrapping_neg()) & near(1 << highest(others)))
            }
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

    /// Each of its cells, with how that stands to the other, and the other.
    fn ends(self) -> [(usize, Relation, usize); 2] {
        [(self.first, self.relation, self.second), (self.second, self.relation.reversed(), self.first)]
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

    /// Every cell with its neighbour to the right, and then with the one below.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let size = self.shape.size;
        let onward = move |cell: usize| {
            let right = (cell % size + 1 < size).then_some((cell, cell + 1));
            right.into_iter().chain((cell / size + 1 < size).then_some((cell, cell + size)))
        };
        (0..size * size).flat_map(onward)
    }

    /// The clue with a sign or bar between two cells, in either order.
    pub fn shown_between(&self, a: usize, b: usize) -> Option<usize> {
        self.links.iter().position(|link| (link.first, link.second) == (a.min(b), a.max(b)) && link.is_shown())
    }

    fn names(&self, clue: usize) -> [String; 2] {
        [self.links[clue].first, self.links[clue].second].map(|cell| self.shape.grid().name(cell))
    }

    pub fn target(&self, clue: usize) -> String {
        self.names(clue).join("-")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// A sign bounds a cell by its neighbour's candidates; a bar, or the lack of one, works from a filled cell.
    Plain,
    /// A bar, or the lack of one, works from the neighbour's candidates too.
    Reach,
}

/// The cell that a clue has narrowed.
pub struct Reason {
    clue: usize,
    cell: usize,
}

impl Clues for Signs {
    type Rung = Step;
    type Reason = Reason;

    const TIERS: &[&[Rung<Step>]] = &[
        &[Rung::CellSingles, Rung::LineSingles],
        &[Rung::Clue(Step::Plain)],
        &[Rung::Clue(Step::Reach), Rung::Subsets],
        &[Rung::Fish, Rung::Chains],
    ];
    const QUICK: usize = 2;

    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn deduce(&self, step: Step, sheet: &mut Sheet) -> Climb<Reason> {
        if step == Step::Reach && !self.adjacent {
            return Ok(());
        }
        let needs_digit = self.adjacent && step == Step::Plain;
        // A hint starts from the filled cells, where the reason is on the board for all to see.
        let passes: &[bool] = if sheet.explaining { &[true, needs_digit] } else { &[needs_digit] };
        for &needs_digit in passes {
            for (clue, link) in self.links.iter().enumerate() {
                for (cell, relation, other) in link.ends() {
                    if sheet.digits[other] != 0 || !needs_digit {
                        sheet.confine(cell, relation.allowed(sheet.options(other)), clue)?;
                        sheet.conclude(|| Reason { clue, cell })?;
                    }
                }
            }
        }
        Ok(())
    }

    fn tell(&self, &Reason { clue, cell }: &Reason, sheet: &Sheet) -> Telling {
        let link = self.links[clue];
        let (_, relation, other) = link.ends()[usize::from(cell == link.second)];
        let (name, options, symbols) = (self.shape.grid().name(other), sheet.options(other), self.shape.symbols);
        let (least, most) = (symbols.spoken(lowest(options)), symbols.spoken(highest(options)));
        let known = match relation {
            _ if sheet.digits[other] != 0 => format!("the {least} at {name}"),
            Relation::Greater => format!("{name}, which is at least {least}"),
            Relation::Less => format!("{name}, which is at most {most}"),
            _ => format!("{name}, which can only be {}", any_of(ones(options).map(|digit| symbols.spoken(digit)))),
        };
        let words = match relation {
            Relation::Greater => format!("it is greater than {known}"),
            Relation::Less => format!("it is less than {known}"),
            Relation::Next => format!("the bar says that it differs by one from {known}"),
            Relation::Apart => format!("with no bar between them, it is at least two away from {known}"),
        };
        Telling { words, support: vec![self.target(clue), name] }
    }

    fn broken(&self, digits: &[u8]) -> Vec<usize> {
        let is_broken = |&clue: &usize| {
            let Link { first, second, relation } = self.links[clue];
            digits[first] != 0 && digits[second] != 0 && !relation.holds(digits[first], digits[second])
        };
        (0..self.links.len()).filter(is_broken).collect()
    }

    fn name(&self, clue: usize) -> Telling {
        let [first, second] = self.names(clue);
        let words = match self.links[clue].relation {
            Relation::Greater => format!("the sign {first} > {second}"),
            Relation::Less => format!("the sign {first} < {second}"),
            Relation::Next => format!("the bar between {first} and {second}"),
            Relation::Apart => format!("the lack of a bar between {first} and {second}"),
        };
        Telling { words, support: vec![self.target(clue)] }
    }

    fn complaint(&self, clue: usize, digits: &[u8]) -> String {
        let Link { first, second, relation } = self.links[clue];
        let [first, second] = [first, second].map(|cell| self.shape.symbols.spoken(digits[cell].into()));
        match relation {
            Relation::Greater => format!("is broken, as {first} is not greater than {second}"),
            Relation::Less => format!("is broken, as {first} is not less than {second}"),
            Relation::Next => format!("is broken, as {first} and {second} do not differ by one"),
            Relation::Apart => format!("forbids {first} beside {second}"),
        }
    }
}
