//! Colours, and X11's ways of writing them.

use serde::Deserialize;

use crate::error::{Error, Fallible, error};
use crate::words::{quoted, suggestion};

const NAMES: &str = include_str!("../../assets/colours.txt");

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
    pub fn faded(self, opacity: f32) -> Self {
        Self { a: (f32::from(self.a) * opacity).round() as u8, ..self }
    }

    /// This colour with `share` (0 to 1) of the other in it.
    pub fn mix(self, other: Colour, share: f32) -> Self {
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
        Self { r: mix(self.r, other.r), g: mix(self.g, other.g), b: mix(self.b, other.b), a: mix(self.a, other.a) }
    }

    /// How bright it looks, from 0 to 255.
    pub fn luma(self) -> u8 {
        ((54 * u32::from(self.r) + 183 * u32::from(self.g) + 19 * u32::from(self.b)) >> 8) as u8
    }

    pub fn is_dark(self) -> bool {
        self.luma() < 128
    }

    /// Black or white, whichever can be read on this colour.
    pub fn contrasting(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::BLACK }
    }

    /// As a pixel: 0xAARRGGBB, premultiplied.
    pub fn pixel(self) -> u32 {
        let scaled = |channel: u8| (u32::from(channel) * u32::from(self.a) + 127) / 255;
        u32::from(self.a) << 24 | scaled(self.r) << 16 | scaled(self.g) << 8 | scaled(self.b)
    }

    /// A name in any case, with or without blanks; `#rgb` to `#rrrrggggbbbb`; or `rgb:r/g/b`.
    pub fn parse(text: &str) -> Fallible<Self> {
        let name: String = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        let (found, form) = if let Some(digits) = name.strip_prefix('#') {
            (from_hash(digits), "; write 3, 6, 9 or 12 hexadecimal digits after #".to_owned())
        } else if let Some(parts) = name.strip_prefix("rgb:") {
            (from_parts(parts), "; write rgb:r/g/b with 1 to 4 hexadecimal digits in each part".to_owned())
        } else if let Some(colour) = from_name(&name) {
            return Ok(colour);
        } else {
            (None, suggestion(&name, named().map(|(name, _)| name)))
        };
        found.ok_or_else(|| error!("{} is not a colour{form}", quoted(text)))
    }
}

impl TryFrom<String> for Colour {
    type Error = Error;

    fn try_from(text: String) -> Fallible<Self> {
        Self::parse(&text)
    }
}

fn named() -> impl Iterator<Item = (&'static str, &'static str)> {
    NAMES.lines().skip(1).filter_map(|line| line.rsplit_once(' ')).map(|(channels, name)| (name, channels))
}

fn from_name(name: &str) -> Option<Colour> {
    let (_, channels) = named().find(|&(known, _)| known == name)?;
    from_channels(channels.split(' ').map(|channel| channel.parse().ok()))
}

fn from_channels(channels: impl Iterator<Item = Option<u8>>) -> Option<Colour> {
    match channels.collect::<Option<Vec<u8>>>()?[..] {
        [r, g, b] => Some(Colour::rgb(r, g, b)),
        _ => None,
    }
}

fn hexadecimal(digits: &str) -> Option<u32> {
    let valid = (1..=4).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| valid)
}

/// In this form X takes the digits as the high bits, so `#f80` is f08000.
fn from_hash(digits: &str) -> Option<Colour> {
    let width = Some(digits.len() / 3).filter(|width| width * 3 == digits.len())?;
    let channel = |index: usize| hexadecimal(digits.get(index * width..(index + 1) * width)?);
    from_channels((0..3).map(|index| channel(index).map(|value| (value << (16 - 4 * width) >> 8) as u8)))
}

/// In this form X scales the digits, so `rgb:f/8/0` is ff8800.
fn from_parts(parts: &str) -> Option<Colour> {
    let scaled =
        |part: &str| hexadecimal(part).map(|value| ((value * 0xffff / ((1 << (4 * part.len())) - 1)) >> 8) as u8);
    from_channels(parts.split('/').map(scaled))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_have_x11s_values() {
        let cases = [
            ("Light Goldenrod", 0xeedd82),
            ("GRAY", 0xbebebe),
            ("green", 0x00ff00),
            ("gray20", 0x333333),
            ("#f80", 0xf08000),
            ("#123456", 0x123456),
            ("#123456789", 0x124578),
            ("#12345678ABCD", 0x1256ab),
            ("rgb:f/8/0", 0xff8800),
            ("RGB:ffff/80/123", 0xff8012),
        ];
        for (text, value) in cases {
            assert_eq!(Colour::parse(text).unwrap().pixel(), 0xff00_0000 | value, "{text}");
        }
    }

    #[test]
    fn bad_colours_are_refused() {
        for text in ["", "#", "#12", "#+1+2+3", "#ééé", "#123456789abcdef", "rgb:1/2", "rgb:1/2/3/4", "rgb://"] {
            assert!(Colour::parse(text).is_err(), "{text}");
        }
        assert!(Colour::parse("purpel").unwrap_err().to_string().ends_with("the nearest is \"purple\""));
    }
}
