use std::collections::HashMap;
use std::sync::Arc;

use engine::{Codec, Erased, Job, Params as _, Position as _, Random};
use kit::Grid;
use kit::trials::{dealt, follow_hints, hint, opened, played};

use super::params::Params;
use super::rules::{Field, Layout, Position, Square};
use super::{Mines, codec, generate};

const SMALL: &str = "6x5:0,0,u00108410";

fn laid(grid: Grid, mines: Vec<bool>, first: usize) -> Position {
    let mut position = Position::covered(grid, Field::Laid(Arc::new(Layout { mines, first: Some(first) })));
    position.open(first).unwrap();
    position
}

/// Every field with the right number of mines that agrees with the open squares, from the rules alone.
fn fields_that_fit(position: &Position) -> Vec<Vec<bool>> {
    let Position { grid, squares, mine_count, .. } = position;
    let closed: Vec<usize> = (0..grid.area()).filter(|&cell| squares[cell].is_closed()).collect();
    let choices = (0u32..1 << closed.len()).filter(|bits| bits.count_ones() as usize == *mine_count);
    let fields = choices.map(|bits| {
        let mut mines = vec![false; grid.area()];
        closed.iter().enumerate().for_each(|(index, &cell)| mines[cell] = bits >> index & 1 == 1);
        mines
    });
    let fits = |mines: &Vec<bool>| {
        let number = |cell| Square::Open(grid.around(cell).filter(|&other| mines[other]).count() as u8);
        (0..grid.area()).all(|cell| squares[cell].is_closed() || squares[cell] == number(cell))
    };
    fields.filter(fits).collect()
}

#[test]
fn hints_finish_every_preset() {
    for params in Params::presets() {
        for position in dealt::<Mines>(&params, 2) {
            assert!(params.ends_with(&format!("n{}", position.mine_count)));
            follow_hints::<Mines>(position);
        }
    }
}

#[test]
fn some_endgames_need_a_survey_as_in_the_original() {
    let needs_survey = |position| follow_hints::<Mines>(position).iter().any(|text| text.contains("every way"));
    let count = dealt::<Mines>("9x9n35", 100).into_iter().map(needs_survey).filter(|&it| it).count();
    assert!((5..30).contains(&count), "{count}");
}

#[test]
fn every_count_of_mines_can_be_laid_from_every_square() {
    for grid in [Grid { width: 3, height: 4 }, Grid { width: 6, height: 3 }, Grid::square(5)] {
        for (mines, first) in (0..=grid.area() - 9).flat_map(|mines| (0..grid.area()).map(move |at| (mines, at))) {
            let params = Params { grid, mines, guessing: false, first: [None; 2] };
            let field = generate::lay_mines(params, first, &mut Random::new("any"), &Job::default()).unwrap();
            let position = laid(grid, field, first);
            assert_eq!((position.mine_count, position.squares[first]), (mines, Square::Open(0)));
            follow_hints::<Mines>(position);
        }
    }
}

#[test]
fn a_hint_is_the_same_for_every_field_that_looks_the_same_and_true_of_each() {
    let mut seen = HashMap::new();
    for mut position in dealt::<Mines>("5x4n5a", 150) {
        while !position.is_solved() {
            let (hint, fields) = (hint::<Mines>(&position).unwrap(), fields_that_fit(&position));
            let Field::Laid(layout) = &position.field else { unreachable!() };
            for mines in fields.iter().take(6) {
                let mut twin = position.clone();
                twin.field = Field::Laid(Arc::new(Layout { mines: mines.clone(), first: layout.first }));
                assert_eq!(kit::trials::hint::<Mines>(&twin).unwrap(), hint);
            }
            for kind in ["every way", "left on the board", "a guess"] {
                *seen.entry(kind).or_insert(0) += usize::from(hint.text.contains(kind));
            }
            let is_certain = |cell: usize| fields.iter().all(|mines| mines[cell] == layout.mines[cell]);
            let Some(step) = hint.moves.first() else {
                assert!(!position.all(Square::Covered).any(is_certain), "{}", position.text());
                break;
            };
            assert!((0..20).filter(|&cell| hint.focus.contains(&position.grid.name(cell))).all(is_certain), "{hint:?}");
            position.apply(step).unwrap();
            assert_eq!(position.broken_rules(), [""; 0]);
        }
    }
    assert!(seen.values().all(|&count| count > 2), "{seen:?}");
}

#[test]
fn a_wrong_flag_is_never_a_premise_and_goes_once_it_is_disproved() {
    let mut position = played::<Mines>(SMALL, &["F5,0;F4,3"]);
    let mut told = String::new();
    while let Some(hint) = hint::<Mines>(&position).ok().filter(|_| !position.is_solved()) {
        told += &hint.text;
        position.apply(&hint.moves[0]).unwrap();
    }
    assert!(position.is_solved() && told.contains("r4c5 is wrongly flagged"), "{told}");
}

#[test]
fn the_text_is_tathams_and_shows_only_the_mine_that_went_off() {
    let position = played::<Mines>(SMALL, &["F5,1", "C4,0", "O5,3", "O4,3", "O4,2"]);
    assert_eq!(position.text(), "----11\n---12*\n--12!?\n--2?31\n--2???\n");
    assert_eq!(position.broken_rules(), ["a mine went off at r3c5: undo to play on"]);
    assert!(codec::objection(&position, "O5,4").is_err() && hint::<Mines>(&position).is_err());
}

#[test]
fn too_many_flags_are_named() {
    let errors = played::<Mines>("4x3:0,0,u101", &["F3,0;F3,1;F3,2"]).broken_rules();
    assert_eq!(errors[0], "the 1 at r1c3 has 2 flags, on r1c4 and r2c4");
    assert_eq!(errors[3], "the board has 3 flags for 2 mines");
}

#[test]
fn masking_is_tathams() {
    let position = opened::<Mines>("9x9:4,4,m0dc5fd918246a744a5d38");
    assert!(position.text().starts_with("-1?1-----\n-111-----\n------111\n-111--1??\n"));
    let description = "4,4,m0dc5fd918246a744a5d38".to_owned();
    assert_eq!((position.mine_count, codec::stage(&position)), (10, engine::Stage::Made { description }));
}

#[test]
fn bad_input_is_refused() {
    for params in ["", "2x2", "9x", "101x9", "9x9n73", "9x9n", "2x9n2", "9x9!", "9x9n99999999999999999999"] {
        assert!(Params::parse(params).is_err(), "{params}");
    }
    for description in ["", "u80", "u8000", "u8g0", "800", "3,0,u800", "0,0,u800", "mé0", "r", "r1,u,", "r0,x,0"] {
        assert!(Position::start(&Params::parse("3x3").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "O6,0", "O0", "O0,0,0", "X0,0", "0,0", "O0,0;;", "S;O0,0", "é"] {
        assert!(opened::<Mines>(SMALL).play(notation).is_err(), "{notation}");
    }
}

#[test]
fn the_dialog_offers_no_more_mines_than_a_size_holds() {
    let fields = Erased::<Mines>::GAME.fields("9x9n35");
    let chosen: Vec<_> = fields.iter().map(|it| format!("{} {}", it.label, it.choices[it.chosen].0)).collect();
    assert_eq!(chosen, ["Width 9", "Height 9", "Mines 35", "May need guesses Off"]);
    let params = |field: usize, choice: usize| fields[field].choices[choice].1.as_str();
    assert_eq!([params(0, 2), params(1, 3), params(2, 72)], ["3x9n18", "9x4n27", "9x9n72"]);
    assert_eq!(fields[2].choices.len(), 73);
}
