//! How the game is searched and reviewed. Nothing in it is solved exactly.

use reversi_core::{
    game::{History, Ply, Rules, Tactics},
    notation::Record,
    review::{Fact, Reviewed},
    search::{Params, State},
};

use crate::{Move, Point, Position};

impl Tactics for Position {
    const PARAMS: Params = {
        let mut params = Params::DEFAULT;
        (params.result_weight, params.margin_weight) = (0.8, 0.015);
        (params.exploration, params.prior_temperature, params.first_play_reduction) = (1.0, 1.4, 0.1);
        (params.doubt, params.minimax_visits) = (0.4, 1000.0);
        params.defer_below = 0.02;
        params
    };

    const HORIZON: usize = 40;
    const PASS: Option<Move> = Some(Move::PASS);

    type Prover = ();

    fn fact(lines: [&History<Self>; 2]) -> Option<Fact<Move>> {
        let gain = |Ply { before, square }: &Ply<Self>| {
            let worth = |stone| if stone == before.mover() { 1 } else { -1 };
            let lead = |position: &Self| {
                Point::all(position.size()).filter_map(|point| position.stone(point)).map(worth).sum::<i32>()
            };
            // The stone that is placed is no gain, since the other side places one too.
            square.point().map_or(0, |_| lead(&before.after(*square)) - lead(before) - 1)
        };
        Fact::<Move>::balance(lines, gain).map(Fact::Stones)
    }

    /// A Life step that does more for the number of stones than a plain stone.
    fn is_bold(&self, action: Move) -> bool {
        let choices = self.choices();
        let place = choices.binary_search_by_key(&action, |choice| choice.action);
        action.has_life() && place.is_ok_and(|place| choices[place].gained + choices[place].taken > 1)
    }
}

impl Reviewed for Position {
    const SHORTLIST: Option<usize> = Some(3);
    const BY_MARGIN: bool = false;
    const SIMULATIONS: u32 = 1000;
    const ROOM: usize = Self::NODES_PER_SIMULATION;

    type Record = Record<Self>;
    type Endgames = ();

    fn study(record: &Record<Self>) -> (&History<Self>, usize, Option<&'static str>) {
        (&record.history, 0, None)
    }
}
