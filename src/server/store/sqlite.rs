//! A SQLite file, which one server has to itself.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::bail;
use parking_lot::Mutex;
use rusqlite::{
    Connection, TransactionBehavior, params, params_from_iter,
    types::{ToSql, ToSqlOutput, ValueRef},
};
use sqlx::{ConnectOptions, Connection as _, sqlite::SqliteConnectOptions};

use super::{Cell, DAY, Row, backend::Statement, migrations, writer::Write};

/// How long to wait for another program's lock.
const BUSY_TIME: Duration = Duration::from_secs(3);

/// The log is folded into the file at this length, 32 MB. That holds up one commit, so on a busy
/// server it should come to far fewer than one in a hundred.
const CHECKPOINT_PAGES: u32 = 8000;

pub(super) struct Sqlite {
    writer: Mutex<Connection>,
    /// For single rows, which take less time to read than to hand to another thread.
    pub(super) quick: Mutex<Connection>,
    pub(super) slow: Mutex<Connection>,
    _lock: File,
}

impl Sqlite {
    pub(super) async fn open(path: &Path) -> anyhow::Result<Self> {
        let _lock = lock(path)?;
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        let mut first = options.connect().await?;
        migrations::migrator().run(&mut first).await.map_err(migrations::explain)?;
        first.close().await?;
        let open = || {
            let connection = connect(path)?;
            connection.pragma_update(None, "journal_mode", "WAL").map(|()| Mutex::new(connection))
        };
        Ok(Self { writer: open()?, quick: open()?, slow: open()?, _lock })
    }

    /// On the writer's own connection, so that neither waits on the file's lock for the other.
    pub(super) fn change_all(&self, statements: &[Statement]) -> rusqlite::Result<Vec<Row>> {
        let (mut connection, mut rows) = (self.writer.lock(), Vec::new());
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for (sql, cells) in statements {
            rows.extend(query(&transaction, sql, cells)?);
        }
        transaction.commit().map(|()| rows)
    }

    /// Says of each write whether it directly followed its table's stored version.
    pub(super) fn write(&self, writes: &[Write]) -> rusqlite::Result<Vec<bool>> {
        let mut connection = self.writer.lock();
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let stored =
            writes.iter().map(|write| write_one(&transaction, write)).collect::<Result<_, _>>()?;
        transaction.commit().map(|()| stored)
    }
}

fn write_one(connection: &Connection, write: &Write) -> rusqlite::Result<bool> {
    let Write { key, version, json, replaces, joined, cpu_due, time, .. } = write;
    let row = params![key, version, json, joined, cpu_due, time, time / DAY, replaces];
    let changes =
        |sql: &str| Ok::<_, rusqlite::Error>(connection.prepare_cached(sql)?.execute(row)? == 1);
    let stored = if replaces.is_none() {
        let (room, round) = write.room.as_ref().map(|(room, round)| (room, round)).unzip();
        let sql =
            "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO NOTHING";
        connection.prepare_cached(sql)?.execute((
            key,
            version,
            json,
            joined,
            cpu_due,
            time,
            time / DAY,
            room,
            round,
        ))? == 1
    } else {
        // SQLite rewrites the index of any column that is set, even to the value that it had.
        changes(
            "UPDATE tables SET version = ?2, record = ?3, active_at = ?6
             WHERE id = ?1 AND version = ?2 - 1 AND record = ?8 AND joined = ?4 AND cpu_due = ?5 AND active_on = ?7",
        )? || changes(
            "UPDATE tables SET version = ?2, record = ?3, joined = ?4, cpu_due = ?5, active_at = ?6, active_on = ?7
             WHERE id = ?1 AND version = ?2 - 1 AND record = ?8",
        )?
    };
    if stored {
        write_the_rest(connection, write)?;
    }
    Ok(stored)
}

/// What is committed beside a table's own row.
fn write_the_rest(connection: &Connection, write: &Write) -> rusqlite::Result<()> {
    let Write { key, version, holder, finished, deadline, notices, .. } = write;
    if let Some(browser) = holder {
        let sql = "INSERT INTO holders VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        connection.prepare_cached(sql)?.execute((browser, key))?;
    }
    if let Some((number, json)) = finished {
        let sql = "INSERT INTO games VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
        connection.prepare_cached(sql)?.execute((key, number, json))?;
    }
    if let Some(due_at) = deadline {
        connection
            .prepare_cached("REPLACE INTO deadlines VALUES (?1, ?2)")?
            .execute((key, due_at))?;
    }
    for (notice, due_at) in notices {
        let (seat, kind) = (notice.seat.to_string(), notice.kind.to_string());
        let sql = "REPLACE INTO notices VALUES (?1, ?2, ?3, ?4, ?5, 0, ?6)";
        connection.prepare_cached(sql)?.execute((
            key,
            &notice.browser,
            seat,
            kind,
            version,
            due_at,
        ))?;
    }
    Ok(())
}

pub(super) fn query(
    connection: &Connection,
    sql: &str,
    cells: &[Cell],
) -> rusqlite::Result<Vec<Row>> {
    let mut statement = connection.prepare_cached(&sql.replace('$', "?"))?;
    let width = statement.column_count();
    let cell = |value: ValueRef| match value {
        ValueRef::Integer(number) => Cell::Number(number),
        other => Cell::Text(String::from_utf8_lossy(other.as_bytes().unwrap_or_default()).into()),
    };
    let read =
        |row: &rusqlite::Row| (0..width).map(|column| row.get_ref(column).map(cell)).collect();
    statement.query_map(params_from_iter(cells), read)?.collect()
}

/// A commit returns only once it is on disk. macOS's plain sync stops at the drive's cache.
pub(super) fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIME)?;
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?;
    connection.pragma_update(None, "wal_autocheckpoint", CHECKPOINT_PAGES)?;
    Ok(connection)
}

/// Keeps other servers, and restores, away until dropped. They would not hear of each other's moves.
pub(super) fn lock(path: &Path) -> anyhow::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let path = beside(&fs::canonicalize(path).unwrap_or(path.into()), ".lock");
    let file = File::open(&path).or_else(|_| File::create(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("it is in use by another Kalah server. Stop that one, or share a PostgreSQL")
        }
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

impl ToSql for Cell {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Text(text) => text.to_sql(),
            Self::Number(number) => number.to_sql(),
        }
    }
}
