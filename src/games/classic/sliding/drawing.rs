//! Where the cells lie, and how tiles of each outline look.

use std::f32::consts::TAU;

use base::config::{Kind, Setting};
use engine::Shape;
use kit::prelude::*;
use kit::tiles::{Colours, colours, edge_colour, number_font, well_colour};

use super::geometry::{Cell, Outline};
use super::tiles::Tiles;
use crate::common::settings::{self, BASE, chosen_colour, in_base};

/// Cubes calls its tiles blocks.
pub const TILE_COLOUR: Setting = settings::TILE_COLOUR.also(&["tile", "block", "blockColor"]);
pub const TEXT_COLOUR: Setting = Setting::new("textColor", Kind::Colour, "the colour of the numbers").also(&["text"]);
/// From the middle of a triangle to an edge, in tiles.
pub const TRIANGLE_REACH: f32 = 0.46;
const MARGIN: f32 = 0.4;

/// How many sides it has, how far they are from its middle in tiles, and the angle of a corner in turns.
fn polygon_of(outline: Outline) -> (usize, f32, f32) {
    match outline {
        Outline::Square => (4, 0.5, 0.125),
        Outline::Disc | Outline::Hexagon => (6, 0.5, 0.25),
        Outline::PointUp => (3, TRIANGLE_REACH, 0.75),
        Outline::PointDown => (3, TRIANGLE_REACH, 0.25),
    }
}

/// With its sides moved out by `more` tiles.
fn corners(outline: Outline, (x, y): Spot, tile: f32, more: f32) -> Vec<Spot> {
    let (sides, reach, first) = polygon_of(outline);
    let radius = (reach + more) * tile / (TAU / 2.0 / sides as f32).cos();
    let angles = (0..sides).map(|corner| (first + corner as f32 / sides as f32) * TAU);
    angles.map(|angle| (x + radius * angle.cos(), y + radius * angle.sin())).collect()
}

/// The outline with round corners.
fn fill(canvas: &mut Canvas, outline: Outline, centre: Spot, tile: f32, more: f32, colour: Colour) {
    const ROUNDING: f32 = 0.11;
    if outline == Outline::Disc {
        return canvas.disc(centre, (0.5 + more) * tile, colour);
    }
    let ((sides, _, first), radius) = (polygon_of(outline), ROUNDING * tile);
    let arc = |(corner, (x, y)): (usize, Spot)| {
        let angles = (-3..=3).map(move |step| (first + (corner as f32 + step as f32 / 6.0) / sides as f32) * TAU);
        angles.map(move |angle| (x + radius * angle.cos(), y + radius * angle.sin()))
    };
    let spots: Vec<Spot> =
        corners(outline, centre, tile, more - ROUNDING).into_iter().enumerate().flat_map(arc).collect();
    canvas.polygon(&spots, colour);
}

pub struct Layout<'a> {
    cells: &'a [Cell],
    tile: f32,
    /// The canvas's corner and size, in tiles.
    origin: Spot,
    extent: Spot,
}

impl<'a> Layout<'a> {
    pub fn new(tiles: &'a Tiles, tile: i32) -> Self {
        let cells = &tiles.graph.geometry.cells;
        let (mut low, mut high) = ((f32::MAX, f32::MAX), (f32::MIN, f32::MIN));
        for (x, y) in cells.iter().flat_map(|cell| corners(cell.outline, cell.centre, 1.0, 0.0)) {
            (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
        }
        let extent = (high.0 - low.0 + 2.0 * MARGIN, high.1 - low.1 + 2.0 * MARGIN);
        Self { cells, tile: tile as f32, origin: (low.0 - MARGIN, low.1 - MARGIN), extent }
    }

    pub fn size(&self) -> Size {
        Size { w: (self.extent.0 * self.tile).round() as i32, h: (self.extent.1 * self.tile).round() as i32 }
    }

    /// On a whole pixel, so that one sprite serves every tile.
    fn centre(&self, cell: usize, lag: Spot) -> Spot {
        let (x, y) = self.cells[cell].centre;
        (((x + lag.0 - self.origin.0) * self.tile).round(), ((y + lag.1 - self.origin.1) * self.tile).round())
    }

    fn square(&self, (x, y): Spot, reach: f32) -> Rect {
        let half = ((reach * self.tile) as i32).max(1);
        Rect { x: x as i32 - half, y: y as i32 - half, w: 2 * half, h: 2 * half }
    }

    pub fn target(&self, cell: usize) -> Target {
        let (outline, centre) = (self.cells[cell].outline, self.centre(cell, (0.0, 0.0)));
        let area = || {
            let mut path = corners(outline, centre, self.tile, -0.04);
            path.push(path[0]);
            Shape::Area([path].into())
        };
        let (reach, shape) = match outline {
            Outline::Square => (0.48, Shape::Box),
            Outline::Disc => (0.48, Shape::Round),
            Outline::Hexagon => (0.42, area()),
            Outline::PointUp | Outline::PointDown => (0.33, area()),
        };
        Target { shape, ..Target::new(self.cells[cell].name(), self.square(centre, reach)) }
    }

    pub fn cell_at(&self, at: Point) -> Option<usize> {
        (0..self.cells.len()).find(|&cell| {
            let ((x, y), (sides, reach, first)) = (self.centre(cell, (0.0, 0.0)), polygon_of(self.cells[cell].outline));
            let mut normals = (0..sides).map(|side| (first + (side as f32 + 0.5) / sides as f32) * TAU);
            normals.all(|way| (at.x as f32 - x) * way.cos() + (at.y as f32 - y) * way.sin() <= reach * self.tile + 0.5)
        })
    }

    /// One drawing of the cell's outline, which is then stamped wherever it is wanted.
    fn stamp(&self, canvas: &mut Canvas, centre: Spot, outline: Outline, layers: &[(f32, f32, Colour)]) {
        let (rect, tile) = (self.square(centre, 1.2), self.tile);
        if !canvas.shows(rect) {
            return;
        }
        let key: Vec<_> = layers.iter().map(|&(more, drop, colour)| (more.to_bits(), drop.to_bits(), colour)).collect();
        let sprite = Image::cached((outline, key, tile.to_bits()), rect.size(), |canvas| {
            let (x, y) = rect.size().rect().middle();
            layers
                .iter()
                .for_each(|&(more, drop, colour)| fill(canvas, outline, (x, y + drop * tile), tile, more, colour));
        });
        canvas.image(&sprite, rect.corner());
    }

    pub fn draw_well(&self, canvas: &mut Canvas, theme: &Theme) {
        for (more, colour) in [(0.1 + 1.0 / self.tile, theme.line), (0.1, well_colour(theme))] {
            for (number, cell) in self.cells.iter().enumerate() {
                self.stamp(canvas, self.centre(number, (0.0, 0.0)), cell.outline, &[(more, 0.0, colour)]);
            }
        }
    }

    /// A space that the chosen tile may enter.
    pub fn draw_opening(&self, canvas: &mut Canvas, cell: usize, theme: &Theme) {
        canvas.disc(self.centre(cell, (0.0, 0.0)), 0.12 * self.tile, theme.accent);
    }

    /// An arrow that begins clear of the tile's number.
    pub fn draw_way(&self, canvas: &mut Canvas, from: usize, to: usize, scene: &Scene) {
        let (from, to) = (self.centre(from, (0.0, 0.0)), self.centre(to, (0.0, 0.0)));
        let length = (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
        let along = |way: f32| (from.0 + (to.0 - from.0) * way / length, from.1 + (to.1 - from.1) * way / length);
        draw_hint_arrow(along(0.38 * self.tile), along(length + 0.1 * self.tile), scene, canvas);
    }

    pub fn draw_tile(&self, canvas: &mut Canvas, tiles: &Tiles, cell: usize, lag: Spot, look: Look, scene: &Scene) {
        let (theme, number, base) = (scene.theme, tiles.cells[cell] as usize, scene.settings.number(&BASE));
        let (face, rim, ink) = tile_colours(tiles.is_home(cell), look, scene);
        let (outline, (x, y)) = (self.cells[cell].outline, self.centre(cell, lag));
        let border = if look == Look::Plain { 1.0 / self.tile } else { (1.0 / self.tile).max(0.035) };
        let layers = [(-0.055, 0.025, edge_colour(rim, theme)), (-0.055, -0.02, rim), (-0.055 - border, -0.02, face)];
        self.stamp(canvas, (x, y), outline, &layers);
        let (label, middle) = (in_base(number, base), (x, y - 0.02 * self.tile));
        let font = number_font((0.92 * self.tile) as i32, in_base(tiles.graph.tiles(), base).len());
        canvas.centred_text(&label, middle, font, ink);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// It can slide, on a board where that is hard to see.
    Free,
    /// A click would move it, or it waits for a space to be chosen.
    Ready,
}

fn tile_colours(is_home: bool, look: Look, scene: &Scene) -> Colours {
    let (face, rim, ink) = colours(is_home, look == Look::Ready, scene.theme);
    let rim = if look == Look::Plain {
        rim
    } else if is_home {
        scene.theme.ink
    } else {
        scene.theme.accent
    };
    let chosen = chosen_colour(&TILE_COLOUR, scene).filter(|_| !is_home);
    let (face, ink) = chosen.map_or((face, ink), |face| (face, face.contrasting()));
    (face, rim, chosen_colour(&TEXT_COLOUR, scene).unwrap_or(ink))
}
