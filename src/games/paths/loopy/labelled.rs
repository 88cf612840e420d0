//! Loopy in its targets' names.

use kit::phrases::headed;
use kit::prelude::*;

use super::mark::Mark;
use super::rules::{Move, Position};
use crate::spelling::respelled;

const LEGEND: &str = "\
+ is a dot. A cell is its number, or _ if it has none. An edge is - or | for a line, x for a cross, . while unknown.
The edge hA-B lies on the line hA under cB, and vA-B in the row rA under vB.
So r2c3 has h2-3 above, h3-3 below, v2-3 on its left and v2-4 on its right.
set h2-3 line draws a line; the other values are cross and unknown.";

const LIST_LEGEND: &str = "\
A face is listed with its number in brackets, or _ if it has none, and then its edges, clockwise.
A dot is listed with the edges that meet there. The loop takes two of them or none.
An edge is - for a line, x for a cross, . while unknown.
set e5 line draws a line; the other values are cross and unknown.
";

impl Labelled for Position {
    fn board(&self) -> String {
        let graph = self.graph();
        let marked = |mark| graph.names(graph.edges().filter(|&edge| self.marks[edge] == mark));
        let marks = headed("Lines", marked(Mark::Line)) + &headed("Crosses", marked(Mark::Cross));
        if !graph.is_square() {
            return format!("Faces\n{}\nDots\n{}\n{marks}{LIST_LEGEND}", self.listed_faces(), self.listed_dots());
        }
        let sign = |side: usize| move |x, y| self.sign(graph.edges_of_cell(x, y)[side]);
        let chart = Chart::new(graph.grid, |face| self.number(face).map_or('_', |number| char::from(b'0' + number)));
        let chart = chart.above(sign(0)).beside(sign(1)).corners(|_, _| '+').numbering_lines("h", "v");
        let numbers = self.clues.numbers.iter().map(|&(face, number)| format!("{}={number}", graph.site_name(face)));
        chart.with_legend(&(headed("Numbers", numbers) + &marks + LEGEND))
    }

    fn holding(&self, target: &TargetId) -> Option<Holding<Move>> {
        let edge = self.graph().edge_named(target)?;
        let values = [("line", Mark::Line), ("cross", Mark::Cross), ("unknown", Mark::Unknown)];
        Some(Holding::among(values, self.marks[edge], |mark| [(edge, mark)]))
    }

    fn spoken(&self, target: &TargetId) -> Option<String> {
        let graph = self.graph();
        let face = match *target {
            TargetId::Numbered("f", face) => Some(face),
            _ => graph.grid.named(target),
        };
        face.map_or_else(|| Some(self.holding(target)?.value), |face| Some(self.number(face)?.to_string()))
    }

    /// The signs of `cells` and of the board.
    fn other_value(&self, target: &TargetId, value: &str) -> Option<Fallible<Vec<Move>>> {
        respelled(self, target, value, &[(&["-", "|"], "line"), (&["x", "X"], "cross"), (&["."], "unknown")])
    }
}
