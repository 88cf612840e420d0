//! Hands a command line to clap, with one dash or two before each option.

use std::ffi::OsString;

use base::error::Error;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

/// The argument that holds whatever is no option.
pub const WORDS: &str = "words";

/// Why clap refuses a command line. An option is given as it was typed.
pub enum Mistake {
    Unknown(String),
    NoValue(String),
    Other(Error),
}

/// A command with these options. It has no help of its own, and of an option given twice the last counts.
pub fn command(options: impl IntoIterator<Item = Arg>) -> Command {
    let command = Command::new("parlour").no_binary_name(true).disable_help_flag(true).args_override_self(true);
    command.args(options).arg(Arg::new(WORDS).action(ArgAction::Append).value_parser(value_parser!(OsString)))
}

/// The `max` of `-max`, `--max` or `--max=5`.
pub fn name(option: &str) -> &str {
    option.trim_start_matches('-').split('=').next().unwrap_or_default()
}

pub fn spellings(option: &Arg) -> impl Iterator<Item = &str> {
    option.get_long().into_iter().chain(option.get_all_aliases().into_iter().flatten())
}

/// What clap found, and the options as they were typed.
pub fn parse(command: Command, words: &[OsString]) -> Result<(ArgMatches, Vec<String>), Mistake> {
    let (words, mut typed) = with_two_dashes(&command, words);
    match command.try_get_matches_from(words) {
        Ok(matches) => Ok((matches, typed)),
        Err(error) => Err(match (error.kind(), error.get(ContextKind::InvalidArg).map(ToString::to_string)) {
            (ErrorKind::UnknownArgument, Some(unknown)) => {
                Mistake::Unknown(typed.into_iter().find(|option| name(option) == name(&unknown)).unwrap_or(unknown))
            }
            // Any word will do for a value, so only the last option can lack one.
            (ErrorKind::InvalidValue, _) => Mistake::NoValue(typed.pop().unwrap_or_default()),
            _ => Mistake::Other(error.to_string().lines().next().unwrap_or_default().replace("error: ", "").into()),
        }),
    }
}

/// clap would read `-geometry` as `-g`. An option's value, and all after `--`, stay as they are.
fn with_two_dashes(command: &Command, words: &[OsString]) -> (Vec<OsString>, Vec<String>) {
    let (mut words, mut typed) = (words.to_vec(), Vec::new());
    let mut rest = words.iter_mut();
    while let Some(word) = rest.next().filter(|word| *word != "--") {
        let text = word.to_string_lossy().into_owned();
        if text.starts_with('-') && name(&text).starts_with(char::is_alphabetic) {
            let option = text.strip_prefix("--").unwrap_or(&text[1..]);
            let mut valued = command.get_arguments().filter(|known| known.get_action().takes_values());
            if valued.any(|known| spellings(known).any(|spelling| spelling == option)) {
                rest.next();
            }
            *word = format!("--{option}").into();
            typed.push(text);
        }
    }
    (words, typed)
}
