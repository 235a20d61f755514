//! A position: the boards so far, the mover, and the variant.

use std::hash::{Hash, Hasher};

use reversi_core::{
    board::{Colour, Symmetry},
    game::{History, Rules},
};

use super::{
    action::{Move, Reason},
    bits::{Bits, Grid, WIDE, by_width},
    board::Board,
    choices::Choices,
    point::Point,
    score::Score,
    trail::Trail,
    variant::Variant,
};

/// A position of Go of Life or of Go. Two are equal only if their games have had the same boards.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub(crate) variant: Variant,
    pub(crate) trail: Trail,
    pub(super) mover: Colour,
    pub(super) ply: usize,
    /// How many of the latest plies were passes, up to two.
    pub(crate) passes: u8,
    pub(super) is_swapped: bool,
    pub(super) choices: Choices,
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.trail.latest(), self.mover, self.ply).hash(state);
    }
}

impl Position {
    pub(crate) fn empty(variant: Variant) -> Self {
        let trail = Trail::new(Board(Bits::NONE, Bits::NONE), None, None);
        Self {
            variant,
            trail,
            mover: Colour::Black,
            ply: 0,
            passes: 0,
            is_swapped: false,
            choices: Choices::default(),
        }
    }

    fn grid(&self) -> Grid<WIDE> {
        Grid::new(self.variant.size)
    }

    /// A game of this variant that starts with these stones. Of two on one point the later stands.
    pub fn set_up(
        &self,
        stones: impl IntoIterator<Item = (Colour, Point)>,
        mover: Colour,
    ) -> Result<Self, String> {
        let (grid, size, mut board) = (self.grid(), self.variant.size, Board(Bits::NONE, Bits::NONE));
        for (colour, point) in stones {
            if !point.is_within(size) {
                return Err(format!("{point} is off the board"));
            }
            let (Board(own, other), stone) = (board.seen_by(colour), grid.only(point));
            board = Board(own | stone, other - stone).seen_by(colour);
        }
        let [black, white] = [board.0, board.1].map(|stones| stones - grid.reach(board.free(&grid), stones));
        match Point::all(size).find(|&point| !(grid.only(point) & (black | white)).is_empty()) {
            Some(point) => Err(format!("the stone on {point} has no liberty")),
            None => Ok(Self { trail: Trail::new(board, None, None), mover, ..Self::empty(self.variant) }),
        }
    }

    /// The game that led here, unless the turn was [handed](Position::handed_to) to a side on the way.
    pub fn game(&self) -> Option<History<Self>> {
        let mut moves = vec![Move::PASS; self.ply];
        self.trail.entries().for_each(|(action, ply)| moves[usize::from(ply)] = action);
        let mover = if self.ply.is_multiple_of(2) { self.mover } else { !self.mover };
        let trail = Trail::of(self.trail.boards().last().into_iter())?;
        let mut game = History::new(Self { trail, mover, ..Self::empty(self.variant) });
        moves.into_iter().try_for_each(|action| game.play(action)).ok()?;
        Some(game).filter(|game| game.position() == self)
    }

    /// The same board with `mover` to move, as if nobody had just passed.
    pub fn handed_to(&self, mover: Colour) -> Self {
        Self { trail: self.trail.clone(), mover, passes: 0, choices: Choices::default(), ..*self }
    }

    pub(super) fn colour_on(&self, board: Board<WIDE>, point: Point) -> Option<Colour> {
        let place = point.is_within(self.variant.size).then(|| self.grid().only(point))?;
        [Colour::Black, Colour::White]
            .into_iter()
            .find(|&colour| !(board.seen_by(colour).0 & place).is_empty())
    }

    /// The stone on a point.
    pub fn stone(&self, point: Point) -> Option<Colour> {
        self.colour_on(self.trail.latest(), point)
    }

    /// Whom each point counts for as the board stands, row by row from `a1`.
    pub fn owners(&self) -> impl Iterator<Item = Option<Colour>> {
        let areas = self.trail.latest().areas(&self.grid());
        Point::all(self.variant.size).map(move |point| self.colour_on(areas, point))
    }

    /// What White is given. A swap changes its sign.
    pub fn komi(&self) -> Score {
        Score(if self.is_swapped { -self.variant.komi.0 } else { self.variant.komi.0 })
    }

    /// Black's lead after komi as the board stands, by Tromp and Taylor's count.
    pub fn score(&self) -> Score {
        by_width!(self.variant.size, W => self.score_of(self.trail.latest().resized::<W>()))
    }

    pub(super) fn score_of<const W: usize>(&self, board: Board<W>) -> Score {
        let Board(black, white) = board.areas(&Grid::new(self.variant.size));
        Score(2 * (black.count() - white.count()) - self.komi().0)
    }

    /// The stones, with the mover's first.
    #[inline(always)]
    pub(crate) fn stones<const W: usize>(&self) -> Board<W> {
        self.trail.latest().resized().seen_by(self.mover)
    }

    pub(super) fn is_over(&self) -> bool {
        self.passes == 2 || self.ply >= self.variant.most_plies()
    }

    /// The board after the mover's `stone`, with the mover's stones first.
    #[inline(always)]
    pub(super) fn placed<const W: usize>(&self, grid: &Grid<W>, stone: Bits<W>) -> Result<Board<W>, Reason> {
        let board = self.stones();
        if (board.free(grid) & stone).is_empty() {
            return Err(Reason::Taken);
        }
        self.unseen(board.placed(stone, grid).ok_or(Reason::Suicide)?)
    }

    #[inline(always)]
    pub(super) fn stepped<const W: usize>(
        &self,
        grid: &Grid<W>,
        placed: Board<W>,
    ) -> Result<Board<W>, Reason> {
        if !self.variant.has_life {
            return Err(Reason::NoLife);
        }
        self.unseen(Some(placed.stepped(grid)).filter(|&board| board != placed).ok_or(Reason::StillLife)?)
    }

    #[inline(always)]
    fn unseen<const W: usize>(&self, board: Board<W>) -> Result<Board<W>, Reason> {
        if self.trail.has(board.seen_by(self.mover)) { Err(Reason::Repeats) } else { Ok(board) }
    }

    fn board_after<const W: usize>(&self, point: Point, with_life: bool) -> Result<Board<WIDE>, Reason> {
        let grid = Grid::<W>::new(self.variant.size);
        let placed = self.placed(&grid, grid.only(point))?;
        let board = if with_life { self.stepped(&grid, placed)? } else { placed };
        Ok(board.seen_by(self.mover).resized())
    }

    /// Only a game that began on an empty board has a first stone.
    pub(super) fn swapped(&self) -> Result<Board<WIDE>, Reason> {
        let Board(black, white) = self.trail.latest();
        match self.variant.has_pie {
            false => Err(Reason::NoPie),
            true if (self.ply, self.passes, black.count(), white.count()) == (1, 0, 1, 0) => {
                Ok(Board(white, black))
            }
            true => Err(Reason::NoFirstStone),
        }
    }

    /// Records and GUIs go on after two passes, so those do not stand in the way here.
    pub(super) fn play(&self, action: Move) -> Result<Self, Reason> {
        let size = self.variant.size;
        let board = match action.point() {
            _ if self.ply >= self.variant.most_plies() => return Err(Reason::TooLate),
            Some(point) if !point.is_within(size) => return Err(Reason::OffBoard),
            Some(point) => Some(by_width!(size, W => self.board_after::<W>(point, action.has_life()))?),
            None if action == Move::SWAP => Some(self.swapped()?),
            None => None,
        };
        let trail = self.trail.clone();
        Ok(Self {
            variant: self.variant,
            trail: match board {
                Some(board) => Trail::new(board, Some(trail), Some((action, self.ply as u16))),
                None => trail,
            },
            mover: !self.mover,
            ply: self.ply + 1,
            passes: if board.is_some() { 0 } else { (self.passes + 1).min(2) },
            is_swapped: self.is_swapped || action == Move::SWAP,
            choices: Choices::default(),
        })
    }

    pub(super) fn image(&self, point: Point, symmetry: Symmetry) -> Point {
        let [column, row] = symmetry.place([point.column(), point.row()], self.variant.size);
        Point::at(column, row).expect("a symmetry keeps to the board")
    }

    pub(super) fn mirrored(&self, symmetry: Symmetry) -> Self {
        let grid = self.grid();
        let turn = |stones: Bits<WIDE>| {
            let own = Point::all(self.variant.size).filter(|&point| !(stones & grid.only(point)).is_empty());
            own.fold(Bits::NONE, |all, point| all | grid.only(self.image(point, symmetry)))
        };
        let trail = self.trail.map(
            |Board(black, white)| Board(turn(black), turn(white)),
            |action| self.turned_move(action, symmetry),
        );
        Self { trail, choices: Choices::default(), ..*self }
    }
}
