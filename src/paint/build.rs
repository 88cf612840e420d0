//! Cuts the fonts down to the characters in common use. fontdue outlines every glyph at load,
//! so a whole DejaVu face would cost tens of milliseconds and megabytes at each start.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use allsorts::Font;
use allsorts::binary::read::ReadScope;
use allsorts::font::MatchingPresentation;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};

const SIGNS: &str = "\u{a0}·×÷−–—‘’“”…•←↑→↓✓✗‹›λφ°«»⌫";

fn cut(face: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let data = ReadScope::new(face).read::<FontData<'_>>()?;
    let mut font = Font::new(data.table_provider(0)?)?;
    let mut glyphs: Vec<u16> = (' '..='~')
        .chain(SIGNS.chars())
        .map(|character| font.lookup_glyph_index(character, MatchingPresentation::NotRequired, None).0)
        .chain([0])
        .collect();
    glyphs.sort_unstable();
    glyphs.dedup();
    Ok(subset(&data.table_provider(0)?, &glyphs, &SubsetProfile::Minimal, CmapTarget::Unicode)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("regular.ttf"), cut(dejavu::sans::regular())?)?;
    fs::write(out.join("bold.ttf"), cut(dejavu::sans::bold())?)?;
    fs::write(out.join("italic.ttf"), cut(dejavu::sans::oblique())?)?;
    fs::write(out.join("mono.ttf"), cut(dejavu::sans_mono::regular())?)?;
    Ok(())
}
