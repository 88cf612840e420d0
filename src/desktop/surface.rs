//! The window itself and its pixels.

use std::rc::Rc;

use base::error::{Fallible, error};
use paint::{Canvas, Frames, Size};
use session::Session;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::platform::wayland::WindowAttributesExtWayland;
use winit::window::{Icon, Window};

use super::clipboard::Clipboard;
use super::pixels::Pixels;
use super::{Display, icon};

const ICON: u32 = 48;

pub fn size_of(size: PhysicalSize<u32>) -> Size {
    Size::new(size.width.clamp(1, 1 << 15) as i32, size.height.clamp(1, 1 << 15) as i32)
}

pub fn physical(size: Size) -> PhysicalSize<u32> {
    PhysicalSize::new(size.w.max(1) as u32, size.h.max(1) as u32)
}

/// The fields are dropped in this order, which the clipboard relies on.
pub struct Surface {
    pub clipboard: Clipboard,
    pixels: Pixels,
    pub window: Rc<Window>,
    title: String,
    frames: Frames,
}

impl Surface {
    pub fn open(
        event_loop: &ActiveEventLoop,
        display: &Display,
        session: &Session,
        size: Size,
        maximised: bool,
    ) -> Fallible<Self> {
        let (title, place) = (session.title(), session.viewport.settings().geometry().place);
        let corner = place.and_then(|place| display.corner(place, size));
        let mut attributes = super::activation::with_token(Window::default_attributes())
            .with_title(&title)
            .with_name("Parlour", "parlour")
            .with_window_icon(Icon::from_rgba(icon(ICON as i32).rgba(), ICON, ICON).ok())
            .with_inner_size(physical(size))
            .with_maximized(maximised)
            .with_visible(corner.is_none());
        attributes.position = corner.map(|corner| PhysicalPosition::new(corner.x, corner.y).into());
        let colours = display.other_colours()?;
        if let Some(colours) = &colours {
            attributes = winit::platform::x11::WindowAttributesExtX11::with_x11_visual(attributes, colours.visual);
        }
        let window = event_loop.create_window(attributes).map_err(|error| error!("cannot open a window: {error}"))?;
        if let Some(place) = place.filter(|_| corner.is_some()) {
            // Asking for its size makes sure that the server knows the window before our own connection names it.
            display.anchor(u64::from(window.id()) as u32, place, size_of(window.inner_size()));
            window.set_visible(true);
        }
        let window = Rc::new(window);
        let pixels = Pixels::new(&window, colours).map_err(|error| error!("cannot draw on this display: {error}"))?;
        Ok(Self { clipboard: Clipboard::new(&window), pixels, window, title, frames: Frames::default() })
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn is_filling(&self) -> bool {
        self.window.is_maximized() || self.window.fullscreen().is_some()
    }

    pub fn show(&mut self, size: Size, draw: impl FnMut(&mut Canvas)) -> Fallible<()> {
        let shown = self.pixels.show(size, |pixels, age| {
            self.frames.draw(pixels, size, age, draw);
            self.window.pre_present_notify();
        });
        if shown.is_err() {
            // The buffers' ages may no longer count our frames.
            self.frames = Frames::default();
        }
        shown.map_err(|error| error!("cannot draw a window of {} by {}: {error}", size.w, size.h))
    }
}
