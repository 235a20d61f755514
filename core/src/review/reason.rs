//! Why a move is worse than the best, in facts that their two lines show.

use std::fmt;

use crate::{
    board::Colour,
    game::{History, Ply, Rules, Tactics},
};

/// A move, and how play should go on after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation<G: Rules> {
    /// It starts in the position before the move.
    pub line: History<G>,
    /// Whether it ends the game, with a result that no later move could have changed.
    pub is_forced: bool,
}

impl<G: Rules> Continuation<G> {
    /// Its moves.
    pub fn moves(&self) -> Vec<G::Move> {
        self.line.plies().iter().map(|ply| ply.square).collect()
    }

    /// The first mover's result, if that is forced.
    fn result(&self) -> Option<i8> {
        let margin = self.line.position().outcome().filter(|_| self.is_forced)?;
        Some(margin.of(self.line.start().mover()).signum())
    }
}

/// One difference between the line of a move and that of the best. A pair has the move's own figure first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact<M> {
    /// The best line is a forced win, and this one is not.
    MissedWin,
    /// This line is a forced loss, and the best is not.
    ForcedLoss,
    /// The other side takes this corner, which it does not in the best line.
    CornerGiven(M),
    /// The mover takes this corner in the best line, and does not here.
    CornerMissed(M),
    /// The mover has to pass here, and does not in the best line.
    Pass,
    /// The other side has this last move of a region, whose last move is the mover's in the best line.
    LastMove(M),
    /// How many moves the mover has after so many plies.
    OwnMoves(usize, [usize; 2]),
    /// How many the other side has.
    OtherMoves(usize, [usize; 2]),
    /// The material that the mover takes, less what it loses, in pawns.
    Material([i32; 2]),
    /// The same in stones, with those that a Life step bears or kills.
    Stones([i32; 2]),
    /// The mover's final margin.
    Margin([i32; 2]),
}

impl<M> Fact<M> {
    /// What the first mover gains in each of two lines, if that is less in the first. `gain` is that of a ply, for its own mover.
    pub fn balance<G: Rules>(lines: [&History<G>; 2], gain: impl Fn(&Ply<G>) -> i32) -> Option<[i32; 2]> {
        let side = lines[0].start().mover();
        let gain = |ply: &Ply<G>| gain(ply) * if ply.before.mover() == side { 1 } else { -1 };
        Some(lines.map(|line| line.plies().iter().map(gain).sum())).filter(|[own, best]| own < best)
    }
}

/// A fact about a side's move. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason<M> {
    /// Whose move it was.
    pub side: Colour,
    /// What tells it from the best.
    pub fact: Fact<M>,
}

impl<M> Reason<M> {
    /// The weightiest fact that tells the line of a move from that of the best, if there is one.
    pub fn find<G: Tactics<Move = M>>([played, best]: &[Continuation<G>; 2]) -> Option<Self> {
        let (side, lines) = (played.line.start().mover(), [&played.line, &best.line]);
        let margins = || {
            let [own, best] =
                lines.map(|line| line.position().outcome().map(|margin| margin.of(side).into()));
            Some([own?, best?]).filter(|[own, best]| G::MAX_MARGIN > 1 && own < best).map(Fact::Margin)
        };
        let fact = match (played.result(), best.result()) {
            (own, Some(1)) if own != Some(1) => Some(Fact::MissedWin),
            (Some(-1), best) if best != Some(-1) => Some(Fact::ForcedLoss),
            _ => None,
        };
        // In a game with a score, the cause says more than the result does.
        let fact = if G::MAX_MARGIN > 1 { G::fact(lines).or(fact) } else { fact.or_else(|| G::fact(lines)) };
        Some(Self { side, fact: fact.or_else(margins)? })
    }
}

fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

fn signed(number: i32) -> String {
    if number == 0 { "0".into() } else { format!("{number:+}") }
}

impl<M: fmt::Display> fmt::Display for Reason<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, other) = (self.side, !self.side);
        let (subject, pair) = match &self.fact {
            Fact::MissedWin => return write!(f, "{side} wins by force in the best line."),
            Fact::ForcedLoss => return write!(f, "{other} now wins by force."),
            Fact::CornerGiven(corner) => {
                return write!(f, "{other} gets the corner {corner}, but not in the best line.");
            }
            Fact::CornerMissed(corner) => {
                return write!(f, "{side} gets the corner {corner} only in the best line.");
            }
            Fact::Pass => return write!(f, "{side} has to pass, but not in the best line."),
            Fact::LastMove(last) => {
                return write!(
                    f,
                    "{other} gets the last move in the region of {last}, which {side} has in the best line."
                );
            }
            Fact::OwnMoves(plies, [own, best]) | Fact::OtherMoves(plies, [own, best]) => {
                let mover = if matches!(self.fact, Fact::OwnMoves(..)) { side } else { other };
                return write!(
                    f,
                    "After {}, {mover} has {} to choose from, against {best} in the best line.",
                    moves(*plies),
                    moves(*own)
                );
            }
            Fact::Material(pair) => (format!("{side}'s balance of material is"), pair.map(signed)),
            Fact::Stones(pair) => (format!("{side}'s balance of stones is"), pair.map(signed)),
            Fact::Margin(pair) => (format!("{side} ends at"), pair.map(signed)),
        };
        write!(f, "{subject} {}, against {} in the best line.", pair[0], pair[1])
    }
}
