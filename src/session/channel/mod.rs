//! The file channel, through which a program plays on the person's board, and `-batch`.

pub mod batch;
mod folder;
mod host;
mod inbox;
mod lines;
mod link;
mod outbox;
mod system;

pub use host::Host;
pub use link::Channel;
