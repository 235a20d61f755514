//! The items of `worker`.

use std::time::Duration;

use reversi_engine::search::Clock;
use reversi_web::{
    messages::{Reply, Request},
    worker::{MOVE_TIME, Worker},
};

fn worker() {
    let _: fn(usize) -> Worker = Worker::new;
    let _: fn(&mut Worker, Request) -> Option<Reply> = Worker::receive;
    let _: fn(&Worker) -> bool = Worker::is_busy;
    let _: fn(&mut Worker, &dyn Clock) -> Option<Reply> = Worker::work;
}

fn worker_traits(it: Worker) -> impl Send + Sync + Unpin {
    it
}

fn functions_and_constants() {
    let _: Duration = MOVE_TIME;
}
