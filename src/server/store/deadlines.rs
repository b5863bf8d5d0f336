//! When each table's clocks next need looking at. Waiting costs nothing, since only the rows that
//! are due are ever read.

use kalah_model::{Time, table::TableId};

use super::{Cell, Row, Store};
use crate::server::Error;

#[derive(Clone, Copy)]
pub(in crate::server) struct Deadline {
    pub(in crate::server) table: TableId,
    due_at: Time,
}

impl Store {
    pub(in crate::server) async fn due_deadlines(
        &self,
        now: Time,
        most: usize,
    ) -> Result<Vec<Deadline>, Error> {
        let sql =
            "SELECT table_id, due_at FROM deadlines WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
        let rows = self.backend.query(sql, vec![now.into(), Cell::Number(most as i64)]).await?;
        let read = |row: &Row| {
            Some(Deadline { table: row[0].as_text().parse().ok()?, due_at: row[1].as_time() })
        };
        Ok(rows.iter().filter_map(read).collect())
    }

    /// Puts each off, or with no time drops it. One that a commit has set meanwhile is left alone.
    pub(in crate::server) async fn postpone_deadlines(
        &self,
        deadlines: Vec<(Deadline, Option<Time>)>,
    ) -> Result<(), Error> {
        let statement = |(Deadline { table, due_at }, later): (Deadline, Option<Time>)| match later
        {
            Some(later) => (
                "UPDATE deadlines SET due_at = $3 WHERE table_id = $1 AND due_at = $2",
                vec![Cell::text(table), due_at.into(), later.into()],
            ),
            None => (
                "DELETE FROM deadlines WHERE table_id = $1 AND due_at = $2",
                vec![Cell::text(table), due_at.into()],
            ),
        };
        self.backend.change_all(deadlines.into_iter().map(statement).collect()).await.map(drop)
    }
}
