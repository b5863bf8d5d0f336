//! A throwaway PostgreSQL on loopback.

use std::{
    env, fs,
    io::Write,
    net::TcpListener,
    os::unix::{fs::chown, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command},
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
            return left_out("PostgreSQL");
        };

        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let postgres = Self { programs, folder: TempDir::new()?, port };
        if is_root() {
            chown(postgres.folder.path(), Some(NOBODY), Some(NOBODY))?;
        }
        postgres
            .run("initdb", &["--username=kalah", "--auth=trust", "--encoding=UTF8", "--no-sync"])?;
        let folder = postgres.folder().display();
        let settings = format!(
            "port={port}\nlisten_addresses='127.0.0.1'\nunix_socket_directories='{folder}'\n"
        );
        fs::write(postgres.folder.path().join("data/postgresql.auto.conf"), settings)?;
        postgres.resume()?;
        Ok(Some(postgres))
    }

    pub fn url(&self) -> String {
        format!("postgres://kalah@127.0.0.1:{}/postgres", self.port)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Holds its socket, and its files under `data`.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Starts PgBouncer with its default settings. `None` if it is not installed, which in CI is an error.
    pub fn behind_pgbouncer(&self, port: u16) -> Result<Option<impl Drop>> {
        struct Running(Child);
        impl Drop for Running {
            fn drop(&mut self) {
                _ = self.0.kill();
                _ = self.0.wait();
            }
        }
        const PROGRAM: &str = "/usr/sbin/pgbouncer";
        if !Path::new(PROGRAM).exists() {
            return left_out("PgBouncer");
        }
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={} user=kalah\n[pgbouncer]\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nauth_type = any\nunix_socket_dir =\n",
            self.port
        );
        fs::write(self.folder().join("pgbouncer.ini"), settings)?;
        Ok(Some(Running(self.command(PROGRAM).args(["--quiet", "pgbouncer.ini"]).spawn()?)))
    }

    /// Stops without a checkpoint, as in a crash.
    pub fn crash(&self) -> Result<()> {
        self.run("pg_ctl", &["stop", "--mode=immediate"])
    }

    pub fn resume(&self) -> Result<()> {
        self.run("pg_ctl", &["start", "--log=log"])
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(self.folder.path()).env("PGDATA", "data");
        if is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    fn run(&self, program: &str, args: &[&str]) -> Result<()> {
        let output = self.command(program).args(args).output()?;
        ensure!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(())
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        _ = self.crash();
    }
}

fn left_out<T>(program: &str) -> Result<Option<T>> {
    ensure!(env::var_os("CI").is_none(), "CI must have {program} installed");
    // Written directly, since the test runner hides `eprintln!` when a test passes.
    writeln!(std::io::stderr(), "{program} is not installed, so its tests are left out")?;
    Ok(None)
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}
