use engine::{Codec, Params as _, Position as _, Random};
use kit::phrases::joined;
use kit::trials::{dealt, gestures, hint, opened, played, solve};

use super::Untangle;
use super::geometry::{Edge, Place, meet, squared_distance};
use super::params::Params;
use super::rules::Position;

fn graph(points: usize, edges: impl IntoIterator<Item = Edge>) -> Position {
    opened::<Untangle>(&format!("{points}:{}", joined(edges.into_iter().map(|(a, b)| format!("{a}-{b}")), ",")))
}

fn solved(mut position: Position) -> Position {
    let step = solve::<Untangle>(&position).unwrap().moves.remove(0);
    position.play(&position.write_move(&step)).unwrap();
    assert!(position.is_solved(), "{:?}", position.graph.edges);
    position
}

#[test]
fn boards_start_tangled_and_are_drawn_with_their_points_well_apart() {
    for position in ["4", "6", "10", "25"].into_iter().flat_map(|params| dealt::<Untangle>(params, 3)) {
        assert!(!position.is_solved() && position.graph.neighbours.iter().all(|list| (1..=4).contains(&list.len())));
        let spots: Vec<_> = solved(position).places.iter().map(|place| place.spot()).collect();
        assert!((0..spots.len()).all(|a| (0..a).all(|b| squared_distance(spots[a], spots[b]) > 0.3)));
    }
}

#[test]
fn hints_move_each_point_at_most_once() {
    for mut position in dealt::<Untangle>("10", 4) {
        let mut moved = Vec::new();
        while !position.is_solved() {
            let hint = hint::<Untangle>(&position).unwrap();
            assert!(!moved.contains(&hint.focus));
            position.apply(&hint.moves[0]).unwrap();
            assert_eq!(hint.text.contains("the last crossing"), position.is_solved());
            moved.push(hint.focus);
        }
    }
}

#[test]
fn trees_loose_parts_and_deeply_nested_triangles_are_drawn() {
    solved(graph(9, (1..9).map(|point| (0, point))));
    solved(graph(8, [(0, 4), (1, 5), (2, 6), (2, 7), (6, 7)]));
    solved(graph(4, []));
    solved(graph(30, (0..30).flat_map(|a| (a + 1..30.min(a + 4)).map(move |b| (a, b)))));
}

#[test]
fn any_part_of_a_triangulation_is_drawn_and_one_more_line_is_refused() {
    let mut random = Random::new("triangulations");
    for _ in 0..12 {
        let (mut edges, mut faces) = (vec![(0, 1), (0, 2), (1, 2)], vec![[0, 1, 2]; 2]);
        for point in 3..9 {
            let [a, b, c] = faces.swap_remove(random.below(faces.len()));
            edges.extend([a, b, c].map(|corner| (corner, point)));
            faces.extend([[a, b, point], [b, c, point], [a, c, point]]);
        }
        let extra = (0..8).map(|point| (point, 8)).find(|edge| !edges.contains(edge));
        assert!(solve::<Untangle>(&graph(9, edges.iter().copied().chain(extra))).is_err());
        random.shuffle(&mut edges);
        solved(graph(9, edges.split_off(random.below(14))));
    }
}

#[test]
fn a_graph_that_is_not_planar_is_named_as_such() {
    let utilities = graph(6, (0..3).flat_map(|a| (3..6).map(move |b| (a, b))));
    let petersen = graph(10, (0..5).flat_map(|a| [(a, (a + 1) % 5), (a, a + 5), (a + 5, (a + 2) % 5 + 5)]));
    for position in [utilities, petersen] {
        assert!(hint::<Untangle>(&position).unwrap_err().to_string().contains("not planar"));
    }
}

#[test]
fn lines_that_only_touch_or_overlap_meet() {
    let meets = |spots: [(i64, i64); 4]| meet(&spots.map(|(x, y)| Place { x, y, per: 3 }), (0, 1), (2, 3));
    assert!(meets([(0, 0), (4, 4), (2, 2), (4, 0)]) && meets([(0, 0), (2, 0), (1, 0), (3, 0)]));
    assert!(!meets([(0, 0), (1, 0), (2, 0), (3, 0)]) && !meets([(1, 1), (1, 1), (2, 2), (2, 2)]));
    assert_eq!(played::<Untangle>("4:0-2,1-3", &[]).last_crossings().unwrap(), "1 crossing left: p1-p3 with p2-p4");
}

#[test]
fn bad_input_is_refused() {
    assert!(["", "3", "201", "10x"].iter().all(|params| Params::parse(params).is_err()));
    assert!(["0-0", "0-4", "0", "0-1,,1-2"].iter().all(|text| Position::start(&Params { points: 4 }, text).is_err()));
    for notation in ["", "P4:1,1/1", "P0:1,1/0", "P0:4,1/1", "P0:-1,1/1", "P0:1,1", "P0:1,1/9999999"] {
        assert!(opened::<Untangle>("4:0-2,1-3").play(notation).is_err(), "{notation}");
    }
}

#[test]
fn the_person_drags_by_any_part_of_a_point_and_can_play_by_keys() {
    let by_hand = |script| gestures::<Untangle>("4:0-2,1-3", script);
    assert_eq!(by_hand("L 100,14 104,150"), ["P0:100,150/64"]);
    assert_eq!(by_hand("L 100,14, L 96,14 -5,20"), [""; 0]);
    assert_eq!(by_hand("down, right, enter, left, left, enter"), ["P1:9,6/4"]);
}

#[test]
fn places_are_set_and_told_as_the_board_spells_them() {
    use engine::Labelled;
    let position = opened::<Untangle>("4:0-2,1-3");
    let set = |value| position.other_value(&super::rules::name(1), value).unwrap();
    let told = |value| position.commands(&set(value).unwrap()[0]).unwrap();
    assert_eq!(
        [told("1.25,2"), told("0.33:1.47"), told("1.5,0.5")],
        [["set p2 1.25,2"], ["set p2 0.33,1.47"], ["set p2 r1c2"]]
    );
    assert!(["9,1", "-1,1", "nan,1", "1,"].into_iter().all(|value| set(value).is_err()));
}

#[test]
fn the_last_hint_starts_no_untangled_part() {
    let text = hint::<Untangle>(&opened::<Untangle>("4:0-2,1-3")).unwrap().text;
    assert!(text.ends_with("That removes the last crossing.") && !text.contains("to start"), "{text}");
}
