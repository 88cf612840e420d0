//! Counting a solved game, and the records that the panel and the title show.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use base::config::{Settings, common};
use base::error::Fallible;
use base::files::{self, MIB};
use base::words::{counted, one_line};
use engine::{About, Best, Form, Scoring};

use super::{Session, Tone};
use crate::store::{Records, Tally};

/// `4:05`, or `1:04:05`.
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn score_text(scoring: Scoring, score: u64) -> String {
    match scoring {
        Scoring::Time => clock_text(Duration::from_millis(score)),
        Scoring::Moves | Scoring::Levels => counted(score as usize, "move"),
    }
}

/// The login name, as the environment or the password file gives it.
fn login_name() -> Option<String> {
    let from_environment =
        ["LOGNAME", "USER"].iter().find_map(|key| std::env::var(key).ok().filter(|name| !name.is_empty()));
    from_environment.or_else(|| {
        let id = rustix::process::getuid().as_raw().to_string();
        let accounts = std::fs::read_to_string("/etc/passwd").ok()?;
        let account = accounts.lines().find(|line| line.split(':').nth(2) == Some(&id))?;
        account.split(':').next().map(str::to_owned)
    })
}

fn user_name(settings: &Settings) -> String {
    let name = settings.text(&common::USER).map(str::to_owned).or_else(login_name);
    one_line(name.as_deref().unwrap_or("nobody").trim())
}

/// The records in the old program's score file, if the settings name one.
fn inherited(about: &About, settings: &Settings) -> Fallible<Records> {
    let mut records = Records::default();
    let Some((legacy, name)) = about.legacy.and_then(|legacy| Some((legacy, settings.text(&legacy.score_file)?)))
    else {
        return Ok(records);
    };
    let scores = (legacy.read_scores)(&files::read_text(Path::new(name), MIB)?);
    for (params, best) in scores.map_err(|why| why.at(name))? {
        records.records.entry(params).or_default().offer(best);
    }
    Ok(records)
}

impl Session {
    /// Reads a game's records and progress. Whatever can be read is kept even if the rest fails.
    pub fn try_read_records(&mut self, about: &About) -> Fallible<()> {
        let own = self.store.as_ref().map(|store| Records::read(&store.records_file(about.name))).transpose();
        let old = inherited(about, &self.resources.settings(&about.scope()));
        self.records = own.clone().ok().flatten().unwrap_or_default();
        self.inherited = old.clone().unwrap_or_default();
        own.and(old).map(drop)
    }

    pub(super) fn read_records(&mut self) {
        if let Some(Err(why)) = self.about().map(|about| self.try_read_records(about)) {
            self.complain(&why.to_string());
        }
    }

    /// By PARAMS, with the old program's records where they are better.
    pub fn records(&self) -> BTreeMap<String, Tally> {
        let mut records = self.records.records.clone();
        for (params, tally) in &self.inherited.records {
            tally.best.clone().map(|best| records.entry(params.clone()).or_default().offer(best));
        }
        records
    }

    /// The record for boards like the present one.
    pub fn record(&self) -> Option<&Best> {
        let params = self.board()?.params(Form::Record);
        let bests = [&self.records, &self.inherited]
            .into_iter()
            .filter_map(|records| records.records.get(&params)?.best.as_ref());
        bests.min_by_key(|best| best.score)
    }

    pub(super) fn update_records(&mut self, change: impl Fn(&mut Records)) {
        let file = self.store.as_ref().zip(self.about()).map(|(store, about)| store.records_file(about.name));
        match file.map(|file| Records::update(&file, &change)) {
            Some(Ok(records)) => self.records = records,
            Some(Err(why)) => {
                change(&mut self.records);
                self.complain(&why.to_string());
            }
            None => change(&mut self.records),
        }
    }

    pub(super) fn keep_earnings(&mut self) {
        let earned = self.board().map(|board| board.earned(&self.records.progress)).unwrap_or_default();
        if earned.iter().any(|(key, value)| self.records.progress.get(key) != Some(value)) {
            self.update_records(|records| records.progress.extend(earned.clone()));
        }
    }

    pub(super) fn recall_progress(&mut self) {
        self.play.iter_mut().for_each(|play| play.board.recall(&self.records.progress));
    }

    /// The size that this puzzle's window last had, before the display's scale.
    pub fn window_size(&self) -> Option<(u16, u16)> {
        self.records.window.filter(|_| self.play.is_some())
    }

    pub fn remember_window_size(&mut self, size: Option<(u16, u16)>) {
        if self.play.is_some() && self.records.window != size {
            self.update_records(|records| records.window = size);
        }
    }

    /// The board has just become solved. Only the first time counts.
    pub(super) fn celebrate(&mut self) {
        self.tell(Tone::Success, "Solved!");
        let Some(play) = self.play.as_mut().filter(|play| !play.stats.counted) else { return };
        play.stats.counted = true;
        let (stats, params) = (play.stats(), play.board.params(Form::Record));
        let score = match play.puzzle.about().scoring {
            Scoring::Time => stats.elapsed.as_millis() as u64,
            Scoring::Moves | Scoring::Levels => play.board.moves() as u64,
        };
        // The clock starts with the first move, so a board that this wins has no time that could be beaten.
        let is_fluke = play.puzzle.about().scoring == Scoring::Time && play.board.steps().len() < 2;
        let result =
            (stats.dealt && !stats.assisted && !is_fluke).then(|| Best { score, user: user_name(&self.settings) });
        if let Some(result) = result.as_ref().filter(|_| self.record().is_none_or(|best| score < best.score)) {
            self.tell(Tone::Success, &format!("Congratulations {}!!", result.user));
        }
        self.update_records(|records| {
            let tally = records.records.entry(params.clone()).or_default();
            let count = if stats.assisted { &mut tally.assisted } else { &mut tally.solved };
            *count = count.saturating_add(1);
            result.clone().map(|result| tally.offer(result));
        });
    }
}
