//! What the games' own tests share.

use base::config::Resources;
use base::error::Fallible;
use engine::{
    Codec, Game, Hint, InputContext, Job, Labelled, Params, Position, Progress, Random, Request, Solution, Solver,
    TargetId, View,
};
use paint::{Button, Input, Key, Keystroke, Modifiers, Point};

const TILE: i32 = 32;

type Move<G> = <<G as Game>::Position as Position>::Move;

pub fn opened<G: Game>(id: &str) -> G::Position {
    let (params, description) = id.split_once(':').unwrap();
    G::Position::start(&G::Params::parse(params).unwrap(), description).unwrap()
}

pub fn played<G: Game>(id: &str, moves: &[&str]) -> G::Position {
    let mut position = opened::<G>(id);
    moves.iter().for_each(|notation| position.play(notation).unwrap());
    position
}

/// The same boards on every run.
pub fn dealt<G: Game>(params: &str, count: usize) -> Vec<G::Position> {
    let (mut random, mut params) = (Random::new(params), G::Params::parse(params).unwrap());
    let deal = |_| {
        let description = G::GENERATOR(&mut params, &mut random, &Job::default()).unwrap();
        G::Position::start(&params, &description).unwrap()
    };
    (0..count).map(deal).collect()
}

pub fn solve<G: Game>(position: &G::Position) -> Fallible<Solution<Move<G>>> {
    G::Solver::solve(position, &Job::default())
}

pub fn hint<G: Game>(position: &G::Position) -> Fallible<Hint<Move<G>>> {
    G::Solver::hint(position, &Job::default())
}

pub fn written<P: Codec>(position: &P, moves: &[P::Move]) -> Vec<String> {
    moves.iter().map(|step| position.write_move(step)).collect()
}

/// Finishes a board by hints alone, none of which may need taking back, and returns their words.
pub fn follow_hints<G: Game>(mut position: G::Position) -> Vec<String> {
    let names: Vec<_> = G::View::default().targets(&position, TILE).into_iter().map(|target| target.name).collect();
    let mut texts = Vec::new();
    while !position.is_solved() {
        let Hint { technique, text, focus, support, struck, supposition, moves, sketch } =
            hint::<G>(&position).unwrap();
        let claimed = struck.iter().chain(&supposition).map(|claim| &claim.target);
        assert!(focus.iter().chain(&support).chain(claimed).all(|name| names.contains(name)), "{text}");
        assert!(text.mentions().iter().any(|(_, name)| focus.contains(name)), "{text}");
        assert!(!text.to_lowercase().contains("clear") && !texts.contains(&text.to_string()), "{text}");
        assert!(!technique.is_empty() && (technique != "Supposition" || !supposition.is_empty()), "{text}");
        let (mut ghost, sketch) = (position.clone(), sketch.unwrap());
        sketch.moves.iter().chain(&sketch.erasures).for_each(|step| ghost.apply(step).unwrap());
        written(&position, &moves).iter().for_each(|notation| position.play(notation).unwrap());
        assert_eq!(position.broken_rules(), [""; 0], "{text}");
        texts.push(text.to_string());
    }
    texts
}

/// Plays through a game's view.
pub struct Hand<G: Game> {
    pub position: G::Position,
    pub view: G::View,
    tile: i32,
    comforts: bool,
}

impl<G: Game> Hand<G> {
    pub fn new(position: G::Position, tile: i32, comforts: bool) -> Self {
        Self { position, view: G::View::default(), tile, comforts }
    }

    /// Makes the moves that the inputs ask for, and returns those of each undo step.
    pub fn give(&mut self, inputs: &[Input]) -> Vec<Vec<String>> {
        let (settings, progress) = (&Resources::default().settings(&G::ABOUT.scope()), &Progress::new());
        let (tile, comforts, mut steps) = (self.tile, self.comforts, Vec::new());
        for input in inputs {
            let mut context = InputContext::new(tile, comforts, settings, progress);
            self.view.input(&self.position, input, &mut context);
            for request in context.requests {
                let Request::Play(moves) = request else { continue };
                let before = self.position.clone();
                moves.iter().for_each(|step| self.position.apply(step).unwrap());
                (G::EXTRAS.played)(&mut self.view, &before, &self.position);
                self.view.follow(&before, &self.position);
                steps.push(written(&before, &moves));
            }
        }
        steps
    }

    /// The moves of a gesture: a key, such as `5` or `shift+left`, or a button and the targets or pixels that it
    /// passes, such as `L r1c1 r1c3` or `R 10,20`.
    pub fn gesture(&mut self, gesture: &str) -> Vec<Vec<String>> {
        let targets = self.view.targets(&self.position, self.tile);
        self.give(&inputs(gesture, |name| match name.split_once(',') {
            Some((x, y)) => Point::new(x.parse().unwrap(), y.parse().unwrap()),
            None => targets.iter().find(|target| target.name == name).unwrap().rect.centre(),
        }))
    }

    pub fn click(&mut self, name: &str) -> String {
        self.drag(name, name)
    }

    pub fn drag(&mut self, from: &str, to: &str) -> String {
        self.gesture(&format!("L {from} {to}")).concat().join(" ")
    }

    pub fn keys(&mut self, pressed: &[Key]) -> String {
        self.give(&keys(pressed)).concat().join(" ")
    }
}

pub fn keys(keys: &[Key]) -> Vec<Input> {
    keys.iter().map(|&key| Input::Key(Keystroke::plain(key))).collect()
}

/// A press at the first pixel, a motion to each of the others, and a release at the last.
pub fn drag(button: Button, way: &[(i32, i32)]) -> Vec<Input> {
    let (held, way): (_, Vec<Point>) = (Modifiers::default(), way.iter().map(|&(x, y)| Point::new(x, y)).collect());
    let press = Input::Press { button, at: way[0], held, double: false };
    let release = Input::Release { button, at: way[way.len() - 1], held };
    [press].into_iter().chain(way[1..].iter().copied().map(Input::Motion)).chain([release]).collect()
}

/// The moves that the inputs make, at the game's own tile size.
pub fn moves_made<G: Game>(position: &G::Position, comforts: bool, inputs: &[Input]) -> Vec<String> {
    Hand::<G>::new(position.clone(), G::ABOUT.tile, comforts).give(inputs).concat()
}

/// The moves that gestures between commas make, with comforts and at the game's own tile size.
pub fn gestures<G: Game>(id: &str, script: &str) -> Vec<String> {
    let mut hand = Hand::<G>::new(opened::<G>(id), G::ABOUT.tile, true);
    script.split(", ").flat_map(|gesture| hand.gesture(gesture).concat()).collect()
}

/// The moves that some gestures make, with `/` between undo steps.
pub fn moves_of<G: Game>(id: &str, comforts: bool, gestures: &[&str]) -> String {
    let mut hand = Hand::<G>::new(opened::<G>(id), TILE, comforts);
    let steps: Vec<String> = gestures.iter().flat_map(|gesture| hand.gesture(gesture)).map(|it| it.join(" ")).collect();
    steps.join(" / ")
}

fn inputs(gesture: &str, centre: impl Fn(&str) -> Point) -> Vec<Input> {
    let plain = gesture.trim_start_matches("shift+");
    let held = Modifiers { shift: plain != gesture, ..Modifiers::default() };
    let Some((button, cells)) = plain.split_once(' ') else {
        let key = match plain {
            "up" => Key::Up,
            "down" => Key::Down,
            "left" => Key::Left,
            "right" => Key::Right,
            "enter" => Key::Enter,
            "bksp" => Key::Backspace,
            "space" => Key::Char(' '),
            sign => Key::Char(sign.parse().unwrap()),
        };
        return vec![Input::Key(Keystroke { key, held })];
    };
    let button = if button == "L" { Button::Left } else { Button::Right };
    let way: Vec<Point> = cells.split(' ').map(centre).collect();
    let mut inputs = vec![Input::Press { button, at: way[0], held, double: false }];
    inputs.extend(way[1..].iter().copied().map(Input::Motion));
    inputs.push(Input::Release { button, at: way[way.len() - 1], held });
    inputs
}

/// The moves that `set` makes of a value that is not among the choices of the cell in that row and column.
pub fn set_to<G: Game>(id: &str, (row, column): (usize, usize), value: &str) -> Vec<String> {
    let position = opened::<G>(id);
    written(&position, &position.other_value(&TargetId::Cell(row, column), value).unwrap().unwrap())
}
