//! Any board for a reader: its targets with what each holds, and whatever else the game writes on it.

use std::collections::{BTreeMap, HashMap};
use std::mem::discriminant;

use accesskit::{Node, NodeId, Role};
use engine::{Player, Steering, Target, TargetId};
use paint::widgets::{Kind, Outline, Part};
use paint::{Canvas, Rect};
use session::Session;

use super::tree::{Meaning, Tree, node_of, placed};
use crate::panes::{Axis, Panes};

/// Each is an object on the bus. A larger board has those that are nearest to the cursor.
const MOST_TARGETS: usize = 2000;
const MOST_NEIGHBOURS: usize = 12;

/// What the targets hold, kept from one change of the board to the next.
#[derive(Default)]
pub struct Values {
    /// The deal and the serial.
    of: (u64, u64),
    known: HashMap<TargetId, Option<String>>,
}

impl Values {
    /// Returns those that have changed since the last call, with what they now hold.
    pub fn keep_up(&mut self, session: &Session) -> Vec<(TargetId, String)> {
        let now = (session.games.deals(), session.companion.serial());
        let (before, mut changed) = (std::mem::replace(&mut self.of, now), Vec::new());
        let Some(board) = session.games.board().filter(|_| before != now) else { return changed };
        let mut known = std::mem::take(&mut self.known);
        // A game need not know the names of another board, nor of a part that has gone.
        for Target { name, .. } in board.shown_targets(session.viewport.tile()).iter().filter(|_| before.0 == now.0) {
            let Some(was) = known.remove(name) else { continue };
            changed.extend(self.of(name, session).filter(|it| Some(it) != was.as_ref()).map(|it| (name.clone(), it)));
        }
        changed
    }

    fn of(&mut self, name: &TargetId, session: &Session) -> Option<String> {
        self.known.entry(name.clone()).or_insert_with(|| session.games.board()?.spoken(name)).clone()
    }
}

struct Place {
    target: Target,
    value: Option<String>,
    /// The control or the words that a workshop draws there.
    part: Option<Part>,
}

#[derive(Default)]
pub struct Reading {
    places: Vec<Place>,
    /// What is drawn on no target.
    loose: Vec<Part>,
    cursor: Option<TargetId>,
    panes: Option<Panes>,
}

fn is_same_kind(one: &TargetId, other: &TargetId) -> bool {
    match (one, other) {
        (TargetId::Site(one, ..), TargetId::Site(other, ..)) => one == other,
        (TargetId::Numbered(one, _), TargetId::Numbered(other, _)) => one == other,
        _ => discriminant(one) == discriminant(other),
    }
}

pub fn read(session: &Session, panes: Option<Panes>, values: &mut Values) -> Reading {
    let Some(board) = session.games.board().filter(|_| !session.games.is_paused()) else { return Reading::default() };
    let cursor = board.cursor(Player::Human).map(|cursor| cursor.target);
    let mut targets = board.shown_targets(session.viewport.tile()).to_vec();
    if targets.len() > MOST_TARGETS {
        let at =
            targets.iter().find(|it| Some(&it.name) == cursor.as_ref()).map(|it| it.rect.centre()).unwrap_or_default();
        let distance = |it: &Target| (it.rect.centre().x - at.x).abs().max((it.rect.centre().y - at.y).abs());
        let mut distances: Vec<i32> = targets.iter().map(distance).collect();
        let furthest = *distances.select_nth_unstable(MOST_TARGETS).1;
        targets.retain(|it| distance(it) < furthest);
    }
    let place = |target: Target| {
        let value = board.drafted(&target.name).or_else(|| values.of(&target.name, session));
        Place { value, target, part: None }
    };
    let mut reading = Reading { places: targets.into_iter().map(place).collect(), loose: Vec::new(), cursor, panes };
    let mut outline = Outline::default();
    session.draw(true, &mut Canvas::listening(&mut outline));
    let is_workshop = session.games.puzzle().is_some_and(|puzzle| puzzle.extras().steering == Steering::Own);
    // On any other board, the words are those that the targets hold.
    for part in outline.parts.into_iter().filter(|part| is_workshop || matches!(part.kind, Kind::Field(_))) {
        reading.assign(part, session.size().h / 4);
    }
    reading
}

impl Reading {
    /// Gives it to the target on which it lies. One that is taller than `tallest` is a whole pane, and takes no words.
    fn assign(&mut self, part: Part, tallest: i32) {
        let fits = |place: &&mut Place| {
            let rect = place.target.rect;
            match part.face {
                Some(_) => (rect.x, rect.w) == (part.rect.x, part.rect.w) && rect.overlaps(part.rect),
                None => rect.h <= tallest && rect.contains(part.rect.centre()),
            }
        };
        match self.places.iter_mut().filter(fits).min_by_key(|place| place.target.rect.h) {
            Some(Place { part: known @ None, .. }) => *known = Some(part),
            Some(Place { part: Some(known), .. }) if known.face.is_none() => match part.face {
                Some(_) => self.loose.push(std::mem::replace(known, part)),
                None => known.name = format!("{}, {}", known.name, part.name),
            },
            // A stray sign or digit means nothing without its place.
            _ if part.face.is_none() && part.name.chars().count() < 3 => {}
            _ => self.loose.push(part),
        }
    }

    /// What is written on no target.
    pub fn words(&self) -> Vec<String> {
        self.loose.iter().filter(|part| part.face.is_none()).map(|part| part.name.clone()).collect()
    }

    fn in_window(&self, rect: Rect) -> Rect {
        let corner = self.panes.as_ref().map_or(rect.corner(), |panes| panes.map(rect.corner(), Axis::in_window));
        Rect { x: corner.x, y: corner.y, ..rect }
    }

    /// What the eye takes in with a target: the edges, points and clues that touch it, and the clues in line with a cell.
    fn surroundings(&self, Target { name, rect, .. }: &Target) -> String {
        let is_cell = |name: &TargetId| matches!(name, TargetId::Cell(..));
        let cells =
            self.places.iter().filter(|it| is_cell(&it.target.name)).map(|it| it.target.rect).reduce(Rect::union);
        let is_clue = |other: &Target| {
            let at = other.rect.centre();
            let is_in_line = (rect.x..rect.right()).contains(&at.x) || (rect.y..rect.bottom()).contains(&at.y);
            is_cell(name) && is_in_line && cells.is_some_and(|cells| !cells.contains(at))
        };
        let is_near = |other: &Target| match (name, &other.name) {
            (&TargetId::Cell(row, column), TargetId::Span(ends))
            | (TargetId::Span(ends), &TargetId::Cell(row, column)) => ends.contains(&(row, column)),
            _ => !is_same_kind(name, &other.name) && (rect.inset(-1).overlaps(other.rect) || is_clue(other)),
        };
        let near = self.places.iter().filter(|other| is_near(&other.target));
        let told = near.filter_map(|other| Some(format!("{}: {}", other.target.name, other.value.as_ref()?)));
        told.take(MOST_NEIGHBOURS).collect::<Vec<_>>().join("; ")
    }

    fn node(&self, Place { target, value, part }: &Place) -> Node {
        let (name, rect) = (&target.name, self.in_window(target.rect));
        let mut node = match (part, value) {
            (Some(part @ Part { kind: Kind::Field(_), .. }), _) | (Some(part @ Part { face: Some(_), .. }), None) => {
                node_of(part)
            }
            _ => {
                let is_button = target.clickable && value.is_none() && !matches!(name, TargetId::Cell(..));
                let mut node = placed(if is_button { Role::Button } else { Role::GridCell }, rect);
                let words = value.as_ref().or(part.as_ref().map(|part| &part.name));
                let words = words.filter(|words| !words.eq_ignore_ascii_case(&name.to_string()));
                node.set_label(words.map_or(name.to_string(), |words| format!("{name}, {words}")));
                node
            }
        };
        // A sign on a button is less telling than its target's name.
        if let Some(sign) = node.label().filter(|label| !label.contains(char::is_alphanumeric)) {
            node.set_label(format!("{name} {sign}").trim_end());
        }
        if target.clickable {
            node.add_action(accesskit::Action::Click);
        }
        if self.cursor.as_ref() == Some(name) && node.role() == Role::GridCell {
            node.set_description(self.surroundings(target));
        }
        node
    }

    /// The focus goes to the cursor, to a field that is open, or else to the board as a whole.
    pub fn add_to(self, tree: &mut Tree, mut board: Node) -> NodeId {
        let (mut rows, mut others) = (BTreeMap::<usize, (Rect, Vec<NodeId>)>::new(), Vec::new());
        for place in &self.places {
            let (name, rect) = (&place.target.name, self.in_window(place.target.rect));
            let kind = place.part.as_ref().map_or(&Kind::Button, |part| &part.kind);
            let id = tree.add_part(("target", name), self.node(place), kind);
            tree.meanings.insert(id, Meaning::Target(name.clone()));
            tree.focus = tree.focus.or((self.cursor.as_ref() == Some(name)).then_some(id));
            if let TargetId::Cell(row, _) = name {
                let (whole, cells) = rows.entry(*row).or_insert((rect, Vec::new()));
                *whole = whole.union(rect);
                cells.push(id);
            } else {
                others.push(id);
            }
        }
        if rows.is_empty() {
            board.set_role(Role::Group);
        }
        for (row, (rect, cells)) in rows {
            let mut node = placed(Role::Row, rect);
            node.set_children(cells);
            board.push_child(tree.add(("row", row), node));
        }
        for (index, part) in self.loose.iter().enumerate() {
            let id = tree.add_part(("written", index), node_of(part), &part.kind);
            if matches!(part.kind, Kind::Field(_)) && part.face.is_some_and(|face| face.focused) {
                tree.meanings.insert(id, Meaning::Board);
                tree.focus = Some(id);
            }
            board.push_child(id);
        }
        others.into_iter().for_each(|id| board.push_child(id));
        let id = tree.add("board", board);
        tree.meanings.insert(id, Meaning::Board);
        tree.focus.get_or_insert(id);
        id
    }
}
