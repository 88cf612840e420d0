//! Tests of the grids other than squares.

use base::config::Resources;

use kit::prelude::*;
use kit::trials::{dealt, follow_hints, opened, played, solve, written};

use super::Loopy;
use super::about::ABOUT;
use super::cursor::next_edge;
use super::graph::Graph;
use super::kinds::Kind;
use super::layout::Layout;
use super::mark::Mark;
use super::params::{LEVELS, Params};
use super::prefix;
use super::rules::Position;
use super::stroke::followed;
use super::view::View;

fn graphs() -> impl Iterator<Item = Graph> {
    let sizes = [(4, 3), (3, 4), (7, 6)].map(|(width, height)| Grid { width, height });
    let graph = |kind: Kind, grid| prefix::choose(kind, grid, &mut Random::new(kind.name()), &Job::default());
    Kind::ALL.into_iter().flat_map(move |kind| sizes.map(|grid| graph(kind, grid).unwrap().1))
}

#[test]
fn every_grid_is_one_plane_piece_whose_corners_pair_up() {
    for graph in graphs() {
        assert_eq!(graph.dots().len() + graph.faces().len(), graph.edges.len() + 1, "{:?}", graph.kind);
        for (face, ring) in graph.faces().zip(&graph.rings) {
            for corner in 0..ring.length() {
                let ((dot, opposite), [a, b]) = (ring.across(corner), ring.edges_at(corner));
                assert_eq!(graph.rings[dot].edges_at(opposite), [b, a], "{:?}", graph.kind);
                assert_eq!(graph.beyond(graph.beyond(face, a), a), face, "{:?}", graph.kind);
            }
        }
    }
}

#[test]
fn every_edge_can_be_reached_by_mouse_and_by_arrows() {
    let (mut random, grid) = (Random::new("patches"), Grid::square(8));
    let patch = |kind| prefix::choose(kind, grid, &mut random, &Job::default()).unwrap().1;
    let patches = [Kind::PenroseKites, Kind::PenroseRhombs].repeat(30).into_iter().map(patch);
    for graph in graphs().filter(|graph| graph.grid.width < 7).chain(patches) {
        let layout = Layout::new(&graph, 32);
        assert!(graph.edges().all(|edge| layout.edge_passed(layout.middle(edge).corner()) == Some(edge)));
        let moves = |edge| Direction::ALL.map(|direction| next_edge(&graph, edge, direction));
        let moves: Vec<_> = graph.edges().map(moves).collect();
        for is_outward in [true, false] {
            let (mut reached, mut next) = (vec![0], 0);
            while let Some(&edge) = reached.get(next) {
                let leads = |from: usize, to| moves[from].contains(&Some(to));
                let is_linked = |&other: &usize| if is_outward { leads(edge, other) } else { leads(other, edge) };
                let fresh: Vec<_> = graph.edges().filter(is_linked).filter(|other| !reached.contains(other)).collect();
                reached.extend(fresh);
                next += 1;
            }
            assert_eq!(reached.len(), graph.edges.len(), "{:?}", graph.kind);
        }
    }
}

#[test]
fn boards_need_their_level_and_hints_finish_them_without_trial() {
    for (kind, (letter, name)) in
        (1..16).flat_map(|kind| LEVELS.letters.chars().zip(LEVELS.names).map(move |it| (kind, it)))
    {
        let size = if Kind::ALL[kind].is_penrose() { "7x7" } else { "4x3" };
        for position in dealt::<Loopy>(&format!("{size}t{kind}d{letter}"), 1) {
            assert_eq!(Deductive::grade(&position), Some(*name));
            for text in follow_hints::<Loopy>(position) {
                let is_whole = [" .", "of ;", "and  "].iter().all(|gap| !text.contains(gap));
                assert!(text.contains("must") && !text.contains("fails") && is_whole, "{text}");
            }
        }
    }
}

/// The numbers of every loop, from the rules alone: each is the border of some set of faces.
fn every_loop(blank: &Position) -> Vec<Vec<u8>> {
    let graph = blank.graph();
    let numbers = |inside: u64| {
        let mut position = blank.clone();
        for edge in ones(inside).flat_map(|face| graph.around(face)) {
            position.marks[edge] = position.marks[edge].other();
        }
        let count = |face| position.count(face, Mark::Line);
        position.is_solved().then(|| graph.faces().map(count).collect())
    };
    (0..1 << graph.faces().len()).filter_map(numbers).collect()
}

#[test]
fn solve_and_hints_agree_with_brute_force_on_arbitrary_clues() {
    let (mut random, mut seen) = (Random::new("arbitrary"), [0; 3]);
    for (params, faces) in [("3x3t2", 9), ("3x3t6", 13), ("2x1t8", 12), ("2x2t10", 11), ("2x2t15", 9)] {
        let loops = every_loop(&opened::<Loopy>(&format!("{params}:{}", "a".repeat(faces))));
        for _ in 0..30 {
            let [first, second] = [(); 2].map(|()| &loops[random.below(loops.len())]);
            let clue =
                |face: usize| [None, None, Some(second[face])].get(random.below(8)).map_or(Some(first[face]), |&it| it);
            let clues: Vec<Option<u8>> = (0..faces).map(clue).collect();
            let fits = |numbers: &&Vec<u8>| clues.iter().zip(*numbers).all(|(clue, n)| clue.is_none_or(|it| it == *n));
            let count = loops.iter().filter(fits).take(2).count();
            let signs: String = clues.iter().map(|clue| clue.map_or("a".to_owned(), |n| format!("{n:X}"))).collect();
            let position = opened::<Loopy>(&format!("{params}:{signs}"));
            let found = solve::<Loopy>(&position).map_or(0, |solution| 1 + usize::from(solution.remark.is_some()));
            assert_eq!(found, count, "{params}:{signs}");
            if count > 0 {
                follow_hints::<Loopy>(position);
            }
            seen[count] += 1;
        }
    }
    assert!(seen.iter().all(|&boards| boards > 5), "{seen:?}");
}

#[test]
fn the_board_lists_faces_and_dots_and_errors_name_them() {
    let position = played::<Loopy>("3x3t2:1h", &["0y1y2n"]);
    assert!(position.board().starts_with("Faces\nf1 (1): e1=- e2=- e3=x e4=. e5=. e6=.\nf2 (_): "));
    assert!(position.board().contains("\nDots\np1: e1=- e6=.\n"));
    assert_eq!(position.broken_rules(), ["the 1 at f1 has 2 lines, on e1 and e2"]);
    let moves = position.holding(&TargetId::Numbered("e", 3)).unwrap().choose("cross").unwrap();
    assert_eq!(written(&position, &moves), ["3n"]);
    assert!(position.holding(&TargetId::Numbered("f", 3)).is_none());
}

fn moves_for(comforts: bool, inputs: &[Input]) -> Vec<String> {
    let (position, mut view) = (opened::<Loopy>("3x3t2:i"), View::default());
    let (settings, progress) = (Resources::default().settings(&ABOUT.scope()), Progress::new());
    let mut context = InputContext::new(90, comforts, &settings, &progress);
    inputs.iter().for_each(|input| _ = view.input(&position, input, &mut context));
    let moves = |request| if let Request::Play(moves) = request { written(&position, &moves) } else { Vec::new() };
    context.requests.into_iter().flat_map(moves).collect()
}

#[test]
fn drags_and_keys_are_the_persons_alone() {
    let (button, held) = (Button::Left, Modifiers::default());
    let [start, bend, end] = [(105, 45), (135, 45), (165, 97)].map(|(x, y)| Point::new(x, y));
    let (press, release) =
        (Input::Press { button, at: start, held, double: false }, Input::Release { button, at: end, held });
    let drag = [press, Input::Motion(bend), Input::Motion(end), release];
    assert_eq!([moves_for(true, &drag), moves_for(false, &drag)], [["0y1y"], ["0y"]]);
    let keys = [Key::Enter, Key::Enter, Key::Right, Key::Char(' ')].map(|key| Input::Key(Keystroke { key, held }));
    assert_eq!(moves_for(true, &keys), ["0y", "1n"]);
    assert!(moves_for(false, &keys).is_empty());
}

#[test]
fn a_click_can_follow_edges_as_far_as_the_next_choice() {
    assert_eq!(followed(&opened::<Loopy>("3x3t2:i"), 0), [0, 5, 4, 1]);
    assert_eq!(followed(&played::<Loopy>("3x3t2:i", &["2n4y"]), 0), [0, 5, 1, 6]);
}

#[test]
fn a_grid_too_small_for_its_level_gets_an_easier_one() {
    let mut params = Params::parse("2x2t9dh").unwrap();
    Loopy::GENERATOR(&mut params, &mut Random::new("small"), &Job::default()).unwrap();
    assert_eq!(params.text(Form::Full), "2x2t9dt");
}

#[test]
fn refusals_name_their_cause() {
    let cases = [
        ("10x10t16:a", "the Hats grid"),
        ("10x10t17:a", "the Spectres grid"),
        ("3x3t4:a", "on the Cairo grid, the width or the height must be at least 4"),
        ("21x2t13:a", "from 2 to 20"),
        ("6x6t11:0,0,ABU_a", "the newer Penrose prefix"),
        ("6x6t12:G1,2,35_a", "a multiple of 36"),
        ("6x6t12:G-99999999999999999999,0,0_a", "holds no board"),
        ("3x3t1:1_s", "is 0_"),
        ("3x3t2:a7g", "gives f2 a 7, but it has 6 edges"),
        ("3x3t2:h", "only 8 of the board's 9"),
    ];
    for (id, cause) in cases {
        let (params, description) = id.split_once(':').unwrap();
        let refusal = Params::parse(params).and_then(|params| Position::start(&params, description)).err().unwrap();
        assert!(refusal.to_string().contains(cause), "{id}: {refusal}");
    }
}
