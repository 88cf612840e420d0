//! Where the pictures of the solid go, and each sticker in them.

use kit::prelude::*;

use super::camera::Camera;
use super::net::Net;
use super::polygon::{holds, inradius};
use crate::stickers::geometry::Shape;
use crate::stickers::model::Solid;
use crate::stickers::settings::{SHOW, SHOWN, VIEW};
use crate::stickers::vector::Vector;

/// The settings that move things.
#[derive(Clone, Copy)]
pub struct Look {
    /// Its place in `SHOWN`.
    pub show: usize,
    pub view: i32,
}

pub enum Pane {
    Solid(Camera),
    Net(Net),
}

/// A sticker in one of the panes.
#[derive(Clone, Copy, PartialEq)]
pub struct Site {
    pub pane: usize,
    pub place: usize,
}

pub struct Layout<'a> {
    pub solid: &'a Solid,
    pub panes: Vec<Pane>,
    /// The main one, which a drag on the background goes by even where it is not shown.
    pub camera: Camera,
}

impl Default for Look {
    fn default() -> Self {
        Self { show: 0, view: 1 }
    }
}

impl Look {
    pub fn of(settings: &Settings) -> Self {
        let show = SHOWN.iter().position(|&word| settings.text(&SHOW) == Some(word));
        Self { show: show.unwrap_or(0), view: settings.number(&VIEW) }
    }
}

/// The part of the board for the pictures. It is the same whatever is shown.
fn pictures(shape: Shape, tile: i32) -> Rect {
    let side = 14 + (shape.traits().0 as i32 - 4).max(0) * 3 / 2;
    Rect::new(0, tile / 2, side * 25 / 14 * tile, side * tile)
}

/// Where turns are typed, below the pictures.
pub fn line_rect(shape: Shape, tile: i32) -> Rect {
    let area = pictures(shape, tile);
    Rect::new(0, area.bottom() - tile / 4, area.w, tile).padded(tile * 2 / 3, 0)
}

pub fn board_size(shape: Shape, tile: i32) -> Size {
    Size::new(pictures(shape, tile).w, line_rect(shape, tile).bottom() + tile / 4)
}

impl Pane {
    pub fn spot(&self, face: usize, point: Vector) -> Spot {
        match self {
            Self::Solid(camera) => camera.spot(point),
            Self::Net(net) => net.spot(face, point),
        }
    }

    pub fn spots(&self, face: usize, points: &[Vector]) -> Vec<Spot> {
        points.iter().map(|&point| self.spot(face, point)).collect()
    }

    pub fn shows(&self, solid: &Solid, face: usize) -> bool {
        let face = &solid.faces[face];
        !matches!(self, Self::Solid(camera) if !camera.sees(face.normal, face.corners[0]))
    }
}

impl<'a> Layout<'a> {
    pub fn new(solid: &'a Solid, look: Look, tile: i32) -> Self {
        let (all, margin) = (pictures(solid.shape, tile), tile * 2 / 3);
        let mut rest = all;
        let main = rest.cut_left(all.h);
        let camera_in = |area: Rect| Camera::new(solid, look.view, area.middle(), area.w as f32 * 0.44);
        let (camera, beside) = (camera_in(main), Rect { x: rest.x - margin, w: rest.w + margin, ..rest });
        let panes = match SHOWN[look.show] {
            "solid" => vec![Pane::Solid(camera), Pane::Solid(camera_in(beside.inset(margin / 2)).opposite())],
            "net" => vec![Pane::Net(Net::new(solid, all.inset(margin)))],
            _ => vec![Pane::Solid(camera), Pane::Net(Net::new(solid, beside.inset(margin)))],
        };
        Self { solid, panes, camera }
    }

    /// Where a sticker's name points: on the net, if that is shown.
    pub fn site(&self, place: usize) -> Site {
        let pane = self.panes.iter().rposition(|pane| pane.shows(self.solid, self.solid.places[place].face));
        Site { pane: pane.unwrap_or(0), place }
    }

    pub fn centre(&self, Site { pane, place }: Site) -> Spot {
        self.panes[pane].spot(self.solid.places[place].face, self.solid.places[place].centre)
    }

    fn outline(&self, Site { pane, place }: Site) -> Vec<Spot> {
        self.panes[pane].spots(self.solid.places[place].face, self.solid.outline(place))
    }

    pub fn site_at(&self, at: Point) -> Option<Site> {
        let (spot, places) = ((at.x as f32 + 0.5, at.y as f32 + 0.5), &self.solid.places);
        let mut sites = (0..self.panes.len()).flat_map(|pane| (0..places.len()).map(move |place| Site { pane, place }));
        sites.find(|&site| {
            self.panes[site.pane].shows(self.solid, places[site.place].face) && holds(&self.outline(site), spot)
        })
    }

    /// The move in a sticker's face that looks like this one on the screen.
    pub fn in_face(&self, site: Site, (x, y): Spot) -> Vector {
        const STEP: f32 = 0.05;
        let (place, from) = (&self.solid.places[site.place], self.centre(site));
        let face = &self.solid.faces[place.face];
        let [(a, b), (c, d)] = [face.right(), face.up].map(|way| {
            let to = self.panes[site.pane].spot(place.face, place.centre + way * STEP);
            (to.0 - from.0, to.1 - from.1)
        });
        (face.right() * (x * d - y * c) + face.up * (y * a - x * b)) * (STEP / (a * d - b * c))
    }

    pub fn target(&self, place: usize) -> Target {
        let (site, name) = (self.site(place), self.solid.name(place));
        let ((x, y), outline) = (self.centre(site), self.outline(site));
        let flat: Vec<Vector> = outline.iter().map(|&(x, y)| Vector(x, y, 0.0)).collect();
        let reach = (inradius(&flat) as i32).max(1);
        let rect = Rect::new(x as i32 - reach, y as i32 - reach, 2 * reach, 2 * reach);
        let face = self.solid.places[place].face;
        let panes = (0..self.panes.len()).filter(|&pane| self.panes[pane].shows(self.solid, face));
        let paths = panes.map(|pane| self.outline(Site { pane, place })).map(|it| [&it[..], &it[..1]].concat());
        Target { shape: engine::Shape::Area(paths.collect()), ..Target::new(name, rect) }
    }

    /// The sticker that the cursor goes to: the nearest that lies that way on the screen.
    pub fn neighbour(&self, place: usize, (across, down): Spot) -> Option<usize> {
        let from = self.centre(self.site(place));
        let cost = |other: usize| {
            let (x, y) = self.centre(self.site(other));
            let (ahead, aside) =
                ((x - from.0) * across + (y - from.1) * down, (x - from.0) * down - (y - from.1) * across);
            (ahead > 0.3 * aside.abs() + 0.01).then(|| ((ahead + 1.5 * aside.abs()) * 16.0) as i32)
        };
        (0..self.solid.places.len()).filter_map(|other| Some((cost(other)?, other))).min().map(|(_, other)| other)
    }
}
