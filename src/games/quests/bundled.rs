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
    let mut book = Book::new(&serde_json::Value::Null)?;
    CHAPTERS.iter().try_for_each(|text| book.add_chapter(&json(text)?))?;
    Ok(Arc::new(book))
});

pub fn book() -> Fallible<Arc<Book>> {
    BOOK.clone()
}
