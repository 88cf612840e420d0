//! Lint's solution file: answers that each quest must accept or reject.

use std::collections::BTreeMap;
use std::path::Path;

use base::files::read_text;
use kit::prelude::*;
use serde_json::Value;

use super::fields::{Fields, LARGEST_FILE, json};

const MOST_ATTEMPTS: usize = 1000;

#[derive(Clone)]
pub struct Attempt {
    pub answers: Vec<String>,
    pub should_pass: bool,
}

/// By the quest's id.
pub type Solutions = BTreeMap<String, Vec<Attempt>>;

fn attempts(entry: &Value) -> Fallible<Vec<Attempt>> {
    let answers = |attempt: &Value| -> Fallible<Vec<String>> {
        let all = attempt.as_array().map_or(std::slice::from_ref(attempt), Vec::as_slice);
        all.iter().map(|answer| Fields::string(answer).map(str::to_owned)).collect()
    };
    let read = |key, should_pass| {
        Fields::of(entry)?.each(key, MOST_ATTEMPTS, |attempt| Ok(Attempt { answers: answers(attempt)?, should_pass }))
    };
    Ok([read("accepted", true)?, read("rejected", false)?].concat())
}

pub fn read(path: &Path) -> Fallible<Solutions> {
    let entry = |(id, entry): (&String, &Value)| {
        Ok((id.clone(), attempts(entry).map_err(|why| why.at(format!("quest {}", quoted(id))))?))
    };
    let solutions =
        json(&read_text(path, LARGEST_FILE)?).and_then(|all| Fields::of(&all)?.0.iter().map(entry).collect());
    solutions.map_err(|why| why.at(path.display()))
}

/// Whether the file is one, with at least one answer to try.
pub fn is_solution_file(path: &Path) -> bool {
    read(path).is_ok_and(|solutions| solutions.values().any(|attempts| !attempts.is_empty()))
}
