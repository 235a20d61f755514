//! The form for a new game. Nothing changes until it is sent.

use reversi_core::board::Colour;
use yew::prelude::*;

use crate::any::{
    custom::{Brain, Custom},
    hosted::Variant,
    page::Drawn,
    page::{
        Act,
        parts::{Menu, button, choice, number_field, switch},
    },
    state::{Against, App, Clock, Input, SetUp},
};

#[derive(PartialEq, Properties)]
struct Props<G: Drawn> {
    present: SetUp,
    /// What a custom player can be, each with its name. The first is the strongest level.
    brains: Vec<(Brain, String)>,
    act: Act<G>,
}

/// Who has the two sides.
#[derive(Clone, Copy, PartialEq)]
enum Sides {
    One(Colour),
    Both,
    Neither,
}

/// A change to the form.
type Change = Box<dyn Fn(&mut SetUp)>;

fn change<T: Copy + 'static>(
    set: &Callback<Change>,
    make: impl Fn(&mut SetUp, T) + Clone + 'static,
) -> Callback<T> {
    set.reform(move |value| {
        let make = make.clone();
        Box::new(move |form: &mut SetUp| make(form, value)) as Change
    })
}

/// The choice of a custom player, and its dials. `place` is where the form keeps it.
fn player<G: Drawn>(
    label: &'static str,
    place: fn(&mut SetUp) -> &mut Option<Custom>,
    form: &SetUp,
    brains: &[(Brain, String)],
    set: &Callback<Change>,
) -> Html {
    let Some(custom) = place(&mut form.clone()).take() else { return Html::default() };
    let options: Vec<_> = brains.iter().map(|(_, name)| (name.clone(), name.clone())).collect();
    let (chosen, brains) =
        (brains.iter().position(|(brain, _)| *brain == custom.brain).or(Some(0)), brains.to_vec());
    let on_pick = change(set, move |form, index: usize| {
        *place(form) = Some(Custom::new(brains[index].0.clone(), G::PARAMS.exploration))
    });
    let dial = |(index, dial, value)| {
        number_field(
            dial,
            value,
            change(set, move |form, new| place(form).iter_mut().for_each(|custom| custom.set(index, new))),
        )
    };
    // Random, Greedy and Match me have nothing to set.
    let dials = custom.dials().filter(|_| !matches!(custom.brain, Brain::Level(..=2) | Brain::Matched));
    html! {
        <div class="custom" role="group" aria-label={label}>
            <div class="switch"><span aria-hidden="true">{ label }</span><Menu {label} {options} {chosen} {on_pick} /></div>
            { for dials.map(dial) }
        </div>
    }
}

fn variant<G: Drawn>(variant: &'static Variant, form: &SetUp, set: &Callback<Change>) -> Html {
    let part = |value: &str| format!("{}={value}", variant.key);
    let chosen =
        variant.values.iter().find(|(value, _)| form.variant.split(',').any(|own| own == part(value)));
    let pick = move |form: &mut SetUp, value: &'static str| {
        let parts = form
            .variant
            .split(',')
            .map(|own| if own.starts_with(&part("")) { part(value) } else { own.into() });
        form.variant = G::adjusted(parts.collect::<Vec<_>>().join(","), variant.key);
    };
    let values: Vec<_> = variant.values.iter().map(|&(value, words)| (value, say::name(words))).collect();
    choice((variant.label)(), &values, chosen.map_or("", |(value, _)| value), change(set, pick))
}

#[component]
fn Form<G: Drawn>(Props { present, brains, act }: &Props<G>) -> Html {
    let state = use_state(|| present.clone());
    let form = (*state).clone();
    let set = Callback::from(move |change: Change| {
        let mut form = (*state).clone();
        change(&mut form);
        state.set(form);
    });
    let strongest = Custom::new(brains[0].0.clone(), G::PARAMS.exploration);
    let sides = if form.terms.stand_in.is_some() {
        Sides::Neither
    } else {
        form.side.map_or(Sides::Both, Sides::One)
    };
    let usual = strongest.clone();
    let choose_sides = change(&set, move |form, new| {
        let is_watching = new == Sides::Neither;
        form.terms.handicap.take_if(|_| !matches!(new, Sides::One(_)));
        form.side =
            if let Sides::One(side) = new { Some(side) } else { is_watching.then_some(Colour::Black) };
        let was_watching =
            std::mem::replace(&mut form.terms.stand_in, is_watching.then(|| usual.clone())).is_some();
        let kept = form.terms.custom.take().filter(|_| new != Sides::Both && !was_watching);
        form.terms.custom = kept.or_else(|| form.terms.stand_in.clone());
    });
    let all_sides = [
        (Sides::One(Colour::Black), say::name("Black")),
        (Sides::One(Colour::White), say::name("White")),
        (Sides::Both, say::two_people()),
        (Sides::Neither, say::watch()),
    ];
    let flip_custom = change(&set, move |form, ()| {
        form.terms.custom = form.terms.custom.is_none().then(|| strongest.clone())
    });
    let names = match (sides, form.side) {
        (Sides::Neither, Some(Colour::White)) => [say::whites_player(), say::blacks_player()],
        (Sides::Neither, _) => [say::blacks_player(), say::whites_player()],
        _ => ["", say::opponent()],
    };
    let handicaps = [(None, "0"), (Some(1), "1"), (Some(2), "2"), (Some(3), "3"), (Some(4), "4")];
    let clocks =
        [(0, say::none()), (3, say::three_minutes()), (10, say::ten_minutes()), (30, say::thirty_minutes())];
    html! {
        <>
            { choice(say::you_play(), &all_sides, sides, choose_sides) }
            { for G::VARIANTS.iter().map(|each| variant::<G>(each, &form, &set)) }
            { choice(say::clock(), &clocks, form.terms.minutes(), change(&set, |form, minutes| form.terms.clock = Clock::of(minutes))) }
            if G::MOST_HANDICAP > 0 && matches!(sides, Sides::One(_)) {
                { choice(say::handicap(), &handicaps[..=G::MOST_HANDICAP.into()], form.terms.handicap, change(&set, |form, handicap| form.terms.handicap = handicap)) }
            }
            <div>
                { switch(say::balanced(), form.balanced, change(&set, |form, ()| form.balanced ^= true).reform(drop)) }
                if let Sides::One(_) = sides {
                    { switch(say::custom_opponent(), form.terms.custom.is_some(), flip_custom.reform(drop)) }
                }
            </div>
            { player::<G>(names[0], |form| &mut form.terms.stand_in, &form, brains, &set) }
            { player::<G>(names[1], |form| &mut form.terms.custom, &form, brains, &set) }
            <p class="aside">{ (G::WORDS.balanced)() }{ say::begun_stays() }</p>
            { button(act, "action", say::start(), Input::Begin(form.clone())) }
        </>
    }
}

pub(super) fn set_up<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let game = &app.table.game;
    let mut present = SetUp {
        side: (game.against != Against::Friend).then_some(game.side),
        balanced: app.store.settings().balanced,
        variant: game.line.position().options(),
        terms: game.terms.afresh(),
    };
    present.terms.custom.take_if(|_| game.against != Against::Own);
    let levels = (1..=game.ladder.levels().len()).rev().map(Brain::Level);
    let others = [
        app.own_name().map(|_| Brain::Own),
        Some(Brain::Rated),
        Some(Brain::Matched),
        Some(Brain::Rollout),
        G::OWN_PLAYER.map(|name| Brain::Named(name.into())),
    ];
    let named = |brain: Brain| {
        let number = if let Brain::Level(number) = brain { format!("{number} · ") } else { String::new() };
        (brain.clone(), number + say::name(&game.name_of(&brain)))
    };
    let brains: Vec<_> = levels.chain(others.into_iter().flatten()).map(named).collect();
    html! { <Form<G> {present} {brains} act={act.clone()} /> }
}
