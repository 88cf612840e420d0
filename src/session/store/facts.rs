//! The records that say how a game stands. A save's header has them, and each entry of a journal has them anew.

use base::error::Fallible;
use engine::{History, PlayStats, Player};

use super::record::{Record, put, put_some};

const CHECKPOINTS: [(Player, &str); 2] = [(Player::Human, "CHECKPT"), (Player::Companion, "ITSCHECK")];

/// With `timed`, the time goes under Tatham's key.
pub fn write(text: &mut String, stats: &PlayStats, history: &History, view: Option<&str>, timed: bool) {
    for (key, holds) in [("ASSISTED", stats.assisted), ("DEALT", stats.dealt), ("COUNTED", stats.counted)] {
        if holds {
            put(text, key, "1");
        }
    }
    put_some(text, "HINTS", Some(stats.hints).filter(|&count| count > 0));
    put_some(text, "UI", view);
    let seconds = (!stats.elapsed.is_zero()).then(|| format!("{:.3}", stats.elapsed.as_secs_f64()));
    put_some(text, if timed { "TIME" } else { "ELAPSED" }, seconds);
    CHECKPOINTS.into_iter().for_each(|(player, key)| put_some(text, key, history.checkpoint(player)));
    put_some(text, "DIALECT", stats.dialect.as_ref());
}

#[derive(Default)]
pub struct Facts<'a> {
    pub stats: PlayStats,
    pub view: Option<&'a str>,
    checkpoints: [Option<Record<'a>>; 2],
}

impl<'a> Facts<'a> {
    /// Any other record is passed over.
    pub fn read(&mut self, record: Record<'a>) -> Fallible<()> {
        match record.key {
            "ASSISTED" => self.stats.assisted = true,
            "DEALT" => self.stats.dealt = true,
            "COUNTED" => self.stats.counted = true,
            "ELAPSED" | "TIME" => self.stats.elapsed = record.seconds()?,
            "HINTS" => self.stats.hints = record.number(0, u32::MAX as usize)? as u32,
            "DIALECT" => self.stats.dialect = Some(record.value.to_owned()),
            "UI" => self.view = Some(record.value),
            "CHECKPT" => self.checkpoints[Player::Human as usize] = Some(record),
            "ITSCHECK" => self.checkpoints[Player::Companion as usize] = Some(record),
            _ => {}
        }
        Ok(())
    }

    pub fn set_checkpoints(&self, history: &mut History) -> Fallible<()> {
        for ((player, _), record) in CHECKPOINTS.into_iter().zip(self.checkpoints) {
            let number = record.map(|record| record.number(0, history.tree().newest())).transpose()?;
            history.set_checkpoint(player, number);
        }
        Ok(())
    }
}
