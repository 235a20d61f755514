//! The binary, run as its users run it.

mod arena;
mod binary;
mod brain;
mod chess_commands;
mod coaching;
mod games;
mod go_commands;
mod go_gtp;
mod gomoku_arena;
mod gomoku_models;
mod gomoku_records;
mod gomoku_training;
mod installed;
mod levels;
mod protocols;
mod provenance;
mod records;
mod recovery;
mod released;
mod research;
mod stored;
mod training;
mod uci;
mod workers;
