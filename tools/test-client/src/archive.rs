//! Fills a database with games, by playing one and copying its rows.

use std::path::Path;

use anyhow::Result;
use kalah_test_client::{Node, Pair, Visitor};
use sqlx::{Connection, SqliteConnection};

pub(crate) async fn fill(binary: &Path, database: &str, games: u32, clock: &str) -> Result<()> {
    let mut node = Node::start(binary, database, &[])?;
    let mut pair =
        Pair::open_timed(&Visitor::new(&node.address), &[node.address.clone()], clock).await?;
    while !pair.is_over() && (clock.is_empty() || pair.game.turns().count() < 3) {
        pair.step().await?;
    }
    drop(pair);
    node.stop()?;

    let mut connection = SqliteConnection::connect(&format!("sqlite://{database}")).await?;
    let copy = sqlx::query(
        "PRAGMA cache_size = -1000000;
         WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < $1)
         INSERT INTO tables
         SELECT lower(hex(randomblob(16))), version, record, joined, cpu_due, active_at, active_on, NULL, NULL
         FROM copies, (SELECT * FROM tables LIMIT 1);
         INSERT INTO holders SELECT lower(hex(randomblob(16))), id FROM tables, (VALUES (1), (2));
        INSERT OR IGNORE INTO deadlines SELECT id, due_at FROM tables, (SELECT due_at FROM deadlines LIMIT 1)",
    );
    copy.bind(games).execute(&mut connection).await?;
    Ok(connection.close().await?)
}
