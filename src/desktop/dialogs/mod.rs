//! Dialogs: a card over the window with a title, a scrolling body and perhaps a text field at its foot.

mod boards;
mod branches;
mod collection;
mod conversation;
mod copy_as;
mod dialog;
mod dials;
mod figures;
mod file_name;
mod help;
mod in_words;
mod kept;
mod menu;
mod modal;
mod permission;
mod print;
mod records;
mod scripts;
mod settings;
mod typing;

pub use boards::Boards;
pub use branches::Branches;
pub use conversation::Conversation;
pub use copy_as::CopyAs;
pub use dialog::Dialog;
pub use file_name::FileName;
pub use help::Help;
pub use in_words::InWords;
pub use kept::Kept;
pub use menu::Menu;
pub use modal::{Modal, Reply};
pub use permission::Permission;
pub use print::Print;
pub use records::Records;
pub use scripts::Scripts;
pub use settings::Settings;
