//! The real `kalah` binary, driven through its public protocol.

mod backups;
mod clocks;
mod cluster;
mod connecting;
mod containment;
mod faults;
mod guards;
mod lists;
mod notices;
mod operating;
mod push_service;
mod rooms;
mod storage;
mod upgrade;

use kalah_test_client::{Node, Visitor};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

const KALAH: &str = env!("CARGO_BIN_EXE_kalah");

/// A server with a SQLite file of its own.
struct Site {
    node: Node,
    database: String,
    folder: TempDir,
}

impl Site {
    fn start(flags: &[&str]) -> Self {
        let (folder, database) = sqlite();
        Self { node: Node::start(KALAH, &database, flags).unwrap(), database, folder }
    }

    fn visitor(&self) -> Visitor {
        Visitor::new(&self.node.address)
    }
}

fn sqlite() -> (TempDir, String) {
    let folder = TempDir::new().unwrap();
    let database = format!("sqlite://{}", folder.path().join("kalah.db").display());
    (folder, database)
}

async fn connect(database: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(database).await.unwrap()
}

/// Changes the database behind the server's back, and returns how many rows that touched.
async fn sql(database: &str, statement: &str) -> u64 {
    let mut connection = connect(database).await;
    let done = sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    done.rows_affected()
}

/// `rows` is a table's name, and perhaps a condition.
async fn count(database: &str, rows: &str) -> i64 {
    let statement = AssertSqlSafe(format!("SELECT count(*) FROM {rows}"));
    sqlx::query_scalar(statement).fetch_one(&mut connect(database).await).await.unwrap()
}

/// Polls until `check` holds, for as long as any recovery may take.
async fn eventually(mut check: impl AsyncFnMut() -> bool) {
    let mut pace = tokio::time::interval(std::time::Duration::from_millis(50));
    for _ in 0..900 {
        pace.tick().await;
        if check().await {
            return;
        }
    }
    panic!("it never happened");
}
