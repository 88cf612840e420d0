//! Where a script runs: in a process of its own, wherever this program can start one.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use base::error::Fallible;
use base::words::warn;
use engine::AnyGame;

use super::library::Source;
use super::script_host::ScriptHost;
use super::{child, interpreter, parent, wire};

/// Whether starting this program again gives a script's process, which is not so for a test harness.
static CAN_SERVE: AtomicBool = AtomicBool::new(false);

/// To be called first in `main`. If this process was started for a script, runs that and returns how to exit.
pub fn serve_if_asked(puzzles: &'static [&'static dyn AnyGame]) -> Option<ExitCode> {
    CAN_SERVE.store(true, Ordering::Relaxed);
    let is_asked = std::env::args_os().skip(1).eq([wire::ARGUMENT]);
    is_asked.then(|| match child::serve(puzzles) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => {
            warn(format!("{} is for Parlour's own use; see parlour-scripts(6)", wire::ARGUMENT));
            ExitCode::FAILURE
        }
    })
}

/// Returns when the script has ended or has been stopped. Without `serve_if_asked` it runs on the caller's thread.
pub fn run(source: &Source, host: Box<dyn ScriptHost>) -> Fallible<()> {
    if CAN_SERVE.load(Ordering::Relaxed) { parent::run(source, &*host) } else { interpreter::run(source, host) }
}
