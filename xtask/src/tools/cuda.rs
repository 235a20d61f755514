//! NVIDIA's compiler and libraries, from conda-forge.

use std::{env, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};

use super::{cache, conda::Conda, path_with};

const VERSION: &str = "12.9";

/// `cuda-nvcc` brings a C++ compiler that it accepts, and `cuda-driver-dev` a stand-in for the driver to link to.
const PACKAGES: [&str; 6] =
    ["cuda-nvcc", "cuda-cudart-dev", "cuda-driver-dev", "cuda-nvrtc-dev", "libcublas-dev", "libcurand-dev"];

/// A toolkit in our cache.
pub struct CudaToolkit(PathBuf);

impl CudaToolkit {
    /// Installs it, unless it is there.
    pub fn install() -> Result<Self> {
        ensure!(cfg!(target_os = "linux"), "the CUDA build can only be checked on Linux");
        let prefix = cache(&format!("cuda-{VERSION}"))?;
        if !PACKAGES.iter().all(|package| Conda::has(&prefix, package)) {
            let conda = Conda::find()
                .context("nvcc comes from conda-forge: put micromamba, mamba or conda on PATH")?;
            let version = format!("cuda-version={VERSION}");
            conda.install(&prefix, &[&[version.as_str()], &PACKAGES[..]].concat())?;
        }
        Ok(Self(prefix))
    }

    /// Makes a Cargo build use this toolkit.
    pub fn offer_to<'a>(&self, cargo: &'a mut Command) -> Result<&'a mut Command> {
        let bin = self.0.join("bin");
        Ok(cargo
            .env("PATH", path_with(std::slice::from_ref(&bin))?)
            .env("CUDA_HOME", &self.0)
            .env("NVCC", bin.join("nvcc"))
            .env("NVCC_CCBIN", bin.join(format!("{}-conda-linux-gnu-g++", env::consts::ARCH))))
    }
}
