//! Runs the binary in a scratch folder.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

pub const REVERSI: &str = env!("CARGO_BIN_EXE_reversi");

/// A quick run on one thread, whose generations have 100 games each.
pub const QUICK: &str =
    "-c smoke4x4 --set run.threads=1 --set selfplay.games=100 --set evaluate.games=4 --set run.generations=6";

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../fixtures").join(name)
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A process that ends with the test, whatever becomes of that.
pub struct Running(pub Child);

impl Running {
    /// Waits until `condition` holds. The process must not end first.
    pub fn until(&mut self, condition: impl Fn() -> bool) {
        while !condition() {
            assert!(self.0.try_wait().unwrap().is_none() || condition(), "the process has ended");
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Copies a file or a whole folder in.
    pub fn copy(&self, from: &Path, name: &str) {
        let Ok(entries) = fs::read_dir(from) else { return self.write(name, fs::read(from).unwrap()) };
        fs::create_dir_all(self.path(name)).unwrap();
        for entry in entries.map(Result::unwrap) {
            self.copy(&entry.path(), &format!("{name}/{}", entry.file_name().display()));
        }
    }

    pub fn metrics(&self, run: &str) -> Vec<Value> {
        json_lines(&text(&self.read(&format!("{run}/metrics.jsonl"))))
    }

    pub fn manifest(&self, run: &str) -> Value {
        serde_json::from_slice(&self.read(&format!("{run}/run.json"))).unwrap()
    }

    /// The binary with these arguments, split as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(REVERSI);
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn spawn(&self, line: &str) -> Running {
        Running(self.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    pub fn feed(&self, line: &str, input: &[u8]) -> Output {
        let mut command = self.command(line);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        child.wait_with_output().unwrap()
    }

    /// The standard output and standard error of a command that must succeed.
    #[track_caller]
    pub fn run(&self, line: &str) -> (String, String) {
        let output = self.feed(line, b"");
        assert!(output.status.success(), "{line}: {}", text(&output.stderr));
        (text(&output.stdout), text(&output.stderr))
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        json_lines(&self.run(&format!("{line} --json")).0).remove(0)
    }

    /// Checks that a command ends with status 1 and one line, which holds `cause`.
    #[track_caller]
    pub fn refuses(&self, line: &str, cause: &str) {
        let output = self.feed(line, b"");
        let error = text(&output.stderr);
        assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1), "{line}: {error}");
        assert!(error.starts_with("error: ") && error.contains(cause), "{line}: {error}");
    }
}
