//! The names that games commonly use, so that a game's file begins with what is its own.

pub use base::config::Settings;
pub use base::config::common::SHOW_ERRORS;
pub use base::error::{Error, Fallible, error};
pub use base::words::{counted, one_line, quoted, shortened, suggestion};
pub use engine::{
    About, Arguments, Claim, Codec, Cursor, Extras, Failure, Field, Form, Game, Generator, Hint, Holding, InputContext,
    Job, Labelled, Origin, Params as _, Position as _, Progress, Random, Request, Scene, Scoring, Sketch, Solution,
    Solver, Target, TargetId, Text, Time, Tool, View as _, Wake, fingerprint, text,
};
pub use paint::widgets::{Badge, rich};
pub use paint::{
    Button, Canvas, Colour, Font, Image, Input, Key, Keystroke, Modifiers, Point, Rect, Size, Spot, Theme,
};

pub use crate::bits::{highest, lowest, ones, up_to, wide_ones};
pub use crate::drawing::{draw_lined_frame, draw_sprite};
pub use crate::hint_arrow::draw_hint_arrow;
pub use crate::phrases::{all_of, any_of, deep_trial, free_choice, joined, some_of, trial};
pub use crate::runs::{self, List, Numerals};
pub use crate::{
    Answer, Basis, CellMoves, Chart, ClueStatus, Deductions, Deductive, Depth, Direction, Finding, Glide, Grid,
    GridCursor, Guessing, Levels, Lists, Memory, Parts, Planned, Planner, Refuted, Regions, Scanner, Search, Spelling,
    Suppositions, Tally, Technique, Thinning, Tiling, Trail, Trial, UnionFind, climb, displacements, loops, thin,
};
