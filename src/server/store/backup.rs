//! Copies a SQLite file out of a live site, or back into a stopped one.

use std::{
    fs::{self, File},
    os::unix::fs::{MetadataExt, chown},
    path::{Path, absolute},
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{
    Connection, ErrorCode, OpenFlags,
    backup::{Backup, StepResult},
};

use super::{
    Database,
    migrations::{MIGRATIONS, NEWER},
    sqlite::{beside, connect, lock},
};

const LOG_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];

/// `file` is replaced only once its successor is whole and on disk.
pub(crate) fn backup(database: &Database, file: &Path) -> Result<()> {
    let (path, file) = (sqlite_path(database, "pg_dump")?, absolute(file)?);
    let source =
        open_existing(path).with_context(|| format!("cannot read the database at {database}"))?;
    let is_a_site =
        (beside(&file, ".lock").exists() && lock(&file).is_err()) || beside(&file, "-wal").exists();
    ensure!(!is_a_site && !is_same(path, &file), "{} is a site's own database", file.display());

    let partial = beside(&file, &format!(".{}.partial", std::process::id()));
    let copy = || -> Result<()> {
        File::create(&partial)?.set_permissions(fs::metadata(path)?.permissions())?;
        // One read of one moment, where SQLite's page-by-page copy starts again at every move.
        source.execute("VACUUM INTO ?1", [partial.to_str().context("its name is not UTF-8")?])?;
        File::open(&partial)?.sync_all()?;
        fs::rename(&partial, &file)?;
        Ok(File::open(file.parent().context("it is not a file's path")?)?.sync_all()?)
    };
    copy()
        .inspect_err(|_| _ = fs::remove_file(&partial))
        .with_context(|| format!("cannot copy {database} to {}", file.display()))
}

/// Writes through SQLite, in one transaction, so that no old log is replayed over the result.
pub(crate) fn restore(database: &Database, file: &Path) -> Result<()> {
    let path = sqlite_path(database, "pg_restore")?;
    let source =
        open_sound(file).with_context(|| format!("cannot restore from {}", file.display()))?;
    ensure!(!is_same(path, file), "{} is the database itself", file.display());
    let copy = || {
        let mut target = connect(path)?;
        let sql = "SELECT count(*) = 0 OR sum(name = 'holders') FROM sqlite_schema";
        if !target.query_row(sql, [], |row| row.get(0))? {
            return Ok(Err("it is some other program's database"));
        }
        let done = Backup::new(&source, &mut target)?.step(-1)? == StepResult::Done;
        rusqlite::Result::Ok(done.then_some(()).ok_or("another program is writing to it"))
    };
    let replace = || -> Result<()> {
        let (_lock, existed) = (lock(path)?, path.exists());
        // A file that root makes must still be the site's to write.
        let owner = fs::metadata(if existed { path } else { path.parent().unwrap_or(path) })?;
        let mut outcome = copy();
        if let Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) =
            outcome.as_ref().err().and_then(rusqlite::Error::sqlite_error_code)
        {
            for suffix in
                LOG_FILES.into_iter().chain([""]).filter(|suffix| beside(path, suffix).exists())
            {
                fs::rename(beside(path, suffix), beside(path, &format!(".damaged{suffix}")))?;
            }
            outcome = copy();
        }
        outcome?.map_err(anyhow::Error::msg)?;
        _ = chown(path, Some(owner.uid()), Some(owner.gid()));
        eprintln!("{} {database}", if existed { "replaced" } else { "created" });
        Ok(())
    };
    replace().with_context(|| format!("cannot restore to {database}"))
}

fn sqlite_path<'a>(database: &'a Database, tool: &str) -> Result<&'a Path> {
    match database {
        Database::Sqlite(path) => Ok(path),
        Database::Postgres { .. } => bail!("this command is for SQLite; for PostgreSQL use {tool}"),
    }
}

fn is_same(path: &Path, other: &Path) -> bool {
    fs::canonicalize(path)
        .is_ok_and(|path| fs::canonicalize(other).is_ok_and(|other| path == other))
}

fn open_existing(path: &Path) -> Result<Connection> {
    fs::metadata(path)?;
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection
        .prepare("SELECT record FROM tables, _sqlx_migrations")
        .context("it is not a Kalah database")?;
    Ok(connection)
}

fn open_sound(file: &Path) -> Result<Connection> {
    let connection = open_existing(file)?;
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    ensure!(verdict == "ok", "it is damaged");
    let version: i64 =
        connection.query_row("SELECT max(version) FROM _sqlx_migrations", [], |row| row.get(0))?;
    ensure!(version <= MIGRATIONS.len() as i64, NEWER);
    Ok(connection)
}
