//! The `reversi` binary: arguments in, results out.

mod commands;
mod diagram;
mod game;
mod input;
mod output;
mod progress;
mod protocols;

use std::{env, ffi::OsString, path::Path, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};
use commands::{
    analyse, arena, bench, calibrate, completions, convert, fixtures, matches, openings, perft, play,
    puzzles, report, review, rungs, runs, serve, show, solve, training, tune,
};
use protocols::{gtp, nboard, piskvork, uci};
use reversi_host::shipped;

/// The system's allocator hands memory back between learning steps, which costs most of their time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Agents for Othello, Gomoku, Go of Life, Go and chess that learn from self-play alone.
#[derive(Parser)]
#[command(
    name = "reversi",
    version,
    after_help = "Examples:\n  reversi play\n  reversi review game.pgn\n  reversi train -c smoke4x4"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal, with hints and undo
    Play(play::Play),
    /// Serve the page on this machine
    Serve(serve::Serve),
    /// Show where each game of a file or a transcript ends
    Show(show::Show),
    /// Find what each move of a game was worth, and the worst mistakes
    Review(review::Review),
    /// Search a position deeply, or solve it
    Analyse(analyse::Analyse),
    /// Write games in another format
    Convert(convert::Convert),
    /// Draw puzzles from self-play
    Puzzles(puzzles::Puzzles),
    /// Solve endgames exactly
    Solve(solve::Solve),
    /// Play a match between two players
    Match(matches::Match),
    /// Rate players by a round robin; the same command again resumes
    Arena(arena::Arena),
    /// Pick and rate the levels of the ladder, or rate one model
    Calibrate(calibrate::Calibrate),
    /// Measure the fine scale of opponents between the levels
    Rungs(rungs::Rungs),
    /// Evolve the weights of the minimax baseline
    Tune(tune::Tune),
    /// List near-even openings
    Openings(openings::Openings),
    /// Play over the Go Text Protocol, on standard input and output
    Gtp(gtp::Gtp),
    /// Play and analyse for NBoard, on standard input and output
    Nboard(nboard::Nboard),
    /// Play Gomoku for a Piskvork or Gomocup manager, on standard input and output
    Piskvork(piskvork::Piskvork),
    /// Play and analyse chess over UCI, on standard input and output
    Uci(uci::Uci),
    /// Train a network by self-play; the same command again resumes
    Train(training::Train),
    /// Make a run's folder and first model, without training
    InitRun(training::InitRun),
    /// Play games for a run's trainer, as an independent worker
    Selfplay(training::Selfplay),
    /// Print a profile with all its layers resolved
    Config(runs::Config),
    /// Check a run folder's checksums and records
    ValidateRun(runs::ValidateRun),
    /// Draw a run's strength, losses and throughput, or compare runs on one page
    Report(report::Report),
    /// Write a checkpoint as an ONNX model
    Export(runs::Export),
    /// Write a run's positions and targets as NumPy arrays
    ExportData(runs::ExportData),
    /// Time the whole search, on the kernel and on tract
    Bench(bench::Bench),
    /// Time a profile's self-play and learning
    BenchTrain(bench::BenchTrain),
    /// Count the game tree from the start
    Perft(perft::Perft),
    /// Write the expectations that the engine's builds are tested against
    ExportFixtures(fixtures::ExportFixtures),
    /// Print a script with which a shell completes these commands
    Completions(completions::Completions),
}

/// Keeps Candle from splitting work itself, so that only the `run.threads` of the trainer run.
/// Otherwise it also counts the machine's cores anew for every matrix product.
#[allow(unsafe_code)]
fn confine_candle() {
    // SAFETY: the process has no other thread yet.
    unsafe { env::set_var("RAYON_NUM_THREADS", "1") };
}

/// The command line, with the command that the program's name implies if it has no arguments.
fn words() -> Vec<OsString> {
    let mut words: Vec<_> = env::args_os().collect();
    if let [program] = &words[..] {
        let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_uci = name.trim_end_matches(".exe").ends_with(uci::ENGINE_SUFFIX);
        words.extend(
            name.starts_with(piskvork::BRAIN_PREFIX)
                .then_some("piskvork")
                .or(is_uci.then_some("uci"))
                .map(Into::into),
        );
    }
    words
}

fn main() -> ExitCode {
    let command = Arguments::parse_from(words()).command;
    if matches!(command, Command::Train(_) | Command::Selfplay(_) | Command::BenchTrain(_)) {
        confine_candle();
    }
    output::quieten_tract();
    let result = match command {
        Command::Play(command) => command.run(),
        Command::Serve(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Analyse(command) => command.run(),
        Command::Rungs(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Nboard(command) => command.run(),
        Command::Completions(command) => command.run(Arguments::command()),
        Command::Match(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Arena(command) => command.run(),
        Command::Calibrate(command) => command.run(),
        Command::Tune(command) => command.run(),
        Command::Openings(command) => command.run(),
        Command::Gtp(command) => command.run(),
        Command::Piskvork(command) => command.run(),
        Command::Uci(command) => command.run(),
        Command::Train(command) => command.run(),
        Command::InitRun(command) => command.run(),
        Command::Selfplay(command) => command.run(),
        Command::Config(command) => command.run(),
        Command::ValidateRun(command) => command.run(),
        Command::Report(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::ExportData(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::BenchTrain(command) => command.run(),
        Command::Perft(command) => command.run(),
        Command::ExportFixtures(command) => command.run(),
    };
    output::exit_status(result)
}
