//! Who leads along the line under review. It is also the slider that steps through it.

use reversi_core::board::Colour;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::any::{
    hosted::Scale,
    page::Act,
    page::Drawn,
    state::{Action, Findings, Line, StudyAction},
};

/// The drawing's units: a ply is this wide, and the whole this high.
const PLY: usize = 10;
const HEIGHT: i32 = 200;

/// Black's lead fills from below.
fn height(lead: f32, scale: &Scale) -> i32 {
    let share = scale.knee.map_or(0.94 * lead / scale.unit, |knee| 1.15 * lead / (lead.abs() + knee));
    HEIGHT / 2 - ((HEIGHT / 2) as f32 * share) as i32
}

pub fn graph<G: Drawn>(line: &Line<G>, findings: &Findings<G>, act: &Act<G>) -> Html {
    let outlooks = line.positions().map(|position| findings.outlook(position, Colour::Black));
    let points: Vec<_> = (0..)
        .step_by(PLY)
        .zip(outlooks)
        .filter_map(|(x, known)| Some((x, height(known?.0, &G::SCALE))))
        .collect();
    let curve: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
    let [first, last] = [points.first(), points.last()].map(|point| point.map_or(0, |(x, _)| *x));
    let area = |class: &'static str, edge: i32| html! { <polygon {class} points={format!("{curve}{last},{edge} {first},{edge}")} /> };
    let blunder = |(x, y): &(usize, i32)| {
        let ply = line.whole().plies().get((x / PLY).checked_sub(1)?)?;
        (findings.judge(&ply.before, ply.square)?.sign() == "??").then(|| format!("M{x} {y}h0"))
    };
    let (width, here) = (PLY * line.length().max(1), PLY * line.ply());
    let oninput = act.reform(|event: InputEvent| {
        Action::Study(StudyAction::Seek(
            event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
        ))
    });
    html! {
        <div class="graph">
            <svg viewBox={format!("0 0 {width} {HEIGHT}")} preserveAspectRatio="none" aria-hidden="true">
                { area("white", 0) }
                { area("black", HEIGHT) }
                <path class="even" d={format!("M0 {}H{width}", HEIGHT / 2)} />
                <path class="blunders" d={points.iter().filter_map(blunder).collect::<String>()} />
                <path class="here" d={format!("M{here} 0V{HEIGHT}")} />
            </svg>
            <input
                type="range"
                aria-label={say::slider()}
                min="0"
                max={line.length().to_string()}
                value={line.ply().to_string()}
                {oninput}
            />
        </div>
    }
}
