//! Results on standard output, errors on standard error, and the exit status.

use std::{
    fmt::{self, Display},
    fs,
    io::{self, Write},
    panic,
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, Result};
use reversi_core::notation::is_unruly;
use serde::Serialize;

/// The choice between text for people and JSON for programs.
#[derive(clap::Args, Clone, Copy)]
pub struct Format {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Format {
    pub fn print(self, record: &impl Serialize, text: impl Display) -> Result<()> {
        if self.json { print(serde_json::to_string(record)?) } else { print(text) }
    }
}

/// Prints a line of results.
pub fn print(text: impl Display) -> Result<()> {
    let mut output = io::stdout().lock();
    writeln!(output, "{text}").and_then(|()| output.flush()).context("cannot write the output")
}

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Prints one line on standard error, with any control characters of a user's text made harmless.
pub fn tell(text: impl Display) {
    let escape = |symbol: char| {
        if is_unruly(symbol) { symbol.escape_default().collect() } else { symbol.to_string() }
    };
    // With standard error gone there is nobody to tell, and the work can go on.
    let _ = writeln!(io::stderr(), "{}", text.to_string().chars().map(escape).collect::<String>());
}

/// A failure whose causes have been printed as they came.
#[derive(Debug)]
pub struct Told;

impl Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("see the errors above")
    }
}

impl std::error::Error for Told {}

pub fn exit_status(result: Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    // A reader such as `head` has all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if !error.is::<Told>() {
        tell(format_args!("error: {error:#}"));
    }
    ExitCode::FAILURE
}

/// tract panics on some malformed graphs. That is caught and reported as an error, so it need not be printed too.
pub fn quieten_tract() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !reversi_onnx::is_guarded() {
            print(panic);
        }
    }));
}
