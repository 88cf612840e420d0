//! Stickers, with their symbols and arrows, in any plane.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use base::config::common::{BORDER, FOREGROUND};
use kit::prelude::*;

use super::polygon::{hull, inradius, rounded};
use crate::common::settings::{FACE_COLOURS, chosen_colour};
use crate::stickers::model::{Solid, Stickers};
use crate::stickers::settings::SYMBOLS;
use crate::stickers::vector::Vector;

const BODY: Colour = Colour::rgb(22, 23, 28);
/// For black and white. All are light enough for black symbols.
const GREYS: [u8; 8] = [250, 150, 226, 190, 170, 208, 238, 136];

/// How the points of one face come to the screen, and how its colours are lit.
pub struct Plane<'a> {
    pub spot: &'a dyn Fn(Vector) -> Spot,
    pub lit: &'a dyn Fn(Colour, Vector) -> Colour,
}

pub struct Painter<'a> {
    pub solid: &'a Solid,
    pub body: Colour,
    /// A line that sets the body off from a dark background.
    pub rim: Option<Colour>,
    /// The radius of the largest circle in the smallest sticker, by which gaps and corners are measured.
    pub unit: f32,
    colours: Vec<Colour>,
    has_symbols: bool,
}

impl Plane<'_> {
    pub fn spots(&self, points: &[Vector]) -> Vec<Spot> {
        points.iter().map(|&point| (self.spot)(point)).collect()
    }

    pub fn fill(&self, points: &[Vector], colour: Colour, canvas: &mut Canvas) {
        canvas.polygon(&self.spots(points), colour);
    }
}

/// A regular polygon, with a corner at `centre + reach`.
pub fn regular(centre: Vector, reach: Vector, normal: Vector, corners: usize) -> Vec<Vector> {
    (0..corners).map(|corner| centre + reach.turned(normal, TAU * corner as f32 / corners as f32)).collect()
}

impl<'a> Painter<'a> {
    pub fn new(solid: &'a Solid, scene: &Scene) -> Self {
        let colour = |face: usize| {
            chosen_colour(&FACE_COLOURS[face], scene).unwrap_or(Colour::rgb(GREYS[face], GREYS[face], GREYS[face]))
        };
        let theme = scene.theme;
        // A pale foreground is meant for words, and would leave the white stickers without an edge.
        let foreground = chosen_colour(&FOREGROUND, scene).filter(|colour| colour.is_dark());
        let body = chosen_colour(&BORDER, scene).or(foreground).unwrap_or(BODY);
        Self {
            solid,
            body: if theme.mono { Colour::rgb(BODY.r, BODY.r, BODY.r) } else { body },
            rim: theme.background.is_dark().then(|| theme.background.mix(theme.ink, 0.3)),
            unit: inradius(solid.outline(0)),
            colours: (0..solid.faces.len()).map(colour).collect(),
            has_symbols: theme.mono || scene.settings.flag(&SYMBOLS),
        }
    }

    pub fn outline(&self, place: usize) -> Vec<Vector> {
        let normal = self.solid.faces[self.solid.places[place].face].normal;
        let (gap, radius) = if self.solid.outline(0).len() == 4 { (0.12, 0.28) } else { (0.14, 0.22) };
        rounded(self.solid.outline(place), normal, gap * self.unit, radius * self.unit)
    }

    /// The places are all on one face.
    pub fn stickers(&self, places: &[usize], stickers: &Stickers, plane: &Plane, canvas: &mut Canvas) {
        let colour_at = |place: usize| {
            (plane.lit)(self.colours[usize::from(stickers.colours[place])], self.solid.places[place].centre)
        };
        // Stickers that are glued together lie on one patch of their colour.
        for piece in self.solid.pieces.iter().filter(|_| self.solid.shape.traits().2) {
            let glued: Vec<usize> = piece.iter().copied().filter(|place| places.contains(place)).collect();
            if glued.len() > 1 {
                let corners = hull(glued.iter().flat_map(|&place| plane.spots(&self.outline(place))).collect());
                canvas.polygon(&corners, colour_at(glued[0]).mix(self.body, 0.14));
            }
        }
        for &place in places {
            let (paper, colour) = (colour_at(place), stickers.colours[place]);
            plane.fill(&self.outline(place), paper, canvas);
            let own = self.colours[usize::from(colour)];
            let ink = Colour { a: paper.a, ..paper.mix(own.contrasting(), if own.is_dark() { 0.92 } else { 0.8 }) };
            for (points, is_ink) in self.marks(place, colour, stickers.arrows.get(place).copied()) {
                plane.fill(&points, if is_ink { ink } else { paper }, canvas);
            }
        }
    }

    /// The convex parts of what is printed on a sticker, each in ink or else in the sticker's colour.
    fn marks(&self, place: usize, colour: u8, arrow: Option<u8>) -> Vec<(Vec<Vector>, bool)> {
        let (face, mut centre) = (&self.solid.faces[self.solid.places[place].face], self.solid.places[place].centre);
        let (normal, mut marks) = (face.normal, Vec::new());
        let mut size = self.unit * if self.solid.outline(0).len() == 4 { 0.5 } else { 0.56 };
        if let Some(arrow) = arrow {
            let ahead = face.up.turned(normal, -TAU * f32::from(arrow) / f32::from(self.solid.shape.arrow_values()));
            let at = |(x, y): Spot| centre + (ahead.cross(normal) * x + ahead * y) * size;
            let parts: &[&[Spot]] = match self.has_symbols {
                true => &[&[(0.0, 1.35), (-0.62, 0.55), (0.62, 0.55)]],
                false => &[
                    &[(0.0, 1.1), (-0.75, 0.1), (0.75, 0.1)],
                    &[(-0.24, 0.3), (-0.24, -0.95), (0.24, -0.95), (0.24, 0.3)],
                ],
            };
            marks.extend(parts.iter().map(|part| (part.iter().copied().map(at).collect(), true)));
            (centre, size) = (at((0.0, -0.35)), size * 0.68);
        }
        if self.has_symbols {
            // A symbol has its face's symmetry, so that it looks the same after any turn.
            let fold = face.corners.len();
            let corner = if fold == 4 {
                face.up.turned(normal, FRAC_PI_4)
            } else {
                (face.corners[0] - Vector::mean(&face.corners)).unit()
            };
            marks.extend(symbol(colour, centre, corner * size, normal, fold));
        }
        marks
    }
}

fn symbol(colour: u8, centre: Vector, corner: Vector, normal: Vector, fold: usize) -> Vec<(Vec<Vector>, bool)> {
    let disc = |share: f32, is_ink| (regular(centre, corner * share, normal, 16), is_ink);
    let side = corner.turned(normal, PI / fold as f32);
    let block = |reach: Vector, is_ink| (regular(centre, reach, normal, fold), is_ink);
    let spokes = |first: Vector| regular(Vector::default(), first, normal, fold).into_iter();
    let bar = |way: Vector| {
        let half = way.cross(normal) * 0.26;
        (vec![centre + half, centre + half + way, centre - half + way, centre - half], true)
    };
    match colour {
        0 => vec![disc(0.8, true)],
        1 => spokes(side).map(bar).chain([disc(0.26, true)]).collect(),
        2 => vec![disc(0.92, true), disc(0.54, false)],
        3 => vec![block(corner * 1.1, true)],
        4 => spokes(corner * 0.72).map(|way| (regular(centre + way, corner * 0.36, normal, 10), true)).collect(),
        5 => vec![block(side * 1.15, true), block(side * if fold == 4 { 0.6 } else { 0.45 }, false)],
        6 => vec![block(corner * 1.05, true), block(side * 1.05, true)],
        _ => vec![disc(1.0, true), disc(0.72, false), disc(0.36, true)],
    }
}
