//! Writes an ONNX file with our input, outputs and metadata, one operator at a time.

use std::ops::Range;

use prost::Message;

use super::{
    Architecture, Design, FORMAT_VERSION, Origin, Subject,
    file::{INPUT, OUTPUTS},
    metadata::NAMED_VERSION,
    proto::{self, Element},
};
use crate::stored::UNNAMED_GAME;

const IR_VERSION: i64 = 8;
const OPSET: i64 = 17;

/// A named setting of an operator.
#[derive(Clone, Copy, Debug)]
pub enum Attribute<'a> {
    /// One integer.
    Int(&'a str, i64),
    /// A list of integers.
    Ints(&'a str, &'a [i64]),
}

/// An ONNX graph under construction. Values are known by their names.
pub struct Graph {
    graph: proto::Graph,
    metadata: Vec<(&'static str, String)>,
    policy: Option<usize>,
    /// The name, the value and the length of each output beyond the three that every model has.
    further: Vec<(&'static str, String, usize)>,
}

impl Graph {
    /// The name of the input.
    pub const INPUT: &str = INPUT;

    /// A graph that names no game, for a board of `size` by `size`.
    pub fn new(architecture: Architecture, size: usize, origin: &Origin) -> Self {
        let (size, policy) = (Some(size), Some(size * size));
        let subject = Subject { game: UNNAMED_GAME, variants: Vec::new(), planes: 4, size, policy };
        Self::of(architecture.into(), &subject, origin)
    }

    /// A graph for any game.
    pub fn of(design: Design, subject: &Subject, origin: &Origin) -> Self {
        let side = dimension(subject.size, "size");
        let input = batched(INPUT, vec![dimension(Some(subject.planes), ""), side.clone(), side]);
        let graph = proto::Graph { name: design.to_string(), input: vec![input], ..Default::default() };
        let is_named = subject.game != UNNAMED_GAME;
        let version = if is_named { NAMED_VERSION } else { FORMAT_VERSION };
        let mut metadata =
            vec![("format_version", version.to_string()), ("architecture", design.to_string())];
        metadata.extend(origin.entries());
        if is_named {
            metadata.extend([("game", subject.game.into()), ("variants", subject.variants.join("\n"))]);
        }
        Self { graph, metadata, policy: subject.policy, further: Vec::new() }
    }

    pub(crate) fn note(&mut self, key: &'static str, value: String) {
        self.metadata.push((key, value));
    }

    /// Makes a value of `[batch, length]` a further output.
    pub(crate) fn also_give(&mut self, name: &'static str, value: String, length: usize) {
        self.further.push((name, value, length));
    }

    /// Stores a tensor, and returns its name.
    pub fn constant<T: Element>(&mut self, name: &str, shape: &[usize], values: &[T]) -> String {
        assert_eq!(values.len(), shape.iter().product::<usize>(), "`{name}` does not fill its shape");
        self.graph.initializer.push(proto::Tensor {
            dims: shape.iter().map(|&length| length as i64).collect(),
            data_type: T::CODE,
            name: name.into(),
            raw_data: T::write(values).into(),
        });
        name.into()
    }

    /// Applies an operator, and returns the name of its result.
    pub fn op(&mut self, operator: &str, inputs: &[&str]) -> String {
        self.op_with(operator, inputs, &[])
    }

    /// Applies an operator that has attributes.
    pub fn op_with(&mut self, operator: &str, inputs: &[&str], attributes: &[Attribute]) -> String {
        let name = format!("{}_{}", operator.to_lowercase(), self.graph.node.len());
        let attribute = attributes.iter().map(|attribute| match *attribute {
            Attribute::Int(name, int) => proto::Attribute {
                name: name.into(),
                int: Some(int),
                ints: vec![],
                kind: proto::Attribute::INT,
            },
            Attribute::Ints(name, ints) => proto::Attribute {
                name: name.into(),
                int: None,
                ints: ints.into(),
                kind: proto::Attribute::INTS,
            },
        });
        self.graph.node.push(proto::Node {
            input: inputs.iter().map(|&input| input.into()).collect(),
            output: vec![name.clone()],
            name: name.clone(),
            op_type: operator.into(),
            attribute: attribute.collect(),
        });
        name
    }

    /// Applies an operator whose second input is a list of integers: a shape, or axes.
    pub fn op_over(&mut self, operator: &str, input: &str, list: &[i64], attributes: &[Attribute]) -> String {
        let list = self.constant(&format!("list_{}", self.graph.node.len()), &[list.len()], list);
        self.op_with(operator, &[input, &list], attributes)
    }

    /// The part of a value that lies within `range` along `axis`.
    pub fn slice(&mut self, input: &str, axis: i64, range: Range<usize>) -> String {
        let number = self.graph.node.len();
        let [start, end, axis] = [("start", range.start as i64), ("end", range.end as i64), ("axis", axis)]
            .map(|(name, value)| self.constant(&format!("{name}_{number}"), &[1], &[value]));
        self.op("Slice", &[input, &start, &end, &axis])
    }

    /// Ends the graph, given the policy's logits and `[batch, 2]` values:
    /// the result before its tanh, and the margin in discs.
    pub fn finish(mut self, logits: &str, values: &str) -> Vec<u8> {
        let [result, margin] = [0i64, 1].map(|column| {
            let index = self.constant(&format!("column_{column}"), &[], &[column]);
            self.op_with("Gather", &[values, &index], &[Attribute::Int("axis", 1)])
        });
        self.finish_with(logits, &result, ("Identity", &margin))
    }

    /// Ends the graph of a game without a score, given the policy's logits and the `[batch]` results before their tanh.
    pub(crate) fn finish_unscored(self, logits: &str, result: &str) -> Vec<u8> {
        self.finish_with(logits, result, ("Tanh", result))
    }

    fn finish_with(mut self, logits: &str, result: &str, margin: (&str, &str)) -> Vec<u8> {
        let cells = vec![dimension(self.policy, "cells")];
        let endings = [("Identity", logits, cells), ("Tanh", result, vec![]), (margin.0, margin.1, vec![])];
        let further = std::mem::take(&mut self.further);
        let further = further
            .iter()
            .map(|(name, value, length)| (*name, ("Identity", &**value, vec![dimension(Some(*length), "")])));
        for (name, (operator, input, shape)) in OUTPUTS.into_iter().zip(endings).chain(further) {
            self.op(operator, &[input]);
            self.graph.node.last_mut().expect("a node was just added").output = vec![name.into()];
            self.graph.output.push(batched(name, shape));
        }
        let metadata = self.metadata.into_iter().map(|(key, value)| proto::Entry { key: key.into(), value });
        let model = proto::Model {
            ir_version: IR_VERSION,
            producer_name: "reversi-zero".into(),
            graph: Some(self.graph),
            opset_import: vec![proto::OperatorSet { version: OPSET }],
            metadata_props: metadata.collect(),
        };
        model.encode_to_vec()
    }
}

/// A fixed length, or one that goes by `name`.
fn dimension(length: Option<usize>, name: &str) -> proto::Dimension {
    proto::Dimension {
        value: length.map(|length| length as i64),
        param: length.is_none().then(|| name.into()),
    }
}

/// A float32 value of `[batch, ...shape]`.
fn batched(name: &str, shape: Vec<proto::Dimension>) -> proto::ValueInfo {
    let shape = proto::Shape { dim: [dimension(None, "batch")].into_iter().chain(shape).collect() };
    let tensor = proto::TensorType { elem_type: f32::CODE, shape: Some(shape) };
    proto::ValueInfo { name: name.into(), of_type: Some(proto::Type { tensor: Some(tensor) }) }
}
