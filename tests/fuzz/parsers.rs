//! Fuzzes the target or the game that `PARLOUR_FUZZ` names, starting from its seeds.
#![no_main]

mod targets;

use std::path::Path;
use std::sync::LazyLock;

use base::words::decode;

use targets::{TARGETS, Target, one_game, one_games_seeds};

static WANTED: LazyLock<String> = LazyLock::new(|| std::env::var("PARLOUR_FUZZ").unwrap_or_default());

fn target() -> Option<&'static Target> {
    TARGETS.iter().find(|target| target.name == *WANTED)
}

fn sow() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let seeds = target().map_or_else(|| one_games_seeds(&WANTED, &project), |target| (target.seeds)(&project));
    assert!(!seeds.is_empty(), "set PARLOUR_FUZZ to a game or to one of {:?}", TARGETS.map(|target| target.name));
    let folder = std::env::args().skip(1).find(|word| Path::new(word).is_dir());
    for (index, seed) in seeds.iter().enumerate() {
        folder.iter().for_each(|folder| std::fs::write(format!("{folder}/seed-{index}"), seed).unwrap());
    }
}

fn run(text: &str) {
    target().map_or_else(|| one_game(&WANTED, text), |target| (target.run)(text));
}

libfuzzer_sys::fuzz_target!(init: sow(), |bytes: &[u8]| run(&decode(bytes.into()).unwrap_or_default()));
