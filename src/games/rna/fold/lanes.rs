//! Vectors of energies: the few operations that folding needs.

use crate::energy::Energy;

/// Stands for what cannot form. Three of them can be added, and no real energy brings one near zero.
pub const NEVER: Energy = 1 << 29;
/// The most lanes in any vector.
pub const WIDEST: usize = 16;

pub trait Lanes: Copy {
    const COUNT: usize;
    fn splat(value: Energy) -> Self;
    fn load(from: &[Energy], at: usize) -> Self;
    fn store(self, to: &mut [Energy], at: usize);
    fn plus(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
}

/// For any processor; the compiler makes of it what it can.
#[derive(Clone, Copy)]
pub struct Portable([Energy; 8]);

impl Lanes for Portable {
    const COUNT: usize = 8;

    #[inline(always)]
    fn splat(value: Energy) -> Self {
        Self([value; 8])
    }

    #[inline(always)]
    fn load(from: &[Energy], at: usize) -> Self {
        let mut lanes = [0; 8];
        lanes.copy_from_slice(&from[at..at + 8]);
        Self(lanes)
    }

    #[inline(always)]
    fn store(self, to: &mut [Energy], at: usize) {
        to[at..at + 8].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].min(other.0[lane])))
    }
}
