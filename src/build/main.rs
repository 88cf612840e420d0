//! Lists the manual, and chooses the linker's options.

mod link;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Every page of `man/`, as Rust source, so that `parlour install` needs no checkout.
fn manual() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=man");
    let mut pages = Vec::new();
    for entry in fs::read_dir("man")? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if path.extension().is_some_and(|section| section == "6") {
            pages.push(format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/man/\", {name:?})))"));
        }
    }
    pages.sort();
    Ok(format!("&[{}]", pages.join(", ")))
}

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    link::ask_for_options(&out)?;
    Ok(fs::write(out.join("manual.rs"), manual()?)?)
}
