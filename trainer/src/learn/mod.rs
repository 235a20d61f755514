//! The networks in Candle, and how they learn.

mod hardware;
mod head;
mod lines;
mod loss;
mod model;
mod parameters;
mod resnet;
mod resnet_file;
mod sites;
mod table;
mod tower;

pub(crate) use hardware::Hardware;
pub(crate) use loss::Totals;
pub(crate) use model::{Model, Pace, Rates, new_model, shape_of};
pub(crate) use resnet_file::FoldedResnet;

pub(crate) use crate::prediction::Prediction;

#[cfg(test)]
mod tests;
