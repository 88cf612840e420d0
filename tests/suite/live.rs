//! A running game, and a client of its channel.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::rig::{Home, PARLOUR, Status, parse_status};

/// Polls until there is an answer. The limit only keeps a broken build from hanging the tests.
#[track_caller]
pub fn found<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(began.elapsed() < Duration::from_secs(40), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    found(what, || holds().then_some(()));
}

/// A process that does not outlive its test.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, signal: Signal) {
        let _ = kill_process(Pid::from_child(&self.0), signal);
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        found("the process to end", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().unwrap().is_none() {
            self.signal(Signal::TERM);
            let ended = |_| {
                std::thread::sleep(Duration::from_millis(5));
                self.0.try_wait().unwrap().is_some()
            };
            if !(0..1000).any(ended) {
                let _ = self.0.kill().and_then(|()| self.0.wait());
            }
        }
    }
}

pub struct Game {
    pub process: Process,
    pub folder: PathBuf,
    complaints: tempfile::NamedTempFile,
}

impl Game {
    /// `call` is the arguments, separated by blanks.
    #[track_caller]
    pub fn headless(home: &Home, call: &str) -> Self {
        let mut command = home.command(PARLOUR);
        command.args(call.split_whitespace()).arg("-headless");
        Self::start(home, command)
    }

    /// On the home's usual channel, or the first free one after it.
    #[track_caller]
    pub fn start(home: &Home, mut command: Command) -> Self {
        let complaints = tempfile::NamedTempFile::new().unwrap();
        command.stdin(Stdio::null()).stderr(complaints.reopen().unwrap());
        let mut process = Process(command.spawn().unwrap());
        let ours = format!("\npid: {}\n", process.0.id());
        let folder = found("the channel", || {
            assert!(process.0.try_wait().unwrap().is_none(), "{}", fs::read_to_string(&complaints).unwrap());
            let mut folders = ["channel", "channel-2"].map(|name| home.path(name)).into_iter();
            folders.find(|folder| fs::read_to_string(folder.join("status.txt")).is_ok_and(|text| text.contains(&ours)))
        });
        Self { process, folder, complaints }
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(&self.complaints).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.join(name)).unwrap_or_default()
    }

    pub fn status(&self) -> Status {
        parse_status(&self.read("status.txt"))
    }

    #[track_caller]
    pub fn shows(&self, key: &str, value: &str) {
        until(&format!("{key} to be {value}"), || self.status().get(key).is_some_and(|shown| shown == value));
    }

    pub fn append(&self, text: &str) {
        let mut moves = OpenOptions::new().append(true).create(true).open(self.folder.join("move.txt")).unwrap();
        moves.write_all(text.as_bytes()).unwrap();
    }

    /// The status once the lines are done.
    #[track_caller]
    pub fn send(&self, lines: &[&str]) -> Status {
        static TOKENS: AtomicUsize = AtomicUsize::new(0);
        let token = format!("t{}", TOKENS.fetch_add(1, Ordering::Relaxed));
        self.append(&format!("{}\nsync {token}\n", lines.join("\n")));
        self.shows("sync", &token);
        self.status()
    }

    /// Each entry's who, command and result, apart from those of `sync`.
    pub fn log(&self) -> Vec<[String; 3]> {
        let entry = |line: &str| line.split('\t').skip(1).map(str::to_owned).collect::<Vec<_>>().try_into().ok();
        let mut entries: Vec<[String; 3]> = self.read("log.txt").lines().filter_map(entry).collect();
        entries.retain(|[_, command, _]| !command.starts_with("sync "));
        entries
    }

    #[track_caller]
    pub fn result(&self, line: &str) -> String {
        self.send(&[line]);
        self.log().pop().unwrap()[2].clone()
    }

    /// A target's x, y, width and height.
    #[track_caller]
    pub fn target(&self, name: &str) -> [i32; 4] {
        let layout = self.read("layout.txt");
        let line = layout.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).expect(name);
        line.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
    }

    #[track_caller]
    pub fn centre(&self, name: &str) -> (i32, i32) {
        let [x, y, w, h] = self.target(name);
        (x + w / 2, y + h / 2)
    }
}
