//! The event loop. It sleeps until something happens, answers the channel first, and draws only what has changed.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::WindowId;

use super::desk::Desk;
use super::{Display, system};
use crate::channel::Host;
use crate::engine::Waker;
use crate::error::{Error, Fallible, error};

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
        Err(_) if !app.display.is_lost() => Err(error!("the window met an internal error{fate}")),
        _ => Err(error!("the connection to the display is lost{fate}")),
    }
}

struct App {
    display: Arc<Display>,
    host: Host,
    waker: Waker,
    desk: Option<Desk>,
    failure: Option<Error>,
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
