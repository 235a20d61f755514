//! A table whose rows each have a head.

use reversi_core::review::Standing;
use yew::prelude::*;

pub fn table(columns: &[&str], rows: Vec<(Html, Vec<String>)>) -> Html {
    let row = |(head, cells): (Html, Vec<String>)| {
        html! { <tr><th scope="row">{ head }</th>{ for cells.into_iter().map(|cell| html! { <td>{ cell }</td> }) }</tr> }
    };
    html! {
        <table aria-label={columns[0].to_owned()}>
            <thead><tr>{ for columns.iter().map(|&name| html! { <th scope="col">{ name }</th> }) }</tr></thead>
            <tbody>{ for rows.into_iter().map(row) }</tbody>
        </table>
    }
}

/// The cells for how many games a standing has, and its score.
pub fn results(standing: &Standing) -> [String; 2] {
    [standing.games.to_string(), standing.score().map_or("–".into(), |score| format!("{score}%"))]
}
