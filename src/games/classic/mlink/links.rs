//! The picture on a tile: links of round bar, shaded pixel by pixel from their distance to the bar's centre line.
//!
//! A link runs from the middle of one tile to the middle of the next. So a middle piece shows the right end of one
//! link and the left end of the next, the first passing over the second at the top and under it at the bottom.
//! Lengths are in tiles, from the tile's middle.

use kit::prelude::*;

use super::rules::Piece;

/// Of a link's round end, to the bar's centre line.
const BEND: f32 = 0.225;
const BAR: f32 = 0.078;
/// How far the centre of each bend is from the tile's middle where two links meet.
const APART: f32 = 0.105;
/// A free end reaches this far past the middle, to fill its tile.
const REACH: f32 = 0.03;
/// Towards the lamp: up, left and out of the screen.
const LIGHT: [f32; 3] = [-0.36, -0.56, 0.75];
/// Halfway between the lamp and the eye.
const GLINT: [f32; 3] = [-0.193, -0.300, 0.934];

/// A link as seen on one tile.
#[derive(Clone, Copy)]
struct Link {
    /// The stretch between the centres of its two bends; an end beyond the tile is infinitely far.
    from: f32,
    to: f32,
}

impl Link {
    /// The way from the bar's centre line to the point, and its length.
    fn offset(self, (x, y): Spot) -> (Spot, f32) {
        let across = x - x.clamp(self.from, self.to);
        let radius = (across * across + y * y).sqrt().max(1e-6);
        let out = radius - BEND;
        ((across / radius * out, y / radius * out), out.abs())
    }
}

/// Those that reach the tile from the left and from the right.
fn links(piece: Piece) -> [Option<Link>; 2] {
    let from_left = |to| Some(Link { from: f32::NEG_INFINITY, to });
    let from_right = |from| Some(Link { from, to: f32::INFINITY });
    match piece {
        Piece::LeftEnd => [None, from_right(-REACH)],
        Piece::Middle => [from_left(-APART), from_right(APART)],
        Piece::RightEnd => [from_left(REACH), None],
        Piece::Whole => [Some(Link { from: -0.07, to: 0.07 }), None],
    }
}

/// 0 at `from`, easing to 1 at `to`.
fn ease(value: f32, from: f32, to: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn lit((x, y): Spot, colour: Colour) -> Colour {
    let (x, y) = (x / BAR, y / BAR);
    let out = (1.0 - x * x - y * y).max(0.0).sqrt();
    let facing = |[a, b, c]: [f32; 3]| (x * a + y * b + out * c).max(0.0);
    // The side towards the lamp shows the face's colour exactly; light thrown back from the tile lifts the other edge.
    let brightness = (0.26 + 0.84 * facing(LIGHT)).min(1.0);
    let gleam = 0.8 * facing(GLINT).powi(44) + 0.12 * facing(GLINT).powi(8) * ease(-y, 0.0, 0.4);
    let rim = 0.22 * ease(0.4 * x + 0.9 * y, 0.55, 1.0);
    Colour::BLACK.mix(colour, brightness + rim).mix(Colour::WHITE, gleam)
}

/// Paints the piece on a square tile. With an `outline`, every bar gets a dark edge of that colour.
pub fn draw(canvas: &mut Canvas, tile: Rect, clip: Rect, piece: Piece, colour: Colour, outline: Option<Colour>) {
    let side = tile.w as f32;
    let (centre, links) = (tile.middle(), links(piece));
    let local = |(x, y): Spot| ((x + clip.x as f32 - centre.0) / side, (y + clip.y as f32 - centre.1) / side);
    let cover = |distance: f32, radius: f32| ((radius - distance) * side + 0.5).clamp(0.0, 1.0);
    canvas.shade(clip, |spot| {
        let (x, y) = local(spot);
        let nearest = links.iter().flatten().map(|link| link.offset((x - 0.012, y - 0.03)).1).fold(1.0, f32::min);
        Colour::BLACK.faded(if outline.is_some() { 0.12 } else { 0.5 } * (1.0 - ease(nearest, BAR * 0.5, BAR * 1.5)))
    });
    for on_top in [false, true] {
        canvas.shade(clip, |spot| {
            let at = local(spot);
            let [mine, other] = if (at.1 < 0.0) == on_top { links } else { [links[1], links[0]] };
            let Some((offset, distance)) = mine.map(|link| link.offset(at)).filter(|(_, away)| cover(*away, BAR) > 0.0)
            else {
                return Colour::default();
            };
            let mut shade = lit(offset, colour);
            if let Some(above) = other.filter(|_| !on_top) {
                let shadow = (1.0 - ease(above.offset(at).1, BAR * 0.8, BAR * 1.9)) * ease(at.1.abs(), 0.0, 0.1);
                shade = shade.mix(Colour::BLACK, 0.7 * shadow);
            }
            if let Some(outline) = outline {
                shade = outline.mix(shade, cover(distance, BAR - (1.0 / side).max(0.014)));
            }
            shade.faded(cover(distance, BAR))
        });
    }
}
