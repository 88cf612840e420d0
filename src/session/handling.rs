//! Clicks and keys: finding their places, handing them to the game, and granting what it asks for.

use base::error::{Error, Fallible, error};
use base::words::{quoted, suggestion};
use engine::{BoardSpec, Button, Input, InputContext, Keystroke, Modifiers, Player, Request, StepKind, Target};
use paint::Point;

use super::command::{Command, Place};
use super::jobs::JobResult;
use super::{Clip, Outcome, Session, Shortcut, Tone, shortcut};

const NOT_BY_KEY: &str =
    "a key may not quit, open a dialog or touch the window, a file or the clipboard; send quit, save or load instead";

fn named<'a>(targets: &'a [Target], name: &str) -> Fallible<&'a Target> {
    let known = || targets.iter().map(|target| &target.name);
    let found = targets.iter().find(|target| target.name == name);
    found.ok_or_else(|| error!("there is no target {}{}", quoted(name), suggestion(name, known())))
}

impl Session {
    fn targets(&mut self, player: Player) -> Fallible<Vec<Target>> {
        let tile = self.tile;
        Ok(self.playing()?.board.targets(player, tile))
    }

    fn target(&mut self, player: Player, name: &str) -> Fallible<Target> {
        let tile = self.tile;
        let found = self.playing()?.board.target(player, tile, name);
        found.map_or_else(|| named(&self.targets(player)?, name).cloned(), Ok)
    }

    fn locate(&mut self, player: Player, place: &Place) -> Fallible<Point> {
        self.playing()?;
        let size = self.size();
        match place {
            Place::Pixel(at) if size.rect().contains(*at) => Ok(*at),
            Place::Pixel(Point { x, y }) => {
                Err(error!("the pixel {x} {y} is outside the board, which is {} by {}", size.w, size.h))
            }
            Place::Target(name) => match self.target(player, name)? {
                target if target.clickable => Ok(target.rect.centre()),
                _ => Err(error!("{} can be pointed at but not clicked", quoted(name))),
            },
        }
    }

    pub(super) fn point(&mut self, player: Player, names: Vec<String>) -> Fallible<Outcome> {
        let targets = self.targets(player)?;
        names.iter().try_for_each(|name| named(&targets, name).map(drop))?;
        self.messages.pointed = names;
        Ok(Outcome::Done)
    }

    /// Tells `ok` from `no change` for input that the game may merely ignore.
    fn noticing(&mut self, player: Player, act: impl FnOnce(&mut Self) -> Fallible<()>) -> Fallible<Outcome> {
        let observe = |session: &Self| (session.serial, session.board().and_then(|board| board.cursor(player)));
        let before = observe(self);
        act(self)?;
        Ok(Outcome::of(self.serial != before.0 || observe(self) != before))
    }

    /// The channel has no clock, so the same click twice running is its double click.
    pub(super) fn stroke(
        &mut self,
        player: Player,
        button: Button,
        from: &Place,
        to: Option<&Place>,
        last_click: Option<(Button, Point)>,
    ) -> Fallible<Outcome> {
        let at = self.locate(player, from)?;
        let end = to.map(|to| self.locate(player, to)).transpose()?;
        let (held, double) = (Modifiers::default(), last_click == Some((button, at)));
        self.messages.last_click = Some((button, at)).filter(|_| !double);
        self.noticing(player, |session| {
            let deals = session.deals;
            session.deliver(player, &Input::Press { button, at, held, double })?;
            if session.deals == deals && session.pending.is_none() {
                end.map(|end| session.deliver(player, &Input::Motion(end))).transpose()?;
                session.deliver(player, &Input::Release { button, at: end.unwrap_or(at), held })?;
            }
            Ok(())
        })
    }

    /// A key for the game, or failing that for those shortcuts that need no window.
    pub(super) fn key(&mut self, player: Player, stroke: Keystroke) -> Fallible<Outcome> {
        self.messages.companion_has_keyed |= player == Player::Companion;
        let mut used = false;
        let outcome =
            self.noticing(player, |session| session.deliver(player, &Input::Key(stroke)).map(|was| used = was))?;
        match shortcut(stroke).filter(|_| !used) {
            None | Some(Shortcut::Stop) => Ok(outcome),
            Some(Shortcut::Quit) => Err(Error::new(NOT_BY_KEY)),
            Some(shortcut) => self.apply(player, self.command_of(shortcut).ok_or(NOT_BY_KEY)?),
        }
    }

    /// The command behind a shortcut, unless it is one that needs the window.
    pub fn command_of(&self, shortcut: Shortcut) -> Option<Command> {
        Some(match shortcut {
            Shortcut::New => Command::New,
            Shortcut::Undo => Command::Undo,
            Shortcut::Redo => Command::Redo,
            Shortcut::Restart => Command::Restart,
            Shortcut::Hint => Command::Hint { apply: self.open_hint().is_some() },
            Shortcut::Solve => Command::Solve,
            Shortcut::Checkpoint => Command::Checkpoint,
            Shortcut::Revert => Command::Revert,
            Shortcut::Stop => Command::Stop,
            Shortcut::Quit => Command::Quit,
            _ => return None,
        })
    }

    pub(super) fn type_text(&mut self, player: Player, text: String) -> Fallible<Outcome> {
        let title = self.playing()?.puzzle.about().title;
        let used = self.deliver(player, &Input::Text(text))?;
        used.then_some(Outcome::Done).ok_or_else(|| error!("{title} has no text field to type in"))
    }

    /// Whether the game used the input.
    pub(super) fn deliver(&mut self, player: Player, input: &Input) -> Fallible<bool> {
        let Some(play) = &mut self.play else { return self.playing().map(|_| false) };
        let (settings, progress) = (&self.settings, &self.records.progress);
        let mut context = InputContext { tile: self.tile, settings, progress, requests: Vec::new() };
        let used = play.input(player, input, &mut context);
        self.stale |= used;
        // A drag that began before a job ends in the view, but must not change the board under it.
        let requests = if self.owner().is_some() { Vec::new() } else { context.requests };
        for request in requests {
            self.grant(player, request)?;
            if self.pending.is_some() {
                break;
            }
        }
        Ok(used)
    }

    fn request_clip(&mut self, clip: Clip) -> Outcome {
        self.clip = Some(clip);
        Outcome::Done
    }

    pub fn take_clip(&mut self) -> Option<Clip> {
        self.clip.take()
    }

    fn grant(&mut self, player: Player, request: Request) -> Fallible<Outcome> {
        match request {
            Request::Play(moves) => self.play_moves(player, StepKind::Move, moves),
            Request::Assist(notation) => {
                // Marked first, so that a move which wins sets no record.
                self.playing()?.stats.assisted = true;
                self.play_moves(player, StepKind::Move, vec![notation])
            }
            Request::Note(words) => {
                self.tell(Tone::Plain, &words);
                Ok(Outcome::NoChange)
            }
            Request::Open(id) => self.open(player, BoardSpec::parse(&id), false),
            Request::New => self.apply(player, Command::New),
            Request::Undo => self.apply(player, Command::Undo),
            Request::Redo => self.apply(player, Command::Redo),
            Request::Hint => self.apply(player, Command::Hint { apply: true }),
            Request::Solve => self.apply(player, Command::Solve),
            Request::Quit | Request::QuickSave | Request::QuickLoad | Request::Copy(_) | Request::Paste
                if player == Player::Companion =>
            {
                Err(Error::new(NOT_BY_KEY))
            }
            Request::Quit => self.apply(player, Command::Quit),
            Request::Copy(text) => Ok(self.request_clip(Clip::Copy(text))),
            Request::Paste => Ok(self.request_clip(Clip::Paste)),
            Request::QuickSave => self.quick_save(),
            Request::QuickLoad => self.quick_load(),
            Request::Work(name, work) => self.start_job(player, name, move |job| work(job).map(JobResult::Moves)),
        }
    }
}
