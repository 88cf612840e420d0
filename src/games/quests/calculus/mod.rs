//! Combinators, lambdas and numerals: reading, reducing, comparing and printing them.
//!
//! Terms may be nested to any depth, so nothing here recurses: every walk keeps a stack of its own.

mod infer;
mod parse;
mod print;
mod reduce;
mod term;
#[cfg(test)]
mod tests;
mod tokens;
mod trace;

pub use infer::{Effort, Traits};
pub use parse::{Names, is_definable};
pub use print::Spacing;
pub use reduce::{End, Limits, MOST_LEAVES, Run};
pub use term::{Bird, Kind, Scope, Term, Terms};
pub use tokens::{Flaw, Token, tokens};
pub use trace::{Line, Trace};
