//! Which control the pointer and the keyboard are on, and what their input sets off.

use crate::{Button, Input, Key, Keystroke, Point, Rect};

/// The controls of one pass, each known by the action that it sets off.
pub struct Controls<A> {
    /// Each with its place and the part of the plane in which it shows.
    pub(super) list: Vec<(A, Rect, Rect)>,
    pub(super) scroller: Option<Scroller>,
}

#[derive(Clone, Copy)]
pub(super) struct Scroller {
    pub view: Rect,
    pub track: Rect,
    /// The height of what is in it.
    pub length: i32,
    pub line: i32,
}

impl Scroller {
    pub fn furthest(self) -> i32 {
        (self.length - self.view.h).max(0)
    }
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { list: Vec::new(), scroller: None }
    }
}

impl<A: Clone + PartialEq> Controls<A> {
    pub fn actions(&self) -> impl Iterator<Item = &A> {
        self.list.iter().map(|(action, ..)| action)
    }

    /// Each control that is not scrolled out of view, with the part of it that shows.
    pub fn shown(&self) -> impl Iterator<Item = (&A, Rect)> {
        self.list.iter().filter_map(|(action, rect, clip)| {
            let (top, bottom) = (rect.y.max(clip.y), rect.bottom().min(clip.bottom()));
            (top < bottom && rect.w > 0).then_some((action, Rect { y: top, h: bottom - top, ..*rect }))
        })
    }

    pub fn place_of(&self, wanted: &A) -> Option<Rect> {
        self.list.iter().find(|(action, ..)| action == wanted).map(|&(_, rect, _)| rect)
    }

    fn at(&self, point: Point) -> Option<A> {
        self.shown().filter(|(_, rect)| rect.contains(point)).last().map(|(action, _)| action.clone())
    }

    fn following(&self, from: Option<&A>, backwards: bool) -> Option<A> {
        let count = self.list.len();
        let index = match from.and_then(|from| self.actions().position(|action| action == from)) {
            Some(index) => (index + if backwards { count - 1 } else { 1 }) % count,
            None if backwards => count.checked_sub(1)?,
            None => 0,
        };
        self.actions().nth(index).cloned()
    }

    /// The nearest control that lies wholly on that side, the better for being in line.
    fn towards(&self, from: Rect, key: Key) -> Option<A> {
        let cost = |to: Rect| {
            let (across, down) = ((to.centre().x - from.centre().x).abs(), (to.centre().y - from.centre().y).abs());
            let (gap, aside) = match key {
                Key::Left if down < from.h => (from.x - to.right(), down),
                Key::Right if down < from.h => (to.x - from.right(), down),
                Key::Up => (from.y - to.bottom(), across),
                Key::Down => (to.y - from.bottom(), across),
                _ => return None,
            };
            (gap >= 0).then_some(16 * gap + aside)
        };
        let costs = self.list.iter().filter_map(|(action, rect, _)| Some((cost(*rect)?, action)));
        costs.min_by_key(|&(cost, _)| cost).map(|(_, action)| action.clone())
    }
}

/// All that a layer of controls remembers between passes.
#[derive(Clone, PartialEq)]
pub struct Attention<A> {
    pub hover: Option<A>,
    pub pressed: Option<A>,
    pub focus: Option<A>,
    pub scroll: i32,
    dragging_bar: bool,
}

impl<A> Default for Attention<A> {
    fn default() -> Self {
        Self { hover: None, pressed: None, focus: None, scroll: 0, dragging_bar: false }
    }
}

impl<A: Clone + PartialEq> Attention<A> {
    /// Follows the input, and returns the action that it sets off, if any.
    pub fn handle(&mut self, input: &Input, controls: &Controls<A>) -> Option<A> {
        let scroller = controls.scroller;
        let mut chosen = None;
        match *input {
            Input::Press { button: Button::Left, at, .. } => {
                self.dragging_bar = scroller.is_some_and(|bar| bar.furthest() > 0 && bar.track.contains(at));
                self.pressed = controls.at(at).filter(|_| !self.dragging_bar);
                self.follow(at, controls);
            }
            Input::Motion(at) => self.follow(at, controls),
            Input::Release { button: Button::Left, at, .. } => {
                self.dragging_bar = false;
                chosen = self.pressed.take().filter(|pressed| controls.at(at).as_ref() == Some(pressed));
            }
            Input::Wheel { up, .. } => self.scroll += scroller.map_or(0, |bar| bar.line * if up { -3 } else { 3 }),
            Input::Key(stroke) => chosen = self.key(stroke, controls),
            _ => {}
        }
        self.scroll = self.scroll.clamp(0, scroller.map_or(0, Scroller::furthest));
        chosen
    }

    fn follow(&mut self, at: Point, controls: &Controls<A>) {
        match controls.scroller.filter(|_| self.dragging_bar) {
            Some(Scroller { view, length, .. }) => {
                let share = (at.y - view.y) as f32 / view.h.max(1) as f32;
                self.scroll = (share * length as f32) as i32 - view.h / 2;
            }
            None => self.hover = controls.at(at),
        }
    }

    fn key(&mut self, Keystroke { key, held }: Keystroke, controls: &Controls<A>) -> Option<A> {
        let here = self.focus.as_ref().and_then(|focus| controls.place_of(focus));
        let (line, page) = controls.scroller.map_or((0, 0), |bar| (bar.line, (bar.view.h - bar.line).max(bar.line)));
        let next = match key {
            Key::Enter | Key::Char(' ') if !held.ctrl => return self.focus.clone().filter(|_| here.is_some()),
            Key::Tab => controls.following(self.focus.as_ref(), held.shift),
            Key::Up | Key::Down | Key::Left | Key::Right => {
                here.map_or_else(|| controls.following(None, false), |here| controls.towards(here, key))
            }
            _ => None,
        };
        match (next, key) {
            (Some(next), _) => self.focus_on(next, controls),
            (_, Key::Up) => self.scroll -= 2 * line,
            (_, Key::Down) => self.scroll += 2 * line,
            (_, Key::PageUp) => self.scroll -= page,
            (_, Key::PageDown) => self.scroll += page,
            (_, Key::Home) => self.scroll = 0,
            (_, Key::End) => self.scroll = i32::MAX,
            _ => {}
        }
        None
    }

    /// Moves the focus, and scrolls to bring it into view.
    pub fn focus_on(&mut self, action: A, controls: &Controls<A>) {
        let found = controls.list.iter().find(|(known, ..)| *known == action).zip(controls.scroller);
        if let Some(((_, rect, _), bar)) = found.filter(|((_, _, clip), bar)| *clip == bar.view) {
            let (above, below) = (rect.y - bar.line - bar.view.y, rect.bottom() + bar.line - bar.view.bottom());
            let scroll = self.scroll.min(bar.furthest()) + below.max(0).min(above);
            self.scroll = scroll.clamp(0, bar.furthest());
        }
        self.focus = Some(action);
    }
}
