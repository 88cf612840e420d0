//! Unequal as text: parameters, descriptions, moves and the board.

use std::ops::RangeInclusive;

use base::error::{Fallible, error};
use base::words::quoted;
use engine::Form;
use kit::entry::Entries;
use kit::latin::{Position, Sheet, climb};
use kit::runs::Numerals;
use kit::{Direction, Levels, Scanner};

use super::rules::{Link, Relation, Signs};

pub const SIZES: RangeInclusive<usize> = 3..=32;
pub const LEVELS: Levels = Levels { letters: "tekxr", names: &["Trivial", "Easy", "Tricky", "Extreme", "Recursive"] };
pub const EASY: usize = 1;
pub const EXTREME: usize = 3;
/// In the order of `Direction::ALL`.
const SIDES: [char; 4] = ['U', 'R', 'D', 'L'];

#[derive(Clone, Copy, Debug)]
pub struct Params {
    pub size: usize,
    pub adjacent: bool,
    pub level: usize,
}

impl Params {
    pub fn parse(text: &str) -> Fallible<Self> {
        let mut scanner = Scanner::new(text);
        let (size, adjacent) = (scanner.size(SIZES, "5dk")?, scanner.eat('a'));
        let level = scanner.difficulty(LEVELS.letters)?.unwrap_or(EASY);
        scanner.end_of_params("5dk or 5adk").map(|()| Self { size, adjacent, level })
    }

    pub fn text(self, form: Form) -> String {
        let level = if form == Form::Short { String::new() } else { LEVELS.code(self.level) };
        format!("{}{}{level}", self.size, if self.adjacent { "a" } else { "" })
    }
}

/// The sides on which a link's first and second cell have it, as indices of `SIDES`.
fn sides(across: bool) -> [usize; 2] {
    if across { [Direction::Right, Direction::Left] } else { [Direction::Down, Direction::Up] }
        .map(|side| side as usize)
}

pub fn description(signs: &Signs, givens: &[u8]) -> String {
    let mut marked = vec![[false; 4]; givens.len()];
    for link in &signs.links {
        let [onward, back] = sides(link.is_across());
        marked[link.first][onward] = matches!(link.relation, Relation::Greater | Relation::Next);
        marked[link.second][back] = matches!(link.relation, Relation::Less | Relation::Next);
    }
    let mut text = String::new();
    for (given, marked) in givens.iter().zip(marked) {
        text += &given.to_string();
        text.extend(SIDES.into_iter().zip(marked).filter_map(|(side, marked)| marked.then_some(side)));
        text.push(',');
    }
    text
}

/// Each cell's number and the sides that it marks. Lower-case letters pass over 1 to 26 cells.
fn read_cells(signs: &Signs, description: &str) -> Fallible<Vec<(usize, [bool; 4])>> {
    let (grid, size) = (signs.shape.grid(), signs.shape.size);
    let mut cells = Vec::with_capacity(grid.area());
    for field in description.strip_suffix(',').unwrap_or(description).split(',') {
        let (skips, rest) = field.split_at(field.bytes().take_while(u8::is_ascii_lowercase).count());
        let cell = cells.len() + skips.bytes().map(|run| usize::from(run - b'a') + 1).sum::<usize>();
        if cell >= grid.area() {
            return Err(error!("the description covers more than the board's {} cells", grid.area()));
        }
        let (name, mut scanner) = (grid.name(cell), Scanner::new(rest));
        let number =
            scanner.number().filter(|&number| number <= size && scanner.rest().chars().all(|c| SIDES.contains(&c)));
        let number = number.ok_or_else(|| {
            error!("{name} is {}, not a number from 0 to {size} followed by any of U, R, D and L", quoted(field))
        })?;
        let marked = SIDES.map(|side| scanner.rest().contains(side));
        if let Some(side) = (0..4).find(|&side| marked[side] && grid.step(cell, Direction::ALL[side]).is_none()) {
            return Err(error!("the {} of {name} points off the board", SIDES[side]));
        }
        cells.resize(cell, (0, [false; 4]));
        cells.push((number, marked));
    }
    if cells.len() < grid.area() {
        return Err(error!("the description covers only {} of the board's {} cells", cells.len(), grid.area()));
    }
    Ok(cells)
}

pub fn start(Params { size, adjacent, .. }: Params, description: &str) -> Fallible<Position<Signs>> {
    let mut signs = Signs::bare(size, adjacent);
    let (cells, grid) = (read_cells(&signs, description)?, signs.shape.grid());
    for (first, second) in signs.pairs() {
        let [onward, back] = sides(second == first + 1);
        let both = || format!("{} and {}", grid.name(first), grid.name(second));
        let relation = match (adjacent, cells[first].1[onward], cells[second].1[back]) {
            (false, false, false) => continue,
            (false, true, false) => Relation::Greater,
            (false, false, true) => Relation::Less,
            (false, true, true) => return Err(error!("{} cannot each be greater than the other", both())),
            (true, true, true) => Relation::Next,
            (true, false, false) => Relation::Apart,
            (true, ..) => return Err(error!("the bar between {} must be marked on both cells", both())),
        };
        signs.links.push(Link { first, second, relation });
    }
    let givens: Vec<Option<usize>> = cells.iter().map(|&(number, _)| Some(number)).collect();
    let mut entries = Entries::new(size, &givens, Numerals::Single);
    entries.symbols = signs.shape.symbols;
    Ok(Position::new(signs, entries))
}

/// The move that greys a sign out, or brings it back. A sign belongs to its greater cell, and a bar to its first.
pub fn dimming(signs: &Signs, clue: usize) -> String {
    let link = signs.links[clue];
    let end = usize::from(link.relation == Relation::Less);
    let (cell, side) = ([link.first, link.second][end], sides(link.is_across())[end]);
    format!("F{},{}", signs.shape.grid().notation(cell), 1024 << side)
}

/// Makes every Easy deduction, and marks what is left in the other cells.
fn deduce_easily(Position { clues, entries, .. }: &mut Position<Signs>) {
    let mut seen = Sheet::blank(&clues.shape);
    (0..entries.digits.len())
        .filter(|&cell| entries.digits[cell] != 0)
        .for_each(|cell| seen.reveal(cell, entries.digits[cell]));
    let deduced = Sheet::with(&clues.shape, &entries.digits).ok();
    // Anything at all follows from a mistake, so then it only marks what the digits leave.
    match deduced.and_then(|mut sheet| climb(&**clues, &mut sheet, EASY).ok().map(|()| sheet)) {
        Some(sheet) => (entries.digits, entries.marks) = (sheet.digits, sheet.candidates),
        None => entries.marks = seen.candidates,
    }
}

pub fn apply(position: &mut Position<Signs>, notation: &str) -> Fallible<()> {
    match notation {
        "H" => deduce_easily(position),
        // As in Tatham's game, the marks go under digits too, so typing such a digit again is a move.
        "M" => position.entries.marks.fill(position.clues.shape.all_digits()),
        _ if notation.starts_with('F') => return dim(position, notation),
        _ => return position.entries.apply(notation),
    }
    Ok(())
}

fn dim(position: &mut Position<Signs>, notation: &str) -> Fallible<()> {
    let (signs, grid) = (&position.clues, position.entries.grid);
    let mut around = grid
        .read_cell(&mut Scanner::new(&notation[1..]))
        .into_iter()
        .flat_map(|cell| grid.neighbours(cell).filter_map(move |other| signs.shown_between(cell, other)));
    let clue = around.find(|&clue| dimming(signs, clue) == notation).ok_or_else(|| {
        let form = "Fx,y,f with the greater cell, or a bar's first, and f 1024 up, 2048 right, 4096 down or 8192 left";
        format!("{} names no sign: write {form}", quoted(notation))
    })?;
    position.toggle_dimmed(clue);
    Ok(())
}

pub fn text(Position { clues, entries, .. }: &Position<Signs>) -> String {
    let side = 2 * entries.size() - 1;
    let mut lines = vec![vec![' '; side]; side];
    for cell in 0..entries.grid.area() {
        let (x, y) = entries.grid.place(cell);
        lines[2 * y][2 * x] = entries.sign(cell, '.');
    }
    for link in &clues.links {
        let ((x, y), across) = (entries.grid.place(link.first), usize::from(link.is_across()));
        lines[2 * y + 1 - across][2 * x + across] = match link.relation {
            Relation::Greater => ['v', '>'],
            Relation::Less => ['^', '<'],
            Relation::Next => ['-', '|'],
            Relation::Apart => [' ', ' '],
        }[across];
    }
    lines.into_iter().flat_map(|line| line.into_iter().chain(['\n'])).collect()
}
