//! The boards that came in one file or text.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use base::error::Fallible;
use base::words::one_line;
use engine::{AnyGame, Board, Caption, Job, Solutions};

use super::finder::new_game;
use super::job_result::Arrival;
use super::solutions;
use crate::brought::{Brought, resembles};

/// How long an opening waits to learn whether the board has just one solution.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Collection {
    /// Without its folder.
    file: Option<String>,
    boards: Vec<Brought>,
}

impl Collection {
    /// Nothing without boards.
    pub(crate) fn new(path: Option<&Path>, boards: Vec<Brought>) -> Option<Arc<Self>> {
        let file = path.and_then(Path::file_name).map(|name| one_line(&name.to_string_lossy()));
        (!boards.is_empty()).then(|| Arc::new(Self { file, boards }))
    }

    pub fn name(&self) -> &str {
        self.file.as_deref().unwrap_or("Imported")
    }

    pub fn count(&self) -> usize {
        self.boards.len()
    }

    pub(crate) fn has(&self, puzzle: &dyn AnyGame) -> bool {
        self.boards.iter().any(|board| board.puzzle.about().name == puzzle.about().name)
    }

    /// The title that its maker gave it, which may be empty.
    pub fn own_title(&self, place: usize) -> &str {
        &self.boards[place].caption.title
    }

    pub fn title(&self, place: usize) -> String {
        match self.own_title(place) {
            "" if self.count() == 1 => self.name().to_owned(),
            "" => format!("{}, {} of {}", self.name(), place + 1, self.count()),
            title => title.to_owned(),
        }
    }

    pub fn place_of(&self, board: &dyn Board) -> Option<usize> {
        let is_it = |place: &usize| self.boards[*place].description() == Some(board.description());
        (0..self.count()).filter(is_it).find(|&place| self.title(place) == board.caption().title)
    }

    pub fn after(&self, board: &dyn Board) -> Option<usize> {
        Some(self.place_of(board)? + 1).filter(|&next| next < self.count())
    }

    /// For a job.
    pub(crate) fn open(self: Arc<Self>, place: usize, job: &Job) -> Fallible<Arrival> {
        let Brought { puzzle, spec, caption: Caption { credit, .. }, format } = &self.boards[place];
        let what = format!("{} for {}", format.unwrap_or("a game ID"), puzzle.about().title);
        let mut play = new_game(*puzzle, spec, None, job).map_err(|why| resembles(&what, why))?;
        let title = self.title(place);
        let rule = puzzle.extras().stricter.map(|rule| format!(", {rule}")).unwrap_or_default();
        let unsolvable = format!("This board has no solution by the rules of {}{rule}.", puzzle.about().title);
        let verdict = match format.map(|_| solutions::count(&*play.board, PATIENCE, job)).transpose()? {
            Some(Solutions::None) => &unsolvable,
            Some(Solutions::Several) => "This board has several solutions.",
            Some(Solutions::Unknown) => "A short search could not tell whether this board has just one solution.",
            Some(Solutions::One) | None => "",
        };
        let mut remark = match self.count() {
            _ if self.file.is_some() || !self.own_title(place).is_empty() => format!("Opened {title}."),
            1 => format!("Opened {}.", format.unwrap_or("a link")),
            count => format!("Opened puzzle {} of {count}.", place + 1),
        };
        let others = if place == 0 && self.count() > 1 { "Choose a board (Ctrl+B) lists the others." } else { "" };
        let credited = if credit.is_empty() { String::new() } else { format!("{}.", credit.trim_end_matches('.')) };
        remark.extend([&credited, verdict, others].into_iter().filter(|it| !it.is_empty()).map(|it| format!(" {it}")));
        play.board.set_caption(Caption { title, credit: credit.clone() });
        Ok(Arrival { remark: Some(remark), collection: (self.count() > 1).then_some(self), ..play.into() })
    }
}
