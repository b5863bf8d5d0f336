//! The two databases behind one face. They share every statement but the commit's.

use std::{ops::Range, sync::Arc};

use super::{
    Cell, Database, Row, TIMEOUT,
    postgres::Pool,
    sqlite::{self, Sqlite},
    writer::Write,
};
use crate::server::Error;

/// SQL and its parameters.
pub(super) type Statement = (&'static str, Vec<Cell>);

#[derive(Clone)]
pub(super) enum Backend {
    Sqlite(Arc<Sqlite>),
    Postgres(Arc<Pool>),
}

impl Backend {
    pub(super) async fn open(database: &Database) -> anyhow::Result<Self> {
        Ok(match database {
            Database::Sqlite(path) => Self::Sqlite(Arc::new(Sqlite::open(path).await?)),
            Database::Postgres { options, .. } => {
                Self::Postgres(Arc::new(Pool::open(options).await?))
            }
        })
    }

    /// Reads one row by its key.
    pub(super) async fn find(&self, sql: &'static str, key: &[Cell]) -> Result<Option<Row>, Error> {
        Ok(match self {
            Self::Sqlite(sqlite) => sqlite::query(&sqlite.quick.lock(), sql, key)?.pop(),
            Self::Postgres(postgres) => postgres.query(sql, key).await?.pop(),
        })
    }

    pub(super) async fn query(
        &self,
        sql: &'static str,
        cells: Vec<Cell>,
    ) -> Result<Vec<Row>, Error> {
        match self.clone() {
            Self::Sqlite(sqlite) => {
                let rows = on_a_thread(move || sqlite::query(&sqlite.slow.lock(), sql, &cells));
                tokio::time::timeout(TIMEOUT, rows).await.map_err(|_| Error::Storage)?
            }
            Self::Postgres(postgres) => postgres.query(sql, &cells).await,
        }
    }

    pub(super) async fn change(&self, sql: &'static str, cells: Vec<Cell>) -> Result<(), Error> {
        self.change_all(vec![(sql, cells)]).await.map(drop)
    }

    /// Runs statements that write, each of which must stand on its own, and gives all that they return.
    pub(super) async fn change_all(&self, statements: Vec<Statement>) -> Result<Vec<Row>, Error> {
        match self.clone() {
            _ if statements.is_empty() => Ok(Vec::new()),
            Self::Sqlite(sqlite) => on_a_thread(move || sqlite.change_all(&statements)).await,
            Self::Postgres(postgres) => {
                let mut rows = Vec::new();
                for (sql, cells) in statements {
                    rows.extend(postgres.query(sql, &cells).await?);
                }
                Ok(rows)
            }
        }
    }

    /// Stores some of `writes` in one commit, and says of each whether it followed its table's version.
    pub(super) async fn write(
        &self,
        writes: &Arc<[Write]>,
        range: Range<usize>,
    ) -> Result<Vec<bool>, Error> {
        match (self.clone(), writes.clone()) {
            (Self::Sqlite(sqlite), writes) => {
                on_a_thread(move || sqlite.write(&writes[range])).await
            }
            (Self::Postgres(postgres), writes) => postgres.write(&writes[range]).await,
        }
    }
}

async fn on_a_thread<T: Send + 'static>(
    work: impl FnOnce() -> rusqlite::Result<T> + Send + 'static,
) -> Result<T, Error> {
    Ok(tokio::task::spawn_blocking(work).await.map_err(|_| Error::Storage)??)
}
