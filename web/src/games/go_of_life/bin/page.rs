//! The page of Go of Life, as a WebAssembly module.

fn main() {
    reversi_web::games::go_of_life::start();
}
