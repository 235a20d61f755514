//! `reversi export-fixtures`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use reversi_engine::{fixtures, network::Network};
use serde::Serialize;

use crate::output::{print, write_file};

/// The frozen model that the searches use.
const MODEL: &[u8] = include_bytes!("../../../fixtures/models/lines8x8.onnx");

#[derive(clap::Args)]
#[command(after_help = "Example:\n  reversi export-fixtures")]
pub struct ExportFixtures {
    /// Where to write them
    #[arg(default_value = "fixtures")]
    folder: PathBuf,
}

impl ExportFixtures {
    pub fn run(self) -> Result<()> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))?;
        self.write("positions.jsonl", &fixtures::positions())?;
        self.write("games.jsonl", &fixtures::games())?;
        self.write("searches.jsonl", &fixtures::searches(&Network::from_onnx(MODEL)?)?)
    }

    fn write(&self, name: &str, records: &[impl Serialize]) -> Result<()> {
        let lines = records.iter().map(|record| Ok(serde_json::to_string(record)? + "\n"));
        let path = self.folder.join(name);
        write_file(&path, lines.collect::<Result<String>>()?)?;
        print(path.display())
    }
}
