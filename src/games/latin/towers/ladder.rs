//! What follows from the number of towers that a clue sees.

use super::params::{HARD, LARGEST, LEVELS};
use super::rules::Skyline;
use crate::prelude::*;

/// A hint lists a line's arrangements if there are no more than this.
const MOST_LISTED: usize = 3;

#[derive(Clone, Copy, Debug)]
pub enum Sight {
    /// Facing clues that add up to N + 1 see every tower between them, which fixes the tallest.
    Facing,
    /// With all but one of the visible towers known, the nearest tower must hide the rest.
    Screen,
    /// A tall tower near a clue leaves it too few to see.
    TooNear,
    /// Every arrangement of a line is tested against one clue.
    Arrangements,
}

pub struct Reason {
    sight: Sight,
    clue: usize,
    /// How many cells stand between the clue and the one that is narrowed.
    distance: usize,
}

/// A clue and its line as the sheet has it.
struct Line {
    clue: usize,
    wanted: usize,
    size: usize,
    cells: [usize; LARGEST],
    options: [Digits; LARGEST],
    /// For each height that has been placed, its distance from the clue.
    distances: [Option<u8>; LARGEST + 1],
}

impl Line {
    fn new(skyline: &Skyline, clue: usize, sheet: &Sheet) -> Self {
        let (mut cells, mut options, mut distances) = ([0; LARGEST], [0; LARGEST], [None; LARGEST + 1]);
        for (distance, cell) in skyline.line(clue).enumerate() {
            (cells[distance], options[distance]) = (cell, sheet.options(cell));
            distances[usize::from(sheet.digits[cell])] = Some(distance as u8);
        }
        Self { clue, wanted: skyline.count(clue), size: skyline.size(), cells, options, distances }
    }

    fn confine(&self, sheet: &mut Sheet, distance: usize, heights: Digits, sight: Sight) -> Climb<Reason> {
        sheet.confine(self.cells[distance], heights, self.clue)?;
        sheet.conclude(|| Reason { sight, clue: self.clue, distance })
    }

    /// Of the tallest towers, down to the first that is not placed: the heights of those in view, and the distance
    /// of the nearest.
    fn known_skyline(&self) -> (Digits, usize) {
        let placed = (1..=self.size).rev().map_while(|height| Some((height, usize::from(self.distances[height]?))));
        placed.fold((0, self.size), |(seen, nearest), (height, distance)| {
            (seen | Digits::from(distance < nearest) << height, nearest.min(distance))
        })
    }

    fn screen(&self, sheet: &mut Sheet) -> Climb<Reason> {
        let (seen, nearest) = self.known_skyline();
        if count(seen) + 1 != self.wanted || nearest < 2 {
            return Ok(());
        }
        let mut in_front = (1..=self.size).filter(|&h| self.distances[h].is_none_or(|at| usize::from(at) < nearest));
        let too_short = in_front.nth(nearest - 2).unwrap_or(self.size);
        self.confine(sheet, 0, !up_to(too_short), Sight::Screen)
    }

    /// The heights that may be seen: all but those known to stand behind a taller tower.
    fn showing(&self) -> Digits {
        let (mut heights, mut nearest) = (0, u8::MAX);
        for height in (1..=self.size).rev() {
            heights |= Digits::from(self.distances[height].is_none_or(|distance| distance < nearest)) << height;
            nearest = nearest.min(self.distances[height].unwrap_or(u8::MAX));
        }
        heights
    }

    fn too_near(&self, sheet: &mut Sheet) -> Climb<Reason> {
        let (mut showing, mut barred) = (self.showing(), [0; LARGEST]);
        // The last cell that is too near loses the tallest height, and each before it one more.
        for distance in (0..self.wanted - 1).rev() {
            barred[distance] = barred[distance + 1] | 1 << highest(showing);
            showing &= !barred[distance];
        }
        (0..self.wanted - 1).try_for_each(|distance| self.confine(sheet, distance, !barred[distance], Sight::TooNear))
    }

    /// The set of heights in the first cells decides how many cells that is and how tall the next must be to show,
    /// so 2^N sets stand for all N! orders. Each set holds, as bits, the counts of towers seen so far.
    fn arrangements(&self, sheet: &mut Sheet) -> Climb<Reason> {
        let slot = |used: Digits| used as usize >> 1;
        let (mut reached, mut sets, mut listed) = ([0u16; 1 << LARGEST], [(0u16, 0u8); 1 << LARGEST], 1);
        reached[0] = 1;
        let mut index = 0;
        while index < listed && usize::from(sets[index].1) < self.size {
            let (used, distance) = (Digits::from(sets[index].0), sets[index].1);
            for height in ones(self.options[usize::from(distance)] & !used) {
                let next = used | 1 << height;
                if reached[slot(next)] == 0 {
                    sets[listed] = (next as u16, distance + 1);
                    listed += 1;
                }
                reached[slot(next)] |= reached[slot(used)] << u16::from(used >> height == 0);
            }
            index += 1;
        }
        // Going back, keep only the counts from which the clue's own can be reached.
        reached[slot(up_to(self.size))] &= 1 << self.wanted;
        let mut possible = [0; LARGEST];
        for &(used, distance) in sets[..index].iter().rev() {
            let (used, distance, mut viable) = (Digits::from(used), usize::from(distance), 0);
            for height in ones(self.options[distance] & !used) {
                let counts = reached[slot(used)] & reached[slot(used | 1 << height)] >> u16::from(used >> height == 0);
                possible[distance] |= Digits::from(counts != 0) << height;
                viable |= counts;
            }
            reached[slot(used)] = viable;
        }
        sheet.effort += 2 * listed;
        if reached[0] == 0 {
            return Err(Fault::Clue(self.clue).into());
        }
        if sheet.explaining
            && let Some(distance) = (0..self.size).find(|&at| count(possible[at]) == 1 && count(self.options[at]) > 1)
        {
            return self.confine(sheet, distance, possible[distance], Sight::Arrangements);
        }
        (0..self.size).try_for_each(|distance| self.confine(sheet, distance, possible[distance], Sight::Arrangements))
    }

    /// Collects the arrangements that begin with `heights` and meet the clue, until there are too many to list.
    fn list(&self, heights: &mut Vec<usize>, seen: usize, found: &mut Vec<String>) {
        let used = heights.iter().fold(0, |used, height| used | 1 << height);
        if heights.len() == self.size {
            found.extend((seen == self.wanted).then(|| joined(heights.iter(), "")));
        } else if seen <= self.wanted && found.len() <= MOST_LISTED {
            for height in ones(self.options[heights.len()] & !used) {
                heights.push(height);
                self.list(heights, seen + usize::from(height > highest(used)), found);
                heights.pop();
            }
        }
    }
}

/// The clue at the other end of the line.
fn opposite(skyline: &Skyline, clue: usize) -> usize {
    ((clue / skyline.size()) ^ 1) * skyline.size() + clue % skyline.size()
}

impl Ladder for Skyline {
    type Rung = Sight;
    type Reason = Reason;

    const LEVELS: &[&str] = LEVELS.names;
    const QUICK: usize = HARD;
    const RUNGS: &[Technique<Rung<Sight>>] = &[
        Rung::CellSingles.at(0),
        Rung::LineSingles.at(0),
        Technique::new("Facing clues", 0, Rung::Clue(Sight::Facing)),
        Technique::new("Nearest tower", 0, Rung::Clue(Sight::Screen)),
        Technique::new("Too near the clue", 0, Rung::Clue(Sight::TooNear)),
        Technique::new("Line arrangements", 1, Rung::Clue(Sight::Arrangements)),
        Rung::Subsets.at(1),
        Rung::Fish.at(2),
        Rung::Chains.at(2),
    ];

    fn deduce(&self, sight: Sight, sheet: &mut Sheet) -> Climb<Reason> {
        let size = self.size();
        for clue in self.given() {
            let wanted = match sight {
                Sight::Facing => {
                    let facing = self.count(opposite(self, clue));
                    facing != 0 && facing + self.count(clue) == size + 1 && sheet.has_news(4 * clue, [])
                }
                _ => sheet.has_news(4 * clue + sight as usize, self.line(clue)),
            };
            if wanted {
                let line = Line::new(self, clue, sheet);
                match sight {
                    Sight::Facing => line.confine(sheet, line.wanted - 1, 1 << size, sight)?,
                    Sight::Screen => line.screen(sheet)?,
                    Sight::TooNear => line.too_near(sheet)?,
                    Sight::Arrangements => line.arrangements(sheet)?,
                }
            }
        }
        Ok(())
    }

    fn tell(&self, &Reason { sight, clue, distance }: &Reason, sheet: &Sheet) -> Telling {
        let (line, grid) = (Line::new(self, clue, sheet), self.shape.grid());
        let (Line { size, wanted, .. }, Telling { words: name, mut support }) = (&line, self.name(clue));
        let words = match sight {
            Sight::Facing | Sight::Screen if *wanted == 1 => {
                text!("{name} sees just one tower, so the nearest is the tallest")
            }
            Sight::Facing | Sight::TooNear if wanted == size => {
                text!("{name} sees every tower, so they rise one step at a time")
            }
            Sight::Facing => {
                let other = opposite(self, clue);
                support.push(self.target(other));
                let (front, facing, back) = (counted(wanted - 1, "tower"), self.count(other), size - wanted);
                text!(
                    "{name} needs {front} in front of the tallest, and the {facing} opposite needs {back}; \
                     only here is there room for both"
                )
            }
            Sight::Screen => {
                let (seen, nearest) = line.known_skyline();
                let (seen, front) = (all_of(ones(seen).map(|height| text!("the {height}"))), lowest(seen));
                text!(
                    "{name} sees {seen} and just one more, so the nearest tower must be the tallest of the {nearest} \
                     in front of the {front}"
                )
            }
            Sight::TooNear => {
                let mut barred = ones(line.showing()).collect::<Vec<_>>().into_iter().rev().take(wanted - 1 - distance);
                let shortest = barred.rfind(|height| line.options[distance] >> height & 1 == 1).unwrap_or(*size);
                let most = distance + count(line.showing() >> shortest);
                let a_height = sheet.shape.symbols.with_article(shortest);
                text!("{name} must see {wanted} towers, but with {a_height} this near it could see at most {most}")
            }
            Sight::Arrangements => {
                let mut found = Vec::new();
                line.list(&mut Vec::new(), 0, &mut found);
                if found.len() <= MOST_LISTED {
                    text!("read from {name}, the heights that still fit can only run {}", any_of(found))
                } else {
                    text!("otherwise no order of the heights that still fit lets {name} see exactly {wanted}")
                }
            }
        };
        support.extend(grid.names(self.line(clue)));
        Telling { words, support }
    }
}
