//! The rules, controls and notation in words.

use engine::About;
use kit::entry;

pub const ABOUT: About = About {
    name: "solo",
    title: "Solo",
    summary: "Sudoku, with Jigsaw, X and Killer",
    goal: "Fill the grid so that each row, each column and each outlined block holds every digit once. On an X \
           board the two shaded diagonals must do so too. On a Killer board the digits of each dashed cage must \
           add up to its number, and none may repeat within the cage.",
    controls: entry::controls![("A to V", "are the digits from 10 up, on boards that have them")],
    notation: NOTATION,
    sample: ("2x3:b3c4c1a1a2a3b3a2a1a4c6c3b", &["R0,0,5", "R4,0,6", "R2,1,6", "R2,3,4", "R0,4,3", "R4,4,2", "R2,5,1"]),
    tile: 48,
    settings: entry::SETTINGS,
    ..About::PLAIN
};

const NOTATION: &str = entry::notation!(
    "state.txt shows the grid, with | and - for the walls between blocks. An empty cell is . or, on a
diagonal that must hold every digit, _. Digits from 10 up are written and typed as a, b, c and so on,
but are decimal numbers in moves and in cells.

1 . | . 4
. . | . .
----+----
. 3 | . .
. . | 2 .

On a Killer board an empty line follows, and then a line for each cage, with its sum and its cells:

sum 7: r1c1 r1c2 r2c1"
);
