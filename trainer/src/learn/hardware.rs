//! The device and the threads that a config asks for.

use std::{fmt, thread};

use candle_core::Device;
use rayon::{ThreadPool, ThreadPoolBuilder};
use reversi_core::model::Design;

use crate::{
    TrainError,
    config::{Config, DeviceChoice},
    error::Result,
};

pub(crate) struct Hardware {
    pub device: Device,
    pub pool: ThreadPool,
    /// Why a build for CUDA fell back on the CPU.
    fallback: Option<String>,
}

impl Hardware {
    pub fn new(config: &Config) -> Result<Self> {
        let no_gpu = |cause: String| TrainError::Hardware(format!("run.device is \"cuda\", but {cause}"));
        let mut fallback = None;
        let device = match (config.run.device, config.model.architecture) {
            (DeviceChoice::Cuda, Design::Sites) => {
                return Err(no_gpu("a `sites` network runs on the CPU alone".into()));
            }
            (DeviceChoice::Cuda, _) => Self::gpu().map_err(no_gpu)?,
            (DeviceChoice::Auto, Design::Resnet) => Self::gpu().unwrap_or_else(|cause| {
                fallback = cfg!(feature = "cuda").then_some(cause);
                Device::Cpu
            }),
            _ => Device::Cpu,
        };
        let threads = match config.run.threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads,
        };
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        let pool =
            pool.map_err(|error| TrainError::Hardware(format!("cannot start {threads} threads: {error}")))?;
        Ok(Self { device, pool, fallback })
    }

    /// The first GPU, or why there is none.
    pub fn gpu() -> Result<Device, String> {
        if !cfg!(feature = "cuda") {
            return Err("this program was built without CUDA; build it with `--features cuda`".into());
        }
        let first_line =
            |error: candle_core::Error| error.to_string().lines().next().unwrap_or_default().to_owned();
        Device::new_cuda(0).map_err(|error| format!("no GPU can be used: {}", first_line(error)))
    }
}

impl fmt::Display for Hardware {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let threads = self.pool.current_num_threads();
        let device = if self.device.is_cuda() { "cuda" } else { "cpu" };
        write!(f, "{device}, {threads} thread{}", if threads == 1 { "" } else { "s" })?;
        self.fallback.iter().try_for_each(|cause| write!(f, "; {cause}"))
    }
}
