//! Solve, and hints and checks that go only by the beams that were fired.

use engine::Checker;
use kit::prelude::*;

use super::deduce::{Findings, Reason, Step};
use super::optics::{Fate, Frame, Square};
use super::rules::{Move, Position};

/// `Planned` has no check, and the plan here is never more than one step.
pub struct Detective;

fn ends(frame: Frame, port: usize, fate: Fate) -> Vec<TargetId> {
    let other = if let Fate::Out(end) = fate { Some(end) } else { None };
    [port].into_iter().chain(other).map(|port| frame.port_name(port)).collect()
}

/// The moves that make the board show a square: a ball is marked, and an empty square is locked.
fn entering(position: &Position, cell: usize, square: Square) -> impl Iterator<Item = Move> + use<> {
    let is_ball = square == Square::Ball;
    let is_wrong = position.is_marked(cell) != is_ball;
    let turns_lock = if is_ball { is_wrong && position.locked[cell] } else { !position.locked[cell] };
    is_wrong.then_some(Move::Mark(cell)).into_iter().chain(turns_lock.then_some(Move::Lock(cell)))
}

/// A hint that enters squares. Such moves uncover nothing, so they can be its ghost.
fn entry(position: &Position, cells: &[usize], square: Square, why: Text) -> Hint<Move> {
    let names: Vec<TargetId> = cells.iter().map(|&cell| position.seen.frame.name(cell)).collect();
    let what = match square {
        Square::Ball => text!("Mark a ball at {}", some_of(&names)),
        _ if cells.iter().any(|&cell| position.is_marked(cell)) => text!("Take your ball off {}", some_of(&names)),
        _ => text!("Lock {} as empty", some_of(&names)),
    };
    let moves: Vec<Move> = cells.iter().flat_map(|&cell| entering(position, cell, square)).collect();
    Hint::new(text!("{what}: {why}."), names, moves.clone()).sketched(Sketch::of(moves))
}

/// What a ball does in a layout that fits: the fired beams that would go otherwise without it, and a clause on them.
fn effect(position: &Position, layout: &[Square], cell: usize) -> (Vec<TargetId>, Option<Text>) {
    let (frame, mut without) = (position.seen.frame, layout.to_vec());
    without[cell] = Square::Empty;
    let mut beams: Vec<_> =
        position.seen.beams().filter(|&(port, fate)| frame.fate(&without, port) != Some(fate)).collect();
    // The beam with the fewest turns is the easiest to see.
    beams.sort_by_cached_key(|&(port, fate)| {
        let turns = frame.path(layout, port).windows(3).filter(|way| way[0] + way[2] != 2 * way[1]).count();
        turns * 2 + if matches!(fate, Fate::Out(_)) { 0 } else { 3 }
    });
    beams.truncate(2);
    let clauses =
        beams.iter().map(|&(port, fate)| text!("the beam from {} {}", frame.port_name(port), frame.story(fate)));
    let clause = (!beams.is_empty()).then(|| text!("it explains why {}", Text::join(clauses, " and why ")));
    (beams.into_iter().flat_map(|(port, fate)| ends(frame, port, fate)).collect(), clause)
}

fn tell(position: &Position, findings: &Findings, step: &Step, mut cells: Vec<usize>) -> Hint<Move> {
    let (frame, params) = (position.seen.frame, position.seen.params);
    let (technique, support, why) = match step.reason {
        Reason::Beam(port, fate) => {
            let is_by = |port, cell| frame.whole.around(frame.beam(port).cell).any(|near| near == cell);
            let is_at_edge = |&cell: &usize| is_by(port, cell) || matches!(fate, Fate::Out(end) if is_by(end, cell));
            let (technique, how) = match (step.square, fate) {
                (Square::Ball, _) => ("Follow the beam", "without a ball there, no way would be left for it to do so"),
                (_, Fate::Out(_)) if cells.iter().any(is_at_edge) => {
                    cells.retain(is_at_edge);
                    (
                        "Open ends",
                        "a ball facing either end would have stopped it, and one beside that would have turned it back",
                    )
                }
                (_, Fate::Reflected)
                    if cells.len() == 1
                        && frame.whole.step(frame.beam(port).cell, frame.inwards(port)) == Some(cells[0]) =>
                {
                    ("Open ends", "a ball right in front of it would have been a hit")
                }
                _ => (
                    "Follow the beam",
                    "a ball there would have stopped it, or turned it where the balls that are left cannot put it right",
                ),
            };
            (
                technique,
                ends(frame, port, fate),
                text!("the beam from {} {}; {how}", frame.port_name(port), frame.story(fate)),
            )
        }
        Reason::AllBeams => {
            let (support, clause) = effect(position, findings.layout.as_deref().unwrap_or(&findings.squares), cells[0]);
            let proof = text!("no layout of {} without it fits all the beams so far", params.balls());
            ("All the beams", support, clause.map_or(proof.clone(), |clause| text!("{clause}, and {proof}")))
        }
        Reason::Count => {
            let balls: Vec<_> = frame.inside().filter(|&cell| findings.squares[cell] == Square::Ball).collect();
            let why = text!("the beams prove {} elsewhere, and the box holds no more", counted(balls.len(), "ball"));
            ("Count", balls.into_iter().map(|cell| frame.name(cell)).collect(), why)
        }
    };
    cells.sort_unstable();
    entry(position, &cells, step.square, why).resting_on(support).by(technique)
}

/// The first step of which some square is wanted.
fn first_step(
    position: &Position,
    findings: &Findings,
    is_wanted: impl Fn(usize, Square) -> bool,
) -> Option<Hint<Move>> {
    findings.steps.iter().find_map(|step| {
        let cells: Vec<usize> = step.cells.iter().copied().filter(|&cell| is_wanted(cell, step.square)).collect();
        (!cells.is_empty()).then(|| tell(position, findings, step, cells))
    })
}

/// The beam whose straight way passes the most unknown squares.
fn probe(position: &Position, findings: &Findings) -> Option<Hint<Move>> {
    let frame = position.seen.frame;
    let unknown = |port: usize| {
        let (x, y) = frame.whole.place(frame.beam(port).cell);
        let is_upright = matches!(frame.inwards(port), Direction::Up | Direction::Down);
        let length = if is_upright { frame.whole.height } else { frame.whole.width };
        let lane = (0..3 * length).filter_map(|index| match is_upright {
            true => frame.whole.cell(x + index % 3 - 1, index / 3),
            false => frame.whole.cell(index / 3, y + index % 3 - 1),
        });
        lane.filter(|&cell| findings.squares[cell] == Square::Unknown).count()
    };
    let port = findings.open_ports().min_by_key(|&port| std::cmp::Reverse(unknown(port)))?;
    let why = match unknown(port) {
        0 => "the settled squares turn it towards some that are not".to_owned(),
        count => format!("its result is still open, with {} on or beside its line", counted(count, "unsettled square")),
    };
    let text = text!("Fire a beam from {}: {why}.", frame.port_name(port));
    Some(Hint::new(text, vec![frame.port_name(port)], vec![Move::Fire(port)]).by("Probe").sketched(Sketch::of(vec![])))
}

/// Once no beam can tell more, every layout that fits wins.
fn finish(position: &Position, layout: &[Square]) -> Hint<Move> {
    let differing =
        |square| position.seen.frame.inside().find(|&cell| layout[cell] == square && position.marks[cell] != square);
    if let Some(cell) = differing(Square::Empty) {
        let why = "your marks do not fit every beam, and there is a layout without this one that does";
        return entry(position, &[cell], Square::Empty, why.into()).by("A layout that fits");
    }
    let cell = differing(Square::Ball).unwrap_or_default();
    let (support, clause) = effect(position, layout, cell);
    let clause = clause.unwrap_or_else(|| "it makes up the number without changing any beam".into());
    let why = text!("{clause}. Another square may serve too, as any layout that fits every beam wins");
    entry(position, &[cell], Square::Ball, why).resting_on(support).by("A layout that fits")
}

impl Solver<Position> for Detective {
    fn solve(position: &Position, _: &Job) -> Fallible<Solution<Move>> {
        position.ensure_shut()?;
        let wrong = position.seen.frame.inside().filter(|&cell| position.marks[cell] != position.secret[cell]);
        Ok(Solution { moves: wrong.map(Move::Mark).chain([Move::Check]).collect(), remark: None })
    }

    fn hint(position: &Position, job: &Job) -> Fallible<Hint<Move>> {
        position.ensure_shut()?;
        let (seen, frame) = (&position.seen, position.seen.frame);
        let findings = Findings::new(seen, job)?;
        let is_complete = findings.open_ports().next().is_none();
        let fits = |port| frame.fate(&position.marks, port) == seen.fates[port].or(frame.fate(&findings.squares, port));
        if is_complete && position.can_check() && frame.ports().all(fits) {
            let text =
                text!("Press {}: your marks explain every beam, and no further beam could tell more.", frame.name(0));
            return Ok(Hint::new(text, vec![frame.name(0)], vec![Move::Check])
                .by("Check")
                .sketched(Sketch::of(vec![])));
        }
        let step = first_step(position, &findings, |cell, square| square == Square::Empty && position.is_marked(cell));
        let step = step.or_else(|| {
            first_step(position, &findings, |cell, square| entering(position, cell, square).next().is_some())
        });
        match step.or_else(|| probe(position, &findings)) {
            Some(hint) => Ok(hint),
            None => Ok(finish(position, &findings.last_layout()?)),
        }
    }

    fn checker(position: &Position, job: &Job) -> Fallible<Option<Checker<Position>>> {
        let (frame, proven) = (position.seen.frame, Findings::new(&position.seen, job)?.squares);
        let mistakes = move |position: &Position| {
            let is_wrong = |&cell: &usize| match proven[cell] {
                Square::Empty => position.is_marked(cell),
                Square::Ball => position.locked[cell] && !position.is_marked(cell),
                _ => false,
            };
            frame.inside().filter(is_wrong).map(|cell| frame.name(cell)).collect()
        };
        let remark = match position.broken_rules().is_empty() {
            true => "Marks and locks are checked only against what the fired beams prove.",
            false => "Each mark is checked by itself; together they do not explain the beams.",
        };
        Ok(Some(Checker { mistakes: Box::new(mistakes), remark }))
    }
}
