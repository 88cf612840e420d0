//! The `grade` tool, which says how hard boards are, whoever made them.

use base::error::{Fallible, error};
use base::files::{MIB, read_stdin};
use base::words::{print, quoted};
use engine::{Arguments, BoardSpec, Codec, Failure, Game, Job, Params, Solver, Tool};

const LONGEST_INPUT: u64 = 64 * MIB;

pub const fn grade_tool<G: Game>() -> Tool {
    let help = "Prints the difficulty of each game ID, or of each line of stdin.";
    Tool { name: "grade", alias: None, usage: "[ID...]", help, options: &[], flags: &[], run: run::<G> }
}

fn verdict<G: Game>(id: &str) -> Fallible<String> {
    let BoardSpec::Exact { params, description } = BoardSpec::parse(id) else {
        return Err(error!("a game ID is its parameters, a colon and a description"));
    };
    let position = G::Position::start(&G::Params::parse(&params)?, &description)?;
    Ok(match G::Solver::solve(&position, &Job::default()).map(|solution| solution.remark) {
        Ok(None) => G::Solver::grade(&position).unwrap_or("Ungraded").to_owned(),
        Ok(Some(_)) => "Ambiguous".to_owned(),
        Err(_) => "Unsolved".to_owned(),
    })
}

fn run<G: Game>(arguments: &Arguments) -> Result<(), Failure> {
    let text = if arguments.words.is_empty() { read_stdin(LONGEST_INPUT)? } else { arguments.words.join("\n") };
    let grade = |(index, id): (usize, &str)| {
        print(&(verdict::<G>(id).map_err(|why| why.at(format!("ID {}, {}", index + 1, quoted(id))))? + "\n"))
    };
    text.split_whitespace().enumerate().try_for_each(grade).map_err(Failure::Other)
}
