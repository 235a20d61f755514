//! The playing view.

use gloo::events::EventListener;
use reversi_engine::rules::Colour;
use yew::prelude::*;

use super::{
    address, board::Board, choice::choice, connection::Connection, message::message, opponent::opponent,
    score::score, site::OnOffer,
};
use crate::state::{Action, Table};

pub struct Play {
    table: Table,
    connection: Connection,
    _links: EventListener,
}

impl Component for Play {
    type Message = Action;
    type Properties = OnOffer;

    fn create(context: &Context<Self>) -> Self {
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let mut table = Table::new(context.props().ladder.clone(), seed);
        let mut connection = Connection::new(context.link().callback(Action::Hear));
        connection.carry_out(table.apply(Action::Open(address::fragment())));
        Self { table, connection, _links: address::watch(context.link().callback(Action::Open)) }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let before = self.table.link();
        self.connection.carry_out(self.table.apply(action));
        // Only a change is written, so that news from the worker cannot overwrite a link that is about to open.
        if let Some(link) = self.table.link().filter(|link| Some(link) != before.as_ref()) {
            address::replace_fragment(&link);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (game, scope) = (self.table.game(), context.link());
        let sides = [Colour::Black, Colour::White];
        html! {
            <main class="play">
                <header>
                    <h1>{ "Reversi " }<span>{ "Zero" }</span></h1>
                    <button type="button" class="action" onclick={scope.callback(|_| Action::NewGame)}>
                        { "New game" }
                    </button>
                </header>
                { score(game) }
                <Board game={game.clone()} threads={self.table.threads()} on_play={scope.callback(Action::Play)} />
                { message(self.table.message(), scope.callback(|_| Action::Retry)) }
                <div class="choices">
                    { choice("You play", &sides, game.side, scope.callback(Action::ChooseSide)) }
                    { opponent(game, scope.callback(|action: Action| action)) }
                </div>
                <p class="about">
                    { "The networks learned by playing themselves, from the rules alone. They think on this device. " }
                    <a href="bench/">{ "How fast?" }</a>
                </p>
            </main>
        }
    }
}
