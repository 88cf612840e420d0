//! The cube as corners and edges, seen from its centres, and the laws that tell whether it can be solved.

use std::sync::LazyLock;

use kit::prelude::*;

use super::facelets::{CORNERS, EDGES, Facelets, piece};
use super::twist::letter;
use crate::common::is_odd;

/// For each place: which piece is there, and on which of the place's facelets the piece's first one lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pieces {
    pub corners: [(u8, u8); 8],
    pub edges: [(u8, u8); 12],
}

static CORNER_FACELETS: LazyLock<[Vec<usize>; 8]> = LazyLock::new(|| CORNERS.map(piece));
static EDGE_FACELETS: LazyLock<[Vec<usize>; 12]> = LazyLock::new(|| EDGES.map(piece));

fn identify(
    cube: &Facelets,
    kind: &str,
    names: &[&str],
    places: &[Vec<usize>],
    found: &mut [(u8, u8)],
) -> Fallible<()> {
    for (at, place) in places.iter().enumerate() {
        let fits = |home: &[usize], turn: usize| {
            let colour = |index: usize| cube.0[place[(index + turn) % place.len()]];
            home.iter().enumerate().all(|(index, facelet)| colour(index) == cube.centre_colour(facelet / 9))
        };
        let mut ways = (0..places.len()).flat_map(|home| (0..place.len()).map(move |turn| (home, turn)));
        let (home, turn) = ways.find(|&(home, turn)| fits(&places[home], turn)).ok_or_else(|| {
            let faces = place.iter().filter_map(|&facelet| cube.face_of(cube.0[facelet]));
            let colours: String = faces.map(letter).collect();
            error!("the {kind} at {} has the colours of {colours}, as no real {kind} has", names[at])
        })?;
        if let Some(other) = found[..at].iter().position(|other| usize::from(other.0) == home) {
            return Err(error!("the {kind} {} is there twice, at {} and {}", names[home], names[other], names[at]));
        }
        found[at] = (home as u8, turn as u8);
    }
    Ok(())
}

/// The place of the one piece that is turned, if there is just one. Otherwise any piece could be the culprit.
fn culprit(pieces: &[(u8, u8)], names: &[&str]) -> String {
    let turned: Vec<usize> = (0..pieces.len()).filter(|&at| pieces[at].1 != 0).collect();
    if let [only] = turned[..] { format!(" (see {})", names[only]) } else { String::new() }
}

impl Pieces {
    pub fn read(cube: &Facelets) -> Fallible<Self> {
        for face in 0..6 {
            if let Some(first) = cube.face_of(cube.centre_colour(face)).filter(|&first| first != face) {
                return Err(error!("the centres of {} and {} have the same colour", letter(first), letter(face)));
            }
        }
        let mut pieces = Self { corners: Default::default(), edges: Default::default() };
        identify(cube, "corner", &CORNERS, &*CORNER_FACELETS, &mut pieces.corners)?;
        identify(cube, "edge", &EDGES, &*EDGE_FACELETS, &mut pieces.edges)?;
        Ok(pieces)
    }

    /// The only law of the 2x2x2.
    pub fn check_corners(&self) -> Fallible<()> {
        let way = match self.corners.iter().map(|corner| corner.1).sum::<u8>() % 3 {
            0 => return Ok(()),
            1 => "clockwise",
            _ => "counterclockwise",
        };
        Err(error!("a corner is twisted {way}{}", culprit(&self.corners, &CORNERS)))
    }

    /// Names every law that is broken.
    pub fn check(&self) -> Fallible<()> {
        let is_flipped = self.edges.iter().map(|edge| edge.1).sum::<u8>() % 2 == 1;
        let faults = [
            self.check_corners().err().map(|fault| fault.to_string()),
            is_flipped.then(|| format!("an edge is flipped{}", culprit(&self.edges, &EDGES))),
            (is_odd(&self.corners) != is_odd(&self.edges)).then(|| "two edges or two corners are swapped".to_owned()),
        ];
        let faults = joined(faults.into_iter().flatten(), ", and ");
        if faults.is_empty() { Ok(()) } else { Err(faults.into()) }
    }

    /// Each quarter turn of a face turns one centre, and swaps corners an odd number of times.
    pub fn check_centres(&self, cube: &Facelets) -> Fallible<()> {
        let is_lawful = ((0..6).map(|face| cube.spin(face)).sum::<usize>() % 2 == 1) == is_odd(&self.corners);
        if is_lawful { Ok(()) } else { Err("a centre is turned by a quarter".into()) }
    }

    /// After a move, which is given as what it makes of a solved cube.
    pub fn then(&self, step: &Self) -> Self {
        let mut after = *step;
        for corner in &mut after.corners {
            let (piece, twist) = self.corners[usize::from(corner.0)];
            *corner = (piece, (twist + corner.1) % 3);
        }
        for edge in &mut after.edges {
            let (piece, flip) = self.edges[usize::from(edge.0)];
            *edge = (piece, flip ^ edge.1);
        }
        after
    }
}
