//! Cuts a TrueType face down to a few characters, because fontdue outlines every glyph of a face as it loads it.
//! The build script uses this file too.

use std::collections::BTreeMap;

use ttf_parser::{Face, GlyphId, Tag};

fn word(bytes: &[u8], at: usize) -> Option<u16> {
    bytes.get(at..)?.first_chunk().copied().map(u16::from_be_bytes)
}

fn table<'a>(face: &Face<'a>, name: &[u8; 4]) -> Option<&'a [u8]> {
    face.raw_face().table(Tag::from_bytes(name))
}

/// A copy of a table with one of its numbers changed.
fn patched(face: &Face, name: &[u8; 4], at: usize, number: u16) -> Option<Vec<u8>> {
    let mut bytes = table(face, name)?.to_vec();
    bytes.get_mut(at..at + 2)?.copy_from_slice(&number.to_be_bytes());
    Some(bytes)
}

fn longs(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    numbers.into_iter().flat_map(u32::to_be_bytes).collect()
}

/// A glyph's record. The glyphs that it is put together from are added to `kept`, and numbered by their place there.
fn record(face: &Face, glyph: GlyphId, kept: &mut Vec<GlyphId>) -> Option<Vec<u8>> {
    let (count, format) = (face.tables().maxp.number_of_glyphs, face.tables().head.index_to_location_format);
    let places = ttf_parser::loca::Table::parse(count, format, table(face, b"loca")?)?;
    let mut bytes = table(face, b"glyf")?.get(places.glyph_range(glyph).unwrap_or_default())?.to_vec();
    let (mut at, mut has_parts) = (10, word(&bytes, 0).is_some_and(|contours| contours.cast_signed() < 0));
    while has_parts {
        let flags = word(&bytes, at)?;
        kept.push(GlyphId(word(&bytes, at + 2)?));
        bytes[at + 2..at + 4].copy_from_slice(&(kept.len() as u16 - 1).to_be_bytes());
        // Flags announce wide offsets, one scale, two scales and a matrix.
        let extras = [(0x01, 2), (0x08, 2), (0x40, 4), (0x80, 8)];
        at += 6 + extras.iter().filter(|(flag, _)| flags & flag != 0).map(|(_, length)| length).sum::<usize>();
        has_parts = flags & 0x20 != 0;
    }
    Some(bytes)
}

/// A face with the sign for a missing character and those of `characters` that `whole` has. It holds only what
/// fontdue reads, and no checksums.
pub fn subset(whole: &[u8], characters: impl IntoIterator<Item = char>) -> Option<Vec<u8>> {
    let face = &Face::parse(whole, 0).ok()?;
    let found = |character| Some((u32::from(character), face.glyph_index(character)?));
    let known: BTreeMap<u32, GlyphId> = characters.into_iter().filter_map(found).collect();
    let mut kept: Vec<GlyphId> = [GlyphId(0)].into_iter().chain(known.values().copied()).collect();
    let (mut records, mut places, mut advances) = (Vec::new(), vec![0], Vec::new());
    while let Some(&glyph) = kept.get(advances.len()) {
        records.extend(record(face, glyph, &mut kept)?);
        places.push(records.len() as u32);
        advances.push(u32::from(face.glyph_hor_advance(glyph)?) << 16);
    }
    // One Unicode map of format 12, in which each character is a range of its own.
    let ranges = known.keys().zip(1..).flat_map(|(&code, glyph)| [code, code, glyph]);
    let map = [1, 4, 12, 12 << 16, 16 + 12 * known.len() as u32, 0, known.len() as u32].into_iter().chain(ranges);
    Some(file(&[
        (b"cmap", longs(map)),
        (b"glyf", records),
        // Its places are long numbers.
        (b"head", patched(face, b"head", 50, 1)?),
        (b"hhea", patched(face, b"hhea", 34, kept.len() as u16)?),
        (b"hmtx", longs(advances)),
        (b"loca", longs(places)),
        (b"maxp", patched(face, b"maxp", 4, kept.len() as u16)?),
    ]))
}

/// The tables, which are in the order of their names, after their directory.
fn file(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let mut bytes = longs([1 << 16, (tables.len() as u32) << 16, 0]);
    let mut place = 12 + 16 * tables.len() as u32;
    for (name, table) in tables {
        bytes.extend(longs([u32::from_be_bytes(**name), 0, place, table.len() as u32]));
        place += table.len() as u32;
    }
    tables.iter().for_each(|(_, table)| bytes.extend(table));
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(face: &[u8]) -> fontdue::Font {
        fontdue::Font::from_bytes(face, fontdue::FontSettings::default()).unwrap()
    }

    #[test]
    fn every_character_is_drawn_as_the_whole_face_draws_it() {
        let whole = load(dejavu::sans::regular());
        let missing = ['中', char::MAX];
        for character in whole.chars().keys().copied().filter(|character| !character.is_control()).chain(missing) {
            let alone = subset(dejavu::sans::regular(), [character]).unwrap();
            assert!(alone.len() < 16 << 10, "{character:?} takes {} bytes", alone.len());
            assert_eq!(load(&alone).rasterize(character, 14.5), whole.rasterize(character, 14.5), "{character:?}");
        }
    }

    #[test]
    fn characters_keep_their_glyphs_in_any_order() {
        let (whole, text) = (load(dejavu::sans::bold()), "é a中Åé😀");
        let cut = load(&subset(dejavu::sans::bold(), text.chars()).unwrap());
        assert!(text.chars().all(|character| cut.rasterize(character, 20.0) == whole.rasterize(character, 20.0)));
        assert!(!cut.has_glyph('中') && !cut.has_glyph('e'));
    }
}
