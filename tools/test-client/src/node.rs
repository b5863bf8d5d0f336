//! One `kalah serve` process on loopback.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

/// Flags that let one address act as many visitors.
pub const NO_LIMITS: [&str; 4] = [
    "--rooms-per-hour=1000000",
    "--tables-per-minute=100000000",
    "--requests-per-minute=1000000000",
    "--sockets-per-address=1000000",
];

pub struct Node {
    /// As `127.0.0.1:PORT`. A restart keeps it.
    pub address: String,
    binary: PathBuf,
    flags: Vec<String>,
    log: NamedTempFile,
    child: Child,
}

impl Node {
    /// Starts a server, and returns once it is listening. If it will not start, the error is its log.
    pub fn start(binary: impl AsRef<Path>, database: &str, flags: &[&str]) -> Result<Self> {
        let (binary, log) = (binary.as_ref().to_owned(), NamedTempFile::new()?);
        let flags: Vec<_> =
            ["--database", database].iter().chain(flags).map(|&f| f.to_owned()).collect();
        let (child, address) = launch(&binary, "127.0.0.1:0", &flags, log.path())?;
        Ok(Self { address, binary, flags, log, child })
    }

    /// SIGKILL: no chance to tidy up.
    pub fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }

    /// SIGTERM, as a service manager would send.
    pub fn stop(&mut self) -> Result<ExitStatus> {
        kill_process(self.pid(), Signal::TERM)?;
        Ok(self.child.wait()?)
    }

    pub fn restart(&mut self) -> Result<()> {
        self.kill();
        self.child = launch(&self.binary, &self.address, &self.flags, self.log.path())?.0;
        Ok(())
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.log.path()).unwrap_or_default()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(binary: &Path, listen: &str, flags: &[String], log: &Path) -> Result<(Child, String)> {
    let mut child = Command::new(binary)
        .args(["serve", "--listen", listen])
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(fs::File::options().append(true).open(log)?)
        .spawn()
        .with_context(|| format!("cannot run {}", binary.display()))?;
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut line)?;
    match line.trim().strip_prefix("listening on http://") {
        Some(address) => Ok((child, address.to_owned())),
        None => anyhow::bail!("{}: {}", child.wait()?, fs::read_to_string(log)?),
    }
}
