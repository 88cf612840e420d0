//! The names that nearly every game uses, so that a game's file begins with what is its own.

pub use base::config::Settings;
pub use base::error::{Error, Fallible, error};
pub use base::words::{counted, quoted};
pub use engine::{
    About, Claim, Codec, Cursor, Extras, Field, Form, Game, Generator, Hint, InputContext, Job, Params as _,
    Position as _, Random, Request, Scene, Scoring, Solution, Solver, Target, TargetId, Text, Time, View as _, Wake,
    text,
};
pub use paint::{
    Button, Canvas, Colour, Font, Image, Input, Key, Keystroke, Modifiers, Point, Rect, Size, Spot, Theme,
};

pub use crate::phrases::{all_of, any_of, joined, some_of};
pub use crate::{
    Answer, Basis, ClueStatus, Deductions, Deductive, Depth, Direction, Finding, Grid, Guessing, Levels, Parts,
    Planned, Planner, Scanner, Search, Suppositions, Tally, Technique, Thinning, Tiling, Trial, climb, grade_tool,
    thin,
};
