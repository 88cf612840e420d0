//! Filling the tables with AVX2 or AVX-512.
//!
//! The vector types are private, and used only by the function that enables their instructions.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::fill::{Folder, Task};
use super::lanes::Lanes;
use crate::energy::Energy;

macro_rules! instruction_set {
    ($fill:ident, $feature:tt, $name:ident($vector:ty; $count:literal),
     $splat:ident, $load:ident, $store:ident, $add:ident, $min:ident) => {
        #[derive(Clone, Copy)]
        struct $name($vector);

        impl Lanes for $name {
            const COUNT: usize = $count;

            #[inline(always)]
            fn splat(value: Energy) -> Self {
                // SAFETY: the processor has these instructions; see the module's comment.
                Self(unsafe { $splat(value) })
            }

            #[inline(always)]
            fn load(from: &[Energy], at: usize) -> Self {
                // SAFETY: as for `splat`, and the slice is one vector long.
                Self(unsafe { $load(from[at..][..$count].as_ptr().cast()) })
            }

            #[inline(always)]
            fn store(self, to: &mut [Energy], at: usize) {
                // SAFETY: as for `load`.
                unsafe { $store(to[at..][..$count].as_mut_ptr().cast(), self.0) }
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                // SAFETY: as for `splat`.
                Self(unsafe { $add(self.0, other.0) })
            }

            #[inline(always)]
            fn least(self, other: Self) -> Self {
                // SAFETY: as for `splat`.
                Self(unsafe { $min(self.0, other.0) })
            }
        }

        /// False, with nothing done, if this processor lacks the instructions.
        pub fn $fill(folder: &mut Folder, task: &Task) -> bool {
            #[target_feature(enable = $feature)]
            fn enabled(folder: &mut Folder, task: &Task) {
                folder.fill::<$name>(task);
            }
            // SAFETY: it is called only if the processor has the feature.
            is_x86_feature_detected!($feature).then(|| unsafe { enabled(folder, task) }).is_some()
        }
    };
}

instruction_set! {
    fill_avx2, "avx2", Avx2(__m256i; 8),
    _mm256_set1_epi32, _mm256_loadu_si256, _mm256_storeu_si256, _mm256_add_epi32, _mm256_min_epi32
}
instruction_set! {
    fill_avx512, "avx512f", Avx512(__m512i; 16),
    _mm512_set1_epi32, _mm512_loadu_si512, _mm512_storeu_si512, _mm512_add_epi32, _mm512_min_epi32
}
