//! The next board, made while the person plays this one, so that New is instant.

use base::error::Fallible;
use engine::{AnyGame, BoardSpec, Form, Job, PlayStats, Running, Scoring};

use super::Session;
use super::jobs::JobResult;
use super::play::Play;
use crate::store::saves::Opened;

pub(super) struct Pregenerated {
    puzzle: &'static str,
    params: String,
    running: Running<JobResult>,
}

pub(super) fn make_game(
    puzzle: &'static dyn AnyGame,
    spec: &BoardSpec,
    earlier: Option<&str>,
    job: &Job,
) -> Fallible<JobResult> {
    let board = puzzle.make(spec, earlier, job)?;
    let stats = PlayStats { dealt: matches!(spec, BoardSpec::Random { .. }), ..PlayStats::default() };
    Ok(JobResult::Game(Box::new(Play::new(Opened { puzzle, board, stats })), None))
}

impl Session {
    /// Called for each new board in a window. Only presets get a spare: a custom kind may take minutes to make.
    pub(super) fn pregenerate(&mut self) {
        let Some((play, waker)) = self.play.as_ref().zip(self.waker.clone()) else { return };
        let (puzzle, params) = (play.puzzle, play.board.params(Form::Full));
        let name = puzzle.about().name;
        if self
            .pregenerated
            .as_ref()
            .is_some_and(|pregenerated| (pregenerated.puzzle, &pregenerated.params) == (name, &params))
        {
            return;
        }
        self.pregenerated = None;
        if puzzle.about().scoring != Scoring::Levels && puzzle.presets().iter().any(|(preset, _)| *preset == params) {
            let spec = BoardSpec::Random { params: params.clone() };
            let running = Running::start(Box::new(move |job| make_game(puzzle, &spec, None, job)), waker);
            self.pregenerated = running.ok().map(|running| Pregenerated { puzzle: name, params, running });
        }
    }

    pub(super) fn take_pregenerated(&mut self, puzzle: &dyn AnyGame, spec: &BoardSpec) -> Option<Running<JobResult>> {
        let fits = |pregenerated: &mut Pregenerated| {
            pregenerated.puzzle == puzzle.about().name
                && matches!(spec, BoardSpec::Random { params } if *params == pregenerated.params)
        };
        self.pregenerated.take_if(fits).map(|pregenerated| pregenerated.running)
    }
}
