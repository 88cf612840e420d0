//! The solid in shaded perspective. While a layer turns it is up to three convex parts, drawn from the furthest.

use kit::prelude::*;

use super::camera::Camera;
use super::painter::{Painter, Plane, regular};
use super::polygon::{above, crossings, grown, hull, inradius, rounded};
use crate::stickers::geometry::Twist;
use crate::stickers::model::{Solid, Stickers};
use crate::stickers::vector::Vector;

/// One side of a part: a piece of one of the solid's faces, or else a cut.
struct Side {
    outline: Vec<Vector>,
    normal: Vector,
    face: Option<usize>,
}

/// The section of the solid at a height, counterclockwise about the axis.
fn section(solid: &Solid, axis: Vector, height: f32) -> Vec<Vector> {
    let mut points: Vec<Vector> = Vec::new();
    for point in solid.faces.iter().flat_map(|face| crossings(&face.corners, axis, height)) {
        if !points.iter().any(|known| known.is_near(point)) {
            points.push(point);
        }
    }
    if let Some(&first) = points.first() {
        let centre = Vector::mean(&points);
        let angle = |&point: &Vector| {
            (first - centre).cross(point - centre).dot(axis).atan2((first - centre).dot(point - centre))
        };
        points.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    }
    points
}

fn sides(solid: &Solid, &Twist { axis, low, high, .. }: &Twist) -> Vec<Side> {
    let faces = solid.faces.iter().enumerate().map(|(index, face)| {
        let outline = above(&above(&face.corners, axis, low), -axis, -high);
        Side { outline, normal: face.normal, face: Some(index) }
    });
    let cuts = [(axis, high), (-axis, -low)].into_iter().filter(|(_, height)| height.is_finite());
    let cuts = cuts.map(|(normal, height)| Side { outline: section(solid, normal, height), normal, face: None });
    faces.chain(cuts).filter(|side| side.outline.len() > 2).collect()
}

/// Lit from above, a little to the left, with a sheen that moves across a face.
fn lit(camera: &Camera, normal: Vector, colour: Colour, point: Vector) -> Colour {
    let light = (camera.up * 0.62 - camera.right * 0.33 + camera.towards * 0.71).unit();
    let halfway = (light + (camera.eye - point * 2.5).unit()).unit();
    let shade = 0.3 * (0.68 - normal.dot(light)).clamp(0.0, 1.0);
    colour.mix(Colour::BLACK, shade).mix(Colour::WHITE, 0.2 * normal.dot(halfway).max(0.0).powi(8))
}

fn draw_part(painter: &Painter, stickers: &Stickers, camera: &Camera, part: &Twist, canvas: &mut Canvas) {
    let (solid, spot) = (painter.solid, |point| camera.spot(point));
    let sides = sides(solid, part);
    let plate = |side: &Side| rounded(&side.outline, side.normal, 0.0, painter.unit * 0.3);
    let outline = hull(sides.iter().flat_map(plate).map(spot).collect());
    if let Some(rim) = painter.rim {
        canvas.polygon(&grown(&outline, 1.5), rim);
    }
    canvas.polygon(&grown(&outline, 0.3), painter.body);
    for side in sides.iter().filter(|side| camera.sees(side.normal, side.outline[0])) {
        let plane = Plane { spot: &spot, lit: &|colour, point| lit(camera, side.normal, colour, point) };
        let centre = Vector::mean(&side.outline);
        let body = |paleness| (plane.lit)(painter.body.mix(Colour::WHITE, paleness), centre).mix(painter.body, 0.4);
        if let Some(face) = side.face {
            plane.fill(&plate(side), body(0.04), canvas);
            let places = solid.face_places(face).filter(|&place| part.holds(solid.places[place].centre));
            painter.stickers(&places.collect::<Vec<_>>(), stickers, &plane, canvas);
        } else {
            let reach = (side.outline[0] - centre).unit() * inradius(&side.outline);
            plane.fill(
                &rounded(&side.outline, side.normal, painter.unit * 0.1, painter.unit * 0.2),
                body(0.24),
                canvas,
            );
            for (share, paleness) in [(0.68, 0.1), (0.6, 0.2), (0.2, 0.02)] {
                plane.fill(&regular(centre, reach * share, side.normal, 28), body(paleness), canvas);
            }
        }
    }
}

/// A soft shadow on the ground below.
fn draw_shadow(solid: &Solid, camera: &Camera, canvas: &mut Canvas) {
    let radius = solid.radius() * camera.scale;
    let corners = solid.faces.iter().flat_map(|face| &face.corners);
    let lowest = corners.map(|&corner| camera.spot(corner).1).fold(0.0, f32::max);
    let (across, down) = ((0.8 * radius) as i32 + 1, (0.136 * radius) as i32 + 1);
    let area = Rect::new(camera.centre.0 as i32 - across, (lowest - 0.03 * radius) as i32 - down, 2 * across, 2 * down);
    draw_sprite(canvas, area, (), |canvas, area| {
        let (across, down) = area.middle();
        canvas.shade(area, |(x, y)| {
            let inward = (1.0 - (x / across - 1.0).powi(2) - (y / down - 1.0).powi(2)).max(0.0);
            Colour::BLACK.faded(0.2 * inward * inward.sqrt())
        });
    });
}

/// `turning` is a layer and how far round it is.
pub fn draw(
    painter: &Painter,
    stickers: &Stickers,
    camera: &Camera,
    turning: Option<(Twist, f32)>,
    canvas: &mut Canvas,
) {
    draw_shadow(painter.solid, camera, canvas);
    let Some((layer, angle)) = turning else { return draw_part(painter, stickers, camera, &Twist::WHOLE, canvas) };
    let below = Twist { low: f32::NEG_INFINITY, high: layer.low, ..layer };
    let over = Twist { low: layer.high, high: f32::INFINITY, ..layer };
    let mut parts = [(below, *camera), (layer, camera.following(layer.axis, angle)), (over, *camera)];
    let eye = camera.eye.dot(layer.axis);
    let distance = |part: &Twist| (part.low - eye).max(eye - part.high);
    parts.sort_by(|a, b| distance(&b.0).total_cmp(&distance(&a.0)));
    for (part, camera) in parts.iter().filter(|(part, _)| part.low < part.high) {
        draw_part(painter, stickers, camera, part, canvas);
    }
}
