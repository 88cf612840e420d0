//! Finding the running game, or starting one.
#![allow(unsafe_code)]

use std::io::{Read, Seek};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use base::channel_files::{is_live, siblings, usual_folder};
use base::error::{Fallible, error};
use base::words::reason;
use rustix::process::{Signal, getuid, set_parent_process_death_signal};

use crate::client::{is_ready, value};

const PATIENCE: Duration = Duration::from_secs(20);

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn candidates(named: Option<&Path>) -> Fallible<Vec<PathBuf>> {
    if let Some(named) = named {
        return Ok(vec![named.to_owned()]);
    }
    // Hosts pass on little of the environment, so the person's game may have had a variable that we lack.
    let bare = !["PARLOUR_CHANNEL", "LOCALAPPDATA", "XDG_RUNTIME_DIR"].into_iter().any(is_set);
    let session = bare.then(|| PathBuf::from(format!("/run/user/{}/parlour", getuid().as_raw())));
    Ok(session.into_iter().chain([usual_folder()?]).flat_map(|first| siblings(&first).collect::<Vec<_>>()).collect())
}

/// The folder of a game that is ready.
pub async fn find_or_start(named: Option<&Path>) -> Fallible<PathBuf> {
    let candidates = candidates(named)?;
    let began = Instant::now();
    while let Some(held) = candidates.iter().find(|candidate| is_live(candidate)) {
        if is_ready(held) {
            return Ok(held.clone());
        } else if began.elapsed() > PATIENCE {
            return Err(error!("the game that holds {} does not answer", held.display()));
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    if (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))
        && let Ok(started) = start(named, &candidates, true).await
    {
        return Ok(started);
    }
    start(named, &candidates, false).await
}

async fn start(named: Option<&Path>, candidates: &[PathBuf], window: bool) -> Fallible<PathBuf> {
    let beside = std::env::current_exe().map(|own| own.with_file_name("parlour")).ok().filter(|path| path.exists());
    let failed = |error: std::io::Error| error!("cannot start parlour: {}", reason(&error));
    let mut complaints = tempfile::tempfile().map_err(failed)?;
    let mut command = Command::new(beside.unwrap_or_else(|| "parlour".into()));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(complaints.try_clone().map_err(failed)?);
    // A resource file must not send the game where we do not look.
    command.args(["-xrm", "*nochannel: false", "-xrm", "*channel:"]);
    command.args(named.into_iter().flat_map(|folder| ["-channel".as_ref(), folder.as_os_str()]));
    if window {
        // The window is the person's, and outlives the host.
        command.process_group(0);
    } else {
        // SAFETY: the closure makes one system call and allocates nothing, which is allowed between fork and exec.
        // Nobody else could see this game, or end it.
        unsafe { command.arg("-headless").pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::TERM))?)) };
    }
    let (mut game, began) = (command.spawn().map_err(failed)?, Instant::now());
    let pid = game.id().to_string();
    let is_ours = |folder: &&PathBuf| {
        is_ready(folder)
            && std::fs::read_to_string(folder.join("status.txt")).is_ok_and(|text| value(&text, "pid") == pid)
    };
    while game.try_wait().map_err(failed)?.is_none() && began.elapsed() < PATIENCE {
        if let Some(folder) = candidates.iter().find(is_ours) {
            std::thread::spawn(move || game.wait());
            return Ok(folder.clone());
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    let _ = game.kill().and_then(|()| game.wait());
    let mut why = String::new();
    let _ = complaints.rewind().and_then(|()| complaints.read_to_string(&mut why));
    Err(error!("cannot start a game: {}", why.lines().last().unwrap_or("it did not open its channel")))
}
