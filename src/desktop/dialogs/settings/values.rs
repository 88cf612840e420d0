//! Stepping a setting to its next value.

use base::config::{Kind, Rgb, Setting, Settings, common};
use base::error::{Fallible, error};
use paint::Colour;

/// For the mouse. Any other colour can be typed.
const COLOURS: [&str; 18] = [
    "White",
    "Ivory",
    "Wheat",
    "Light Blue",
    "Pink",
    "Yellow",
    "Orange",
    "Red",
    "Magenta",
    "Purple",
    "Blue",
    "Cyan",
    "Green",
    "Dark Green",
    "Navy",
    "Saddle Brown",
    "Dark Slate Gray",
    "Black",
];

/// Refuses a colour in which the dialog itself could no longer be read.
pub fn check_legible(setting: &Setting, value: &str, settings: &Settings) -> Fallible<()> {
    let other = match *setting {
        it if it == common::FOREGROUND => common::BACKGROUND,
        it if it == common::BACKGROUND => common::FOREGROUND,
        _ => return Ok(()),
    };
    let is_dark = |colour: Rgb| Colour::from(colour).is_dark();
    match Rgb::parse(value).ok().zip(settings.colour(&other)) {
        Some((new, old)) if is_dark(new) == is_dark(old) => {
            Err(error!("of the foreground and the background, one must be light and the other dark"))
        }
        _ => Ok(()),
    }
}

/// A list goes round, and a range stops at its ends.
pub fn stepped(setting: &Setting, up: bool, settings: &Settings) -> Option<String> {
    let mut names = match setting.kind {
        Kind::Flag => return Some((!settings.flag(setting)).to_string()),
        Kind::Number(least, most) => {
            // No range takes more than a hundred steps.
            let step = 10_i32.pow(most.abs_diff(least).max(10).ilog10() - 1);
            let next = settings.number(setting).saturating_add(if up { step } else { -step });
            return Some(next.clamp(least, most).to_string());
        }
        Kind::Choice(names) => names.to_vec(),
        Kind::Colour => setting.default.is_empty().then_some("").into_iter().chain(COLOURS).collect(),
        Kind::Text(_) | Kind::Geometry => return None,
    };
    if !up {
        names.reverse();
    }
    let present = names.iter().position(|name| name.eq_ignore_ascii_case(settings.written(setting)));
    names.rotate_left(present.map_or(0, |present| present + 1));
    names.into_iter().find(|name| check_legible(setting, name, settings).is_ok()).map(str::to_owned)
}
