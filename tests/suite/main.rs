//! The tests that run the built program, in one binary so that it is linked once.

mod command_line;
mod quests;
mod rig;
