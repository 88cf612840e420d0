//! The rules, controls and notation in words.

use engine::{About, Family, Figure, Scoring};

use super::view::SHOW_LABELS;

pub const ABOUT: About = About {
    name: "guess",
    title: "Guess",
    summary: "Crack a hidden code of coloured pegs",
    also_called: &["Mastermind", "Bulls and Cows", "Codebreaker"],
    family: Family::MovingPieces,
    goal: "Find the hidden row of colours before your rows run out. Each guess is scored: a solid dot for every peg \
           of the right colour in the right place, and a ring for every other peg whose colour the code has to \
           spare. The order of the dots says nothing about which pegs earned them.",
    controls: &[
        ("Left click", "on a colour fills the next place; on a new peg removes it; on the tick submits the row"),
        ("Left drag", "takes a colour from the palette or from any peg to a place in the open row"),
        ("Right click", "holds a peg, so that the next row starts with it"),
        ("1 to 9, 0", "put that colour at the cursor and move on"),
        ("Arrows", "choose a colour, and a place or the tick"),
        ("Enter", "places the chosen colour, or submits the row from the tick"),
        ("Space", "holds the peg at the cursor"),
        ("Backspace, D", "remove the peg at the cursor"),
        ("H", "fills in the first row that fits every score, which counts as help"),
        ("L", "switches the pegs between signs and numbers"),
    ],
    notation: NOTATION,
    sample: ("c5p4g4Bm:2be9a36c", &["G1,1,2,2", "G4,1,3,5", "G3,1,4,4"]),
    figures: FIGURES,
    scoring: Scoring::Moves,
    settings: &[SHOW_LABELS],
    ..About::PLAIN
};

const FIGURES: &[Figure] = &[
    Figure::new(
        "The code is at the bottom. Only green is in its place: one solid dot.",
        "c4p4g1Bm:2be9a36c",
        &["G3,2,2,2"],
    ),
    Figure::new("Red and blue are in the code, but elsewhere: two rings.", "c4p4g1Bm:2be9a36c", &["G1,4,2,2"]),
    Figure::new("The code has one blue, so only one of these three scores.", "c4p4g1Bm:2be9a36c", &["G4,4,2,4"]),
];

const NOTATION: &str = "Pegs are named by row and place: r1c1, r1c2, and so on. score1 is the first row's score,
colour1 the first colour of the palette, code1 the first hidden peg, and submit the tick in the open row.

Colours are numbers: 1 red, 2 yellow, 3 green, 4 blue, 5 orange, 6 purple, 7 brown, 8 cyan, 9 lime, 10 pink.
params is cCOLOURSpPEGSgROWS, then b if a guess may have blanks or B if not, then m if colours may repeat or M if not.

state.txt has a line for each row, with . for an unused place, and a last line for the code, which is ?
until the game is over. A score A+B says that A pegs are right in colour and place, and B more in colour alone.
Each peg of the code is matched at most once. Here the first guess has one of each:

1 1 2 2 | 1+1
. . . .
? ? ? ?

In the status, cells lists each guess and then its score: 1,1,2,2,1+1 here. errors says when the game is lost.
After check, mistakes names the last guess's score if the earlier scores had already ruled that guess out.

move G3,1,4,4    makes a guess; 0 is a blank, and _ after a colour holds it for the next row

set r2c1 3       puts a peg in the open row, by its number or name; . takes it out
click submit     plays that row, or else message says why not

Only a whole guess is a move, so only board.txt shows the open row, which you share with the person. undo takes
back a set. Your clicks on colours and pegs do nothing, but drag L colour3 r2c1 works.
actions lists every guess, or the first 32768 if there are more.";
