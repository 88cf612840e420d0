//! Dots, rings and short lines, clipped to a rectangle.

use kit::prelude::*;
use paint::{Capsule, RoundedBox};

use crate::strand::Base;

pub struct Pen<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub clip: Rect,
}

/// A base's body and the letter on it.
fn colours(base: Base, theme: &Theme) -> (Colour, Colour) {
    let body = match base {
        _ if theme.mono => Colour::WHITE.mix(Colour::BLACK, [0.0, 0.58, 1.0, 0.24][base as usize]),
        Base::A => Colour::rgb(0xf6, 0xcd, 0x4c),
        Base::C => Colour::rgb(0x5c, 0xc9, 0x84),
        Base::G => Colour::rgb(0xd6, 0x3a, 0x40),
        Base::U => Colour::rgb(0x3a, 0x6c, 0xdc),
    };
    (body, body.contrasting().mix(body, if body.is_dark() { 0.0 } else { 0.18 }))
}

impl Pen<'_, '_> {
    /// A square with rounded corners; with `corner` equal to `radius`, a disc.
    fn tablet(&mut self, at: Spot, radius: f32, corner: f32, colour: Colour) {
        self.canvas.clipped(self.clip, &RoundedBox::square(at, radius, corner), None, colour);
    }

    pub fn disc(&mut self, at: Spot, radius: f32, colour: Colour) {
        self.tablet(at, radius, radius, colour);
    }

    pub fn ring(&mut self, at: Spot, radius: f32, width: f32, colour: Colour) {
        self.canvas.clipped(self.clip, &RoundedBox::disc(at, radius + width / 2.0), Some(width), colour);
    }

    pub fn line(&mut self, from: Spot, to: Spot, width: f32, colour: Colour) {
        self.canvas.clipped(self.clip, &Capsule { from, to, radius: width / 2.0 }, None, colour);
    }

    /// Centred, and left out unless all of it fits.
    pub fn text(&mut self, text: &str, (x, y): Spot, font: Font, colour: Colour) {
        let ((middle_x, middle_y), clip) = (self.clip.middle(), self.clip);
        let fits_down = 2.0 * (y - middle_y).abs() + font.cap_height() < clip.h as f32;
        if fits_down && 2.0 * (x - middle_x).abs() + font.width(text) < clip.w as f32 {
            self.canvas.centred_text(text, (x, y), font, colour);
        }
    }

    /// A disc with its letter, or a square if it is locked. `fade` is how far it sinks into the surface.
    pub fn base(&mut self, base: Base, at: Spot, radius: f32, locked: bool, fade: f32, theme: &Theme) {
        let (body, letter) = colours(base, theme);
        let (radius, corner) = if locked { (radius * 0.88, radius * 0.3) } else { (radius, radius) };
        let edge = if theme.mono { theme.ink } else { body.mix(Colour::BLACK, 0.22) };
        let (body, rim) =
            (body.mix(theme.surface, fade), if radius < 4.0 && !theme.mono { 0.0 } else { 0.6 + radius / 20.0 });
        if rim > 0.0 {
            self.tablet(at, radius, corner, edge.mix(theme.surface, fade));
        }
        self.tablet(at, radius - rim, (corner - rim).max(0.6), body);
        if radius >= 3.4 {
            let ink = if fade > 0.0 { body.contrasting().mix(body, 0.3) } else { letter };
            self.text(&base.to_string(), at, Font::bold((radius * 1.2).max(radius * 0.6 + 3.8)), ink);
        }
    }
}
