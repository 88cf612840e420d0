use super::html::Block;
use super::*;
use crate::Colour;

const LOOK: Type = Type { size: 14.0, bold: false, ink: Colour::BLACK };

#[test]
fn tags_and_entities_become_lines() {
    let html = "<p>Make  <code>x&rarr;x</code>\n from <a href='https://example.org/?a&amp;b'>S <i>and</i> K</a>.</p>\
                <ol><li>Q<sub>1</sub><li>g&compfn;f<br>É</ol>\
                <table border=1><tr><td>1</td><td><p>0</p></td></tr> <tr><td></td><td>x</td></tr></table>end";
    let first = "Make x→x from S and K <https://example.org/?a&b>.";
    assert_eq!(plain_lines(html), [first, "1. Q_1", "2. g∘f", "É", "1 | 0", " | x", "end"]);
}

#[test]
fn anything_else_stays_as_written() {
    for text in ["m < n, x->y", "<script>alert(1)</script>", "é<img src=x>é", "a <b", "<!-- c -->", "&nonesuch; & <>"]
    {
        assert_eq!(plain_line(text), text);
    }
}

#[test]
fn an_imbalance_names_its_tag() {
    assert_eq!(imbalance("<p>m < n<br/><b>x->y</b></p>"), None);
    assert_eq!(imbalance("<p>a<br></p>").unwrap(), "\"</p>\" comes before \"<br>\" is closed");
    assert_eq!(imbalance("<i>a").unwrap(), "\"<i>\" is never closed");
    assert_eq!(imbalance("a</i>").unwrap(), "\"</i>\" closes nothing");
}

#[test]
fn rows_keep_every_word_and_the_width() {
    let html = "one <b>two</b>, <code>S (K x) y</code> three fourfourfourfourfourfourfourfour five";
    let [Block::Text { spans, .. }] = &html::blocks(html)[..] else { panic!("it is one paragraph") };
    let pieces = LOOK.flow(spans, 110.0);
    let texts: Vec<&str> = pieces.iter().map(|piece| &spans[piece.span].text[piece.bytes.clone()]).collect();
    assert_eq!(texts.concat(), plain_line(html));
    assert!(texts.contains(&"S (K x) y"));
    assert!(pieces.iter().all(|piece| piece.x + piece.width <= 115.0));
}
