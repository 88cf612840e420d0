//! The next board, made while the person plays this one, so that New is instant.

use super::Table;
use super::jobs::Harvest;
use super::play::Play;
use crate::engine::{Form, Job, Order, Puzzle, Running, Scoring, Standing};
use crate::error::Fallible;
use crate::store::saves::Opened;

pub(super) struct Spare {
    puzzle: &'static str,
    params: String,
    running: Running<Harvest>,
}

pub(super) fn make_game(
    puzzle: &'static dyn Puzzle,
    order: &Order,
    earlier: Option<&str>,
    job: &Job,
) -> Fallible<Harvest> {
    let board = puzzle.make(order, earlier, job)?;
    let standing = Standing { dealt: matches!(order, Order::Random { .. }), ..Standing::default() };
    Ok(Harvest::Game(Box::new(Play::new(Opened { puzzle, board, standing })), None))
}

impl Table {
    /// Called for each new board in a window. Only presets get a spare: a custom kind may take minutes to make.
    pub(super) fn prepare_spare(&mut self) {
        let Some((play, waker)) = self.play.as_ref().zip(self.waker.clone()) else { return };
        let (puzzle, params) = (play.puzzle, play.board.params(Form::Full));
        let name = puzzle.about().name;
        if self.spare.as_ref().is_some_and(|spare| (spare.puzzle, &spare.params) == (name, &params)) {
            return;
        }
        self.spare = None;
        if puzzle.about().scoring != Scoring::Levels && puzzle.presets().iter().any(|(preset, _)| *preset == params) {
            let order = Order::Random { params: params.clone() };
            let running = Running::start(Box::new(move |job| make_game(puzzle, &order, None, job)), waker);
            self.spare = running.ok().map(|running| Spare { puzzle: name, params, running });
        }
    }

    pub(super) fn take_spare(&mut self, puzzle: &dyn Puzzle, order: &Order) -> Option<Running<Harvest>> {
        let fits = |spare: &mut Spare| {
            spare.puzzle == puzzle.about().name && matches!(order, Order::Random { params } if *params == spare.params)
        };
        self.spare.take_if(fits).map(|spare| spare.running)
    }
}
