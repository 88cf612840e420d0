//! Hints in stages, and checking one's work.

use engine::TargetId;
use paint::Rect;
use session::{Document, Stage};

use super::*;
use crate::advice::advice;
use crate::notices::{headline, hint_label};

const SLANT: [&str; 2] = ["game slant", "gameid 5x5:g3b3b21b1b222b11a4g"];
/// Its easiest deduction only strikes candidates.
const KEEN: [&str; 2] = ["game keen", "gameid 4:_a__b3_a_4a__,d2m18m4a5a5s2s2"];
const MINES: [&str; 2] = ["game mines", "gameid 6x6:0,0,u080043222"];

impl Rig {
    fn status_of(&self, key: &str) -> String {
        let status = self.session.document(Document::Status);
        status.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(": ")).unwrap().to_owned()
    }

    fn advice_words(&self) -> String {
        advice(&self.session).map(|item| item.in_one_line()).unwrap_or_default()
    }

    fn board_picture(&self) -> Image {
        self.session.picture().unwrap()
    }

    fn pixels_in(&self, area: Rect) -> Vec<u32> {
        let picture = self.board_picture();
        let rows = picture.pixels().chunks(picture.size().w as usize).skip(area.y as usize).take(area.h as usize);
        rows.flat_map(|row| row[area.x as usize..area.right() as usize].to_vec()).collect()
    }

    fn middle_of(&self, name: &TargetId) -> Vec<u32> {
        let at = self.cell(&name.to_string());
        self.pixels_in(Rect::new(at.x, at.y, 0, 0).inset(-self.session.viewport.tile() / 5))
    }

    /// Enters the right diagonal, or the wrong one, in a cell of `SLANT`.
    fn enter_slash(&mut self, cell: usize, is_right: bool) {
        let solution = Rig::new(WIDE, &[SLANT[0], SLANT[1], "solve"]).cells();
        let sign = if (solution.split(',').nth(cell) == Some("/")) == is_right { '/' } else { '\\' };
        self.session.act(Command::Move(format!("{sign}{},{}", cell % 5, cell / 5)));
    }
}

#[test]
fn a_hint_gives_the_person_the_place_then_the_reason_then_the_move() {
    let mut rig = Rig::new(WIDE, &SLANT);
    let (empty, untouched) = (rig.cells(), Rig::new(WIDE, &SLANT));
    assert_eq!(hint_label(&rig.session), "Hint");
    rig.click(Action::Do(Shortcut::Hint));
    let hint = rig.session.messages.hint().unwrap().clone();
    let words = rig.advice_words();
    assert!(words.contains(hint.technique) && words.contains("Look at") && !words.contains(&*hint.text), "{words}");
    assert!(rig.middle_of(&hint.focus[0]) == untouched.middle_of(&hint.focus[0]), "no ghost yet");
    let margin = Rect::new(0, 0, rig.session.size().w, rig.session.viewport.tile() * 3 / 4);
    assert!(rig.pixels_in(margin) != untouched.pixels_in(margin), "the columns are labelled");
    assert_eq!(hint_label(&rig.session), "Show why");

    rig.keys("ctrl+h");
    assert!(rig.advice_words().contains(&*hint.text) && rig.cells() == empty);
    assert!(rig.middle_of(&hint.focus[0]) != untouched.middle_of(&hint.focus[0]), "the ghost");
    assert_eq!(hint_label(&rig.session), "Make the move");

    rig.click(Action::Do(Shortcut::Hint));
    assert!(rig.cells() != empty && rig.advice_words().is_empty() && rig.status_of("hint").is_empty());
}

#[test]
fn a_program_gets_all_at_once_and_keeps_the_words_of_a_hint_that_has_left_the_board() {
    let mut rig = Rig::new(WIDE, &SLANT);
    rig.session.submit("hint", 0);
    let (words, stage) = rig.session.messages.shown_hint().map(|(hint, stage)| (hint.text.to_string(), stage)).unwrap();
    rig.session.submit("hint apply", 0);
    assert!(stage == Stage::Full && rig.status_of("hint") == words && rig.advice_words().is_empty());
    let shown = rig.board_picture();
    ["undo", "redo"].into_iter().for_each(|line| rig.session.submit(line, 0));
    assert!(rig.board_picture() == shown);
}

#[test]
fn a_hint_of_many_steps_counts_as_one_move() {
    let mut rig = Rig::new(WIDE, &[KEEN[0], KEEN[1], "move M"]);
    rig.keys("f2 f2 f2");
    assert!(rig.session.games.board().unwrap().history().position() > 2);
    for (keys, moves) in [("f9", 2), ("ctrl+z", 1), ("ctrl+y", 2), ("ctrl+z ctrl+z", 0)] {
        rig.keys(keys);
        let board = rig.session.games.board().unwrap();
        assert_eq!(board.strokes(), moves);
        // A program is still told the steps of the history.
        assert_eq!(rig.status_of("moves"), board.history().position().to_string());
    }
    rig.session.act(Command::Move("R0,0,1".to_owned()));
    rig.session.act(Command::Branch(rig.session.games.board().unwrap().history().branches()[0].key));
    assert_eq!(rig.session.games.board().unwrap().strokes(), 2);
}

#[test]
fn a_digit_is_preferred_to_striking_marks_that_were_never_made() {
    let first_hint = |lines: &[&str]| {
        let mut rig = Rig::new(WIDE, &[&KEEN[..], lines].concat());
        rig.session.submit("hint apply", 0);
        rig.cells().contains(|sign| matches!(sign, '1'..='4'))
    };
    assert!(first_hint(&[]) && !first_hint(&["move M"]));
}

#[test]
fn pointing_at_a_name_or_giving_it_the_focus_lights_its_cell() {
    let mut rig = Rig::new(WIDE, &SLANT);
    rig.keys("f2 f2");
    let (plain, name) = (rig.board_picture(), rig.session.messages.hint().unwrap().text.mentions()[0].1.clone());
    let (unlit, action) = (rig.middle_of(&name), Action::Name(0, name.clone()));
    let place = rig.screen.controls(&rig.session).place_of(&action).unwrap();
    rig.input(Input::Motion(place.centre()));
    assert!(rig.middle_of(&name) != unlit);
    rig.input(Input::Motion(Point::new(-1, -1)));
    assert!(rig.board_picture() == plain);
    rig.keys("f6");
    let reached = (0..40).any(|_| {
        rig.keys("tab");
        rig.screen.attention.focus.as_ref() == Some(&action)
    });
    assert!(reached && rig.middle_of(&name) != unlit);
}

#[test]
fn a_hint_is_put_away_by_its_cross_or_by_esc() {
    let mut rig = Rig::new(WIDE, &SLANT);
    let plain = rig.board_picture();
    rig.keys("f2");
    rig.click(Action::Run(Command::Dismiss));
    assert!(rig.board_picture() == plain);
    rig.keys("f2 f2 esc");
    assert!(rig.board_picture() == plain && rig.advice_words().is_empty());
}

#[test]
fn a_small_window_shows_every_name_of_a_hint_and_a_click_on_one_plays_nothing() {
    for (w, h) in [(560, 340), (320, 680), (300, 300), (200, 200), (130, 300)] {
        let mut rig = Rig::new(Size::new(w, h), &KEEN);
        rig.keys("f2 f2");
        let mentions = rig.session.messages.hint().unwrap().text.mentions().len();
        let names = rig.screen.controls(&rig.session).shown().filter(|(action, _)| matches!(action, Action::Name(..)));
        let places: Vec<Rect> = names.map(|(_, place)| place).collect();
        assert!(places.len() == mentions && places.iter().all(|place| place.bottom() <= h), "{w}x{h}");
        rig.press(places[0].centre());
        rig.release(places[0].centre());
        assert_eq!(rig.session.games.board().unwrap().cursor(Player::Human), None);
    }
}

#[test]
fn every_games_hints_and_checks_draw_at_any_size() {
    for (puzzle, side) in games::all().iter().flat_map(|puzzle| [1, 60, 500].map(|side| (puzzle, side))) {
        let mut rig = Rig::new(Size::new(side, side), &[&format!("game {}", puzzle.about().name)]);
        for key in ["f2", "f2", "f2", "f2", "f2", "f7", "f7"] {
            rig.keys(key);
            rig.picture();
        }
    }
}

#[test]
fn a_check_tells_then_shows_then_goes_back_to_before_the_first_mistake() {
    let mut rig = Rig::new(WIDE, &SLANT);
    rig.enter_slash(0, true);
    rig.keys("f7 f7");
    assert!(rig.advice_words().contains("All right") && rig.status_of("mistakes") == "none");
    assert_eq!(rig.status_of("assisted"), "yes");
    let clean = rig.cells();
    [(1, false), (2, true), (24, false)].into_iter().for_each(|(cell, is_right)| rig.enter_slash(cell, is_right));
    assert_eq!(rig.status_of("mistakes"), "");

    let (plain, spoilt) = (rig.board_picture(), rig.cells());
    rig.keys("f7");
    assert!(rig.advice_words().starts_with("2 mistakes") && !rig.advice_words().contains("r1c2"));
    assert!(rig.board_picture() == plain);
    rig.click(Action::Run(Command::Check { back: false }));
    assert!(rig.advice_words().contains("r1c2 and r5c5") && rig.board_picture() != plain);
    rig.click(Action::Run(Command::Check { back: true }));
    assert_eq!(rig.cells(), clean);
    rig.keys("ctrl+y ctrl+y ctrl+y");
    assert_eq!(rig.cells(), spoilt);
    rig.keys("f7 f7 f7");
    assert_eq!(rig.cells(), clean);
}

#[test]
fn a_programs_check_lasts_until_the_next_move() {
    let mut rig = Rig::new(WIDE, &SLANT);
    [3, 7].into_iter().for_each(|cell| rig.enter_slash(cell, false));
    ["check", "hint"].into_iter().for_each(|line| rig.session.submit(line, 0));
    assert_eq!(rig.status_of("mistakes"), "r1c4 r2c3");
    rig.session.submit("check back", 0);
    assert!(rig.status_of("mistakes").is_empty() && rig.status_of("moves") == "0");
}

#[test]
fn a_game_without_mistakes_says_so_and_stays_unassisted() {
    let mut rig = Rig::new(WIDE, &["game mlink"]);
    rig.keys("f7");
    assert!(headline(&rig.session).unwrap().in_one_line().contains("no single solution"));
    assert!(rig.status_of("mistakes").is_empty() && rig.status_of("assisted") == "no");
}

#[test]
fn in_mines_a_check_names_only_wrong_flags_and_a_loss_is_no_broken_rule() {
    let (mut rig, solution) = (Rig::new(WIDE, &MINES), Rig::new(WIDE, &[MINES[0], MINES[1], "solve"]).cells());
    let cells = rig.cells();
    let covered = |is_mine: bool| {
        let mut squares = cells.split(',').zip(solution.split(','));
        let cell = squares.position(|(shown, held)| shown == "?" && (held == "*") == is_mine).unwrap();
        TargetId::Cell(cell / 6, cell % 6)
    };
    let mut mistakes_after = |line: String| {
        [&line, "check"].into_iter().for_each(|line| rig.session.submit(line, 0));
        rig.status_of("mistakes")
    };
    assert_eq!(mistakes_after(format!("click {} R", covered(true))), "none");
    assert_eq!(mistakes_after(format!("click {} R", covered(false))), covered(false).to_string());
    let rig = Rig::new(WIDE, &[MINES[0], MINES[1], &format!("click {}", covered(true))]);
    assert!(headline(&rig.session).unwrap().in_one_line().starts_with("Game lost: A mine went off"));
}

#[test]
fn a_ghost_in_mines_opens_no_square() {
    let mut rig = Rig::new(WIDE, &["game mines", "gameid 9x9n10#ghost"]);
    for _ in 0..8 {
        rig.session.submit("hint", 0);
        let sketch = rig.session.messages.hint().and_then(|hint| hint.sketch.clone());
        assert!(sketch.iter().flat_map(|it| it.moves.iter().chain(&it.erasures)).all(|step| step.starts_with('F')));
        rig.session.submit("hint apply", 0);
    }
}
