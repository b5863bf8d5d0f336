//! A throwaway PostgreSQL on loopback.

use std::{
    env, fs,
    io::Write,
    net::TcpListener,
    os::unix::{fs::chown, process::CommandExt},
    path::PathBuf,
    process::Command,
};

use anyhow::{Result, ensure};
use tempfile::TempDir;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Postgres {
    programs: PathBuf,
    folder: TempDir,
    port: u16,
}

impl Postgres {
    /// `None`, with a word on why, if PostgreSQL is not installed. In CI that is an error.
    pub fn start() -> Result<Option<Self>> {
        let found = Command::new("pg_config").arg("--bindir").output().ok();
        let programs =
            found.map(|output| PathBuf::from(String::from_utf8_lossy(&output.stdout).trim()));
        let Some(programs) = programs.filter(|programs| programs.join("initdb").exists()) else {
            ensure!(env::var_os("CI").is_none(), "CI must have PostgreSQL installed");
            // Written directly, since the test runner hides `eprintln!` when a test passes.
            writeln!(std::io::stderr(), "PostgreSQL is not installed, so its tests are left out")?;
            return Ok(None);
        };

        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let postgres = Self { programs, folder: TempDir::new()?, port };
        if is_root() {
            chown(postgres.folder.path(), Some(NOBODY), Some(NOBODY))?;
        }
        postgres
            .run("initdb", &["--username=kalah", "--auth=trust", "--encoding=UTF8", "--no-sync"])?;
        let settings =
            format!("port={port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories=''\n");
        fs::write(postgres.folder.path().join("data/postgresql.auto.conf"), settings)?;
        postgres.resume()?;
        Ok(Some(postgres))
    }

    pub fn url(&self) -> String {
        format!("postgres://kalah@127.0.0.1:{}/postgres", self.port)
    }

    /// Stops without a checkpoint, as in a crash.
    pub fn crash(&self) -> Result<()> {
        self.run("pg_ctl", &["stop", "--mode=immediate"])
    }

    pub fn resume(&self) -> Result<()> {
        self.run("pg_ctl", &["start", "--log=log"])
    }

    fn run(&self, program: &str, args: &[&str]) -> Result<()> {
        let mut command = Command::new(self.programs.join(program));
        command.args(args).current_dir(self.folder.path()).env("PGDATA", "data");
        if is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        let output = command.output()?;
        ensure!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        _ = self.crash();
    }
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}
