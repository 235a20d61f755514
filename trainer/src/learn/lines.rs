//! The `lines` network while it learns: a table, and a head for each phase of the game.

use std::sync::Arc;

use candle_core::{Device, Tensor, Var};
use rayon::prelude::*;
use reversi_core::{
    Rng,
    board::Squares,
    game::Playable,
    lines::{HIDDEN, Layout, Weights},
    model::{ModelFile, Origin},
};

use super::{
    Model, Rates, Totals,
    head::Head,
    loss,
    parameters::Parameters,
    table::{Contents, DenseTable, Picks, SparseTable, Table},
};
use crate::{
    TrainError,
    config::{LearnKeys, ModelKeys},
    error::Result,
    folder::Tensors,
    replay::Sample,
};

struct Phase {
    head: Head,
    parameters: Parameters,
}

pub(super) struct Lines<G> {
    squares: fn(&G) -> [Squares; 4],
    layout: Arc<Layout>,
    width: usize,
    table: Box<dyn Table>,
    /// By the number of empties.
    phase_of: Vec<u8>,
    phases: Vec<Phase>,
    device: Device,
}

impl<G: Playable> Lines<G> {
    /// `stock` chooses Candle's own operators for the table, as any device but the CPU needs.
    pub fn new(keys: &ModelKeys, start: &G, device: &Device, stock: bool, rng: &mut Rng) -> Result<Self> {
        let squares =
            G::LINES.ok_or_else(|| TrainError::network(format!("{} has no `lines` network", G::NAME)))?;
        let (layout, cells) = (Arc::new(keys.layout()?), start.size().pow(2));
        let mut table: Box<dyn Table> = match stock {
            true => Box::new(DenseTable::new(layout.clone(), keys.width, device)?),
            false => Box::new(SparseTable::new(layout.clone(), keys.width)),
        };
        table.set_contents(Contents::random(layout.rows(), keys.width, rng))?;

        let plies = start.plies_left();
        let phase_of = |empties: usize| (plies.saturating_sub(empties.max(1)) * keys.phases / plies) as u8;
        let phase = |index| {
            let mut parameters = Parameters::new(device);
            let head = Head::new(
                &mut parameters,
                &format!("phase{index}"),
                [keys.width, HIDDEN, cells, cells],
                start.margin_unit(),
                rng,
            )?;
            Ok(Phase { head, parameters })
        };
        Ok(Self {
            squares,
            layout,
            width: keys.width,
            table,
            phase_of: (0..=cells).map(phase_of).collect(),
            phases: (0..keys.phases).map(phase).collect::<Result<_>>()?,
            device: device.clone(),
        })
    }
}

impl<G: Playable> Model<G> for Lines<G> {
    /// Each phase's share of the batch is a graph of its own, so that threads can take one each.
    fn learn(&mut self, batch: &[Sample<G>], rates: Rates) -> Result<Totals> {
        let mut shares = vec![Vec::new(); self.phases.len()];
        for sample in batch {
            shares[usize::from(self.phase_of[sample.position.plies_left()])].push(sample);
        }
        let learn = |(phase, samples): (&mut Phase, Vec<&Sample<G>>)| -> Result<((Picks, Tensor), Totals)> {
            let picks =
                Picks::new(&self.layout, samples.iter().map(|sample| (self.squares)(&sample.position)));
            let sum = Var::from_tensor(&self.table.sum(&picks)?)?;
            let outputs = phase.head.forward(&sum.relu()?, Some(rates.keys))?;
            let (mut gradients, totals) = loss::backward(&outputs, &samples, batch.len(), rates.keys)?;
            phase.parameters.step(&gradients, rates)?;
            Ok(((picks, gradients.remove(&sum).expect("every output reads the sum").detach()), totals))
        };
        // A GPU has one queue, so it is fed from one thread.
        let at_a_time = if self.device.is_cpu() { 1 } else { usize::MAX };
        let phases = self.phases.par_iter_mut().zip(shares).with_min_len(at_a_time).with_max_len(at_a_time);
        let learned =
            phases.filter(|(_, samples)| !samples.is_empty()).map(learn).collect::<Result<Vec<_>>>()?;

        let (parts, each_totals): (Vec<_>, Vec<_>) = learned.into_iter().unzip();
        self.table.descend(&parts, (rates.keys.table_rate * rates.factor) as f32)?;
        let mut totals = Totals::default();
        each_totals.into_iter().for_each(|each| totals += each);
        Ok(totals)
    }

    fn import(&mut self, file: &ModelFile) -> Result<()> {
        let weights = Weights::from_file(file)?;
        if weights.phases != self.phase_of {
            return Err(TrainError::network(
                "the model divides the game into phases in another way than this trainer",
            ));
        }
        self.table.set_contents(Contents::of_file(&weights.table, weights.width))?;
        self.phases.iter().zip(&weights.heads).try_for_each(|(phase, head)| phase.head.import(head))
    }

    fn warm_up(&mut self, batches: &[Vec<Sample<G>>], keys: &LearnKeys, positions: u64) -> Result<()> {
        for batch in batches {
            self.learn(batch, Rates { keys, factor: 0.0 })?;
        }
        let seen = batches.iter().map(Vec::len).sum();
        self.table.set_contents(self.table.contents()?.scaled_to(seen, positions))
    }

    fn save(&self) -> Result<Tensors> {
        let mut tensors = self.table.contents()?.named("table");
        self.phases.iter().try_for_each(|phase| phase.parameters.save(&mut tensors))?;
        Ok(tensors)
    }

    fn restore(&mut self, mut tensors: Tensors) -> Result<()> {
        self.table.set_contents(Contents::take(&mut tensors, "table", self.layout.rows(), self.width)?)?;
        self.phases.iter_mut().try_for_each(|phase| phase.parameters.restore(&mut tensors))
    }

    fn to_onnx(&self, origin: &Origin, rounding: f32) -> Result<Vec<u8>> {
        let weights = Weights {
            layout: self.layout.clone(),
            width: self.width,
            table: Weights::quantise_table(&self.layout, &self.table.contents()?.rounded(rounding)),
            phases: self.phase_of.clone(),
            heads: self.phases.iter().map(|phase| phase.head.export()).collect::<Result<_>>()?,
        };
        Ok(weights.to_onnx(origin))
    }

    #[cfg(test)]
    fn predict(&self, positions: &[G]) -> Result<Vec<super::Prediction>> {
        let predict = |position: &G| {
            let sum = self.table.sum(&Picks::new(&self.layout, [(self.squares)(position)].into_iter()))?;
            let head = &self.phases[usize::from(self.phase_of[position.plies_left()])].head;
            Ok(head.forward(&sum.relu()?, None)?.predictions(std::slice::from_ref(position))?.remove(0))
        };
        positions.iter().map(predict).collect()
    }
}
