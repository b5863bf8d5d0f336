//! Runs a program and reports the processor time and memory that it took.

use std::fmt;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

#[derive(Clone, Copy)]
pub(crate) struct Usage {
    /// User and system time together.
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2} s, {} MB", self.cpu.as_secs_f64(), self.peak_bytes / 1_000_000)
    }
}

/// A program that will run in `folder`.
pub(crate) fn command_in(folder: &Path, binary: &Path) -> Result<Command> {
    let binary =
        binary.canonicalize().with_context(|| format!("cannot find {}", binary.display()))?;
    let mut command = Command::new(binary);
    command.current_dir(folder);
    Ok(command)
}

/// Runs a program to its end on `input`, and returns what it printed.
pub(crate) fn run(command: &mut Command, input: &str) -> Result<(String, Usage)> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let child = command.stdin(stdin).stdout(Stdio::piped()).spawn();
    let mut child = child.with_context(|| format!("cannot start {command:?}"))?;
    let mut output = Vec::new();
    child.stdout.take().context("it has no output")?.read_to_end(&mut output)?;
    let usage = finish(&mut child).with_context(|| format!("{command:?} failed"))?;
    Ok((String::from_utf8_lossy(&output).into_owned(), usage))
}

pub(crate) fn finish(child: &mut Child) -> Result<Usage> {
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "it ended with {}", ended.status);
    Ok(Usage { cpu: ended.rusage.utime + ended.rusage.stime, peak_bytes: ended.rusage.maxrss })
}
