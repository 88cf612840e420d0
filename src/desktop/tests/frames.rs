//! A large window paints only what has changed.

use paint::Frames;

use super::*;

#[test]
fn no_game_leaves_a_stale_pixel() {
    let size = Size::new(1760, 1200);
    let (mut frames, mut pixels) = (Frames::default(), vec![0; 1760 * 1200]);
    for about in games::all().iter().map(|puzzle| puzzle.about()) {
        let (id, moves) = about.sample;
        let mut rig = Rig::new(size, &[&format!("game {}", about.name), &format!("gameid {id}")]);
        let moves = moves.iter().take(2).map(|&notation| Command::Move(notation.to_owned()));
        // RNA's hint is a search that takes as long as it is given.
        let hints = vec![Command::Hint { apply: false }; if about.name == "rna" { 0 } else { 2 }];
        for command in moves.chain(hints).chain([Command::Undo]) {
            rig.session.act(command);
            rig.session.tick(0.05);
            frames.draw(&mut pixels, size, 1, |canvas| rig.screen.draw(&rig.session, canvas));
        }
        let whole = Image::drawn(size, |canvas| rig.screen.draw(&rig.session, canvas));
        // An edge's shade depends a little on where it is cut off. A stale tint would cover far more pixels.
        let gap = |one: u32, other: u32| [0, 8, 16].map(|shift| (one >> shift & 255).abs_diff(other >> shift & 255));
        let gaps =
            pixels.iter().zip(whole.pixels()).filter(|(one, other)| one != other).map(|(&one, &other)| gap(one, other));
        let (count, widest) = (gaps.clone().count(), gaps.flatten().max());
        assert!(count < 2500 && widest < Some(64), "{}: {count} pixels differ, by up to {widest:?}", about.name);
    }
}
