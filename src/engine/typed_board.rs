//! The `Board` of any `Game`: its history, and a view for each player.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use base::config::Settings;
use base::error::{Fallible, error};
use base::words::quoted;
use paint::{Canvas, Image, Input, Rect, Size, Theme};

use super::board::{BoardHistory, BoardIdentity, BoardRules, BoardText, BoardView};
use super::replay::Replay;
use super::setting::{moves_to_set, retold};
use super::{
    Author, Board, Calls, Caption, Check, Claim, Codec, Cursor, Export, Form, Game, Hint, History, Holding,
    InputContext, Job, Labelled, Origin, PadKey, Params, PlayStats, Player, Position, Progress, Report, Scene, Scoring,
    SlowCheck, Solution, Solutions, Solver, Stage, Step, StepKind, Target, TargetId, Text, Time, Transcript, View,
    Wake, Work,
};

/// Of the `set` commands that are listed. A circuit has one for each input with each output.
const MOST_SETS: usize = 100_000;

/// Which board it is.
#[derive(Clone)]
struct Deal<P> {
    params: P,
    seed: Option<String>,
    description: String,
    unplayed: Option<String>,
    /// The seed of a board that waits for its first move.
    promised: Option<String>,
    caption: Caption,
}

pub(crate) struct TypedBoard<G: Game> {
    deal: Deal<G::Params>,
    replay: Replay<G::Position>,
    /// The position before the last change.
    previous: Option<G::Position>,
    /// Indexed by `Player`.
    views: [G::View; 2],
    /// The targets by name, with the tile size and the arrangement that they were listed at.
    places: Option<((i32, usize), HashMap<String, Target>)>,
    /// The person's targets and their tile size, until the position or the view next changes.
    shown: RefCell<Option<(i32, Arc<[Target]>)>>,
}

impl<G: Game> TypedBoard<G> {
    fn new(deal: Deal<G::Params>, replay: Replay<G::Position>, views: [G::View; 2]) -> Self {
        Self { deal, replay, views, previous: None, places: None, shown: RefCell::default() }
    }

    pub fn start(params: G::Params, seed: Option<String>, description: String) -> Fallible<Self> {
        Self::begin(params, seed, description, false)
    }

    /// With `unplay`, the history starts before the first move that the description includes.
    fn begin(mut params: G::Params, seed: Option<String>, description: String, unplay: bool) -> Fallible<Self> {
        let restart = G::Position::start(&params, &description)?;
        (G::EXTRAS.amend)(&mut params, &restart);
        let mut start = restart.clone();
        let unplayed = G::EXTRAS.deferral.filter(|_| unplay).map(|deferral| (deferral.unplay)(&mut start));
        let promised = match G::EXTRAS.deferral.map(|deferral| (deferral.stage)(&start)) {
            Some(Stage::Promised { seed }) => Some(seed),
            _ => None,
        };
        let deal = Deal { params, seed, description, unplayed, promised, caption: Caption::default() };
        Ok(Self::new(deal, Replay::new(start, restart), Default::default()))
    }

    /// Once a move has made the promised board, the whole history is replayed on that board.
    fn keep_promise(&mut self) -> Fallible<()> {
        let deferral = G::EXTRAS.deferral.filter(|_| self.deal.promised.is_some());
        if let Some(Stage::Made { description }) = deferral.map(|deferral| (deferral.stage)(&self.replay.state)) {
            let mut made = Self::begin(self.deal.params.clone(), self.deal.seed.clone(), description, true)?;
            made.replay.adopt(self.replay.history.clone(), &Job::default(), &|_, why| why)?;
            *self = Self { views: std::mem::take(&mut self.views), ..made };
        }
        Ok(())
    }

    pub fn restore(transcript: Transcript, job: &Job) -> Fallible<Self> {
        let Transcript { params, seed, description, unplayed, caption, saved_view, history, lines, .. } = transcript;
        let mut board = Self::begin(G::Params::parse(&params)?, seed, description, unplayed.is_some())?;
        if board.deal.unplayed.is_some() && board.deal.unplayed != unplayed {
            return Err(error!("its DESC and PRIVDESC records describe different boards"));
        }
        let present = history.number_at(history.position());
        board.replay.adopt(history, job, &|index, why| match lines.get(index) {
            Some(&line) => why.at_line(line as usize),
            None => why.at(format!("move {}", index + 1)),
        })?;
        board.keep_promise()?;
        board.deal.caption = caption;
        board.replay.go_to(present, job)?;
        if let Some(view) = saved_view.and_then(|saved_view| G::View::restore(&board.replay.state, &saved_view)) {
            board.views.fill(view);
        }
        Ok(board)
    }

    /// Makes the moves as steps like `model`, and their consequences. Returns the position before them.
    fn extend(&mut self, model: Step, moves: &[String], settings: &Settings) -> Fallible<G::Position> {
        let steps = moves.iter().enumerate();
        let steps = steps.map(|(index, notation)| Step { notation, joined: model.joined && index > 0, ..model });
        let before = self.replay.extend(&steps.collect::<Vec<_>>())?;
        self.keep_promise()?;
        if model.kind == StepKind::Move {
            self.join(model, &(G::EXTRAS.consequences)(&before, &self.replay.state, settings));
            if model.by.player().has_comforts(settings) {
                self.join(model, &(G::EXTRAS.comforts)(&before, &self.replay.state));
            }
        }
        Ok(before)
    }

    /// Adds moves to the undo step just made.
    fn join(&mut self, model: Step, moves: &[<G::Position as Position>::Move]) {
        let moves: Vec<String> = moves.iter().map(|step| self.replay.state.write_move(step)).collect();
        let steps: Vec<Step> = moves.iter().map(|notation| Step { notation, joined: true, ..model }).collect();
        if !steps.is_empty() {
            // Only a full history refuses these, and the move itself stands without them.
            let _ = self.replay.extend(&steps);
        }
    }

    fn changed_from(&mut self, before: G::Position) {
        self.shown.take();
        for view in &mut self.views {
            view.follow(&before, &self.replay.state);
        }
        self.previous = Some(before);
    }
}

impl<G: Game> Board for TypedBoard<G> {
    fn duplicate(&self) -> Box<dyn Board> {
        Box::new(Self::new(self.deal.clone(), self.replay.clone(), self.views.clone()))
    }
}

impl<G: Game> BoardIdentity for TypedBoard<G> {
    fn id(&self) -> String {
        if let Some(seed) = &self.deal.promised {
            return format!("{}#{seed}", self.params(Form::Full));
        }
        let is_named = || self.deal.description.is_empty() || self.origin().is_some();
        match G::ABOUT.scoring {
            Scoring::Levels if is_named() => self.params(Form::Short),
            _ => format!("{}:{}", self.params(Form::Short), self.deal.description),
        }
    }

    fn params(&self, form: Form) -> String {
        self.deal.params.text(form)
    }

    fn describe(&self) -> String {
        let given = Some(self.deal.caption.title.clone()).filter(|title| !title.is_empty());
        given.or_else(|| self.origin().map(|origin| origin.title)).unwrap_or_else(|| self.deal.params.title())
    }

    fn caption(&self) -> &Caption {
        &self.deal.caption
    }

    fn set_caption(&mut self, caption: Caption) {
        self.deal.caption = caption;
    }

    fn exports(&self) -> Vec<Export> {
        let link = G::EXTRAS.puzz_links.and_then(|links| (links.write)(&self.replay.state));
        let link = link.map(|link| Export { name: "puzz.link link", text: link.to_string() });
        (G::EXTRAS.export)(&self.replay.state).into_iter().chain(link).collect()
    }

    fn saved_view(&self) -> Option<String> {
        self.views.iter().find_map(|view| view.save(&self.replay.state))
    }

    fn description(&self) -> &str {
        &self.deal.description
    }

    fn origin(&self) -> Option<Origin> {
        (G::EXTRAS.origin)(&self.replay.state)
    }

    fn as_level(&self, title: &str) -> Option<Fallible<String>> {
        G::EXTRAS.as_level.map(|write| write(&self.replay.state, title))
    }

    fn earned(&self, progress: &Progress) -> Vec<(String, String)> {
        (G::EXTRAS.earned)(&self.replay.state, progress)
    }

    fn recall(&mut self, progress: &Progress) {
        self.shown.take();
        (G::EXTRAS.recall)(&mut self.replay.state, progress);
    }

    fn transcript(&self, stats: &PlayStats) -> Transcript {
        Transcript {
            game: G::ABOUT.title.to_owned(),
            params: self.params(Form::Full),
            seed: self.deal.seed.clone(),
            description: self.deal.description.clone(),
            unplayed: self.deal.unplayed.clone(),
            caption: self.deal.caption.clone(),
            saved_view: self.saved_view().or_else(|| (G::EXTRAS.untouched_view)(&self.replay.state)),
            timed: G::EXTRAS.timed,
            holds_levels: self.origin().is_some(),
            history: self.history().clone(),
            stats: stats.clone(),
            lines: Vec::new(),
        }
    }
}

impl<G: Game> BoardHistory for TypedBoard<G> {
    fn play(&mut self, by: Author, kind: StepKind, moves: &[String], settings: &Settings) -> Fallible<()> {
        if let Some(bad) = moves.iter().find(|notation| notation.contains(char::is_control)) {
            return Err(error!("the move {} holds a control character", quoted(bad)));
        }
        let position = &self.replay.state;
        let spelt_out = match moves {
            [text] => (G::EXTRAS.shorthand)(position, text).transpose()?,
            _ => None,
        };
        let spelt_out: Option<Vec<_>> = spelt_out.map(|all| all.iter().map(|step| position.write_move(step)).collect());
        let moves = spelt_out.as_deref().unwrap_or(moves);
        if let Some(first) = moves.first().filter(|_| kind == StepKind::Move) {
            (G::EXTRAS.objection)(&self.replay.state, first)?;
        }
        let before = self.extend(Step { kind, notation: "", joined: true, by }, moves, settings)?;
        self.views.iter_mut().for_each(|view| (G::EXTRAS.played)(view, &before, &self.replay.state));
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
}

impl<G: Game> BoardRules for TypedBoard<G> {
    fn calls(&self) -> Option<Box<dyn Calls>> {
        G::EXTRAS.calls.map(|calls| (calls.of)(&self.replay.state))
    }

    fn solver(&self) -> Work<Solution> {
        let position = self.replay.state.clone();
        Box::new(move |job| {
            let Solution { moves, remark } = G::Solver::solve(&position, job)?;
            Ok(Solution { moves: moves.iter().map(|step| position.write_move(step)).collect(), remark })
        })
    }

    fn hinter(&self) -> Work<Hint> {
        let position = self.replay.state.clone();
        Box::new(move |job| Ok(G::Solver::hint(&position, job)?.map(|step| position.write_move(step))))
    }

    fn checker(&self) -> Work<Option<Check>> {
        let replay = self.replay.clone();
        Box::new(move |job| G::Solver::checker(&replay.state, job)?.map(|it| it.check(replay, job)).transpose())
    }

    fn solution_counter(&self) -> Work<Solutions> {
        let position = self.replay.state.clone();
        Box::new(move |job| G::Solver::count(&position, job))
    }

    fn grade(&self) -> Option<&'static str> {
        G::Solver::grade(&self.replay.state)
    }

    fn techniques(&self) -> Vec<&'static str> {
        G::Solver::techniques()
    }

    fn slow_check(&self) -> Option<SlowCheck> {
        (G::EXTRAS.slow_check)(&self.replay.state)
    }

    fn judge(&mut self) -> bool {
        self.shown.take();
        let solved = self.solved();
        self.views.iter_mut().for_each(|view| (G::EXTRAS.checked)(view, &self.replay.state));
        solved
    }

    fn solved(&self) -> bool {
        self.replay.state.is_solved()
    }

    fn remainder(&self) -> Option<Text> {
        (G::EXTRAS.remainder)(&self.replay.state)
    }

    fn lost(&self) -> bool {
        self.replay.state.is_lost()
    }

    fn moves(&self) -> usize {
        G::EXTRAS.counter.map_or(self.history().position(), |counter| counter(&self.replay.state))
    }

    fn strokes(&self) -> usize {
        if G::EXTRAS.counter.is_some() { self.moves() } else { self.history().strokes() }
    }
}

impl<G: Game> BoardText for TypedBoard<G> {
    fn text(&self) -> String {
        self.replay.state.text()
    }

    fn labelled(&self) -> String {
        let (position, drafting) = (&self.replay.state, G::EXTRAS.drafting.zip(self.draft(Player::Human)));
        drafting.map_or_else(|| position.board(), |(drafting, draft)| (drafting.board)(position, &draft))
    }

    fn holding(&self, target: &TargetId) -> Option<Holding> {
        let position = &self.replay.state;
        position.holding(target).map(|holding| holding.written(|step| position.write_move(step)))
    }

    fn spoken(&self, target: &TargetId) -> Option<String> {
        self.replay.state.spoken(target)
    }

    fn moves_to_set(&self, target: &TargetId, value: &str) -> Fallible<Vec<String>> {
        let position = &self.replay.state;
        Ok(moves_to_set(position, target, value)?.iter().map(|step| position.write_move(step)).collect())
    }

    fn retold(&self, moves: &[String]) -> Vec<String> {
        let named = self.previous.as_ref().and_then(|before| retold(before, &self.replay.state, moves));
        named.unwrap_or_else(|| moves.iter().map(|notation| format!("move {notation}")).collect())
    }

    fn actions(&self) -> Vec<String> {
        let (position, mut actions) = (&self.replay.state, Vec::new());
        for Target { name, .. } in self.targets(Player::Companion, G::ABOUT.tile) {
            if actions.len() > MOST_SETS {
                actions.push(format!("# set goes on from {name}, but the list of them ends past {MOST_SETS}"));
                break;
            }
            let choices = position.holding(&name).into_iter().flat_map(|holding| holding.choices);
            let changes = choices.filter(|(_, moves)| !moves.is_empty());
            actions.extend(changes.map(|(value, _)| format!("set {name} {value}")));
        }
        [actions, position.actions()].concat()
    }

    fn cells(&self) -> String {
        self.replay.state.cells()
    }

    fn report(&self) -> Report {
        let position = &self.replay.state;
        let errors = position.broken_rules().into_iter().chain(self.remainder()).collect();
        Report { cells: position.cells(), marks: position.marks(), errors }
    }

    fn touched(&self) -> Vec<TargetId> {
        self.previous.as_ref().map(|before| self.replay.state.touched(before)).unwrap_or_default()
    }
}

impl<G: Game> BoardView for TypedBoard<G> {
    fn input(&mut self, player: Player, input: &Input, context: &mut InputContext) -> bool {
        self.shown.take();
        let (mut typed, position) = (context.for_other_moves(), &self.replay.state);
        let used = self.views[player as usize].input(position, input, &mut typed);
        context.requests.extend(typed.requests.into_iter().map(|request| request.written(position)));
        used
    }

    fn cursor(&self, player: Player) -> Option<Cursor> {
        self.views[player as usize].cursor(&self.replay.state)
    }

    fn drafted(&self, target: &TargetId) -> Option<String> {
        self.views[Player::Human as usize].drafted(&self.replay.state, target)
    }

    fn draft(&self, player: Player) -> Option<String> {
        G::EXTRAS.drafting.map(|drafting| (drafting.get)(&self.views[player as usize], &self.replay.state))
    }

    fn fresh_draft(&self) -> Option<String> {
        G::EXTRAS.drafting.map(|drafting| (drafting.get)(&G::View::default(), &self.replay.state))
    }

    fn draft_with(&self, target: &TargetId, value: &str) -> Option<Fallible<String>> {
        (G::EXTRAS.drafting?.with)(&self.replay.state, &self.draft(Player::Human)?, target, value)
    }

    fn put_draft(&mut self, draft: &str) {
        self.shown.take();
        if let Some(drafting) = G::EXTRAS.drafting {
            self.views.iter_mut().for_each(|view| (drafting.put)(view, &self.replay.state, draft));
        }
    }

    fn pad(&self) -> Vec<PadKey> {
        self.views[Player::Human as usize].pad(&self.replay.state)
    }

    fn size(&self, tile: i32) -> Size {
        G::View::size(&self.replay.state, tile)
    }

    fn numbers_rows(&self) -> bool {
        G::EXTRAS.numbers_rows
    }

    fn headings(&self, tile: i32) -> Rect {
        (G::EXTRAS.headings)(&self.replay.state, tile)
    }

    fn targets(&self, player: Player, tile: i32) -> Vec<Target> {
        self.views[player as usize].targets(&self.replay.state, tile)
    }

    fn shown_targets(&self, tile: i32) -> Arc<[Target]> {
        let mut shown = self.shown.borrow_mut();
        shown.take_if(|(listed_at, _)| *listed_at != tile);
        Arc::clone(&shown.get_or_insert_with(|| (tile, self.targets(Player::Human, tile).into())).1)
    }

    fn token(&self, claim: &Claim, side: i32, theme: &Theme) -> Option<Image> {
        (G::EXTRAS.token)(&self.replay.state, claim, side, theme)
    }

    fn target(&mut self, player: Player, tile: i32, name: &str) -> Option<Target> {
        let (position, view) = (&self.replay.state, &self.views[player as usize]);
        let Some(arrangement) = view.arrangement() else { return view.target(position, tile, name) };
        self.places.take_if(|(listed_at, _)| *listed_at != (tile, arrangement));
        let list =
            || view.targets(position, tile).into_iter().map(|target| (target.name.to_string(), target)).collect();
        self.places.get_or_insert_with(|| ((tile, arrangement), list())).1.get(name).cloned()
    }

    fn advance(&mut self, time: Time) -> Wake {
        self.shown.take();
        self.views[Player::Human as usize].advance(&self.replay.state, time)
    }

    fn configure(&mut self, settings: &Settings) {
        self.shown.take();
        self.views.iter_mut().for_each(|view| view.configure(settings));
    }

    fn draw_hint(&self, first: &str, scene: &Scene, canvas: &mut Canvas) {
        if let Ok(first) = self.replay.state.read_move(first) {
            self.views[Player::Human as usize].draw_hint(&self.replay.state, &first, scene, canvas);
        }
    }

    fn draw(&self, scene: &Scene, at_rest: bool, canvas: &mut Canvas) {
        let (position, mut view) = (&self.replay.state, self.views[Player::Human as usize].clone());
        if at_rest {
            view.advance(position, Time::passing(f32::INFINITY));
        }
        let covered = (G::EXTRAS.covered)(&view, position, scene.tile);
        canvas.fill_around(self.size(scene.tile).rect(), covered, scene.theme.background);
        view.draw(position, scene, canvas);
    }
}
