//! Gomoku's tests, in one binary.

mod cases;
mod network;
mod reference;
mod rules;
mod samples;
mod tactics;
