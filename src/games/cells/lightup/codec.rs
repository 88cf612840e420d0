//! Light Up as text: descriptions, moves and the board.

use kit::prelude::*;
use kit::runs;

use super::params::Params;
use super::rules::{Clues, Entry, Move, Plan, Position};

fn wall_sign(number: Option<u8>, plain: char) -> char {
    number.map_or(plain, |number| char::from(b'0' + number))
}

pub fn description(plan: &Plan, numbers: &[Option<u8>]) -> String {
    runs::write_signs(plan.walls.iter().zip(numbers).map(|(wall, &number)| wall.then(|| wall_sign(number, 'B'))))
}

fn read_part(grid: Grid, text: &str) -> Option<(usize, Entry)> {
    let mut scanner = Scanner::new(text);
    let entry = [Entry::Lamp, Entry::Mark]["LI".find(scanner.character()?)?];
    grid.read_cell(&mut scanner).filter(|_| scanner.is_done()).map(|cell| (cell, entry))
}

fn sign(position: &Position, cell: usize, dark: char) -> char {
    match position.entries()[cell] {
        _ if position.plan().walls[cell] => wall_sign(position.clues.numbers[cell], '#'),
        Entry::Lamp => 'L',
        Entry::Mark => 'x',
        Entry::Empty if position.light(cell) > 0 => '.',
        Entry::Empty => dark,
    }
}

impl Codec for Position {
    type Params = Params;

    fn start(&Params { grid, .. }: &Params, description: &str) -> Fallible<Self> {
        let wall = |sign| "01234B".find(sign).map(|number| Some(number as u8).filter(|&number| number <= 4));
        let cells = runs::read_signs(description, grid.area(), wall)?;
        let plan = Plan::new(grid, cells.iter().map(Option::is_some).collect());
        Ok(Self::new(Clues { plan, numbers: cells.into_iter().map(Option::flatten).collect() }))
    }

    fn read_move(&self, notation: &str) -> Fallible<Move> {
        let grid = self.plan().grid;
        Parts::read(notation, &["S"], |part| match read_part(grid, part) {
            Some((cell, _)) if self.plan().walls[cell] => {
                Err(error!("{} is not a move: {} is a wall", quoted(part), grid.name(cell)))
            }
            Some(toggle) => Ok(toggle),
            None => {
                let (part, right, bottom) = (quoted(part), grid.width - 1, grid.height - 1);
                Err(error!("{part} is not a move: write Lx,y or Ix,y with x from 0 to {right}, y from 0 to {bottom}"))
            }
        })
    }

    fn write_move(&self, step: &Move) -> String {
        let letter = |entry| if entry == Entry::Lamp { 'L' } else { 'I' };
        step.write(|&(cell, entry)| format!("{}{}", letter(entry), self.plan().grid.notation(cell)))
    }

    fn text(&self) -> String {
        let grid = self.plan().grid;
        let rule = "+-".repeat(grid.width) + "+\n";
        let mut text = rule.clone();
        for y in 0..grid.height {
            text.extend((0..grid.width).flat_map(|x| ['|', sign(self, y * grid.width + x, ' ')]));
            text += "|\n";
            text += &rule;
        }
        text
    }

    fn cells(&self) -> String {
        joined((0..self.entries().len()).map(|cell| sign(self, cell, '_')), ",")
    }
}
