//! The rules, in three steps.

use yew::prelude::*;

use crate::any::page::strip;

pub(super) fn rules() -> Html {
    html! {
        <ol class="rules">
            <li>
                <p><b>{ say::othello_trap() }</b>{ say::othello_trap_rule() }</p>
                { strip("-XOO*-", say::othello_trap_picture()) }
            </li>
            <li>
                <p><b>{ say::othello_flip() }</b>{ say::othello_flip_rule() }</p>
                { strip("-XXXX-", say::othello_flip_picture()) }
            </li>
            <li>
                <p><b>{ say::othello_count() }</b>{ say::othello_count_rule() }</p>
            </li>
        </ol>
    }
}
