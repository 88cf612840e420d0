//! The quests that come with the program.

use std::sync::{Arc, LazyLock};

use base::error::Fallible;

use super::book::Book;
use super::fields::json;

const CHAPTERS: [&str; 7] = [
    include_str!("../../../assets/quests/1-first-reductions.json"),
    include_str!("../../../assets/quests/2-birds.json"),
    include_str!("../../../assets/quests/3-lambdas.json"),
    include_str!("../../../assets/quests/4-booleans.json"),
    include_str!("../../../assets/quests/5-pairs.json"),
    include_str!("../../../assets/quests/6-numerals.json"),
    include_str!("../../../assets/quests/7-recursion.json"),
];

pub const FIRST: &str = "first-step";

static BOOK: LazyLock<Fallible<Arc<Book>>> = LazyLock::new(|| {
    let chapters = CHAPTERS.into_iter().map(json).collect::<Fallible<Vec<_>>>()?;
    Book::new(&serde_json::Value::Null, &chapters).map(Arc::new)
});

pub fn book() -> Fallible<Arc<Book>> {
    BOOK.clone()
}
