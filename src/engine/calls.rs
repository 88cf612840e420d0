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

/// A copy of one position, which answers on the script's own thread.
pub trait Calls: Send {
    fn names(&self) -> &'static [&'static str];

    /// JavaScript to run before the script.
    fn prelude(&self) -> &'static str;

    /// A move given to `offer` takes the place of the one before, so each must hold all the changes so far.
    fn call(&mut self, name: &str, arguments: &[Value], offer: &dyn Fn(String)) -> Fallible<Value>;
}
