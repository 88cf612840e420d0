//! Which settings the dialog offers, in what order and under what names. A new declaration appears by itself.

use base::config::common::{self, *};
use base::config::{Kind, Setting};
use engine::About;

const LOOK: &str = "Look";
const PLAY: &str = "Play";
const COLOURS: &str = "Your own colours";
const FILES: &str = "Files";

/// Any other common setting goes under Play, with a title made from its name.
const PLACED: [(Setting, &str, &str); 14] = [
    (THEME, LOOK, "Theme"),
    (MONO, LOOK, "Greyscale"),
    (REVERSE, LOOK, "Swap light and dark"),
    (ANIMATE, LOOK, "Animation"),
    (VICTORY, LOOK, "Celebrate"),
    (PANEL, LOOK, "Panel"),
    (TIMER, PLAY, "Timer"),
    (SHOW_ERRORS, PLAY, "Show errors"),
    (USER, PLAY, "Your name"),
    (FOREGROUND, COLOURS, "Foreground"),
    (BACKGROUND, COLOURS, "Background"),
    (BORDER, COLOURS, "Edges"),
    (FILE_DIALOG, FILES, "System file dialog"),
    (FETCH, FILES, "Fetch chapters"),
];

/// These say how the program starts or where it connects. Zoom sets the size of the tiles.
const LEFT_OUT: [Setting; 6] = [GEOMETRY, DISPLAY, TILE_SIZE, CHANNEL, NO_CHANNEL, POLL];

pub struct Row {
    pub setting: Setting,
    pub group: &'static str,
    pub title: String,
}

/// "Face colour 2" for `faceColor2`, and "High contrast" for `high-contrast`.
pub fn in_words(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        match letter {
            _ if words.is_empty() => words.push(letter.to_ascii_uppercase()),
            '-' => words.push(' '),
            'A'..='Z' | '0'..='9' if !words.ends_with(char::is_numeric) => {
                words.extend([' ', letter.to_ascii_lowercase()]);
            }
            _ => words.push(letter),
        }
    }
    words.replace("color", "colour")
}

pub fn rows(about: Option<&'static About>) -> Vec<Row> {
    let named = |group, setting: &Setting| Row { setting: *setting, group, title: in_words(setting.name) };
    let mut rows = Vec::from(PLACED.map(|(setting, group, title)| Row { setting, group, title: title.to_owned() }));
    let is_placed = |setting: &Setting| PLACED.iter().any(|(placed, ..)| placed == setting);
    let others = common::ALL.iter().filter(|setting| !is_placed(setting) && !LEFT_OUT.contains(setting));
    rows.extend(others.map(|setting| named(PLAY, setting)));
    if let Some(about) = about {
        // The dialog of boards chooses a board, and a path is read only as a puzzle opens.
        let is_offered = |it: &&Setting| !about.board_settings.contains(it) && it.kind != Kind::Text("FILE");
        rows.extend(about.settings.iter().filter(is_offered).map(|setting| named(about.title, setting)));
    }
    let order = [LOOK, PLAY, about.map_or("", |about| about.title), COLOURS, FILES];
    rows.sort_by_key(|row| order.iter().position(|group| *group == row.group));
    rows
}
