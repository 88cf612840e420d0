//! The cells and the solid, as pictures.

use kit::prelude::*;

use super::floor::Floor;
use super::rules::Position;
use super::solid::{Vector, centre, dot, is_near};

/// A triangle's height, in edges.
pub const RISE: f32 = 0.866_025_4;
/// Towards the light, and how far right and down a shadow falls for each edge of height.
const LIGHT: Vector = [-0.3, -0.5, 0.81];
const SHADOW: Vector = [-0.14, -0.18, 1.0];

/// The square of `reach` tiles each way from a pixel.
fn around(at: Point, tile: i32, reach: f32) -> Rect {
    Rect::new(at.x, at.y, 0, 0).inset(-((tile as f32 * reach).ceil() as i32))
}

pub fn draw_cell(canvas: &mut Canvas, floor: Floor, cell: usize, at: Point, is_painted: bool, scene: &Scene) {
    let (theme, size, points_down) = (scene.theme, scene.tile as f32, floor.points_down(cell));
    let (body, edge) = if is_painted { (theme.accent, theme.accent) } else { (theme.surface, theme.line) };
    let line = 1 + scene.tile / 128;
    if floor.has_squares() {
        return canvas.plate(around(at, scene.tile, 0.47), size / 14.0, line, body, edge);
    }
    draw_sprite(canvas, around(at, scene.tile, 0.58), (scene.tile, points_down, body, edge), |canvas, area| {
        let ((x, y), scale, turn) = (area.middle(), size * 0.91, if points_down { -RISE } else { RISE });
        let corners = [(0.0, -2.0), (0.5, 1.0), (-0.5, 1.0), (0.0, -2.0)];
        let spots = corners.map(|(right, down): Spot| (x + right * scale, y + down * turn * scale / 3.0));
        canvas.polygon(&spots, body);
        canvas.line(&spots, line as f32, edge);
    });
}

/// `tilt` is an edge and how much of a roll over it is done.
pub fn draw_solid(canvas: &mut Canvas, position: &Position, at: Point, tilt: Option<(usize, f32)>, scene: &Scene) {
    let (floor, theme) = (position.floor, scene.theme);
    if let Some(tilt) = tilt {
        return draw_tilted(canvas, position, (at.x as f32, at.y as f32), tilt, scene);
    }
    let colours = (theme.accent, theme.surface, theme.ink, theme.background);
    let key = (floor.kind, floor.points_down(position.cell), position.faces, scene.tile, colours);
    draw_sprite(canvas, around(at, scene.tile, 1.25), key, |canvas, area| {
        draw_tilted(canvas, position, area.middle(), (0, 0.0), scene);
    });
}

fn draw_tilted(canvas: &mut Canvas, position: &Position, (x, y): Spot, (edge, share): (usize, f32), scene: &Scene) {
    let (floor, theme, size) = (position.floor, scene.theme, scene.tile as f32);
    let (solid, turn) = (floor.kind.solid(), if floor.points_down(position.cell) { -1.0 } else { 1.0 });
    let placed = |point: Vector| {
        let [x, y, z] = solid.rolled(point, edge, share);
        [x * turn, y * turn, z]
    };
    // Where a point meets the floor along a line of sight.
    let seen =
        |[right, down, up]: Vector, eye: Vector| (x + (right - up * eye[0]) * size, y + (down - up * eye[1]) * size);
    let middle = placed([0.0; 3]);
    let outward = |face: &[Vector]| {
        let (tip, length) = (placed(centre(face)), dot(centre(face), centre(face)).sqrt());
        [0, 1, 2].map(|axis| (tip[axis] - middle[axis]) / length)
    };
    // The shadow's corners are those of both a lit and an unlit face.
    let (lit, unlit): (Vec<&[Vector]>, Vec<_>) =
        solid.faces.iter().map(|face| &face[..]).partition(|face| dot(outward(face), SHADOW) > 0.0);
    let is_on_rim = |&corner: &Vector| unlit.iter().copied().flatten().any(|&other| is_near(corner, other));
    let outline = lit.into_iter().flatten().copied().filter(is_on_rim);
    let (mut shadow, hub) = (outline.map(|it| seen(placed(it), SHADOW)).collect::<Vec<_>>(), seen(middle, SHADOW));
    let angle = |spot: &Spot| (spot.1 - hub.1).atan2(spot.0 - hub.0);
    shadow.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    canvas.polygon(&shadow, Colour::BLACK.faded(0.25));

    let eye = if floor.has_squares() { [0.3, 0.3, 1.0] } else { [0.06, 0.12, 1.0] };
    let blank = theme.surface.mix(theme.ink, if theme.background.is_dark() { 0.25 } else { 0.0 });
    let mut rims = Vec::new();
    for (slot, face) in solid.faces.iter().enumerate().filter(|(_, face)| dot(outward(face), eye) > 0.0) {
        let (colour, light) =
            (if position.faces >> slot & 1 == 1 { theme.accent } else { blank }, dot(outward(face), LIGHT));
        let spots: Vec<Spot> = face.iter().chain(&face[..1]).map(|&corner| seen(placed(corner), eye)).collect();
        canvas
            .polygon(&spots, colour.mix(Colour::WHITE, 0.14 * light.max(0.0)).mix(Colour::BLACK, 0.2 * (1.0 - light)));
        for side in spots.windows(2) {
            let is_same = |a: Spot, b: Spot| (a.0 - b.0).abs() + (a.1 - b.1).abs() < 0.1;
            // The next face goes along it in one direction or the other.
            let is_known = |&[a, b]: &[Spot; 2]| {
                is_same(a, side[0]) && is_same(b, side[1]) || is_same(a, side[1]) && is_same(b, side[0])
            };
            if !rims.iter().any(is_known) {
                rims.push([side[0], side[1]]);
            }
        }
    }
    rims.iter().for_each(|rim| canvas.line(rim, (size / 36.0).max(1.0), theme.ink));
}

/// A dot for each face, filled for each that is painted, as some are always out of sight.
pub fn draw_tally(canvas: &mut Canvas, position: &Position, board: Size, scene: &Scene) {
    let (count, size, theme) = (position.floor.kind.faces(), scene.tile as f32, scene.theme);
    for index in 0..count {
        let along = (index as f32 - (count - 1) as f32 / 2.0) * size * 0.19;
        let middle = (board.w as f32 / 2.0 + along, board.h as f32 - size * 0.19);
        if index < count - position.blank_faces() {
            canvas.disc(middle, size * 0.06, theme.accent);
        } else {
            canvas.circle(middle, size * 0.05, (size * 0.02).max(1.0), theme.muted);
        }
    }
}
