//! Chess's worker, as a WebAssembly module.

reversi_web::export_worker!(reversi_web::games::chess::Worker);
