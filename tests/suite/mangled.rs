//! The fuzzer's targets on seeded mutations, and the faults that it has found.

#[path = "../fuzz/targets.rs"]
mod targets;

use engine::Random;
use paint::widgets::rich::{Type, draw, plain_line};
use paint::widgets::{Attention, Ui};
use paint::{Colour, Image, Rect, Size, Theme};

use self::targets::{TARGETS, one_game, one_games_seeds};
use crate::rig::project_file;

const ROUNDS: usize = 250;
const JUNK: [&str; 16] =
    ["", "0", "1", "9", "-1", "4294967296", "99999999999999999999", "é", "\0", ",", ":", "(", ")", "z", "\n", "\""];

fn mangled(text: &str, random: &mut Random) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..=random.below(3) {
        let at = random.below(characters.len() + 1);
        let end = (at + random.below(3)).min(characters.len());
        let copied = characters[at..(at + random.below(12)).min(characters.len())].to_vec();
        match random.below(8) {
            0 => characters.truncate(at),
            1 => drop(characters.splice(at..at, copied)),
            _ => drop(characters.splice(at..end, JUNK[random.below(JUNK.len())].chars())),
        }
    }
    characters.into_iter().collect()
}

#[test]
fn no_parser_panics_on_a_mangled_text() {
    for target in &TARGETS {
        let (seeds, mut random) = ((target.seeds)(&project_file("")), Random::new(target.name));
        for seed in seeds.iter().cycle().take(ROUNDS) {
            let text = mangled(seed, &mut random);
            assert!(std::panic::catch_unwind(|| (target.run)(&text)).is_ok(), "{}: {text:?}", target.name);
        }
    }
}

#[test]
fn no_game_panics_on_a_mangled_board_or_save_of_its_own() {
    for game in parlour::games::all().iter().map(|puzzle| puzzle.about().name) {
        let (seeds, mut random) = (one_games_seeds(game, &project_file("")), Random::new(game));
        for seed in seeds.iter().cycle().take(ROUNDS / 5) {
            let text = mangled(seed, &mut random);
            assert!(std::panic::catch_unwind(|| one_game(game, &text)).is_ok(), "{game}: {text:?}");
        }
    }
}

#[test]
fn any_jumble_of_tags_is_drawn_with_all_its_text() {
    let parts = "<p> </p> <table> </table> <tr> <td> </td> <li> <ul> <a\thref=x> <code> <pre> <br> < > & \r\n é é é";
    let parts: Vec<&str> = parts.split(' ').collect();
    let (mut random, theme) = (Random::new("tags"), Theme::named("light").unwrap());
    let look = Type { size: 14.0, bold: false, ink: Colour::BLACK };
    for _ in 0..1000 {
        let html: String = (0..20).map(|_| parts[random.below(parts.len())]).collect();
        assert_eq!(plain_line(&html).matches('é').count(), html.matches('é').count(), "{html}");
        Image::drawn(Size::new(40, 40), |canvas| {
            let (mut rest, attention) = (Rect::new(0, 0, random.below(60) as i32, 9999), Attention::<()>::default());
            draw(&mut Ui::new(canvas, rest, &theme, 1.0, &attention), &mut rest, &html, look);
        });
    }
}
