//! A menu that drops down.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub label: &'static str,
    /// Each a value and its words.
    pub options: Vec<(String, String)>,
    /// Without one, the menu is disabled.
    pub chosen: Option<usize>,
    /// Told the index that is picked.
    pub on_pick: Callback<usize>,
}

#[function_component]
pub fn Menu(MenuProps { label, options, chosen, on_pick }: &MenuProps) -> Html {
    let (select, index) = (use_node_ref(), chosen.unwrap_or(0) as i32);
    // Once a person has picked an option, a browser heeds the attribute `selected` no more.
    let drawn = select.clone();
    use_effect(move || {
        drawn.cast::<HtmlSelectElement>().into_iter().for_each(|menu| menu.set_selected_index(index))
    });
    let onchange = on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    let option =
        |(value, words): &(String, String)| html! { <option value={value.clone()}>{ words }</option> };
    html! {
        <select ref={select} aria-label={*label} disabled={chosen.is_none()} {onchange}>{ for options.iter().map(option) }</select>
    }
}
