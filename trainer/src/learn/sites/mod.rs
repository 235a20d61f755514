//! The `sites` network while it learns: its table by hand, and its head in Candle. It stays on the CPU.

mod table;
#[cfg(test)]
mod tests;

use candle_core::{Device, Tensor, Var, backprop::GradStore};
use rayon::prelude::*;
use reversi_core::{
    Rng,
    game::Playable,
    lines::quantise,
    model::{ModelFile, Origin, Subject},
    sites::{SitesLayout, SitesWeights},
};
use table::{Channels, Table};

use super::{
    Model, Rates, Totals,
    loss::{carry_back, choice_loss, tanh_loss},
    parameters::{Parameters, assign, floats},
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
    /// In the order of [`SitesWeights::head_shapes`].
    head: [Var; 8],
    parameters: Parameters,
}

/// A batch on its way through the network.
struct Forward {
    channels: Vec<Channels>,
    pools: Var,
    /// Before their tanh.
    results: Tensor,
    queries: Tensor,
}

impl<G: Playable> Sites<G> {
    pub fn new(keys: &ModelKeys, rng: &mut Rng) -> Result<Self> {
        let layout =
            G::SITES.ok_or_else(|| TrainError::network(format!("{} has no `sites` network", G::NAME)))?;
        let table = Table::new(Contents::random(layout.shape.rows, keys.width, rng), layout.shape.picks);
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
        Ok(Self { layout, subject: keys.subject::<G>(), width: keys.width, table, head, parameters })
    }

    fn forward<'a>(&self, positions: impl IndexedParallelIterator<Item = &'a G>) -> Result<Forward> {
        let channels = positions.with_min_len(POSITIONS_AT_A_TIME);
        let channels: Vec<_> =
            channels.map(|position| self.table.channels((self.layout.pick)(position))).collect();
        let (count, contexts) = (channels.len(), self.layout.shape.contexts);
        let pools = channels.iter().flat_map(|each| each.pool.as_flattened()).copied().collect();
        let pools = Var::from_vec(pools, (count, 2 * self.width), &Device::Cpu)?;
        let flags = channels
            .iter()
            .flat_map(|each| (0..contexts).map(|context| f32::from(context == each.picked.context)));
        let flags = Tensor::from_vec(flags.collect(), (count, contexts), &Device::Cpu)?;
        let ones = Tensor::ones((count, 1), flags.dtype(), &Device::Cpu)?;

        // A product with the biases has a far cheaper gradient than a broadcast.
        let layer = |input: &Tensor, chooser: &Tensor, index: usize| {
            input.matmul(&self.head[2 * index])? + chooser.matmul(&self.head[2 * index + 1])?
        };
        let first = layer(&pools, &flags, 0)?.relu()?;
        let results = layer(&layer(&first, &ones, 1)?.relu()?, &ones, 2)?;
        Ok(Forward { channels, pools, results, queries: layer(&first, &ones, 3)? })
    }

    /// The policy's loss, if the sample has a target, and the gradient at its logits. Every site competes, so the
    /// network also learns what the search's tactics rule out.
    fn policy_loss(&self, sample: &Sample<G>, channels: &Channels, query: &[f32]) -> (Option<f32>, Vec<f32>) {
        let sites = &channels.picked.sites;
        let place = |action| sites.binary_search(&((self.layout.site)(action) as u16)).ok();
        let target: Option<Vec<_>> =
            sample.policy().map(|(action, share)| Some((place(action)?, share))).collect();
        let mut gradient = vec![0.0; sites.len()];
        let loss = target.filter(|target| !target.is_empty()).map(|target| {
            choice_loss(
                0..sites.len(),
                target.into_iter(),
                &channels.logits(query.as_chunks().0),
                &mut gradient,
            )
        });
        (loss, gradient)
    }

    /// Adds a batch's gradient to the table's, and returns the head's.
    fn backward(&mut self, batch: &[Sample<G>], keys: &LearnKeys) -> Result<(GradStore, Totals)> {
        let Forward { channels, pools, results, queries } =
            self.forward(batch.par_iter().map(|sample| &sample.position))?;
        let (width, share, query_values) = (self.width, 1.0 / batch.len() as f32, floats(&queries)?);
        let mut at_queries = vec![0.0; query_values.len()];
        let samples = (batch, &channels, query_values.par_chunks(width), at_queries.par_chunks_mut(width));
        let policy = |(sample, channels, query, at_query): (_, &Channels, _, &mut [f32])| {
            let (loss, mut at_logits) = self.policy_loss(sample, channels, query);
            at_logits.iter_mut().for_each(|slope| *slope *= share);
            channels.carry_to_query(&at_logits, at_query.as_chunks_mut().0);
            (loss, at_logits)
        };
        let policies: Vec<_> =
            samples.into_par_iter().with_min_len(POSITIONS_AT_A_TIME).map(policy).collect();

        let (mut totals, mut at_results) = (Totals::default(), floats(&results)?);
        for ((sample, (policy, _)), result) in batch.iter().zip(&policies).zip(&mut at_results) {
            let (loss, slope) = tanh_loss(*result, sample.value.result);
            totals.add(*policy, loss);
            *result = slope * share * keys.result_weight as f32;
        }
        let gradients = carry_back(vec![(&results, at_results), (&queries, at_queries)])?;
        let at_pools = floats(gradients.get(&pools).expect("every output reads the pool"))?;
        let sources = at_pools.chunks(2 * width).zip(query_values.chunks(width));
        for ((channels, (_, at_logits)), (at_pool, query)) in channels.iter().zip(&policies).zip(sources) {
            self.table.add_gradient(channels, at_pool.as_chunks().0, at_logits, query.as_chunks().0);
        }
        Ok((gradients, totals))
    }

    fn set_table(&mut self, contents: Contents) {
        self.table = Table::new(contents, self.layout.shape.picks);
    }
}

impl<G: Playable> Model<G> for Sites<G> {
    fn learn(&mut self, batch: &[Sample<G>], rates: Rates) -> Result<Totals> {
        let (gradients, totals) = self.backward(batch, rates.keys)?;
        self.parameters.step(&gradients, rates)?;
        self.table.descend((rates.keys.table_rate * rates.factor) as f32);
        Ok(totals)
    }

    fn import(&mut self, file: &ModelFile) -> Result<()> {
        let weights = SitesWeights::from_file(file, self.layout.shape)?;
        self.set_table(Contents::of_file(&weights.table, weights.width));
        self.head.iter().zip(&weights.head).try_for_each(|(tensor, values)| assign(tensor, values))
    }

    fn warm_up(&mut self, batches: &[Vec<Sample<G>>], keys: &LearnKeys, positions: u64) -> Result<()> {
        batches.iter().try_for_each(|batch| self.learn(batch, Rates { keys, factor: 0.0 }).map(drop))?;
        self.set_table(self.table.contents().scaled_to(batches.iter().map(Vec::len).sum(), positions));
        Ok(())
    }

    fn save(&self) -> Result<Tensors> {
        let mut tensors = self.table.contents().into();
        self.parameters.save(&mut tensors)?;
        Ok(tensors)
    }

    fn restore(&mut self, mut tensors: Tensors) -> Result<()> {
        self.set_table(Contents::take(&mut tensors, self.layout.shape.rows, self.width)?);
        self.parameters.restore(&mut tensors)
    }

    fn to_onnx(&self, origin: &Origin, rounding: f32) -> Result<Vec<u8>> {
        let table = self.table.contents().rounded(rounding).into_iter().map(quantise).collect();
        let mut weights = SitesWeights { width: self.width, table, head: Default::default() };
        for (values, tensor) in weights.head.iter_mut().zip(&self.head) {
            *values = floats(tensor)?;
        }
        Ok(weights.to_onnx(&self.layout, &self.subject, origin))
    }

    #[cfg(test)]
    fn predict(&self, positions: &[G]) -> Result<Vec<super::Prediction>> {
        let Forward { channels, results, queries, .. } = self.forward(positions.par_iter())?;
        let (results, queries) = (floats(&results)?, floats(&queries)?);
        let predict = |(index, (position, channels)): (usize, (&G, &Channels))| {
            let logits = channels.logits(queries[index * self.width..][..self.width].as_chunks().0);
            let logit = |action| {
                channels
                    .picked
                    .sites
                    .binary_search(&((self.layout.site)(action) as u16))
                    .map_or(0.0, |place| logits[place])
            };
            let mut priors: Vec<_> = position.moves().map(logit).collect();
            reversi_core::model::softmax(&mut priors);
            let result = results[index].tanh();
            super::Prediction { priors, value: reversi_core::search::MoverValue { result, margin: result } }
        };
        Ok(positions.iter().zip(&channels).enumerate().map(predict).collect())
    }
}
