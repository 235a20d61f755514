//! Reads the weights of a `sites` network from the named tensors of its file.

use super::{BoardWeights, Shape, SiteSet, SitesWeights};
use crate::model::{Design, ModelError, ModelFile};

/// The widest network that is read.
const MOST_CHANNELS: usize = 2048;

fn width_of(file: &ModelFile, table: &str, chunk: usize) -> Result<usize, ModelError> {
    let width = file.shape(table)?.last().copied().unwrap_or(0);
    if (1..=MOST_CHANNELS).contains(&width) && width.is_multiple_of(chunk) {
        return Ok(width);
    }
    Err(ModelError::damaged(
        table,
        format!("has {width} channels, not a multiple of {chunk} up to {MOST_CHANNELS}"),
    ))
}

impl SitesWeights {
    /// The weights in a `sites` file, which must have been made for features of this shape.
    pub fn from_file(file: &ModelFile, shape: Shape) -> Result<Self, ModelError> {
        if file.design() != Some(Design::Sites) {
            return Err(ModelError::damaged("architecture", "is not `sites`"));
        }
        if file.text("features")? != shape.name {
            return Err(ModelError::damaged("features", format!("is not {:?}", shape.name)));
        }
        if file.floats("table_scale", &[])? != [1.0 / Self::SCALE] {
            return Err(ModelError::damaged("table_scale", format!("is not 1/{}", Self::SCALE)));
        }
        let width = width_of(file, "table", Self::CHUNK)?;
        let mut head = <[Vec<f32>; 8]>::default();
        for (tensor, (name, shape)) in head.iter_mut().zip(Self::head_shapes(shape, width)) {
            *tensor = file.floats(name, &shape)?;
        }
        if shape.territory.is_some() && !(1..=SiteSet::CAPACITY.isqrt()).contains(&file.size()) {
            return Err(ModelError::damaged("planes", "is not for one size of board"));
        }
        let rounds = (0..).map(|round| Self::round_shapes(round, width));
        let rounds = rounds
            .take_while(|[(name, _), _]| shape.territory.is_some() && file.shape(name).is_ok())
            .map(|[weights, bias]| Ok([file.floats(&weights.0, &weights.1)?, file.floats(&bias.0, &bias.1)?]))
            .collect::<Result<_, ModelError>>()?;
        let mut board = BoardWeights::default();
        if shape.board_rows > 0 {
            let width = width_of(file, "board_table", BoardWeights::CHUNK)?;
            board.table = file.tensor("board_table", &[shape.board_rows, width])?;
            board.weights = file.floats("board_weights", &[width, Self::HIDDEN])?;
        }
        Ok(Self { width, table: file.tensor("table", &[shape.rows, width])?, head, rounds, board })
    }
}
