//! Forcing chains through cells with two candidates.
//!
//! If the first cell is not some digit it is its other one, which forces the next cell, and so on. Where that ends
//! in the same digit, one of the two ends holds it, and no cell that sees both can.

use super::sheet::{Chain, Climb, Reason, Sheet};
use crate::bits::{Digits, count, lowest, ones};

struct Link {
    /// An index among the two-candidate cells.
    pair: usize,
    digit: usize,
    previous: Option<usize>,
}

struct Finder<'a> {
    sheet: &'a Sheet<'a>,
    pairs: Vec<usize>,
    /// For each of those cells, the others that it sees.
    seen: Vec<Vec<usize>>,
    links: Vec<Link>,
    reached: Vec<Digits>,
}

fn victims<'a>(sheet: &'a Sheet, start: usize, digit: usize) -> impl Iterator<Item = usize> + 'a {
    let cells = 0..sheet.candidates.len();
    cells.filter(move |&cell| sheet.candidates[cell] >> digit & 1 == 1 && sheet.shape.sees(cell, start))
}

impl Finder<'_> {
    /// The shortest chain from a cell that strikes the digit somewhere.
    fn chain(&mut self, start: usize, digit: usize) -> Option<Chain> {
        let Self { sheet, pairs, seen, links, reached } = self;
        let other = |pair: usize, digit: usize| lowest(sheet.candidates[pairs[pair]] & !(1 << digit));
        links.clear();
        links.push(Link { pair: start, digit: other(start, digit), previous: None });
        reached.fill(0);
        reached[start] = Digits::MAX;
        let mut index = 0;
        while let Some(&Link { pair, digit: forced, .. }) = links.get(index) {
            if forced == digit && victims(sheet, pairs[start], digit).any(|cell| sheet.shape.sees(cell, pairs[pair])) {
                let back = std::iter::successors(Some(index), |&index| links[index].previous);
                let mut chain: Chain = back.map(|index| (pairs[links[index].pair], links[index].digit)).collect();
                chain.reverse();
                return Some(chain);
            }
            for &next in &seen[pair] {
                if (sheet.candidates[pairs[next]] & !reached[next]) >> forced & 1 == 1 {
                    reached[next] |= 1 << forced;
                    links.push(Link { pair: next, digit: other(next, forced), previous: Some(index) });
                }
            }
            index += 1;
        }
        None
    }
}

fn find(sheet: &Sheet) -> Option<Chain> {
    let pairs: Vec<usize> = (0..sheet.candidates.len()).filter(|&cell| count(sheet.candidates[cell]) == 2).collect();
    let seen_from = |&cell: &usize| (0..pairs.len()).filter(|&other| sheet.shape.sees(cell, pairs[other])).collect();
    let (seen, reached) = (pairs.iter().map(seen_from).collect(), vec![0; pairs.len()]);
    let mut finder = Finder { sheet, pairs: pairs.clone(), seen, links: Vec::new(), reached };
    let starts =
        pairs.iter().enumerate().flat_map(|(pair, &cell)| ones(sheet.candidates[cell]).map(move |d| (pair, d)));
    let mut chains = starts.filter_map(|(pair, digit)| finder.chain(pair, digit));
    if sheet.explaining { chains.min_by_key(Vec::len) } else { chains.next() }
}

pub fn chains(sheet: &mut Sheet) -> Climb<Reason> {
    let Some(chain) = find(sheet) else { return Ok(()) };
    let ((start, _), (end, digit)) = (chain[0], chain[chain.len() - 1]);
    let struck: Vec<usize> = victims(sheet, start, digit).filter(|&cell| sheet.shape.sees(cell, end)).collect();
    struck.into_iter().for_each(|cell| sheet.strike(cell, 1 << digit));
    sheet.conclude(|| Reason::Chain(chain))
}
