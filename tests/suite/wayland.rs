//! A real window under headless sway.

use std::io::{Read, Write};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::live::{Game, Process, found, until};
use crate::rig::{Home, PARLOUR};

const NOBODY: u32 = 65534;
const CONFIG: &str = "\
output HEADLESS-1 resolution 1600x1200
xwayland disable
swaybg_command -
default_border none
default_floating_border none
";

struct Sway {
    _pointer: UnixStream,
    _server: Process,
    home: Home,
    control: PathBuf,
}

/// A seat has no pointer, and so no clicks, unless a client keeps a virtual one.
fn virtual_pointer(mut socket: UnixStream) -> UnixStream {
    const MANAGER: &[u8] = b"zwlr_virtual_pointer_manager_v1\0";
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_ne_bytes()).collect::<Vec<u8>>();
    let request =
        |object: u32, code: u32, body: Vec<u8>| [words(&[object, (body.len() as u32 + 8) << 16 | code]), body].concat();
    socket.write_all(&request(1, 1, words(&[2]))).unwrap();
    let name = loop {
        let mut head = [0; 8];
        socket.read_exact(&mut head).unwrap();
        let mut body = vec![0; (u32::from_ne_bytes(head[4..].try_into().unwrap()) >> 16) as usize - 8];
        socket.read_exact(&mut body).unwrap();
        if body[8..].starts_with(MANAGER) {
            break body[..4].to_vec();
        }
    };
    let bind = [name, words(&[MANAGER.len() as u32]), MANAGER.to_vec(), words(&[1, 3])].concat();
    socket.write_all(&[request(2, 0, bind), request(3, 0, words(&[0, 4]))].concat()).unwrap();
    socket
}

impl Sway {
    fn start(more_config: &str) -> Self {
        let home = Home::new();
        home.write("run/config", format!("{CONFIG}{more_config}\n"));
        let mut command = home.command("sway");
        command.args(["-c", "run/config"]).env("XDG_RUNTIME_DIR", home.path("run")).stderr(Stdio::null());
        command.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman"), ("WLR_LIBINPUT_NO_DEVICES", "1")]);
        // sway refuses to run as root.
        if rustix::process::getuid().is_root() {
            std::fs::set_permissions(home.path(""), std::fs::Permissions::from_mode(0o755)).unwrap();
            chown(home.path("run"), Some(NOBODY), None).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        let server = Process(command.spawn().unwrap());
        let control = found("sway", || {
            let mut paths = std::fs::read_dir(home.path("run")).unwrap().map(|entry| entry.unwrap().path());
            paths.find(|path| path.extension().is_some_and(|end| end == "sock"))
        });
        let pointer = virtual_pointer(found("its socket", || UnixStream::connect(home.path("run/wayland-1")).ok()));
        Self { _pointer: pointer, _server: server, home, control }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = self.home.command(program);
        command.args(arguments.split_whitespace()).env("SWAYSOCK", &self.control);
        command.env("XDG_RUNTIME_DIR", self.home.path("run")).env("WAYLAND_DISPLAY", "wayland-1");
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
    }

    fn run(&self, program: &str, arguments: &str) -> String {
        self.home.feed(self.command(program, arguments), b"").out
    }

    fn open(&self, call: &str) -> Game {
        let game = Game::start(&self.home, self.command(PARLOUR, call));
        until("a window", || self.run("swaymsg", "-t get_tree").contains("\"app_id\": \"Parlour\""));
        game
    }

    /// In points from the output's corner.
    fn click(&self, x: i32, y: i32) {
        let seat = "seat seat0 cursor";
        self.run("swaymsg", &format!("{seat} set {x} {y}; {seat} press button1; {seat} release button1"));
    }
}

#[test]
#[ignore = "needs sway"]
fn clicks_and_keys_arrive_and_a_change_of_scale_keeps_the_pixels_true() {
    let sway = Sway::start("for_window [app_id=Parlour] floating enable, move position 0 0");
    let game = sway.open("slant 5x5");
    for (scale, cells) in [(1, "\\,.,"), (2, "/,.,"), (1, ".,.,")] {
        sway.run("swaymsg", &format!("output HEADLESS-1 scale {scale}; [app_id=Parlour] move position 0 0"));
        until("the board to follow the scale", || game.target("r1c1")[2] == 69 * scale);
        sway.run("swaymsg", "[app_id=Parlour] move position 0 0");
        let [x, y, w, h] = game.target("r1c1");
        sway.click((x + w - 1) / scale, (y + h - 1) / scale);
        until("the click", || game.status()["cells"].starts_with(cells));
    }
    sway.run("wtype", "-s 300 -M ctrl z -m ctrl");
    game.shows("moves", "2");
    assert_eq!(game.stderr(), "");
}

#[test]
#[ignore = "needs sway"]
fn a_tiled_window_is_filled_and_a_hidden_one_still_answers() {
    let sway = Sway::start("");
    let game = sway.open("slant 2x2:i");
    until("the board to fill the tile", || game.read("id.txt").ends_with("px 1197 1197\n"));
    let (x, y) = game.centre("r2c2");
    sway.click(x, y);
    game.shows("cells", ".,.,.,\\");
    sway.run("swaymsg", "workspace 2");
    for cells in ["\\,.,.,\\", "/,.,.,\\", ".,.,.,\\"] {
        assert_eq!(game.send(&["click r1c1"])["cells"], cells);
    }
}

#[test]
#[ignore = "needs sway"]
fn the_clipboard_works_both_ways() {
    let sway = Sway::start("");
    let game = sway.open("slant 2x2:i");
    sway.run("wtype", "-s 300 -M ctrl c -m ctrl -s 300");
    until("the ID", || sway.run("wl-paste", "-n") == "2x2:i");
    let _owner = Process(sway.command("wl-copy", "--foreground 3x2:l").spawn().unwrap());
    until("the new owner", || sway.run("wl-paste", "-n") == "3x2:l");
    sway.run("wtype", "-s 300 -M ctrl v -m ctrl -s 500");
    game.shows("cells", ".,.,.,.,.,.");
}

#[test]
#[ignore = "needs sway"]
fn a_lost_compositor_is_told_and_the_last_move_is_saved() {
    let sway = Sway::start("");
    let mut game = sway.open("slant 2x2:i");
    game.send(&["click r1c1"]);
    let Sway { home, _server: server, .. } = sway;
    drop(server);
    crate::faults::assert_lost_and_saved(&mut game, &home);
}
