//! The rules, in three steps.

use yew::prelude::*;

use crate::any::page::strip;

pub(super) fn rules() -> Html {
    html! {
        <ol class="rules">
            <li>
                <p><b>{ say::gomoku_five() }</b>{ say::gomoku_five_rule() }</p>
                { strip("OXXXXX-", say::gomoku_five_picture()) }
            </li>
            <li>
                <p><b>{ say::gomoku_threats() }</b>{ say::gomoku_threats_rule() }</p>
                { strip("-*XXX*-", say::gomoku_threats_picture()) }
            </li>
            <li>
                <p><b>{ say::gomoku_rules() }</b>{ say::gomoku_rules_rule() }</p>
            </li>
        </ol>
    }
}
