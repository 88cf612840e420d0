//! The panes, and the cursor and arrows over them.

use kit::prelude::*;

use super::body;
use super::frames::Frame;
use super::layout::{Layout, Pane};
use super::net::Net;
use super::painter::{Painter, Plane};
use super::polygon::{crossings, grown, inradius, rounded};
use crate::stickers::aim::row_heading;
use crate::stickers::geometry::{Face, Twist};
use crate::stickers::model::Stickers;
use crate::stickers::notation::poles;
use crate::stickers::vector::{TOLERANCE, Vector};

/// On the net, a turning layer's stickers shrink away and the next ones grow in their places.
fn draw_net(painter: &Painter, stickers: &Stickers, net: &Net, frame: Option<&Frame>, canvas: &mut Canvas) {
    let (solid, lit) = (painter.solid, |colour, _| colour);
    let frame = frame.filter(|frame| frame.before != frame.after);
    for (index, face) in solid.faces.iter().enumerate() {
        let plane = Plane { spot: &|point| net.spot(index, point), lit: &lit };
        let plate = plane.spots(&rounded(&face.corners, face.normal, -0.1 * painter.unit, 0.4 * painter.unit));
        if let Some(rim) = painter.rim {
            canvas.polygon(&grown(&plate, 1.0), rim);
        }
        canvas.polygon(&plate, painter.body);
        let is_turning = |&place: &usize| frame.is_some_and(|frame| frame.twist.holds(solid.places[place].centre));
        let (turning, still): (Vec<usize>, Vec<usize>) = solid.face_places(index).partition(is_turning);
        painter.stickers(&still, stickers, &plane, canvas);
        let Some(frame) = frame else { continue };
        let share = (frame.angle() / frame.twist.angle).abs().min(1.0);
        let (shown, size) = (if share < 0.5 { &frame.before } else { &frame.after }, 0.4 + 1.2 * (share - 0.5).abs());
        for place in turning {
            let centre = solid.places[place].centre;
            let spot = |point| net.spot(index, centre + (point - centre) * size);
            painter.stickers(&[place], shown, &Plane { spot: &spot, lit: &lit }, canvas);
        }
    }
}

/// `stickers` shows unless a frame does.
pub fn draw_panes(painter: &Painter, layout: &Layout, stickers: &Stickers, frame: Option<&Frame>, canvas: &mut Canvas) {
    let stickers = frame.map_or(stickers, |frame| &frame.before);
    for pane in &layout.panes {
        match pane {
            Pane::Solid(camera) => {
                body::draw(painter, stickers, camera, frame.map(|it| (it.twist, it.angle())), canvas)
            }
            Pane::Net(net) => draw_net(painter, stickers, net, frame, canvas),
        }
    }
}

/// A ring round a sticker, dark within and light without so that it shows on any colour.
pub fn draw_ring(painter: &Painter, pane: &Pane, place: usize, width: f32, colour: Colour, canvas: &mut Canvas) {
    let face = painter.solid.places[place].face;
    if pane.shows(painter.solid, face) {
        let outline = pane.spots(face, &painter.outline(place));
        for (growth, width, colour) in [(0.0, width + 1.5, painter.body), (0.75, width, colour)] {
            let mut ring = grown(&outline, growth);
            ring.extend(ring.first().copied());
            canvas.line(&ring, width, colour);
        }
    }
}

/// An arrow along the layer on each face that it crosses, or two side by side for the whole.
pub fn draw_arrows(painter: &Painter, pane: &Pane, twist: &Twist, canvas: &mut Canvas) {
    let solid = painter.solid;
    for (index, face) in solid.faces.iter().enumerate().filter(|&(index, _)| pane.shows(solid, index)) {
        let centres = solid.face_places(index).map(|place| solid.places[place].centre);
        let held: Vec<Vector> = centres.filter(|&centre| twist.holds(centre)).collect();
        let Some(ahead) = row_heading(twist, face.normal).filter(|_| !held.is_empty()) else { continue };
        let height = Vector::mean(&held).dot(twist.axis);
        let apart = 0.67 * inradius(&face.corners) * twist.axis.cross(face.normal).length();
        for height in if twist.is_whole() { vec![height - apart, height + apart] } else { vec![height] } {
            let [one, other] = crossings(&face.corners, twist.axis, height)[..] else { continue };
            let (middle, reach) = ((one + other) * 0.5, 0.39 * (other - one).length());
            let width = (solid.radius() * 0.035).min(painter.unit * 0.3).min(reach / 4.0);
            let at = |(x, y): Spot| pane.spot(index, middle + ahead * x + ahead.cross(face.normal) * (y * width));
            let neck = reach - 4.2 * width;
            let head = [(reach, 0.0), (neck, 2.7), (neck, -2.7)].map(at);
            let shaft = [(neck + width, 1.0), (-reach, 1.0), (-reach, -1.0), (neck + width, -1.0)].map(at);
            for (growth, colour) in [(2.0, painter.body), (0.0, Colour::WHITE)] {
                [&head[..], &shaft].iter().for_each(|part| canvas.polygon(&grown(part, growth), colour));
            }
        }
    }
}

/// The letters that turns are named by, on the faces or corners that are in sight.
pub fn draw_letters(layout: &Layout, scene: &Scene, canvas: &mut Canvas) {
    let (solid, theme, radius) = (layout.solid, scene.theme, 0.36 * scene.tile as f32);
    for pane in &layout.panes {
        let Pane::Solid(camera) = pane else { continue };
        for (letter, point) in poles(solid) {
            let is_on = |face: &Face| (point - face.corners[0]).dot(face.normal).abs() < TOLERANCE;
            if solid.faces.iter().any(|face| is_on(face) && camera.sees(face.normal, point)) {
                let spot = camera.spot(point);
                canvas.disc(spot, radius + 1.5, theme.ink);
                canvas.disc(spot, radius, theme.surface);
                canvas.centred_text(&letter.to_string(), spot, Font::bold((radius * 1.3).max(1.0)), theme.ink);
            }
        }
    }
}
