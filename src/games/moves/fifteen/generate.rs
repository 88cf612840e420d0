//! New boards. Every solvable position but the solved one is equally likely.

use kit::prelude::*;

use super::params::Params;
use super::rules::Tray;

pub fn generate(params: &mut Params, random: &mut Random, _: &Job) -> Fallible<String> {
    let mut tray = Tray::in_order(params.grid);
    while tray.is_solved() {
        random.shuffle(&mut tray.tiles);
        tray = Tray::new(params.grid, tray.tiles);
        if !tray.is_solvable() {
            // Exchanging any two tiles changes the parity.
            let pair = if tray.gap < 2 { 2 } else { 0 };
            tray.tiles.swap(pair, pair + 1);
        }
    }
    Ok(tray.cells())
}
