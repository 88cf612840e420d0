//! The `grade` tool, which says how hard boards are, whoever made them.

use base::error::{Fallible, error};
use base::files::{MIB, read_stdin};
use base::words::{print, quoted};
use engine::{Arguments, BoardSpec, Failure, Game, Job, Tool};

const LONGEST_INPUT: u64 = 64 * MIB;

pub trait Graded: Game + Sized {
    const GRADE: Tool = Tool {
        name: "grade",
        alias: None,
        usage: "[ID...]",
        help: "Prints the difficulty of each game ID, or of each line of stdin.",
        options: &[],
        flags: &[],
        run: run::<Self>,
    };

    /// The lowest difficulty that finishes a board with one solution.
    fn grade(state: &Self::State) -> &'static str;
}

fn verdict<G: Graded>(id: &str) -> Fallible<String> {
    let BoardSpec::Exact { params, description } = BoardSpec::parse(id) else {
        return Err(error!("a game ID is its parameters, a colon and a description"));
    };
    let state = G::start(&G::parse_params(&params)?, &description)?;
    Ok(match G::solve(&state, &Job::default()).map(|solution| solution.remark) {
        Ok(None) => G::grade(&state).to_owned(),
        Ok(Some(_)) => "Ambiguous".to_owned(),
        Err(_) => "Unsolved".to_owned(),
    })
}

fn run<G: Graded>(arguments: &Arguments) -> Result<(), Failure> {
    let text = if arguments.words.is_empty() { read_stdin(LONGEST_INPUT)? } else { arguments.words.join("\n") };
    let grade = |(index, id): (usize, &str)| {
        print(&(verdict::<G>(id).map_err(|why| why.at(format!("ID {}, {}", index + 1, quoted(id))))? + "\n"))
    };
    text.split_whitespace().enumerate().try_for_each(grade).map_err(Failure::Other)
}
