//! What every puzzle stands on: the `Game` trait, targets, history, jobs and random numbers.
//!
//! This library offers no Rust API: anything here may change.

mod any_game;
mod board;
mod board_spec;
mod calls;
mod content;
mod deferral;
mod game;
mod history;
mod input_context;
mod job;
mod legacy;
mod random;
mod replay;
mod target;
mod tool;
mod transcript;
mod tree;
mod typed_board;

pub use any_game::{AnyGame, Erased};
pub use board::Board;
pub use board_spec::{BoardSpec, Link};
pub use calls::{Calls, RestoreCalls, Value};
pub use content::{Content, Origin, Reading, UserFile};
pub use deferral::{Deferral, Stage};
pub use game::{About, Dial, Form, Game, Hint, PadKey, Report, Scene, Scoring, SlowCheck, Solution};
pub use history::{Branch, History, Player};
pub use input_context::{InputContext, Progress, Request};
pub use job::{Job, Running, Waker, Work};
pub use legacy::{Best, Legacy, TitleFacts};
pub use paint::{Button, Input, Key, Keystroke, Modifiers};
pub use random::{Random, fingerprint};
pub use target::{Cursor, Shape, Target, cell_name};
pub use tool::{Arguments, Failure, Tool};
pub use transcript::{PlayStats, Transcript};
pub use tree::{Author, MOST_STEPS, Step, StepKind, Tree};
