//! Bridges: join all the islands, each by as many bridges as its number says.

mod codec;
mod draw;
mod generate;
mod hint;
mod ladder;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use base::config::Settings;
use base::error::Fallible;
use engine::{
    About, Cursor, Dial, Form, Game, Hint, Input, InputContext, Job, Random, Report, Scene, Scoring, Solution, Target,
    Tool,
};
use kit::Graded;
use paint::{Canvas, Size};

use self::codec::{EXPANSIONS, ISLAND_PERCENTS, MOST_BRIDGES, Params, SIDES};
use self::ladder::{EASY, HARD, LEVELS, MEDIUM, Solver};
use self::rules::{Limits, Position};
use self::view::View;

const NOTATION: &str = r#"Cells are named by row and column from the top left: r1c1, r1c2, and so on.
The water between two islands that face each other is a span, named with the left or upper one first: r1c1-r1c3.
The ID's m gives the most bridges on a span, and L after it forbids loops.

state.txt has a character for each cell: an island's number (: ; < = > ? @ are 10 to 16), . for water,
- or | for one bridge, and = or " for two or more. In this board r1c1-r1c3 has two bridges and r1c1-r3c1 has one:

3=2
|..
2.1

In the status, cells lists every cell row by row, with 0 for water: 3,0,2,0,0,0,2,0,1 here. marks gives the exact
count on each span that has bridges, 0 for one that is marked as having none, and the locked islands:
r1c1-r1c3=2 r1c1-r3c1=1 here. errors names each island that has too many bridges or cannot get enough,
each group that is cut off, and any forbidden loop or crossing.

drag L r3c1 r3c3    adds a bridge, or after the most takes them all away
drag R r1c3 r3c3    marks the span as having no bridge, or unmarks it
click r1c1          only locks or unlocks that island; drags do not change a locked island's spans
move L0,2,2,2,1     sets the span's count outright

A move is Lx1,y1,x2,y2,n for n bridges, Nx1,y1,x2,y2 to toggle the mark, or Mx,y to toggle the lock.
x is the column and y the row, both counted from 0. Several can be joined by ; and are then undone together."#;

pub struct Bridges;

impl Game for Bridges {
    type Params = Params;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "bridges",
        title: "Bridges",
        summary: "Join all the islands with bridges",
        goal: "Join all the islands into one group. Bridges run straight along rows and columns and never cross. \
               Each island has exactly as many as its number says. At most two may join one pair of islands, \
               unless the board's title gives another limit; it also says if loops are forbidden.",
        controls: &[
            ("Left drag", "adds a bridge from an island, or removes a full set"),
            ("Right drag", "marks that way as having no bridge"),
            ("Click", "locks or unlocks an island and its bridges"),
            ("Arrows", "show and move the cursor"),
            ("Ctrl+arrow", "adds a bridge; so does Enter and then an arrow"),
            ("Shift+arrow", "marks that way as having no bridge"),
            ("Space", "locks or unlocks the island at the cursor"),
            ("1 to 9, A to F, 0", "go to the nearest island with that number; 0 is 16"),
            ("G", "traces the spans that are still open"),
            ("H", "makes the next hint"),
        ],
        notation: NOTATION,
        sample: ("5x5m2:3a4a1e2a5a2e1a3a1", &["L0,0,2,0,2;L0,0,0,2,1;L2,0,2,2,1;L2,2,4,2,2;L2,2,2,4,2"]),
        tile: 24,
        scoring: Scoring::Time,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &[Tool] = &[Self::GRADE];

    fn opening(_: &Settings) -> String {
        "7x7i30e10m2d0".to_owned()
    }

    fn presets() -> Vec<String> {
        let levels = |size| (EASY..=HARD).map(move |level| format!("{size}i30e10m2{}", LEVELS.code(level)));
        ["7x7", "10x10", "15x15"].into_iter().flat_map(levels).collect()
    }

    fn parse_params(text: &str) -> Fallible<Params> {
        Params::parse(text)
    }

    fn params_text(params: &Params, form: Form) -> String {
        params.text(form)
    }

    fn describe(&Params { grid, limits, level, .. }: &Params) -> String {
        let most = if limits.most == 2 { String::new() } else { format!(", {} a span", limits.most) };
        let loops = if limits.loops { "" } else { ", no loops" };
        format!("{} {}{most}{loops}", grid.text(), LEVELS.names[level].to_lowercase())
    }

    fn inherit(params: &mut Params, earlier: &Params) {
        *params = Params { grid: params.grid, limits: params.limits, ..*earlier };
    }

    fn dials(&params: &Params) -> Vec<Dial> {
        let (limits, text) = (params.limits, |params: Params| params.text(Form::Full));
        let mut dials = params.grid.dials(SIDES, |grid| text(Params { grid, ..params }));
        dials.extend([
            LEVELS.dial(params.level, |level| text(Params { level, ..params })),
            Dial::new("Bridges a span", MOST_BRIDGES, limits.most.into(), |&most| {
                (most.to_string(), text(Params { limits: Limits { most: most as u8, ..limits }, ..params }))
            }),
            Dial::switch("Loops", limits.loops, |loops| text(Params { limits: Limits { loops, ..limits }, ..params })),
            Dial::new("Islands", ISLAND_PERCENTS, params.island_percent, |&island_percent| {
                (format!("{island_percent}%"), text(Params { island_percent, ..params }))
            }),
            Dial::new("Expansion", EXPANSIONS, params.expansion, |&expansion| {
                (format!("{expansion}%"), text(Params { expansion, ..params }))
            }),
        ]);
        dials
    }

    fn generate(params: &mut Params, random: &mut Random, job: &Job) -> Fallible<String> {
        // With single bridges and no loops to avoid, Medium deduces nothing that Easy does not.
        if params.level == MEDIUM && params.limits == (Limits { most: 1, loops: true }) {
            params.level = EASY;
        }
        generate::generate(*params, random, job)
    }

    fn start(params: &Params, description: &str) -> Fallible<Position> {
        codec::start(params, description)
    }

    fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
        codec::apply(position, notation)
    }

    fn solved(position: &Position) -> bool {
        position.is_solved()
    }

    fn solve(position: &Position, job: &Job) -> Fallible<Solution> {
        let answer = ladder::answer(position, job)?;
        Ok(answer.solution(codec::solving_move(position, &answer.filling)))
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        hint::hint(position, job)
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::input(position, view, input, context)
    }

    fn size(position: &Position, tile: i32) -> Size {
        view::tiling(&position.chart, tile).canvas(0)
    }

    fn targets(position: &Position, _: &View, tile: i32) -> Vec<Target> {
        view::targets(&position.chart, tile)
    }

    fn cursor(position: &Position, view: &View) -> Option<Cursor> {
        view.shown.then(|| Cursor { target: position.chart.name(view.cursor), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        let differs =
            |&span: &usize| before.bridges[span] != after.bridges[span] || before.barred[span] != after.barred[span];
        let spans = (0..after.bridges.len()).filter(differs).map(|span| after.chart.span_name(span));
        let islands = (0..after.locked.len()).filter(|&island| before.locked[island] != after.locked[island]);
        spans.chain(islands.map(|island| after.chart.name(island))).collect()
    }

    fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
        draw::draw(position, view, scene, canvas);
    }

    fn text(position: &Position) -> String {
        codec::text(position)
    }

    fn report(position: &Position) -> Report {
        codec::report(position)
    }
}

impl Graded for Bridges {
    fn grade(position: &Position) -> &'static str {
        let mut solver = Solver::new(&position.chart, &position.numbers);
        (EASY..=HARD).find(|&level| solver.climb(level)).map_or("Beyond Hard", |level| LEVELS.names[level])
    }
}
