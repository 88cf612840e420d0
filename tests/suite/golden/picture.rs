//! Comparing two pictures, and showing where they differ.

use std::fs;
use std::path::Path;

use tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8};

fn pixel(picture: &Pixmap, x: u32, y: u32) -> Option<PremultipliedColorU8> {
    picture.pixel(x, y).filter(|_| x < picture.width())
}

/// Side by side: what was wanted, what was found, and that again, faded, with each pixel that differs in magenta.
fn difference(wanted: &Pixmap, found: &Pixmap) -> (Pixmap, usize) {
    let (w, h) = (wanted.width().max(found.width()), wanted.height().max(found.height()));
    let (mut sheet, mut count) = (Pixmap::new(3 * w, h).unwrap(), 0);
    for (y, x) in (0..h).flat_map(|y| (0..w).map(move |x| (y, x))) {
        let (old, new) = (pixel(wanted, x, y), pixel(found, x, y));
        let mark = match new.filter(|_| old == new).map(|same| 192 + same.green() / 4) {
            Some(grey) => ColorU8::from_rgba(grey, grey, grey, 255),
            None => ColorU8::from_rgba(255, 0, 255, 255),
        };
        count += usize::from(old != new);
        for (part, colour) in (0..).zip([old, new, Some(mark.premultiply())]) {
            sheet.pixels_mut()[((3 * y + part) * w + x) as usize] = colour.unwrap_or(PremultipliedColorU8::TRANSPARENT);
        }
    }
    (sheet, count)
}

/// Where the pictures differ, it leaves one of the difference at `report`.
pub fn compare(golden: &Path, found: &Path, report: &Path) -> Result<(), String> {
    let wanted = Pixmap::load_png(golden).map_err(|error| format!("cannot read {}: {error}", golden.display()))?;
    let found = Pixmap::load_png(found).unwrap();
    if wanted == found {
        return Ok(());
    }
    let (sheet, count) = difference(&wanted, &found);
    fs::create_dir_all(report.parent().unwrap()).unwrap();
    sheet.save_png(report).unwrap();
    Err(format!("{count} pixels differ; {} shows the old, the new and the difference", report.display()))
}
