//! The optional capability of giving scripts functions of a game's own.

use base::error::Fallible;

/// What passes between a script and a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
}

/// A copy of one position, which answers in the script's own process.
pub trait Calls: Send {
    fn names(&self) -> &'static [&'static str];

    /// JavaScript to run before the script.
    fn prelude(&self) -> &'static str;

    /// A move given to `offer` takes the place of the one before, so each must hold all the changes so far.
    fn call(&mut self, name: &str, arguments: &[Value], offer: &dyn Fn(String)) -> Fallible<Value>;

    /// All that it knows, for the game's `RestoreCalls`.
    fn copy(&self) -> Fallible<String>;
}

pub struct ScriptCalls<P> {
    pub of: fn(&P) -> Box<dyn Calls>,
    pub restore: RestoreCalls,
}

/// Reads `Calls::copy` in a script's process. Nothing for the copy of another game.
pub type RestoreCalls = fn(copy: &str) -> Option<Box<dyn Calls>>;
