//! How far a quest index may reach, and lint's agreement with opening. Every server here is the test's own.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::symlink;
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};

use crate::live::Game;
use crate::rig::{Home, PARLOUR, Ran};

fn quest(id: &str) -> Value {
    json!({ "id": id, "name": id, "intro": "Keep the first.", "input": "phi", "cases": [["phi x y", "x"]] })
}

fn chapter(id: &str, quests: impl IntoIterator<Item = Value>) -> Value {
    json!({ "id": id, "name": id, "intro": [], "content": Vec::from_iter(quests) })
}

fn home_with_index(chapters: &[&str]) -> Home {
    let home = Home::new();
    home.write("pack/near.json", chapter("inner", [quest("near")]).to_string());
    home.write("private.json", chapter("outer", [quest("private")]).to_string());
    home.write("pack/index.json", json!({ "chapters": chapters }).to_string());
    home
}

/// A server on loopback. As a proxy, it answers the tunnelled request itself.
struct Server {
    address: String,
    asked: Receiver<String>,
}

impl Server {
    fn start() -> Self {
        let (listener, (sender, asked)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
        let address = format!("http://{}", listener.local_addr().unwrap());
        let target = move |stream: &TcpStream| {
            let lines = BufReader::new(stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let target = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or("not HTTP").to_owned();
            let _ = sender.send(target.clone());
            target
        };
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let mut path = target(&stream);
                if !path.starts_with('/') {
                    let _ = stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n");
                    path = target(&stream);
                }
                let (status, body) = match (path.as_str(), path.strip_prefix("/to?")) {
                    (_, Some(location)) => (format!("302 Found\r\nLocation: {location}"), String::new()),
                    ("/far.json", _) => ("200 OK".to_owned(), chapter("web", [quest("far")]).to_string()),
                    ("/huge.json", _) => ("200 OK".to_owned(), " ".repeat(5 << 20)),
                    ("/loop.json", _) => ("302 Found\r\nLocation: /loop.json".to_owned(), String::new()),
                    _ => ("404 Not Found".to_owned(), String::new()),
                };
                let length = body.len();
                let _ =
                    write!(stream, "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}");
            }
        });
        Self { address, asked }
    }

    fn host(&self) -> &str {
        &self.address["http://".len()..]
    }

    /// What has been asked for since the last call.
    fn requests(&self) -> Vec<String> {
        self.asked.try_iter().collect()
    }
}

/// Opens an index of one address with `-fetch`.
fn fetch(address: &str, variables: &[(&str, &str)]) -> Ran {
    let home = home_with_index(&[address]);
    let mut command = home.command(PARLOUR);
    command.args(["quests", "-batch", "-fetch", "pack/index.json"]).envs(variables.iter().copied());
    home.feed(command, b"")
}

#[track_caller]
fn assert_refused(ran: &Ran, words: &[&str]) {
    let said = format!("{}{}", ran.out, ran.err);
    assert!(ran.code == 1 && words.iter().all(|word| said.contains(word)), "{words:?}: {ran:?}");
}

#[test]
fn the_web_is_left_alone_without_fetch() {
    let server = Server::start();
    let far = format!("{}/far.json", server.address);
    let home = home_with_index(&["near.json", &far]);
    let (check, lint) = (["quests", "check", "pack/index.json", "far", "K"], ["quests", "lint", "pack/index.json"]);
    assert_refused(&home.batch("quests pack/index.json", &[]), &[&far, "-fetch"]);
    assert_refused(&home.batch("quests", &["load pack/index.json"]), &[&far, "-fetch"]);
    assert_refused(&home.run(&check), &[&far, "--fetch"]);
    assert_refused(&home.run(&lint), &[&far, "--fetch", "1 finding in 1 quest"]);
    assert_eq!(server.requests(), [""; 0]);

    assert_eq!(home.status("quests -fetch pack/index.json", &["gameid far"])["params"], "far");
    assert_eq!(home.status("quests -fetch", &["load pack/index.json"])["params"], "near");
    home.run(&[&check[..], &["--fetch"]].concat()).ok();
    assert_eq!(home.run(&["quests", "lint", "--fetch", "pack/index.json"]).ok(), "0 findings in 2 quests\n");
    assert_eq!(server.requests(), ["/far.json"; 4]);
}

#[test]
fn a_companion_fetches_nothing_even_with_fetch() {
    let (server, home) = (Server::start(), Home::new());
    let game = Game::headless(&home, "quests -fetch");
    home.write("channel/web.json", json!({ "chapters": [format!("{}/far.json", server.address)] }).to_string());
    home.write("channel/up.json", json!({ "chapters": ["../private.json"] }).to_string());
    home.write("private.json", quest("private").to_string());
    assert!(game.result("load web.json").contains(&server.address));
    assert!(game.result("load up.json").contains("is a path"));
    assert_eq!((server.requests().len(), game.status()["params"].as_str()), (0, "first-step"));
}

#[test]
fn a_file_outside_the_folder_is_read_only_with_fetch() {
    let home = home_with_index(&[]);
    symlink("../private.json", home.path("pack/link.json")).unwrap();
    symlink("..", home.path("pack/up")).unwrap();
    symlink("near.json", home.path("pack/alias.json")).unwrap();
    let top = home.path("").canonicalize().unwrap().display().to_string();
    let list = |name: &str| home.write("pack/index.json", json!({ "chapters": [name] }).to_string());
    let (absolute, address) = (format!("{top}/private.json"), format!("file://{top}/priv%61te.json"));
    for name in ["../private.json", "link.json", "up/private.json", &absolute, &address] {
        list(name);
        assert_refused(&home.batch("quests pack/index.json", &[]), &[&absolute, "-fetch"]);
        assert_eq!(home.status("quests -fetch pack/index.json", &[])["params"], "private");
    }
    for name in ["./near.json", "alias.json", "../pack/near.json", &format!("file://{top}/pack/near.json")] {
        list(name);
        assert_eq!(home.status("quests pack/index.json", &[])["params"], "near");
    }
}

#[test]
fn a_fetch_that_fails_names_its_address_and_cause() {
    let server = Server::start();
    let causes = [
        ("huge.json", "limit of 4 MiB"),
        ("loop.json", "more than 5 times"),
        ("gone.json", "answered 404"),
        ("to?file:///gone.json", "not an http: or https: address"),
    ];
    for (name, cause) in causes {
        assert_refused(&fetch(&format!("{}/{name}", server.address), &[]), &[name, cause]);
    }
}

#[test]
fn a_proxy_is_used_or_refused_but_never_bypassed() {
    let (server, proxy) = (Server::start(), Server::start());
    let far = format!("{}/far.json", server.address);
    for variable in ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"] {
        fetch(&far, &[(variable, &proxy.address)]).ok();
        assert_eq!(proxy.requests(), [server.host(), "/far.json"]);
        let ran = fetch(&far, &[(variable, &format!("socks5://me:hidden@{}", proxy.host()))]);
        assert_refused(&ran, &[variable, "SOCKS"]);
        assert!(!ran.err.contains("hidden"));
    }
    assert_eq!((server.requests().len(), proxy.requests().len()), (0, 0));
    fetch(&far, &[("http_proxy", &proxy.address), ("no_proxy", "localhost, 127.0.0.1")]).ok();
    assert_eq!((server.requests().len(), proxy.requests().len()), (1, 0));
}

#[test]
fn each_redirect_has_its_own_proxy() {
    let (first, second, proxy) = (Server::start(), Server::start(), Server::start());
    let (start, socks) =
        (format!("{}/to?{}/far.json", first.address, second.address), format!("socks5://{}", proxy.host()));
    fetch(&start, &[("http_proxy", &proxy.address), ("no_proxy", first.host())]).ok();
    assert_eq!(proxy.requests(), [second.host(), "/far.json"]);
    assert_refused(&fetch(&start, &[("ALL_PROXY", &socks), ("no_proxy", first.host())]), &["ALL_PROXY", "SOCKS"]);
    let secure = format!("{}/to?https://{}/far.json", first.address, second.host());
    assert_refused(&fetch(&secure, &[("https_proxy", &socks)]), &["https_proxy", "SOCKS"]);
    assert_eq!([&first, &second, &proxy].map(|server| server.requests().len()), [3, 0, 0]);
}

#[test]
fn lint_gives_the_reason_for_which_opening_refuses() {
    let home = home_with_index(&["near.json"]);
    let with = |key: &str, value: Value| {
        let mut file = chapter("mine", [quest("a")]);
        file[key] = value;
        file
    };
    let nested = |depth: usize| with("extra", (1..depth).fold(json!(0), |inner, _| json!([inner])));
    home.write("half.json", chapter("half", (0..1001).map(|number| quest(&format!("q{number}")))).to_string());
    let files = [
        (chapter("mine", []), "it holds no quests"),
        (json!([]), "it holds no quests"),
        (json!({ "chapters": [] }), "it holds no quests"),
        (json!({ "name": "a package" }), "so it holds no quests"),
        (json!({ "a": { "accepted": [["K"]] } }), "so it holds no quests"),
        (json!(7), "so it holds no quests"),
        (json!({ "chapters": ["half.json", "half.json"] }), "the limit of 2000 quests"),
        (json!({ "chapters": ["pack/index.json"] }), "cannot be a chapter of another"),
        (json!({ "chapters": ["gone.json"] }), "cannot read gone.json"),
        (json!({ "chapters": [7] }), "\"chapters\": entry 1: 7 is not a string"),
        (with("inventory", json!(["?"])), "\"inventory\": entry 1"),
        (with("version", json!(2)), "needs a newer Parlour"),
        (with("name", json!(7)), "\"name\": 7 is not a string"),
        (nested(126), "deeper than the limit of 125"),
    ];
    for (file, why) in files {
        home.write("file.json", file.to_string());
        assert_refused(&home.batch("quests file.json", &[]), &[why]);
        let ran = home.run(&["quests", "lint", "file.json"]);
        assert_refused(&ran, &[why, "1 finding in"]);
    }
    home.write("file.json", nested(125).to_string());
    home.run(&["quests", "lint", "file.json"]).ok();
    home.batch("file.json", &[]).ok();
}

#[test]
fn lint_goes_on_after_each_refusal() {
    let home = home_with_index(&[]);
    let chapters = ["gone.json", "../private.json", "broken.json", "empty.json", "near.json"];
    home.write("pack/index.json", json!({ "inventory": ["J"], "chapters": chapters }).to_string());
    home.write("pack/broken.json", json!([7, quest("near"), { "id": "b", "name": "B", "intro": [] }]).to_string());
    home.write("pack/empty.json", "[]");
    let ran = home.run(&["quests", "lint", "pack/broken.json", "pack/empty.json", "pack/index.json"]);
    let findings = [
        "private.json is outside the index's folder",
        "pack/index.json: \"inventory\": entry 1",
        "pack/index.json: cannot read pack/gone.json",
        "pack/broken.json: quest 1: 7 is not an object",
        "pack/broken.json: quest \"b\": \"input\" is missing",
        "pack/near.json: quest \"near\": \"id\": \"near\" is already used in pack/broken.json",
        "pack/empty.json: it holds no quests",
        "7 findings in 4 quests",
    ];
    assert_refused(&ran, &findings);
}

#[test]
fn lint_passes_over_a_solution_file_among_the_others() {
    let home = home_with_index(&["near.json"]);
    home.write("pack/tries.json", json!({ "near": { "accepted": [["K"]], "rejected": [["S"]] } }).to_string());
    home.write("pack/none.json", "{}");
    let all = ["quests", "lint", "pack/index.json", "pack/near.json", "pack/tries.json"];
    for more in [&[][..], &["--solution", "pack/tries.json"], &["pack/none.json", "--solution", "pack/none.json"]] {
        assert_eq!(home.run(&[&all[..], more].concat()).ok(), "0 findings in 1 quest\n");
    }
    assert_refused(&home.run(&[&all[..], &["pack/none.json"]].concat()), &["pack/none.json: it has no"]);
}
