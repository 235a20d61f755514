//! The page and its worker for any game. Each module uses only those before it: `spelling`, `custom`, `hosted`,
//! `messages`, `state`, `worker`, `page`, and then what some games share: `chances`, `files`, `goban`.

pub mod chances;
pub mod custom;
#[cfg(test)]
pub mod desk;
pub mod files;
pub mod goban;
pub mod hosted;
pub mod messages;
#[cfg(feature = "page")]
pub mod page;
pub mod spelling;
pub mod state;
pub mod worker;
