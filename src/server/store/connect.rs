//! Naming, opening and migrating the database.

use std::{
    fmt,
    path::{PathBuf, absolute},
    str::FromStr,
};

use anyhow::anyhow;
use sqlx::{AnyPool, Executor, any::AnyPoolOptions, migrate::MigrateError};
use url::Url;

use super::TIMEOUT;

#[derive(Clone, Debug)]
pub(crate) enum Database {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl FromStr for Database {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.parse()?)),
            Some(("sqlite", path)) => Ok(Self::Sqlite(absolute(path)?)),
            Some(_) => Err(anyhow!("expected a file's path or a postgres:// address")),
            None => Ok(Self::Sqlite(absolute(text)?)),
        }
    }
}

/// Leaves out the parts of an address that may hold a password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                write!(
                    f,
                    "postgres://{}",
                    &url[url::Position::BeforeHost..url::Position::AfterPath]
                )
            }
        }
    }
}

pub(super) async fn open(database: &Database) -> anyhow::Result<AnyPool> {
    sqlx::any::install_default_drivers();
    // Whatever the database's own default, a commit returns only once it is on disk.
    let (url, durable) = match database {
        Database::Sqlite(path) => {
            path.parent().map(std::fs::create_dir_all).transpose()?;
            let file =
                Url::from_file_path(path).map_err(|()| anyhow!("this is not a file's path"))?;
            (format!("sqlite://{}?mode=rwc", file.path()), "PRAGMA synchronous = FULL")
        }
        Database::Postgres(url) => (
            url.to_string(),
            "SELECT set_config('synchronous_commit', 'on', false)
             WHERE current_setting('synchronous_commit') = 'off'",
        ),
    };
    // A pool would hide why a connection failed behind its own timeout.
    let mut first = <sqlx::AnyConnection as sqlx::Connection>::connect(&url).await?;
    // sqlx locks PostgreSQL while it migrates, so nodes may start together.
    sqlx::migrate!().run(&mut first).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => anyhow!("it was written by a newer release of Kalah"),
        error => anyhow!("{error}"),
    })?;
    if matches!(database, Database::Sqlite(_)) {
        first.execute("PRAGMA journal_mode = WAL").await?;
    }
    // A database that cannot be written is better found now than at someone's first move.
    first.execute("DELETE FROM holders WHERE browser = ''").await?;

    let pool = AnyPoolOptions::new().max_connections(5).acquire_timeout(TIMEOUT).after_connect(
        move |connection, _| Box::pin(async move { connection.execute(durable).await.map(drop) }),
    );
    Ok(pool.connect(&url).await?)
}
