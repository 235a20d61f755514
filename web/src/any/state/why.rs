//! Why a move is worse than the best: their two lines, and one sentence on what those show.

use reversi_core::{
    game::{History, Ply},
    review::{Continuation, Fact, Reason},
};

use super::{Findings, Judgement, Line, signed};
use crate::any::hosted::Hosted;

/// What is known of one move of a game.
pub(crate) struct Why<G: Hosted> {
    pub judged: Judgement<G>,
    /// The move's line, and that of the best.
    pub lines: [Continuation<G>; 2],
}

impl<G: Hosted> Why<G> {
    /// For the ply of this index, if it has been judged. Until its lines are known, it gives the game whose last move needs one.
    pub fn of(game: &History<G>, index: usize, findings: &Findings<G>) -> Option<Result<Self, History<G>>> {
        let Ply { before, square } = game.plies().get(index)?;
        let judged = findings.judge(before, *square)?;
        let line = |action| {
            findings.continuation(before, action).cloned().ok_or_else(|| {
                let mut line = Line::at(game.clone(), index);
                line.play(action).ok();
                line.shown().clone()
            })
        };
        Some(line(*square).and_then(|played| Ok(Self { judged, lines: [played, line(judged.best.square)?] })))
    }

    /// The reason, if the move loses anything and its lines show one.
    pub fn sentence(&self) -> Option<String> {
        let Reason { side, fact } = Reason::find(&self.lines).filter(|_| self.judged.loss() > 0.0)?;
        let (other, side, leads) =
            (say::named(&!side), say::named(&side), |pair: [i32; 2]| pair.map(|lead| signed(lead as f32)));
        Some(match fact {
            Fact::MissedWin => say::why_missed_win(&side),
            Fact::ForcedLoss => say::why_forced_loss(&other),
            Fact::CornerGiven(corner) => say::why_corner_given(&other, &corner),
            Fact::CornerMissed(corner) => say::why_corner_missed(&side, &corner),
            Fact::Pass => say::why_pass(&side),
            Fact::LastMove(last) => say::why_last_move(&other, &last, &side),
            Fact::OwnMoves(plies, [own, best]) => say::why_moves(&plies, &side, &own, &best),
            Fact::OtherMoves(plies, [own, best]) => say::why_moves(&plies, &other, &own, &best),
            Fact::Material(pair) => say::why_material(&side, &leads(pair)[0], &leads(pair)[1]),
            Fact::Stones(pair) => say::why_stones(&side, &leads(pair)[0], &leads(pair)[1]),
            Fact::Margin(pair) => say::why_margin(&side, &leads(pair)[0], &leads(pair)[1]),
        })
    }
}
