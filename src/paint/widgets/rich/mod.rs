//! Text with a little HTML in it, wrapped to a column. Whatever is not understood is shown as it was written.

mod flow;
mod html;
mod plain;
#[cfg(test)]
mod tests;

pub use flow::{Link, Type, draw, width};
pub use html::imbalance;
pub use plain::{plain_line, plain_lines};
