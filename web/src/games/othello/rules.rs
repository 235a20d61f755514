//! The rules, in three steps.

use yew::prelude::*;

use crate::any::page::strip;

pub(super) fn rules() -> Html {
    html! {
        <ol class="rules">
            <li>
                <p><b>{ "Trap. " }</b>{ "Black starts. Place a disc so that a straight run of the other colour lies between it and one of yours. Dots show where you can." }</p>
                { strip("-XOO*-", "A black disc, two white discs, and a free square") }
            </li>
            <li>
                <p><b>{ "Flip. " }</b>{ "Every trapped disc turns to your colour: across, down and diagonally. If you cannot trap any, you miss your turn." }</p>
                { strip("-XXXX-", "Black has played there, and all four discs are black") }
            </li>
            <li>
                <p><b>{ "Count. " }</b>{ "When neither side can move, whoever has more discs wins, and any empty squares go to the winner. A lead in the middle means little, but a corner is yours for good." }</p>
            </li>
        </ol>
    }
}
