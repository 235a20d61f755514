//! The rows that each point picks, as sums of its marks. The kernel and the ONNX graph both follow this one list.

use super::{
    marks::{
        Mark::{self, *},
        Marks, Plane,
    },
    patterns::{CROSS, Pattern, RING, SIDES},
};
use crate::rules::{Grid, WIDE};

/// Some marks, each with its weight.
pub(super) type Sum = &'static [(Mark, u16)];

pub(super) struct Pick {
    /// The points around, and the digit of each that is on the board.
    pub around: Option<(Pattern, Sum)>,
    /// The digits of the point itself, each with its radix.
    pub centre: &'static [(Sum, u16)],
}

const STONE: Sum = &[(Own, 1), (Other, 2)];
const STEPPED: Sum = &[(OwnStepped, 1), (OtherStepped, 2)];
const ANSWERED: Sum = &[(OwnAnswered, 1), (OtherAnswered, 2)];
const LIFE: (Sum, u16) = (&[(Life, 1)], 2);

pub(super) const PICKS: [Pick; 8] = [
    Pick { around: Some((RING, STONE)), centre: &[(STONE, 3), LIFE] },
    Pick { around: Some((CROSS, STONE)), centre: &[(STONE, 3)] },
    Pick {
        around: Some((SIDES, &[(OwnLiberties, 1), (OtherLiberties, 1), (Other, 4)])),
        centre: &[(STONE, 3), LIFE],
    },
    Pick { around: Some((RING, STEPPED)), centre: &[(STEPPED, 3)] },
    Pick { around: Some((RING, ANSWERED)), centre: &[(ANSWERED, 3)] },
    Pick {
        around: None,
        centre: &[
            (&[(OwnLiberties, 1), (OtherLiberties, 1), (SpareLiberties, 1), (Other, 7)], 15),
            (&[(Eyes, 1)], 3),
            (&[(Bulk, 1)], 6),
            LIFE,
        ],
    },
    Pick {
        around: None,
        centre: &[(&[(OwnRoom, 1)], 6), (&[(OtherRoom, 1)], 6), (&[(Gained, 1)], 16), (&[(Taken, 1)], 4)],
    },
    Pick {
        around: None,
        centre: &[
            (STONE, 3),
            (&[(OwnBefore, 1), (OtherBefore, 2)], 3),
            (&[(OwnEarlier, 1), (OtherEarlier, 2)], 3),
            (&[(NearEdge, 1)], 5),
            (&[(FarEdge, 1)], 5),
            LIFE,
        ],
    },
];

/// Each pick's first row, and then the number of all rows.
pub(super) const FIRST_ROWS: [u16; PICKS.len() + 1] = {
    let (mut rows, mut index) = ([0; PICKS.len() + 1], 0);
    while index < PICKS.len() {
        let (mut count, mut digit) = (PICKS[index].classes(), 0);
        while digit < PICKS[index].centre.len() {
            (count, digit) = (count * PICKS[index].centre[digit].1, digit + 1);
        }
        (rows[index + 1], index) = (rows[index] + count, index + 1);
    }
    rows
};

/// The bits before and after a board that a pattern may reach.
const PADDING: usize = 48;

#[inline(always)]
fn add<const W: usize>(totals: &mut Plane<W>, values: &[u16], weight: u16) {
    for (total, value) in totals.as_flattened_mut().iter_mut().zip(&values[..64 * W]) {
        *total = total.wrapping_add(value.wrapping_mul(weight));
    }
}

impl Pick {
    const fn classes(&self) -> u16 {
        match &self.around {
            Some((pattern, _)) => pattern.count,
            None => 1,
        }
    }

    /// What each mark of the point itself adds to its row. The pattern's class adds the rest.
    #[inline(always)]
    pub fn weights(&self, mut take: impl FnMut(Mark, u16)) {
        let mut worth = self.classes();
        for &(digit, radix) in self.centre {
            digit.iter().for_each(|&(mark, weight)| take(mark, weight * worth));
            worth *= radix;
        }
    }

    /// The number of the pattern around each bit.
    #[inline(always)]
    fn numbers<const W: usize>(pattern: &Pattern, digit: Sum, marks: &Marks<W>, grid: &Grid<W>) -> Plane<W> {
        let edge = pattern.radix - 1;
        let (mut digits, mut padded, mut numbers) =
            ([[edge; 64]; W], [edge; 64 * WIDE + 2 * PADDING], [[0; 64]; W]);
        add(&mut digits, marks.of(OnBoard), edge.wrapping_neg());
        digit.iter().for_each(|&(mark, weight)| add(&mut digits, marks.of(mark), weight));
        padded[PADDING..][..64 * W].copy_from_slice(digits.as_flattened());
        let mut worth = 1u16;
        for [right, up] in pattern.offsets {
            add(
                &mut numbers,
                &padded[PADDING.wrapping_add_signed(up * grid.stride as isize + right)..],
                worth,
            );
            worth = worth.wrapping_mul(pattern.radix);
        }
        numbers
    }
}

/// Writes each cell's rows and its group.
#[inline(always)]
pub(super) fn pick<const W: usize>(marks: &Marks<W>, grid: &Grid<W>, picks: &mut [u16], groups: &mut [u16]) {
    let (size, cells) = (grid.stride - 1, picks.as_chunks_mut::<{ PICKS.len() }>().0);
    for (index, pick) in PICKS.iter().enumerate() {
        let mut rows = [[FIRST_ROWS[index]; 64]; W];
        pick.weights(
            #[inline(always)]
            |mark, weight| add(&mut rows, marks.of(mark), weight),
        );
        let rows = &mut rows.as_flattened_mut()[..size * grid.stride];
        if let Some((pattern, digit)) = &pick.around {
            let (numbers, classes) = (Pick::numbers(pattern, digit, marks, grid), &pattern.classes[..]);
            rows.iter_mut()
                .zip(numbers.as_flattened())
                .for_each(|(row, &number)| *row += classes[usize::from(number)]);
        }
        for (cells, rows) in cells.chunks_exact_mut(size).zip(rows.chunks_exact(grid.stride)) {
            cells.iter_mut().zip(rows).for_each(|(cell, &row)| cell[index] = row);
        }
    }
    for (groups, marks) in groups.chunks_exact_mut(size).zip(marks.of(Group).chunks(grid.stride)) {
        groups.copy_from_slice(&marks[..size]);
    }
}
