//! Colours.

use base::config::Rgb;
use base::error::{Error, Fallible};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Colour {
    pub const BLACK: Colour = Colour::rgb(0, 0, 0);
    pub const WHITE: Colour = Colour::rgb(255, 255, 255);

    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// The same colour, `opacity` (0 to 1) times as opaque.
    #[inline]
    pub fn faded(self, opacity: f32) -> Self {
        Self { a: (f32::from(self.a) * opacity).round() as u8, ..self }
    }

    /// This colour with `share` (0 to 1) of the other in it.
    #[inline]
    pub fn mix(self, other: Colour, share: f32) -> Self {
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Self { r: mix(self.r, other.r), g: mix(self.g, other.g), b: mix(self.b, other.b), a: mix(self.a, other.a) }
    }

    pub fn is_dark(self) -> bool {
        let luma = (54 * u32::from(self.r) + 183 * u32::from(self.g) + 19 * u32::from(self.b)) >> 8;
        luma < 128
    }

    /// Black or white, whichever can be read on this colour.
    pub fn contrasting(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::BLACK }
    }

    /// As a pixel: 0xAARRGGBB, premultiplied.
    #[inline]
    pub fn pixel(self) -> u32 {
        let scaled = |channel: u8| (u32::from(channel) * u32::from(self.a) + 127) / 255;
        u32::from(self.a) << 24 | scaled(self.r) << 16 | scaled(self.g) << 8 | scaled(self.b)
    }
}

impl From<Rgb> for Colour {
    fn from(Rgb([r, g, b]): Rgb) -> Self {
        Self::rgb(r, g, b)
    }
}

impl TryFrom<String> for Colour {
    type Error = Error;

    fn try_from(text: String) -> Fallible<Self> {
        Rgb::parse(&text).map(Self::from)
    }
}
