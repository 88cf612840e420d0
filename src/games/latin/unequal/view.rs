//! Unequal on the screen: cells half a tile apart, with the signs in the gaps.

use engine::Shape;

use super::params::EASY;
use super::rules::{Link, Relation, Signs};
use crate::prelude::*;

type Board = Position<Signs>;

fn cell_rect(board: &Board, cell: usize, tile: i32) -> Rect {
    let ((x, y), gap) = (board.entries.grid.place(cell), tile / 2);
    Rect::new(gap + x as i32 * (tile + gap), gap + y as i32 * (tile + gap), tile, tile)
}

fn gap_rect(board: &Board, link: Link, tile: i32) -> Rect {
    let (cell, gap) = (cell_rect(board, link.first, tile), tile / 2);
    if link.is_across() { Rect { x: cell.right(), w: gap, ..cell } } else { Rect { y: cell.bottom(), h: gap, ..cell } }
}

/// The cell at a point, and the way to the gap if the point is in one. As in Tatham's game, the first line of
/// pixels past a cell still belongs to it.
fn place_at(board: &Board, at: Point, tile: i32) -> Option<(usize, Option<Direction>)> {
    let (gap, pitch) = (tile / 2, tile + tile / 2);
    let index = |pixel: i32| usize::try_from((pixel - gap).div_euclid(pitch)).ok();
    let cell = board.entries.grid.cell(index(at.x)?, index(at.y)?)?;
    match [at.x, at.y].map(|pixel| (pixel - gap) % pitch > tile) {
        [false, false] => Some((cell, None)),
        [true, false] => Some((cell, Some(Direction::Right))),
        [false, true] => Some((cell, Some(Direction::Down))),
        [true, true] => None,
    }
}

fn dim(board: &Board, cell: usize, direction: Direction, context: &mut Context) -> bool {
    let clue = board.entries.grid.step(cell, direction).and_then(|other| board.clues.shown_between(cell, other));
    clue.map(|clue| context.play(Move::Dim(clue))).is_some()
}

/// A broken sign is reversed on a solid patch, one that is done is thin and faint, and a missing bar that the
/// digits call for is a cross.
fn draw_link(canvas: &mut Canvas, painter: &Painter, board: &Board, clue: usize) {
    let (link, tile, dimmed) = (board.clues.links[clue], painter.tile, board.dimmed.contains(&clue));
    let (area, across) = (gap_rect(board, link, tile), link.is_across());
    let ink = painter.clue_ink(clue, dimmed.then_some(0.45));
    let patch = painter.broken.contains(&clue).then_some(painter.theme.error);
    draw_sprite(canvas, area, (link.relation as u8, dimmed, ink, patch), |canvas, whole| {
        let unit = tile as f32 / 32.0;
        let inside = if across { whole.padded(tile / 24, tile / 8) } else { whole.padded(tile / 8, tile / 24) };
        patch.into_iter().for_each(|colour| canvas.rounded(inside, 3.0 * unit, colour));
        let (x, y) = whole.middle();
        let spot = |&(on, aside): &(f32, f32)| {
            if across { (x + on * unit, y + aside * unit) } else { (x + aside * unit, y + on * unit) }
        };
        let (strokes, weight): (&[&[(f32, f32)]], f32) = match link.relation {
            Relation::Greater => (&[&[(-2.8, -5.5), (2.8, 0.0), (-2.8, 5.5)]], 2.2),
            Relation::Less => (&[&[(2.8, -5.5), (-2.8, 0.0), (2.8, 5.5)]], 2.2),
            Relation::Next => (&[&[(0.0, -8.0), (0.0, 8.0)]], 4.0),
            Relation::Apart => (&[&[(-3.0, -3.0), (3.0, 3.0)], &[(-3.0, 3.0), (3.0, -3.0)]], 2.0),
        };
        let width = (weight * unit * if dimmed { 0.55 } else { 1.0 }).max(1.0);
        strokes.iter().for_each(|stroke| canvas.line(&stroke.iter().map(spot).collect::<Vec<_>>(), width, ink));
    });
}

impl Look for Signs {
    fn size(board: &Board, tile: i32) -> Size {
        let side = cell_rect(board, board.entries.grid.area() - 1, tile).right() + tile / 2;
        Size::new(side, side)
    }

    fn targets(board: &Board, tile: i32) -> Vec<Target> {
        let grid = board.entries.grid;
        let cells = (0..grid.area()).map(|cell| Target::new(grid.name(cell), cell_rect(board, cell, tile)));
        let links = board.clues.links.iter().enumerate().map(|(clue, &link)| {
            let rect = gap_rect(board, link, tile);
            let face = if link.is_across() { rect.padded(0, tile / 8) } else { rect.padded(tile / 8, 0) };
            Target { name: board.clues.target(clue), rect, shape: Shape::Face(face), clickable: link.is_shown() }
        });
        cells.chain(links).collect()
    }

    fn cell_at(board: &Board, at: Point, tile: i32) -> Option<usize> {
        place_at(board, at, tile).and_then(|(cell, gap)| gap.is_none().then_some(cell))
    }

    fn click(board: &Board, pen: &mut Pen, button: Button, at: Point, context: &mut Context) -> bool {
        match place_at(board, at, context.tile) {
            Some((cell, None)) => pen.click(&board.entries, cell, button),
            Some((cell, Some(direction))) => dim(board, cell, direction, context),
            None => false,
        }
    }

    fn key(board: &Board, pen: &mut Pen, stroke: Keystroke, context: &mut Context) -> bool {
        if let Some(direction) = Direction::of_arrow(stroke.key).filter(|_| stroke.held.shift || stroke.held.ctrl) {
            pen.show();
            dim(board, pen.cell, direction, context);
            return true;
        }
        let stroke = if stroke.key == Key::Char(' ') { Keystroke { key: Key::Enter, ..stroke } } else { stroke };
        if pen.key(&board.entries, stroke, context) {
            return true;
        }
        let deducing = stroke.letter() == Some('h');
        if deducing {
            context.assist(Move::Deduce(EASY));
        }
        deducing
    }

    fn draw(board: &Board, painter: Painter, canvas: &mut Canvas) {
        let (theme, tile) = (painter.theme, painter.tile);
        for cell in 0..board.entries.grid.area() {
            let rect = cell_rect(board, cell, tile);
            let base =
                theme.surface.mix(theme.line, if board.entries.is_given(cell) && !theme.paper { 0.25 } else { 0.0 });
            canvas.fill(rect, painter.ground(cell, base));
            canvas.frame(rect, 1 + tile / 96, theme.line.mix(theme.muted, 0.25));
            painter.cursor(canvas, cell, rect);
            painter.content(canvas, cell, rect);
        }
        for (clue, link) in board.clues.links.iter().enumerate() {
            if link.is_shown() || painter.broken.contains(&clue) {
                draw_link(canvas, &painter, board, clue);
            }
        }
    }
}
