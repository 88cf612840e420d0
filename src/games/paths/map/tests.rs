use engine::{Codec, Params as _, Position as _, Solver};
use kit::Deductive;
use kit::trials::{dealt, follow_hints, gestures, hint, opened, played, solve};

use super::Map;
use super::params::{LEVELS, Params};
use super::rules::Position;

/// Four regions round a fifth, which is the third by number.
const BOARD: &str = "10x8n5:ndmcdcmdzfdjbdbjdr,01a2a";

/// Counts the solutions that begin with those colours, from the rules alone.
fn brute_force(position: &Position, colours: &mut Vec<usize>) -> usize {
    let Some(paint) = position.paints.get(colours.len()) else { return 1 };
    let (neighbours, mut found) = (&position.land().neighbours[colours.len()], 0);
    for colour in (0..4).filter(|&colour| paint.colour.is_none_or(|given| given == colour)) {
        if neighbours.iter().all(|&it| colours.get(it).copied().or(position.paints[it].colour) != Some(colour)) {
            colours.push(colour);
            found += brute_force(position, colours);
            colours.pop();
        }
    }
    found
}

#[test]
fn boards_have_one_solution_and_need_their_level() {
    for (level, name) in LEVELS.names.iter().enumerate() {
        for position in dealt::<Map>(&format!("14x12n24{}", LEVELS.code(level)), 5) {
            assert_eq!((brute_force(&position, &mut Vec::new()), Deductive::grade(&position)), (1, Some(*name)));
            assert!((0..4).all(|colour| position.atlas.clues.givens.contains(&Some(colour))));
            let has_trial = follow_hints::<Map>(position).iter().any(|text| text.contains("Suppose"));
            assert_eq!(has_trial, *name == "Unreasonable");
        }
    }
}

#[test]
fn the_smallest_and_thinnest_maps_are_made() {
    for position in ["2x3n5de", "3x2n6de", "2x30n9de", "60x2n5de"].into_iter().flat_map(|it| dealt::<Map>(it, 2)) {
        assert!(!position.is_solved() && brute_force(&position, &mut Vec::new()) == 1);
    }
}

#[test]
fn every_anchor_lies_inside_its_region() {
    for position in ["20x15n30de", "6x6n30de"].into_iter().flat_map(|params| dealt::<Map>(params, 10)) {
        for (region, anchor) in position.shapes().anchors.iter().enumerate() {
            let cell = position.land().grid.cell(anchor.place.0 / 2, anchor.place.1 / 2).unwrap();
            assert!(anchor.room >= 0.5 && position.shapes().quarters[cell].contains(&region));
        }
    }
}

#[test]
fn several_solutions_or_none_are_told() {
    let with = |givens| opened::<Map>(&BOARD.replace("01a2a", givens));
    assert!(solve::<Map>(&with("0d")).unwrap().remark.is_some() && solve::<Map>(&with("00c")).is_err());
    follow_hints::<Map>(with("e"));
}

#[test]
fn clashes_and_wrong_notes_are_named() {
    assert_eq!(played::<Map>(BOARD, &["0:2"]).broken_rules(), ["the neighbours region1 and region3 are both red"]);
    assert!(hint::<Map>(&played::<Map>(BOARD, &["p1:2"])).unwrap().text.starts_with("region3 is wrong"));
}

#[test]
fn a_click_selects_a_region_for_the_colour_keys() {
    let by_hand = |script| gestures::<Map>(BOARD, script);
    assert_eq!(by_hand("L 120,100, 4, bksp, p, 2"), ["3:2", "C:2", "p1:2"]);
    assert_eq!(by_hand("R 30,30 120,100, L 30,30 120,100"), ["p0:2", "0:2"]);
}

#[test]
fn bad_input_is_refused() {
    assert!(["", "1x9n5", "2x2", "5x5n4", "5x5n26", "101x5", "9x9dx"].iter().all(|it| Params::parse(it).is_err()));
    for description in ["", "ag", "ag,e", "af,f", "ah,f", "h,f", "a1,f", "ag,4e"] {
        assert!(Position::start(&Params::parse("2x3n6").unwrap(), description).is_err(), "{description}");
    }
    for notation in ["", "4:2", "0:5", "1:0", "p0:0", "pC:2", "0:2x"] {
        assert!(opened::<Map>(BOARD).play(notation).is_err(), "{notation}");
    }
}

#[test]
fn outlines_close_and_enclose_just_their_regions() {
    for position in ["20x15n30de", "6x6n30de", "12x12n5de"].into_iter().flat_map(|params| dealt::<Map>(params, 4)) {
        let shapes = position.shapes();
        for (region, paths) in shapes.outlines(position.land().grid).iter().enumerate() {
            assert!(paths.iter().all(|path| path.first() == path.last()));
            let sides = paths.iter().flat_map(|path| path.windows(2));
            let doubled: i64 = sides.map(|it| (it[0].0 * it[1].1) as i64 - (it[1].0 * it[0].1) as i64).sum();
            assert_eq!(2 * doubled as usize, shapes.quarters.iter().flatten().filter(|&&it| it == region).count());
        }
    }
}
