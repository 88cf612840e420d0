//! The way from a frame to the display. softbuffer takes only 24 bits of colour, so for an X screen of any other depth
//! each frame is converted, and sent on a connection of its own.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use base::error::{Fallible, error};
use paint::Size;
use winit::window::Window;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, ImageFormat, ImageOrder, Setup, VisualClass};
use x11rb::rust_connection::RustConnection;

/// Of a request to put an image, in bytes.
const LONGEST_HEAD: usize = 28;

/// How an X server wants its pixels.
pub struct Colours {
    pub visual: u32,
    depth: u8,
    /// For red, green and blue, the bits of each of their 256 levels.
    levels: [[u32; 256]; 3],
    /// Of a pixel, and of what a row's length is a multiple of.
    bytes: (usize, usize),
    is_big_endian: bool,
}

impl Colours {
    /// Nothing where softbuffer will do.
    pub fn if_other(setup: &Setup, screen: usize) -> Fallible<Option<Self>> {
        let Some(screen) = setup.roots.get(screen) else { return Ok(None) };
        let formats = setup.pixmap_formats.iter().filter(|format| format.bits_per_pixel % 8 == 0);
        let visuals = formats.flat_map(|format| {
            let depths = screen.allowed_depths.iter().filter(|depth| depth.depth == format.depth);
            depths.flat_map(|depth| &depth.visuals).map(move |visual| (format, visual))
        });
        let (format, visual) = visuals
            .filter(|(_, visual)| visual.class == VisualClass::TRUE_COLOR)
            .min_by_key(|(format, visual)| (visual.visual_id != screen.root_visual, format.depth != screen.root_depth))
            .ok_or_else(|| {
                error!("the X screen has no TrueColor visual; start the server with a depth of 16 or more")
            })?;
        let masks = [visual.red_mask, visual.green_mask, visual.blue_mask];
        let is_big_endian = setup.image_byte_order == ImageOrder::MSB_FIRST;
        let is_usual = visual.visual_id == screen.root_visual
            && (masks, format.bits_per_pixel, is_big_endian)
                == ([0xff_0000, 0xff00, 0xff], 32, cfg!(target_endian = "big"));
        // Any bits of the depth that are no colour's are its opacity.
        let opaque = u32::MAX.unbounded_shr(32 - u32::from(format.depth.min(32))) & !(masks[0] | masks[1] | masks[2]);
        let levels = |mask: u32| {
            let shift = mask.trailing_zeros() % 32;
            std::array::from_fn(|level| {
                (((level as u64 * u64::from(mask >> shift) + 127) / 255) as u32) << shift | opaque
            })
        };
        let bytes = (usize::from(format.bits_per_pixel / 8).clamp(1, 4), usize::from(format.scanline_pad / 8).max(1));
        Ok((!is_usual).then(|| Self {
            visual: visual.visual_id,
            depth: format.depth,
            levels: masks.map(levels),
            bytes,
            is_big_endian,
        }))
    }

    fn convert(&self, row: &[u32], out: &mut [u8]) {
        let size = self.bytes.0;
        for (pixel, out) in row.iter().zip(out.chunks_exact_mut(size)) {
            let [blue, green, red, _] = pixel.to_le_bytes().map(usize::from);
            let bits = self.levels[0][red] | self.levels[1][green] | self.levels[2][blue];
            let bits = if self.is_big_endian { bits.swap_bytes() >> (32 - 8 * size) } else { bits };
            out.iter_mut().zip(bits.to_le_bytes()).for_each(|(out, byte)| *out = byte);
        }
    }
}

pub struct Converter {
    server: RustConnection,
    window: u32,
    context: u32,
    colours: Colours,
    frame: Vec<u32>,
}

impl Converter {
    fn send(&self, width: usize) -> Result<(), Box<dyn Error>> {
        let Self { server, window, context, colours, frame } = self;
        let stride = (width * colours.bytes.0).next_multiple_of(colours.bytes.1);
        let rows = ((server.maximum_request_bytes().min(1 << 18) - LONGEST_HEAD) / stride).max(1);
        let mut bytes = Vec::new();
        for (index, band) in frame.chunks(rows * width).enumerate() {
            bytes.resize(band.len() / width * stride, 0);
            band.chunks(width).zip(bytes.chunks_mut(stride)).for_each(|(row, out)| colours.convert(row, out));
            let (w, h, y) = (width as u16, (band.len() / width) as u16, (index * rows) as i16);
            server
                .put_image(ImageFormat::Z_PIXMAP, *window, *context, w, h, 0, y, 0, colours.depth, &bytes)?
                .ignore_error();
        }
        // Waiting keeps frames from piling up on a slow line.
        server.get_input_focus()?.reply()?;
        Ok(())
    }
}

pub enum Pixels {
    Direct(softbuffer::Surface<Rc<Window>, Rc<Window>>),
    Converted(Box<Converter>),
}

impl Pixels {
    pub fn new(window: &Rc<Window>, colours: Option<Colours>) -> Result<Self, Box<dyn Error>> {
        let Some(colours) = colours else {
            let context = softbuffer::Context::new(Rc::clone(window))?;
            return Ok(Self::Direct(softbuffer::Surface::new(&context, Rc::clone(window))?));
        };
        // Asking for its size makes sure that the server knows the window before another connection names it.
        let _ = window.inner_size();
        let (server, window) = (RustConnection::connect(None)?.0, u64::from(window.id()) as u32);
        let context = server.generate_id()?;
        server.create_gc(context, window, &CreateGCAux::new())?.check()?;
        Ok(Self::Converted(Box::new(Converter { server, window, context, colours, frame: Vec::new() })))
    }

    /// `draw` is also told how many frames ago its pixels were shown, or 0.
    pub fn show(&mut self, size: Size, draw: impl FnOnce(&mut [u32], u8)) -> Result<(), Box<dyn Error>> {
        let [width, height] = [size.w, size.h].map(|side| NonZeroU32::new(side as u32).unwrap_or(NonZeroU32::MIN));
        match self {
            Self::Direct(surface) => {
                surface.resize(width, height)?;
                let mut buffer = surface.buffer_mut()?;
                let age = buffer.age();
                draw(&mut buffer, age);
                Ok(buffer.present()?)
            }
            Self::Converted(converter) => {
                converter.frame.resize(width.get() as usize * height.get() as usize, 0);
                draw(&mut converter.frame, 1);
                converter.send(width.get() as usize)
            }
        }
    }
}
