//! Combinator quests: find a term that passes every case.
//!
//! A bundled quest has an empty description. One from a user's file has its whole book as its description.
//!
//! This library offers no Rust API: anything here may change.

mod book;
mod bundled;
mod calculus;
mod case;
mod check;
mod editor;
mod fetch;
mod fields;
mod files;
mod input;
mod inventory;
mod lint;
mod position;
mod progress;
mod proxy;
mod screen;
mod solutions;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod tools;
mod view;

use std::sync::Arc;

use base::config::Settings;
use base::error::{Fallible, error};
use base::words::{quoted, suggestion};
use engine::{
    About, Content, Cursor, Form, Game, Hint, Input, InputContext, Job, Origin, Progress, Random, Report, Scene,
    Scoring, Solution, Target, Tool,
};
use paint::widgets::rich;
use paint::{Canvas, Size};

use self::book::Book;
use self::position::{HINT, Position, SOLUTION};
use self::progress::Achieved;
use self::view::{Action, View};

const NOTATION: &str = "\
Terms: application is written side by side and groups to the left, so S K x is (S K) x. A capital is a name by itself
(SKx is three names); words in lower case need blanks between them. x->body is a lambda and 3 a numeral, where allowed.
name = term; defines a name for the rest of the text. The leftmost outermost rule fires first, and never in a lambda:
  I x = x    K x y = x    S x y z = x z (y z)    B x y z = x (y z)    C x y z = x z y    W x y = x y y
  3 f x = f (f (f x))    + n f x = f (n f x)

state.txt gives the quest's intro, each input with the names that it may use, and each case. After an answer a case
passes, or fails with what was wanted and what it got. Then come the inventory, the chapter and every quest's ID.
In the status, cells has pass, fail or . for each case, and errors names the failing cases or the syntax error.

type S K K      fills the field at your cursor, which starts at input1
key enter       checks the answer, or moves to the next empty input
key tab         moves to the next input; so does click input2
click scratch   then type a term and key enter: the status gives its normal form as message
gameid ID       opens another quest

The moves are answer TERM, with | between the terms of several inputs; hint; and solution.
An answer that uses unlocked names states them after @, as in: move answer B T @ B, T=CI";

pub struct Quests;

impl Game for Quests {
    /// A quest's ID.
    type Params = String;
    type State = Position;
    type View = View;

    const ABOUT: About = About {
        name: "quests",
        title: "Combinator Quests",
        summary: "Build logic, numbers and loops from S and K",
        goal: "Find a term that passes every case of the quest. Terms are built from combinators, each of which \
               rearranges its arguments by one rule: I x = x, K x y = x, and S x y z = x z (y z). Some quests add \
               their answer to your inventory for later ones. The fewer steps an answer takes, the better. \
               Its weight is how many times it uses a name that it did not define.",
        controls: &[
            ("Enter", "checks the answer"),
            ("Click a name", "writes it into the field"),
            ("Click a case", "steps through its reduction"),
            ("Ctrl+Down, Ctrl+Up", "step forward and back"),
            ("Up, Down", "bring back earlier answers"),
            ("Tab, Shift+Tab", "move between fields, buttons and the list"),
            ("Esc", "goes back to the field, or closes the reduction"),
            ("Ctrl+Enter", "goes on to the next quest"),
            ("Ctrl+PageUp, PageDown", "open the quest before and after"),
        ],
        notation: NOTATION,
        sample: (bundled::FIRST, &[]),
        tile: screen::TILE,
        scoring: Scoring::Levels,
        settings: &[],
        board_settings: &[],
        legacy: None,
    };
    const TOOLS: &'static [Tool] = tools::ALL;
    const CONTENT: Option<Content> = Some(Content { recognises: files::recognises, read: files::read });

    fn opening(_: &Settings) -> String {
        bundled::FIRST.to_owned()
    }

    fn presets() -> Vec<String> {
        bundled::book().map(|book| book.ids()).unwrap_or_default()
    }

    fn parse_params(text: &str) -> Fallible<String> {
        Ok(text.to_owned())
    }

    fn params_text(id: &String, _: Form) -> String {
        id.clone()
    }

    fn describe(id: &String) -> String {
        let title = bundled::book().ok().and_then(|book| Some(book.quests[book.find(id)?].title.clone()));
        title.unwrap_or_else(|| id.clone())
    }

    fn generate(id: &mut String, _: &mut Random, _: &Job) -> Fallible<String> {
        Self::start(id, "").map(|_| String::new())
    }

    fn start(id: &String, description: &str) -> Fallible<Position> {
        let is_bundled = description.is_empty();
        let book = if is_bundled { bundled::book()? } else { Arc::new(Book::from_description(description)?) };
        let unknown = || error!("there is no quest {}{}", quoted(id), suggestion(id, book.ids()));
        let index = book.find(id).ok_or_else(unknown)?;
        Ok(Position::new(book, index, is_bundled))
    }

    fn origin(position: &Position) -> Option<Origin> {
        let (book, quest) = (&position.book, position.quest());
        (!position.is_bundled).then(|| Origin { title: quest.title.clone(), levels: book.ids(), task: quest.task })
    }

    fn apply(position: &mut Position, notation: &str) -> Fallible<()> {
        position.apply(notation)
    }

    fn solved(position: &Position) -> bool {
        position.is_solved()
    }

    fn counter(position: &Position) -> Option<usize> {
        Some(position.tries)
    }

    fn solve(position: &Position, job: &Job) -> Fallible<Solution> {
        let mut solved = position.clone();
        solved.prepare(SOLUTION, job).and_then(|()| solved.apply(SOLUTION))?;
        if !solved.is_solved() {
            return Err(error!("the solution in this quest's file does not pass; parlour quests lint says why"));
        }
        Ok(Solution { notation: SOLUTION.to_owned(), remark: None })
    }

    /// First the author's hint, then the solution.
    fn hint(position: &Position, job: &Job) -> Fallible<Hint> {
        let (text, notation) = match &position.quest().hint {
            Some(html) if !position.shows_hint => (rich::plain_line(html), HINT.to_owned()),
            Some(_) if position.quest().solution.is_none() => return Err(error!("this quest has no further hint")),
            None if position.quest().solution.is_none() => return Err(error!("this quest has no hint")),
            _ => ("The only help left is the solution itself.".to_owned(), Self::solve(position, job)?.notation),
        };
        Ok(Hint { text, moves: vec![notation], ..Hint::default() })
    }

    fn input(position: &Position, view: &mut View, input: &Input, context: &mut InputContext) -> bool {
        input::handle(position, view, input, context)
    }

    fn objection(position: &Position, notation: &str) -> Option<String> {
        position.objection(notation)
    }

    fn earned(position: &Position, progress: &Progress) -> Vec<(String, String)> {
        progress::earned(position, progress)
    }

    fn recall(position: &mut Position, progress: &Progress) {
        position.achieved = Arc::new(Achieved::read(&position.book, progress));
    }

    fn changed(view: &mut View, before: &Position, after: &Position) {
        view.follow(before, after);
    }

    fn save(position: &Position, view: &View) -> Option<String> {
        view.save(position)
    }

    fn resume(position: &Position, saved_view: &str) -> Option<View> {
        View::resume(position, saved_view)
    }

    fn size(_: &Position, tile: i32) -> Size {
        screen::size(tile)
    }

    fn targets(position: &Position, view: &View, tile: i32) -> Vec<Target> {
        screen::layout(position, &view.settled(position, tile), tile).targets.clone()
    }

    fn target(position: &Position, view: &View, tile: i32, name: &str) -> Option<Target> {
        screen::layout(position, &view.settled(position, tile), tile).targets.iter().find(|it| it.name == name).cloned()
    }

    fn arrangement(_: &View) -> Option<usize> {
        None
    }

    fn cursor(position: &Position, view: &View) -> Option<Cursor> {
        let focus = view.in_list.focus.as_ref().or(view.on_page.focus.as_ref());
        Some(Cursor { target: focus.unwrap_or(&Action::Field(view.active)).name(position), pencil: false })
    }

    fn touched(before: &Position, after: &Position) -> Vec<String> {
        let inputs = 0..after.quest().inputs.len();
        let changed = inputs.filter(|&input| before.answers().get(input) != after.answers().get(input));
        changed.map(|input| Action::Field(input).name(after)).collect()
    }

    fn draw(position: &Position, view: &View, scene: &Scene, canvas: &mut Canvas) {
        if scene.tile < screen::LEAST_LEGIBLE_TILE {
            return screen::emblem(scene.tile, scene.theme, canvas);
        }
        screen::draw(position, &view.settled(position, scene.tile), scene.tile, scene.theme, canvas);
    }

    fn text(position: &Position) -> String {
        text::state(position)
    }

    fn report(position: &Position) -> Report {
        text::report(position)
    }
}
