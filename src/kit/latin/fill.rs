//! Random Latin squares.

use engine::Random;

use super::matching::Matching;
use crate::bits::{pick, up_to};

/// Built a row at a time, which never gets stuck: by Hall's theorem, whole rows can always be given another.
pub fn random_square(size: usize, random: &mut Random) -> Vec<u8> {
    let mut square = vec![0; size * size];
    let mut unused = vec![up_to(size); size];
    let (mut rows, mut columns): (Vec<usize>, Vec<usize>) = (0..size).map(|index| (index, index)).unzip();
    random.shuffle(&mut rows);
    for row in rows {
        random.shuffle(&mut columns);
        if let Some(matching) = Matching::find(&unused, columns.iter().copied(), |digits| pick(digits, random)) {
            for (digit, &column) in matching.owners.iter().enumerate().skip(1).take(size) {
                square[row * size + column] = digit as u8;
                unused[column] &= !(1 << digit);
            }
        }
    }
    square
}
