//! Keen: a Latin square cut into cages, whose digits must give a target by an arithmetic operation.

mod codec;
mod fillings;
mod generate;
mod ladder;
mod rules;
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

use self::codec::{LEVELS, Params, SIZES};
use self::rules::Cages;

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

pub struct Keen;

impl Game for Keen {
    type Params = Params;
    type State = Position<Cages>;
    type View = Pen;

    const ABOUT: About = About {
        name: "keen",
        title: "Keen",
        summary: "Fill a Latin square so that every cage adds up",
        goal: "Fill the grid so that each row and column holds every digit from 1 to the grid's size once. The digits \
               of each outlined cage must give its number by its operation: added, multiplied, or one taken from or \
               divided by the other, in either order. A digit may repeat within a cage, but not in a row or column.",
        controls: entry::controls![],
        notation: NOTATION,
        sample: ("4:__a_b_a_a_a_3a_a,m3d2m12d2d2a5s1s1", &["R1,0,2", "R0,1,3", "R3,1,1", "R2,2,4", "R1,3,3"]),
        tile: 48,
        scoring: Scoring::Time,
        settings: entry::SETTINGS,
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &[Tool] = &[Self::GRADE];

    entry::shared_methods!(cells_only);

    fn opening(_: &Settings) -> String {
        "6dn".to_owned()
    }

    fn presets() -> Vec<String> {
        ["4de", "5de", "5dem", "6de", "6dn", "6dnm", "6dh", "6dx", "6du", "9dn"].map(String::from).into()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(&Params { size, level, products_only }: &Params) -> String {
        format!("{size}x{size} {}{}", LEVELS.names[level], if products_only { ", multiplication only" } else { "" })
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        *params = Params { size: params.size, ..*earlier };
    }

    fn dials(&params: &Params) -> Vec<Dial> {
        let full = |params: Params| params.text(Form::Full);
        vec![
            Dial::new("Size", SIZES, params.size, |&size| (size.to_string(), full(Params { size, ..params }))),
            LEVELS.dial(params.level, |level| full(Params { level, ..params })),
            Dial::switch("Multiplication only", params.products_only, |on| {
                full(Params { products_only: on, ..params })
            }),
        ]
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        generate::generate(params, random, job)
    }

    fn start(params: &Params, description: &str) -> Fallible<Self::State> {
        codec::start(params.size, description)
    }

    fn size(position: &Self::State, tile: i32) -> Size {
        position.entries.tiling(tile).canvas(0)
    }

    fn draw(position: &Self::State, pen: &Pen, scene: &Scene, canvas: &mut Canvas) {
        view::draw(position, pen, scene, canvas);
    }

    fn text(position: &Self::State) -> String {
        codec::text(position)
    }
}

impl Graded for Keen {
    fn grade(position: &Self::State) -> &'static str {
        LEVELS.names[position.level()]
    }
}
