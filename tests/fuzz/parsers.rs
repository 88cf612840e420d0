//! Fuzzes the target that `PARLOUR_FUZZ` names, starting from its seeds.
#![no_main]

mod targets;

use std::path::Path;
use std::sync::LazyLock;

use base::words::decode;

use targets::{TARGETS, Target};

static CHOSEN: LazyLock<&Target> = LazyLock::new(|| {
    let (wanted, names) = (std::env::var("PARLOUR_FUZZ").unwrap_or_default(), TARGETS.map(|target| target.name));
    TARGETS
        .iter()
        .find(|target| target.name == wanted)
        .unwrap_or_else(|| panic!("set PARLOUR_FUZZ to one of {names:?}"))
});

fn sow() {
    let folder = std::env::args().skip(1).find(|word| Path::new(word).is_dir());
    for (index, seed) in (CHOSEN.seeds)(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")).iter().enumerate() {
        folder.iter().for_each(|folder| std::fs::write(format!("{folder}/seed-{index}"), seed).unwrap());
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |bytes: &[u8]| (CHOSEN.run)(&decode(bytes.into()).unwrap_or_default()));
