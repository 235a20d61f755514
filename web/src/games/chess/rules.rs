//! The rules, piece by piece.

use yew::prelude::*;

use super::{figures::icon, pieces::KINDS};

/// In the order of [`KINDS`].
const MOVES: [say::Text; 6] = [
    say::king_moves,
    say::queen_moves,
    say::rook_moves,
    say::bishop_moves,
    say::knight_moves,
    say::pawn_moves,
];

pub(super) fn rules() -> Html {
    let piece = |(kind, words): (char, say::Text)| html! { <li>{ icon(kind.to_ascii_uppercase()) }<p>{ words() }</p></li> };
    html! {
        <>
            <p><b>{ say::chess_mate() }</b>{ say::chess_mate_rule() }</p>
            <ul class="pieces">{ for KINDS.into_iter().zip(MOVES).map(piece) }</ul>
            <p><b>{ say::chess_draws() }</b>{ say::chess_draws_rule() }</p>
        </>
    }
}
