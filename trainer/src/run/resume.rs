//! A run in memory: brought back from its newest sound checkpoint, and saved after each generation.

use reversi_arena::any::Entrant;
use reversi_core::{
    game::Playable,
    model::{ModelFile, Origin},
    seeded,
    stored::sha256,
};

use super::open::Opened;
use crate::{
    Control, Event, TrainError,
    error::Result,
    folder::{self, Checkpoint, Journal, Shard, State},
    learn::{Model, new_model},
    replay::Replay,
    selfplay::{Actor, Curriculum},
};

pub(super) struct Run<'a, G: Playable> {
    pub opened: &'a Opened,
    pub control: Control<'a>,
    /// The start of the first variant, in which strength is measured.
    pub start: G,
    pub opponents: Vec<Entrant<G>>,
    pub state: State,
    pub model: Box<dyn Model<G>>,
    /// The model as it was last exported.
    pub actor: Actor<G>,
    pub replay: Replay<G>,
}

impl<'a, G: Playable> Run<'a, G> {
    /// Brings the folder and the run to the newest sound checkpoint, or to generation 0 if there never was one.
    pub fn resume(start: &G, opened: &'a Opened, control: Control<'a>) -> Result<Self> {
        let Opened { folder, config, hardware, .. } = opened;
        let opponent = |spec: &String| {
            Entrant::load_for(spec, start, opened.shelf)
                .map_err(|error| TrainError::refused(folder.path(), format!("evaluate.opponents: {error}")))
        };
        let opponents = config.evaluate.opponents.iter().filter(|_| config.evaluate.every > 0).map(opponent);
        let opponents = opponents.collect::<Result<_>>()?;
        Curriculum::load(&config.selfplay, start, None)?;
        let (mut rng, mut errors) = (seeded(config.run.seed), Default::default());
        let mut model = new_model(&config.model, start, &hardware.device, &mut rng)?;
        let (state, is_new) = match newest_checkpoint(opened, control)? {
            Some(Checkpoint { state, mut tensors }) => {
                errors = Replay::<G>::part_of(&mut tensors);
                model.restore(tensors)?;
                (state, false)
            }
            None => {
                let origin = inherit(opened, &mut *model)?;
                let model = config.model.clone();
                (
                    State {
                        model,
                        origin,
                        games: 0,
                        rng,
                        kl_factor: 1.0,
                        rounding: 0.0,
                        first_shards: Vec::new(),
                        snapshots: Vec::new(),
                    },
                    true,
                )
            }
        };
        let onnx = model.to_onnx(&state.origin, state.rounding)?;
        let actor = Actor::load(&onnx, start, &hardware.device)?;
        let mut run = Self {
            opened,
            control,
            start: start.clone(),
            opponents,
            state,
            model,
            actor,
            replay: Replay::new(config),
        };

        let generation = run.state.origin.generation;
        Journal(folder).rewind(generation, control)?;
        // The generations that were walked back from will make their own again.
        for snapshot in folder.snapshots()?.iter().filter(|snapshot| snapshot.generation > generation) {
            folder::remove(&snapshot.path)?;
        }
        for (generation, games, sum) in &run.state.snapshots {
            let path = folder.snapshot(*generation, *games);
            if folder.has(&path, control)? {
                folder.if_sound(folder::read_known(&path, sum), control)?;
            }
        }
        if is_new {
            run.keep_snapshot(&onnx)?;
            run.save(&onnx)?;
        } else {
            folder::write(&folder.model(), &onnx)?;
        }
        let (generations, hardware) = (config.run.generations, &hardware.to_string());
        if generation > generations {
            control.tell(Event::Note(format!("the run is already past generation {generations}")));
        }
        let generations = generations.max(generation);
        control.tell(Event::Opened { folder: folder.path(), generation, generations, hardware });
        run.refill_replay()?;
        run.replay.restore(errors);
        Ok(run)
    }

    fn refill_replay(&mut self) -> Result<()> {
        let (folder, origin) = (&self.opened.folder, &self.state.origin);
        for generation in self.state.replayed().rev() {
            self.control.go_on()?;
            let path = folder.shard(generation);
            if folder.has(&path, self.control)?
                && let Some(shard) = folder.if_sound(Shard::read(&path), self.control)?
                && self.replay.add(generation, &shard, origin.games)
            {
                break;
            }
        }
        Ok(())
    }

    pub fn keep_snapshot(&mut self, onnx: &[u8]) -> Result<()> {
        let Origin { generation, games, .. } = self.state.origin;
        self.opened.lock.check()?;
        self.state.snapshots.push((generation, games, sha256(onnx)));
        folder::write(&self.opened.folder.snapshot(generation, games), onnx)
    }

    /// Writes the checkpoint, which makes the generation count, and then what follows from it.
    pub fn save(&mut self, onnx: &[u8]) -> Result<()> {
        let (folder, keep) = (&self.opened.folder, self.opened.config.run.keep_checkpoints);
        let first_shards = &mut self.state.first_shards;
        first_shards.push(self.replay.first_generation().max(1));
        first_shards.drain(..first_shards.len().saturating_sub(keep));

        let tensors = self.model.save()?.into_iter().chain(self.replay.save()).collect();
        let checkpoint = Checkpoint { state: self.state.clone(), tensors };
        self.opened.lock.check()?;
        checkpoint.write(&folder.checkpoint(self.state.origin.generation))?;
        folder::write(&folder.model(), onnx)?;
        folder.thin(keep, if self.opened.config.run.keep_shards { 0 } else { self.state.first_shards[0] })
    }
}

/// `None` only for a run that has not finished a generation, and so loses nothing by starting over.
fn newest_checkpoint(opened: &Opened, control: Control) -> Result<Option<Checkpoint>> {
    let folder = &opened.folder;
    for generation in folder.checkpoints()?.into_iter().rev() {
        let path = folder.checkpoint(generation);
        let is_ours = |checkpoint: Checkpoint| {
            let State { model, origin, .. } = &checkpoint.state;
            let agrees = *model == opened.config.model
                && origin.generation == generation
                && origin.run == opened.manifest.name;
            agrees
                .then_some(checkpoint)
                .ok_or_else(|| TrainError::damaged(&path, "it is another run's or generation's"))
        };
        if let Some(checkpoint) = folder.if_sound(Checkpoint::read(&path).and_then(is_ours), control)? {
            return Ok(Some(checkpoint));
        }
    }
    if Journal(folder).read()?.is_empty() && folder.shards()?.is_empty() {
        return Ok(None);
    }
    let advice = format!(
        "no checkpoint is sound; continue in another folder with --from {}",
        folder.model().display()
    );
    Err(TrainError::refused(folder.path(), advice))
}

/// Gives the model its parent's weights, if the run has one, and returns the origin of generation 0.
fn inherit<G: Playable>(opened: &Opened, model: &mut dyn Model<G>) -> Result<Origin> {
    let run = opened.manifest.name.clone();
    let Some(parent) = &opened.manifest.parent else { return Ok(Origin { run, ..Origin::default() }) };
    let bytes = folder::read_known(&opened.folder.parent(), &parent.sha256)?;
    model.import(&ModelFile::read(&bytes)?)?;
    let mut origin = Origin { run, generation: 0, ..parent.origin.clone() };
    let Origin { run, generation, .. } = &parent.origin;
    origin.lineage.push(format!("{run} generation {generation} sha256 {}", parent.sha256));
    Ok(origin)
}
