//! Pictures in memory: screenshots, and a cache of sprites that are costly to draw.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::Location;
use std::rc::Rc;

use super::{Canvas, Size};
use crate::words::Fallible;

/// Past this many pixels the cache starts afresh, so that resizing a window cannot fill memory.
const CACHED_PIXELS: usize = 12 << 20;

#[derive(Default)]
struct Sprites {
    images: HashMap<u64, Rc<Image>>,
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
}

impl Image {
    /// Starts transparent.
    pub fn drawn(size: Size, draw: impl FnOnce(&mut Canvas)) -> Self {
        let size = Size::new(size.w.max(1), size.h.max(1));
        let mut pixels = vec![0; size.w as usize * size.h as usize];
        draw(&mut Canvas::new(&mut pixels, size));
        Self { size, pixels }
    }

    /// Draws once for each call site, size and key. The key must hold everything else that `draw` depends on.
    #[track_caller]
    pub fn cached(key: impl Hash, size: Size, draw: impl FnOnce(&mut Canvas)) -> Rc<Self> {
        let mut hasher = DefaultHasher::new();
        (Location::caller(), size, key).hash(&mut hasher);
        let key = hasher.finish();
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
        let straight = |pixel: &u32| {
            let [alpha, red, green, blue] = pixel.to_be_bytes();
            let full = |part: u8| (u32::from(part) * 255 / u32::from(alpha.max(1))).min(255) as u8;
            [full(red), full(green), full(blue), alpha]
        };
        self.pixels.iter().flat_map(straight).collect()
    }

    pub fn png(&self) -> Fallible<Vec<u8>> {
        let rgba = self.pixels.iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect();
        let size = tiny_skia::IntSize::from_wh(self.size.w as u32, self.size.h as u32);
        let pixmap = size.and_then(|size| tiny_skia::Pixmap::from_vec(rgba, size)).ok_or("the picture is too large")?;
        pixmap.encode_png().map_err(|error| format!("cannot encode the picture: {error}"))
    }
}
