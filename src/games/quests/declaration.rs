//! The names and terms that a file declares.

use kit::prelude::*;

use super::calculus::{Names, Scope, Terms, Token, tokens};

pub fn not_a_name(text: &str) -> Error {
    error!("{} is not a name; write one capital, or a word in lower case", quoted(text))
}

/// Splits `name` or `name = term`.
pub fn declaration(text: &str) -> Fallible<(&str, bool)> {
    let found = tokens(text).map_err(|flaw| flaw.within(text))?;
    let mut statements = found.split(|(token, _)| *token == Token::Semicolon).filter(|tokens| !tokens.is_empty());
    match statements.next_back() {
        Some([(Token::Name(name), _)] | [(Token::Name(name), _), (Token::Equals, _)]) => Ok((name, false)),
        Some([(Token::Name(name), _), (Token::Equals, _), ..]) => Ok((name, true)),
        _ => Err(error!("{} is neither a name nor name = term", quoted(text))),
    }
}

/// Refuses a text that is no term, whatever is allowed.
pub fn well_formed(text: &str) -> Fallible<()> {
    let job = Job::default();
    let mut terms = Terms::new(&job, 0);
    let names = Names::unrestricted(&mut terms, Scope::Case);
    terms.parse(text, &names).map(drop).map_err(|flaw| flaw.within(text))
}
