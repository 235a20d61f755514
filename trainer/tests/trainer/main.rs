//! The trainer, through its public items.

mod released;
