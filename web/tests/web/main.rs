//! The page's state and the worker, through their public items.

mod released;
