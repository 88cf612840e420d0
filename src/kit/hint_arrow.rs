//! The arrow that shows a hint's move, where a ghost would blend one coloured piece with another.

use engine::Scene;
use paint::{Canvas, Spot};

pub fn draw_hint_arrow(from: Spot, to: Spot, scene: &Scene, canvas: &mut Canvas) {
    let (unit, length) = (scene.tile as f32 / 12.0, (to.0 - from.0).hypot(to.1 - from.1).max(1.0));
    let (right, down) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let spot = |back: f32, aside: f32| (to.0 - back * right - aside * down, to.1 - back * down + aside * right);
    let (head, barb, shaft) = (3.2 * unit, 2.0 * unit, 0.55 * unit);
    let side = [(length, shaft), (head, shaft), (head, barb)];
    let mut outline: Vec<Spot> = side.iter().map(|&(back, aside)| spot(back, aside)).collect();
    outline.push(to);
    outline.extend(side.iter().rev().map(|&(back, aside)| spot(back, -aside)));
    outline.push(outline[0]);
    // A lining, so that it shows on pieces of any colour.
    canvas.line(&outline, 3.0, scene.theme.surface);
    canvas.polygon(&outline, scene.theme.hint);
}
