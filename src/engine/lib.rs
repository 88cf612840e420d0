//! What every puzzle stands on: the `Game` trait, targets, history, jobs and random numbers.
//!
//! This library offers no Rust API: anything here may change.

mod about;
mod any_game;
mod board;
mod board_spec;
mod calls;
mod check;
mod content;
mod extras;
mod field;
mod game;
mod hint;
mod history;
mod input_context;
mod job;
mod legacy;
mod params;
mod position;
mod random;
mod replay;
mod solver;
mod target;
mod text;
mod tool;
mod transcript;
mod tree;
mod typed_board;
mod view;

pub use about::{About, Family, Figure, Scoring};
pub use any_game::{AnyGame, Erased};
pub use board::{Board, Report};
pub use board_spec::{BoardSpec, Link};
pub use calls::{Calls, RestoreCalls, ScriptCalls, Value};
pub use check::{Check, Checker};
pub use content::{Content, Origin, Reading, UserFile};
pub use extras::{Deferral, ErasedExtras, Extras, SlowCheck, Stage, Steering};
pub use field::{Field, FieldStyle, FieldValues};
pub use format_text as text;
pub use game::{Game, Generator};
pub use hint::{Claim, Hint, Sketch};
pub use history::{Branch, History};
pub use input_context::{InputContext, Progress, Request};
pub use job::{Job, Running, Waker, Work};
pub use legacy::{Best, Legacy, TitleFacts};
pub use paint::{Button, Input, Key, Keystroke, Modifiers};
pub use params::{Form, Params};
pub use position::{Codec, Position};
pub use random::{Random, fingerprint};
pub use solver::{Solution, Solver};
pub use target::{Cursor, Shape, Target, TargetId};
pub use text::Text;
pub use tool::{Arguments, Failure, Tool};
pub use transcript::{PlayStats, Transcript};
pub use tree::{Author, MOST_STEPS, Player, Step, StepKind, Tree};
pub use view::{PadKey, Scene, Time, View, Wake};
