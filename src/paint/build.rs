//! Cuts the fonts down to the characters in common use, so that a launch reads only a few pages of each.

mod subset;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const SIGNS: &str = "\u{a0}·×÷−–—‘’“”…•←↑→↓✓✗‹›λφ°«»⌫";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for (name, whole) in [
        ("regular.ttf", dejavu::sans::regular()),
        ("bold.ttf", dejavu::sans::bold()),
        ("italic.ttf", dejavu::sans::oblique()),
        ("mono.ttf", dejavu::sans_mono::regular()),
    ] {
        let cut = subset::subset(whole, (' '..='~').chain(SIGNS.chars()));
        fs::write(out.join(name), cut.ok_or(format!("cannot cut {name} from its face"))?)?;
    }
    Ok(())
}
