//! An open window: what its events do, and when it is drawn.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;

use super::Display;
use super::actions::Wish;
use super::events::Hands;
use super::picker::Picker;
use super::screen::Screen;
use super::sizing::Sizing;
use super::surface::{self, Surface};
use super::watch::Watch;
use crate::engine::{Input, Waker};
use crate::error::{Fallible, error};
use crate::table::{Command, Table, Tone};
use crate::words::warn;

const FRAME: Duration = Duration::from_micros(16_600);
/// The clock stops when nobody has touched the window for this long.
const ABANDONED: Duration = Duration::from_secs(300);

/// All that exists while the window does.
pub struct Desk {
    surface: Surface,
    pub sizing: Sizing,
    pub screen: Screen,
    pub hands: Hands,
    watch: Watch,
    picker: Option<Picker>,
    focused: bool,
    /// When the person last touched the window, while they count as being at it.
    touched: Option<Instant>,
    drawn: Instant,
    /// A frame has been asked for. A hidden window on Wayland may never be given it.
    awaiting_frame: bool,
    /// The last frame was part of a motion.
    moving: bool,
    changes_at: Option<Instant>,
    cannot_draw: bool,
}

impl Desk {
    pub fn open(event_loop: &ActiveEventLoop, display: &Display, table: &mut Table, waker: &Waker) -> Fallible<Self> {
        let (screen, scale) = surface::likely_screen(event_loop);
        let mut sizing = Sizing::new(table, screen, scale);
        let surface = Surface::open(event_loop, display, table, sizing.layout(table).window)?;
        let (actual, now) = (surface.window.scale_factor() as f32, Instant::now());
        if actual != scale {
            let size = sizing.rescaled(actual, table, now);
            let granted = surface.window.request_inner_size(surface::physical(size));
            granted.into_iter().for_each(|size| sizing.resized(surface::size_of(size), false, now));
        }
        if let Some(first) = table.resource_warnings().first() {
            table.tell(Tone::Notice, first);
        }
        Ok(Self {
            surface,
            screen: Screen::new(sizing.layout(table), table),
            sizing,
            hands: Hands::default(),
            watch: Watch::new(table.resources(), Arc::clone(waker)),
            picker: None,
            focused: false,
            touched: None,
            drawn: now.checked_sub(FRAME).unwrap_or(now),
            awaiting_frame: false,
            moving: false,
            changes_at: None,
            cannot_draw: false,
        })
    }

    pub fn arrange(&mut self, table: &mut Table) {
        let now = Instant::now();
        let asked = self.sizing.settle(table, now).map(surface::physical);
        // Wayland grants a size at once, and sends no event.
        if let Some(size) = asked.and_then(|size| self.surface.window.request_inner_size(size)) {
            self.sizing.resized(surface::size_of(size), self.surface.is_filling(), now);
        }
        self.screen.keep_up(self.sizing.layout(table), table);
    }

    pub fn grant_wishes(&mut self, table: &mut Table, waker: &Waker) {
        for wish in self.screen.take_wishes(table) {
            let granted = match wish {
                Wish::Copy(text) => self.surface.clipboard.copy(text),
                Wish::Paste => self.surface.clipboard.paste().map(|text| {
                    self.screen.handle(Input::Paste(text), table);
                }),
                Wish::Pick(_) if self.picker.is_some() => Err(error!("a file dialog is already open")),
                Wish::Pick(purpose) => Picker::open(purpose, table, Arc::clone(waker)).map(|it| self.picker = Some(it)),
                Wish::Zoom(zoom) => self.sizing.zoom(zoom, table, Instant::now()),
            };
            granted.unwrap_or_else(|why| table.tell(Tone::Trouble, &why.to_string()));
        }
    }

    /// Sees to whatever has come from other threads, or has fallen due.
    pub fn attend_to(&mut self, table: &mut Table, waker: &Waker, now: Instant) {
        if let Some((purpose, answer)) =
            self.picker.as_ref().and_then(|picker| Some((picker.purpose, picker.answer()?)))
        {
            match answer {
                Ok(path) => drop(path.map(|path| table.act(purpose.command(path)))),
                Err(_) => self.screen.ask_for_typed_name(purpose, table),
            }
            self.picker = None;
            self.screen.touch();
        }
        if self.watch.has_fired(now) {
            self.watch = Watch::new(table.resources(), Arc::clone(waker));
            let warnings = table.reread_resources();
            warnings.iter().for_each(|why| warn(why));
            match warnings.first() {
                Some(first) => table.tell(Tone::Notice, first),
                None => table.tell(Tone::Plain, "Read the resources again"),
            }
        }
        if self.touched.take_if(|touched| *touched + ABANDONED <= now).is_some() {
            table.set_attended(false);
        }
        self.screen.dirty |= self.changes_at.take_if(|time| *time <= now).is_some();
    }

    fn set_attended(&mut self, attended: bool, table: &mut Table) {
        let was_running = table.clock_runs();
        self.touched = attended.then(Instant::now);
        table.set_attended(attended);
        self.screen.dirty |= table.clock_runs() != was_running;
    }

    fn draw(&mut self, table: &mut Table) {
        let now = Instant::now();
        let before = std::mem::replace(&mut self.drawn, now);
        self.arrange(table);
        self.moving = table.tick(if self.moving { (now - before).as_secs_f32() } else { 0.0 });
        let shown = self.surface.show(self.screen.layout.window, |canvas| self.screen.draw(table, canvas));
        if let Err(why) = &shown
            && !self.cannot_draw
        {
            warn(why);
        }
        (self.cannot_draw, self.awaiting_frame, self.screen.dirty) = (shown.is_err(), false, self.moving);
        self.changes_at = self.screen.next_change(table).map(|wait| Instant::now() + wait);
    }

    pub fn handle(&mut self, event: WindowEvent, display: &Display, table: &mut Table) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => drop(table.act(Command::Quit)),
            WindowEvent::RedrawRequested => return self.draw(table),
            WindowEvent::Resized(size) => {
                self.sizing.resized(surface::size_of(size), self.surface.is_filling(), Instant::now());
            }
            WindowEvent::ScaleFactorChanged { scale_factor, mut inner_size_writer } => {
                self.hands.rescale(scale_factor / f64::from(self.sizing.layout(table).scale));
                let size = self.sizing.rescaled(scale_factor as f32, table, Instant::now());
                let _ = inner_size_writer.request_inner_size(surface::physical(size));
                return;
            }
            WindowEvent::DroppedFile(path) => drop(table.act(Command::Load(path))),
            WindowEvent::Occluded(true) => self.set_attended(false, table),
            ref event => {
                match *event {
                    WindowEvent::Focused(focused) => {
                        self.focused = focused;
                        self.set_attended(false, table);
                    }
                    WindowEvent::MouseInput { .. } | WindowEvent::KeyboardInput { is_synthetic: false, .. } => {
                        self.set_attended(true, table);
                    }
                    WindowEvent::CursorMoved { .. } if self.focused => self.set_attended(true, table),
                    _ => {}
                }
                self.hands.follow(event, display, &mut self.screen, table);
            }
        }
        self.arrange(table);
    }

    /// Asks for a frame if one is needed and due, and says when the loop must next wake for the window's sake.
    pub fn schedule(&mut self, table: &Table, now: Instant) -> Option<Instant> {
        let mut frame_at = Some(self.drawn + FRAME).filter(|_| self.screen.dirty && !self.awaiting_frame);
        if frame_at.take_if(|time| *time <= now).is_some() {
            self.awaiting_frame = true;
            self.surface.window.request_redraw();
        }
        if self.screen.dirty {
            self.surface.set_title(table.title());
        }
        let abandoned = self.touched.filter(|_| table.clock_runs()).map(|touched| touched + ABANDONED);
        [frame_at, abandoned, self.changes_at, self.sizing.deadline(), self.watch.deadline()]
            .into_iter()
            .flatten()
            .min()
    }
}
