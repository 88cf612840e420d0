//! Unequal: a Latin square with signs between its cells, or in Adjacent with bars between consecutive digits.

mod codec;
mod generate;
mod rules;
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
use self::rules::Signs;

const NOTATION: &str = entry::notation!(
    "state.txt has a line for each row and one between every two rows. A cell is its digit, or . if it is
empty. Between cells stand < and >, and between rows ^ and v; each points at the smaller digit.
An Adjacent board, whose ID has an a after its size, has the bars | and - instead.
Here r1c1 is less than r1c2, and r1c3 is greater than r2c3:

.<. .
    v
. 3 .

The sign or bar between two cells is a target named after both, such as r1c1-r1c2. A click greys it
out as done; the move is Fx,y,f, with the greater cell (or a bar's upper or left one) and f 1024 for
up, 2048 right, 4096 down or 8192 left. The move H makes every Easy deduction and marks the rest.

From size 10, keys, state.txt, marks, hints and errors write the digits 1, 2, 3 as 0, 1, 2 and so on,
with A after 9, and key bksp erases. Moves and cells always count from 1."
);

pub struct Unequal;

impl Game for Unequal {
    type Params = Params;
    type State = Position<Signs>;
    type View = Pen;

    const ABOUT: About = About {
        name: "unequal",
        title: "Unequal",
        summary: "Fill a Latin square that obeys its signs",
        goal: "Fill the grid so that each row and column holds every digit once. A sign between two cells points at \
               the smaller of their digits. An Adjacent board has bars instead: two neighbours differ by one \
               exactly where a bar stands between them. From size 10 the digits run from 0 to 9 and then from A.",
        controls: &[
            ("Left click", "chooses a cell for one digit"),
            ("Right click", "chooses a cell for one pencil mark"),
            ("1 to 9", "enters that digit, or toggles that mark"),
            ("Backspace", "erases the chosen cell"),
            ("Arrows", "move the cursor, which then stays after an entry"),
            ("Enter, Space", "switch the cursor between digits and pencil marks"),
            ("M", "gives every empty cell all the pencil marks"),
            ("H", "makes every Easy deduction, which counts as help"),
            ("Click on a sign", "greys it out as done, or brings it back"),
            ("Shift+arrow", "does that to the sign in that direction"),
        ],
        notation: NOTATION,
        sample: ("4:0,0L,0,0D,0,0L,0,0,0,0L,1,0,0,0,0,0U,", &["R0,0,1", "R3,0,4", "R1,1,3", "R0,3,4", "R3,2,2"]),
        tile: 32,
        scoring: Scoring::Time,
        settings: entry::SETTINGS,
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &[Tool] = &[Self::GRADE];

    entry::shared_methods!();

    fn opening(_: &Settings) -> String {
        "4de".to_owned()
    }

    fn presets() -> Vec<String> {
        "4de 5de 5dk 5adk 5dx 6de 6dk 6adk 6dx 7dk 7adk 7dx".split(' ').map(String::from).collect()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(&Params { size, adjacent, level }: &Params) -> String {
        format!("{size}x{size} {}{}", LEVELS.names[level], if adjacent { " Adjacent" } else { "" })
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        params.level = earlier.level;
    }

    fn dials(&params: &Params) -> Vec<Dial> {
        vec![
            Dial::new("Size", SIZES, params.size, |&size| {
                (size.to_string(), Params { size, ..params }.text(Form::Full))
            }),
            Dial::switch("Adjacent", params.adjacent, |adjacent| Params { adjacent, ..params }.text(Form::Full)),
            LEVELS.dial(params.level, |level| Params { level, ..params }.text(Form::Full)),
        ]
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        generate::generate(params, random, job)
    }

    fn start(params: &Params, description: &str) -> Fallible<Self::State> {
        codec::start(*params, description)
    }

    fn apply(position: &mut Self::State, notation: &str) -> Fallible<()> {
        codec::apply(position, notation)
    }

    fn input(position: &Self::State, pen: &mut Pen, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, pen, input, context)
    }

    fn size(position: &Self::State, tile: i32) -> Size {
        view::size(position, tile)
    }

    fn targets(position: &Self::State, _: &Pen, tile: i32) -> Vec<Target> {
        view::targets(position, tile)
    }

    fn touched(before: &Self::State, after: &Self::State) -> Vec<String> {
        let either = before.dimmed.iter().chain(&after.dimmed);
        let toggled = either.filter(|clue| before.dimmed.contains(clue) != after.dimmed.contains(clue));
        after
            .entries
            .touched(&before.entries)
            .into_iter()
            .chain(toggled.map(|&clue| after.clues.target(clue)))
            .collect()
    }

    fn draw(position: &Self::State, pen: &Pen, scene: &Scene, canvas: &mut Canvas) {
        view::draw(position, pen, scene, canvas);
    }

    fn text(position: &Self::State) -> String {
        codec::text(position)
    }
}

impl Graded for Unequal {
    fn grade(position: &Self::State) -> &'static str {
        LEVELS.names[position.level()]
    }
}
