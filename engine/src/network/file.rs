//! Reads an ONNX file: its metadata, its input and outputs, and its tensors by name.

use std::{fmt, str::FromStr};

use prost::{Message, bytes::Bytes};
use serde::{Deserialize, Serialize};

use super::proto::{self, Element};

/// The newest version of our metadata and tensor names.
pub const FORMAT_VERSION: u32 = 1;

pub(super) const INPUT: &str = "planes";
pub(super) const OUTPUTS: [&str; 3] = ["policy", "value", "margin"];

/// Why a file cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The bytes are not a whole ONNX model.
    #[error("not an ONNX model, or one that was cut short")]
    NotOnnx,
    /// An ONNX model for some other purpose.
    #[error("not an Othello model: {0}")]
    Foreign(String),
    /// Written by a later release.
    #[error("the model has format version {0}, and this program reads up to {FORMAT_VERSION}; update it")]
    Newer(u32),
    /// For another board.
    #[error("the model plays on {found}x{found}, not {wanted}x{wanted}")]
    WrongSize {
        /// The model's board.
        found: usize,
        /// The game's board.
        wanted: usize,
    },
    /// The kernel was given some other architecture.
    #[error("not a `lines` model")]
    NotLines,
    /// A part of the model is missing or makes no sense.
    #[error("the model is damaged: `{part}` {fault}")]
    Damaged {
        /// The tensor or metadata key.
        part: String,
        /// What is wrong with it.
        fault: String,
    },
}

impl ModelError {
    pub(super) fn damaged(part: &str, fault: impl Into<String>) -> Self {
        Self::Damaged { part: part.into(), fault: fault.into() }
    }
}

/// The kinds of network that our trainer writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Architecture {
    /// Tables over lines of squares, run by our kernel.
    Lines,
    /// A residual tower of convolutions.
    Resnet,
}

impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lines => "lines",
            Self::Resnet => "resnet",
        })
    }
}

/// Where a model came from, as its metadata records it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The name of the run that trained it.
    pub run: String,
    /// That run's generations so far.
    pub generation: u32,
    /// The self-play games behind it, those of earlier runs included.
    pub games: u64,
    /// The positions that it has learned from, repeats and earlier runs included.
    pub positions: u64,
    /// The runs that it continues, oldest first, each with the checksum of the model that was taken over.
    pub lineage: Vec<String>,
}

impl Origin {
    pub(super) fn entries(&self) -> [(&'static str, String); 5] {
        [
            ("run", self.run.clone()),
            ("generation", self.generation.to_string()),
            ("games", self.games.to_string()),
            ("positions", self.positions.to_string()),
            ("lineage", self.lineage.join("\n")),
        ]
    }
}

/// An ONNX file that has our input and outputs.
pub struct ModelFile {
    graph: proto::Graph,
    metadata: Vec<proto::Entry>,
    size: usize,
}

impl ModelFile {
    /// Parses a file, and checks its version, input and outputs.
    pub fn read(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::from_vec(bytes.to_vec())
    }

    /// As [`ModelFile::read`], but the tensors stay where they are in `bytes`, and are not copied.
    pub fn from_vec(bytes: Vec<u8>) -> Result<Self, ModelError> {
        let model = proto::Model::decode(Bytes::from(bytes)).map_err(|_| ModelError::NotOnnx)?;
        let graph = model.graph.filter(|_| !model.opset_import.is_empty()).ok_or(ModelError::NotOnnx)?;
        let file = Self { size: board_size(&graph)?, graph, metadata: model.metadata_props };
        if let Some(missing) =
            OUTPUTS.iter().find(|&&name| file.graph.output.iter().all(|output| output.name != name))
        {
            return Err(ModelError::Foreign(format!("it has no output `{missing}`")));
        }
        if file.architecture().is_some() {
            let version = file.number("format_version")?;
            if version > FORMAT_VERSION {
                return Err(ModelError::Newer(version));
            }
        }
        Ok(file)
    }

    /// The side of the board that it plays on.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Fails unless it plays on a board of `size` by `size`.
    pub fn expect_size(&self, size: usize) -> Result<(), ModelError> {
        if self.size == size { Ok(()) } else { Err(ModelError::WrongSize { found: self.size, wanted: size }) }
    }

    /// Which of our architectures it is, or `None` for someone else's.
    pub fn architecture(&self) -> Option<Architecture> {
        let name = self.text("architecture").ok()?;
        [Architecture::Lines, Architecture::Resnet].into_iter().find(|known| known.to_string() == name)
    }

    /// The run that trained it.
    pub fn origin(&self) -> Result<Origin, ModelError> {
        Ok(Origin {
            run: self.text("run")?.into(),
            generation: self.number("generation")?,
            games: self.number("games")?,
            positions: self.number("positions")?,
            lineage: self.text("lineage")?.lines().map(String::from).collect(),
        })
    }

    pub(super) fn text(&self, key: &str) -> Result<&str, ModelError> {
        let entry = self.metadata.iter().find(|entry| entry.key == key);
        entry
            .map(|entry| entry.value.as_str())
            .ok_or_else(|| ModelError::damaged(key, "is missing from the metadata"))
    }

    fn number<T: FromStr>(&self, key: &str) -> Result<T, ModelError> {
        self.text(key)?.parse().map_err(|_| ModelError::damaged(key, "is not a whole number"))
    }

    fn find(&self, name: &str) -> Result<&proto::Tensor, ModelError> {
        let tensor = self.graph.initializer.iter().find(|tensor| tensor.name == name);
        tensor.ok_or_else(|| ModelError::damaged(name, "is missing"))
    }

    /// The shape of a stored tensor.
    pub fn shape(&self, name: &str) -> Result<Vec<usize>, ModelError> {
        let lengths = self.find(name)?.dims.iter().map(|&length| usize::try_from(length));
        lengths.collect::<Result<_, _>>().map_err(|_| ModelError::damaged(name, "has an impossible shape"))
    }

    pub(super) fn tensor<T: Element>(&self, name: &str, shape: &[usize]) -> Result<Vec<T>, ModelError> {
        let (tensor, found) = (self.find(name)?, self.shape(name)?);
        if found != shape {
            return Err(ModelError::damaged(name, format!("has the shape {found:?}, not {shape:?}")));
        }
        let count = shape.iter().try_fold(1usize, |count, &length| count.checked_mul(length));
        let values = T::read(&tensor.raw_data)
            .filter(|values| tensor.data_type == T::CODE && Some(values.len()) == count);
        values.ok_or_else(|| ModelError::damaged(name, "has the wrong type or length"))
    }

    /// A stored tensor of finite numbers, which must have this shape.
    pub fn floats(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, ModelError> {
        let values = self.tensor::<f32>(name, shape)?;
        if values.iter().all(|value| value.abs() < 1e6) {
            Ok(values)
        } else {
            Err(ModelError::damaged(name, "holds a number that is huge or not finite"))
        }
    }
}

fn board_size(graph: &proto::Graph) -> Result<usize, ModelError> {
    let input = graph.input.iter().find(|input| input.name == INPUT);
    let input = input.ok_or_else(|| ModelError::Foreign(format!("it has no input `{INPUT}`")))?;
    let tensor = input.of_type.as_ref().and_then(|of_type| of_type.tensor.as_ref());
    let shape =
        tensor.filter(|tensor| tensor.elem_type == f32::CODE).and_then(|tensor| tensor.shape.as_ref());
    let lengths: Vec<_> =
        shape.iter().flat_map(|shape| &shape.dim).map(|dimension| dimension.value).collect();
    match lengths[..] {
        [_, Some(4), Some(8), Some(8)] => Ok(8),
        [_, Some(4), Some(4), Some(4)] => Ok(4),
        _ => Err(ModelError::Foreign(format!("its input `{INPUT}` is not float32 [batch, 4, 8, 8]"))),
    }
}
