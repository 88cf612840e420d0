//! The command language.

use std::path::PathBuf;

use base::channel_files::trimmed;
use base::day::Day;
use base::error::{Fallible, error};
use base::words::{check_is_text, quoted, suggestion};
use engine::{Button, Input, Keystroke};
use paint::Point;

use crate::games::Consent;
use crate::keys;
use crate::outcome::Document;
use crate::script::Source;

/// In bytes.
pub const LONGEST_LINE: usize = 64 << 10;
const MOST_GUARDED: usize = 10_000;

/// Every verb and how it is written.
const USAGE: &[(&str, &str)] = &[
    ("l", "L x y"),
    ("r", "R x y"),
    ("m", "M x y"),
    ("key", "key K"),
    ("new", "new"),
    ("undo", "undo"),
    ("redo", "redo"),
    ("solve", "solve"),
    ("restart", "restart"),
    ("checkpoint", "checkpoint"),
    ("revert", "revert"),
    ("branches", "branches"),
    ("branch", "branch KEY"),
    ("games", "games"),
    ("resume", "resume KEY"),
    ("preset-list", "preset-list"),
    ("preset", "preset N"),
    ("gameid", "gameid ID"),
    ("drag", "drag L x1 y1 x2 y2, or drag L NAME NAME"),
    ("click", "click NAME, and then L, R or M if you like"),
    ("move", "move STRING"),
    ("set", "set TARGET VALUE"),
    ("type", "type TEXT"),
    ("hint", "hint, or hint apply"),
    ("check", "check, or check back"),
    ("say", "say TEXT"),
    ("point", "point NAME..."),
    ("pass", "pass"),
    ("expect", "expect SERIAL, and then a COUNT if you like"),
    ("sync", "sync TOKEN"),
    ("save", "save FILE"),
    ("save-level", "save-level FILE"),
    ("load", "load FILE"),
    ("screenshot", "screenshot FILE"),
    ("script", "script NAME"),
    ("stop", "stop"),
    ("game", "game NAME"),
    ("quit", "quit"),
    ("id", "id"),
    ("board", "board"),
    ("actions", "actions"),
    ("state", "state"),
    ("status", "status"),
    ("layout", "layout"),
    ("rules", "rules"),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Pixel(Point),
    Target(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// One event of the person's pointer or keyboard.
    Input(Input),
    /// A press, and a release there or at a second place.
    Stroke(Button, Place, Option<Place>),
    Key(Keystroke),
    Type(String),
    Move(String),
    /// A target's name, and what it is to hold.
    Set(String, String),
    New,
    Undo,
    Redo,
    Solve,
    Restart,
    Checkpoint,
    Revert,
    /// Lists the branches.
    Branches,
    Branch(usize),
    /// Lists the kept games.
    Games,
    Resume(u64),
    Hint {
        apply: bool,
    },
    /// With `back`, it also returns to just before the first mistake.
    Check {
        back: bool,
    },
    /// Puts away the hint or the check that is on show.
    Dismiss,
    Preset(usize),
    Open(String),
    Daily(Day),
    Say(String),
    Point(Vec<String>),
    Pass,
    /// The person's two answers to what a companion has done besides moving.
    TakeBack,
    LetStand,
    Expect {
        serial: u64,
        count: usize,
    },
    Sync(String),
    Save(PathBuf),
    /// Writes a level that is made from the board.
    SaveLevel(PathBuf),
    Load(PathBuf),
    /// Opens a file of levels, now that the person has agreed to what it reads.
    Agree(Consent),
    Screenshot(PathBuf),
    /// Writes the board as a PDF: to a file, or without one for the desktop to open.
    Print {
        file: Option<PathBuf>,
        with_moves: bool,
    },
    Show(Document),
    Script(String),
    /// The script in the editor.
    Run(Source),
    Stop,
    Game(String),
    Chooser,
    /// Begins or ends the person's pause.
    Pause,
    Quit,
}

pub fn verbs() -> impl Iterator<Item = &'static str> {
    USAGE.iter().map(|&(verb, _)| verb)
}

/// Whether the line ends a running job instead of waiting for it.
pub fn interrupts(line: &str) -> bool {
    ["stop", "quit"].iter().any(|verb| trimmed(line).eq_ignore_ascii_case(verb))
}

fn button(word: &str) -> Fallible<Button> {
    match word {
        "L" | "l" => Ok(Button::Left),
        "M" | "m" => Ok(Button::Middle),
        "R" | "r" => Ok(Button::Right),
        _ => Err(error!("{} is not a button; they are L, R and M", quoted(word))),
    }
}

fn number<T: std::str::FromStr>(word: &str, what: &str) -> Fallible<T> {
    word.parse().map_err(|_| error!("{} is not {what}", quoted(word)))
}

fn pixel(x: &str, y: &str) -> Fallible<Place> {
    Ok(Place::Pixel(Point::new(number(x, "a whole number of pixels")?, number(y, "a whole number of pixels")?)))
}

fn target(name: &str) -> Place {
    Place::Target(name.to_lowercase())
}

impl Command {
    pub fn parse(line: &str) -> Fallible<Self> {
        if line.len() > LONGEST_LINE {
            return Err(error!("the line is longer than the limit of {} KiB", LONGEST_LINE >> 10));
        }
        check_is_text(line)?;
        let line = trimmed(line);
        let (written, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let Some(&(verb, usage)) = USAGE.iter().find(|(verb, _)| verb.eq_ignore_ascii_case(written)) else {
            let nearest = suggestion(written, verbs().filter(|verb| verb.len() > 1));
            return Err(error!("there is no command {}{nearest}", quoted(written)));
        };
        let rest = rest.trim_start();
        let words: Vec<&str> = rest.split_whitespace().collect();
        Ok(match (verb, &words[..]) {
            ("l" | "r" | "m", [x, y]) => Self::Stroke(button(verb)?, pixel(x, y)?, None),
            ("click", [name]) => Self::Stroke(Button::Left, target(name), None),
            ("click", [name, which]) => Self::Stroke(button(which)?, target(name), None),
            ("drag", [which, from, to]) => Self::Stroke(button(which)?, target(from), Some(target(to))),
            ("drag", [which, x1, y1, x2, y2]) => Self::Stroke(button(which)?, pixel(x1, y1)?, Some(pixel(x2, y2)?)),
            ("key", [name]) => Self::Key(keys::parse(name)?),
            ("type", _) => Self::Type(rest.to_owned()),
            ("move", [_, ..]) => Self::Move(rest.to_owned()),
            ("set", [name, value @ ..]) if !value.is_empty() => Self::Set(name.to_lowercase(), value.join(" ")),
            ("new", []) => Self::New,
            ("undo", []) => Self::Undo,
            ("redo", []) => Self::Redo,
            ("solve", []) => Self::Solve,
            ("restart", []) => Self::Restart,
            ("checkpoint", []) => Self::Checkpoint,
            ("revert", []) => Self::Revert,
            ("branches", []) => Self::Branches,
            ("branch", [key]) => Self::Branch(number(key, "a key that branches lists")?),
            ("games", []) => Self::Games,
            ("resume", [key]) => Self::Resume(number(key, "a key that games lists")?),
            ("hint", []) => Self::Hint { apply: false },
            ("hint", [word]) if word.eq_ignore_ascii_case("apply") => Self::Hint { apply: true },
            ("check", []) => Self::Check { back: false },
            ("check", [word]) if word.eq_ignore_ascii_case("back") => Self::Check { back: true },
            ("preset", [index]) => Self::Preset(number(index, "a preset's number")?),
            ("gameid", [_, ..]) => Self::Open(rest.to_owned()),
            ("say", _) => Self::Say(rest.to_owned()),
            ("point", names) => Self::Point(names.iter().map(|name| name.to_lowercase()).collect()),
            ("pass", []) => Self::Pass,
            ("expect", [serial]) => Self::Expect { serial: number(serial, "a serial")?, count: 1 },
            ("expect", [serial, count]) => match number(count, "a count of commands")? {
                count @ ..=MOST_GUARDED => Self::Expect { serial: number(serial, "a serial")?, count },
                _ => return Err(error!("expect covers at most {MOST_GUARDED} commands")),
            },
            ("sync", [_, ..]) => Self::Sync(rest.to_owned()),
            ("save", [_, ..]) => Self::Save(rest.into()),
            ("save-level", [_, ..]) => Self::SaveLevel(rest.into()),
            ("load", [_, ..]) => Self::Load(rest.into()),
            ("screenshot", [_, ..]) => Self::Screenshot(rest.into()),
            ("script", [_, ..]) => Self::Script(rest.to_owned()),
            ("stop", []) => Self::Stop,
            ("game", [name]) => Self::Game((*name).to_owned()),
            ("quit", []) => Self::Quit,
            ("preset-list", []) => Self::Show(Document::Presets),
            ("id", []) => Self::Show(Document::Id),
            ("board", []) => Self::Show(Document::Board),
            ("actions", []) => Self::Show(Document::Actions),
            ("state", []) => Self::Show(Document::State),
            ("status", []) => Self::Show(Document::Status),
            ("layout", []) => Self::Show(Document::Layout),
            ("rules", []) => Self::Show(Document::Rules),
            _ => return Err(error!("{} is not how it is written; write {usage}", quoted(line))),
        })
    }

    /// Whether it can run while a job owns the board.
    pub(crate) fn leaves_board_alone(&self) -> bool {
        let only_reads = matches!(self, Self::Save(_) | Self::Screenshot(_) | Self::Show(_) | Self::Branches);
        let only_prints = matches!(self, Self::Print { .. });
        let only_talks = matches!(self, Self::Say(_) | Self::Point(_) | Self::Pass | Self::LetStand);
        let ends_it = matches!(self, Self::Stop | Self::Quit | Self::TakeBack);
        only_reads
            || only_prints
            || only_talks
            || ends_it
            || matches!(self, Self::Input(Input::Motion(_) | Input::Release { .. }))
    }
}
