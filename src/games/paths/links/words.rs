//! Links by name, in a chart and in a hint.

use kit::facts::Because;
use kit::prelude::*;

use super::ends::Ends;
use super::network::{DOWN, Links, Marks, RIGHT};

impl Links {
    /// A link is `r1c1-r1c2`; an earlier question is its cell.
    pub fn name(&self, question: usize) -> TargetId {
        if question < self.all().start {
            return self.grid.name(question);
        }
        TargetId::Span(self.ends(question).map(|cell| (cell / self.grid.width, cell % self.grid.width)))
    }

    pub fn named(&self, target: &TargetId) -> Option<usize> {
        let &TargetId::Span([(top, left), (bottom, right)]) = target else { return None };
        let cell = self.grid.cell(left, top)?;
        Some(self.at(cell, self.side_towards(cell, self.grid.cell(right, bottom)?)?))
    }

    pub fn differing(&self, before: &Marks, after: &Marks) -> Vec<TargetId> {
        (0..self.all().end).filter(|&it| before[it] != after[it]).map(|it| self.name(it)).collect()
    }

    /// The names of the crossed links.
    pub fn crosses(&self, marks: &Marks) -> String {
        joined(self.all().filter(|&link| marks[link] == Some(false)).map(|link| self.name(link)), ",")
    }

    /// What stands for the link on that side of a cell in a text.
    pub fn sign(&self, marks: &Marks, cell: usize, side: usize) -> char {
        match marks[self.at(cell, side)].filter(|_| self.next(cell, side).is_some()) {
            Some(true) => ['-', '|'][side % 2],
            Some(false) => 'x',
            None => ' ',
        }
    }

    pub fn chart(&self, marks: &Marks, cell: impl Fn(usize) -> char) -> Chart {
        let sign = |x, y, side| self.grid.cell(x, y).map_or(String::new(), |it| self.sign(marks, it, side).into());
        let chart = Chart::new(self.grid, cell).beside(|x, y| sign(x.wrapping_sub(1), y, RIGHT));
        chart.above(|x, y| if y < self.grid.height { sign(x, y.wrapping_sub(1), DOWN) } else { String::new() })
    }
}

impl Ends {
    /// `noun` is what the game calls its line.
    pub fn because(self, cell: TargetId, noun: &str, has_line: bool) -> Because {
        Because::new(match self {
            Self::Full => return Because::new(text!("the {noun} already enters and leaves {cell}")).obvious(),
            Self::OnlyWay if has_line => text!("the {noun} in {cell} has no other way to go on"),
            Self::OnlyWay => text!("the {noun} must pass through {cell}, which has only two sides free"),
            Self::DeadEnd => text!("the {noun} could enter {cell} but never leave it"),
            Self::Fork => text!("the {noun} forks in {cell}"),
            Self::Stuck => text!("the {noun} cannot get through {cell}"),
        })
    }
}
