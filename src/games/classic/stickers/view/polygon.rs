//! Convex polygons: grown on the screen, and inset, rounded and cut in space.

use kit::prelude::*;

use crate::stickers::vector::{TOLERANCE, Vector};

/// Each corner with the next.
fn sides<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn turning(a: Spot, b: Spot, c: Spot) -> f32 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

/// Each side's first corner and its outward normal. The corners may run either way.
fn facings(corners: &[Spot]) -> Vec<(Spot, Spot)> {
    let sense = sides(corners).map(|(a, b)| turning(corners[0], a, b)).sum::<f32>().signum();
    let facing = |(a, b): (Spot, Spot)| {
        let length = ((b.0 - a.0).powi(2) + (b.1 - a.1).powi(2)).sqrt();
        // The direction of a very short side is mostly rounding error.
        (length > 0.1).then_some((a, (sense * (b.1 - a.1) / length, sense * (a.0 - b.0) / length)))
    };
    sides(corners).filter_map(facing).collect()
}

/// Whether the spot is inside or on the edge.
pub fn holds(corners: &[Spot], (x, y): Spot) -> bool {
    let facings = facings(corners);
    !facings.is_empty() && facings.iter().all(|&(at, (across, down))| (x - at.0) * across + (y - at.1) * down <= 0.01)
}

/// Larger by `growth` all round, with its sharp corners cut off.
pub fn grown(corners: &[Spot], growth: f32) -> Vec<Spot> {
    let facings = facings(corners);
    let moved = |((_, before), ((x, y), after)): ((Spot, Spot), (Spot, Spot))| {
        let share = 1.0 / (1.0 + before.0 * after.0 + before.1 * after.1).max(1.0);
        let between = ((before.0 + after.0) * share, (before.1 + after.1) * share);
        [before, between, after].map(|(across, down)| (x + across * growth, y + down * growth))
    };
    hull(sides(&facings).flat_map(moved).collect())
}

/// The corners of the least convex polygon round the spots.
pub fn hull(mut spots: Vec<Spot>) -> Vec<Spot> {
    spots.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let mut corners: Vec<Spot> = Vec::new();
    for _ in 0..2 {
        let first = corners.len();
        for &spot in &spots {
            while matches!(corners[first..], [.., a, b] if turning(a, b, spot) <= 0.0) {
                corners.pop();
            }
            corners.push(spot);
        }
        corners.pop();
        spots.reverse();
    }
    corners
}

/// The radius of the circle that touches every side of a triangle or a square. Other outlines get an estimate.
pub fn inradius(outline: &[Vector]) -> f32 {
    let twice_area: f32 = sides(outline).map(|(a, b)| (a - outline[0]).cross(b - outline[0]).length()).sum();
    twice_area / sides(outline).map(|(a, b)| (b - a).length()).sum::<f32>()
}

/// A counterclockwise outline, moved in by `gap` and with its corners rounded.
pub fn rounded(outline: &[Vector], normal: Vector, gap: f32, radius: f32) -> Vec<Vector> {
    let outward: Vec<Vector> = sides(outline).map(|(a, b)| (b - a).cross(normal).unit()).collect();
    let mut points = Vec::with_capacity(5 * outline.len());
    for ((before, after), &corner) in sides(&outward).zip(outline.iter().cycle().skip(1)) {
        let middle = (before + after).unit();
        let centre = corner - middle * ((gap + radius) / middle.dot(before));
        let arc = [before, (before + middle).unit(), middle, (middle + after).unit(), after];
        points.extend(arc.map(|way| centre + way * radius));
    }
    points
}

/// What lies of an outline above a height along an axis: nothing, if that has no area.
pub fn above(outline: &[Vector], axis: Vector, height: f32) -> Vec<Vector> {
    let (mut kept, rise) = (Vec::new(), |point: Vector| point.dot(axis) - height);
    for (a, b) in sides(outline) {
        kept.extend((rise(a) > -TOLERANCE).then_some(a));
        if rise(a).min(rise(b)) <= -TOLERANCE && rise(a).max(rise(b)) >= TOLERANCE {
            kept.push(a + (b - a) * (rise(a) / (rise(a) - rise(b))));
        }
    }
    if kept.len() > 2 { kept } else { Vec::new() }
}

/// Where an outline's sides meet the plane at a height along an axis.
pub fn crossings(outline: &[Vector], axis: Vector, height: f32) -> Vec<Vector> {
    let mut points = above(outline, axis, height);
    points.retain(|point| point.dot(axis) - height < TOLERANCE);
    points
}
