//! The game in play, its storage, scripts, the channel and `-batch`. It names no game.
//!
//! This library offers no Rust API: anything here may change.

mod activity;
mod brought;
pub mod channel;
mod command;
mod commands;
mod companion;
mod conversation;
mod deeds;
mod documents;
mod games;
mod in_progress;
mod keys;
mod level;
mod messages;
mod naming;
mod outcome;
mod overlay;
mod picture;
mod previews;
mod records;
pub mod research;
pub mod script;
mod session;
pub mod store;
mod viewport;
mod watch;
mod work;

pub use base::day::Day;
pub use brought::{Brought, ids_for, spec_for};
pub use command::{Command, Place, verbs};
pub use conversation::{Remark, Said};
pub use deeds::Deed;
pub use games::{Collection, Consent};
pub use in_progress::InProgress;
pub use keys::{Shortcut, shortcut, shortcuts};
pub use level::Level;
pub use messages::{Clip, Stage, Tone};
pub use naming::find_puzzle;
pub use outcome::{Document, Outcome};
pub use paper::check_printable;
pub use picture::sample_picture;
pub use previews::Previews;
pub use records::{Records, clock_text, score_text};
pub use session::Session;
pub use viewport::{Room, comfortable_tile};
pub use watch::Watch;
