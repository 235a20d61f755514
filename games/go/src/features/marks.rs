//! What the rules say of each point, as small whole numbers. These are a model's planes, and the rows follow from them.

use reversi_core::search::State;

use crate::{
    Position,
    rules::{Bits, Board, Grid},
};

/// "Own" is the mover's. The order is that of the planes.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    OnBoard,
    Own,
    Other,
    /// The stones before the last move that changed them, and before the one before that.
    OwnBefore,
    OtherBefore,
    OwnEarlier,
    OtherEarlier,
    /// The stones after a Life step of the mover's, without a placement. Plain Go has none.
    OwnStepped,
    OtherStepped,
    /// The same after one of the other side's.
    OwnAnswered,
    OtherAnswered,
    /// 1 wherever Life is allowed.
    Life,
    /// The liberties of a stone's chain, up to 4, and up to 3 beyond those.
    OwnLiberties,
    OtherLiberties,
    SpareLiberties,
    /// Those of them that only its own side's stones are beside, up to 2.
    Eyes,
    /// The size of a point's group, which is its chain or its empty region, in [`BULKS`].
    Bulk,
    /// The liberties of a stone on this point, up to 5, with each stone that it captures as one. 0 if it is illegal.
    OwnRoom,
    OtherRoom,
    /// For a stone here with a Life step: 8 more than the stones that the mover gains, from 1 to 15, or else 0.
    Gained,
    /// The stones that it captures, up to 3.
    Taken,
    /// The points between this one and the nearer edge, and the farther, of a corner. Both up to 4.
    NearEdge,
    FarEdge,
    /// The number of its group.
    Group,
}

impl Mark {
    pub const COUNT: usize = Self::Group as usize + 1;

    /// What is 1 in the plane of the mark at `index`. A power of two keeps the marks exact.
    pub fn unit(index: usize) -> f32 {
        match index {
            _ if index <= Self::Life as usize => 1.0,
            _ if index == Self::Group as usize => 256.0,
            _ => 4.0,
        }
    }
}

/// The class of a group by its size. Any larger is in the last.
const BULKS: [u16; 11] = [0, 0, 1, 2, 3, 3, 3, 4, 4, 4, 5];

/// A number for each bit of a board.
pub(super) type Plane<const W: usize> = [[u16; 64]; W];

pub(super) struct Marks<const W: usize>(pub [Plane<W>; Mark::COUNT]);

impl<const W: usize> Marks<W> {
    #[inline(always)]
    pub fn of(&self, mark: Mark) -> &[u16] {
        self.0[mark as usize].as_flattened()
    }

    #[inline(always)]
    fn set(&mut self, mark: Mark, bit: usize, value: u16) {
        self.0[mark as usize].as_flattened_mut()[bit] = value;
    }

    #[inline(always)]
    fn flag(&mut self, mark: usize, bits: Bits<W>) {
        for (values, word) in self.0[mark].iter_mut().zip(bits.0) {
            for (quarter, values) in values.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                let part = (word >> (16 * quarter)) as u16;
                *values = std::array::from_fn(|lane| u16::from(part & 1 << lane != 0));
            }
        }
    }

    #[inline(always)]
    fn flag_both(&mut self, own: Mark, board: Board<W>) {
        self.flag(own as usize, board.0);
        self.flag(own as usize + 1, board.1);
    }

    #[inline(always)]
    pub fn new(position: &Position, grid: &Grid<W>) -> Self {
        let (mut marks, board) = (Self([[[0; 64]; W]; Mark::COUNT]), position.stones::<W>());
        marks.flag(Mark::OnBoard as usize, grid.all);
        let (mut boards, mut recent) = (position.trail.boards(), board);
        let planes: [_; Position::RECENT_BOARDS] = [Mark::Own, Mark::OwnBefore, Mark::OwnEarlier];
        for mark in planes {
            recent = boards.next().map_or(recent, |board| board.resized().seen_by(position.mover()));
            marks.flag_both(mark, recent);
        }
        if position.variant.has_life {
            let Board(other, own) = Board(board.1, board.0).stepped(grid);
            marks.flag(Mark::Life as usize, grid.all);
            marks.flag_both(Mark::OwnStepped, board.stepped(grid));
            marks.flag_both(Mark::OwnAnswered, Board(own, other));
        }
        let size = position.variant.size;
        let inset = |place: usize| place.min(size - 1 - place).min(4) as u16;
        for row in 0..size {
            for column in 0..size {
                marks.set(Mark::NearEdge, row * grid.stride + column, inset(row).min(inset(column)));
                marks.set(Mark::FarEdge, row * grid.stride + column, inset(row).max(inset(column)));
            }
        }
        let rooms = marks.mark_groups(board, grid);
        marks.mark_moves(position, grid, &rooms);
        marks
    }

    /// Returns, for each side and each free point, what the chains beside it add to the liberties of a stone there.
    #[inline(always)]
    fn mark_groups(&mut self, board: Board<W>, grid: &Grid<W>) -> [[[Bits<W>; 2]; 64]; W] {
        let (free, mut rooms, mut number) = (board.free(grid), [[[Bits::NONE; 2]; 64]; W], 0);
        for (side, points) in [board.0, board.1, free].into_iter().enumerate() {
            let (mut rest, eyes) = (points, free - grid.beside(grid.all - points));
            while let Some(first) = rest.first() {
                let group = Bits::only(first) | grid.reach(Bits::only(first), rest);
                let liberties = if side < 2 { grid.beside(group) & free } else { Bits::NONE };
                let (count, eyes) = (liberties.count() as u16, (liberties & eyes).count().min(2) as u16);
                let bulk = BULKS[(group.count() as usize).min(BULKS.len() - 1)];
                let mark = if side == 0 { Mark::OwnLiberties } else { Mark::OtherLiberties };
                group.for_each(
                    #[inline(always)]
                    |bit| {
                        self.set(mark, bit, count.min(4));
                        self.set(Mark::SpareLiberties, bit, count.clamp(4, 7) - 4);
                        self.set(Mark::Eyes, bit, eyes);
                        self.set(Mark::Bulk, bit, bulk);
                        self.set(Mark::Group, bit, number);
                    },
                );
                let mut adds = [liberties, if count == 1 { group } else { Bits::NONE }];
                adds.swap(0, side % 2);
                liberties.for_each(|bit| {
                    let [own, other] = &mut rooms.as_flattened_mut()[bit];
                    (*own, *other) = (*own | adds[0], *other | adds[1]);
                });
                (rest, number) = (rest - group, number + 1);
            }
        }
        rooms
    }

    #[inline(always)]
    fn mark_moves(&mut self, position: &Position, grid: &Grid<W>, rooms: &[[[Bits<W>; 2]; 64]; W]) {
        let (free, mut own_rooms) = (position.stones::<W>().free(grid), [[0; 64]; W]);
        free.for_each(
            #[inline(always)]
            |bit| {
                let (point, [own, other]) = (Bits::only(bit), rooms.as_flattened()[bit]);
                let beside = grid.beside(point) & free;
                own_rooms.as_flattened_mut()[bit] = ((beside | own) - point).count().min(5) as u16;
                self.set(Mark::OtherRoom, bit, ((beside | other) - point).count().min(5) as u16);
            },
        );
        for choice in position.choices() {
            let Some(bit) = choice.action.point().map(|point| grid.bit(point)) else { break };
            self.set(Mark::OwnRoom, bit, own_rooms.as_flattened()[bit]);
            if choice.action.has_life() {
                self.set(Mark::Gained, bit, (choice.gained + 8).clamp(1, 15) as u16);
                self.set(Mark::Taken, bit, choice.taken.min(3) as u16);
            }
        }
    }
}
