//! The deductions of each level. Hard goes no further than Tatham's solver, so his program can solve our boards.

use super::lattice::Mark::{self, Cross, Line, Unknown};
use super::sheet::Bound::{AtLeastOne, AtMostOne};
use super::sheet::Rule::Corners;
use super::sheet::{Fault, Reason, Rule, Sheet, Sound};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    /// Counts at cells and dots, and loops that would close too soon.
    Easy,
    /// A line that enters a cell's corner bounds the lines there.
    Normal,
    /// Numbers bound their corners too, and bounds pass across dots.
    Tricky,
    /// Edges that must be alike or must differ.
    Hard,
    /// Two alike edges of a cell that needs one more line, or can spare one. Tatham's Hard boards can need this, but
    /// his solver may stop short after using it, so ours are made without it.
    Thorough,
}

impl Level {
    /// Those that parameters can name.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Tricky, Self::Hard];
}

/// The fewest and the most lines on some edges.
type Span = (u8, u8);

impl Sheet {
    fn marks(&self, site: usize) -> [Mark; 4] {
        self.lattice.around(site).map(|edge| self.mark(edge))
    }

    fn set_side(&mut self, site: usize, side: usize, mark: Mark, rule: Rule) -> Sound {
        self.set(self.lattice.around(site)[side % 4], mark, Reason { site, rule })
    }

    /// Marks those of the sides that were open when `marks` was taken.
    fn fill(&mut self, site: usize, marks: [Mark; 4], sides: std::ops::Range<usize>, mark: Mark, rule: Rule) -> Sound {
        sides.filter(|side| marks[side % 4] == Unknown).try_for_each(|side| self.set_side(site, side, mark, rule))
    }

    pub fn count_lines(&mut self, site: usize) -> Sound {
        let (marks, lines, open) = (self.marks(site), self.count(site, Line), self.count(site, Unknown));
        let (mark, rule) = match (self.number(site), lines, open) {
            (Some(number), ..) if lines > number || lines + open < number => return Err(Fault::At(site)),
            (None, 1, 0) => return Err(Fault::At(site)),
            (_, _, 0) => return Ok(()),
            (Some(number), ..) if lines == number => (Cross, Rule::Full),
            (Some(number), ..) if lines + open == number => (Line, Rule::Starved),
            (None, 2, _) => (Cross, Rule::Full),
            (None, 1, 1) => (Line, Rule::Starved),
            (None, 0, 1) => (Cross, Rule::DeadEnd),
            _ => return Ok(()),
        };
        self.fill(site, marks, 0..4, mark, rule)
    }

    /// A cell that can spare one edge loses it at a corner where a line ends, and so needs the others.
    fn enter_corner(&mut self, site: usize, marks: [Mark; 4], number: u8) -> Sound {
        let is_tight = self.count(site, Unknown) > 2 && number + self.count(site, Cross) == 3;
        match open_corners(marks).find(|&corner| is_tight && self.has(site, corner, AtMostOne)) {
            Some(corner) => self.fill(site, marks, corner + 2..corner + 4, Line, Corners),
            None => Ok(()),
        }
    }

    /// The edges at a corner, by their marks and its bounds.
    fn corner_span(&self, site: usize, marks: [Mark; 4], corner: usize) -> Span {
        let (a, b) = (edge_span(marks, corner), edge_span(marks, corner + 1));
        let bounds = [AtLeastOne, AtMostOne].map(|bound| u8::from(self.has(site, corner, bound)));
        ((a.0 + b.0).max(bounds[0]), (a.1 + b.1).min(2 - bounds[1]))
    }

    /// A number's edge or corner takes what its other edges leave.
    fn bound_face(&mut self, site: usize, marks: [Mark; 4], number: u8, level: Level) -> Sound {
        let corners = [0, 1, 2, 3].map(|corner| self.corner_span(site, marks, corner));
        for side in (0..4).filter(|&side| marks[side] == Unknown) {
            let splits = [(side + 1, side + 3), (side + 2, side + 1)];
            let [a, b] = splits.map(|(corner, edge)| sum(corners[corner % 4], edge_span(marks, edge)));
            let (fewest, most) = (a.0.max(b.0), a.1.min(b.1));
            if fewest >= number {
                self.set_side(site, side, Cross, Corners)?;
            }
            if most < number {
                self.set_side(site, side, Line, Corners)?;
            }
        }
        for corner in (0..4).filter(|_| level >= Level::Tricky) {
            let ((fewest, most), reason) = (corners[(corner + 2) % 4], Reason { site, rule: Corners });
            if fewest + 2 > number {
                self.bound(corner, AtMostOne, reason);
            }
            if most < number {
                self.bound(corner, AtLeastOne, reason);
            }
        }
        Ok(())
    }

    /// The loop uses none or two of a dot's edges.
    fn bound_dot(&mut self, site: usize, marks: [Mark; 4], level: Level) -> Sound {
        let (lines, open) = (self.count(site, Line), self.count(site, Unknown));
        let reason = Reason { site, rule: if lines == 1 { Rule::Entering } else { Corners } };
        let is_tricky = level >= Level::Tricky;
        for corner in 0..4 {
            let (some, single) = (self.has(site, corner, AtLeastOne), self.has(site, corner, AtMostOne));
            let (near, far) = (corner..corner + 2, corner + 2..corner + 4);
            match (marks[corner], marks[(corner + 1) % 4]) {
                (Unknown, Line) | (Line, Unknown) if single => return self.fill(site, marks, near, Cross, Corners),
                (Unknown, Cross) | (Cross, Unknown) if some => return self.fill(site, marks, near, Line, Corners),
                (Unknown, Unknown) => {}
                _ => continue,
            }
            match (lines, open) {
                (0, 2) if some || single => return self.fill(site, marks, near, Mark::of(some), Corners),
                (0, 3) if some && single && is_tricky => return self.fill(site, marks, far, Line, Corners),
                (0, 4) if some && is_tricky => {
                    self.bound(corner + 2, AtMostOne, reason);
                    if single {
                        self.bound(corner + 2, AtLeastOne, reason);
                    }
                }
                (1, 3) if some && is_tricky => return self.fill(site, marks, far, Cross, Corners),
                (1, _) => {
                    self.bound(corner, AtMostOne, reason);
                    if open == 2 {
                        self.bound(corner, AtLeastOne, reason);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Two tied edges give an even or an odd number of lines, which tells the same of the site's other open edges.
    fn tie_edges(&mut self, site: usize, marks: [Mark; 4], level: Level) -> Sound {
        let (edges, lines) = (self.lattice.around(site), self.count(site, Line));
        let (mut open, mut count) = ([0; 4], 0);
        for side in (0..4).filter(|&side| marks[side] == Unknown) {
            (open[count], count) = (edges[side], count + 1);
        }
        let need = self.number(site).map(|number| number.saturating_sub(lines));
        let is_odd = need.unwrap_or(lines) % 2 == 1;
        if count == 2 {
            return self.tie(open[0], open[1], is_odd, Reason { site, rule: Rule::Parity });
        }
        for order in [[0, 1, 2, 3], [0, 2, 1, 3], [1, 2, 0, 3], [0, 3, 1, 2], [1, 3, 0, 2], [2, 3, 0, 1]] {
            let [a, b, c, d] = order.map(|index| open[index]);
            let Some(differ) = (order[1] < count).then(|| self.differ(a, b)).flatten() else { continue };
            let reason = Reason { site, rule: Rule::Pair(a, b) };
            match need.filter(|_| !differ).map(usize::from) {
                Some(need) if level < Level::Thorough && (need == 1 || need + 1 == count) => return Ok(()),
                Some(1) => return self.set(a, Cross, reason),
                Some(need) if need + 1 == count => return self.set(a, Line, reason),
                _ if count == 3 => return self.set(c, Mark::of(is_odd != differ), reason),
                _ => self.tie(c, d, is_odd != differ, reason)?,
            }
        }
        Ok(())
    }

    /// Exactly one line at a corner is the same as its edges differing.
    fn match_corners(&mut self, site: usize, marks: [Mark; 4]) -> Sound {
        let edges = self.lattice.around(site);
        for corner in open_corners(marks) {
            let (a, b) = (edges[corner], edges[(corner + 1) % 4]);
            if self.has(site, corner, AtLeastOne) && self.has(site, corner, AtMostOne) {
                self.tie(a, b, true, Reason { site, rule: Corners })?;
            } else if self.differ(a, b) == Some(true) {
                self.bound(corner, AtLeastOne, Reason { site, rule: Rule::Pair(a, b) });
                self.bound(corner, AtMostOne, Reason { site, rule: Rule::Pair(a, b) });
            }
        }
        Ok(())
    }

    fn look_closer(&mut self, site: usize, level: Level) -> Sound {
        let marks = self.marks(site);
        match self.number(site) {
            _ if !marks.contains(&Unknown) => return Ok(()),
            Some(number) if level == Level::Easy => self.enter_corner(site, marks, number)?,
            Some(number) => self.bound_face(site, marks, number, level)?,
            None => self.bound_dot(site, marks, level)?,
        }
        if level >= Level::Hard && self.marks(site) == marks {
            if self.number(site).is_none() {
                self.match_corners(site, marks)?;
            }
            self.tie_edges(site, marks, level)?;
        }
        Ok(())
    }

    /// A number that would be wrong if the only line still to come were `extra`.
    pub fn unmet_number(&self, extra: Option<usize>) -> Option<usize> {
        let gain = |face| u8::from(extra.is_some_and(|edge| self.lattice.around(face).contains(&edge)));
        let is_unmet = |&face: &usize| self.number(face).is_some_and(|n| n != self.count(face, Line) + gain(face));
        self.lattice.faces().find(is_unmet)
    }

    /// True if it crossed an edge. One that would finish the board is not thereby forced.
    fn keep_loop_open(&mut self) -> Sound<bool> {
        while let Some(&gap) = self.gaps.last() {
            if self.would_close(gap) {
                let is_early = self.paths > 1 || self.unmet_number(Some(gap)).is_some();
                if is_early {
                    self.set(gap, Cross, Reason { site: gap, rule: Rule::EarlyLoop })?;
                }
                return Ok(is_early);
            }
            self.gaps.pop();
        }
        Ok(false)
    }

    /// Looks at one changed site with the easiest rules that have any; false if there is none left.
    pub fn step(&mut self, level: Level) -> Sound<bool> {
        if let Some(site) = self.next_changed(0) {
            self.count_lines(site)?;
        } else if !self.keep_loop_open()? {
            let Some(site) = self.next_changed(1) else { return Ok(false) };
            self.look_closer(site, level)?;
        }
        Ok(true)
    }

    /// Whether the deductions up to that level finish the loop.
    pub fn climb(&mut self, level: Level) -> Sound<bool> {
        while !self.closed && self.step(level)? {}
        match self.closed.then(|| self.unmet_number(None)).flatten() {
            Some(_) => Err(Fault::EarlyLoop),
            None => Ok(self.closed),
        }
    }
}

fn open_corners(marks: [Mark; 4]) -> impl Iterator<Item = usize> {
    (0..4).filter(move |&corner| marks[corner] == Unknown && marks[(corner + 1) % 4] == Unknown)
}

fn edge_span(marks: [Mark; 4], side: usize) -> Span {
    (u8::from(marks[side % 4] == Line), u8::from(marks[side % 4] != Cross))
}

fn sum(a: Span, b: Span) -> Span {
    (a.0 + b.0, a.1 + b.1)
}
