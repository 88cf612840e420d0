//! Long work: off the event loop, with progress, and stoppable.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use base::error::{Fallible, error};
use base::words::reason;

/// Searches recurse once for each guess.
const STACK_BYTES: usize = 32 << 20;

/// Rouses the event loop from another thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub type Work<T> = Box<dyn FnOnce(&Job) -> Fallible<T> + Send>;

/// The worker's side of a job.
#[derive(Default)]
pub struct Job {
    stopped: AtomicBool,
    thousandths: AtomicU32,
    offer: Mutex<Option<String>>,
    wake: Option<Waker>,
}

impl Job {
    /// `wake` is called when it has something to show, and when it ends.
    pub fn waking(wake: Waker) -> Self {
        Self { wake: Some(wake), ..Self::default() }
    }

    /// Fails once the job has been told to stop. Call it at least every few milliseconds.
    #[inline]
    pub fn check(&self) -> Fallible<()> {
        if self.stopped.load(Ordering::Relaxed) { Err(error!("stopped before it was done")) } else { Ok(()) }
    }

    pub fn stop(&self) {
        self.stopped.store(true, Ordering::Relaxed);
    }

    /// Says how much is done, for work that knows.
    pub fn report(&self, done: usize, all: usize) {
        self.thousandths.store((done.min(all) * 1000 / all.max(1)) as u32, Ordering::Relaxed);
    }

    /// Shows a move as the best so far. Each replaces the one before, and the last stays if the job is cut off.
    pub fn offer(&self, notation: String) {
        let unseen = self.offer.lock().unwrap_or_else(PoisonError::into_inner).replace(notation);
        if let Some(wake) = self.wake.as_ref().filter(|_| unseen.is_none()) {
            wake();
        }
    }

    pub fn has_offer(&self) -> bool {
        self.offer.lock().unwrap_or_else(PoisonError::into_inner).is_some()
    }

    pub fn take_offer(&self) -> Option<String> {
        self.offer.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub fn share_done(&self) -> Option<f32> {
        Some(self.thousandths.load(Ordering::Relaxed) as f32 / 1000.0).filter(|&share| share > 0.0)
    }
}

/// The owner's side. Dropping it stops the work.
pub struct Running<T> {
    pub job: Arc<Job>,
    result: Receiver<Fallible<T>>,
}

impl<T: Send + 'static> Running<T> {
    pub fn start(work: Work<T>, wake: Waker) -> Fallible<Self> {
        Self::start_as(Arc::new(Job::waking(wake)), work)
    }

    /// For work that must own its job.
    pub fn start_as(job: Arc<Job>, work: Work<T>) -> Fallible<Self> {
        let (sender, result) = mpsc::channel();
        let shared = Arc::clone(&job);
        let run = move || {
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&shared)));
            let _ = sender.send(outcome.unwrap_or_else(|_| Err(error!("the job met an internal error"))));
            shared.wake.iter().for_each(|wake| wake());
        };
        let spawned = thread::Builder::new().name("job".to_owned()).stack_size(STACK_BYTES).spawn(run);
        spawned.map_err(|error| error!("cannot start a thread: {}", reason(&error)))?;
        Ok(Self { job, result })
    }

    /// The result, if it comes within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<Fallible<T>> {
        match self.result.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(error!("the job ended without a result"))),
        }
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.job.stop();
    }
}
