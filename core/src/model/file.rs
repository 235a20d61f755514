//! Reads an ONNX file: its metadata, its input and outputs, and its tensors by name.

use std::str::FromStr;

use prost::{Message, bytes::Bytes};

use super::{
    Architecture, Design, FORMAT_VERSION, ModelError, Origin,
    metadata::NAMED_VERSION,
    proto::{self, Element},
};
use crate::{
    game::Features,
    stored::{OtherGame, UNNAMED_GAME},
};

pub(super) const INPUT: &str = "planes";
pub(super) const OUTPUTS: [&str; 3] = ["policy", "value", "margin"];

/// An ONNX file that has our input and outputs.
pub struct ModelFile {
    graph: proto::Graph,
    metadata: Vec<proto::Entry>,
    planes: usize,
    size: Option<usize>,
}

impl ModelFile {
    /// Parses a file, and checks its version, input and outputs.
    pub fn read(bytes: &[u8]) -> Result<Self, ModelError> {
        Self::from_vec(bytes.to_vec())
    }

    /// As [`ModelFile::read`], but the tensors stay where they are in `bytes`, and are not copied.
    pub fn from_vec(bytes: Vec<u8>) -> Result<Self, ModelError> {
        Self::parse(bytes, None)
    }

    /// A file that names no game is taken for one of `assumed`, if it has that many planes.
    fn parse(bytes: Vec<u8>, assumed: Option<(&str, usize)>) -> Result<Self, ModelError> {
        let model = proto::Model::decode(Bytes::from(bytes)).map_err(|_| ModelError::NotOnnx)?;
        let graph = model.graph.filter(|_| !model.opset_import.is_empty()).ok_or(ModelError::NotOnnx)?;
        let mut file = Self { graph, metadata: model.metadata_props, planes: 0, size: None };
        match file.number("format_version") {
            Ok(version) if version > file.game().map_or(FORMAT_VERSION, |_| NAMED_VERSION) => {
                return Err(ModelError::Newer(version));
            }
            // Someone else's model needs no version.
            Err(error) if file.design().is_some() => return Err(error),
            _ => {}
        }
        if let Some((game, planes)) = assumed.filter(|_| file.game().is_none())
            && file.input_lengths().get(1) == Some(&Some(planes))
        {
            file.metadata.push(proto::Entry { key: "game".into(), value: game.into() });
        }
        (file.planes, file.size) = file.input()?;
        match OUTPUTS[..2].iter().find(|name| !file.has_output(name)) {
            Some(missing) => Err(file.unfit(format!("it has no output `{missing}`"))),
            None => Ok(file),
        }
    }

    /// Reads a file, and checks that it plays the game and the variant of `position`.
    pub fn for_position<G: Features>(bytes: Vec<u8>, position: &G) -> Result<Self, ModelError> {
        let assumed = (G::NAME != UNNAMED_GAME).then_some((G::NAME, G::PLANES));
        let file = Self::parse(bytes, assumed).map_err(|error| match error {
            ModelError::Foreign(_) if assumed.is_some() => ModelError::Unfit {
                game: G::NAME.into(),
                reason: format!("it has no float32 input `{INPUT}` of {} planes", G::PLANES),
            },
            other => other,
        })?;
        file.expect_game::<G>()?;
        file.expect_board(position.size())?;
        let variants = file.variants();
        let is_like = |options: &&str| G::start_with(options).is_ok_and(|learned| position.is_like(&learned));
        if variants.is_empty() || variants.iter().any(is_like) {
            return Ok(file);
        }
        Err(ModelError::OtherVariant { learned: variants.join(" and "), wanted: position.options() })
    }

    fn unfit(&self, reason: String) -> ModelError {
        match self.game() {
            Some(game) => ModelError::Unfit { game: game.chars().take(40).collect(), reason },
            None => ModelError::Foreign(reason),
        }
    }

    /// Whether the graph has an output of this name. Only `policy` and `value` are sure to be there.
    pub fn has_output(&self, name: &str) -> bool {
        self.graph.output.iter().any(|output| output.name == name)
    }

    /// Those of the input's dimensions, if it is float32.
    fn input_lengths(&self) -> Vec<Option<usize>> {
        let input = self.graph.input.iter().find(|input| input.name == INPUT);
        let tensor = input.and_then(|input| input.of_type.as_ref()?.tensor.as_ref());
        let shape =
            tensor.filter(|tensor| tensor.elem_type == f32::CODE).and_then(|tensor| tensor.shape.as_ref());
        let length = |dimension: &proto::Dimension| dimension.value.map(|length| length as usize);
        shape.iter().flat_map(|shape| &shape.dim).map(length).collect()
    }

    /// The planes of the input, and the side of its board if that is fixed.
    fn input(&self) -> Result<(usize, Option<usize>), ModelError> {
        if self.graph.input.iter().all(|input| input.name != INPUT) {
            return Err(self.unfit(format!("it has no input `{INPUT}`")));
        }
        let wrong = |shape| Err(self.unfit(format!("its input `{INPUT}` is not float32 [batch, {shape}]")));
        match (self.game(), &self.input_lengths()[..]) {
            (None, &[_, Some(4), size @ Some(4 | 6 | 8), other]) if size == other => Ok((4, size)),
            (None, _) => wrong("4, 8, 8"),
            (Some(_), &[_, Some(planes), size, other]) if size == other => Ok((planes, size)),
            (Some(_), _) => wrong("planes, size, size"),
        }
    }

    /// The game that it names, if it names one.
    pub fn game(&self) -> Option<&str> {
        self.text("game").ok()
    }

    /// The options of each variant that it learned from. A model that lists none is taken to know them all.
    pub fn variants(&self) -> Vec<&str> {
        self.text("variants").unwrap_or_default().lines().collect()
    }

    /// The side of the board that it plays on, or 0 if it plays on any.
    pub fn size(&self) -> usize {
        self.size.unwrap_or(0)
    }

    /// Fails unless it is a model of this game.
    pub fn expect_game<G: Features>(&self) -> Result<(), ModelError> {
        OtherGame::check(self.game(), G::NAME)?;
        if self.planes == G::PLANES {
            return Ok(());
        }
        Err(self.unfit(format!("its input `{INPUT}` has {} planes, not {}", self.planes, G::PLANES)))
    }

    /// Fails unless it names no game, and plays on a board of `size` by `size`.
    pub fn expect_size(&self, size: usize) -> Result<(), ModelError> {
        OtherGame::check(self.game(), UNNAMED_GAME)?;
        self.expect_board(size)
    }

    fn expect_board(&self, wanted: usize) -> Result<(), ModelError> {
        let other = self.size.filter(|&found| found != wanted);
        other.map_or(Ok(()), |found| Err(ModelError::WrongSize { found, wanted }))
    }

    /// Which of our networks it is, or `None` for someone else's.
    pub fn design(&self) -> Option<Design> {
        let name = self.text("architecture").ok()?;
        Design::ALL.into_iter().find(|known| known.to_string() == name)
    }

    /// The same, among the networks of format version 1.
    pub fn architecture(&self) -> Option<Architecture> {
        [Architecture::Lines, Architecture::Resnet]
            .into_iter()
            .find(|&known| Some(known.into()) == self.design())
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

    pub(crate) fn text(&self, key: &str) -> Result<&str, ModelError> {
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

    pub(crate) fn tensor<T: Element>(&self, name: &str, shape: &[usize]) -> Result<Vec<T>, ModelError> {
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
