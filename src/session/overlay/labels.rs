//! The names of the rows and columns, in the margins of any board that has cells.

use engine::{Scene, Target, TargetId};
use paint::{Canvas, Colour, Font, Rect, Size};

use super::places::around;

const ROWS: usize = 0;
const COLUMNS: usize = 1;

/// The row and the column of each cell in a name.
fn lines_of(name: &TargetId) -> Vec<[usize; 2]> {
    match *name {
        TargetId::Cell(row, column) | TargetId::Site(_, row, column) => vec![[row, column]],
        TargetId::Span(ends) => ends.map(|(row, column)| [row, column]).into(),
        _ => Vec::new(),
    }
}

/// Where a rectangle begins and ends: from side to side for the rows' labels, and downwards for the columns'.
fn across(rect: Rect, axis: usize) -> (i32, i32) {
    if axis == ROWS { (rect.x, rect.right()) } else { (rect.y, rect.bottom()) }
}

/// Where labels this deep begin: in the free margin that is nearest to the cells, or else at the board's edge.
fn strip(depth: i32, gap: i32, cells: (i32, i32), all: (i32, i32), end: i32, prefers_after: bool) -> i32 {
    let (fits_before, fits_after) = (all.0 >= depth + gap, all.1 + depth + gap <= end);
    if fits_after && (prefers_after || !fits_before || cells.0 - all.0 > all.1 - cells.1 + depth) {
        all.1 + gap
    } else {
        (all.0 - gap - depth).max(0)
    }
}

/// The lines of the focus stand out in its colour, and those of `lit` more so.
pub fn draw(
    targets: &[Target],
    board: Size,
    (focus, colour): (&[TargetId], Colour),
    lit: Option<&TargetId>,
    scene: &Scene,
    canvas: &mut Canvas,
) {
    let cells = || targets.iter().filter(|target| matches!(target.name, TargetId::Cell(..)));
    let Some(grid) = cells().map(|cell| cell.rect).reduce(around) else { return };
    let all = targets.iter().map(|target| target.rect).fold(grid, around);
    let (theme, tile) = (scene.theme, scene.tile as f32);
    // Smaller in a narrow margin.
    let size = (grid.x as f32 * 0.55).min(tile * 0.22).max(tile * 0.14).max(9.0);
    let (plain, bold, padding) = (Font::regular(size), Font::bold(size), (size / 6.0).round() as i32);
    let (focus, lit): (Vec<_>, Vec<_>) =
        (focus.iter().flat_map(lines_of).collect(), lit.map(lines_of).unwrap_or_default());
    for (axis, letter) in [(ROWS, 'r'), (COLUMNS, 'c')] {
        let line_of = |cell: &Target| match (axis, &cell.name) {
            (ROWS, &TargetId::Cell(line, 0)) | (COLUMNS, &TargetId::Cell(0, line)) => Some((line, cell.rect)),
            _ => None,
        };
        let mut lines: Vec<(usize, Rect)> = cells().filter_map(line_of).collect();
        let widest = bold.width(&format!("{letter}{}", lines.len())).ceil() as i32;
        let label = Size::new(widest + 2 * padding, size.ceil() as i32 + padding);
        let depth = if axis == ROWS { label.w } else { label.h };
        // Above small tiles, labels would reach whatever else is there, such as a counter.
        let (prefers_after, end) = (axis == COLUMNS && depth as f32 > 0.4 * tile, across(board.rect(), axis).1);
        let start = strip(depth, padding, across(grid, axis), across(all, axis), end, prefers_after);
        // Once a board's margin is panned out of sight, the lines in question are named at the edge of what shows.
        let seen = across(canvas.area(), axis);
        let is_panned = (start < seen.0 || start + depth > seen.1) && seen.1 > across(grid, axis).0 + depth;
        let start = if is_panned { seen.0 + padding } else { start };
        // Where labels would collide, the first to come keeps its place.
        let rank = |line: usize| [&lit, &focus].iter().position(|named| named.iter().any(|cell| cell[axis] == line));
        lines.sort_by_cached_key(|&(line, _)| (rank(line).unwrap_or(2), line));
        lines.retain(|&(line, _)| !is_panned || rank(line).is_some());
        let mut taken: Vec<Rect> = Vec::new();
        for (line, cell) in lines {
            let place = cell.centred(label);
            let place = if axis == ROWS { Rect { x: start, ..place } } else { Rect { y: start, ..place } };
            if taken.iter().any(|other| (other.x - place.x).abs() < label.w && (other.y - place.y).abs() < label.h) {
                continue;
            }
            taken.push(place);
            let (ground, font, ink) = match rank(line) {
                Some(0) => (theme.accent, bold, theme.surface),
                Some(_) => (colour, bold, theme.surface),
                None => (theme.background, plain, theme.muted),
            };
            canvas.rounded(place, size / 3.0, ground);
            canvas.centred_text(&format!("{letter}{}", line + 1), place.middle(), font, ink);
        }
    }
}
