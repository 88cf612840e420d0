//! What a script is run against.

use base::error::Fallible;
use engine::{Calls, Job};

/// All that a script can reach.
pub trait ScriptHost {
    /// Says when to stop, and takes the moves that the game's own calls offer.
    fn job(&self) -> &Job;

    /// Has one command applied, and waits for its answer.
    fn send(&self, line: &str) -> Fallible<String>;

    /// The game's own calls, for the position as it is now.
    fn calls(&self) -> Option<Box<dyn Calls>>;

    fn print(&self, line: &str);
}
