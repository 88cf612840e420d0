//! Immediate-mode controls, for the panel, the dialogs and the games alike.

mod badge;
mod button;
mod field;
mod focus;
pub mod rich;
mod ui;

pub use badge::Badge;
pub use button::{Face, Look};
pub use field::{Edit, Field};
pub use focus::{Attention, Controls};
pub use ui::Ui;
