//! A Model Context Protocol server on stdio that plays through the file channel, like any other client.
//!
//! This library offers no Rust API: anything here may change.

mod board;
mod client;
mod launch;
mod log;
mod tools;

use std::path::PathBuf;
use std::process::ExitCode;

use base::error::{Error, Fallible, error};
use base::words::{print, quoted, reason, warn};
use rmcp::ServiceExt;

const USAGE: &str = "\
Usage: parlour-mcp [-channel DIR]

A Model Context Protocol server on stdio. It joins the running Parlour game, or starts one; see parlour-mcp(6).
";

enum Call {
    Serve(Option<PathBuf>),
    Print(&'static str),
}

fn parse(mut words: impl Iterator<Item = std::ffi::OsString>) -> Fallible<Call> {
    let mut folder = None;
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let option = text.strip_prefix("--").or(text.strip_prefix('-')).unwrap_or_default();
        match (option, option.strip_prefix("channel=")) {
            ("channel", _) => folder = Some(words.next().ok_or("-channel needs a value")?.into()),
            (_, Some(attached)) => folder = Some(attached.into()),
            ("help" | "h", _) => return Ok(Call::Print(USAGE)),
            ("version", _) => return Ok(Call::Print(concat!("parlour-mcp ", env!("CARGO_PKG_VERSION"), "\n"))),
            _ => return Err(error!("there is no option {}; write parlour-mcp [-channel DIR]", quoted(&text))),
        }
    }
    Ok(Call::Serve(folder))
}

fn serve(folder: Option<PathBuf>) -> Fallible<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build();
    let runtime = runtime.map_err(|error| error!("cannot start: {}", reason(&error)))?;
    let served = runtime.block_on(async {
        let service = tools::Companion::new(folder).serve(rmcp::transport::stdio()).await;
        let service = service.map_err(|error| error!("the host did not start the protocol: {error}"))?;
        service.waiting().await.map(drop).map_err(Error::new)
    });
    // The thread that reads stdin cannot be interrupted.
    runtime.shutdown_background();
    served
}

pub fn main() -> ExitCode {
    let (done, code) = match parse(std::env::args_os().skip(1)) {
        Ok(Call::Serve(folder)) => (serve(folder), 1),
        Ok(Call::Print(text)) => (print(text), 1),
        Err(why) => (Err(why), 2),
    };
    done.inspect_err(|why| warn(why)).map_or(ExitCode::from(code), |()| ExitCode::SUCCESS)
}
