//! A position, and placing a stone in it.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::RangeInclusive,
    sync::OnceLock,
};

use reversi_core::{
    board::{Colour, Margin},
    game::Rules,
    sites::SiteSet,
};

use super::{Grid, Lines, Point, Rule, scattered};
use crate::tactics::{Sight, Survey};

/// The stones on a board of some size, under some rule, and whose turn it is.
#[derive(Clone)]
pub struct Position {
    pub(crate) lines: Lines,
    /// Black's and White's.
    pub(crate) stones: [SiteSet; 2],
    /// A hash of those.
    pub(crate) stones_key: u64,
    /// The empty points that are near a stone.
    pub(crate) sites: SiteSet,
    pub(crate) mover: Colour,
    pub(crate) empties: u16,
    pub(crate) outcome: Option<Margin>,
    /// How far a search looks from here. Like the survey, it is no part of what the position is.
    pub(crate) sight: Sight,
    /// Only a leaf of a search needs it.
    pub(crate) survey: OnceLock<Survey>,
}

/// Why a stone cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is won or drawn.
    #[error("{0} comes after the end of the game")]
    GameOver(Point),
    /// The point is not on this board.
    #[error("{0} cannot play {1}, which is off the board")]
    OffBoard(Colour, Point),
    /// The point holds a stone.
    #[error("{0} cannot play {1}, which is taken")]
    Taken(Colour, Point),
    /// Renju forbids the shape that it makes, which is named.
    #[error("Black cannot play {0}, which makes {1} and is forbidden in renju")]
    Forbidden(Point, &'static str),
}

impl Position {
    /// The sides that a board may have.
    pub const SIZES: RangeInclusive<usize> = Grid::SIZES;

    /// An empty board, or `None` if there is none of that size.
    pub fn start(size: usize, rule: Rule) -> Option<Self> {
        Some(Self {
            lines: Lines::new(Grid::of(size)?, rule),
            stones: Default::default(),
            stones_key: 0,
            sites: SiteSet::default(),
            mover: Colour::Black,
            empties: (size * size) as u16,
            outcome: None,
            sight: Sight::Forcing,
            survey: OnceLock::new(),
        })
    }

    /// This position with more stones, in any numbers and of any shape, and with `mover` to move.
    /// If a side then has five, it has won.
    pub fn set_up(
        &self,
        stones: impl IntoIterator<Item = (Colour, Point)>,
        mover: Colour,
    ) -> Result<Self, IllegalMove> {
        let mut position = Self { mover, survey: OnceLock::new(), ..*self };
        for (colour, point) in stones {
            position.check_empty(colour, point)?;
            position.put(colour, point.site());
        }
        let has_five = |colour: &Colour| {
            (0..self.lines.grid.lines()).any(|line| position.lines.windows(*colour, line).five != 0)
        };
        let winner = [!mover, mover].into_iter().find(has_five);
        position.outcome = winner.map(|winner| Margin::new(winner, 1)).or_else(|| position.stalemate());
        Ok(position)
    }

    /// The rule that it is played under.
    pub fn rule(&self) -> Rule {
        self.lines.rule
    }

    /// The stone on a point, if any.
    pub fn stone(&self, point: Point) -> Option<Colour> {
        [Colour::Black, Colour::White]
            .into_iter()
            .find(|&colour| self.stones[colour as usize].contains(point.site()))
    }

    #[inline(always)]
    pub(crate) fn empty_points(&self) -> SiteSet {
        self.lines.grid.area - (self.stones[0] | self.stones[1])
    }

    /// Where the mover may play.
    pub(crate) fn legal(&self) -> SiteSet {
        if self.outcome.is_some() {
            SiteSet::default()
        } else {
            self.empty_points() - self.lines.forbidden(self.mover)
        }
    }

    fn check_empty(&self, colour: Colour, point: Point) -> Result<(), IllegalMove> {
        match self.stone(point) {
            Some(_) => Err(IllegalMove::Taken(colour, point)),
            None if self.lines.grid.area.contains(point.site()) => Ok(()),
            None => Err(IllegalMove::OffBoard(colour, point)),
        }
    }

    pub(super) fn check(&self, point: Point) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver(point));
        }
        self.check_empty(self.mover, point)?;
        let foul = self.rule().restricts(self.mover).then(|| self.lines.foul(point.site())).flatten();
        foul.map_or(Ok(()), |shape| Err(IllegalMove::Forbidden(point, shape)))
    }

    #[inline(always)]
    fn put(&mut self, colour: Colour, site: usize) {
        self.lines.toggle(colour, site);
        self.stones[colour as usize].insert(site);
        self.stones_key ^= scattered(2 * site + colour as usize);
        self.sites = (self.sites | *self.lines.grid.near(site)) - (self.stones[0] | self.stones[1]);
        self.empties -= 1;
    }

    /// The position after a stone that is known to be legal.
    #[inline(always)]
    pub(crate) fn play_unchecked(&self, site: usize) -> Self {
        let mut after = Self { mover: !self.mover, survey: OnceLock::new(), ..*self };
        after.put(self.mover, site);
        let has_won = self.lines.makes_five(self.mover, site);
        after.outcome = if has_won { Some(Margin::new(self.mover, 1)) } else { after.stalemate() };
        after
    }

    /// A draw, if the mover has no legal point.
    #[inline(always)]
    pub(super) fn stalemate(&self) -> Option<Margin> {
        let is_stuck = self.empties == 0
            || self.rule().restricts(self.mover)
                && self.empty_points().iter().all(|site| self.lines.foul(site).is_some());
        is_stuck.then(|| Margin::new(self.mover, 0))
    }

    fn identity(&self) -> (&[SiteSet; 2], Colour, usize, Rule) {
        (&self.stones, self.mover, self.lines.grid.size, self.rule())
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start(15, Rule::default()).expect("it is one of the sizes")
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [black, white] = self.stones.map(|stones| stones.iter().map(Point::of_site).collect::<Vec<_>>());
        write!(f, "{}: Black {black:?}, White {white:?}, {} to move", self.options(), self.mover)
    }
}
