//! Drawing a hint or a check over any game's board, from its targets.

mod ghost;
mod labels;
mod paths;
mod places;
mod struck;

use engine::{Board, Hint, Scene, Shape, Target, TargetId};
use paint::{Canvas, Colour, Font, Rect, Spot};

pub use self::ghost::Ghost;
use self::paths::{hatching, outlines};
use self::places::{corner_radius, face, is_traced, named};
pub use self::places::{extent, mark_each};

/// A badge has room for two digits.
const MOST_NUMBERED: usize = 99;

#[derive(Clone, Copy)]
pub enum Advice<'a> {
    /// Where to look.
    Place(&'a [TargetId]),
    Reason(&'a Hint),
    Mistakes(&'a [TargetId]),
}

impl<'a> Advice<'a> {
    pub fn focus(self) -> &'a [TargetId] {
        match self {
            Self::Place(names) | Self::Mistakes(names) => names,
            Self::Reason(hint) => &hint.focus,
        }
    }

    /// The targets that its words name.
    fn mentions(self) -> impl Iterator<Item = &'a TargetId> {
        let mentions = if let Self::Reason(hint) = self { hint.text.mentions() } else { &[] };
        mentions.iter().map(|(_, name)| name)
    }

    fn names(self, name: &TargetId) -> bool {
        self.focus().iter().chain(self.mentions()).any(|other| other == name)
    }
}

pub struct Overlay<'a> {
    pub board: &'a dyn Board,
    pub targets: &'a [Target],
    /// Those of them that are in sight, or nearly.
    pub shown: &'a [Target],
    pub scene: &'a Scene<'a>,
    /// The width of a ring.
    pub weight: f32,
}

impl Overlay<'_> {
    /// `lit` is the name that the person is pointing at.
    pub fn draw(&self, advice: Advice, ghost: &Ghost, lit: Option<&TargetId>, canvas: &mut Canvas) {
        let (theme, lit) = (self.scene.theme, lit.filter(|name| advice.names(name)));
        let colour = if matches!(advice, Advice::Mistakes(_)) { theme.error } else { theme.hint };
        if let Advice::Reason(hint) = advice {
            ghost.draw(hint, self.board, self.targets, self.scene, canvas);
            self.tint(&hint.support, canvas);
        }
        for target in named(self.shown, advice.focus()) {
            self.ring(target, 0.0, colour, canvas);
        }
        for target in named(self.shown, lit) {
            if !is_traced(target) {
                canvas.rounded(face(target), corner_radius(target), theme.accent.faded(0.22));
            }
            self.ring(target, self.weight, theme.accent, canvas);
        }
        let names = [lit.cloned().into_iter().collect(), advice.focus().to_vec(), advice.mentions().cloned().collect()];
        if let Some(cells) = labels::Cells::among(self.targets) {
            let cells = if self.board.numbers_rows() { cells.without_rows() } else { cells };
            let (tile, seen) = (self.scene.tile, canvas.area());
            let labels = labels::place(cells, self.shown, self.board.size(tile), tile, &names, seen);
            labels.iter().for_each(|label| label.draw(colour, theme, canvas));
        }
        match advice {
            Advice::Place(_) => {}
            Advice::Reason(hint) => {
                hint.moves.iter().take(1).for_each(|first| self.board.draw_hint(first, self.scene, canvas));
                struck::draw(hint, self.board, self.shown, self.scene, canvas);
                self.number_steps(hint, canvas);
            }
            Advice::Mistakes(names) => mark_each(self.shown, names, |rect, _| self.reject(rect, canvas)),
        }
    }

    fn tint(&self, names: &[TargetId], canvas: &mut Canvas) {
        let theme = self.scene.theme;
        // A light theme's hint colour is dark enough for text, which would make a muddy wash.
        let wash = theme.hint.mix(Colour::rgb(255, 190, 0), if theme.mono { 0.0 } else { 0.8 });
        let (wash, edge) = (wash.faded(if theme.mono { 0.12 } else { 0.2 }), wash.mix(theme.hint, 0.5).faded(0.5));
        for target in named(self.shown, names) {
            let (rect, radius, paths) = (face(target).inset(2), corner_radius(target), outlines(&target.shape));
            match target.shape {
                // A wash would pass for the area's own colour.
                Shape::Area(_) => {
                    let lines = hatching(&paths, (self.scene.tile as f32 * 0.45).max(8.0));
                    lines.iter().for_each(|line| canvas.line(line, self.weight * 0.6, theme.hint.faded(0.45)));
                }
                Shape::Line(..) => {
                    canvas.polygon(&paths[0], wash);
                    canvas.line(&paths[0], 1.0, edge);
                }
                _ => {
                    canvas.rounded(rect, radius, wash);
                    // The edge shows on cells of the wash's own colour.
                    canvas.outline(rect, radius, 1.0, edge);
                    // A dark theme's edge is itself that pale.
                    if theme.background.is_dark() {
                        canvas.outline(rect.inset(2), (radius - 2.0).max(0.0), 1.0, theme.surface.faded(0.7));
                    }
                }
            }
        }
    }

    /// It has an edge in the surface's colour, so that it shows on pieces of its own colour too.
    fn ring(&self, target: &Target, gap: f32, colour: Colour, canvas: &mut Canvas) {
        if is_traced(target) {
            let weight = self.weight * if matches!(target.shape, Shape::Area(_)) { 2.0 } else { 0.8 };
            for (width, colour) in [(weight + 2.0, self.scene.theme.surface), (weight, colour)] {
                outlines(&target.shape).iter().for_each(|path| canvas.line(path, width, colour));
            }
            return;
        }
        let (rect, radius) = (face(target).inset(-gap as i32), corner_radius(target) + gap);
        canvas.outline(rect.inset(-1), radius + 1.0, self.weight + 2.0, self.scene.theme.surface);
        canvas.outline(rect, radius, self.weight, colour);
    }

    /// A disc on the box's first corner or its last. Returns its middle and its radius.
    fn badge(&self, rect: Rect, is_last: bool, colour: Colour, canvas: &mut Canvas) -> (Spot, f32) {
        let radius = (self.scene.tile as f32 * 0.16).max(7.0);
        let inner = rect.inset((radius * 0.6) as i32);
        let (x, y) = if is_last { (inner.right(), inner.bottom()) } else { (inner.x, inner.y) };
        let middle = (x as f32, y as f32);
        canvas.disc(middle, radius + 1.0, self.scene.theme.surface);
        canvas.disc(middle, radius, colour);
        (middle, radius)
    }

    /// Says that what the box holds is wrong.
    fn reject(&self, rect: Rect, canvas: &mut Canvas) {
        let (centre, radius) = self.badge(rect, true, self.scene.theme.error, canvas);
        canvas.cross(centre, radius * 0.38, radius / 4.0, self.scene.theme.surface);
    }

    fn number_steps(&self, hint: &Hint, canvas: &mut Canvas) {
        let (theme, steps) = (self.scene.theme, &hint.supposition[..hint.supposition.len().min(MOST_NUMBERED)]);
        for target in named(self.shown, steps.iter().map(|step| &step.target)) {
            let index = steps.iter().position(|step| step.target == target.name).unwrap_or(0);
            if steps.len() > 1 {
                let (middle, radius) = self.badge(face(target), false, theme.hint, canvas);
                let font = Font::bold(radius * if index < 9 { 1.45 } else { 1.15 });
                canvas.centred_text(&(index + 1).to_string(), middle, font, theme.surface);
            }
            if index == 0 {
                self.reject(face(target), canvas);
            }
        }
    }
}
