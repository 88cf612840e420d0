//! What commands do to a session's parts. `apply` is the one road, and the other files are its cases.

mod advising;
mod apply;
mod bringing;
mod choosing;
mod daily;
mod drafts;
mod files;
mod input;
mod jobs;
mod judging;
mod moves;
mod pausing;
mod permitting;
mod playback;
mod printing;
mod reloading;
mod scripting;
mod setting;
mod switching;
mod taking_back;
mod talking;
mod unassisted;
