//! Dots, rings and short lines, clipped to a rectangle. A strand has thousands, and as paths they would cost a frame.

use super::super::drawing::distance_to_line;
use super::super::strand::Base;
use crate::paint::{Canvas, Colour, Font, Rect, Spot, Theme};

pub struct Pen<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub clip: Rect,
}

/// A base's body and the letter on it.
pub fn colours(base: Base, theme: &Theme) -> (Colour, Colour) {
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
    /// Paints what lies inside a shape, given each pixel's distance outside it. It lies within `reach` of the spots.
    fn shape(&mut self, [a, b]: [Spot; 2], reach: f32, colour: Colour, outside: impl Fn(Spot) -> f32) {
        let span = |a: f32, b: f32, low: i32, high: i32| {
            (((a.min(b) - reach - 1.0) as i32).max(low), ((a.max(b) + reach + 2.0) as i32).min(high))
        };
        let (left, right) = span(a.0, b.0, self.clip.x, self.clip.right());
        let (top, bottom) = span(a.1, b.1, self.clip.y, self.clip.bottom());
        if left < right && top < bottom {
            self.canvas.within(Rect::new(left, top, right - left, bottom - top), colour, outside);
        }
    }

    /// A square with rounded corners; with `corner` equal to `radius`, a disc.
    pub fn tablet(&mut self, at: Spot, radius: f32, corner: f32, colour: Colour) {
        let beyond = |offset: f32| (offset.abs() - radius + corner).max(0.0).powi(2);
        self.shape([at, at], radius, colour, |(x, y)| (beyond(x - at.0) + beyond(y - at.1)).sqrt() - corner);
    }

    pub fn disc(&mut self, at: Spot, radius: f32, colour: Colour) {
        self.tablet(at, radius, radius, colour);
    }

    pub fn ring(&mut self, at: Spot, radius: f32, width: f32, colour: Colour) {
        let outside = |(x, y): Spot| (((x - at.0).powi(2) + (y - at.1).powi(2)).sqrt() - radius).abs() - width / 2.0;
        self.shape([at, at], radius + width, colour, outside);
    }

    pub fn line(&mut self, from: Spot, to: Spot, width: f32, colour: Colour) {
        // A long slanting line goes in pieces, since its box is mostly empty.
        let pieces = 1 + ((to.0 - from.0).abs().min((to.1 - from.1).abs()) / (8.0 * width + 16.0)) as usize;
        for piece in 0..pieces {
            let [a, b] = [piece, piece + 1].map(|end| along(from, to, end as f32 / pieces as f32));
            self.shape([a, b], width / 2.0, colour, |spot| distance_to_line(spot, a, b) - width / 2.0);
        }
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
            self.text(&base.letter().to_string(), at, Font::bold((radius * 1.2).max(radius * 0.6 + 3.8)), ink);
        }
    }
}

pub fn along(from: Spot, to: Spot, share: f32) -> Spot {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}
