//! The `sites` network, for boards of any size. A site is a place where a move can be made.
//!
//! Each site sums a few rows of a table, which the game picks, and clips the sum. The sites are pooled by sum and by
//! maximum into two hidden layers, which give the result. A move's logit is its site's channels times a query that
//! the first hidden layer gives.
//!
//! A game may add one wide sum of rows for the board as a whole, which also feeds the first hidden layer.
//!
//! In a game of [`Territory`], some rounds come before the pooling, and each mixes every site with its neighbours
//! and its group. Further queries then give each cell's owner and the opponent's reply.

mod board;
mod file;
mod graph;
mod head;
mod kernel;
mod layout;
mod mixer;
mod network;
mod set;
mod weights;

pub use layout::{GraphPicks, Picked, Sited, SitesLayout};
pub use mixer::neighbours;
pub use network::SitesNetwork;
pub use set::SiteSet;
pub use weights::{BoardWeights, Shape, SitesWeights, Territory};
