//! Finding and running the tools that games declare.

use std::ffi::OsString;

use base::error::{Fallible, error};
use base::words::{print, quoted, suggestion};
use engine::{AnyGame, Arguments, Failure, Tool};

pub fn usage(puzzle: &dyn AnyGame, tool: &Tool) -> String {
    format!("parlour {} {} {}", puzzle.about().name, tool.name, tool.usage).trim_end().to_owned()
}

/// Runs the tool that the first words name, if they name one. `linked` is the game that the program's name gives.
pub fn run(puzzles: &[&dyn AnyGame], linked: Option<&dyn AnyGame>, words: &[OsString]) -> Option<Result<(), Failure>> {
    let word = |index: usize| words.get(index).and_then(|word| word.to_str()).unwrap_or_default();
    let mut tools = puzzles.iter().flat_map(|&puzzle| puzzle.tools().iter().map(move |tool| (puzzle, tool)));
    tools.find_map(|(puzzle, tool)| {
        let game = puzzle.about().name;
        let used = match linked {
            Some(linked) if linked.about().name == game && word(0) == tool.name => 1,
            None if tool.alias == Some(word(0)) => 1,
            None if word(0).eq_ignore_ascii_case(game) && word(1) == tool.name => 2,
            _ => return None,
        };
        Some(match arguments(tool, &words[used..]) {
            Ok(Some(arguments)) => (tool.run)(&arguments),
            Ok(None) => print(&format!("Usage: {}\n{}\n", usage(puzzle, tool), tool.help)).map_err(Failure::Other),
            Err(why) => Err(Failure::Usage(why)),
        })
    })
}

/// None if help is asked for.
fn arguments(tool: &Tool, words: &[OsString]) -> Fallible<Option<Arguments>> {
    let mut arguments = Arguments::default();
    let mut words = words.iter().map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = words.next() {
        let option = word.trim_start_matches('-');
        if word == "--" {
            arguments.words.extend(&mut words);
        } else if option.len() == word.len() || !option.starts_with(char::is_alphabetic) {
            arguments.words.push(word);
        } else if matches!(option, "h" | "help") {
            return Ok(None);
        } else if let Some(flag) = tool.flags.iter().find(|flag| **flag == option) {
            arguments.flags.insert(flag);
        } else {
            let (name, attached) = option.split_once('=').map_or((option, None), |(name, value)| (name, Some(value)));
            let names = tool.options.iter().chain(tool.flags);
            let unknown = || error!("{} has no option {}{}", tool.name, quoted(&word), suggestion(name, names));
            let known = tool.options.iter().find(|known| **known == name).ok_or_else(unknown)?;
            let value = attached.map(str::to_owned).or_else(|| words.next());
            arguments.options.insert(known, value.ok_or(error!("--{name} needs a value"))?);
        }
    }
    Ok(Some(arguments))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_take_one_dash_or_two_and_other_words_pass() {
        let tool =
            Tool { name: "try", alias: None, usage: "", help: "", options: &["max"], flags: &["all"], run: |_| Ok(()) };
        let read = |line: &str| arguments(&tool, &line.split(' ').map(OsString::from).collect::<Vec<_>>());
        for line in ["-max 5 a - -- -b", "a --max=5 - -- -b"] {
            let given = read(line).unwrap().unwrap();
            assert_eq!(given.words, ["a", "-", "-b"]);
            assert_eq!(given.number("max"), Ok(Some(5)));
        }
        let flagged = read("-all a").unwrap().unwrap();
        assert!(flagged.has("all") && flagged.words == ["a"] && !read("a").unwrap().unwrap().has("all"));
        assert_eq!(read("--mix 5").unwrap_err().to_string(), "try has no option \"--mix\"; the nearest is \"max\"");
        assert_eq!(read("-max").unwrap_err().to_string(), "--max needs a value");
    }
}
