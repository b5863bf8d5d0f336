//! Opening and migrating the database.

use std::path::{Path, absolute};

use anyhow::{anyhow, bail};
use sqlx::{AnyPool, Executor, any::AnyPoolOptions, migrate::MigrateError};
use url::Url;

/// A pool of one connection for writes, since SQLite has one writer, and a pool for reads.
pub(super) async fn open(database: &str) -> anyhow::Result<(AnyPool, AnyPool)> {
    sqlx::any::install_default_drivers();
    let url = sqlite_url(database)?;
    let writes = pool(1).connect(&url).await?;
    sqlx::migrate!().run(&writes).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => anyhow!("it was written by a newer release of Kalah"),
        error => error.into(),
    })?;
    writes.execute("PRAGMA journal_mode = WAL").await?;
    // A database that cannot be written is better found now than at someone's first move.
    writes.execute("DELETE FROM holders WHERE browser = ''").await?;
    Ok((writes, pool(2).connect(&url).await?))
}

fn pool(size: u32) -> AnyPoolOptions {
    AnyPoolOptions::new().max_connections(size).test_before_acquire(false).after_connect(
        |connection, _| {
            Box::pin(async { connection.execute("PRAGMA synchronous = FULL").await.map(drop) })
        },
    )
}

fn sqlite_url(database: &str) -> anyhow::Result<String> {
    let path = database.trim_start_matches("sqlite://").trim_start_matches("sqlite:");
    if path.contains("://") {
        bail!("expected the path of a SQLite file");
    }
    let path = absolute(Path::new(path))?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let file = Url::from_file_path(&path).map_err(|()| anyhow!("this is not a file's path"))?;
    Ok(format!("sqlite://{}?mode=rwc", file.path()))
}
