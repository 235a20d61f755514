//! A child process that answers commands, or is found to have crashed or hung.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

use crate::PlayerError;

/// Longer lines are cut into pieces, so that a program that never ends one cannot fill the memory.
const LONGEST_LINE: u64 = 4096;

/// How long a program that has ended or been told to quit gets to finish.
const GRACE: Duration = Duration::from_millis(500);

pub(super) struct Program {
    child: Child,
    output: Receiver<String>,
    /// The last line of its standard error, once that is closed.
    last_words: Receiver<String>,
    /// The command that ends it.
    farewell: &'static str,
    patience: Duration,
}

fn lines(stream: impl Read) -> impl Iterator<Item = String> {
    let mut stream = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        stream.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&count| count > 0)?;
        Some(String::from_utf8_lossy(&line).trim().to_owned())
    })
}

/// What an error calls a command, which may have several lines.
pub(super) fn first_line(command: &str) -> &str {
    command.lines().next().unwrap_or_default()
}

impl Program {
    pub fn start(
        command_line: &str,
        farewell: &'static str,
        patience: Duration,
    ) -> Result<Self, PlayerError> {
        // On Windows a backslash is part of a path, not an escape.
        let escaped = if cfg!(windows) { command_line.replace('\\', "\\\\") } else { command_line.into() };
        let words = shlex::split(&escaped).unwrap_or_default();
        let (program, arguments) = words
            .split_first()
            .ok_or_else(|| PlayerError::Start("its command has an unclosed quote".into()))?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|error| PlayerError::Start(format!("{program}: {error}")))?;

        let (stdout, stderr) = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        let ((to_output, output), (to_last_words, last_words)) = (sync_channel(64), channel());
        thread::spawn(move || lines(stdout).try_for_each(|line| to_output.send(line)));
        thread::spawn(move || {
            lines(stderr).filter(|line| !line.is_empty()).last().map(|line| to_last_words.send(line))
        });
        Ok(Self { child, output, last_words, farewell, patience })
    }

    fn send(&mut self, command: &str) -> std::io::Result<()> {
        self.child.stdin.as_mut().expect("it is piped").write_all(format!("{command}\n").as_bytes())
    }

    /// Sends a command that has no answer.
    pub fn tell(&mut self, command: &str) -> Result<(), PlayerError> {
        self.send(command).map_err(|_| self.ended(first_line(command)))
    }

    /// Sends a command, and skips lines until `read` finds the answer in one.
    pub fn ask<T>(&mut self, command: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, PlayerError> {
        let asked = Instant::now();
        self.tell(command)?;
        let command = first_line(command);
        loop {
            let left = self.patience.checked_sub(asked.elapsed()).ok_or(RecvTimeoutError::Timeout);
            let line = left.and_then(|left| self.output.recv_timeout(left)).map_err(|error| match error {
                RecvTimeoutError::Timeout => {
                    PlayerError::Silent { command: command.into(), waited: self.patience }
                }
                RecvTimeoutError::Disconnected => self.ended(command),
            })?;
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
        }
    }

    fn ended(&self, command: &str) -> PlayerError {
        let last_words = self.last_words.recv_timeout(GRACE).map(|line| format!(": {line:?}"));
        PlayerError::Ended { command: command.into(), last_words: last_words.unwrap_or_default() }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Each step fails only if the program has already gone.
        let _ = self.send(self.farewell);
        self.child.stdin = None;
        let _ = self.last_words.recv_timeout(GRACE);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
