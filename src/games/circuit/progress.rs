//! What is kept between runs: for each level that is done, the fewest gates or `helped`.

use engine::{Position as _, Progress};

use super::level::Level;
use super::position::{Mark, Position};

fn mark(level: &Level, progress: &Progress) -> Mark {
    let read = |text: &String| text.parse().map_or(Mark::Helped, |fewest_gates| Mark::Solved { fewest_gates });
    progress.get(&level.key).or(progress.get(&level.first_key)).map_or(Mark::Open, read)
}

pub fn recall(position: &mut Position, progress: &Progress) {
    let marks = position.book.levels.iter().map(|level| mark(level, progress));
    if !marks.clone().eq(position.marks.iter().copied()) {
        position.marks = marks.collect();
    }
}

pub fn earned(position: &Position, progress: &Progress) -> Vec<(String, String)> {
    let entry = match (mark(position.level(), progress), position.was_helped) {
        _ if !position.is_solved() => return Vec::new(),
        (Mark::Solved { .. }, true) => return Vec::new(),
        (_, true) => "helped".to_owned(),
        (Mark::Solved { fewest_gates }, false) => fewest_gates.min(position.netlist.gates()).to_string(),
        (_, false) => position.netlist.gates().to_string(),
    };
    vec![(position.level().key.clone(), entry)]
}
