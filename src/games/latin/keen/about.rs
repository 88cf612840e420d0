//! The rules, controls and notation in words.

use engine::{About, Family, Figure};
use kit::entry;

pub const ABOUT: About = About {
    name: "keen",
    title: "Keen",
    summary: "Fill a Latin square so that every cage adds up",
    also_called: &["KenKen", "Calcudoku", "Mathdoku"],
    family: Family::Numbers,
    goal: "Fill the grid so that each row and column holds every digit from 1 to the grid's size once. The digits \
           of each outlined cage must give its number by its operation: added, multiplied, or one taken from or \
           divided by the other, in either order. A digit may repeat within a cage, but not in a row or column.",
    controls: entry::controls![],
    notation: NOTATION,
    sample: ("4:__a_b_a_a_a_3a_a,m3d2m12d2d2a5s1s1", &["R1,0,2", "R0,1,3", "R3,1,1", "R2,2,4", "R1,3,3"]),
    figures: FIGURES,
    tile: 48,
    settings: entry::SETTINGS,
    ..About::PLAIN
};

const FIGURES: &[Figure] = &[
    Figure::new(
        "3 + 3 + 2 makes 8. A digit may repeat in a cage, but not in a row or column.",
        "3:a_a3_a_,s1a8m3s1",
        &["R2,0,3", "R1,1,3", "R2,1,2"],
    ),
    Figure::new(
        "A difference or a quotient may be in either order.",
        "3:a_a3_a_,s1a8m3s1",
        &["R0,0,2", "R1,0,1", "R1,2,2", "R2,2,3"],
    ),
    Figure::new("Solved: each row and column holds every digit once.", "3:a_a3_a_,s1a8m3s1", &["S213132321"]),
];

const NOTATION: &str = entry::notation!(
    "state.txt shows the grid, with . for an empty cell. After an empty line comes a line for each cage:
its operation, its target and its cells. A difference or quotient may be taken in either order.

. . .
. 3 .
. . .

sum 4: r1c1 r1c2
quotient 2: r1c3 r2c3
difference 1: r2c1 r3c1
product 6: r2c2 r3c2 r3c3"
);
