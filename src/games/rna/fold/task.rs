//! What a fold is asked for.

use crate::energy::{Energy, Site};
use crate::shape::Shape;
use crate::strand::Strand;

/// What to fold.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub strand: &'a Strand,
    pub site: Option<Site>,
    /// A shape to lean away from: each of its pairs costs this much more, and each other pair this much less.
    /// If the fold is that shape all the same, nothing ties with it.
    pub shunned: Option<(&'a Shape, Energy)>,
}

impl Task<'_> {
    #[inline(always)]
    pub(super) fn lean(&self, i: usize, j: usize) -> Energy {
        self.shunned.map_or(0, |(shape, lean)| if shape.partner(i) == Some(j) { lean } else { -lean })
    }
}
