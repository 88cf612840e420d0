//! X11's ways of writing a colour.

use crate::error::{Fallible, error};
use crate::words::{quoted, suggestion};

const NAMES: &str = include_str!("../../../assets/colours.txt");

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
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

fn named() -> impl Iterator<Item = (&'static str, &'static str)> {
    NAMES.lines().skip(1).filter_map(|line| line.rsplit_once(' ')).map(|(channels, name)| (name, channels))
}

fn from_name(name: &str) -> Option<Rgb> {
    let (_, channels) = named().find(|&(known, _)| known == name)?;
    from_channels(channels.split(' ').map(|channel| channel.parse().ok()))
}

fn from_channels(channels: impl Iterator<Item = Option<u8>>) -> Option<Rgb> {
    channels.collect::<Option<Vec<u8>>>()?.try_into().ok().map(Rgb)
}

fn hexadecimal(digits: &str) -> Option<u32> {
    let valid = (1..=4).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| valid)
}

/// In this form X takes the digits as the high bits, so `#f80` is f08000.
fn from_hash(digits: &str) -> Option<Rgb> {
    let width = Some(digits.len() / 3).filter(|width| width * 3 == digits.len())?;
    let channel = |index: usize| hexadecimal(digits.get(index * width..(index + 1) * width)?);
    from_channels((0..3).map(|index| channel(index).map(|value| (value << (16 - 4 * width) >> 8) as u8)))
}

/// In this form X scales the digits, so `rgb:f/8/0` is ff8800.
fn from_parts(parts: &str) -> Option<Rgb> {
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
            assert_eq!(Rgb::parse(text).unwrap().0, u32::to_be_bytes(value)[1..], "{text}");
        }
    }

    #[test]
    fn bad_colours_are_refused() {
        for text in ["", "#", "#12", "#+1+2+3", "#ééé", "#123456789abcdef", "rgb:1/2", "rgb:1/2/3/4", "rgb://"] {
            assert!(Rgb::parse(text).is_err(), "{text}");
        }
        assert!(Rgb::parse("purpel").unwrap_err().to_string().ends_with("the nearest is \"purple\""));
    }
}
