//! The barrel in its targets' names.

use kit::prelude::*;

use super::rules::{Drum, GRID, Move, colour};

const LEGEND: &str = "\
A bead is its number and its colour's letter; F is black. = is a prong of the plunger, and # a closed end.
click c1 or c6 of any row to work the plunger. drag L r2c2 r1c2 turns c2 up, and the reverse down.";

impl Drum {
    fn sign(&self, cell: usize) -> String {
        let number = self.cells[cell];
        match colour(number) {
            Some(colour) => format!("{number}{}", char::from(b'A' + colour as u8)),
            None => (if number < 0 { "=" } else { "#" }).to_owned(),
        }
    }

    fn command(&self, step: Move) -> Option<String> {
        match step {
            Move::Slide { .. } => Some(format!("click {}", GRID.name(self.cells.iter().position(|&it| it < 0)?))),
            Move::Turn { column, down } => {
                let [from, to] = if down { [0, 1] } else { [1, 0] }.map(|row| TargetId::Cell(row, column));
                Some(format!("drag L {from} {to}"))
            }
            Move::Shift { .. } => None,
        }
    }
}

impl Labelled for Drum {
    fn board(&self) -> String {
        let pairs =
            if self.params.pairs { "c2 and c3 turn together, and so do c4 and c5" } else { "c2 to c5 each turn alone" };
        let order = if self.params.orient { " The beads must end in order." } else { "" };
        Chart::new(GRID, |cell| self.sign(cell)).with_legend(&format!("{LEGEND}\n{pairs}.{order}"))
    }

    fn holding(&self, target: &TargetId) -> Option<Holding<Move>> {
        Some(Holding::fixed(self.cells[GRID.named(target)?]))
    }

    fn spoken(&self, target: &TargetId) -> Option<String> {
        let number = self.cells[GRID.named(target)?];
        Some(match colour(number) {
            Some(colour) => format!("bead {number}, colour {}", char::from(b'A' + colour as u8)),
            None => (if number < 0 { "plunger" } else { "closed end" }).to_owned(),
        })
    }

    fn actions(&self) -> Vec<String> {
        let turns =
            self.params.blocks().flat_map(|block| [false, true].map(|down| Move::Turn { column: block.start, down }));
        [self.plunge()].into_iter().chain(turns).filter_map(|step| self.command(step)).collect()
    }

    fn commands(&self, step: &Move) -> Option<Vec<String>> {
        Some(vec![self.command(*step)?])
    }
}

#[cfg(test)]
mod tests {
    use super::super::rules::{HOME, Params};
    use super::*;

    #[test]
    fn a_screen_reader_hears_what_the_numbers_stand_for() {
        let params = Params { pairs: true, orient: false, practice: false };
        let drum = Drum { params, cells: HOME, lesson: Default::default() };
        let spoken = [0, 7, 6].map(|cell| drum.spoken(&GRID.name(cell)).unwrap());
        assert_eq!(spoken, ["plunger", "bead 5, colour B", "closed end"]);
    }
}
