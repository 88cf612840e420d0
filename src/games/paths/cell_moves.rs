//! Moves that are one sign and then a cell, such as `C2,0`.

use kit::prelude::*;

/// The cell, and what `meaning` makes of the sign. A refusal shows `forms`.
pub fn read<T>(grid: Grid, text: &str, forms: &str, meaning: impl Fn(char) -> Option<T>) -> Fallible<(usize, T)> {
    let mut scanner = Scanner::new(text);
    let meant = scanner.character().and_then(meaning);
    grid.read_cell(&mut scanner).filter(|_| scanner.is_done()).zip(meant).ok_or_else(|| {
        let (text, right, bottom) = (quoted(text), grid.width - 1, grid.height - 1);
        error!("{text} is not a move: write {forms} with x from 0 to {right}, y from 0 to {bottom}")
    })
}
