//! The tests that run the built program, in one binary so that it is linked once.

mod channel;
mod circuit;
mod command_line;
mod every_game;
mod faults;
mod install;
mod live;
mod mangled;
mod mcp;
mod mines;
mod mlink;
mod networks;
mod python;
mod quest_files;
mod quests;
mod resources;
mod rig;
mod rna;
mod script_process;
mod scripts;
mod stored;
mod tatham;
mod wayland;
mod x11;
mod x_server;
