//! The points around a site as one number, and the classes of those numbers that a turn of the board makes alike.

use std::sync::LazyLock;

use reversi_core::board::Symmetry;

/// A set of offsets that every symmetry keeps. Each has a digit, of which the highest is for beyond the edge.
pub(super) struct Pattern {
    pub offsets: &'static [[isize; 2]],
    pub radix: u16,
    /// How many classes there are.
    pub count: u16,
    /// The class of each number. One that no board has is in the first.
    pub classes: &'static LazyLock<Vec<u16>>,
}

const AROUND: [[isize; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
const ARMS: [[isize; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [2, 0], [-2, 0], [0, 2], [0, -2]];

/// The stones on the eight neighbours.
pub(super) const RING: Pattern = Pattern { offsets: &AROUND, radix: 4, count: 1107, classes: &RINGS };
static RINGS: LazyLock<Vec<u16>> = LazyLock::new(|| RING.classify());

/// The stones up to two points away along the lines.
pub(super) const CROSS: Pattern = Pattern { offsets: &ARMS, radix: 4, count: 3321, classes: &CROSSES };
static CROSSES: LazyLock<Vec<u16>> = LazyLock::new(|| CROSS.classify());

/// The stones on the four points beside it, by their liberties.
pub(super) const SIDES: Pattern =
    Pattern { offsets: AROUND.split_at(4).0, radix: 10, count: 1485, classes: &BESIDE };
static BESIDE: LazyLock<Vec<u16>> = LazyLock::new(|| SIDES.classify());

/// The smallest board on which a pattern may touch no edge.
const SIZE: usize = 5;

impl Pattern {
    fn place_of(&self, offset: [isize; 2]) -> usize {
        self.offsets.iter().position(|&each| each == offset).expect("the set is symmetric")
    }

    fn classify(&self) -> Vec<u16> {
        let (radix, length) = (usize::from(self.radix), self.offsets.len());
        let worths: Vec<_> = (0..length as u32).map(|place| radix.pow(place)).collect();
        let turns = Symmetry::ALL.map(|turn| {
            let image = |offset: &[isize; 2]| {
                turn.place(offset.map(|part| (part + 2) as usize), SIZE).map(|part| part as isize - 2)
            };
            self.offsets.iter().map(|offset| worths[self.place_of(image(offset))]).collect::<Vec<_>>()
        });
        let edges = |cell: usize| {
            let is_off = |&[right, up]: &[isize; 2]| {
                (cell % SIZE).wrapping_add_signed(right).max((cell / SIZE).wrapping_add_signed(up)) >= SIZE
            };
            self.offsets.iter().rev().fold(0, |mask, offset| 2 * mask + usize::from(is_off(offset)))
        };
        let edges: Vec<_> = (0..SIZE * SIZE).map(edges).collect();
        // Two points to the side of the edge, the bits of a board have wrapped onto another row.
        let gates: Vec<_> =
            self.offsets.iter().map(|offset| self.place_of(offset.map(isize::signum))).collect();

        let mut classes = vec![0; radix.pow(length as u32)];
        let (mut known, mut count, mut digits) = (vec![None; classes.len()], 0, [0; 8]);
        for class in &mut classes {
            let true_digit =
                |place: usize| if digits[gates[place]] == radix - 1 { radix - 1 } else { digits[place] };
            if edges.contains(
                &(0..length)
                    .rev()
                    .fold(0, |mask, place| 2 * mask + usize::from(true_digit(place) == radix - 1)),
            ) {
                let number = |worths: &Vec<usize>| {
                    (0..length).map(|place| true_digit(place) * worths[place]).sum::<usize>()
                };
                *class =
                    *known[turns.iter().map(number).fold(usize::MAX, usize::min)].get_or_insert_with(|| {
                        count += 1;
                        count - 1
                    });
            }
            for digit in &mut digits {
                *digit = (*digit + 1) % radix;
                if *digit > 0 {
                    break;
                }
            }
        }
        assert_eq!(count, self.count);
        classes
    }
}
