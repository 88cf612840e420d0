//! Clicks and keys: finding their places, handing them to the game, and granting what it asks for.

use super::command::{Command, Place};
use super::jobs::Harvest;
use super::{Clip, Outcome, Shortcut, Table, Tone, shortcut};
use crate::engine::{Button, Input, Keystroke, Modifiers, Order, Player, Request, StepKind, Target, Turn};
use crate::error::{Error, Fallible, error};
use crate::paint::Point;
use crate::words::{quoted, suggestion};

const NOT_BY_KEY: &str =
    "a key may not quit, open a dialog or touch the window, a file or the clipboard; send quit, save or load instead";

fn named<'a>(targets: &'a [Target], name: &str) -> Fallible<&'a Target> {
    let known = || targets.iter().map(|target| &target.name);
    let found = targets.iter().find(|target| target.name == name);
    found.ok_or_else(|| error!("there is no target {}{}", quoted(name), suggestion(name, known())))
}

impl Table {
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
        self.talk.pointed = names;
        Ok(Outcome::Done)
    }

    /// Tells `ok` from `no change` for input that the game may merely ignore.
    fn noticing(&mut self, player: Player, act: impl FnOnce(&mut Self) -> Fallible<()>) -> Fallible<Outcome> {
        let observe = |table: &Self| (table.serial, table.board().and_then(|board| board.cursor(player)));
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
        self.talk.last_click = Some((button, at)).filter(|_| !double);
        self.noticing(player, |table| {
            let deals = table.deals;
            table.deliver(player, &Input::Press { button, at, held, double })?;
            if table.deals == deals && table.pending.is_none() {
                end.map(|end| table.deliver(player, &Input::Motion(end))).transpose()?;
                table.deliver(player, &Input::Release { button, at: end.unwrap_or(at), held })?;
            }
            Ok(())
        })
    }

    /// A key for the game, or failing that for those shortcuts that need no window.
    pub(super) fn key(&mut self, player: Player, stroke: Keystroke) -> Fallible<Outcome> {
        self.talk.companion_has_keyed |= player == Player::Companion;
        let mut used = false;
        let outcome =
            self.noticing(player, |table| table.deliver(player, &Input::Key(stroke)).map(|was| used = was))?;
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
        let (settings, progress) = (&self.settings, &self.ledger.progress);
        let mut turn = Turn { tile: self.tile, settings, progress, requests: Vec::new() };
        let used = play.input(player, input, &mut turn);
        self.stale |= used;
        // A drag that began before a job ends in the view, but must not change the board under it.
        let requests = if self.owner().is_some() { Vec::new() } else { turn.requests };
        for request in requests {
            self.grant(player, request)?;
            if self.pending.is_some() {
                break;
            }
        }
        Ok(used)
    }

    fn wish_for(&mut self, clip: Clip) -> Outcome {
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
                self.playing()?.standing.assisted = true;
                self.play_moves(player, StepKind::Move, vec![notation])
            }
            Request::Note(words) => {
                self.tell(Tone::Plain, &words);
                Ok(Outcome::NoChange)
            }
            Request::Open(id) => self.open(player, Order::parse(&id), false),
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
            Request::Copy(text) => Ok(self.wish_for(Clip::Copy(text))),
            Request::Paste => Ok(self.wish_for(Clip::Paste)),
            Request::QuickSave => self.quick_save(),
            Request::QuickLoad => self.quick_load(),
            Request::Work(name, work) => self.start_job(player, name, move |job| work(job).map(Harvest::Moves)),
        }
    }
}
