//! The program's icon, drawn at whatever size is wanted: two links, the person's and the companion's.

use paint::{Colour, Image, Rect, Size};

const GROUND: Colour = Colour::rgb(0x27, 0x2b, 0x33);
const LINKS: [(f32, Colour); 2] = [(0.37, Colour::rgb(0x82, 0xb1, 0xff)), (0.63, Colour::rgb(0xd4, 0xa1, 0xf7))];

pub fn icon(side: i32) -> Image {
    let (whole, unit) = (Size::new(side, side), side as f32);
    Image::drawn(whole, |canvas| {
        canvas.rounded(whole.rect().inset(side / 24), unit * 0.2, GROUND);
        // Each half of the picture has the other link on top, which makes them pass through each other.
        for (top, order) in [(0, [0, 1]), (side / 2, [1, 0])] {
            let mut half = canvas.band(Rect::new(0, top, side, side / 2));
            for (x, colour) in order.map(|index| LINKS[index]) {
                half.circle((x * unit, unit / 2.0), unit * 0.2, unit * 0.13, GROUND);
                half.circle((x * unit, unit / 2.0), unit * 0.2, unit * 0.08, colour);
            }
        }
    })
}
