//! `reversi completions`.

use anyhow::Result;
use clap_complete::{Shell, generate};

use crate::output::print;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi completions bash > ~/.local/share/bash-completion/completions/reversi\n  \
                        reversi completions zsh > ~/.zfunc/_reversi\n  \
                        reversi completions fish > ~/.config/fish/completions/reversi.fish"
)]
pub struct Completions {
    /// The shell that is to complete the commands
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut command: clap::Command) -> Result<()> {
        // The generator would panic at a closed pipe.
        let mut script = Vec::new();
        generate(self.shell, &mut command, "reversi", &mut script);
        print(String::from_utf8_lossy(&script).trim_end())
    }
}
