//! From HTML to blocks of styled text.

use std::rc::Rc;

use base::words::{one_line, quoted};
use html5gum::{DefaultEmitter, Token, Tokenizer};

const INLINE: [&str; 11] = ["a", "b", "code", "del", "em", "i", "s", "span", "strong", "sub", "sup"];
const BLOCK: [&str; 13] = ["br", "div", "li", "ol", "p", "pre", "table", "tbody", "td", "th", "thead", "tr", "ul"];
/// Deeper tags are passed over.
const DEEPEST: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Style {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
    pub struck: bool,
    /// Above the line if positive, below it if negative.
    pub rise: i8,
    pub link: Option<Rc<str>>,
}

/// Its only white space is single blanks, and a line feed for a forced break.
#[derive(Debug, PartialEq)]
pub(super) struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Debug, PartialEq)]
pub(super) enum Block {
    /// `depth` counts the lists around it.
    Text { depth: usize, bullet: Option<String>, spans: Vec<Span> },
    /// Rows of cells.
    Table(Vec<Vec<Vec<Span>>>),
}

enum Event {
    Text(String),
    Open { name: String, address: Option<Rc<str>>, is_empty: bool },
    Close(String),
}

/// Each event with the text that it was written as.
fn events(html: &str) -> Vec<(Event, &str)> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let (mut found, mut done) = (Vec::new(), 0);
    for token in Tokenizer::new_with_emitter(html, DefaultEmitter::<usize>::new_with_span()).flatten() {
        let (event, span) = match token {
            Token::StartTag(tag) => {
                let address = tag.attributes.get(b"href".as_slice()).map(|href| one_line(&text(href)).into());
                (Event::Open { name: text(&tag.name), address, is_empty: tag.self_closing }, tag.span)
            }
            Token::EndTag(tag) => (Event::Close(text(&tag.name)), tag.span),
            _ => continue,
        };
        let Some((before, written)) = html.get(done..span.start).zip(html.get(span.start..span.end)) else { continue };
        found.extend([(Event::Text(decoded(before)), before), (event, written)]);
        done = span.end;
    }
    found.push((Event::Text(decoded(&html[done..])), &html[done..]));
    found
}

/// Text between tags with its entities replaced. A `<` in it begins nothing, so comments and half tags stay.
fn decoded(text: &str) -> String {
    if !text.contains('&') {
        return text.to_owned();
    }
    let words = |token| if let Token::String(bytes) = token { Some(bytes.value.0) } else { None };
    let bytes: Vec<u8> = Tokenizer::new(&text.replace('<', "&lt;")).flatten().filter_map(words).flatten().collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The first way in which the tags fail to nest and close.
pub fn imbalance(html: &str) -> Option<String> {
    let mut open = Vec::new();
    for (event, written) in events(html) {
        match event {
            Event::Open { name, is_empty: false, .. } => open.push((name, written)),
            Event::Close(name) => match open.pop() {
                Some((last, _)) if last == name => {}
                Some((_, last)) => return Some(format!("{} comes before {} is closed", quoted(written), quoted(last))),
                None => return Some(format!("{} closes nothing", quoted(written))),
            },
            _ => {}
        }
    }
    open.pop().map(|(_, written)| format!("{} is never closed", quoted(written)))
}

struct Element {
    name: String,
    style: Style,
    /// How many items it has had, if it is a list.
    items: usize,
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    open: Vec<Element>,
    spans: Vec<Span>,
    bullet: Option<String>,
}

impl Reader {
    fn is_in(&self, names: &[&str]) -> bool {
        self.open.iter().any(|element| names.contains(&element.name.as_str()))
    }

    fn style(&self) -> Style {
        self.open.last().map(|element| element.style.clone()).unwrap_or_default()
    }

    fn push(&mut self, text: &str) {
        let style = self.style();
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == style => last.text += text,
            _ => self.spans.push(Span { text: text.to_owned(), style }),
        }
    }

    fn text(&mut self, text: &str) {
        if self.is_in(&["pre"]) {
            let text = if self.spans.is_empty() { text.trim_start_matches('\n') } else { text };
            return self.push(&text.split('\n').map(one_line).collect::<Vec<_>>().join("\n").replace(' ', "\u{a0}"));
        }
        let mut after_blank = self.spans.last().is_none_or(|last| last.text.ends_with([' ', '\n']));
        let mut text = one_line(text);
        text.retain(|sign| !(std::mem::replace(&mut after_blank, sign == ' ') && sign == ' '));
        self.push(&text);
    }

    /// Ends the paragraph or cell.
    fn flush(&mut self) {
        while let Some(last) = self.spans.last_mut() {
            last.text.truncate(last.text.trim_end_matches([' ', '\n']).len());
            if self.spans.pop_if(|last| last.text.is_empty()).is_none() {
                break;
            }
        }
        if self.spans.is_empty() {
            return;
        }
        let (mut spans, is_in_cell) = (std::mem::take(&mut self.spans), self.is_in(&["td", "th"]));
        if let Some(Block::Table(rows)) = self.blocks.last_mut().filter(|_| is_in_cell)
            && let Some(cell) = rows.last_mut().and_then(|cells| cells.last_mut())
        {
            cell.extend((!cell.is_empty()).then(|| Span { text: "\n".to_owned(), style: Style::default() }));
            cell.append(&mut spans);
        } else {
            let depth = self.open.iter().filter(|element| ["ul", "ol"].contains(&element.name.as_str())).count();
            let bullet = self.bullet.take();
            self.blocks.push(Block::Text { depth: depth.max(bullet.is_some().into()), bullet, spans });
        }
    }

    fn close(&mut self, name: &str) {
        if BLOCK.contains(&name) {
            self.flush();
        }
        if let Some(index) = self.open.iter().rposition(|element| element.name == name) {
            self.open.truncate(index);
        }
    }

    fn next_bullet(&mut self) -> String {
        match self.open.iter_mut().rfind(|element| ["ul", "ol"].contains(&element.name.as_str())) {
            Some(list) if list.name == "ol" => {
                list.items += 1;
                format!("{}.", list.items)
            }
            _ => "•".to_owned(),
        }
    }

    fn open(&mut self, name: String, address: Option<Rc<str>>) {
        if BLOCK.contains(&name.as_str()) {
            self.flush();
            // These need no end tag before the next of their kind.
            self.open.pop_if(|last| ["p", "li", "td", "th"].contains(&name.as_str()) && last.name == name);
        }
        let mut style = self.style();
        style.bold |= name == "th";
        match (name.as_str(), self.blocks.last_mut()) {
            ("a", _) => style.link = address,
            ("b" | "strong", _) => style.bold = true,
            ("i" | "em", _) => style.italic = true,
            ("code" | "pre", _) => style.code = true,
            ("s" | "del", _) => style.struck = true,
            ("sub", _) => style.rise = -1,
            ("sup", _) => style.rise = 1,
            ("li", _) => self.bullet = Some(self.next_bullet()),
            ("tr", Some(Block::Table(rows))) => rows.push(Vec::new()),
            ("td" | "th", Some(Block::Table(rows))) => match rows.last_mut() {
                Some(cells) => cells.push(Vec::new()),
                None => rows.push(vec![Vec::new()]),
            },
            ("table", _) => self.blocks.push(Block::Table(Vec::new())),
            _ => {}
        }
        if self.open.len() < DEEPEST {
            self.open.push(Element { name, style, items: 0 });
        }
    }
}

pub(super) fn blocks(html: &str) -> Vec<Block> {
    let is_known = |name: &str| INLINE.contains(&name) || BLOCK.contains(&name);
    let mut reader = Reader::default();
    for (event, written) in events(html) {
        match event {
            Event::Text(text) => reader.text(&text),
            Event::Open { name, .. } if name == "br" => reader.push("\n"),
            Event::Open { name, address, .. } if is_known(&name) => reader.open(name, address),
            Event::Close(name) if is_known(&name) => reader.close(&name),
            Event::Open { .. } | Event::Close(_) => reader.text(&decoded(written)),
        }
    }
    reader.flush();
    reader.blocks
}
