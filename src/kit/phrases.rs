//! Lists and counts as they stand in a sentence.

use std::fmt::Display;

/// A longer list of cells is cut short, since the panel is narrow.
const MOST_NAMED: usize = 6;

fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => words.concat(),
    }
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "and")
}

/// "a, b or c".
pub fn any_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "or")
}

/// As `all_of`, but a long list ends in "and 12 more".
pub fn some_of(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > MOST_NAMED {
        let dropped = items.drain(MOST_NAMED - 1..).count();
        items.push(format!("{dropped} more"));
    }
    all_of(items)
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// What a trial led to: the entries that it forced, in order, and the rule that broke.
pub fn trial(forced: Vec<String>, fault: &str) -> String {
    if forced.is_empty() {
        return format!("as soon as you try it, {fault}");
    }
    format!("trying it forces {}, and then {fault}", some_of(forced))
}

/// The same for a trial that only further guesses refute.
pub fn deep_trial(fault: &str) -> String {
    format!("trying it calls for more guesses, and every line of them fails; at the end of the first, {fault}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!([all_of([1]), any_of([1, 2]), all_of([1, 2, 3])], ["1", "1 or 2", "1, 2 and 3"]);
        assert_eq!(some_of((1..=9).map(|number| number.to_string())), "1, 2, 3, 4, 5 and 4 more");
    }
}
