//! New boards: a winding loop, every cell numbered, then as many numbers removed as the level allows.

use kit::prelude::*;

use super::ladder::Level;
use super::lattice::{Lattice, Mark};
use super::params::{LEVELS, Params};
use super::sheet::Sheet;

/// Only the smallest boards need more than a few.
const MOST_TRIES: usize = 20_000;
/// In 16ths, how often a cell changes sides when 1, 2 or 3 of its edges are on the loop. A longer loop is preferred.
const EAGERNESS: [u64; 5] = [0, 16, 8, 3, 0];

#[derive(Clone)]
struct Graded(Sheet, Level);

impl Thinning for Graded {
    type Clue = (usize, u8);

    fn enter(&mut self, &(face, number): &(usize, u8)) {
        self.0.add_number(face, number);
    }

    fn advance(&mut self, _: &Job) -> Fallible<bool> {
        Ok(self.0.climb(self.1) == Ok(true))
    }
}

/// The cells inside a loop.
struct Region {
    lattice: Lattice,
    inside: Vec<bool>,
}

impl Region {
    /// Which of the eight cells round one are on the other side of the loop, clockwise from above.
    fn ring(&self, face: usize) -> u8 {
        let (above, below) = (face.wrapping_sub(2 * self.lattice.stride), face + 2 * self.lattice.stride);
        let cells = [above, above + 2, face + 2, below + 2, below, below - 2, face - 2, above - 2];
        cells.into_iter().zip(0..).map(|(cell, bit)| u8::from(self.inside[cell] != self.inside[face]) << bit).sum()
    }

    fn number(&self, face: usize) -> u8 {
        (self.ring(face) & 0x55).count_ones() as u8
    }

    /// The border stays one loop if the cell that changes sides meets it in a single stretch.
    fn stir(&mut self, faces: &[usize], sweeps: usize, random: &mut Random) {
        for _ in 0..sweeps * faces.len() {
            let face = faces[random.below(faces.len())];
            let ring = self.ring(face);
            let is_one_stretch = (ring ^ ring.rotate_left(1)).count_ones() == 2;
            self.inside[face] ^= is_one_stretch && random.bits() % 16 < EAGERNESS[usize::from(self.number(face))];
        }
    }
}

pub fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
    let (lattice, level) = (Lattice::new(params.grid), params.level);
    let (blank, faces): (_, Vec<usize>) = (Sheet::new(lattice), lattice.faces().collect());
    let mut region = Region { lattice, inside: vec![false; lattice.site_count()] };
    region.inside[lattice.site(lattice.cells.width | 1, lattice.cells.height | 1)] = true;
    for _ in 0..10 + 4 * lattice.cells.width.max(lattice.cells.height) {
        job.check()?;
        region.stir(&faces, 1, random);
    }
    for _ in 0..MOST_TRIES {
        job.check()?;
        let mut clues: Vec<(usize, u8)> = faces.iter().map(|&face| (face, region.number(face))).collect();
        let mut full = blank.clone().numbered(&clues);
        if full.climb(level) != Ok(true) {
            // A large board is nearly always unclear somewhere, so only that part is changed.
            let is_unclear = |&face: &usize| full.count(face, Mark::Unknown) > 0;
            region.stir(&faces.iter().copied().filter(is_unclear).collect::<Vec<_>>(), 2, random);
            region.stir(&[faces[random.below(faces.len())]], 1, random);
            continue;
        }
        random.shuffle(&mut clues);
        let sheet = blank.clone().numbered(thin(Graded(blank.clone(), level), &clues, job)?);
        let easier = Level::ALL.into_iter().rfind(|&easier| easier < level);
        let finishes = |level| sheet.clone().climb(level) == Ok(true);
        if !easier.is_some_and(finishes) && finishes(level) {
            return Ok(runs::write(faces.iter().map(|&face| sheet.number(face).map(usize::from)), Numerals::Single));
        }
        region.stir(&faces, 4, random);
    }
    Err(LEVELS.none_found(level as usize, MOST_TRIES))
}
