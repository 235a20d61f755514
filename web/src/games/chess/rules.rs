//! The rules, piece by piece.

use yew::prelude::*;

use super::{figures::icon, pieces::KINDS};

/// In the order of [`KINDS`].
const MOVES: [&str; 6] = [
    "The king steps one square, and never into an attack. To castle, move it two squares towards a rook, or onto it: neither may have moved, the way must be free, and the king may not start on or cross an attacked square.",
    "The queen goes any distance, straight or diagonally.",
    "The rook goes any distance along a rank or a file.",
    "The bishop goes any distance diagonally.",
    "The knight jumps two squares one way and one to the side.",
    "A pawn steps forward, from its first square by one or two, and takes diagonally. It may take a pawn that has just passed it with a double step. On the last rank it becomes a queen, a rook, a bishop or a knight.",
];

pub(super) fn rules() -> Html {
    let piece = |((kind, _), words): ((char, _), &str)| html! { <li>{ icon(kind.to_ascii_uppercase()) }<p>{ words }</p></li> };
    html! {
        <>
            <p><b>{ "Mate. " }</b>{ "White starts. A piece takes another by moving onto its square. You win when the other king is attacked and nothing can stop that." }</p>
            <ul class="pieces">{ for KINDS.into_iter().zip(MOVES).map(piece) }</ul>
            <p><b>{ "Draws. " }</b>{ "A game is drawn at once if the mover has no move, if too few pieces are left to mate, when a position comes for the third time, and after fifty moves each without a capture or a pawn move." }</p>
        </>
    }
}
