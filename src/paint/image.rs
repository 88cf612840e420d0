//! Pictures in memory: screenshots, and a cache of sprites that are costly to draw.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};
use std::io::Write;
use std::panic::Location;
use std::rc::Rc;

use base::error::{Fallible, error};
use foldhash::quality::FixedState;

use super::canvas::over;
use super::{Canvas, Point, Rect, Size};

/// Past this many pixels the cache starts afresh, so that resizing a window cannot fill memory.
const CACHED_PIXELS: usize = 12 << 20;
/// The least pixel that hides what is below it.
const SOLID: u32 = 0xff00_0000;

#[derive(Default)]
struct Sprites {
    images: HashMap<u64, Rc<Image>, FixedState>,
    pixels: usize,
}

thread_local! {
    static SPRITES: RefCell<Sprites> = RefCell::default();
}

/// Premultiplied 0xAARRGGBB pixels, row by row.
#[derive(Clone, PartialEq)]
pub struct Image {
    size: Size,
    pixels: Vec<u32>,
    /// For each row, what `stretches` gives.
    stretches: Vec<[usize; 4]>,
    /// Of the pixels.
    hash: u64,
}

/// Where a row's ink begins, where its longest solid run begins and ends, and where its ink ends.
fn stretches(row: &[u32]) -> [usize; 4] {
    let end = row.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
    let start = row[..end].iter().position(|&pixel| pixel != 0).unwrap_or(0);
    let (mut solid, mut run) = (start..start, start);
    for (index, &pixel) in (start..).zip(&row[start..end]) {
        if pixel < SOLID {
            run = index + 1;
        } else if index - run >= solid.len() {
            solid = run..index + 1;
        }
    }
    [start, solid.start, solid.end, end]
}

#[inline]
fn blend(row: &mut [u32], line: &[u32]) {
    let each = |row: &mut [u32], line: &[u32]| row.iter_mut().zip(line).for_each(|(it, &top)| *it = over(top, *it));
    if row.len() < 8 {
        return each(row, line);
    }
    // Sprites are mostly solid or mostly clear, and a stretch of either needs no sums.
    for (below, tops) in row.chunks_mut(16).zip(line.chunks(16)) {
        match tops.iter().fold((u32::MAX, 0), |(all, any), top| (all & top, any | top)) {
            (SOLID.., _) => below.copy_from_slice(tops),
            (_, 0) => {}
            _ => each(below, tops),
        }
    }
}

impl Image {
    /// Starts transparent.
    pub fn drawn(size: Size, draw: impl FnOnce(&mut Canvas)) -> Self {
        let size = Size::new(size.w.max(1), size.h.max(1));
        let mut pixels = vec![0; size.w as usize * size.h as usize];
        draw(&mut Canvas::new(&mut pixels, size));
        let stretches = pixels.chunks(size.w as usize).map(stretches).collect();
        Self { size, stretches, hash: FixedState::default().hash_one(&pixels), pixels }
    }

    /// Draws once for each call site, size and key. The key must hold everything else that `draw` depends on.
    #[track_caller]
    pub fn cached(key: impl Hash, size: Size, draw: impl FnOnce(&mut Canvas)) -> Rc<Self> {
        let key = FixedState::default().hash_one((Location::caller(), size, key));
        if let Some(image) = SPRITES.with_borrow(|sprites| sprites.images.get(&key).cloned()) {
            return image;
        }
        let image = Rc::new(Self::drawn(size, draw));
        SPRITES.with_borrow_mut(|sprites| {
            if sprites.pixels > CACHED_PIXELS {
                *sprites = Sprites::default();
            }
            sprites.pixels += image.pixels.len();
            sprites.images.insert(key, Rc::clone(&image));
        });
        image
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Four bytes a pixel, not premultiplied.
    pub fn rgba(&self) -> Vec<u8> {
        rgba(&self.pixels)
    }

    /// Encoded a row at a time, so that a large picture is in memory only once.
    pub fn png(&self) -> Fallible<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encode = || -> Result<(), png::EncodingError> {
            let mut encoder = png::Encoder::new(&mut bytes, self.size.w as u32, self.size.h as u32);
            encoder.set_color(png::ColorType::Rgba);
            let mut file = encoder.write_header()?;
            let mut rows = file.stream_writer()?;
            self.pixels.chunks(self.size.w as usize).try_for_each(|row| rows.write_all(&rgba(row)))?;
            rows.finish()?;
            file.finish()
        };
        encode().map_err(|error| error!("cannot encode the picture: {error}"))?;
        Ok(bytes)
    }
}

impl Canvas<'_> {
    pub fn image(&mut self, image: &Image, at: Point) {
        let size = image.size;
        self.rows(Rect::new(at.x, at.y, size.w, size.h), image.hash, |row, x, y| {
            let within = |at: usize| at.saturating_sub(x).min(row.len());
            let [start, solid, rest, end] = image.stretches[y];
            let (start, solid, rest, end) = (within(start), within(solid), within(rest), within(end));
            let line = &image.pixels[y * size.w as usize + x..];
            blend(&mut row[start..solid], &line[start..solid]);
            row[solid..rest].copy_from_slice(&line[solid..rest]);
            blend(&mut row[rest..end], &line[rest..end]);
        });
    }
}

fn rgba(pixels: &[u32]) -> Vec<u8> {
    let straight = |pixel: &u32| {
        let [alpha, red, green, blue] = pixel.to_be_bytes();
        let full = |part: u8| (u32::from(part) * 255 / u32::from(alpha.max(1))).min(255) as u8;
        if alpha == 255 { [red, green, blue, alpha] } else { [full(red), full(green), full(blue), alpha] }
    };
    pixels.iter().flat_map(straight).collect()
}
