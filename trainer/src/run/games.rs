//! Gets a generation's games: from workers, from the trainer's own self-play, or from an earlier try.

use reversi_core::game::Playable;

use super::resume::Run;
use crate::{
    Event,
    config::PlayedBy,
    error::Result,
    folder::{self, Shard},
    selfplay::Batching,
};

impl<G: Playable> Run<'_, G> {
    /// At least `wanted` games, on the disk as the shard of `generation`.
    pub fn gather(&self, generation: u32, wanted: usize, seed: u64) -> Result<(Shard<G>, Option<Batching>)> {
        let folder = &self.opened.folder;
        let path = folder.shard(generation);
        self.opened.lock.check()?;
        let earlier = if path.exists() { folder.if_sound(Shard::read(&path), self.control)? } else { None };
        let (shard, batching) = match earlier {
            Some(shard) => (shard, None),
            None => {
                let (shard, batching) = self.collect(wanted, seed)?;
                self.opened.lock.check()?;
                shard.write(&path)?;
                (shard, batching)
            }
        };
        // Only now are the workers' games safe without their own files.
        shard.deliveries.iter().try_for_each(|(name, _)| folder::remove(&folder.delivery(name)))?;
        Ok((shard, batching))
    }

    fn collect(&self, wanted: usize, seed: u64) -> Result<(Shard<G>, Option<Batching>)> {
        let config = &self.opened.config;
        let mut shard = Shard::default();
        self.take_deliveries(&mut shard, wanted)?;
        if config.selfplay.by == PlayedBy::Workers && shard.games.is_empty() && self.state.games == 0 {
            let folder = self.opened.folder.path().display();
            self.control.tell(Event::Note(format!("waiting for `reversi selfplay --run-dir {folder}`")));
        }
        while config.selfplay.by == PlayedBy::Workers && shard.games.len() < wanted {
            self.control.progress("waiting for workers", shard.games.len(), wanted)?;
            self.control.pause()?;
            self.opened.lock.check()?;
            self.take_deliveries(&mut shard, wanted)?;
        }
        if shard.games.len() >= wanted {
            return Ok((shard, None));
        }
        let (games, batching) = self.actor.play(config, seed, wanted - shard.games.len(), self.control)?;
        shard.games.extend(games);
        Ok((shard, batching))
    }

    /// Adds whole shards from the inbox, until there are `wanted` games or no more shards.
    fn take_deliveries(&self, shard: &mut Shard<G>, wanted: usize) -> Result<()> {
        let folder = &self.opened.folder;
        for name in folder.deliveries()? {
            if shard.games.len() < wanted
                && shard.deliveries.iter().all(|(taken, _)| *taken != name)
                && let Some(delivery) = folder.if_sound(Shard::read(&folder.delivery(&name)), self.control)?
            {
                shard.deliveries.push((name, delivery.games.len()));
                shard.games.extend(delivery.games);
            }
        }
        Ok(())
    }
}
