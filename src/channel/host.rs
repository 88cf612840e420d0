//! The table and its channel as an event loop drives them, with or without a window.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::Channel;
use crate::config::common;
use crate::engine::Waker;
use crate::error::{Fallible, error};
use crate::table::Table;
use crate::words::reason;

pub struct Host {
    pub table: Table,
    pub channel: Option<Channel>,
    signalled: Arc<AtomicBool>,
}

impl Host {
    pub fn new(table: Table, channel: Option<Channel>) -> Self {
        Self { table, channel, signalled: Arc::default() }
    }

    /// From now on jobs, the channel and the signals that ask us to end all call `waker`.
    pub fn wake_with(&mut self, waker: &Waker) -> Fallible<()> {
        self.table.work_in_background(Arc::clone(waker));
        if let Some(channel) = self.channel.as_mut().filter(|_| !self.table.settings().flag(&common::POLL)) {
            channel.watch_with(Arc::clone(waker));
        }
        let (signalled, waker) = (Arc::clone(&self.signalled), Arc::clone(waker));
        let listen = Signals::new([SIGINT, SIGTERM, SIGHUP]).and_then(|mut signals| {
            std::thread::Builder::new().name("signals".to_owned()).spawn(move || {
                for _ in signals.forever() {
                    signalled.store(true, Ordering::SeqCst);
                    waker();
                }
            })
        });
        listen.map(drop).map_err(|error| error!("cannot listen for signals: {}", reason(&error)))
    }

    /// Does everything that is due. True if anything that shows may have changed.
    /// `arrange` is the window's chance to give a new board its room before the files tell of its size.
    pub fn pump(&mut self, arrange: impl FnOnce(&mut Table)) -> bool {
        let now = Instant::now();
        self.table.attend_to(now);
        if let Some(channel) = &mut self.channel {
            channel.receive(&mut self.table, now);
        }
        arrange(&mut self.table);
        let changed = self.table.take_stale();
        match &mut self.channel {
            Some(channel) => channel.publish(&mut self.table, changed, now),
            None => drop(self.table.take_journal()),
        }
        // Publishing can itself have something to tell.
        changed | self.table.take_stale()
    }

    /// When `pump` is next needed if nothing wakes the loop before.
    pub fn deadline(&self) -> Option<Instant> {
        let channel = self.channel.as_ref().and_then(|channel| channel.deadline(&self.table, Instant::now()));
        channel.into_iter().chain(self.table.deadline()).min()
    }

    pub fn is_done(&self) -> bool {
        self.table.is_quitting() || self.signalled.load(Ordering::SeqCst)
    }

    /// Saves the game, and only then withdraws the channel, so that whoever sees it gone can resume.
    pub fn close(&mut self) -> Fallible<()> {
        let saved = self.table.close();
        self.channel = None;
        saved
    }

    pub fn run_headless(mut self) -> Fallible<()> {
        let (sender, wakes) = mpsc::sync_channel(1);
        let waker: Waker = Arc::new(move || {
            let _ = sender.try_send(());
        });
        self.wake_with(&waker)?;
        loop {
            self.pump(|_| {});
            if self.is_done() {
                return self.close();
            }
            let wait = self.deadline().map_or(Duration::MAX, |time| time.saturating_duration_since(Instant::now()));
            let _ = wakes.recv_timeout(wait);
        }
    }
}
