//! Plain text as the source of a man page.

const LONGEST_LINE: usize = 116;

/// With a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let (first, rest) = words.split_at(words.chars().next().map_or(0, char::len_utf8));
    format!("{}{rest}.", first.to_uppercase())
}

pub fn escaped(text: &str) -> String {
    let escape = |(at, character): (usize, char)| match character {
        '\\' => "\\e".to_owned(),
        '"' => "\\(dq".to_owned(),
        // Within a word it is a hyphen, and elsewhere a sign that people type.
        '-' if !text[..at].ends_with(char::is_alphabetic) => "\\-".to_owned(),
        '.' | '\'' if at == 0 => format!("\\&{character}"),
        ' '..='~' => character.to_string(),
        _ => format!("\\[u{:04X}]", u32::from(character)),
    };
    text.char_indices().map(escape).collect()
}

/// Each sentence starts a line, as roff wants.
pub fn prose(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| !line.ends_with('.') && line.len() + word.len() < LONGEST_LINE) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| escaped(line) + "\n").collect()
}

#[test]
fn text_cannot_become_a_request_or_an_escape() {
    assert_eq!(prose("A well-made \\ or \"-\". .TH ←"), "A well-made \\e or \\(dq\\-\\(dq.\n\\&.TH \\[u2190]\n");
}
