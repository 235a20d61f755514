//! Gomoku's rules, as the core asks for them.

use rand::{Rng as _, seq::IteratorRandom};
use reversi_core::{
    Rng,
    board::{Colour, Margin, Symmetry},
    game::{History, Rules},
    options::{SpecError, settings},
    search::State,
};

use super::{IllegalMove, Point, Position, Rule, point::LARGEST};

/// Few games between good players have more plies than this.
const ORDINARY_LENGTH: usize = 60;

/// The stones of a random opening lie at most this far from one point, across and down.
const OPENING_SPREADS: std::ops::RangeInclusive<usize> = 2..=4;

impl State for Position {
    type Move = Point;

    const MAX_MARGIN: i8 = 1;
    const MAX_MOVES: usize = LARGEST * LARGEST;
    const NODES_PER_SIMULATION: usize = 64;

    #[inline]
    fn mover(&self) -> Colour {
        self.mover
    }

    #[inline(always)]
    fn moves(&self) -> impl ExactSizeIterator<Item = Point> {
        self.survey().moves.iter().map(Point::of_site)
    }

    #[inline(always)]
    fn after(&self, point: Point) -> Self {
        self.play_unchecked(point.site())
    }

    #[inline]
    fn outcome(&self) -> Option<Margin> {
        self.outcome
    }

    #[inline]
    fn knockout(&self) -> Option<Point> {
        self.survey().win
    }
}

impl Rules for Position {
    const NAME: &'static str = "gomoku";
    const SEPARATOR: &'static str = "";

    type Illegal = IllegalMove;

    fn start_with(options: &str) -> Result<Self, SpecError> {
        let (mut size, mut rule) = (Self::default().size(), Rule::default());
        for setting in settings(options) {
            match setting.key {
                "size" => size = setting.number(Self::SIZES)?,
                "rule" => {
                    rule = Rule::named(setting.value)
                        .ok_or_else(|| setting.bad("freestyle, standard or renju"))?
                }
                _ => return Err(setting.unknown_to(Self::NAME, "size, rule")),
            }
        }
        Ok(Self::start(size, rule).expect("it is one of the sizes"))
    }

    fn manner(&self) -> &'static str {
        if self.outcome.and_then(|margin| margin.winner()).is_some() { "five" } else { "no move left" }
    }

    fn options(&self) -> String {
        format!("size={},rule={}", self.size(), self.rule().name())
    }

    #[inline]
    fn size(&self) -> usize {
        self.lines.grid.size
    }

    fn legal_moves(&self) -> Vec<Point> {
        self.legal().iter().map(Point::of_site).collect()
    }

    fn try_move(&self, point: Point) -> Result<Self, IllegalMove> {
        self.check(point).map(|()| self.after(point))
    }

    fn read_move(&self, text: &str) -> Option<Point> {
        Point::named(&text.replace(char::is_whitespace, ""))
    }

    fn board(&self) -> String {
        Point::all(self.size())
            .map(|point| self.stone(point).map_or('-', |stone| ['X', 'O'][stone as usize]))
            .collect()
    }

    fn ply(&self) -> usize {
        self.size().pow(2) - usize::from(self.empties)
    }

    fn plies_left(&self) -> usize {
        ORDINARY_LENGTH.saturating_sub(self.ply()).min(self.empties.into())
    }

    /// The longest unbroken row that the stone would be part of. One that is too long to win counts for nothing.
    fn greed(&self, point: Point) -> usize {
        let rows = self.lines.grid.places(point.site()).map(|place| {
            let [own, other] =
                [self.mover, !self.mover].map(|colour| self.lines.words(colour)[usize::from(place.line)]);
            let stones = own & !other;
            1 + (stones >> (place.bit + 1)).trailing_ones() + (stones << (32 - place.bit)).leading_ones()
        });
        rows.into_iter().filter(|&row| row <= 5 || !self.rule().is_exact(self.mover)).max().unwrap_or(0)
            as usize
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        let stones = [Colour::Black, Colour::White].into_iter().flat_map(|colour| {
            let points = self.stones[colour as usize].iter().map(Point::of_site);
            points.map(move |point| (colour, self.turned_move(point, symmetry)))
        });
        let empty = Self::start(self.size(), self.rule()).expect("it has one of the sizes");
        empty.set_up(stones, self.mover).expect("each point has an image of its own")
    }

    fn turned_move(&self, point: Point, symmetry: Symmetry) -> Point {
        let [column, row] = symmetry.place([point.column(), point.row()], self.size());
        Point::at(column, row).expect("the board is turned onto itself")
    }

    /// Stones that lie together, anywhere on the board. The edge is what keeps Black's first move from deciding.
    fn random_opening(&self, plies: usize, rng: &mut Rng) -> History<Self> {
        let (size, spread) = (self.size(), rng.random_range(OPENING_SPREADS));
        let [column, row] = [(); 2].map(|()| rng.random_range(1..size - 1));
        let distance = |point: &Point| point.column().abs_diff(column).max(point.row().abs_diff(row));
        let mut game = History::new(self.clone());
        for _ in 0..plies {
            let legal = game.position().legal_moves();
            let near = legal.iter().filter(|point| distance(point) <= spread).choose(rng);
            let Some(&point) = near.or_else(|| legal.iter().min_by_key(|point| distance(point))) else {
                break;
            };
            game.play(point).expect("the move is one of the legal ones");
        }
        game
    }

    fn playout(&self, rng: &mut Rng) -> Margin {
        let (mut lines, mut mover) = (self.lines, self.mover);
        let mut empty: Vec<_> = self.empty_points().iter().map(|site| site as u16).collect();
        // The points before this one in the list are forbidden to the mover.
        let mut refused = 0;
        while self.outcome.is_none() && refused < empty.len() {
            let index = rng.random_range(refused..empty.len());
            let site = usize::from(empty[index]);
            if lines.makes_five(mover, site) {
                return Margin::new(mover, 1);
            } else if lines.forbids(mover, site) {
                empty.swap(refused, index);
                refused += 1;
            } else {
                lines.toggle(mover, site);
                empty.swap_remove(index);
                (mover, refused) = (!mover, 0);
            }
        }
        self.outcome.unwrap_or(Margin::new(mover, 0))
    }
}
