//! The worker of Go of Life, as a WebAssembly module.

reversi_web::export_worker!(reversi_web::games::go_of_life::Worker);
