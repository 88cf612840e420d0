//! Solo: Sudoku, with any size of block, jigsaw blocks, diagonals and Killer's cages.

mod codec;
mod fill;
mod generate;
mod jigsaw;
mod params;
mod rules;
mod sums;
#[cfg(test)]
mod tests;
mod view;

use base::config::Settings;
use base::error::Fallible;
use engine::{About, Dial, Form, Game, Job, Random, Scene, Scoring, Tool};
use kit::Graded;
use kit::entry::{self, Pen};
use kit::latin::Position;
use paint::{Canvas, Size};

use self::params::{LEVELS, Params};
use self::rules::Plan;

const PRESETS: &str = "2x2 2x3db 3x3 3x3db 3x3xdb 3x3di 3x3da 3x3xda 3x3de 3x3du 3x3ka 9jdb 9jxdb 9jda 3x4db 4x4db";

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

pub struct Solo;

impl Game for Solo {
    type Params = Params;
    type State = Position<Plan>;
    type View = Pen;

    const ABOUT: About = About {
        name: "solo",
        title: "Solo",
        summary: "Sudoku, with Jigsaw, X and Killer",
        goal: "Fill the grid so that each row, each column and each outlined block holds every digit once. On an X \
               board the two shaded diagonals must do so too. On a Killer board the digits of each dashed cage must \
               add up to its number, and none may repeat within the cage.",
        controls: entry::controls![("A to V", "are the digits from 10 up, on boards that have them")],
        notation: NOTATION,
        sample: (
            "2x3:b3c4c1a1a2a3b3a2a1a4c6c3b",
            &["R0,0,5", "R4,0,6", "R2,1,6", "R2,3,4", "R0,4,3", "R4,4,2", "R2,5,1"],
        ),
        tile: 48,
        scoring: Scoring::Time,
        settings: entry::SETTINGS,
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &[Tool] = &[Self::GRADE];

    entry::shared_methods!(cells_only);

    fn opening(_: &Settings) -> String {
        "3x3".to_owned()
    }

    fn presets() -> Vec<String> {
        PRESETS.split(' ').map(String::from).collect()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(params: &Params) -> String {
        params.title()
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        (params.level, params.symmetry) = (earlier.level, earlier.symmetry);
    }

    fn dials(params: &Params) -> Vec<Dial> {
        params.dials()
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        generate::generate(params, random, job)
    }

    fn start(params: &Params, description: &str) -> Fallible<Self::State> {
        codec::start(*params, description)
    }

    fn size(position: &Self::State, tile: i32) -> Size {
        position.entries.tiling(tile).canvas(1)
    }

    fn draw(position: &Self::State, pen: &Pen, scene: &Scene, canvas: &mut Canvas) {
        view::draw(position, pen, scene, canvas);
    }

    fn text(position: &Self::State) -> String {
        codec::text(position)
    }
}

impl Graded for Solo {
    fn grade(position: &Self::State) -> &'static str {
        LEVELS.names[position.level()]
    }
}
