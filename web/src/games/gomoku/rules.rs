//! The rules, in three steps.

use yew::prelude::*;

use crate::any::page::strip;

pub(super) fn rules() -> Html {
    html! {
        <ol class="rules">
            <li>
                <p><b>{ "Five. " }</b>{ "Black starts, and you take turns to put a stone on any free point. Five of yours in a row win: across, down or diagonally." }</p>
                { strip("OXXXXX-", "A white stone, and five black ones in a row") }
            </li>
            <li>
                <p><b>{ "Threats. " }</b>{ "A four must be blocked at once. So must a three with both ends free, or it becomes a four that cannot be. Two threats at once usually win." }</p>
                { strip("-*XXX*-", "Three black stones, with a free point at each end") }
            </li>
            <li>
                <p><b>{ "Three rules. " }</b>{ "In freestyle, six or more win too. In standard, only exactly five do. In renju, Black may not make six, two fours or two open threes with one stone, and a cross marks such points. White is free." }</p>
            </li>
        </ol>
    }
}
