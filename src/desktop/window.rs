//! The event loop. It sleeps until something happens, answers the channel first, and draws only what has changed.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::WindowId;

use super::actions::Wish;
use super::events::Hands;
use super::picker::Picker;
use super::screen::Screen;
use super::sizing::Sizing;
use super::surface::{self, Surface};
use super::watch::Watch;
use super::{Display, system};
use crate::channel::Host;
use crate::engine::{Input, Waker};
use crate::table::{Command, Table, Tone};
use crate::words::{Fallible, warn};

const FRAME: Duration = Duration::from_micros(16_600);
/// The clock stops when nobody has touched the window for this long.
const ABANDONED: Duration = Duration::from_secs(300);

pub fn run(display: Display, event_loop: EventLoop<()>, mut host: Host) -> Fallible<()> {
    let proxy = event_loop.create_proxy();
    let waker: Waker = Arc::new(move || {
        let _ = proxy.send_event(());
    });
    host.wake_with(&waker)?;
    // winit panics at some requests on a broken connection. That is no fault of ours to report, and the game is
    // saved whatever the panic.
    let display = Arc::new(display);
    let (watched, report) = (Arc::downgrade(&display), panic::take_hook());
    panic::set_hook(Box::new(move |facts| {
        if !watched.upgrade().is_some_and(|display| display.is_lost()) {
            report(facts);
        }
    }));
    let mut app = App { display, host, waker, desk: None, failure: None };
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut app)));
    let closed = app.host.close();
    let fate = match (&closed, app.host.table.store()) {
        (Err(why), _) => format!(", and {why}"),
        (Ok(()), Some(_)) => "; the game is saved".to_owned(),
        (Ok(()), None) => String::new(),
    };
    // A window on a broken connection cannot be closed either.
    std::mem::forget(app.desk.take());
    match ran {
        Ok(Ok(())) if !system::x_is_lost() => app.failure.map_or(closed, Err),
        Err(_) if !app.display.is_lost() => Err(format!("the window met an internal error{fate}")),
        _ => Err(format!("the connection to the display is lost{fate}")),
    }
}

struct App {
    display: Arc<Display>,
    host: Host,
    waker: Waker,
    desk: Option<Desk>,
    failure: Option<String>,
}

/// All that exists while the window does.
struct Desk {
    surface: Surface,
    sizing: Sizing,
    screen: Screen,
    hands: Hands,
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
    fn open(event_loop: &ActiveEventLoop, display: &Display, table: &mut Table, waker: &Waker) -> Fallible<Self> {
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

    fn arrange(&mut self, table: &mut Table) {
        let now = Instant::now();
        let asked = self.sizing.settle(table, now).map(surface::physical);
        // Wayland grants a size at once, and sends no event.
        if let Some(size) = asked.and_then(|size| self.surface.window.request_inner_size(size)) {
            self.sizing.resized(surface::size_of(size), self.surface.is_filling(), now);
        }
        self.screen.keep_up(self.sizing.layout(table), table);
    }

    fn grant_wishes(&mut self, table: &mut Table, waker: &Waker) {
        for wish in self.screen.take_wishes(table) {
            let granted = match wish {
                Wish::Copy(text) => self.surface.clipboard.copy(text),
                Wish::Paste => self.surface.clipboard.paste().map(|text| {
                    self.screen.handle(Input::Paste(text), table);
                }),
                Wish::Pick(_) if self.picker.is_some() => Err("a file dialog is already open".to_owned()),
                Wish::Pick(purpose) => Picker::open(purpose, table, Arc::clone(waker)).map(|it| self.picker = Some(it)),
                Wish::Zoom(zoom) => self.sizing.zoom(zoom, table, Instant::now()),
            };
            granted.unwrap_or_else(|why| table.tell(Tone::Trouble, &why));
        }
    }

    /// Sees to whatever has come from other threads, or has fallen due.
    fn attend_to(&mut self, table: &mut Table, waker: &Waker, now: Instant) {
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

    fn handle(&mut self, event: WindowEvent, display: &Display, table: &mut Table) {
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
    fn schedule(&mut self, table: &Table, now: Instant) -> Option<Instant> {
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

impl App {
    fn pump(&mut self) {
        let Some(desk) = &mut self.desk else { return };
        desk.attend_to(&mut self.host.table, &self.waker, Instant::now());
        if self.host.pump(|table| desk.arrange(table)) {
            desk.screen.touch();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.desk.is_none() {
            let opened = Desk::open(event_loop, &self.display, &mut self.host.table, &self.waker);
            self.desk = opened.map_err(|why| self.failure = Some(why)).ok();
        }
    }

    /// The channel's answer does not wait for the frame that may come next.
    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.pump();
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some(desk), DeviceEvent::Button { button, state }) = (&mut self.desk, event) {
            desk.hands.raw_button(button, state);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            // The wheel works in a window that lacks the focus.
            WindowEvent::CursorEntered { .. } => event_loop.listen_device_events(DeviceEvents::Always),
            WindowEvent::CursorLeft { .. } => event_loop.listen_device_events(DeviceEvents::WhenFocused),
            _ => {}
        }
        if let Some(desk) = &mut self.desk {
            desk.handle(event, &self.display, &mut self.host.table);
            desk.grant_wishes(&mut self.host.table, &self.waker);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.pump();
        let Some(desk) = self.desk.as_mut().filter(|_| !self.host.is_done() && !system::x_is_lost()) else {
            return event_loop.exit();
        };
        desk.hands.rescaling = false;
        let deadline = desk.schedule(&self.host.table, Instant::now()).into_iter().chain(self.host.deadline()).min();
        event_loop.set_control_flow(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut desk) = self.desk.take() {
            desk.sizing.remember(&mut self.host.table);
        }
    }
}
