//! The logic-circuit tutor: place gates and wire them until the lights do what the level asks.
//!
//! A bundled level has an empty description. One from a user's file has that file's text, as a JSON string.
//!
//! This library offers no Rust API: anything here may change.

mod check;
mod goal;
mod hint;
mod level;
mod lint;
mod moves;
mod netlist;
mod parts;
mod plan;
mod position;
mod route;
mod signals;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::time::Duration;

use base::config::Settings;
use base::error::{Fallible, error};
use base::words::{quoted, suggestion};
use engine::{
    About, Content, Cursor, Form, Game, Hint, Input, InputContext, Job, Origin, Progress, Random, Reading, Report,
    Scene, Scoring, Solution, Target, Tool, UserFile,
};
use paint::{Canvas, Size};

use self::goal::Test;
use self::level::Book;
use self::position::Position;
use self::view::View;

const NOTATION: &str = "\
A part is named by its kind and a number, as and1, and a terminal by its part, as and1.in2. Both are targets.
A move may also name a part by its label. Places are cells of the grid; 0 0 to 48 32 shows at first.

move place KIND [X Y] [SOURCE...]   adds a part from the palette, and wires its inputs to the sources in order
move wire FROM TO...                joins an output to inputs, in place of any wire that they had;
                                    a part stands for its only output, or for its first input without a wire
move delete NAME                    removes a part, or the wire to an input
move toggle NAME                    flips a switch or a generator
move check                          judges the circuit, as the OK button does; only this solves a level
move show ROW                       sets the switches to a row of the table, or runs the sequence up to that step
move tick [COUNT]                   lets the generators run for so many quarter seconds
The others are put NAME X Y, rotate NAME [TURNS], label NAME [TEXT], period NAME SECONDS, clear, hint and helped.
Semicolons join moves into one: move place xor A B; wire xor1 Q; check
drag L palette-and sheet and drag L switch1.out and1.in1 work as they do by hand. gameid ID opens another level.

state.txt gives the lesson, the goal, the verdict, each part with the source and value of each terminal, the palette
and every level's ID. A value is 0, 1, or ~ while it oscillates. An unwired input reads 0, and fails a check.
In the status, cells has each switch, generator, light and display; errors has a failed check and any oscillation.";

pub struct Circuit;

fn read_file(file: &UserFile, _: &Job) -> Fallible<Reading> {
    let book = Book::read(&[file.text], false)?;
    Ok(Reading::Level {
        params: book.levels[0].id.clone(),
        description: serde_json::Value::from(file.text).to_string(),
    })
}

impl Game for Circuit {
    /// A level's ID.
    type Params = String;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "circuit",
        title: "Logic Circuits",
        summary: "Wire gates into adders and counters",
        goal: "Place parts from the palette and wire them until the lights do what the level asks, then press OK. \
               A wire leads from an output to an input, and is thick while it carries a 1. An input takes one wire, \
               and an output feeds any number. The parts with a padlock belong to the level: they can be moved, \
               but not deleted. The fewer gates you use, the better.",
        controls: &[
            ("Drag", "places, moves, wires or pans"),
            ("Click", "flips a switch, or wires"),
            ("Right click, Del", "delete a part or a wire"),
            ("Enter", "checks, then goes on"),
            ("R, I, E", "rotate, explain, label"),
            ("Wheel, +, -, 0", "zoom; 0 shows all"),
            ("1 to 9", "take from the palette"),
            ("Arrows", "go to a part or terminal"),
            ("Space", "wires, flips, lifts, drops"),
            ("Shift+arrows", "move the chosen part"),
            ("Ctrl+arrows", "pan"),
            ("[ and ]", "try the rows in turn"),
            ("S", "tries the row that failed"),
            ("P, F", "pause clocks; set speed"),
            ("L", "lists the levels"),
            ("Tab", "goes through the buttons"),
            (", and .", "go through every part and terminal"),
            ("PageUp, Down", "scroll the text; with Ctrl, change level"),
        ],
        notation: NOTATION,
        sample: ("sandbox", &["place zero 0 0;place one 0 6;place xor 6 3 zero1 one1;place light 12 3 xor1"]),
        tile: view::TILE,
        scoring: Scoring::Levels,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &'static [Tool] = &[lint::TOOL];
    const CONTENT: Option<Content> = Some(Content { recognises: level::recognises, read: read_file });

    fn opening(_: &Settings) -> String {
        level::FIRST.to_owned()
    }

    /// The sandbox is not among them, since it cannot be solved.
    fn presets() -> Vec<String> {
        let Ok(book) = Book::bundled() else { return Vec::new() };
        book.levels.iter().filter(|level| level.goal.test != Test::Free).map(|level| level.id.clone()).collect()
    }

    fn parse_params(text: &str) -> Fallible<String> {
        Ok(text.to_owned())
    }

    fn params_text(id: &String, _: Form) -> String {
        id.clone()
    }

    fn describe(id: &String) -> String {
        let title = Book::bundled().ok().and_then(|book| Some(book.levels[book.find(id)?].title.clone()));
        title.unwrap_or_else(|| id.clone())
    }

    fn generate(id: &mut String, _: &mut Random, _: &Job) -> Fallible<String> {
        Self::start(id, "").map(|_| String::new())
    }

    fn start(id: &String, description: &str) -> Fallible<Position> {
        let text = || serde_json::from_str::<String>(description).map_err(|_| "the description holds no levels");
        let book = if description.is_empty() { Book::bundled()? } else { Book::read(&[&text()?], false)? };
        let index =
            book.find(id).ok_or_else(|| error!("there is no level {}{}", quoted(id), suggestion(id, book.ids())))?;
        Ok(Position::new(book, index))
    }

    fn origin(position: &Position) -> Option<Origin> {
        let (book, level) = (&position.book, position.level());
        (!book.is_bundled).then(|| Origin { title: level.title.clone(), levels: book.ids(), task: level.task })
    }

    fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
        position.apply(notation)
    }

    fn solved(position: &Position) -> bool {
        position.is_solved()
    }

    fn solve(position: &Position, job: &Job) -> Fallible<Solution> {
        hint::solution(position, job).map(|notation| Solution { notation, remark: None })
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        hint::next(position, job)
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        view::handle(position, view, input, context)
    }

    fn earned(position: &Position, progress: &Progress) -> Vec<(String, String)> {
        position.earned(progress).into_iter().collect()
    }

    fn recall(position: &mut Position, progress: &Progress) {
        position.recall(progress);
    }

    fn changed(view: &mut View, before: &Position, after: &Position) {
        view.follow(before, after);
    }

    fn tempo(view: &View) -> Option<Duration> {
        view.is_running().then_some(Duration::from_millis(250))
    }

    fn beat(position: &Position, view: &mut View) {
        view.beat(position);
    }

    fn size(_: &Position, tile: i32) -> Size {
        view::size(tile)
    }

    fn targets(position: &Position, view: &View, tile: i32) -> Vec<Target> {
        view::targets(position, view, tile)
    }

    fn target(position: &Position, view: &View, tile: i32, name: &str) -> Option<Target> {
        view::target(position, view, tile, name)
    }

    fn arrangement(_: &View) -> Option<usize> {
        None
    }

    fn cursor(_: &Position, view: &View) -> Option<Cursor> {
        view.cursor_name().map(|target| Cursor { target, pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        let (old, new) = (&before.netlist, &after.netlist);
        let differs = |&(index, part): &(usize, &netlist::Part)| {
            let is_flipped =
                || part.kind().is_control() && before.signals.cells[index].memory != after.signals.cells[index].memory;
            old.parts().get(index) != Some(part) || is_flipped()
        };
        // A deletion moves every later part up, and leaves nothing to mark.
        let parts = new.parts().iter().enumerate().filter(|_| new.parts().len() >= old.parts().len());
        parts.filter(differs).map(|(_, part)| part.id.to_string()).collect()
    }

    fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
        view::draw(position, view, scene.tile, scene.theme, canvas);
    }

    fn text(position: &Position) -> String {
        text::state(position)
    }

    fn report(position: &Position) -> Report {
        text::report(position)
    }
}
