//! What players of Othello look for in a line: corners, passes, the last move of a region, and mobility.

use reversi_core::review::Fact;

use crate::rules::{Colour, History, Position, Square};

/// A smaller difference in the number of moves says little.
const TELLING_MOVES: usize = 2;

fn is_corner<const N: usize>(square: Square) -> bool {
    [square.column(), square.row()].iter().all(|line| [0, N - 1].contains(line))
}

fn corners<const N: usize>(line: &History<N>, side: Colour) -> Vec<Square> {
    let taken = line.plies().iter().filter(|ply| ply.before.mover() == side && is_corner::<N>(ply.square));
    taken.map(|ply| ply.square).collect()
}

/// A corner that a side takes in the first line alone, if it takes more there.
fn further_corner<const N: usize>(lines: [&History<N>; 2], side: Colour) -> Option<Square> {
    let [more, fewer] = lines.map(|line| corners(line, side));
    more.iter().copied().find(|corner| more.len() > fewer.len() && !fewer.contains(corner))
}

fn passes<const N: usize>(line: &History<N>, side: Colour) -> bool {
    line.plies().windows(2).any(|pair| pair.iter().all(|ply| ply.before.mover() != side))
}

/// The empty squares that touch `square`, even at a corner, and those that touch them.
fn region<const N: usize>(position: &Position<N>, square: Square) -> Vec<Square> {
    let (mut region, mut done) = (vec![square], 0);
    while let Some(&own) = region.get(done) {
        for other in Square::all(N).filter(|&other| position.disc(other).is_none()) {
            let touches = own.column().abs_diff(other.column()).max(own.row().abs_diff(other.row())) == 1;
            region.extend((touches && !region.contains(&other)).then_some(other));
        }
        done += 1;
    }
    region
}

/// The other side's last move in a region that both lines fill, where that move is the mover's in the best one.
fn last_move<const N: usize>(lines: [&History<N>; 2], side: Colour) -> Option<Square> {
    lines[0].plies().iter().map(|ply| ply.square).find(|&square| {
        let region = region(lines[0].start(), square);
        let [played, best] = lines.map(|line| {
            let mut within = line.plies().iter().filter(|ply| region.contains(&ply.square));
            within.nth(region.len() - 1).map(|last| (last.square, last.before.mover()))
        });
        region.len() > 1 && played == Some((square, !side)) && best.is_some_and(|(_, mover)| mover == side)
    })
}

/// The widest gap in the number of moves, among the turns that fall to one side in both lines.
fn mobility<const N: usize>(lines: [&History<N>; 2], side: Colour) -> Option<Fact<Square>> {
    let (mut fact, mut widest) = (None, TELLING_MOVES - 1);
    for (plies, (played, best)) in lines[0].plies().iter().zip(lines[1].plies()).enumerate() {
        let (mover, counts) = (played.before.mover(), [played, best].map(|ply| ply.before.legal().len()));
        let gap = if mover == side {
            counts[1].saturating_sub(counts[0])
        } else {
            counts[0].saturating_sub(counts[1])
        };
        if mover == best.before.mover() && gap > widest {
            widest = gap;
            fact = Some(if mover == side {
                Fact::OwnMoves(plies, counts)
            } else {
                Fact::OtherMoves(plies, counts)
            });
        }
    }
    fact
}

pub(crate) fn fact<const N: usize>(lines @ [played, best]: [&History<N>; 2]) -> Option<Fact<Square>> {
    let side = played.start().mover();
    // Near the end every line runs out of moves, and only the margin tells them apart.
    let is_open = !played.position().is_over();
    (further_corner(lines, !side).map(Fact::CornerGiven))
        .or_else(|| further_corner([best, played], side).map(Fact::CornerMissed))
        .or_else(|| last_move(lines, side).map(Fact::LastMove))
        .or_else(|| (passes(played, side) && !passes(best, side)).then_some(Fact::Pass))
        .or_else(|| mobility(lines, side).filter(|_| is_open))
}
