//! `expect`, which holds for the commands that came with it and for no others.

use base::error::{Error, Fallible, error};

/// Commands that came together share one: a write to the channel, a run of `-batch`, or a script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Lines(u64),
    Script,
}

/// A delivery's lines come one after another unless its writer is slow, so few are ever open at once.
const MOST_OPEN: usize = 64;

struct Expectation {
    delivery: Delivery,
    left: usize,
    /// Why they are refused, if it failed.
    refusal: Option<Error>,
}

#[derive(Default)]
pub struct Expectations(Vec<Expectation>);

impl Expectations {
    pub fn begin(&mut self, delivery: Delivery, wanted: u64, serial: u64, count: usize) -> Fallible<()> {
        let why = (wanted != serial).then(|| error!("the board has changed: the serial is {serial}, not {wanted}"));
        let refusal = why.as_ref().map(|why| error!("{why}, as an earlier expect required"));
        self.end(delivery);
        self.0.drain(..self.0.len().saturating_sub(MOST_OPEN));
        self.0.push(Expectation { delivery, left: count, refusal });
        why.map_or(Ok(()), Err)
    }

    pub fn end(&mut self, delivery: Delivery) {
        self.0.retain(|open| open.delivery != delivery);
    }

    pub fn covers(&self, delivery: Delivery) -> bool {
        self.0.iter().any(|open| open.delivery == delivery && open.left > 0)
    }

    /// Counts one command, and fails if it is to be refused.
    pub fn admit(&mut self, delivery: Delivery) -> Fallible<()> {
        let Some(open) = self.0.iter_mut().find(|open| open.delivery == delivery && open.left > 0) else {
            return Ok(());
        };
        open.left -= 1;
        open.refusal.clone().map_or(Ok(()), Err)
    }
}
