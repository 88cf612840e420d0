//! Magnets as puzz.link has it: the hex code of each line's − and +, the walls, the poles that are given, and the
//! cells that belong to no domino. The last two may be left out.

use std::sync::Arc;

use kit::prelude::*;
use kit::puzz_link::*;

use super::codec::describe;
use super::params::Params;
use super::rules::{Clues, Layout, Position};

/// A description has no numeral for more.
const LARGEST_NUMBER: usize = 61;

pub const LINKS: PuzzLinks<Position> = PuzzLinks { reader: PuzzLinkReader { kinds: &["magnets"], read }, write };

fn read(link: &PuzzLink) -> Fallible<String> {
    let mut body = Body::of(link);
    let grid = body.grid;
    let longest = grid.width.max(grid.height).min(LARGEST_NUMBER);
    let pairs = body.hex(2 * (grid.width + grid.height))?.without_unknowns().numbers(0..=longest)?;
    let pole = |index: usize| pairs.chunks(2).map(move |pair| pair[index].map(|number| number as u8));
    let open = body.open_pairs()?;
    if body.packed(grid.area(), CIRCLES)?.iter().any(|&pole| pole != 0) {
        return Err(error!("it gives some poles, which the game cannot"));
    }
    let (lone, mut partners) = (body.packed(grid.area(), BITS)?, Vec::from_iter(0..grid.area()));
    for [a, b] in open.into_iter().filter(|pair| pair.iter().all(|&cell| lone[cell] == 0)) {
        if (partners[a], partners[b]) != (a, b) {
            return Err(error!("the region at {} is no domino", grid.name(a)));
        }
        (partners[a], partners[b]) = (b, a);
    }
    // A layout keeps its lines as the bits of one word, so the size is checked first.
    Params::parse(&grid.text())?;
    let clues = Clues { layout: Arc::new(Layout::new(grid, partners)), numbers: pole(1).chain(pole(0)).collect() };
    body.id(grid.text(), describe(&clues))
}

fn write(position: &Position) -> Option<PuzzLink> {
    let (layout, grid) = (position.layout(), position.layout().grid);
    let (plus, minus) = position.clues.numbers.split_at(layout.lines());
    let numbers = minus.iter().zip(plus).flat_map(|(minus, plus)| [minus, plus]).map(|it| it.map(usize::from));
    let mut body = write_hex(numbers) + &write_walls(grid, |[a, b]| layout.partners[a] != b);
    if (0..grid.area()).any(|cell| layout.is_lone(cell)) {
        body += &write_packed(vec![0; grid.area()], CIRCLES);
        body += &write_packed((0..grid.area()).map(|cell| layout.is_lone(cell).into()), BITS);
    }
    Some(link("magnets", grid, body))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_is_too_large_is_refused() {
        let link = PuzzLink::new("magnets", &format!("40/40/{}{}", "z".repeat(8), "v".repeat(624))).unwrap();
        assert_eq!(read(&link).unwrap_err().to_string(), "the width and the height must each be from 2 to 20");
    }
}
