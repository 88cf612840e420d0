//! The rules, controls and notation in words.

use engine::{About, Scoring};

use super::settings;

pub const ABOUT: About = About {
    name: "mlink",
    title: "Missing Link",
    summary: "Slide and turn the tiles until every chain is whole",
    goal: GOAL,
    controls: &[
        ("Click, ← →", "Slide into the space"),
        ("Drag, ↑ ↓", "Turn a column"),
        ("Tab, 1 to 0", "Choose the column"),
        ("Shift+↑ ↓", "Turn the whole drum"),
        ("R or Z", "Randomize"),
        ("U, E", "Undo, redo"),
        ("S, < >", "Solve; slower, faster"),
        ("W, G", "Write, get mlink.log"),
        ("Ctrl+arrows", "Change the size"),
        ("M, O, P", "Middle, orient, practice"),
        ("C", "Back to the home position"),
        ("Wheel", "Turn the column under the pointer"),
        ("Right click", "Randomize; double once you have moved"),
        ("Middle click", "Practice on or off"),
        ("Keypad 8 2 4 6", "As the arrows"),
        ("Q, Ctrl+C", "Quit"),
    ],
    notation: NOTATION,
    sample: ("4x4:1,2,3,8,5,6,7,12,9,10,11,4,13,14,0,15", &[]),
    tile: 108,
    scoring: Scoring::Moves,
    settings: settings::ALL,
    board_settings: settings::BOARD,
    alias: Some("xmlink"),
};

const GOAL: &str = "\
Each row is a face of a drum, and should show one whole chain: a left end, middle pieces and a right end, all of \
one colour. One chain is a tile short, to leave a space. A tile slides sideways into the space. A column turns up \
or down, and what leaves at the top comes back at the bottom.

With Middle on, the inner columns turn together. With Orient off, the chains may lie in any order and the space \
may be at either end of the short one. With Orient on, the tiles must read in the order of their numbers, starting \
from any row, with the space after the last.

The game opens solved. Randomize it to start, or turn on Practice to move a solved board.";

const NOTATION: &str = "\
Targets are the cells: r1c1 is the top left. Clicking a tile in the space's row slides it, and those between, \
towards the space. Dragging from a cell to one in another row turns that column so far: drag L r2c1 r1c1 turns \
the first column up by one.

A move is DIRECTION TILE SHIFT. DIRECTION is the way the tiles go: 0 up, 1 right, 2 down, 3 left. TILE is the \
column to turn, counted from 0. SHIFT is 1 to turn every column at once, which is not counted as a move.
  move 1 0 0    the tile left of the space slides right
  move 3 0 0    the tile right of the space slides left
  move 0 2 0    the third column turns up (with the other inner ones, if they turn together)
  move 2 0 1    the whole drum turns down
A solved board refuses slides and turns; send new to scramble it.
solve adds its moves to the history one by one, and hint gives the next.

state.txt shows each tile as its number, its chain's letter and its piece: ( is a left end, = a middle piece, \
) a right end, and o a chain of one tile. The space is a dot. A finished row reads like 5B( 6B= 7B= 8B).
In the status, cells is the tile numbers row by row with 0 for the space, and cursor is the top cell of the \
column that key up and key down turn.";
