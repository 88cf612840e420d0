//! The pieces of a minefield as drawn. Nothing here looks at where the mines are.

use std::f32::consts::FRAC_PI_4;

use kit::prelude::*;

use super::rules::{Position, Square};

/// The customary hue of each number from 1, for a light ground and for a dark one.
const HUES: [(Colour, Colour); 6] = [
    (Colour::rgb(0x1f, 0x55, 0xc4), Colour::rgb(0x8a, 0xb8, 0xff)),
    (Colour::rgb(0x1a, 0x73, 0x3a), Colour::rgb(0x7a, 0xd8, 0x98)),
    (Colour::rgb(0xbe, 0x2e, 0x24), Colour::rgb(0xff, 0x96, 0x8a)),
    (Colour::rgb(0x5b, 0x2d, 0xa8), Colour::rgb(0xc9, 0xa8, 0xff)),
    (Colour::rgb(0x8a, 0x4a, 0x0c), Colour::rgb(0xf0, 0xc0, 0x68)),
    (Colour::rgb(0x08, 0x6f, 0x7a), Colour::rgb(0x6c, 0xd8, 0xe0)),
];

fn number_colour(number: u8, theme: &Theme) -> Colour {
    let hues = HUES.get(usize::from(number).wrapping_sub(1)).filter(|_| !theme.mono);
    hues.map_or(theme.ink, |&(on_light, on_dark)| if theme.surface.is_dark() { on_dark } else { on_light })
}

/// Places spots that are given in hundredths of a square's side.
fn scaled(area: Rect, spots: &[(f32, f32)]) -> Vec<(f32, f32)> {
    let unit = area.w as f32 / 100.0;
    spots.iter().map(|&(x, y)| (area.x as f32 + x * unit, area.y as f32 + y * unit)).collect()
}

fn draw_flag(canvas: &mut Canvas, area: Rect, cloth: Colour, pole: Colour) {
    let width = (area.w as f32 * 0.075).max(1.0);
    canvas.polygon(&scaled(area, &[(37.0, 17.0), (80.0, 36.0), (37.0, 56.0)]), cloth);
    canvas.line(&scaled(area, &[(35.0, 20.0), (35.0, 75.0)]), width, pole);
    canvas.line(&scaled(area, &[(24.0, 76.0), (48.0, 76.0)]), width, pole);
}

fn draw_mine(canvas: &mut Canvas, area: Rect, body: Colour, glint: Colour) {
    let ((x, y), side) = (area.middle(), area.w as f32);
    for spoke in 0..4 {
        let (sine, cosine) = (spoke as f32 * FRAC_PI_4).sin_cos();
        let (dx, dy) = (cosine * side * 0.34, sine * side * 0.34);
        canvas.line(&[(x - dx, y - dy), (x + dx, y + dy)], (side * 0.08).max(1.0), body);
    }
    canvas.disc((x, y), side * 0.25, body);
    canvas.disc((x - side * 0.08, y - side * 0.08), side * 0.06, glint);
}

/// A raised tile, with a lip below that sets it off from the flat open squares without colour.
pub fn draw_tile(canvas: &mut Canvas, area: Rect, face: Colour, emblem: Square, theme: &Theme) {
    let (cloth, ink, surface) = (theme.error, theme.ink, theme.surface);
    draw_sprite(canvas, area, (emblem, face, cloth, ink, surface), |canvas, area| {
        let (radius, lip) = (area.w as f32 / 7.0, (area.w + 8) / 18);
        canvas.rounded(area, radius, face.mix(Colour::BLACK, 0.24));
        canvas.rounded(Rect { h: area.h - lip, ..area }, radius, face);
        match emblem {
            Square::Flagged => draw_flag(canvas, area, cloth, ink),
            Square::Exploded => draw_mine(canvas, area, surface, face),
            _ => {}
        }
    });
}

/// A number with too many flags is a solid disc.
pub fn draw_number(canvas: &mut Canvas, area: Rect, number: u8, is_broken: bool, theme: &Theme) {
    let ground = is_broken.then_some(theme.error);
    let ink = if is_broken { theme.surface } else { number_colour(number, theme) };
    draw_sprite(canvas, area, (number, ink, ground), |canvas, area| {
        let (middle, side) = (area.middle(), area.w as f32);
        ground.iter().for_each(|&ground| canvas.disc(middle, side * 0.47, ground));
        if number > 0 || is_broken {
            canvas.centred_text(&number.to_string(), middle, Font::bold(side * 0.7), ink);
        }
    });
}

/// Above the field, the flags planted out of the mines that there are.
pub fn draw_counter(position: &Position, tiling: Tiling, theme: &Theme, canvas: &mut Canvas) {
    let words = format!("{} / {}", position.all(Square::Flagged).count(), position.mine_count);
    let (font, tile) = (Font::regular(tiling.tile as f32 * 0.62), tiling.tile);
    let (left, right) = (canvas.area().x.max(0), canvas.area().right().min(tiling.canvas(0).w));
    let strip = Rect::new(left, 0, right - left, tiling.border - tile / 8);
    let mut area = strip.centred(Size::new(tile + font.width(&words) as i32, tile));
    draw_flag(canvas, area.cut_left(tile), theme.error, theme.ink);
    canvas.text(&words, (area.x as f32, area.middle().1), font, theme.ink);
}
