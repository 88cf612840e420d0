//! The `Board` of any `Game`: its history, and a view for each player.

use std::collections::HashMap;
use std::time::Duration;

use base::config::Settings;
use base::error::{Error, Fallible, error};
use base::words::quoted;
use paint::{Canvas, Size};

use super::history::History;
use super::{
    Board, BoardSpec, Calls, Cursor, Form, Game, Hint, Input, InputContext, PadKey, PlayStats, Player, Progress,
    Report, Scene, Scoring, SlowCheck, Solution, Stage, Step, StepKind, Target, Transcript, Work,
};

pub(super) struct TypedBoard<G: Game> {
    params: G::Params,
    seed: Option<String>,
    description: String,
    unplayed: Option<String>,
    /// The seed of a board that waits for its first move.
    promised: Option<String>,
    history: History<G>,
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
        let history = History::new(start, restart);
        Ok(Self {
            params,
            seed,
            description,
            unplayed,
            promised,
            history,
            previous: None,
            views: Default::default(),
            places: None,
        })
    }

    /// Once a move has made the promised board, the whole history is replayed on that board.
    fn keep_promise(&mut self) -> Fallible<()> {
        let deferral = G::DEFERRAL.filter(|_| self.promised.is_some());
        if let Some(Stage::Made { description }) = deferral.map(|deferral| (deferral.stage)(self.history.state())) {
            let mut made = Self::begin(self.params.clone(), self.seed.clone(), description, true)?;
            made.history.extend(self.history.steps().to_vec()).map_err(|(_, why)| why)?;
            *self = Self { views: std::mem::take(&mut self.views), ..made };
        }
        Ok(())
    }

    pub fn restore(transcript: Transcript) -> Fallible<Self> {
        let Transcript { params, seed, description, unplayed, saved_view, steps, position, lines, .. } = transcript;
        let mut board = Self::begin(G::parse_params(&params)?, seed, description, unplayed.is_some())?;
        if board.unplayed.is_some() && board.unplayed != unplayed {
            return Err(error!("its DESC and PRIVDESC records describe different boards"));
        }
        board.history.extend(steps).map_err(|(index, why)| match lines.get(index) {
            Some(line) => format!("line {line}: {why}"),
            None => format!("move {}: {why}", index + 1),
        })?;
        board.keep_promise()?;
        board.history.go_to(position);
        if let Some(view) = saved_view.and_then(|saved_view| G::resume(board.history.state(), &saved_view)) {
            board.views.fill(view);
        }
        Ok(board)
    }

    /// Makes the moves and their consequences, and returns the position before them.
    fn extend(&mut self, kind: StepKind, moves: Vec<String>, as_one: bool, settings: &Settings) -> Fallible<G::State> {
        let step = |notation, joined| Step { joined, ..Step::new(kind, notation) };
        let steps = moves.into_iter().enumerate().map(|(index, notation)| step(notation, as_one && index > 0));
        let before = self.history.play(steps.collect())?;
        self.keep_promise()?;
        if kind == StepKind::Move {
            let following = G::consequences(&before, self.history.state(), settings);
            if !following.is_empty() {
                // Only a full history refuses these, and the move itself stands without them.
                let _ = self.history.play(following.into_iter().map(|notation| step(notation, true)).collect());
            }
        }
        Ok(before)
    }

    fn changed_from(&mut self, before: G::State) {
        for view in &mut self.views {
            G::changed(view, &before, self.history.state());
        }
        self.previous = Some(before);
    }
}

impl<G: Game> Board for TypedBoard<G> {
    fn id(&self) -> String {
        if let Some(seed) = &self.promised {
            return format!("{}#{seed}", self.params(Form::Full));
        }
        let is_named = || self.description.is_empty() || G::origin(self.history.state()).is_some();
        match G::ABOUT.scoring {
            Scoring::Levels if is_named() => self.params(Form::Short),
            _ => format!("{}:{}", self.params(Form::Short), self.description),
        }
    }

    fn params(&self, form: Form) -> String {
        G::params_text(&self.params, form)
    }

    fn describe(&self) -> String {
        G::origin(self.history.state()).map_or_else(|| G::describe(&self.params), |origin| origin.title)
    }

    fn saved_view(&self) -> Option<String> {
        self.views.iter().find_map(|view| G::save(self.history.state(), view))
    }

    fn level_beside(&self, params: &str) -> Option<BoardSpec> {
        let params = G::origin(self.history.state())?.levels.into_iter().find(|level| level == params)?;
        Some(BoardSpec::Exact { params, description: self.description.clone() })
    }

    fn key(&self) -> String {
        let id = self.id();
        self.level_beside(&id).map_or(id, |spec| spec.key())
    }

    fn earned(&self, progress: &Progress) -> Vec<(String, String)> {
        G::earned(self.history.state(), progress)
    }

    fn recall(&mut self, progress: &Progress) {
        G::recall(self.history.state_mut(), progress);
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
            steps: self.history.steps().to_vec(),
            position: self.history.position(),
            stats: stats.clone(),
            lines: Vec::new(),
        }
    }

    fn input(&mut self, player: Player, input: &Input, context: &mut InputContext) -> bool {
        G::input(self.history.state(), &mut self.views[player as usize], input, context)
    }

    fn play(&mut self, kind: StepKind, moves: Vec<String>, settings: &Settings) -> Fallible<()> {
        if let Some(bad) = moves.iter().find(|notation| notation.contains(char::is_control)) {
            return Err(error!("the move {} holds a control character", quoted(bad)));
        }
        let first = moves.first().filter(|_| kind == StepKind::Move);
        if let Some(why) = first.and_then(|notation| G::objection(self.history.state(), notation)) {
            return Err(Error::new(why));
        }
        let before = self.extend(kind, moves, true, settings)?;
        self.changed_from(before);
        Ok(())
    }

    fn lay_out(&mut self, moves: Vec<String>, settings: &Settings) -> Fallible<()> {
        let position = self.history.position();
        self.extend(StepKind::Move, moves, false, settings)?;
        self.history.go_to(position);
        Ok(())
    }

    fn steps(&self) -> &[Step] {
        self.history.steps()
    }

    fn position(&self) -> usize {
        self.history.position()
    }

    fn neighbours(&self) -> (usize, usize) {
        (self.history.before(), self.history.after())
    }

    fn go_to(&mut self, position: usize) -> bool {
        self.history.go_to(position).map(|before| self.changed_from(before)).is_some()
    }

    fn join_from(&mut self, position: usize) {
        self.history.join_from(position);
    }

    fn calls(&self) -> Option<Box<dyn Calls>> {
        G::calls(self.history.state())
    }

    fn solver(&self) -> Work<Solution> {
        let state = self.history.state().clone();
        Box::new(move |job| G::solve(&state, job))
    }

    fn hinter(&self) -> Work<Hint> {
        let state = self.history.state().clone();
        Box::new(move |job| G::hint(&state, job))
    }

    fn slow_check(&self) -> Option<SlowCheck> {
        G::slow_check(self.history.state())
    }

    fn judge(&mut self) -> bool {
        let solved = self.solved();
        self.views.iter_mut().for_each(|view| G::checked(view, self.history.state()));
        solved
    }

    fn solved(&self) -> bool {
        G::solved(self.history.state())
    }

    fn lost(&self) -> bool {
        G::lost(self.history.state())
    }

    fn moves(&self) -> usize {
        G::counter(self.history.state()).unwrap_or(self.history.position())
    }

    fn text(&self) -> String {
        G::text(self.history.state())
    }

    fn report(&self) -> Report {
        G::report(self.history.state())
    }

    fn cursor(&self, player: Player) -> Option<Cursor> {
        G::cursor(self.history.state(), &self.views[player as usize])
    }

    fn touched(&self) -> Vec<String> {
        self.previous.as_ref().map(|before| G::touched(before, self.history.state())).unwrap_or_default()
    }

    fn pad(&self) -> Vec<PadKey> {
        G::pad(self.history.state(), &self.views[Player::Human as usize])
    }

    fn size(&self, tile: i32) -> Size {
        G::size(self.history.state(), tile)
    }

    fn target(&mut self, player: Player, tile: i32, name: &str) -> Option<Target> {
        let (state, view) = (self.history.state(), &self.views[player as usize]);
        let Some(arrangement) = G::arrangement(view) else { return G::target(state, view, tile, name) };
        self.places.take_if(|(listed_at, _)| *listed_at != (tile, arrangement));
        let list = || G::targets(state, view, tile).into_iter().map(|target| (target.name.clone(), target)).collect();
        self.places.get_or_insert_with(|| ((tile, arrangement), list())).1.get(name).cloned()
    }

    fn targets(&self, player: Player, tile: i32) -> Vec<Target> {
        G::targets(self.history.state(), &self.views[player as usize], tile)
    }

    fn tick(&mut self, seconds: f32) -> bool {
        G::tick(&mut self.views[Player::Human as usize], seconds)
    }

    fn tempo(&self) -> Option<Duration> {
        G::tempo(&self.views[Player::Human as usize])
    }

    fn beat(&mut self) {
        G::beat(self.history.state(), &mut self.views[Player::Human as usize]);
    }

    fn draw(&self, scene: &Scene, at_rest: bool, canvas: &mut Canvas) {
        let mut view = self.views[Player::Human as usize].clone();
        if at_rest {
            G::tick(&mut view, f32::INFINITY);
        }
        let covered = G::covered(self.history.state(), &view, scene.tile);
        canvas.fill_around(self.size(scene.tile).rect(), covered, scene.theme.background);
        G::draw(self.history.state(), &view, scene, canvas);
    }
}
