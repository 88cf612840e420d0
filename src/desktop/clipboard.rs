//! The clipboard, on either kind of display.
#![allow(unsafe_code)]

use base::error::{Fallible, error};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;

pub enum Clipboard {
    /// Opened at its first use, since it takes a connection and a thread.
    X11(Option<arboard::Clipboard>),
    /// Opened with the window: it must see the keyboard's focus arrive.
    Wayland(smithay_clipboard::Clipboard),
}

fn opened(slot: &mut Option<arboard::Clipboard>) -> Fallible<&mut arboard::Clipboard> {
    let clipboard = slot.take().map_or_else(arboard::Clipboard::new, Ok);
    Ok(slot.insert(clipboard.map_err(|error| error!("cannot use the clipboard: {error}"))?))
}

impl Clipboard {
    /// Drop it before the window.
    pub fn new(window: &Window) -> Self {
        match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Wayland(handle)) => {
                // SAFETY: the window keeps its display alive, and `Surface` drops the clipboard first.
                Self::Wayland(unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) })
            }
            _ => Self::X11(None),
        }
    }

    pub fn copy(&mut self, text: String) -> Fallible<()> {
        match self {
            Self::X11(slot) => opened(slot)?.set_text(text).map_err(|error| error!("cannot copy: {error}"))?,
            Self::Wayland(clipboard) => clipboard.store(text),
        }
        Ok(())
    }

    pub fn paste(&mut self) -> Fallible<String> {
        let text = match self {
            Self::X11(slot) => opened(slot)?.get_text().ok(),
            Self::Wayland(clipboard) => clipboard.load().ok(),
        };
        text.filter(|text| !text.is_empty()).ok_or_else(|| error!("the clipboard holds no text"))
    }
}
