//! Ends games whose clocks have run out, whether or not anyone is looking. Any node may do it:
//! the commit lets only one succeed.

use kalah_model::{
    Time,
    table::{Request, TableId},
};

use crate::server::{App, Error, now};

const BATCH: usize = 256;
// In milliseconds.
const RETRY: u32 = 5000;
const RETRY_DAMAGED: u32 = 3_600_000;

pub(super) async fn judge_due(app: App) -> Result<(), Error> {
    loop {
        let mut postponed = Vec::new();
        for deadline in app.tables.store.due_deadlines(now(), BATCH).await? {
            postponed.push((deadline, judge(&app, deadline.table).await));
            // SQLite is read on this thread, and moves come first.
            tokio::task::yield_now().await;
        }
        let is_full = postponed.len() == BATCH;
        app.tables.store.postpone_deadlines(postponed).await?;
        if !is_full {
            return Ok(());
        }
    }
}

/// Returns when to look again, if ever.
async fn judge(app: &App, id: TableId) -> Option<Time> {
    // Taken first, so that the bound holds for whatever is committed after the reading.
    let now = now();
    match app.tables.store.load(id).await {
        Ok(table) if table.state().out_of_time(now).is_some() => {
            // In a task of its own, so that a locked row holds up no other.
            let tables = app.tables.clone();
            tokio::spawn(async move { tables.commit(id, &Request::Flag).await });
            Some(now + RETRY)
        }
        Ok(table) => table.state().earliest_flag(now),
        Err(Error::NoTable) => None,
        Err(Error::Damaged) => Some(now + RETRY_DAMAGED),
        Err(_) => Some(now + RETRY),
    }
}
