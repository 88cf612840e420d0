//! Clicks and keys: finding their places, handing them to the game, and granting what it asks for.

use base::error::{Error, Fallible, error};
use base::words::{quoted, suggestion};
use engine::{Author, BoardSpec, Button, Input, InputContext, Keystroke, Modifiers, Request, StepKind, Target};
use paint::Point;

use crate::command::{Command, Place};
use crate::games::JobResult;
use crate::keys::{Shortcut, shortcut};
use crate::messages::{Clip, Tone};
use crate::outcome::{Answer, Outcome};
use crate::session::Session;

const NOT_BY_KEY: &str =
    "a key may not quit, open a dialog or touch the window, a file or the clipboard; send quit, save or load instead";

fn named<'a>(targets: &'a [Target], name: &str) -> Fallible<&'a Target> {
    let known = || targets.iter().map(|target| target.name.to_string());
    let find = |name: &str| targets.iter().find(|target| target.name == name);
    // What lies between two cells may be named from either end.
    let reversed = || name.split_once('-').and_then(|(first, second)| find(&format!("{second}-{first}")));
    let found = find(name).or_else(reversed);
    found.ok_or_else(|| error!("there is no target {}{}", quoted(name), suggestion(name, known())))
}

impl Session {
    pub(super) fn target(&mut self, by: Author, name: &str) -> Fallible<Target> {
        let (board, tile) = (&mut self.games.playing()?.board, self.viewport.tile());
        let found = board.target(by.player(), tile, name);
        found.map_or_else(|| named(&board.targets(by.player(), tile), name).cloned(), Ok)
    }

    fn locate(&mut self, by: Author, place: &Place) -> Fallible<Point> {
        self.games.playing()?;
        let size = self.size();
        match place {
            Place::Pixel(at) if size.rect().contains(*at) => Ok(*at),
            Place::Pixel(Point { x, y }) => {
                Err(error!("the pixel {x} {y} is outside the board, which is {} by {}", size.w, size.h))
            }
            Place::Target(name) => match self.target(by, name)? {
                target if target.clickable => Ok(target.rect.centre()),
                _ => Err(error!("{} can be pointed at but not clicked", quoted(name))),
            },
        }
    }

    pub(super) fn point(&mut self, by: Author, names: Vec<String>) -> Answer {
        let targets = self.games.playing()?.board.targets(by.player(), self.viewport.tile());
        let found = names.iter().map(|name| Ok(named(&targets, name)?.name.clone()));
        self.ring(by, found.collect::<Fallible<_>>()?)
    }

    /// Tells `ok` from `no change` for input that the game may merely ignore.
    fn noticing(&mut self, by: Author, act: impl FnOnce(&mut Self) -> Fallible<()>) -> Answer {
        let observe = |session: &Self| {
            (session.companion.serial, session.games.board().and_then(|board| board.cursor(by.player())))
        };
        let before = observe(self);
        act(self)?;
        Ok(Outcome::of(self.companion.serial != before.0 || observe(self) != before))
    }

    pub(super) fn stroke(&mut self, by: Author, button: Button, from: &Place, to: Option<&Place>) -> Answer {
        let last_click = self.companion.last_click.take_if(|_| by != Author::Human);
        let at = self.locate(by, from)?;
        let end = to.map(|to| self.locate(by, to)).transpose()?;
        let (held, double) = (Modifiers::default(), last_click == Some((button, at)));
        if by != Author::Human {
            self.companion.last_click = Some((button, at)).filter(|_| !double);
        }
        self.noticing(by, |session| {
            let deals = session.games.deals();
            session.deliver(by, &Input::Press { button, at, held, double })?;
            if session.games.deals() == deals && session.activity.task().is_none() {
                end.map(|end| session.deliver(by, &Input::Motion(end))).transpose()?;
                session.deliver(by, &Input::Release { button, at: end.unwrap_or(at), held })?;
            }
            Ok(())
        })
    }

    /// A key for the game, or failing that for those shortcuts that need no window.
    pub(super) fn key(&mut self, by: Author, stroke: Keystroke) -> Answer {
        self.messages.marks.companion_has_keyed |= by != Author::Human;
        let mut used = false;
        let outcome = self.noticing(by, |session| session.deliver(by, &Input::Key(stroke)).map(|was| used = was))?;
        match shortcut(stroke).filter(|_| !used) {
            None | Some(Shortcut::Stop) => Ok(outcome),
            Some(Shortcut::Quit) => Err(Error::new(NOT_BY_KEY)),
            Some(shortcut) => self.apply(by, self.command_of(shortcut).ok_or(NOT_BY_KEY)?),
        }
    }

    /// The command behind a shortcut, unless it is one that needs the window.
    pub fn command_of(&self, shortcut: Shortcut) -> Option<Command> {
        Some(match shortcut {
            Shortcut::New => Command::New,
            Shortcut::Undo => Command::Undo,
            Shortcut::Redo => Command::Redo,
            Shortcut::Restart => Command::Restart,
            Shortcut::Hint => Command::Hint { apply: self.messages.open_hint().is_some() },
            Shortcut::Check => Command::Check { back: self.messages.offers_way_back() },
            Shortcut::Solve => Command::Solve,
            Shortcut::Checkpoint => Command::Checkpoint,
            Shortcut::Revert => Command::Revert,
            Shortcut::Stop => Command::Stop,
            Shortcut::Quit => Command::Quit,
            _ => return None,
        })
    }

    pub(super) fn type_text(&mut self, by: Author, text: String) -> Answer {
        let title = self.games.playing()?.puzzle.about().title;
        let used = self.deliver(by, &Input::Text(text))?;
        used.then_some(Outcome::Done).ok_or_else(|| error!("{title} has no text field to type in"))
    }

    /// Whether the game used the input.
    pub(super) fn deliver(&mut self, by: Author, input: &Input) -> Fallible<bool> {
        let (may_help, play) = (!self.is_unassisted(by), self.games.playing()?);
        let (settings, progress) = (&self.viewport.settings, &self.records.own.progress);
        let (tile, comforts) = (self.viewport.tile(), by.player().has_comforts(settings));
        let mut context = InputContext { may_help, ..InputContext::new(tile, comforts, settings, progress) };
        let old_draft = play.board.draft(by.player());
        let used = play.input(by, input, &mut context);
        let drafts = old_draft.zip(play.board.draft(by.player()));
        self.viewport.is_stale |= used;
        // A drag that began before a job ends in the view, but must not change the board under it.
        let requests = if self.activity.obstacle(by).is_some() { Vec::new() } else { context.requests };
        drafts.map(|(old, new)| self.change_draft(by, old, new, comforts)).transpose()?;
        for request in requests {
            self.grant(by, request)?;
            if self.activity.task().is_some() {
                break;
            }
        }
        // With no move, a view may still have asked to show something that the slow check works out.
        if used && self.games.board().is_some_and(|board| board.slow_check().is_some()) {
            self.judge_soon();
        }
        Ok(used)
    }

    fn request_clip(&mut self, clip: Clip) -> Outcome {
        self.messages.clip = Some(clip);
        Outcome::Done
    }

    fn grant(&mut self, by: Author, request: Request) -> Answer {
        match request {
            Request::Play(moves) => self.play_moves(by, StepKind::Move, moves),
            Request::Help => {
                self.refuse_help(by, &Command::Hint { apply: true })?;
                let play = self.games.playing()?;
                play.stats.assisted = true;
                play.touch();
                Ok(Outcome::Done)
            }
            Request::Note(words) => {
                self.messages.tell(Tone::Plain, &words);
                Ok(Outcome::NoChange)
            }
            Request::Open(id) => {
                self.permit(by, &Command::Open(id.clone()))?;
                self.open(by, BoardSpec::parse(&id), false)
            }
            Request::New => self.apply(by, Command::New),
            Request::Undo => self.apply(by, Command::Undo),
            Request::Redo => self.apply(by, Command::Redo),
            Request::Hint => self.apply(by, Command::Hint { apply: true }),
            Request::Solve => self.apply(by, Command::Solve),
            Request::Quit
            | Request::QuickSave
            | Request::QuickLoad
            | Request::SaveLevel
            | Request::Choose(..)
            | Request::Copy(_)
            | Request::Paste
                if by != Author::Human =>
            {
                Err(Error::new(NOT_BY_KEY))
            }
            Request::Quit => self.apply(by, Command::Quit),
            Request::Choose(setting, value) => self.choose_by_key(setting, &value),
            Request::Copy(text) => Ok(self.request_clip(Clip::Copy(text))),
            Request::Paste => Ok(self.request_clip(Clip::Paste)),
            Request::SaveLevel => {
                self.messages.wants_level_file = true;
                Ok(Outcome::Done)
            }
            Request::QuickSave => self.quick_save(),
            Request::QuickLoad => self.quick_path().and_then(|path| self.load(by, &path, Vec::new())),
            Request::Work(name, work) => self.start_job(by, name, move |job| work(job).map(JobResult::Moves)),
        }
    }
}
