//! The `Board` of any `Game`: its history, and a view for each player.

use std::collections::HashMap;
use std::time::Duration;

use base::config::Settings;
use base::error::{Error, Fallible, error};
use base::words::quoted;
use paint::{Canvas, Size};

use super::replay::Replay;
use super::{
    Author, Board, Calls, Cursor, Form, Game, Hint, History, Input, InputContext, Job, Origin, PadKey, PlayStats,
    Player, Progress, Report, Scene, Scoring, SlowCheck, Solution, Stage, Step, StepKind, Target, Transcript, Work,
};

pub(super) struct TypedBoard<G: Game> {
    params: G::Params,
    seed: Option<String>,
    description: String,
    unplayed: Option<String>,
    /// The seed of a board that waits for its first move.
    promised: Option<String>,
    replay: Replay<G>,
    /// The position before the last change.
    previous: Option<G::State>,
    /// Indexed by `Player`.
    views: [G::View; 2],
    /// The targets by name, with the tile size and the arrangement that they were listed at.
    places: Option<((i32, usize), HashMap<String, Target>)>,
}

impl<G: Game> TypedBoard<G> {
    pub fn start(params: G::Params, seed: Option<String>, description: String) -> Fallible<Self> {
        Self::begin(params, seed, description, false)
    }

    /// With `unplay`, the history starts before the first move that the description includes.
    fn begin(mut params: G::Params, seed: Option<String>, description: String, unplay: bool) -> Fallible<Self> {
        let restart = G::start(&params, &description)?;
        G::amend(&mut params, &restart);
        let mut start = restart.clone();
        let unplayed = G::DEFERRAL.filter(|_| unplay).map(|deferral| (deferral.unplay)(&mut start));
        let promised = match G::DEFERRAL.map(|deferral| (deferral.stage)(&start)) {
            Some(Stage::Promised { seed }) => Some(seed),
            _ => None,
        };
        let replay = Replay::new(start, restart);
        Ok(Self {
            params,
            seed,
            description,
            unplayed,
            promised,
            replay,
            previous: None,
            views: Default::default(),
            places: None,
        })
    }

    /// Once a move has made the promised board, the whole history is replayed on that board.
    fn keep_promise(&mut self) -> Fallible<()> {
        let deferral = G::DEFERRAL.filter(|_| self.promised.is_some());
        if let Some(Stage::Made { description }) = deferral.map(|deferral| (deferral.stage)(&self.replay.state)) {
            let mut made = Self::begin(self.params.clone(), self.seed.clone(), description, true)?;
            made.replay.adopt(self.replay.history.clone(), &Job::default(), |_, why| why)?;
            *self = Self { views: std::mem::take(&mut self.views), ..made };
        }
        Ok(())
    }

    pub fn restore(transcript: Transcript, job: &Job) -> Fallible<Self> {
        let Transcript { params, seed, description, unplayed, saved_view, history, lines, .. } = transcript;
        let mut board = Self::begin(G::parse_params(&params)?, seed, description, unplayed.is_some())?;
        if board.unplayed.is_some() && board.unplayed != unplayed {
            return Err(error!("its DESC and PRIVDESC records describe different boards"));
        }
        let present = history.number_at(history.position());
        board.replay.adopt(history, job, |index, why| match lines.get(index) {
            Some(&line) => why.at_line(line as usize),
            None => why.at(format!("move {}", index + 1)),
        })?;
        board.keep_promise()?;
        board.replay.go_to(present, job)?;
        if let Some(view) = saved_view.and_then(|saved_view| G::resume(&board.replay.state, &saved_view)) {
            board.views.fill(view);
        }
        Ok(board)
    }

    /// Makes the moves as steps like `model`, and their consequences. Returns the position before them.
    fn extend(&mut self, model: Step, moves: &[String], settings: &Settings) -> Fallible<G::State> {
        let steps = moves.iter().enumerate();
        let steps = steps.map(|(index, notation)| Step { notation, joined: model.joined && index > 0, ..model });
        let before = self.replay.extend(&steps.collect::<Vec<_>>())?;
        self.keep_promise()?;
        if model.kind == StepKind::Move {
            let following = G::consequences(&before, &self.replay.state, settings);
            let steps: Vec<Step> = following.iter().map(|notation| Step { notation, joined: true, ..model }).collect();
            if !steps.is_empty() {
                // Only a full history refuses these, and the move itself stands without them.
                let _ = self.replay.extend(&steps);
            }
        }
        Ok(before)
    }

    fn changed_from(&mut self, before: G::State) {
        for view in &mut self.views {
            G::changed(view, &before, &self.replay.state);
        }
        self.previous = Some(before);
    }
}

impl<G: Game> Board for TypedBoard<G> {
    fn id(&self) -> String {
        if let Some(seed) = &self.promised {
            return format!("{}#{seed}", self.params(Form::Full));
        }
        let is_named = || self.description.is_empty() || G::origin(&self.replay.state).is_some();
        match G::ABOUT.scoring {
            Scoring::Levels if is_named() => self.params(Form::Short),
            _ => format!("{}:{}", self.params(Form::Short), self.description),
        }
    }

    fn params(&self, form: Form) -> String {
        G::params_text(&self.params, form)
    }

    fn describe(&self) -> String {
        G::origin(&self.replay.state).map_or_else(|| G::describe(&self.params), |origin| origin.title)
    }

    fn saved_view(&self) -> Option<String> {
        self.views.iter().find_map(|view| G::save(&self.replay.state, view))
    }

    fn description(&self) -> &str {
        &self.description
    }

    fn origin(&self) -> Option<Origin> {
        G::origin(&self.replay.state)
    }

    fn duplicate(&self) -> Box<dyn Board> {
        Box::new(Self {
            params: self.params.clone(),
            seed: self.seed.clone(),
            description: self.description.clone(),
            unplayed: self.unplayed.clone(),
            promised: self.promised.clone(),
            replay: self.replay.clone(),
            previous: None,
            views: self.views.clone(),
            places: None,
        })
    }

    fn earned(&self, progress: &Progress) -> Vec<(String, String)> {
        G::earned(&self.replay.state, progress)
    }

    fn recall(&mut self, progress: &Progress) {
        G::recall(&mut self.replay.state, progress);
    }

    fn transcript(&self, stats: &PlayStats) -> Transcript {
        Transcript {
            game: G::ABOUT.title.to_owned(),
            params: self.params(Form::Full),
            seed: self.seed.clone(),
            description: self.description.clone(),
            unplayed: self.unplayed.clone(),
            saved_view: self.saved_view(),
            timed: G::TIMED,
            holds_levels: self.origin().is_some(),
            history: self.history().clone(),
            stats: stats.clone(),
            lines: Vec::new(),
        }
    }

    fn input(&mut self, player: Player, input: &Input, context: &mut InputContext) -> bool {
        G::input(&self.replay.state, &mut self.views[player as usize], input, context)
    }

    fn play(&mut self, by: Author, kind: StepKind, moves: &[String], settings: &Settings) -> Fallible<()> {
        if let Some(bad) = moves.iter().find(|notation| notation.contains(char::is_control)) {
            return Err(error!("the move {} holds a control character", quoted(bad)));
        }
        let first = moves.first().filter(|_| kind == StepKind::Move);
        if let Some(why) = first.and_then(|notation| G::objection(&self.replay.state, notation)) {
            return Err(Error::new(why));
        }
        let before = self.extend(Step { kind, notation: "", joined: true, by }, moves, settings)?;
        self.changed_from(before);
        Ok(())
    }

    fn lay_out(&mut self, by: Author, moves: &[String], settings: &Settings) -> Fallible<()> {
        let position = self.history().position();
        self.extend(Step { by, ..Step::new(StepKind::Move, "") }, moves, settings)?;
        self.replay.go_to(self.history().number_at(position), &Job::default()).map(drop)
    }

    fn history(&self) -> &History {
        &self.replay.history
    }

    fn history_mut(&mut self) -> &mut History {
        &mut self.replay.history
    }

    fn go_to(&mut self, number: usize, job: &Job) -> Fallible<()> {
        self.replay.go_to(number, job).map(|before| self.changed_from(before))
    }

    fn distance_to(&self, number: usize) -> usize {
        self.replay.distance_to(number)
    }

    fn retract(&mut self) {
        // Steps that were made once cannot fail.
        let _ = self.replay.retract().map(|before| self.changed_from(before));
    }

    fn calls(&self) -> Option<Box<dyn Calls>> {
        G::calls(&self.replay.state)
    }

    fn solver(&self) -> Work<Solution> {
        let state = self.replay.state.clone();
        Box::new(move |job| G::solve(&state, job))
    }

    fn hinter(&self) -> Work<Hint> {
        let state = self.replay.state.clone();
        Box::new(move |job| G::hint(&state, job))
    }

    fn slow_check(&self) -> Option<SlowCheck> {
        G::slow_check(&self.replay.state)
    }

    fn judge(&mut self) -> bool {
        let solved = self.solved();
        self.views.iter_mut().for_each(|view| G::checked(view, &self.replay.state));
        solved
    }

    fn solved(&self) -> bool {
        G::solved(&self.replay.state)
    }

    fn lost(&self) -> bool {
        G::lost(&self.replay.state)
    }

    fn moves(&self) -> usize {
        G::counter(&self.replay.state).unwrap_or(self.history().position())
    }

    fn text(&self) -> String {
        G::text(&self.replay.state)
    }

    fn report(&self) -> Report {
        G::report(&self.replay.state)
    }

    fn cursor(&self, player: Player) -> Option<Cursor> {
        G::cursor(&self.replay.state, &self.views[player as usize])
    }

    fn touched(&self) -> Vec<String> {
        self.previous.as_ref().map(|before| G::touched(before, &self.replay.state)).unwrap_or_default()
    }

    fn pad(&self) -> Vec<PadKey> {
        G::pad(&self.replay.state, &self.views[Player::Human as usize])
    }

    fn size(&self, tile: i32) -> Size {
        G::size(&self.replay.state, tile)
    }

    fn target(&mut self, player: Player, tile: i32, name: &str) -> Option<Target> {
        let (state, view) = (&self.replay.state, &self.views[player as usize]);
        let Some(arrangement) = G::arrangement(view) else { return G::target(state, view, tile, name) };
        self.places.take_if(|(listed_at, _)| *listed_at != (tile, arrangement));
        let list = || G::targets(state, view, tile).into_iter().map(|target| (target.name.clone(), target)).collect();
        self.places.get_or_insert_with(|| ((tile, arrangement), list())).1.get(name).cloned()
    }

    fn targets(&self, player: Player, tile: i32) -> Vec<Target> {
        G::targets(&self.replay.state, &self.views[player as usize], tile)
    }

    fn tick(&mut self, seconds: f32) -> bool {
        G::tick(&mut self.views[Player::Human as usize], seconds)
    }

    fn tempo(&self) -> Option<Duration> {
        G::tempo(&self.views[Player::Human as usize])
    }

    fn beat(&mut self) {
        G::beat(&self.replay.state, &mut self.views[Player::Human as usize]);
    }

    fn draw(&self, scene: &Scene, at_rest: bool, canvas: &mut Canvas) {
        let mut view = self.views[Player::Human as usize].clone();
        if at_rest {
            G::tick(&mut view, f32::INFINITY);
        }
        let covered = G::covered(&self.replay.state, &view, scene.tile);
        canvas.fill_around(self.size(scene.tile).rect(), covered, scene.theme.background);
        G::draw(&self.replay.state, &view, scene, canvas);
    }
}
