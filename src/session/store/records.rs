//! One game's records, progress and window size.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use base::error::{Error, Fallible, error};
use base::files::{self, MIB};
use base::seed::fresh_seed;
use base::words::ron_reason;
use engine::{Best, Progress};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// What has been achieved on one kind of board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// In moves or milliseconds, as the game scores.
    pub best: Option<Best>,
    pub solved: u32,
    /// Solved with help; not part of `solved`.
    pub assisted: u32,
}

impl Tally {
    /// True if it is a new record: only a strictly lower score replaces one.
    pub fn offer(&mut self, result: Best) -> bool {
        let beats = self.best.as_ref().is_none_or(|best| result.score < best.score);
        if beats {
            self.best = Some(result);
        }
        beats
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename = "Ledger")]
pub struct Records {
    version: u32,
    /// By PARAMS.
    pub records: BTreeMap<String, Tally>,
    pub progress: Progress,
    /// The last window's size, before the display's scale.
    pub window: Option<(u16, u16)>,
}

#[derive(Deserialize)]
#[serde(rename = "Ledger")]
struct Versioned {
    version: u32,
}

impl Records {
    /// A missing file is an empty ledger. A damaged one is set aside, so that it fails only once.
    pub fn read(path: &Path) -> Fallible<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = files::read_text(path, 16 * MIB)?;
        if ron::from_str(&text).is_ok_and(|Versioned { version }| version > VERSION) {
            return Err(error!("{} was written by a newer Parlour, and is left as it is", path.display()));
        }
        ron::from_str(&text).map_err(|error| {
            let aside = path.with_extension(format!("ron.{}.damaged", fresh_seed()));
            let place = if fs::rename(path, &aside).is_ok() { &aside } else { path };
            error!(
                "the records are damaged (line {}: {}); they are kept as {}",
                error.span.end.line,
                ron_reason(&error.code),
                place.display()
            )
        })
    }

    /// Reads, changes and writes under a lock, so that two running programs keep each other's entries.
    pub fn update(path: &Path, change: impl FnOnce(&mut Self)) -> Fallible<Self> {
        let folder = path.parent().unwrap_or(Path::new("."));
        files::make_folder(folder)?;
        let _lock = File::open(folder).inspect(|folder| drop(folder.lock()));
        let mut records = Self { version: VERSION, ..Self::read(path)? };
        change(&mut records);
        let style = ron::ser::PrettyConfig::new().depth_limit(2);
        let text = ron::ser::to_string_pretty(&records, style).map_err(Error::new)?;
        files::write(path, (text + "\n").as_bytes())?;
        Ok(records)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn updates_from_many_threads_are_all_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("toy/records.ron");
        let solve = |records: &mut Records| records.records.entry("4x4".into()).or_default().solved += 1;
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..5).for_each(|_| drop(Records::update(&path, solve).unwrap())));
            }
        });
        assert_eq!(Records::read(&path).unwrap().records["4x4"].solved, 20);
    }

    #[test]
    fn a_newer_file_is_untouched_and_a_damaged_one_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.ron");
        fs::write(&path, "(version: 2, records: [7])").unwrap();
        assert!(Records::update(&path, |_| {}).unwrap_err().to_string().contains("newer"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "(version: 2, records: [7])");

        fs::write(&path, "(version: 1,\nrecords: {").unwrap();
        assert!(Records::read(&path).unwrap_err().to_string().contains("line 2"));
        Records::update(&path, |_| {}).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
