//! Towers: a Latin square of heights, with clues that count the towers seen from the edge.

mod codec;
mod generate;
mod rules;
mod sight;
#[cfg(test)]
mod tests;
mod view;

use base::config::Settings;
use base::error::Fallible;
use engine::{About, Dial, Form, Game, Input, InputContext, Job, Random, Scene, Scoring, Target, Tool};
use kit::Graded;
use kit::entry::{self, Pen};
use kit::latin::Position;
use paint::{Canvas, Size};

use self::codec::{LEVELS, Params, SIZES};
use self::rules::Skyline;

const NOTATION: &str = entry::notation!(
    "state.txt shows the clues round the grid. Its first line holds those above the columns and its last
those below, each set off by an empty line. Between them, each row is its left clue, its cells and its
right clue. Every cell and clue is one character, a space if it is missing, and column c stands at
character 2c + 2 of its line, counting from 1. So the line \"1  3 1    2\" is a row of three cells
that holds 3, 1 and an empty cell, with the clue 1 on its left and 2 on its right.

The clues are the targets top1, bottom1, left1, right1 and so on. A click greys one out as done;
the move is Dx,y with x or y just off the grid, such as D1,-1 for top2."
);

pub struct Towers;

impl Game for Towers {
    type Params = Params;
    type State = Position<Skyline>;
    type View = Pen;

    const ABOUT: About = About {
        name: "towers",
        title: "Towers",
        summary: "Build a skyline from what its edges can see",
        goal: "Build a tower in every cell, so that each row and column holds every height from 1 to the grid's size \
               once. A number at the edge says how many towers can be seen from there, looking along that row or \
               column: a tower hides every shorter one behind it.",
        controls: entry::controls![
            ("Click on a clue", "greys it out as done, or brings it back"),
            ("Shift+arrow", "does that to the clue in that direction")
        ],
        notation: NOTATION,
        sample: (
            "4:3/2/2/1/1/2/2/3/4/2/2/1/1/3/2/3",
            &["R0,0,1", "R3,0,4", "R1,1,4", "R2,1,2", "R2,2,4", "R0,3,4", "R3,3,2"],
        ),
        tile: 48,
        scoring: Scoring::Time,
        settings: entry::SETTINGS,
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &[Tool] = &[Self::GRADE];

    entry::shared_methods!();

    fn opening(_: &Settings) -> String {
        "5de".to_owned()
    }

    fn presets() -> Vec<String> {
        ["4de", "5de", "5dh", "6de", "6dh", "6dx", "6du"].map(String::from).into()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(&Params { size, level }: &Params) -> String {
        format!("{size}x{size} {}", LEVELS.names[level])
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        params.level = earlier.level;
    }

    fn dials(&Params { size, level }: &Params) -> Vec<Dial> {
        vec![
            Dial::new("Size", SIZES, size, |&size| (size.to_string(), Params { size, level }.text(Form::Full))),
            LEVELS.dial(level, |level| Params { size, level }.text(Form::Full)),
        ]
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        generate::generate(params, random, job)
    }

    fn start(params: &Params, description: &str) -> Fallible<Self::State> {
        codec::start(params.size, description)
    }

    fn apply(position: &mut Self::State, notation: &str) -> Fallible<()> {
        codec::apply(position, notation)
    }

    fn input(position: &Self::State, pen: &mut Pen, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, pen, input, context)
    }

    fn size(position: &Self::State, tile: i32) -> Size {
        view::tiling(position, tile).canvas(0)
    }

    fn targets(position: &Self::State, _: &Pen, tile: i32) -> Vec<Target> {
        view::targets(position, tile)
    }

    fn touched(before: &Self::State, after: &Self::State) -> Vec<String> {
        let toggled = after.clues.given().filter(|clue| before.dimmed.contains(clue) != after.dimmed.contains(clue));
        after.entries.touched(&before.entries).into_iter().chain(toggled.map(|clue| after.clues.target(clue))).collect()
    }

    fn draw(position: &Self::State, pen: &Pen, scene: &Scene, canvas: &mut Canvas) {
        view::draw(position, pen, scene, canvas);
    }

    fn text(position: &Self::State) -> String {
        codec::text(position)
    }
}

impl Graded for Towers {
    fn grade(position: &Self::State) -> &'static str {
        LEVELS.names[position.level()]
    }
}
