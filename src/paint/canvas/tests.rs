use tiny_skia::PathBuilder;

use super::*;
use crate::Image;
use crate::paths::{pen, rounded_path, through};

const RED: Colour = Colour::rgb(255, 0, 0);

#[test]
fn paths_and_fills_agree_on_the_order_of_channels() {
    let image = Image::drawn(Size::new(20, 10), |canvas| {
        canvas.fill(Rect::new(-5, -5, 10, 30), RED);
        canvas.disc((15.0, 5.0), 4.0, RED);
    });
    assert_eq!([image.pixels()[0], image.pixels()[5], image.pixels()[115]], [0xffff_0000, 0, 0xffff_0000]);
    let decoded = tiny_skia::Pixmap::decode_png(&image.png().unwrap()).unwrap();
    assert_eq!(decoded.data()[..4], [255, 0, 0, 255]);
}

#[test]
fn shapes_drawn_by_their_edges_match_the_same_paths() {
    let (rect, slope) = (Rect::new(-3, 4, 50, 37), [(8.3, 50.0), (41.0, 7.5)]);
    type Drawing<'a> = &'a dyn Fn(&mut Canvas);
    let pairs: [[Drawing; 2]; 6] = [
        [&|it| it.rounded(rect, 9.0, RED), &|it| it.fill_path(rounded_path(rect, 0.0, 9.0), RED)],
        [&|it| it.outline(rect, 9.0, 2.5, RED), &|it| it.stroke_path(rounded_path(rect, 1.25, 9.0), &pen(2.5), RED)],
        [&|it| it.disc((30.2, 55.0), 17.3, RED), &|it| it.fill_path(PathBuilder::from_circle(30.2, 55.0, 17.3), RED)],
        [&|it| it.circle((30.0, 30.0), 12.0, 3.0, RED), &|it| {
            it.stroke_path(PathBuilder::from_circle(30.0, 30.0, 12.0), &pen(3.0), RED)
        }],
        [&|it| it.line(&slope, 2.0, RED), &|it| it.stroke_path(through(&slope).finish(), &pen(2.0), RED)],
        [&|it| it.line(&slope, 9.0, RED), &|it| it.stroke_path(through(&slope).finish(), &pen(9.0), RED)],
    ];
    for (index, pair) in pairs.into_iter().enumerate() {
        let [ours, theirs] = pair.map(|draw| Image::drawn(Size::new(60, 60), draw));
        let gaps = ours.pixels().iter().zip(theirs.pixels()).map(|(one, other)| (one >> 24).abs_diff(other >> 24));
        assert!(gaps.max() < Some(80) && ours.pixels().contains(&0xffff_0000), "{index}");
    }
}

#[test]
fn wild_numbers_draw_without_a_panic() {
    let wild = [f32::NAN, f32::INFINITY, -1e30, 0.0, 3.0];
    Image::drawn(Size::new(9, 9), |canvas| {
        for (a, b) in wild.into_iter().flat_map(|a| wild.map(|b| (a, b))) {
            canvas.line(&[(a, b), (4.0, a)], b, RED);
            canvas.circle((a, 4.0), b, a, RED);
            canvas.polygon(&[(a, b), (4.0, a), (8.0, 8.0)], RED);
            canvas.outline(Rect::new(-2, 2, 30, 5), a, b, RED);
        }
    });
}

#[test]
fn a_band_clips_and_keeps_the_coordinates() {
    let image = Image::drawn(Size::new(1, 5), |canvas| {
        canvas.band(Rect::new(0, 2, 1, 2)).polygon(&[(-1.0, -9.0), (9.0, -9.0), (9.0, 3.0), (-1.0, 3.0)], RED);
    });
    assert_eq!(image.pixels(), [0, 0, 0xffff_0000, 0, 0]);
}

#[test]
fn blending_keeps_an_opaque_ground_opaque() {
    for alpha in 0..=255 {
        assert_eq!(over(Colour { a: alpha, ..Colour::WHITE }.pixel(), u32::MAX), u32::MAX);
    }
}

#[test]
fn a_pane_shows_another_part_of_the_plane_and_touches_nothing_else() {
    let sprite = Image::drawn(Size::new(9, 9), |canvas| canvas.disc((4.5, 4.5), 4.0, RED));
    let draw = |canvas: &mut Canvas| {
        canvas.fill(Rect::new(0, 44, 100, 2), RED);
        canvas.outline(Rect::new(20, 25, 30, 30), 6.0, 2.0, RED);
        canvas.circle((70.0, 60.0), 9.0, 3.0, RED);
        canvas.line(&[(10.0, 80.0), (90.0, 20.0)], 3.0, RED);
        canvas.polygon(&[(60.0, 10.0), (90.0, 10.0), (90.0, 38.0), (60.0, 38.0)], RED);
        canvas.centred_text("Wide", (30.0, 68.0), Font::bold(14.0), RED);
        canvas.band(Rect::new(0, 50, 1, 4)).image(&sprite, Point::new(27, 48));
    };
    let (whole, place) = (Image::drawn(Size::new(100, 100), draw), Rect::new(5, 8, 40, 40));
    let moved = Image::drawn(Size::new(60, 60), |canvas| draw(&mut canvas.pane(place, Point::new(30, 30))));
    for (x, y) in (0..60).flat_map(|y| (0..60).map(move |x| (x, y))) {
        let inside = place.contains(Point::new(x as i32, y as i32));
        let wanted = if inside { whole.pixels()[(y + 22) * 100 + x + 25] } else { 0 };
        assert_eq!(moved.pixels()[y * 60 + x], wanted, "{x} {y}");
    }
}
