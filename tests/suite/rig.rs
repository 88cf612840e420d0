//! Running the program in a home folder of its own.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");

pub type Status = HashMap<String, String>;

/// The last status in the text.
pub fn parse_status(text: &str) -> Status {
    let pairs = text.lines().filter_map(|line| line.split_once(':'));
    pairs.map(|(key, value)| (key.to_owned(), value.trim().to_owned())).collect()
}

pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// The output of a run that must have gone without complaint.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }
}

pub struct Home {
    folder: tempfile::TempDir,
}

impl Home {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// A program that runs in this home and sees nothing of the tester's.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.folder.path()).env("HOME", self.folder.path());
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("LANG", "C.UTF-8");
        command.env("TMPDIR", self.folder.path());
        command.env("XDG_CONFIG_DIRS", self.path("etc")).env("PARLOUR_CHANNEL", self.path("channel"));
        command
    }

    pub fn feed(&self, mut command: Command, input: &[u8]) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input).unwrap();
        std::io::Seek::rewind(&mut stdin).unwrap();
        let done = command.stdin(Stdio::from(stdin)).output().unwrap();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Ran { code: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
    }

    pub fn run(&self, words: &[&str]) -> Ran {
        let mut command = self.command(PARLOUR);
        command.args(words);
        self.feed(command, b"")
    }

    pub fn games(&self) -> Vec<String> {
        self.run(&["list"]).ok().lines().map(|line| line.split('\t').next().unwrap().to_owned()).collect()
    }

    /// `call` is the game and any options, separated by blanks.
    pub fn batch(&self, call: &str, lines: &[&str]) -> Ran {
        let mut command = self.command(PARLOUR);
        command.args(call.split_whitespace()).arg("-batch");
        self.feed(command, lines.join("\n").as_bytes())
    }

    /// The status after lines that must all be accepted.
    #[track_caller]
    pub fn status(&self, call: &str, lines: &[&str]) -> Status {
        parse_status(&self.batch(call, &[lines, &["status"]].concat()).ok())
    }
}
