//! The six tools.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use base::error::{Error, Fallible, error};
use base::seed::fresh_seed;
use base::words::{one_line, quoted, reason, shortened};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rmcp::handler::server::wrapper::Parameters;
use rmcp::model::{ContentBlock, Implementation, IntoContents, ServerCapabilities, ServerConfig};
use rmcp::service::RequestContext;
use rmcp::{RoleServer, ServerHandler, schemars, tool, tool_handler, tool_router};
use serde::Deserialize;
use tokio::sync::Mutex;

use crate::board::{Board, some_of};
use crate::client::{Client, ENDED, is_ready};
use crate::launch;
use crate::log::{Entry, Log};

const INSTRUCTIONS: &str = "\
You share a puzzle board with a person, who sees it in a window and moves with the mouse. Call look to see it, and \
rules once for each puzzle. Move with play, and call wait to let the person move. Talk to them with the command \
say TEXT, and show them places with point NAME. It is their game too: ask before you solve or replace it.";
const USUAL_WAIT: f64 = 30.0;
const LONGEST_WAIT: f64 = 3600.0;

#[derive(Deserialize, schemars::JsonSchema)]
#[schemars(crate = "rmcp::schemars")]
#[serde(deny_unknown_fields)]
struct Commands {
    /// Lines of the command language, applied in order, such as "click r1c2", "key 5", "undo" or "say Your turn".
    commands: Vec<String>,
}

#[derive(Deserialize, schemars::JsonSchema)]
#[schemars(crate = "rmcp::schemars")]
#[serde(deny_unknown_fields)]
struct Patience {
    /// How many seconds to wait at most; 30 unless given.
    #[serde(alias = "seconds", alias = "timeout_seconds")]
    timeout: Option<f64>,
}

#[derive(Deserialize, schemars::JsonSchema)]
#[schemars(crate = "rmcp::schemars")]
#[serde(untagged)]
enum Preset {
    Number(usize),
    Title(String),
}

#[derive(Deserialize, schemars::JsonSchema)]
#[schemars(crate = "rmcp::schemars")]
#[serde(deny_unknown_fields)]
struct Opening {
    /// The puzzle's name, such as "slant" or "solo". Alone, it resumes that puzzle's last game.
    game: String,
    /// A preset's number or title, for a new board of that kind. Opening a game lists them.
    preset: Option<Preset>,
    /// A game ID for one exact board, a level's name, or parameters such as "8x8dh" for a new board.
    id: Option<String>,
}

/// The game that we have joined, and how much of it the host has been told.
struct Seat {
    client: Client,
    log: Log,
    /// What the person has done since the host last saw the board.
    untold: Vec<String>,
    seen: Board,
}

impl Seat {
    fn has_news(&mut self) -> bool {
        let by_hand = self.log.read().into_iter().filter(|entry| entry.who == "human");
        self.untold.extend(by_hand.map(|entry| shortened(&entry.command, 120)));
        !self.untold.is_empty()
    }

    /// The person's moves, if any, and the board. With `changes`, the cells that differ too.
    fn report(&mut self, changes: bool) -> Fallible<String> {
        let news = self.has_news().then(|| format!("The person did: {}\n", some_of(&self.untold, "; ")));
        let board = Board::read(&self.client)?;
        let changed = changes.then(|| board.changes_since(&self.seen)).filter(|changed| !changed.is_empty());
        let changed = changed.map(|changed| format!("Changed: {}\n", some_of(&changed, "; ")));
        let text = news.unwrap_or_default() + &changed.unwrap_or_default() + &board.words();
        (self.untold, self.seen) = (Vec::new(), board);
        Ok(text)
    }
}

pub struct Companion {
    named: Option<PathBuf>,
    seat: Mutex<Option<Seat>>,
}

/// An error as a tool returns it to the host.
struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(why: Error) -> Self {
        Self(why)
    }
}

impl IntoContents for Refusal {
    fn into_contents(self) -> Vec<ContentBlock> {
        self.0.to_string().into_contents()
    }
}

fn results(answers: &[Entry]) -> String {
    answers.iter().map(|entry| format!("{} -> {}\n", shortened(&entry.command, 120), entry.result)).collect()
}

fn all_accepted(answers: &[Entry]) -> Fallible<()> {
    answers.iter().find_map(|entry| entry.result.strip_prefix("error: ")).map_or(Ok(()), |why| Err(Error::new(why)))
}

impl Companion {
    pub fn new(named: Option<PathBuf>) -> Self {
        Self { named, seat: Mutex::default() }
    }

    async fn client(&self) -> Fallible<Client> {
        let mut seat = self.seat.lock().await;
        if let Some(seat) = seat.as_ref().filter(|seat| is_ready(&seat.client.folder)) {
            return Ok(seat.client.clone());
        }
        let client = Client { folder: launch::find_or_start(self.named.as_deref()).await? };
        let (log, seen) = (Log::open(&client.folder), Board::read(&client)?);
        *seat = Some(Seat { client: client.clone(), log, untold: Vec::new(), seen });
        Ok(client)
    }

    async fn report(&self, changes: bool) -> Fallible<String> {
        self.seat.lock().await.as_mut().ok_or(ENDED)?.report(changes)
    }
}

#[tool_router]
impl Companion {
    #[tool(description = "The status and the board as text, with its cells labelled.")]
    async fn look(&self) -> Result<String, Refusal> {
        self.client().await?;
        Ok(self.report(false).await?)
    }

    #[tool(description = "The goal of the puzzle in play, how to read its board, and the commands to play it with.")]
    async fn rules(&self) -> Result<String, Refusal> {
        Ok(self.client().await?.read("rules.txt")?)
    }

    #[tool(description = "Applies commands in order, and returns the result of each and the new board. \
                          A refused command changes nothing, and the next one still runs.")]
    async fn play(&self, Parameters(Commands { commands }): Parameters<Commands>) -> Result<String, Refusal> {
        let client = self.client().await?;
        let answers = client.play(&commands).await?;
        let asked = |verb: &str| answers.iter().any(|entry| entry.command.trim().eq_ignore_ascii_case(verb));
        let files =
            [("preset-list", "presets.txt"), ("id", "id.txt"), ("layout", "layout.txt"), ("rules", "rules.txt")];
        let shown: String =
            files.iter().filter(|(verb, _)| asked(verb)).flat_map(|(_, name)| client.read(name)).collect();
        let text =
            format!("{}{shown}\n{}", results(&answers), self.report(false).await.unwrap_or_else(|why| why.to_string()));
        if all_accepted(&answers).is_ok() { Ok(text) } else { Err(Refusal(Error::new(text))) }
    }

    #[tool(description = "Blocks until the person moves or the time-out passes, and returns what changed. \
                          It returns at once if they have moved since you last saw the board.")]
    async fn wait(
        &self,
        Parameters(Patience { timeout }): Parameters<Patience>,
        call: RequestContext<RoleServer>,
    ) -> Result<String, Refusal> {
        let (client, began) = (self.client().await?, Instant::now());
        let seconds = timeout.unwrap_or(USUAL_WAIT).clamp(0.0, LONGEST_WAIT);
        // Nobody reads the answer to a cancelled call, so it must not use up the news.
        while !call.ct.is_cancelled() {
            if self.seat.lock().await.as_mut().is_some_and(Seat::has_news) {
                // The status follows the log by an instant, and a sync is answered after both. It may wait on a job.
                let _ = tokio::time::timeout(Duration::from_millis(200), client.play(&[])).await;
                return Ok(self.report(true).await?);
            } else if !is_ready(&client.folder) {
                return Err(Refusal(Error::new(ENDED)));
            } else if began.elapsed().as_secs_f64() >= seconds {
                break;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        Ok(format!("The person has not moved in {seconds} seconds."))
    }

    #[tool(description = "A picture of the board. Its pixels are those of the commands L, R and M.")]
    async fn screenshot(&self) -> Result<ContentBlock, Refusal> {
        let (client, name) = (self.client().await?, format!("mcp-{}.png", fresh_seed()));
        all_accepted(&client.play(&[format!("screenshot {name}")]).await?)?;
        let path = client.folder.join(name);
        let bytes = std::fs::read(&path).map_err(|error| error!("cannot read {}: {}", path.display(), reason(&error)));
        let _ = std::fs::remove_file(path);
        Ok(ContentBlock::image(STANDARD.encode(bytes?), "image/png"))
    }

    #[tool(description = "Opens a puzzle, with a preset or a game ID if you like. The game before it is kept.")]
    async fn open(&self, Parameters(Opening { game, preset, id }): Parameters<Opening>) -> Result<String, Refusal> {
        if preset.is_some() && id.is_some() {
            return Err(Refusal(error!("give a preset or an id, not both")));
        }
        let client = self.client().await?;
        all_accepted(&client.play(&[format!("game {}", one_line(&game)), "preset-list".to_owned()]).await?)?;
        let presets = client.read("presets.txt")?;
        let numbered = |title: &str| {
            let mut rows = presets.lines().filter_map(|line| line.split_once('\t'));
            let found = rows.find(|(number, known)| *number == title || known.eq_ignore_ascii_case(title));
            found.map(|(number, _)| number).ok_or(error!("there is no preset {}; they are:\n{presets}", quoted(title)))
        };
        let command = match (preset, id) {
            (Some(Preset::Number(number)), _) => format!("preset {number}"),
            (Some(Preset::Title(title)), _) => format!("preset {}", numbered(title.trim())?),
            (None, Some(id)) => format!("gameid {}", one_line(&id)),
            (None, None) => {
                let list: Vec<String> = presets.lines().map(one_line).collect();
                return Ok(format!("{}\nPresets: {}\n", self.report(false).await?, some_of(&list, "; ")));
            }
        };
        all_accepted(&client.play(&[command]).await?)?;
        Ok(self.report(false).await?)
    }
}

#[tool_handler]
impl ServerHandler for Companion {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("parlour", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }
}
