//! What a run was started with: the source code, and the machine.

use std::{collections::BTreeMap, env, process::Command, thread};

use serde::{Deserialize, Serialize};
use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

/// What the program knows of its own build.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Build {
    /// The commit that it was built from, if it was built in a checkout.
    pub commit: Option<String>,
    /// Whether its source differed from that commit.
    pub modified: bool,
    /// The versions of the program, the compiler and the main libraries, by name.
    pub versions: BTreeMap<String, String>,
}

/// The state of the project's checkout, if the program runs inside one.
pub(crate) struct Source {
    pub commit: String,
    /// Changes to tracked files, and the names of untracked ones. Empty if there are none.
    pub diff: String,
}

fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
}

impl Source {
    /// `None` outside a checkout, and in one that lacks the build's commit, which is some other project's.
    pub fn find(build: &Build) -> Option<Self> {
        let git = |arguments: &[&str]| output("git", arguments);
        git(&["cat-file", "-e", build.commit.as_deref()?])?;
        let untracked =
            git(&["ls-files", "--others", "--exclude-standard", "--directory", "--full-name", ":/"])?;
        let mut diff: String = untracked.lines().map(|name| format!("Untracked: {name}\n")).collect();
        diff += &git(&["diff", "--no-color", "--no-ext-diff", "HEAD"])?;
        Some(Self { commit: git(&["rev-parse", "HEAD"])?.trim().into(), diff })
    }
}

pub(crate) fn host() -> String {
    System::host_name().unwrap_or_else(|| "unknown".into())
}

/// The machine, and the job on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Environment {
    host: String,
    system: String,
    cpu: String,
    cores: usize,
    memory_bytes: u64,
    /// Each GPU's name, memory and driver.
    gpus: Vec<String>,
    slurm: BTreeMap<String, String>,
}

impl Environment {
    pub fn read() -> Self {
        let wanted = RefreshKind::nothing()
            .with_cpu(CpuRefreshKind::nothing())
            .with_memory(MemoryRefreshKind::everything());
        let system = System::new_with_specifics(wanted);
        let gpus =
            output("nvidia-smi", &["--query-gpu=name,memory.total,driver_version", "--format=csv,noheader"]);
        let slurm = ["CLUSTER_NAME", "JOB_ID", "JOB_NAME", "JOB_PARTITION", "JOB_NODELIST", "RESTART_COUNT"]
            .map(|name| format!("SLURM_{name}"));
        Self {
            host: host(),
            system: format!("{} {}", System::long_os_version().unwrap_or_default(), env::consts::ARCH),
            cpu: system.cpus().first().map(|cpu| cpu.brand().trim().into()).unwrap_or_default(),
            cores: thread::available_parallelism().map_or(1, usize::from),
            memory_bytes: system.total_memory(),
            gpus: gpus.unwrap_or_default().lines().map(String::from).collect(),
            slurm: slurm
                .into_iter()
                .filter_map(|name| env::var(&name).ok().map(|value| (name, value)))
                .collect(),
        }
    }
}
