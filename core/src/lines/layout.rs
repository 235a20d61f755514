//! Which rows of the `lines` table a position picks, and how each is turned.
//!
//! A shape is an ordered list of squares, and its images under the symmetries are its patterns.
//! Configurations that are turns or mirrors of one another share a row.

use std::fmt;

use crate::{
    board::{Square, Squares, Symmetry},
    game::OnSquares,
    model::ModelError,
};

/// A row's channels fall in this many blocks, one for each symmetry.
pub const BLOCKS: usize = Symmetry::ALL.len();

const MAX_PATTERNS: usize = 64;
/// A pattern's index must fit in 16 bits.
const MAX_SHAPE: usize = 10;
/// The patterns, both sides' legal squares, and the empties.
const MAX_FEATURES: usize = MAX_PATTERNS + 2 * 64 + 1;

const SHAPES_8X8: &str = "a1b1c1d1e1f1g1h1 a2b2c2d2e2f2g2h2 a3b3c3d3e3f3g3h3 a4b4c4d4e4f4g4h4 \
    a1b2c3d4e5f6g7h8 b1c2d3e4f5g6h7 c1d2e3f4g5h6 d1e2f3g4h5 e1f2g3h4 f1g2h3 a1b1c1a2b2c2a3b3c3";
const SHAPES_6X6: &str = "a1b1c1d1e1f1 a2b2c2d2e2f2 a3b3c3d3e3f3 a1b2c3d4e5f6 b1c2d3e4f5 c1d2e3f4 d1e2f3 \
    a1b1c1a2b2c2a3b3c3 b1c1d1e1b2c2d2e2";
const SHAPES_4X4: &str = "a1b1c1d1 a2b2c2d2 a1b2c3d4 b1c2d3 a1b1c1a2b2c2a3b3c3";

/// A row of the table, and the symmetry that carries its configuration to the one on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature(u32);

impl Feature {
    #[inline(always)]
    fn new(row: usize, turn: Symmetry) -> Self {
        Self((row * BLOCKS + turn.index()) as u32)
    }

    /// The row.
    #[inline(always)]
    pub fn row(self) -> usize {
        self.0 as usize / BLOCKS
    }

    /// Block h of the row is added to block `turn.after(h)` of the sum.
    #[inline(always)]
    pub(super) fn turn(self) -> Symmetry {
        Symmetry::from_index(self.0 as usize)
    }
}

/// Room for the features of one position.
pub struct Features([Feature; MAX_FEATURES]);

impl Default for Features {
    #[inline(always)]
    fn default() -> Self {
        Self([Feature::default(); MAX_FEATURES])
    }
}

/// One image of a shape.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub squares: Vec<Square>,
    /// The symmetry that carries the shape here.
    pub turn: Symmetry,
    /// Where the shape's configurations start in the lookup table.
    pub offset: usize,
}

/// What each of a row's 256 fillings adds to every pattern's index.
type RowIndices = [[u16; MAX_PATTERNS]; 256];

/// The fixed tables of a `lines` network, which follow from its board size and shapes.
#[derive(Clone)]
pub struct Layout {
    size: usize,
    shapes: String,
    pub(super) patterns: Vec<Pattern>,
    /// The feature for each configuration of each shape.
    pub(super) lookup: Vec<Feature>,
    /// The feature for a legal square of the mover, and of the other side, by bit.
    pub(super) legal: [[Feature; 64]; 2],
    /// The row for a full board. Each empty square is one row further on.
    pub(super) empties_row: usize,
    /// For each row, a bit for each symmetry that leaves its configuration unchanged.
    stabilisers: Vec<u8>,
    indices: Vec<RowIndices>,
    /// For each pattern, its offset, and how it changes a looked-up feature's turn, 3 bits for each turn.
    placements: Vec<(u32, u32)>,
}

impl Layout {
    /// Rows, columns, diagonals and 3x3 corners on a board of `N` by `N`.
    pub fn standard<const N: usize>() -> Self {
        let shapes = match N {
            4 => SHAPES_4X4,
            6 => SHAPES_6X6,
            _ => SHAPES_8X8,
        };
        Self::new(N, shapes).expect("the standard shapes are sound")
    }

    /// The layout for shapes written like transcripts, with spaces between them.
    pub fn new(size: usize, shapes: &str) -> Result<Self, ModelError> {
        let fail = |fault: String| ModelError::damaged("shapes", fault);
        if ![4, 6, 8].contains(&size) {
            return Err(fail("needs a board of 4x4, 6x6 or 8x8".into()));
        }
        let mut layout = Self {
            size,
            shapes: shapes.into(),
            patterns: Vec::new(),
            lookup: Vec::new(),
            legal: [[Feature::default(); 64]; 2],
            empties_row: 0,
            stabilisers: Vec::new(),
            indices: vec![[[0; MAX_PATTERNS]; 256]; size],
            placements: Vec::new(),
        };
        for name in shapes.split(' ') {
            let shape = read_shape(name, size).ok_or_else(|| {
                fail(format!("holds a shape that is not 1 to {MAX_SHAPE} distinct squares of the board"))
            })?;
            layout.add_patterns(&shape);
            if layout.patterns.len() > MAX_PATTERNS {
                return Err(fail(format!("makes more than {MAX_PATTERNS} patterns")));
            }
            layout.add_rows(&shape);
        }
        layout.add_legal_rows();
        layout.empties_row = layout.rows();
        layout.stabilisers.extend(vec![u8::MAX; size * size + 1]);
        layout.tabulate_patterns();
        Ok(layout)
    }

    fn add_patterns(&mut self, shape: &[Square]) {
        let mut covered = Vec::new();
        for turn in Symmetry::ALL {
            let squares: Vec<_> = shape.iter().map(|&square| turn.square(square, self.size)).collect();
            let set = Squares::from_iter(squares.iter().copied());
            if !covered.contains(&set) {
                covered.push(set);
                self.patterns.push(Pattern { squares, turn, offset: self.lookup.len() });
            }
        }
    }

    fn add_rows(&mut self, shape: &[Square]) {
        // Each symmetry that maps the shape onto itself, with the place value that each digit moves to.
        let place_of =
            |square| shape.iter().position(|&own| own == square).map(|digit| 3usize.pow(digit as u32));
        let places = |turn: Symmetry| {
            shape.iter().map(|&square| place_of(turn.square(square, self.size))).collect::<Option<Vec<_>>>()
        };
        let own_symmetries: Vec<_> =
            Symmetry::ALL.into_iter().filter_map(|turn| Some((turn, places(turn)?))).collect();

        let mut features = vec![None; 3usize.pow(shape.len() as u32)];
        for index in 0..features.len() {
            if features[index].is_none() {
                let image = |places: &[usize]| {
                    places.iter().fold((0, index), |(sum, rest), place| (sum + rest % 3 * place, rest / 3)).0
                };
                let images = own_symmetries.iter().map(|(turn, places)| (*turn, image(places)));
                self.add_row(index, images, &mut features);
            }
        }
        self.lookup.extend(features.into_iter().flatten());
    }

    fn add_legal_rows(&mut self) {
        let size = self.size;
        for side in 0..2 {
            let mut features = [None; 64];
            for square in Square::all(size) {
                if features[square.bit() as usize].is_none() {
                    let images = Symmetry::ALL.map(|turn| (turn, turn.square(square, size).bit() as usize));
                    self.add_row(square.bit() as usize, images, &mut features);
                }
            }
            self.legal[side] = features.map(Option::unwrap_or_default);
        }
    }

    /// Adds the row for configuration `own`, and points each of its images at it.
    fn add_row(
        &mut self,
        own: usize,
        images: impl IntoIterator<Item = (Symmetry, usize)>,
        features: &mut [Option<Feature>],
    ) {
        let mut stabiliser = 0;
        for (turn, image) in images {
            features[image].get_or_insert(Feature::new(self.rows(), turn));
            stabiliser |= u8::from(image == own) << turn.index();
        }
        self.stabilisers.push(stabiliser);
    }

    fn tabulate_patterns(&mut self) {
        for (lane, pattern) in self.patterns.iter().enumerate() {
            for (digit, square) in pattern.squares.iter().enumerate() {
                for filling in (0..256).filter(|filling| filling >> square.column() & 1 == 1) {
                    self.indices[square.row()][filling][lane] += 3u16.pow(digit as u32);
                }
            }
            let change = |turn: Symmetry| {
                ((pattern.turn.after(turn).index() ^ turn.index()) as u32) << (3 * turn.index())
            };
            self.placements.push((pattern.offset as u32, Symmetry::ALL.into_iter().map(change).sum()));
        }
    }

    /// The side of the board.
    pub fn size(&self) -> usize {
        self.size
    }

    /// How many rows the table has.
    pub fn rows(&self) -> usize {
        self.stabilisers.len()
    }

    /// The rows that `position` picks.
    #[inline(always)]
    pub fn features<'a, const N: usize>(
        &self,
        position: &impl OnSquares<N>,
        room: &'a mut Features,
    ) -> &'a [Feature] {
        self.features_on(N, position.squares(), room)
    }

    /// The same for the [squares](OnSquares::squares) of a position on this layout's board.
    #[inline(always)]
    pub fn features_of<'a>(&self, squares: [Squares; 4], room: &'a mut Features) -> &'a [Feature] {
        self.features_on(self.size, squares, room)
    }

    /// A caller that knows `size` as a constant gets the loop unrolled.
    #[inline(always)]
    pub(super) fn features_on<'a>(
        &self,
        size: usize,
        squares: [Squares; 4],
        room: &'a mut Features,
    ) -> &'a [Feature] {
        let [own, other, legal @ ..] = squares;
        let empties = size * size - own.len() - other.len();
        let [own, other] = [own, other].map(|discs| discs.bits().to_le_bytes());
        let mut indices = [0u16; MAX_PATTERNS];
        for (row, table) in self.indices[..size].iter().enumerate() {
            let (own, other) = (&table[usize::from(own[row])], &table[usize::from(other[row])]);
            for lane in 0..MAX_PATTERNS {
                indices[lane] += own[lane] + 2 * other[lane];
            }
        }

        let room = &mut room.0;
        for ((feature, index), &(offset, changes)) in room.iter_mut().zip(indices).zip(&self.placements) {
            let Feature(code) = self.lookup[offset as usize + usize::from(index)];
            *feature = Feature(code ^ (changes >> (3 * (code & 7)) & 7));
        }
        let mut count = self.placements.len();
        for (features, squares) in self.legal.iter().zip(legal) {
            for square in squares.iter() {
                room[count] = features[square.bit() as usize];
                count += 1;
            }
        }
        room[count] = Feature::new(self.empties_row + empties, Symmetry::default());
        &room[..=count]
    }

    /// For each block of the sum, the block of the feature's row that is added to it.
    ///
    /// Where a symmetry leaves a row's configuration unchanged, the blocks that it exchanges
    /// must be equal. This names only the first of such twins, so that a learner keeps one copy.
    #[inline]
    pub fn sources(&self, feature: Feature) -> &'static [u8; BLOCKS] {
        &SOURCES[usize::from(self.stabilisers[feature.row()])][feature.turn().index()]
    }

    /// For each block of `row`, the first block that must equal it.
    #[inline]
    pub(super) fn twins(&self, row: usize) -> &'static [u8; BLOCKS] {
        self.sources(Feature::new(row, Symmetry::default()))
    }
}

/// [`Layout::sources`], by stabiliser and turn.
#[allow(long_running_const_eval)]
static SOURCES: [[[u8; BLOCKS]; BLOCKS]; 256] = {
    let mut sources = [[[u8::MAX; BLOCKS]; BLOCKS]; 256];
    let mut each = 0;
    while each < 256 * 8 * 8 * 8 {
        let (stabiliser, turn, block, twin) = (each >> 9, each >> 6 & 7, each >> 3 & 7, each & 7);
        if (stabiliser | 1) >> twin & 1 == 1 {
            let source = Symmetry::ALL[twin]
                .after(Symmetry::ALL[turn].inverse().after(Symmetry::ALL[block]))
                .index() as u8;
            if source < sources[stabiliser][turn][block] {
                sources[stabiliser][turn][block] = source;
            }
        }
        each += 1;
    }
    sources
};

/// The shapes, as a model's metadata gives them.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shapes)
    }
}

fn read_shape(name: &str, size: usize) -> Option<Vec<Square>> {
    let read = |name: &[u8]| {
        str::from_utf8(name)
            .ok()?
            .parse()
            .ok()
            .filter(|square: &Square| square.column().max(square.row()) < size)
    };
    let shape: Vec<Square> = name.as_bytes().chunks(2).map(read).collect::<Option<_>>()?;
    let distinct = Squares::from_iter(shape.iter().copied()).len() == shape.len();
    (distinct && (1..=MAX_SHAPE).contains(&shape.len())).then_some(shape)
}
