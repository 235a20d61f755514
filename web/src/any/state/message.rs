//! The line under the board, in the player's words.

use reversi_core::{
    board::{Colour, Margin},
    game::History,
};

use super::game::{Against, Game, Status};
use crate::any::{hosted::Hosted, messages::MOVE_TIME};

/// Something to tell the person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// One or two short sentences.
    pub text: String,
    /// How much attention it asks for.
    pub tone: Tone,
    /// What the button beside it does, if it has one.
    pub offer: Option<Offer>,
}

impl Message {
    /// The same, with a button.
    pub fn offering(self, offer: Offer) -> Self {
        Self { offer: Some(offer), ..self }
    }
}

/// What a message's button does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    /// Starts over with what failed.
    Retry,
    /// Goes back to the stored game with this id.
    Resume(String),
}

/// The kinds of message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// All is as usual.
    Plain,
    /// Something that could puzzle, such as a pass.
    Notice,
    /// A longer remark, which the person need not act on.
    Aside,
    /// How the game ended.
    Result,
    /// Something went wrong.
    Problem,
}

impl Tone {
    /// The value of the message's `data-tone`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Notice => "notice",
            Self::Aside => "aside",
            Self::Result => "result",
            Self::Problem => "problem",
        }
    }

    /// A message in this tone.
    pub fn say(self, text: impl Into<String>) -> Message {
        Message { text: text.into(), tone: self, offer: None }
    }
}

/// Where the game stands.
pub(super) fn describe<G: Hosted>(game: &Game<G>) -> Message {
    let (history, other) = (game.line.shown(), !game.side);
    let person = (game.against != Against::Friend && !game.is_watched()).then_some(game.side);
    if let Some((loser, cause)) = game.terms.loser.zip(game.terms.cause()) {
        return Tone::Result.say(say::ended_early(&wins(!loser, person), &cause));
    }
    if person.is_none() {
        return impartially(history);
    }
    if let Some(margin) = history.position().outcome() {
        return result(history.position(), margin, person);
    }
    match (game.status(), history.passed(), &history.plies()[game.given.min(game.line.ply())..]) {
        (Status::Yours, Some(_), _) => Tone::Notice.say(say::they_pass(&say::named(&other))),
        (_, Some(_), _) => Tone::Notice.say(say::you_pass(&say::named(&other))),
        // The opponent replies too fast for the notice above to be read.
        (Status::Yours, None, [.., before, last]) if before.before.mover() == other => {
            Tone::Notice.say(say::you_passed(&say::named(&other), &last.square))
        }
        (Status::Yours, None, [.., last]) => {
            Tone::Plain.say(say::your_move(&say::named(&other), &last.before.deed(last.square)))
        }
        (Status::Yours, None, []) => Tone::Plain.say((G::WORDS.prompt)()),
        _ => Tone::Plain.say(say::thinking(&say::named(&other))),
    }
}

/// Where a game stands, for someone who has neither side or both.
pub(super) fn impartially<G: Hosted>(history: &History<G>) -> Message {
    let (position, mover) = (history.position(), history.position().mover());
    match (position.outcome(), history.passed(), history.plies().last()) {
        (Some(margin), ..) => result(position, margin, None),
        (_, Some(stuck), _) => Tone::Notice.say(say::side_passes(&say::named(&stuck), &say::named(&mover))),
        (.., Some(last)) => Tone::Plain.say(say::after_move(
            &say::named(&!mover),
            &last.before.deed(last.square),
            &say::named(&mover),
        )),
        _ => Tone::Plain.say(say::to_move(&say::named(&mover))),
    }
}

/// What the latest move did to the board, for someone who cannot see it.
pub(super) fn narrate<G: Hosted>(history: &History<G>) -> String {
    history.plies().last().map(|last| G::narrate(last, history.position())).unwrap_or_default()
}

/// That the opponent ran out of time for its last move, having done `share` of its thinking.
pub(super) fn cut_short<G: Hosted>(game: &Game<G>, share: f32) -> Option<Message> {
    let (last, percent) = (game.line.shown().plies().last()?, ((100.0 * share) as u32).clamp(1, 99));
    (describe(game).tone == Tone::Plain && game.status() == Status::Yours).then(|| {
        Tone::Aside.say(say::cut_short(
            &say::named(&!game.side),
            &last.before.deed(last.square),
            &MOVE_TIME.as_secs(),
            &percent,
        ))
    })
}

fn result<G: Hosted>(position: &G, margin: Margin, person: Option<Colour>) -> Message {
    let verdict = margin.winner().map_or(say::a_draw().into(), |winner| wins(winner, person));
    Tone::Result.say(say::result(&verdict, &position.ending(margin)))
}

fn wins(winner: Colour, person: Option<Colour>) -> String {
    if Some(winner) == person { say::you_win().into() } else { say::side_wins(&say::named(&winner)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{any::state::link, shipped};

    fn text(side: &str, moves: &str) -> String {
        describe::<reversi_engine::rules::Position>(
            &link::read(&format!("side={side}&moves={moves}"), shipped::ladder(), 0).unwrap().game,
        )
        .text
    }

    #[test]
    fn a_pass_is_told_to_either_side_and_outlasts_the_reply() {
        assert_eq!(text("black", "d3c3b3b2f5a3a1c1"), "You have no move, so White plays again.");
        assert_eq!(text("white", "d3c3b3b2f5a3a1c1"), "Black has no move, so you play again.");
        assert_eq!(
            text("black", "d3c3b3b2f5a3a1c1e3"),
            "You had no move, so White played again, at e3. Your move."
        );
        assert_eq!(text("both", "d3c3b3b2f5a3a1c1"), "Black has no move, so White plays again.");
        assert_eq!(text("black", "d3c3"), "White played c3. Your move.");
    }

    #[test]
    fn the_empty_squares_go_to_the_winner() {
        let wipe_out = "e6f4e3f6g5d6e7f5c5";
        assert_eq!(text("black", wipe_out), "You win 64–0, counting the 51 empty squares.");
        assert_eq!(text("white", wipe_out), "Black wins 64–0, counting the 51 empty squares.");
    }

    #[test]
    fn a_draw_may_leave_squares_empty() {
        let moves = "f5d6c5f4e3c6d3f6e6d7g3c4e7f7g5c3b4g4g6h4h5h6h3h2f3b3d2b5a3\
                     c2a4a5e2a2b6a6c7d8e8c1f2c8b8f8g8d1g2e1f1b7a8a7a1h1g7g1b2b1";
        assert_eq!(text("black", moves), "A draw, 31–31.");
    }
}
