//! The parts of the review that open below its tools, and what the game's file says of a move.

use yew::prelude::*;

use crate::any::{
    messages::Errand,
    page::{
        Act, Drawn,
        parts::{Menu, button, results, table},
    },
    state::{Action, App, Coaching, Tab, grouped},
};

/// Moves that stand in for those from the ply `from` on, each of which leads to its place.
fn line<G: Drawn>(label: &str, from: usize, moves: &[G::Move], app: &App<G>, act: &Act<G>) -> Html {
    let (shown, Some(start)) = (app.study.line.shown().plies(), app.study.line.positions().nth(from)) else {
        return Html::default();
    };
    // A stored note is not trusted to be legal.
    let legal = moves.iter().scan(start.clone(), |position, &action| {
        position.try_move(action).ok().map(|after| *position = after)
    });
    let moves = &moves[..legal.count()];
    let step = |(steps, name): (usize, String)| {
        let is_here =
            shown.get(from..).is_some_and(|later| later.iter().map(|ply| &ply.square).eq(&moves[..steps]));
        let onclick = act.always(Coaching::Follow(from, moves.into(), steps).into());
        html! { <button type="button" class="repeats" aria-current={is_here.then_some("step")} {onclick}>{ name }</button> }
    };
    html! { <div class="line" role="group" aria-label={label.to_owned()}><b>{ label }</b>{ for (1..).zip(start.written_line(moves)).map(step) }</div> }
}

fn why<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (words, lines) = match app.why() {
        None => (say::why_nothing().into(), Vec::new()),
        Some((_, None)) => (say::why_looking().into(), Vec::new()),
        Some((index, Some(why))) => {
            let (is_best, name) =
                (why.judged.loss() <= 0.0, why.lines[0].line.start().written(why.judged.played.square));
            let otherwise = || if is_best { say::why_best(&name) } else { say::why_unclear().into() };
            let lines =
                [say::line_played(), say::line_best()].into_iter().zip(&why.lines).skip(is_best.into());
            (
                why.sentence().unwrap_or_else(otherwise),
                lines.map(|(label, each)| line(label, index, &each.moves(), app, act)).collect(),
            )
        }
    };
    html! { <><p role="status">{ words }</p>{ for lines }</> }
}

fn deeper<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (position, sounding) = (app.study.line.position(), app.sounding());
    let words = sounding.map(|own| match own.errand {
        Errand::Solve => say::solving(&own.values.len(), &position.legal_moves().len(), &grouped(own.work)),
        _ => say::deepening(&grouped(own.work)),
    });
    let options: Vec<_> = app.deep_models().into_iter().map(|(name, _)| (name.clone(), name)).collect();
    let mut controls = Vec::new();
    if sounding.is_some_and(|own| own.is_running) {
        controls.push(button(act, "action", say::stop(), Coaching::Stop));
    } else if position.to_move().is_some() {
        controls.push(button(act, "plain", say::analyse(), Coaching::Sound(Errand::Deepen)));
    }
    if position.to_move().is_some() && position.plies_left() <= G::REACH && G::REACH > 0 {
        controls.push(button(act, "plain", say::solve(), Coaching::Sound(Errand::Solve)));
    }
    let best = sounding
        .filter(|own| !own.line.is_empty())
        .map(|own| line(say::line_best(), app.study.line.ply(), &own.line, app, act));
    html! {
        <>
            <div class="controls">
                <Menu label={say::deep_model()} {options} chosen={position.to_move().map(|_| app.deep_model)} on_pick={act.reform(Coaching::DeepModel)} />
                { for controls }
            </div>
            <p class="aside">{ for words }</p>
            { for best }
        </>
    }
}

fn openings<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (position, mut rows) = (app.study.line.position(), Vec::new());
    for branch in app.branches() {
        let name = format!("{} {}", position.written(branch.action), branch.name.unwrap_or_default());
        let value =
            branch.worth.map(|worth| (G::SCALE.label)(worth.discs, worth.exact).0).unwrap_or_default();
        let [games, score] = results(&branch.standing);
        rows.push((
            button(act, "link", name.trim_end(), Action::Square(branch.action)),
            vec![value, games, score],
        ));
    }
    let mark = app.study.line.shown().plies().last().map(|last| {
        let label = if app.is_in_repertoire() {
            say::leave_repertoire().into()
        } else {
            say::join_repertoire(&say::named(&last.before.mover()))
        };
        button(act, "plain", &label, Coaching::Repertoire)
    });
    html! { <>{ table(&[say::slider(), say::column_value(), say::column_games(), say::column_score()], rows) }{ for mark }</> }
}

pub(super) fn coach<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let tab = |(tab, label): (Tab, &str)| {
        let pressed = (app.tab == Some(tab)).to_string();
        html! { <button type="button" class="plain" aria-pressed={pressed} onclick={act.always(Coaching::Tab(tab).into())}>{ label }</button> }
    };
    // Where no network plays, there are only the person's games to go by.
    let tabs =
        [(Tab::Why, say::tab_why()), (Tab::Deeper, say::tab_deeper()), (Tab::Openings, say::tab_openings())];
    let skipped = app.study.line.position().beyond_networks().map_or(0, |_| 2);
    let part = app
        .tab
        .filter(|&tab| tab as usize >= skipped)
        .map(|tab| [why, deeper, openings][tab as usize](app, act));
    let note = app.study.note().map(|note| {
        let value =
            note.value.map(|value| say::stored_value(&(G::SCALE.label)(G::SCALE.unit * value, false).0));
        let lines = note.variations.iter().map(|moves| line(say::line_other(), note.ply, moves, app, act));
        html! { <div class="note"><p>{ for value }{ " " }{ &note.comment }</p>{ for lines }</div> }
    });
    html! { <div class="coach"><div class="controls">{ for tabs.into_iter().skip(skipped).map(tab) }</div>{ for part }{ for note }</div> }
}
