//! The board: drums of tiles in a tray, and the column cursor.

use base::config::Settings;
use engine::Scene;
use paint::{Canvas, Colour, Font, Image, Point, Rect, Size};

use super::codec::in_base;
use super::links;
use super::rules::{Board, SPACE};
use super::settings::{BASE, FACE_COLOURS, TILE_COLOUR};
use super::view::{Layout, View};

/// The first letter of the colour's name; a colour given in numbers has its face's number instead.
fn face_letter(face: usize, settings: &Settings) -> String {
    let name = settings.written(&FACE_COLOURS[face]);
    let is_named = !name.starts_with('#') && !name.contains(':');
    name.chars().next().filter(|_| is_named).map_or_else(|| format!("#{face}"), |first| first.to_uppercase().collect())
}

pub fn draw(board: &Board, view: &View, scene: &Scene, canvas: &mut Canvas) {
    let (params, theme) = (&board.params, scene.theme);
    let layout = Layout::new(params, scene.tile);
    let side = scene.tile as f32;
    // Darker than the tiles, so that the seams between them read as shadow and the chains run on unbroken.
    let body = scene.settings.colour(&TILE_COLOUR).filter(|_| !theme.mono).map_or(theme.piece, Colour::from);
    let tray = body.mix(Colour::BLACK, if body.is_dark() { 0.6 } else { 0.3 });
    let tray = if body == theme.background && body.is_dark() { body.mix(Colour::WHITE, 0.25) } else { tray };
    canvas.rounded(layout.field.inset(-scene.tile / 20), side * 0.13, tray);
    draw_drums(board, view, &layout, scene, canvas);

    let mut field = canvas.band(layout.field);
    for (cell, &tile) in board.cells.iter().enumerate().filter(|&(_, &tile)| tile != SPACE) {
        let home = layout.cell(cell / params.tiles, cell % params.tiles);
        let (right, down) = view.offset(tile, cell % params.tiles);
        let y = (home.y - layout.field.y + (down * side).round() as i32).rem_euclid(layout.field.h) + layout.field.y;
        let place = Rect { x: home.x + (right * side).round() as i32, y, ..home };
        draw_tile(board, tile, place, scene, &mut field);
        // A tile that is leaving at the bottom is also arriving at the top.
        if place.bottom() > layout.field.bottom() {
            draw_tile(board, tile, place.moved(0, -layout.field.h), scene, &mut field);
        }
    }
}

/// A bar above and below each set of columns that turn together; the cursor's has arrows.
fn draw_drums(board: &Board, view: &View, layout: &Layout, scene: &Scene, canvas: &mut Canvas) {
    let (params, side) = (&board.params, scene.tile as f32);
    let thickness = (scene.tile / 30).max(1);
    for start in (0..params.tiles).filter(|&column| params.block(column).start == column) {
        let chosen = params.block(start).contains(&view.column);
        let colour = if chosen { scene.theme.accent } else { scene.theme.line };
        let drum = layout.columns(params.block(start)).padded(scene.tile / 8, -scene.tile / 9);
        for (edge, way) in [(drum.y, -1.0), (drum.bottom(), 1.0)] {
            let bar = Rect { y: edge - if way < 0.0 { thickness } else { 0 }, h: thickness, ..drum };
            canvas.rounded(bar, side, colour);
            if chosen {
                let (x, y) = bar.middle();
                canvas.polygon(&[(x - side * 0.11, y), (x, y + way * side * 0.115), (x + side * 0.11, y)], colour);
            }
        }
    }
}

fn draw_tile(board: &Board, tile: u16, place: Rect, scene: &Scene, canvas: &mut Canvas) {
    let (params, theme, side) = (&board.params, scene.theme, scene.tile as f32);
    let (face, piece) = (params.face(tile), params.piece(tile));
    let chosen = |setting| scene.settings.colour(setting).map(Colour::from).filter(|_| !theme.mono);
    let body = chosen(&TILE_COLOUR).unwrap_or(theme.piece);
    let chain = chosen(&FACE_COLOURS[face]).unwrap_or(Colour::WHITE);
    let edge = theme.piece_edge;
    let sprite = Image::cached((piece, body, chain, edge), Size::new(scene.tile, scene.tile), |canvas| {
        let whole = Rect::new(0, 0, scene.tile, scene.tile);
        let (face, radius) = (whole.inset((scene.tile + 40) / 80), side * 0.09);
        let bevel = (scene.tile / 48).max(1);
        canvas.rounded(face, radius, body.mix(Colour::WHITE, 0.16));
        canvas.rounded(Rect { y: face.y + 2 * bevel, h: face.h - 2 * bevel, ..face }, radius, body);
        canvas.outline(face, radius, bevel as f32, edge);
        links::draw(canvas, whole, face, piece, chain, (!body.is_dark()).then_some(Colour::BLACK));
    });
    canvas.image(&sprite, Point::new(place.x, place.y));

    // The letter tells the chains apart without colour. In mono it is the only sign, and joins the number.
    let letter = face_letter(face, scene.settings);
    let number = params.orient.then(|| in_base(tile, scene.settings.number(&BASE) as u32));
    let (left, top) = (place.x as f32 + side * 0.095, place.y as f32 + side * 0.125);
    let label = if theme.mono { number.unwrap_or_default() + &letter } else { number.unwrap_or_default() };
    let font = Font::bold((side * 0.125).max(8.0).min(side * 1.2 / label.len().max(1) as f32));
    if theme.mono || params.orient {
        let ink = body.contrasting();
        let plate = Rect::new(0, 0, (font.width(&label) + side * 0.06) as i32, (font.size() * 1.1) as i32);
        let top = top.max(place.y as f32 + font.size() * 0.75);
        // On a small tile the label reaches over the chain.
        if font.size() > side * 0.16 {
            canvas.rounded(plate.moved((left - side * 0.03) as i32, top as i32 - plate.h / 2), side * 0.04, body);
        }
        canvas.text(&label, (left, top), font, ink);
    }
    if !theme.mono && scene.tile >= 40 {
        let font = Font::bold((side * 0.11).max(7.0));
        let spot = (place.right() as f32 - side * 0.08 - font.width(&letter), place.bottom() as f32 - side * 0.105);
        canvas.text(&letter, spot, font, body.mix(body.contrasting(), 0.5));
    }
}
