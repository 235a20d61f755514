//! The person's rating, and one player across games.

use reversi_core::review::Standing;
use yew::prelude::*;

use crate::any::{
    custom::number,
    page::{
        Act, Drawn,
        parts::{button, results, table},
    },
    state::{App, Coaching},
};

/// The commonest openings are listed.
const MOST_OPENINGS: usize = 12;

pub(super) fn rating<G: Drawn>(app: &App<G>) -> Html {
    let ratings = app.store.ratings(&app.table.game.ladder);
    let [_, .., latest] = ratings[..] else { return html! { <p>{ say::no_rating() }</p> } };
    let elos: Vec<_> = ratings.iter().map(|each| each.rating.round() as i32).collect();
    let (least, most) =
        elos.iter().fold((i32::MAX, 0), |(least, most), &elo| (least.min(elo), most.max(elo)));
    let points: String =
        elos.iter().enumerate().map(|(index, elo)| format!("{index},{} ", most - elo)).collect();
    let words = say::your_rating(
        &elos[elos.len() - 1],
        &(2 * latest.deviation as i32),
        &say::games(&(elos.len() - 1)),
    );
    html! {
        <div class="rating">
            <p>{ words }</p>
            <svg viewBox={format!("0 0 {} {}", elos.len() - 1, (most - least).max(1))} preserveAspectRatio="none" role="img" aria-label={say::rating_history(&least, &most)}>
                <polyline {points} />
            </svg>
        </div>
    }
}

/// The sums, or the button that asks for them. `listed` are the games of a file to take them from.
pub(super) fn overview<G: Drawn>(listed: Option<Vec<usize>>, app: &App<G>, act: &Act<G>) -> Html {
    let Some((name, overview, unjudged)) = app.overview() else {
        return button(act, "plain", say::across_games(), Coaching::SumUp(listed));
    };
    let part = |title, rows: Vec<(String, &Standing)>| {
        let row = |(name, standing): (String, &Standing)| {
            let ([games, score], loss) =
                (results(standing), standing.mean_loss().map(|loss| number((10.0 * loss).round() / 10.0)));
            (html! { { name } }, vec![games, score, loss.unwrap_or("–".into())])
        };
        let columns = [title, say::column_games(), say::column_score(), say::column_loss()];
        (!rows.is_empty()).then(|| table(&columns, rows.into_iter().map(row).collect()))
    };
    let parts = [
        part(
            say::by_phase(),
            (1..).zip(&overview.phases).map(|(third, standing)| (say::phase(&third), standing)).collect(),
        ),
        part(
            say::by_colour(),
            ["Black", "White"]
                .map(|side| say::name(side).into())
                .into_iter()
                .zip(&overview.colours)
                .collect(),
        ),
        part(
            say::by_time(),
            (1..)
                .zip(&overview.trend)
                .map(|(part, standing)| (say::run(&part, &overview.trend.len()), standing))
                .collect(),
        ),
        part(
            say::tab_openings(),
            overview
                .openings
                .iter()
                .take(MOST_OPENINGS)
                .map(|(name, standing)| (name.clone(), standing))
                .collect(),
        ),
    ];
    let words = if unjudged > 0 {
        say::judging(&say::games(&unjudged))
    } else {
        say::about_overview(&(G::SCALE.cost)(1))
    };
    html! {
        <div class="overview" data-unjudged={unjudged.to_string()}>
            <h3>{ if name.is_empty() { say::both_sides() } else { name } }</h3>
            <p class="aside">{ words }</p>
            { for parts.into_iter().flatten() }
        </div>
    }
}
