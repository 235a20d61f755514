//! The `sites` network while it learns: its table and its rounds by hand, and its head in Candle. It stays on the CPU.

mod board;
mod channels;
mod growth;
mod lanes;
mod lesson;
mod round;
mod table;
#[cfg(test)]
mod tests;

use board::Board;
use candle_core::{Device, Tensor, Var, backprop::GradStore};
use channels::{Channels, Mixing};
use lesson::{Lesson, Outputs};
use rayon::prelude::*;
use reversi_core::{
    Rng,
    game::Playable,
    lines::quantise,
    model::{ModelFile, Origin, Subject},
    seeded,
    sites::{SitesLayout, SitesWeights, neighbours},
};
use round::Round;
use table::Table;

use super::{
    Model, Rates, Totals,
    loss::carry_back,
    parameters::{Parameters, floats},
    table::Contents,
};
use crate::{
    TrainError,
    config::{LearnKeys, ModelKeys},
    error::Result,
    folder::Tensors,
    replay::Sample,
};

/// The positions that a thread takes at a time.
const POSITIONS_AT_A_TIME: usize = 64;

pub(super) struct Sites<G: Playable> {
    layout: SitesLayout<G>,
    subject: Subject,
    width: usize,
    table: Table,
    board: Option<Board>,
    /// In the order of [`SitesWeights::head_shapes`].
    head: [Var; 8],
    rounds: Vec<[Var; 2]>,
    neighbours: Vec<[u16; 8]>,
    parameters: Parameters,
}

/// A batch on its way through the network.
struct Forward {
    channels: Vec<Channels>,
    pools: Var,
    /// The board's sums.
    sums: Option<Var>,
    hidden: [Tensor; 2],
    /// The result before its tanh, and any margin in its unit.
    values: Tensor,
    queries: Tensor,
}

impl<G: Playable> Sites<G> {
    pub fn new(keys: &ModelKeys, rng: &mut Rng) -> Result<Self> {
        let layout =
            G::SITES.ok_or_else(|| TrainError::network(format!("{} has no `sites` network", G::NAME)))?;
        let table = Table::new(Contents::random(layout.shape.rows, keys.width, rng));
        let mut parameters = Parameters::new(&Device::Cpu);
        let tensor = |(name, shape): (&str, [usize; 2])| match name {
            // Without a query, no gradient of the policy would reach the table.
            "query_bias" => parameters.weights(name.into(), &shape, 0.5, rng),
            _ if name.ends_with("bias") => parameters.filled(name.into(), &shape, 0.0),
            _ => parameters.weights(name.into(), &shape, 0.5 / (shape[0] as f32).sqrt(), rng),
        };
        let head = SitesWeights::head_shapes(layout.shape, keys.width)
            .into_iter()
            .map(tensor)
            .collect::<Result<Vec<_>>>()?;
        let head = head.try_into().expect("there are as many as shapes");
        let round = |round| {
            let [(weights, shape), (bias, row)] = SitesWeights::round_shapes(round, keys.width);
            let deviation = 0.3 / (shape[0] as f32).sqrt();
            Ok([parameters.weights(weights, &shape, deviation, rng)?, parameters.filled(bias, &row, 0.0)?])
        };
        let rounds = (0..keys.rounds).map(round).collect::<Result<_>>()?;
        let board_rows = Some(layout.shape.board_rows).filter(|&rows| rows > 0);
        let board =
            board_rows.map(|rows| Board::new(rows, keys.board_width, &mut parameters, rng)).transpose()?;
        let (subject, neighbours) = (keys.subject::<G>(), neighbours(keys.size));
        Ok(Self { layout, subject, width: keys.width, table, board, head, rounds, neighbours, parameters })
    }

    fn forward<'a>(
        &self,
        positions: impl IndexedParallelIterator<Item = &'a G>,
        mixing: &Mixing,
    ) -> Result<Forward> {
        let channels = |position| {
            Channels::new((self.layout.pick)(position), &self.table, self.layout.shape.picks, mixing)
        };
        let channels: Vec<_> = positions.with_min_len(POSITIONS_AT_A_TIME).map(channels).collect();
        let (count, contexts) = (channels.len(), self.layout.shape.contexts);
        let pools = channels.iter().flat_map(|each| [each.pool(), &each.picked.numbers]);
        let pools =
            Var::from_vec(pools.collect::<Vec<_>>().concat(), (count, self.head[0].dim(0)?), &Device::Cpu)?;
        let flags = channels
            .iter()
            .flat_map(|each| (0..contexts).map(|context| f32::from(context == each.picked.context)));
        let flags = Tensor::from_vec(flags.collect(), (count, contexts), &Device::Cpu)?;
        let ones = Tensor::ones((count, 1), flags.dtype(), &Device::Cpu)?;

        // A product with the biases has a far cheaper gradient than a broadcast.
        let layer = |input: &Tensor, chooser: &Tensor, index: usize| {
            input.matmul(&self.head[2 * index])? + chooser.matmul(&self.head[2 * index + 1])?
        };
        let (mut first, mut sums) = (layer(&pools, &flags, 0)?, None);
        if let Some(board) = &self.board {
            let (own, share) = board.forward(&channels)?;
            (first, sums) = ((first + share)?, Some(own));
        }
        let first = first.relu()?;
        let second = layer(&first, &ones, 1)?.relu()?;
        let (values, queries) = (layer(&second, &ones, 2)?, layer(&first, &ones, 3)?);
        Ok(Forward { channels, pools, sums, hidden: [first, second], values, queries })
    }

    fn round_weights(&self) -> Result<Vec<[Vec<f32>; 2]>> {
        self.rounds.iter().map(|[weights, bias]| Ok([floats(weights)?, floats(bias)?])).collect()
    }

    fn mixing(&self) -> Result<Mixing<'_>> {
        Ok(Mixing {
            rounds: self.round_weights()?.iter().map(Round::new).collect(),
            neighbours: &self.neighbours,
        })
    }

    /// Adds a batch's gradient to the table's, and returns that of the rest.
    fn backward(&mut self, batch: &[Sample<G>], keys: &LearnKeys) -> Result<(GradStore, Totals)> {
        let mixing = self.mixing()?;
        let Forward { channels, pools, sums, values, queries, .. } =
            self.forward(batch.par_iter().map(|sample| &sample.position), &mixing)?;
        let (share, outputs) =
            (1.0 / batch.len() as f32, Outputs { values: values.to_vec2()?, queries: queries.to_vec2()? });
        let lesson = |(sample, channels, values, queries): (_, _, &Vec<f32>, &Vec<f32>)| {
            let outputs = Outputs { values: &values[..], queries };
            Lesson::new(sample, channels, outputs, &self.layout, (keys, share))
        };
        let samples = (batch, &channels, &outputs.values, &outputs.queries).into_par_iter();
        let lessons: Vec<_> = samples.with_min_len(POSITIONS_AT_A_TIME).map(lesson).collect();

        let gathered = |part: fn(&Lesson) -> &[f32]| lessons.iter().map(part).collect::<Vec<_>>().concat();
        let [at_values, at_queries] =
            [gathered(|each| &each.at_outputs.values), gathered(|each| &each.at_outputs.queries)];
        let mut gradients = carry_back(vec![(&values, at_values), (&queries, at_queries)])?;
        let at_pools = gradients.get(&pools).expect("every output reads the pool").to_vec2()?;
        // Shares of a fixed size give the same sums on any number of threads.
        let carry = |indices: Vec<usize>| {
            let mut at_rounds: Vec<_> = mixing.rounds.iter().map(Round::no_gradient).collect();
            let carry = |index: usize| {
                let queries = [&outputs.queries[index][..], &lessons[index].at_logits];
                channels[index].backward(&at_pools[index], queries, &mixing, &mut at_rounds)
            };
            (indices.into_iter().map(carry).collect::<Vec<_>>(), at_rounds)
        };
        let (at_sums, at_rounds): (Vec<_>, Vec<_>) =
            (0..batch.len()).into_par_iter().chunks(POSITIONS_AT_A_TIME).map(carry).unzip();
        for (round, [weights, bias]) in self.rounds.iter().enumerate() {
            let shares = at_rounds
                .iter()
                .map(|share| Tensor::new(bytemuck::cast_slice::<_, f32>(&share[round]), &Device::Cpu));
            let total = Tensor::stack(&shares.collect::<Result<Vec<_>, _>>()?, 0)?
                .sum(0)?
                .reshape(((), self.width))?;
            gradients.insert(weights, total.narrow(0, 0, 3 * self.width)?);
            gradients.insert(bias, total.narrow(0, 3 * self.width, 1)?);
        }
        let mut totals = Totals::default();
        for ((channels, at_sums), lesson) in channels.iter().zip(at_sums.iter().flatten()).zip(&lessons) {
            self.table.add_gradient(&channels.picked.picks, at_sums);
            totals.add(lesson.losses);
        }
        if let Some((board, sums)) = self.board.as_mut().zip(sums) {
            board.backward(&channels, &sums, &gradients)?;
        }
        Ok((gradients, totals))
    }
}

impl<G: Playable> Model<G> for Sites<G> {
    fn learn(&mut self, batch: &[Sample<G>], rates: Rates) -> Result<Totals> {
        let (gradients, totals) = self.backward(batch, rates.keys)?;
        self.parameters.step(&gradients, rates)?;
        self.table.descend((rates.keys.table_rate * rates.factor) as f32);
        if let Some(board) = &mut self.board {
            board.table.descend((rates.keys.board_rate * rates.factor) as f32);
        }
        Ok(totals)
    }

    fn import(&mut self, file: &ModelFile) -> Result<()> {
        self.grow_from(&SitesWeights::from_file(file, self.layout.shape)?, &mut seeded(1))
    }

    fn warm_up(&mut self, batches: &[Vec<Sample<G>>], keys: &LearnKeys, positions: u64) -> Result<()> {
        self.revive(batches, &mut seeded(positions))?;
        batches.iter().try_for_each(|batch| self.learn(batch, Rates { keys, factor: 0.0 }).map(drop))?;
        for table in [&mut self.table].into_iter().chain(self.board.as_mut().map(|board| &mut board.table)) {
            *table = Table::new(table.contents().scaled_to(batches.iter().map(Vec::len).sum(), positions));
        }
        Ok(())
    }

    fn save(&self) -> Result<Tensors> {
        let mut tensors = self.table.contents().named("table");
        tensors.extend(self.board.iter().flat_map(|board| board.table.contents().named(board::NAME)));
        self.parameters.save(&mut tensors)?;
        Ok(tensors)
    }

    fn restore(&mut self, mut tensors: Tensors) -> Result<()> {
        let shape = self.layout.shape;
        self.table = Table::new(Contents::take(&mut tensors, "table", shape.rows, self.width)?);
        if let Some(board) = &mut self.board {
            board.table =
                Table::new(Contents::take(&mut tensors, board::NAME, shape.board_rows, board.width)?);
        }
        self.parameters.restore(&mut tensors)
    }

    fn to_onnx(&self, origin: &Origin, rounding: f32) -> Result<Vec<u8>> {
        let table = self.table.contents().rounded(rounding).into_iter().map(quantise).collect();
        let mut weights = SitesWeights {
            width: self.width,
            table,
            head: Default::default(),
            rounds: self.round_weights()?,
            board: self.board.as_ref().map(|board| board.export(rounding)).transpose()?.unwrap_or_default(),
        };
        for (values, tensor) in weights.head.iter_mut().zip(&self.head) {
            *values = floats(tensor)?;
        }
        Ok(weights.to_onnx(&self.layout, &self.subject, origin))
    }

    #[cfg(test)]
    fn predict(&self, positions: &[G]) -> Result<Vec<super::Prediction>> {
        tests::predict(self, positions)
    }
}
