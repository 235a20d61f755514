//! Proof that the binary compiles and links with the `cuda` feature, which takes no GPU.

use std::process::Command;

use anyhow::Result;

use crate::{
    process::Run,
    project::{Project, cheaply},
    tools::CudaToolkit,
};

/// What the kernels are compiled for where no GPU says otherwise: the H100 and H200.
const COMPUTE_CAPABILITY: &str = "90";

/// Builds as cheaply as still gives a whole binary, and prints its path.
pub fn check(project: &Project) -> Result<()> {
    let toolkit = CudaToolkit::install()?;
    let target = project.target.join("cuda");
    let mut build = project.cargo("build --package reversi --features cuda");
    toolkit.offer_to(&mut build)?.env("CARGO_TARGET_DIR", &target);
    // Most of the time would go into optimising Candle's kernels for quantised language models.
    cheaply(&mut build).env("NVCC_APPEND_FLAGS", "--Ofast-compile=max");
    let has_gpu = Command::new("nvidia-smi").arg("--list-gpus").probe().is_some();
    if !has_gpu && std::env::var_os("CUDA_COMPUTE_CAP").is_none() {
        build.env("CUDA_COMPUTE_CAP", COMPUTE_CAPABILITY);
    }
    build.run()?;
    println!("Compiled and linked {}, unoptimised", target.join("debug/reversi").display());
    Ok(())
}
