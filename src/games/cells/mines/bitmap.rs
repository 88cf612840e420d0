//! The mines in a description: a bit for each square in hexadecimal, masked so that nobody reads it by accident.

use kit::prelude::*;
use sha1_smol::{DIGEST_LENGTH, Sha1};

pub fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// An odd last digit is the high half of its byte.
pub fn bytes(digits: &str) -> Fallible<Vec<u8>> {
    let refusal = |digit: char| error!("{} in the mines is not a hexadecimal digit", quoted(&digit.to_string()));
    let values = digits.chars().map(|digit| digit.to_digit(16).ok_or_else(|| refusal(digit)));
    let values: Vec<u32> = values.collect::<Fallible<_>>()?;
    Ok(values.chunks(2).map(|pair| (pair[0] << 4 | pair.get(1).unwrap_or(&0)) as u8).collect())
}

#[derive(Clone, Copy)]
enum Half {
    Front,
    Back,
}

/// Flips the bits of each half in turn by a stream of hashes of the other. The reverse order undoes it.
fn scramble(bytes: &mut [u8], bits: usize, order: [Half; 2]) {
    let unused = bytes.len() * 8 - bits;
    for half in order {
        let (front, back) = bytes.split_at_mut(bytes.len() / 2);
        let (changed, key) = match half {
            Half::Front => (front, back),
            Half::Back => (back, front),
        };
        for (index, block) in changed.chunks_mut(DIGEST_LENGTH).enumerate() {
            let hash = Sha1::from([&*key, index.to_string().as_bytes()].concat()).digest();
            block.iter_mut().zip(hash.bytes()).for_each(|(byte, mask)| *byte ^= mask);
        }
        bytes.last_mut().into_iter().for_each(|last| *last &= u8::MAX << unused);
    }
}

pub fn read(digits: &str, squares: usize, masked: bool) -> Fallible<Vec<bool>> {
    let (mut bytes, wanted) = (bytes(digits)?, squares.div_ceil(4));
    if digits.len() != wanted {
        return Err(error!("the mines take {}, and this board needs {wanted}", counted(digits.len(), "digit")));
    }
    if masked {
        scramble(&mut bytes, squares, [Half::Back, Half::Front]);
    }
    Ok((0..squares).map(|cell| bytes[cell / 8] & 0x80 >> (cell % 8) != 0).collect())
}

/// A board whose mines are laid, with the square that is open at the start.
pub fn describe(grid: Grid, mines: &[bool], first: Option<usize>) -> String {
    let byte = |bits: &[bool]| bits.iter().zip(0..).map(|(&mine, place)| u8::from(mine) << (7 - place)).sum();
    let mut bytes: Vec<u8> = mines.chunks(8).map(byte).collect();
    scramble(&mut bytes, mines.len(), [Half::Front, Half::Back]);
    let first = first.map(|cell| grid.notation(cell) + ",").unwrap_or_default();
    format!("{first}m{}", &hexadecimal(&bytes)[..mines.len().div_ceil(4)])
}
