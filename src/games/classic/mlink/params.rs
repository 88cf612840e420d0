//! A board's size and modes as text, in the custom dialog and in the settings.

use kit::prelude::*;

use super::rules::{Board, MOST_FACES, MOST_TILES, Params};
use super::settings::{FACES, MIDDLE, ORIENT, PRACTICE, TILES};

pub fn size(what: &str, text: &str, most: usize) -> Fallible<usize> {
    let size = text.parse().ok().filter(|size| (1..=most).contains(size));
    size.ok_or_else(|| error!("the number of {what} must be from 1 to {most}, not {}", quoted(text)))
}

impl Params {
    /// The ID of the home position, with every mode kept.
    pub fn home_id(&self) -> String {
        format!("{}:{}", self.text(Form::Full), joined(Board::home(*self).cells, ","))
    }

    /// The custom dialog deals a scramble, so each of its changes ends practice.
    fn for_play(&mut self) -> &mut Self {
        self.practice = false;
        self
    }
}

impl engine::Params for Params {
    const DEFAULT: &str = "4x4";
    const PRESETS: &[&str] = &["4x4", "3x3", "4x4i", "4x4o", "6x6", "6x6i", "8x8i"];
    const FIELDS: &[Field<Self>] = &[
        Field::number("Tiles", 1..=MOST_TILES, |it| it.tiles, |it, tiles| it.for_play().tiles = tiles),
        Field::number("Faces", 1..=MOST_FACES, |it| it.faces, |it, faces| it.for_play().faces = faces),
        Field::switch("Middle", |it| it.middle, |it, middle| it.for_play().middle = middle),
        Field::switch("Orient", |it| it.orient, |it, orient| it.for_play().orient = orient),
    ];

    /// `TxF`, then any of `i` (independent middles), `o` (orient) and `p` (practice).
    fn parse(text: &str) -> Fallible<Self> {
        let lower = text.to_ascii_lowercase();
        let sizes = lower.trim_end_matches(['i', 'o', 'p']);
        let modes = &lower[sizes.len()..];
        let (tiles, faces) = sizes.split_once('x').ok_or_else(|| {
            error!("{} is not a size such as 4x4, with i for independent middles or o for orient", quoted(text))
        })?;
        Ok(Self {
            tiles: size("tiles", tiles, MOST_TILES)?,
            faces: size("faces", faces, MOST_FACES)?,
            middle: !modes.contains('i'),
            orient: modes.contains('o'),
            practice: modes.contains('p'),
        })
    }

    fn text(&self, form: Form) -> String {
        // With one inner column or one face the middle mode changes nothing, so both modes share a record.
        let shared = form == Form::Record && (self.tiles < 4 || self.faces == 1);
        let modes = [(!self.middle && !shared, 'i'), (self.orient, 'o'), (self.practice && form != Form::Short, 'p')];
        let modes: String = modes.iter().filter(|(on, _)| *on).map(|(_, letter)| letter).collect();
        format!("{}x{}{modes}", self.tiles, self.faces)
    }

    fn title(&self) -> String {
        match self.text(Form::Full).as_str() {
            "4x4" => "4x4 Classic".to_owned(),
            "6x6i" => "6x6 Babylon Tower".to_owned(),
            _ => {
                let modes = [(!self.middle, "Independent"), (self.orient, "Orient"), (self.practice, "Practice")];
                let modes: Vec<&str> = modes.iter().filter(|(on, _)| *on).map(|&(_, name)| name).collect();
                format!("{}x{} {}", self.tiles, self.faces, modes.join(", ")).trim_end().to_owned()
            }
        }
    }

    fn inherit(&mut self, earlier: &Self) {
        self.practice = earlier.practice;
    }

    fn opening(settings: &Settings) -> String {
        let [tiles, faces] = [TILES, FACES].map(|size| settings.number(&size) as usize);
        let [middle, orient, practice] = [MIDDLE, ORIENT, PRACTICE].map(|mode| settings.flag(&mode));
        Self { tiles, faces, middle, orient, practice }.home_id()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn modes_that_play_alike_share_a_record() {
        let key = |text| Params::parse(text).unwrap().text(Form::Record);
        assert_eq!([key("3x4io"), key("5x1i"), key("4x4i")], ["3x4o", "5x1", "4x4i"]);
    }

    #[test]
    fn the_custom_dialog_keeps_the_other_values_and_ends_practice() {
        let fields = engine::Erased::<crate::MissingLink>::GAME.fields("5x3op");
        let firsts: Vec<_> = fields.iter().map(|it| (it.label, it.chosen, it.choices[0].1.as_str())).collect();
        assert_eq!(firsts, [("Tiles", 4, "1x3o"), ("Faces", 2, "5x1o"), ("Middle", 1, "5x3io"), ("Orient", 1, "5x3")]);
    }
}
