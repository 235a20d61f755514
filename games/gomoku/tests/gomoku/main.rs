//! Gomoku's tests, in one binary.

mod alpha_beta;
mod cases;
mod network;
mod records;
mod reference;
mod review;
mod rules;
mod samples;
mod solver;
mod tactics;
