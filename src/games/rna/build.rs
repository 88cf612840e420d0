//! Compiles the RNA energies into tables.

#[path = "energy/compile.rs"]
mod energies;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={}", energies::SOURCE);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    energies::compile(&fs::read_to_string(energies::SOURCE)?, &out)
}
