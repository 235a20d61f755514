//! The `lines` network as an ONNX file: a graph for any runtime, and named tensors for our kernel.

use std::sync::Arc;

use super::{
    BLOCKS, HIDDEN, Head, Layout, TABLE_SCALE, Weights,
    kernel::CHUNK,
    weights::{HEAD_SCALE, quantise_head},
};
use crate::{
    board::{Square, Symmetry},
    model::{Architecture, Attribute::Int, Element, Graph, ModelError, ModelFile, Origin},
};

impl Weights {
    /// The weights in a `lines` file, checked against the shapes and scales that it declares.
    pub fn from_file(file: &ModelFile) -> Result<Self, ModelError> {
        if file.architecture() != Some(Architecture::Lines) {
            return Err(ModelError::NotLines);
        }
        let layout = Layout::new(file.size(), file.text("shapes")?)?;
        Lookup::of(&layout).check(file)?;
        if file.floats("table_scale", &[])? != [1.0 / TABLE_SCALE] {
            return Err(ModelError::damaged("table_scale", format!("is not 1/{TABLE_SCALE}")));
        }

        let last_length = |name| Ok::<_, ModelError>(file.shape(name)?.last().copied().unwrap_or(0));
        let width = last_length("table")?.saturating_mul(BLOCKS);
        if width == 0 || !width.is_multiple_of(CHUNK) {
            return Err(ModelError::damaged(
                "table",
                format!("has {width} channels, not a multiple of {CHUNK}"),
            ));
        }
        let table = file.tensor("table", &[layout.rows() * BLOCKS, width / BLOCKS])?;

        let (cells, count) = (file.size().pow(2), last_length("phases")?);
        let choices = file.floats("phases", &[cells + 1, count])?;
        let chosen = |choice: &[f32]| {
            choice.iter().position(|&flag| flag == 1.0).and_then(|phase| u8::try_from(phase).ok())
        };
        let phases: Option<Vec<u8>> = choices.chunks(count.max(1)).map(chosen).collect();
        let phases = phases.filter(|phases| !phases.is_empty());
        let phases = phases
            .ok_or_else(|| ModelError::damaged("phases", "leaves some number of empties without a head"))?;

        let reading_sum = |name, outputs| {
            let values = file.floats(name, &[width, count * outputs])?;
            if values.iter().any(|weight| weight.abs() > 8.0) {
                return Err(ModelError::damaged(name, "holds a weight beyond the kernel's range of -8 to 8"));
            }
            Ok(values)
        };
        let (policy, hidden) =
            (reading_sum("policy_weights", cells)?, reading_sum("hidden_weights", HIDDEN)?);
        let policy_bias = file.floats("policy_bias", &[count * cells])?;
        let hidden_bias = file.floats("hidden_bias", &[count * HIDDEN])?;
        let output = file.floats("output_weights", &[count * HIDDEN, 2])?;
        let output_bias = file.floats("output_bias", &[count, 2])?;
        let head = |phase| {
            let share =
                |all: &[f32], run| all.chunks(run).skip(phase).step_by(count).flatten().copied().collect();
            Head {
                policy: share(&policy, cells),
                policy_bias: share(&policy_bias, cells),
                hidden: share(&hidden, HIDDEN),
                hidden_bias: share(&hidden_bias, HIDDEN),
                output: share(&output, 2 * HIDDEN),
                output_bias: share(&output_bias, 2),
            }
        };
        Ok(Self { layout: Arc::new(layout), width, table, phases, heads: (0..count).map(head).collect() })
    }

    /// The whole network as a self-contained ONNX file.
    pub fn to_onnx(&self, origin: &Origin) -> Vec<u8> {
        let mut graph = Graph::new(Architecture::Lines, self.layout.size(), origin);
        graph.note("shapes", self.layout.to_string());
        let planes = graph.op_with("Flatten", &[Graph::INPUT], &[Int("axis", 1)]);
        let (sum, empties) = self.write_sum(&mut graph, &planes);
        let sum = graph.op("Relu", &[&sum]);
        let (logits, values) = self.write_heads(&mut graph, &sum, &empties);
        graph.finish(&logits, &values)
    }

    /// Returns the sum of the rows, and the number of empties.
    fn write_sum(&self, graph: &mut Graph, planes: &str) -> (String, String) {
        let lookup = Lookup::of(&self.layout);
        let (inputs, columns) = (4 * self.layout.size().pow(2), lookup.offsets.len());
        let integer = [Int("to", i32::CODE.into())];

        let patterns = graph.constant("patterns", &[inputs, columns], &lookup.patterns);
        let offsets = graph.constant("pattern_offsets", &[columns], &lookup.offsets);
        let indices = graph.op("MatMul", &[planes, &patterns]);
        let indices = graph.op("Add", &[&indices, &offsets]);
        let indices = graph.op_with("Cast", &[&indices], &integer);
        let first_column = graph.constant("empties_column", &[], &[0i64]);
        let empties = graph.op_with("Gather", &[&indices, &first_column], &[Int("axis", 1)]);

        let first_blocks = graph.constant("lookup_blocks", &[lookup.blocks.len(), 1], &lookup.blocks);
        let first_blocks = graph.op("Gather", &[&first_blocks, &indices]);
        let turns = graph.constant("lookup_turns", &[lookup.turns.len()], &lookup.turns);
        let turns = graph.op("Gather", &[&turns, &indices]);
        let turns = graph.op_with("Cast", &[&turns], &integer);
        let pattern_turns = graph.constant("pattern_turns", &[columns], &lookup.pattern_turns);
        let turns = graph.op("Add", &[&turns, &pattern_turns]);
        let composed = Symmetry::ALL.iter().flat_map(|outer| Symmetry::ALL.map(|inner| outer.after(inner)));
        let sources = graph.constant(
            "sources",
            &[BLOCKS * BLOCKS, BLOCKS],
            &composed.flat_map(sources).collect::<Vec<_>>(),
        );
        let sources = graph.op("Gather", &[&sources, &turns]);
        let blocks = graph.op("Add", &[&first_blocks, &sources]);

        // Gathering comes first, or a runtime dequantises the whole table for every position.
        let table = graph.constant("table", &[self.layout.rows() * BLOCKS, self.width / BLOCKS], &self.table);
        let scale = graph.constant("table_scale", &[], &[1.0 / TABLE_SCALE]);
        let zero = graph.constant("table_zero", &[], &[0i8]);
        let rows = |graph: &mut Graph, blocks: &str| {
            let rows = graph.op("Gather", &[&table, blocks]);
            graph.op("DequantizeLinear", &[&rows, &scale, &zero])
        };
        let pattern_rows = rows(graph, &blocks);
        let sum = graph.op_over("ReduceSum", &pattern_rows, &[1], &[Int("keepdims", 0)]);
        let sum = graph.op_with("Flatten", &[&sum], &[Int("axis", 1)]);

        let legal_blocks = graph.constant("legal_blocks", &[inputs / 2, BLOCKS], &lookup.legal_blocks);
        let legal_rows = rows(graph, &legal_blocks);
        let legal_rows = graph.op_with("Flatten", &[&legal_rows], &[Int("axis", 1)]);
        let [start, end, axis] = [("legal_start", inputs / 2), ("legal_end", inputs), ("legal_axis", 1)]
            .map(|(name, value)| graph.constant(name, &[1], &[value as i64]));
        let legal = graph.op("Slice", &[planes, &start, &end, &axis]);
        let legal = graph.op("MatMul", &[&legal, &legal_rows]);
        (graph.op("Add", &[&sum, &legal]), empties)
    }

    /// Computes every phase's heads, and keeps those of the position's own.
    fn write_heads(&self, graph: &mut Graph, sum: &str, empties: &str) -> (String, String) {
        let (count, cells) = (self.heads.len(), self.layout.size().pow(2));
        let flags = self
            .phases
            .iter()
            .flat_map(|&phase| (0..count).map(move |each| f32::from(each == usize::from(phase))));
        let phases = graph.constant("phases", &[cells + 1, count], &flags.collect::<Vec<_>>());
        let phase = graph.op("Gather", &[&phases, empties]);
        let phase_column = graph.op_over("Unsqueeze", &phase, &[2], &[]);

        let joined =
            |part: fn(&Head) -> &[f32]| self.heads.iter().flat_map(part).copied().collect::<Vec<_>>();
        let mut layer = |name: &str, outputs: usize, weights: fn(&Head) -> &[f32], bias| {
            // Rounded as the kernel will round them, so that both play the same network.
            let from = |channel| {
                self.heads.iter().flat_map(move |head| &weights(head)[channel * outputs..][..outputs])
            };
            let rounded: Vec<_> = (0..self.width)
                .flat_map(from)
                .map(|&weight| f32::from(quantise_head(weight)) / HEAD_SCALE)
                .collect();
            let weights =
                graph.constant(&format!("{name}_weights"), &[self.width, count * outputs], &rounded);
            let bias = graph.constant(&format!("{name}_bias"), &[count * outputs], &joined(bias));
            let all = graph.op("Gemm", &[sum, &weights, &bias]);
            let all = graph.op_over("Reshape", &all, &[0, count as i64, outputs as i64], &[]);
            graph.op("Mul", &[&all, &phase_column])
        };
        let logits = layer("policy", cells, |head| &head.policy, |head| &head.policy_bias);
        let hidden = layer("hidden", HIDDEN, |head| &head.hidden, |head| &head.hidden_bias);

        let logits = graph.op_over("ReduceSum", &logits, &[1], &[Int("keepdims", 0)]);
        let hidden = graph.op("Relu", &[&hidden]);
        let hidden = graph.op_with("Flatten", &[&hidden], &[Int("axis", 1)]);
        let output = graph.constant("output_weights", &[count * HIDDEN, 2], &joined(|head| &head.output));
        let output_bias = graph.constant("output_bias", &[count, 2], &joined(|head| &head.output_bias));
        let values = graph.op("MatMul", &[&hidden, &output]);
        let bias = graph.op("MatMul", &[&phase, &output_bias]);
        (logits, graph.op("Add", &[&values, &bias]))
    }
}

/// For each block of the sum, the block of a row with this turn that is added to it.
fn sources(turn: Symmetry) -> [i32; BLOCKS] {
    Symmetry::ALL.map(|block| turn.inverse().after(block).index() as i32)
}

/// A layout as the graph's tensors. The empties come first, as if they were one more pattern.
struct Lookup {
    patterns: Vec<f32>,
    offsets: Vec<f32>,
    pattern_turns: Vec<i32>,
    blocks: Vec<i32>,
    turns: Vec<u8>,
    legal_blocks: Vec<i32>,
}

impl Lookup {
    fn of(layout: &Layout) -> Self {
        let (size, columns) = (layout.size(), 1 + layout.patterns.len());
        let cells = size * size;
        let mut patterns = vec![0.0; 4 * cells * columns];
        (0..2 * cells).for_each(|input| patterns[input * columns] = -1.0);
        for (column, pattern) in (1..).zip(&layout.patterns) {
            for (digit, square) in (0..).zip(&pattern.squares) {
                let place = f32::from(3u16.pow(digit));
                patterns[square.cell(size) * columns + column] = place;
                patterns[(cells + square.cell(size)) * columns + column] = 2.0 * place;
            }
        }
        let offsets = layout.patterns.iter().map(|pattern| (cells + 1 + pattern.offset) as f32);
        let pattern_turns = layout.patterns.iter().map(|pattern| (pattern.turn.index() * BLOCKS) as i32);
        let empties = (0..=cells).map(|empties| (layout.empties_row + empties, Symmetry::default()));
        let entries = empties.chain(layout.lookup.iter().map(|feature| (feature.row(), feature.turn())));
        let (blocks, turns) = entries.map(|(row, turn)| ((row * BLOCKS) as i32, turn.index() as u8)).unzip();
        let legal =
            layout.legal.iter().flat_map(|side| Square::all(size).map(|square| side[square.bit() as usize]));
        Self {
            patterns,
            offsets: [cells as f32].into_iter().chain(offsets).collect(),
            pattern_turns: [0].into_iter().chain(pattern_turns).collect(),
            blocks,
            turns,
            legal_blocks: legal
                .flat_map(|feature| {
                    sources(feature.turn()).map(|source| (feature.row() * BLOCKS) as i32 + source)
                })
                .collect(),
        }
    }

    /// The kernel works these out from the shapes. The file's own must be the same,
    /// or the kernel would play another network than other runtimes do.
    fn check(&self, file: &ModelFile) -> Result<(), ModelError> {
        fn same<T: Element + PartialEq>(
            file: &ModelFile,
            name: &str,
            expected: &[T],
        ) -> Result<(), ModelError> {
            let agrees = file.tensor::<T>(name, &file.shape(name)?)? == expected;
            if agrees {
                Ok(())
            } else {
                Err(ModelError::damaged(name, "does not follow from the model's shapes"))
            }
        }
        same(file, "patterns", &self.patterns)?;
        same(file, "pattern_offsets", &self.offsets)?;
        same(file, "pattern_turns", &self.pattern_turns)?;
        same(file, "lookup_blocks", &self.blocks)?;
        same(file, "lookup_turns", &self.turns)?;
        same(file, "legal_blocks", &self.legal_blocks)
    }
}
