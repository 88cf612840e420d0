//! Reading the fields of a JSON object, with errors that name the field. Unknown fields are passed over.

use base::files::MIB;
use kit::prelude::*;
use serde_json::{Map, Value};

/// In bytes.
pub const LARGEST_FILE: u64 = 4 * MIB;
/// In bytes, for any one term or piece of HTML.
pub const LONGEST_TEXT: usize = 512 << 10;
const LONGEST_HTML: usize = 32 << 10;
/// serde_json reads 127 levels, and a description puts a file inside two of its own.
const DEEPEST: usize = 125;

pub fn too_large() -> Error {
    error!("it is larger than the limit of {} MiB", LARGEST_FILE / MIB)
}

fn too_deep() -> Error {
    error!("it is nested deeper than the limit of {DEEPEST}")
}

fn depth(value: &Value) -> usize {
    match value {
        Value::Array(entries) => 1 + entries.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// JSON that can be read again as part of a description.
pub fn file_json(text: &str) -> Fallible<Value> {
    json(text).and_then(|value| if depth(&value) > DEEPEST { Err(too_deep()) } else { Ok(value) })
}

pub fn json(text: &str) -> Fallible<Value> {
    if text.trim().is_empty() {
        return Err(error!("it is empty"));
    }
    serde_json::from_str(text).map_err(|error| {
        let words = error.to_string();
        let cause = words.rsplit_once(" at line ").map_or(words.as_str(), |(cause, _)| cause);
        let why = match cause {
            "recursion limit exceeded" => too_deep(),
            _ => error!("this is not valid JSON ({cause})"),
        };
        error!("line {}, column {}: {why}", error.line(), error.column())
    })
}

fn mismatch<T>(value: &Value, wanted: &str) -> Fallible<T> {
    Err(error!("{} is not {wanted}", one_line(&shortened(&value.to_string(), 40))))
}

pub fn within<T>(key: &str, result: Fallible<T>) -> Fallible<T> {
    result.map_err(|why| why.at(format!("\"{key}\"")))
}

#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a Map<String, Value>);

impl<'a> Fields<'a> {
    pub fn of(value: &'a Value) -> Fallible<Self> {
        value.as_object().map_or_else(|| mismatch(value, "an object in { }"), |map| Ok(Self(map)))
    }

    pub fn string(value: &Value) -> Fallible<&str> {
        match value.as_str() {
            Some(text) if text.len() > LONGEST_TEXT => {
                Err(error!("it is over the limit of {} KiB", LONGEST_TEXT >> 10))
            }
            Some(text) => Ok(text),
            None => mismatch(value, "a string"),
        }
    }

    pub fn missing(key: &str) -> Error {
        error!("\"{key}\" is missing or empty")
    }

    /// Nothing if the field is absent or null.
    pub fn read<T>(self, key: &str, read: impl FnOnce(&'a Value) -> Fallible<T>) -> Fallible<Option<T>> {
        within(key, self.0.get(key).filter(|value| !value.is_null()).map(read).transpose())
    }

    pub fn text(self, key: &str) -> Fallible<Option<&'a str>> {
        self.read(key, Self::string)
    }

    pub fn flag(self, key: &str) -> Fallible<Option<bool>> {
        self.read(key, |value| value.as_bool().map_or_else(|| mismatch(value, "true or false"), Ok))
    }

    pub fn count(self, key: &str, least: u64) -> Fallible<Option<u64>> {
        self.read(key, |value| match value.as_f64() {
            Some(number) if number >= least as f64 && number.fract() == 0.0 => Ok(number as u64),
            _ => mismatch(value, &format!("a whole number from {least} up")),
        })
    }

    pub fn id(self) -> Fallible<Option<String>> {
        let text = |id: &Value| if id.is_number() { Ok(id.to_string()) } else { Self::string(id).map(str::to_owned) };
        Ok(self.read("id", text)?.filter(|id| !id.trim().is_empty()))
    }

    /// A string, or a list of them joined by blanks; nothing if that is blank.
    pub fn html(self, key: &str) -> Fallible<Option<String>> {
        let text = self.each(key, LONGEST_HTML, Self::string)?.join(" ");
        if text.len() > LONGEST_HTML {
            return within(key, Err(error!("it is over the limit of {} KiB", LONGEST_HTML >> 10)));
        }
        Ok(Some(text).filter(|text| !text.trim().is_empty()))
    }

    /// The entries of a list. A lone value stands for a list of one.
    pub fn each<T>(self, key: &str, most: usize, mut read: impl FnMut(&'a Value) -> Fallible<T>) -> Fallible<Vec<T>> {
        let entries = self.read(key, |value| match value {
            Value::Array(all) if all.len() > most => Err(error!("it has more than the limit of {most} entries")),
            Value::Array(all) => {
                let entry = |(entry, number)| read(entry).map_err(|why| why.at(format!("entry {number}")));
                all.iter().zip(1..).map(entry).collect()
            }
            lone => Ok(vec![read(lone)?]),
        });
        entries.map(Option::unwrap_or_default)
    }
}
