//! A real Slurm of one node, on loopback, that lives in one folder and ends when dropped.

use std::{
    env,
    ffi::OsStr,
    fs::{self, File},
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

use crate::process::Run;

/// Room for a trainer and two workers, however many cores there really are.
pub const CPUS: u32 = 3;

/// A job in this partition pre-empts those in the default one.
pub const URGENT: &str = "urgent";

/// Guards against a hang, and is no test of speed.
const PATIENCE: Duration = Duration::from_secs(300);

/// The daemons, and the way to reach them and no other cluster.
pub struct Cluster {
    folder: PathBuf,
    daemons: Vec<(&'static str, Child)>,
}

impl Cluster {
    /// Starts the daemons as the present user, with their files and logs in `folder`.
    pub fn start(folder: &Path) -> Result<Self> {
        let mut cluster = Self { folder: folder.into(), daemons: Vec::new() };
        let at = |name: &str| folder.join(name);
        fs::write(at("slurm.conf"), configuration(folder)?).context("cannot write slurm.conf")?;

        cluster.command(program("mungekey")?).arg("--keyfile").arg(at("munge.key")).read()?;
        let files =
            ["socket", "key-file", "pid-file", "seed-file"].into_iter().zip(["socket", "key", "pid", "seed"]);
        let files = files.map(|(option, file)| format!("--{option}={}/munge.{file}", folder.display()));
        // Unforced, munged insists on a socket that every user can reach.
        cluster.spawn("munged", files.chain(["--foreground".into(), "--force".into()]))?;
        cluster.wait_until("munged listens", |_| Ok(at("munge.socket").exists()))?;

        cluster.spawn("slurmctld", ["-D"])?;
        cluster.spawn("slurmd", ["-D", "-N", "localhost"])?;
        cluster.wait_until("the node is idle", |cluster| {
            Ok(cluster.client("sinfo --noheader --format=%T").probe().as_deref() == Some("idle"))
        })?;
        Ok(cluster)
    }

    /// A command for which this is the only cluster.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let theirs = ["SLURM", "SBATCH_", "SCANCEL_", "SCONTROL_", "SINFO_", "SQUEUE_"];
        for (name, _) in env::vars_os() {
            if theirs.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
                command.env_remove(name);
            }
        }
        command.current_dir(&self.folder).env("SLURM_CONF", self.folder.join("slurm.conf"));
        command
    }

    /// One of Slurm's commands, with arguments that hold no spaces.
    pub fn client(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = self.command(words.next().unwrap_or_default());
        command.args(words);
        command
    }

    /// Whether no job waits or runs.
    pub fn is_idle(&self) -> Result<bool> {
        Ok(self.client("squeue --noheader").read()?.is_empty())
    }

    /// One field of a job, as `squeue --Format` names it. An ended job is remembered for an hour.
    pub fn job(&self, id: &str, field: &str) -> Result<String> {
        self.client(&format!("squeue --noheader --states=all --jobs={id} --Format={field}")).read()
    }

    /// Says what is awaited, and waits until it holds.
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> Result<bool>) -> Result<()> {
        eprintln!("Waiting until {what}");
        let start = Instant::now();
        while !holds(self)? {
            for (name, daemon) in &mut self.daemons {
                if let Some(status) = daemon.try_wait()? {
                    bail!("{name} ended ({status})");
                }
            }
            if start.elapsed() > PATIENCE {
                bail!("gave up waiting until {what}");
            }
            thread::sleep(Duration::from_millis(250));
        }
        Ok(())
    }

    /// The same, for something that takes a job to bring about.
    pub fn work_until(&mut self, what: &str, holds: impl Fn() -> bool) -> Result<()> {
        self.wait_until(what, |cluster| {
            ensure!(!cluster.is_idle()?, "every job ended before {what}");
            Ok(holds())
        })
    }

    fn spawn(&mut self, name: &'static str, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<()> {
        let log = File::create(self.folder.join(format!("{name}.log")))?;
        let daemon =
            self.command(program(name)?).args(arguments).stdout(log.try_clone()?).stderr(log).spawn();
        self.daemons.push((name, daemon.with_context(|| format!("cannot start {name}"))?));
        Ok(())
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Jobs would outlive the daemons.
        if self.daemons.iter().any(|(name, _)| *name == "slurmd") && !self.is_idle().unwrap_or(true) {
            self.client("scancel --me").probe();
            self.wait_until("the cancelled jobs are gone", Self::is_idle).ok();
        }
        for (_, daemon) in self.daemons.iter_mut().rev() {
            daemon.kill().and_then(|()| daemon.wait()).ok();
        }
    }
}

/// Debian keeps the daemons off an ordinary user's PATH.
fn program(name: &str) -> Result<PathBuf> {
    let found = which::which(name).or_else(|_| which::which(Path::new("/usr/sbin").join(name)));
    found.ok().with_context(|| {
        format!("{name} is missing: install Slurm and MUNGE (`apt-get install slurm-wlm munge`)")
    })
}

fn configuration(folder: &Path) -> Result<String> {
    let user = Command::new("id").arg("-un").read()?;
    let free = || TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).context("no port is free on loopback");
    let (controller, node) = (free()?, free()?);
    let (controller_port, node_port) = (controller.local_addr()?.port(), node.local_addr()?.port());
    let folder = folder.display();
    Ok(format!(
        "ClusterName=reversi
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser={user}
SlurmdUser={user}
# A requeued job waits for its credential to expire.
AuthInfo=socket={folder}/munge.socket,cred_expire=10
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SlurmdParameters=config_overrides
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
PreemptType=preempt/partition_prio
PreemptMode=REQUEUE
MinJobAge=3600
NodeName=localhost NodeAddr=127.0.0.1 CPUs={CPUS} RealMemory=16384
PartitionName=main Nodes=localhost Default=YES PriorityTier=1
PartitionName={URGENT} Nodes=localhost PriorityTier=2
"
    ))
}
