//! A linker script that makes a launch map less of the program.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Code that many runs never reach, as parts of its symbols' names.
const SELDOM_RUN: [&[&str]; 3] = [
    &["wayland", "smithay", "calloop", "sctk"],
    &["html5gum", "rquickjs", "clap_complete", "rustls", "ureq", "3rfd", "gimli"],
    &["5slice4sort"],
];

fn folders(parent: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let entries = fs::read_dir(parent)?.flatten().filter(|entry| entry.path().is_dir());
    let mut names: Vec<String> = entries.map(|entry| entry.file_name().display().to_string()).collect();
    names.sort();
    Ok(names)
}

/// A script that gathers each game's code, and each group of `SELDOM_RUN`. The kernel maps code in large blocks, so
/// one function that runs would otherwise bring in its idle neighbours.
fn gathering_script() -> Result<String, Box<dyn Error>> {
    let mut games = Vec::new();
    for member in folders(Path::new("src/games"))? {
        let inner = folders(&Path::new("src/games").join(&member))?;
        games.extend(inner.iter().map(|game| format!(".text.*parlour_{member}*{game}*")));
        games.push(format!(".text.*parlour_{member}*"));
    }
    let libraries = SELDOM_RUN.iter().map(|names| names.iter().map(|name| format!(".text.*{name}* ")).collect());
    let groups: String = libraries.chain(games).map(|patterns: String| format!("*({patterns})\n")).collect();
    Ok(format!("SECTIONS {{ .text.gathered : {{\n{groups}}} }} INSERT AFTER .text;\n"))
}

/// Whether an empty program links with the option, and then runs. Not every linker reads such a script.
fn works(option: &str, out: &Path) -> Result<bool, Box<dyn Error>> {
    let (source, program) = (out.join("probe.rs"), out.join("probe"));
    fs::write(&source, "fn main() {}")?;
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS")?;
    let succeeds = |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    let mut compiler = Command::new(env::var("RUSTC")?);
    compiler
        .args(flags.split_terminator('\x1f'))
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .args([&format!("-Clink-arg={option}"), "--target", &env::var("TARGET")?, "-o"])
        .args([&program, &source]);
    Ok(succeeds(&mut compiler) && succeeds(&mut Command::new(program)))
}

pub fn ask_for_script(out: &Path) -> Result<(), Box<dyn Error>> {
    let script = out.join("gather.ld");
    fs::write(&script, gathering_script()?)?;
    let option = format!("-T{}", script.display());
    if works(&option, out)? {
        println!("cargo::rustc-link-arg-bins={option}");
    }
    Ok(())
}
