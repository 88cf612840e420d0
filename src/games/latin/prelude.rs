//! The kit's prelude, and the names that games on a Latin square share besides.

pub use kit::bits::{Digits, count};
pub use kit::entry::{Entries, Painter, Pen, Symbols};
pub use kit::latin::*;
pub use kit::prelude::*;
