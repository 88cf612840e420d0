//! Drawing wires and small signs. A 1 is thick, a 0 thin, a bus thicker still, and an oscillation dashed.

use kit::prelude::*;

use super::camera::Lens;
use crate::geometry::stretch;
use crate::kind::Side;
use crate::netlist::Netlist;
use crate::part::Wire;
use crate::settling::Bits;
use crate::signals::Probe;

/// How a wire looks, in the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Bus,
    Low,
    Unsteady,
    High,
}

impl Value {
    pub fn of(bits: Bits, width: u8) -> Self {
        match (bits.unsteady, width, bits.high) {
            (1.., ..) => Self::Unsteady,
            (_, 2.., _) => Self::Bus,
            (.., 0) => Self::Low,
            _ => Self::High,
        }
    }
}

#[derive(Clone, Copy, Hash)]
pub enum Sign {
    Round,
    /// Where a bus branches.
    Knot,
    Square,
    /// An input without a wire.
    Open,
    Padlock,
    Wave,
}

pub struct Painter<'a> {
    pub canvas: Canvas<'a>,
    pub clip: Rect,
    pub lens: Lens,
    pub theme: &'a Theme,
    pub netlist: &'a Netlist,
    pub probe: Probe<'a>,
}

/// The wires of one output share long stretches, which are then drawn once.
fn merged(mut lines: Vec<Rect>) -> Vec<Rect> {
    let track = |line: &Rect| if line.h == 1 { (false, line.y) } else { (true, line.x) };
    lines.sort_unstable_by_key(|line| (track(line), line.x + line.y));
    lines.dedup_by(|next, kept| {
        let joins = track(next) == track(kept) && kept.contains(next.corner());
        *kept = if joins { kept.union(*next) } else { *kept };
        joins
    });
    lines
}

impl Painter<'_> {
    pub fn thin(&self) -> i32 {
        ((self.lens.cell + 4) / 9).max(1)
    }

    /// Of the same parity as `thin`, so that both have the same middle.
    pub fn thick(&self) -> i32 {
        self.thin() + if self.lens.cell < 5 { 1 } else { 2 * ((self.lens.cell + 6) / 16).max(1) }
    }

    pub fn colour(&self, value: Value) -> Colour {
        let Theme { muted, success, error, background, accent, .. } = *self.theme;
        match value {
            Value::Bus => accent.mix(muted, 0.45),
            Value::Low => muted.mix(background, 0.2),
            Value::Unsteady => error,
            Value::High => success,
        }
    }

    fn bar(&mut self, a: Point, b: Point, width: i32, colour: Colour) {
        let line = stretch(a, b);
        let rect = Rect::new(line.x - width / 2, line.y - width / 2, line.w - 1 + width, line.h - 1 + width);
        self.canvas.fill(rect.intersection(self.clip), colour);
    }

    /// Between two pixels.
    pub fn conductor(&mut self, a: Point, b: Point, value: Value) {
        if value != Value::Unsteady {
            // Without colour, only its width tells a bus from a 1.
            let bus = self.thick() + if self.theme.mono || self.lens.cell > 12 { 2 } else { 0 };
            return self.bar(a, b, [bus, self.thin(), 0, self.thick()][value as usize], self.colour(value));
        }
        let (line, pitch) = (stretch(a, b).intersection(self.clip), self.lens.cell.max(6) * 2 / 3);
        for along in (0..line.w.max(line.h)).step_by(pitch as usize).filter(|_| line.w.min(line.h) > 0) {
            let at = |along: i32| Point::new(line.x + along.min(line.w - 1), line.y + along.min(line.h - 1));
            self.bar(at(along), at(along + pitch / 3), self.thin(), self.colour(value));
        }
    }

    pub fn trace(&mut self, corners: &[Point], width: i32, colour: Colour) {
        corners.windows(2).for_each(|pair| self.bar(self.lens.pixel(pair[0]), self.lens.pixel(pair[1]), width, colour));
    }

    pub fn sign(&mut self, sign: Sign, at: Point, colour: Colour) {
        let (unit, reach, ground) = (self.lens.cell as f32, self.lens.cell * 2 / 3 + 2, self.theme.surface);
        if !self.clip.inset(-reach).contains(at) {
            return;
        }
        let middle = reach as f32 + (self.thin() % 2) as f32 / 2.0;
        let size = Size::new(2 * reach + 1, 2 * reach + 1);
        let image = Image::cached((sign, self.lens.cell, colour, ground), size, |canvas| {
            let spot = |x: f32, y: f32| (middle + x * unit, middle + y * unit);
            let square =
                |w: f32, top: f32, bottom: f32| [spot(-w, top), spot(w, top), spot(w, bottom), spot(-w, bottom)];
            match sign {
                Sign::Round => canvas.disc(spot(0.0, 0.0), 0.28 * unit, colour),
                Sign::Knot => canvas.disc(spot(0.0, 0.0), 0.42 * unit, colour),
                Sign::Square => canvas.polygon(&square(0.267, -0.267, 0.267), colour),
                Sign::Open => {
                    canvas.disc(spot(0.0, 0.0), 0.3 * unit, ground);
                    canvas.circle(spot(0.0, 0.0), 0.29 * unit, 0.12 * unit, colour);
                }
                Sign::Padlock => {
                    canvas.circle(spot(0.0, -0.13), 0.16 * unit, 0.085 * unit, colour);
                    canvas.polygon(&square(0.267, -0.067, 0.333), colour);
                }
                Sign::Wave => {
                    canvas.disc(spot(0.0, 0.0), 0.62 * unit, colour);
                    let wave = (-8..=8).map(|step| spot(step as f32 / 20.0, 0.19 * (step as f32 * 0.39).sin()));
                    canvas.line(&wave.collect::<Vec<_>>(), 0.13 * unit, ground);
                }
            }
        });
        self.canvas.image(&image, Point::new(at.x - reach, at.y - reach));
    }

    pub fn grid(&mut self) {
        let (first, last) =
            (self.lens.place(self.clip.corner()), self.lens.place(Point::new(self.clip.right(), self.clip.bottom())));
        let (colour, width) = (self.theme.line.mix(self.theme.background, 0.25), self.thin());
        for y in (first.y..=last.y).filter(|y| y % 2 == 0) {
            for x in (first.x..=last.x).filter(|x| x % 2 == 0) {
                let at = self.lens.pixel(Point::new(x, y));
                self.bar(at, at, width, colour);
            }
        }
    }

    pub fn wires(&mut self) {
        let Self { netlist, probe, .. } = *self;
        let width =
            |wire: Wire| netlist.parts()[usize::from(wire.source)].design.pins(Side::Out)[usize::from(wire.pin)].width;
        let mut runs =
            Vec::from_iter(netlist.runs().iter().map(|run| (Value::of(probe.on(run.wire), width(run.wire)), run)));
        runs.sort_by_key(|&(value, _)| value);
        for alike in runs.chunk_by(|one, other| one.0 == other.0) {
            let pieces = alike.iter().flat_map(|(_, run)| run.corners.windows(2));
            for line in merged(pieces.map(|pair| stretch(pair[0], pair[1])).collect()) {
                let ends = [line.corner(), Point::new(line.right() - 1, line.bottom() - 1)];
                self.conductor(self.lens.pixel(ends[0]), self.lens.pixel(ends[1]), alike[0].0);
            }
        }
        for &(value, run) in runs.iter().filter(|(_, run)| run.ends_in_junction) {
            let at = self.lens.pixel(run.corners[run.corners.len() - 1]);
            self.sign(if value == Value::Bus { Sign::Knot } else { Sign::Round }, at, self.colour(value));
        }
    }
}
