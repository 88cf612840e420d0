//! The names of the rows and columns of any board that has cells.
//!
//! They stand in its margins, without their letters if those are thin. Where there is no margin, or it is panned out
//! of sight, only the lines in question are named, on the cells.

use engine::{Target, TargetId};
use paint::{Canvas, Colour, Font, Rect, Size, Theme};

use super::places::{extent, face, is_traced, named};

const ROWS: usize = 0;
const COLUMNS: usize = 1;
const SMALLEST_TYPE: f32 = 9.0;

pub struct Label {
    place: Rect,
    text: String,
    size: f32,
    /// Which list of names has its line.
    rank: Option<usize>,
    is_on_cells: bool,
}

impl Label {
    /// `colour` is that of the focus.
    pub fn draw(&self, colour: Colour, theme: &Theme, canvas: &mut Canvas) {
        let (plain, bold, radius) = (Font::regular(self.size), Font::bold(self.size), self.size / 3.0);
        let (ground, font, ink, edge) = match self.rank {
            Some(0) => (theme.accent, bold, theme.surface, theme.surface),
            Some(1) => (colour, bold, theme.surface, theme.surface),
            _ => (theme.background, plain, if self.is_on_cells { theme.ink } else { theme.muted }, theme.muted),
        };
        if self.is_on_cells {
            canvas.rounded(self.place.inset(-1), radius + 1.0, edge);
        }
        // A plain one in the margin hides no more than it must of what else stands there.
        let is_bare = !self.is_on_cells && !matches!(self.rank, Some(0 | 1));
        canvas.rounded(self.place.padded(if is_bare { (self.size / 5.0) as i32 } else { 0 }, 0), radius, ground);
        canvas.centred_text(&self.text, self.place.middle(), font, ink);
    }
}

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

/// Where a board's cells lie.
pub struct Cells {
    grid: Rect,
    /// With the other targets.
    all: Rect,
    /// A cell of each row, and of each column unless the rows are staggered, so that no label could stand over a column.
    lines: [Vec<Option<Rect>>; 2],
}

impl Cells {
    /// In one pass, since a large board has tens of thousands of targets.
    pub fn among(targets: &[Target]) -> Option<Self> {
        let mut grid = targets.iter().find(|target| matches!(target.name, TargetId::Cell(..)))?.rect;
        let (mut all, mut lines, mut is_staggered) = (grid, [Vec::new(), Vec::new()], false);
        for target in targets {
            let TargetId::Cell(row, column) = target.name else {
                all = all.union(target.rect);
                continue;
            };
            grid = grid.union(if is_traced(target) { extent(target) } else { target.rect });
            for (axis, line) in [(ROWS, row), (COLUMNS, column)] {
                if lines[axis].len() <= line {
                    lines[axis].resize(line + 1, None);
                }
                let first = lines[axis][line].get_or_insert(target.rect);
                is_staggered |= axis == COLUMNS && 3 * (first.centre().x - target.rect.centre().x).abs() > first.w;
            }
        }
        if is_staggered {
            lines[COLUMNS].clear();
        }
        Some(Self { grid, all: all.union(grid), lines })
    }

    pub fn without_rows(mut self) -> Self {
        self.lines[ROWS].clear();
        self
    }
}

/// The type size, up to `wanted`, at which words fit a margin. `extent` is how deep they are for each unit of size.
fn fitting(extent: f32, margin: i32, least: f32, wanted: f32) -> Option<f32> {
    let size = (margin as f32 / (extent + 1.0 / 3.0)).min(wanted).max(least);
    (extent * size + 1.0 <= margin as f32).then_some(size)
}

/// `names` has what is lit, what is in focus and what is mentioned. `seen` is the part of the board that shows, with the
/// targets `shown`.
pub fn place(
    cells: Cells,
    shown: &[Target],
    board: Size,
    tile: i32,
    names: &[Vec<TargetId>; 3],
    seen: Rect,
) -> Vec<Label> {
    let Cells { grid, all, lines } = cells;
    // A board's frame lies just outside its cells.
    let (gap, ends, side) = ((tile / 16).max(2), [board.w, board.h], tile as f32);
    let margins = [ROWS, COLUMNS].map(|axis| across(grid, axis).0.max(ends[axis] - across(grid, axis).1) - gap);
    let usual = (grid.x as f32 * 0.55).min(side * 0.22).max(side * 0.14).max(SMALLEST_TYPE);
    let fit = |axis: usize, extent: f32| fitting(extent, margins[axis], (side * 0.07).max(SMALLEST_TYPE), usual);
    let unit = Font::bold(usual);
    let [lettered, bare] =
        ["r", ""].map(|letter| fit(ROWS, unit.width(&format!("{letter}{}", lines[ROWS].len())) / unit.size()));
    let sizes = [lettered.or(bare), fit(COLUMNS, unit.cap_height() / unit.size())];
    let in_margin = sizes.into_iter().flatten().fold(usual, f32::min);
    let letters = if lettered.is_none() && bare.is_some() { ["", ""] } else { ["r", "c"] };

    let wanted = names.each_ref().map(|names| names.iter().flat_map(lines_of).collect::<Vec<_>>());
    let in_question: Vec<Rect> = named(shown, names.iter().flatten()).into_iter().map(face).collect();
    let mut labels: Vec<Label> = Vec::new();
    for axis in [ROWS, COLUMNS] {
        let measure = |letter: &str, size: f32, most: i32| {
            let padding = (size / 6.0).round() as i32;
            let w = Font::bold(size).width(&format!("{letter}{}", lines[axis].len())).ceil() as i32 + 2 * padding;
            let h = size.ceil() as i32 + padding;
            if axis == ROWS {
                (Size::new(w.min(most), h), w.min(most))
            } else {
                (Size::new(w, h.min(most)), h.min(most))
            }
        };
        let (_, depth) = measure(letters[axis], in_margin, margins[axis]);
        // Above small tiles, labels would reach whatever else is there, such as a counter.
        let prefers_after = axis == COLUMNS && depth as f32 > 0.4 * side;
        let start = strip(depth, gap, across(grid, axis), across(all, axis), ends[axis], prefers_after);
        let is_on_cells = sizes[axis].is_none() || start < across(seen, axis).0 || start + depth > across(seen, axis).1;
        let (letter, size, most) =
            if is_on_cells { (["r", "c"][axis], usual, i32::MAX) } else { (letters[axis], in_margin, margins[axis]) };
        let ((label, depth), (first, last)) = (measure(letter, size, most), across(grid.intersection(seen), axis));
        if is_on_cells && last - first < depth + 2 * gap {
            continue;
        }
        let rank = |line: usize| wanted.iter().position(|cells| cells.iter().any(|cell| cell[axis] == line));
        let ranked = lines[axis].iter().enumerate().filter_map(|(line, &cell)| Some((rank(line), line, cell?)));
        let mut ranked: Vec<_> = ranked.filter(|(rank, ..)| !is_on_cells || rank.is_some()).collect();
        // Where labels would collide, the first to come keeps its place.
        ranked.sort_by_key(|&(rank, line, _)| (rank.unwrap_or(wanted.len()), line));
        for (rank, line, cell) in ranked {
            let middle = cell.centred(label);
            let at = |start: i32| if axis == ROWS { Rect { x: start, ..middle } } else { Rect { y: start, ..middle } };
            let is_free = |place: &Rect| !labels.iter().any(|other| other.place.overlaps(*place));
            let place = if is_on_cells {
                // At either edge, whichever hides nothing that is in question.
                let edges = [at(first + gap), at(last - gap - depth)].into_iter().filter(is_free);
                edges.min_by_key(|&place| in_question.iter().any(|&other| other.overlaps(place)))
            } else {
                // A ring may stand in the margin, as round an arrow there.
                let is_spared =
                    |place: &Rect| matches!(rank, Some(0 | 1)) || !in_question.iter().any(|it| it.overlaps(*place));
                Some(at(start)).filter(is_free).filter(is_spared)
            };
            labels.extend(place.map(|place| Label {
                place,
                text: format!("{letter}{}", line + 1),
                size,
                rank,
                is_on_cells,
            }));
        }
    }
    labels
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The labels of a square board, on which r1c1 is in focus and r3c4 is mentioned.
    fn labels(count: i32, tile: i32, border: i32, seen: Option<Rect>) -> Vec<Label> {
        let cell = |index: i32| {
            let (row, column) = (index / count, index % count);
            let rect = Rect::new(border + column * tile, border + row * tile, tile, tile);
            Target::new(TargetId::Cell(row as usize, column as usize), rect)
        };
        let (targets, side): (Vec<_>, _) = ((0..count * count).map(cell).collect(), count * tile + 2 * border);
        let (board, names) = (Size::new(side, side), [vec![], vec![TargetId::Cell(0, 0)], vec![TargetId::Cell(2, 3)]]);
        place(Cells::among(&targets).unwrap(), &targets, board, tile, &names, seen.unwrap_or(board.rect()))
    }

    fn texts(labels: &[Label]) -> Vec<&str> {
        labels.iter().map(|label| &*label.text).collect()
    }

    #[test]
    fn labels_keep_clear_of_the_frame_or_else_are_few_and_spare_the_focus() {
        for (count, tile) in [5, 13].into_iter().flat_map(|count| [32, 48, 80, 140, 240].map(|tile| (count, tile))) {
            for border in [0, 3, 12, 17, 24, 60] {
                let grid = Rect::new(border, border, count * tile, count * tile);
                for Label { place, text, rank, is_on_cells, .. } in labels(count, tile, border, None) {
                    let avoided = if is_on_cells { Rect { w: tile, h: tile, ..grid } } else { grid.inset(-tile / 16) };
                    let is_on_board = grid.inset(-border).union(place) == grid.inset(-border);
                    assert!(is_on_board && !place.overlaps(avoided), "{text} of {count} by {tile} in {border}");
                    assert!(!is_on_cells || rank.is_some());
                }
            }
        }
    }

    #[test]
    fn a_thin_margin_drops_the_letters_and_none_leaves_the_lines_in_question() {
        assert_eq!(texts(&labels(4, 48, 24, None)), ["r1", "r3", "r2", "r4", "c1", "c4", "c2", "c3"]);
        assert_eq!(texts(&labels(4, 48, 12, None)), ["1", "3", "2", "4", "1", "4", "2", "3"]);
        assert_eq!(texts(&labels(4, 48, 0, None)), ["r1", "r3", "c1", "c4"]);
    }

    #[test]
    fn staggered_rows_have_no_labels_for_columns() {
        let cell = |row: usize| {
            Target::new(TargetId::Cell(row, 0), Rect::new(64 - 24 * row as i32, 40 + 48 * row as i32, 48, 48))
        };
        let board = Size::new(152, 176);
        let cells = Cells::among(&[cell(0), cell(1)]).unwrap();
        assert_eq!(texts(&place(cells, &[], board, 48, &Default::default(), board.rect())), ["r1", "r2"]);
    }

    #[test]
    fn on_a_panned_board_the_lines_in_question_are_named_within_sight() {
        let seen = Rect::new(60, 60, 400, 400);
        let panned = labels(40, 32, 32, Some(seen));
        assert_eq!(texts(&panned), ["r1", "r3", "c1", "c4"]);
        assert!([1, 3].iter().all(|&index| seen.union(panned[index].place) == seen));
        // A pinned heading has no room for the rows' labels.
        assert!(labels(40, 32, 32, Some(Rect::new(28, 60, 4, 400))).iter().all(|label| label.text.starts_with('c')));
    }
}
