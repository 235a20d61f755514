//! The position as alpha-beta sees it.

use reversi_core::search::{Deepening, State, Tuning};

use super::{Point, Position};

/// A mover with no more moves than this is answering a threat.
const THREATENED: usize = 20;

/// Numbers that have nothing in common, for those that are near each other.
#[inline(always)]
pub(crate) fn scattered(number: usize) -> u64 {
    let stir = |word: u64| (word ^ word >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = stir(stir((number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    word ^ word >> 31
}

impl Deepening for Position {
    const TUNING: Tuning = {
        let mut own = Tuning::DEFAULT;
        (own.full_cost, own.narrow_share, own.unlikely_cost, own.forced_cost) = (0.75, 0.35, 0.7, Some(0.1));
        (own.surprise_cost, own.rank_cost, own.cut_cost, own.lag_cost) = (0.85, 0.6, 0.35, 2.0);
        (own.credits, own.overdraft, own.safe_lead) = ([1.4, 0.7, 0.25], 1.1, [0.16, 0.12]);
        (own.passes_above, own.smoothing, own.modesty) = (2.3, [0.7, 0.05], 0.5);
        (own.keeps_proofs, own.deeper, own.doubt) = (true, 1.2, 0.027);
        own
    };

    #[inline]
    fn key(&self) -> u64 {
        let setting = [self.lines.grid.size, self.rule() as usize, self.sight as usize, self.mover as usize];
        self.stones_key ^ scattered(setting.into_iter().fold(0, |number, part| 32 * number + part))
    }

    fn is_repeated(&self) -> bool {
        false
    }

    #[inline]
    fn passed(&self) -> Option<Self> {
        (self.moves().len() > THREATENED).then(|| {
            let passed = Self { mover: !self.mover, survey: Default::default(), ..*self };
            Self { outcome: passed.stalemate(), ..passed }
        })
    }

    fn number(point: Point) -> usize {
        point.site()
    }

    #[inline]
    fn move_at(&self, place: usize) -> Option<Point> {
        self.survey().moves.nth(place).map(Point::of_site)
    }
}
