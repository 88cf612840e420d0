//! What every puzzle stands on: the `Game` trait, input, history, jobs and random numbers.

mod board;
mod calls;
mod content;
mod deferral;
mod game;
mod history;
mod input;
mod job;
mod legacy;
mod order;
mod puzzle;
mod random;
mod session;
mod target;
mod tool;
mod transcript;
mod turn;

pub use board::{Board, Player};
pub use calls::{Calls, Value};
pub use content::{Content, Origin, UserFile};
pub use deferral::{Deferral, Stage};
pub use game::{About, Dial, Form, Game, Hint, PadKey, Reckoning, Report, Scene, Scoring, Solution};
pub use input::{Button, Input, Key, Keystroke, Modifiers};
pub use job::{Job, Running, Waker, Work};
pub use legacy::{Best, Legacy, TitleFacts};
pub use order::{Link, Order};
pub use puzzle::{Puzzle, Rules};
pub use random::{Random, fingerprint, fresh_seed};
pub use target::{Cursor, Shape, Target, cell_name};
pub use tool::{Arguments, Failure, Tool};
pub use transcript::{MOST_STEPS, Standing, Step, StepKind, Transcript};
pub use turn::{Progress, Request, Turn};
