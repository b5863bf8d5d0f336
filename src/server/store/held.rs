//! The tables at which one browser has a seat. A browser is named by its fingerprint.

use std::cmp::Reverse;

use kalah_model::{
    Ending, Role,
    table::{Table, TableId},
};

use super::{Cell, Row, Store, Stored};
use crate::server::Error;

/// The most tables listed for one browser, besides its games in progress.
const LISTED: usize = 200;

pub(crate) struct Held {
    pub(crate) table: Stored,
    /// The browser has put it away, and nothing has happened there since.
    pub(crate) put_away: bool,
}

impl Held {
    /// Whether it is waiting for one of the seats that `is_mine` picks.
    pub(crate) fn awaits(&self, is_mine: impl Fn(Role) -> bool) -> bool {
        let awaits = |role: Role| self.table.state().awaits(role) && is_mine(role);
        !self.put_away && Role::ALL.into_iter().any(awaits)
    }
}

/// `event` is the latest when the browser put the table away, or -1 if it has not.
fn is_put_away(table: &Table, event: i64) -> bool {
    let is_abandoned = Role::ALL.into_iter().any(|role| table.is_left_by(role))
        && matches!(table.state().ending(), Some(Ending::OutOfTime(_)));
    event == i64::from(table.state().sequence()) || (event >= 0 && is_abandoned)
}

impl Store {
    /// Its games in progress and its latest other tables, the most recently active first.
    pub(crate) async fn held_by(&self, browser: &str) -> Result<Vec<Held>, Error> {
        let sql = "SELECT id, version, record, active_at, coalesce(event, -1) FROM (
                SELECT tables.*, row_number() OVER (ORDER BY active_at DESC) AS place
                FROM holders JOIN tables ON id = table_id WHERE browser = $1
            ) AS held LEFT JOIN put_away ON table_id = id AND browser = $1
            WHERE joined = 1 OR place <= $2 ORDER BY place";
        let read = |row: &Row| {
            let table = self.decode(row).ok()?;
            Some(Held { put_away: is_put_away(&table, row[4].as_number()), table })
        };
        let cells = vec![Cell::text(browser), Cell::Number(LISTED as i64)];
        let tables = match self.backend.query(sql, cells).await {
            Err(Error::Damaged) => self.load_each(browser).await?,
            rows => rows?.iter().filter_map(read).collect(),
        };
        let tables = tables.into_iter().enumerate();
        let listed =
            tables.filter(|(place, held)| *place < LISTED || held.table.state().mover().is_some());
        Ok(listed.map(|(_, held)| held).collect())
    }

    /// A number that changes whenever any of its tables does.
    pub(crate) async fn held_version(&self, browser: &str) -> Result<u32, Error> {
        let sql = "SELECT CAST(coalesce(sum(version + coalesce(event + 1, 0)), 0) AS BIGINT)
            FROM holders JOIN tables ON id = table_id LEFT JOIN put_away USING (table_id, browser)
            WHERE browser = $1";
        let rows = self.backend.query(sql, vec![Cell::text(browser)]).await?;
        Ok(rows.first().map_or(0, |row| row[0].as_number() as u32))
    }

    /// Puts a table away as of its `event` with that number, or with none takes it out again.
    pub(crate) async fn put_away(
        &self,
        browser: &str,
        table: TableId,
        event: Option<u32>,
    ) -> Result<(), Error> {
        let sql = match event {
            Some(_) => {
                "INSERT INTO put_away SELECT table_id, browser, $3 FROM holders
                WHERE table_id = $1 AND browser = $2
                ON CONFLICT (table_id, browser) DO UPDATE SET event = $3"
            }
            None => "DELETE FROM put_away WHERE table_id = $1 AND browser = $2",
        };
        let mut cells = vec![Cell::text(table), Cell::text(browser)];
        cells.extend(event.map(|event| Cell::Number(event.into())));
        self.backend.change(sql, cells).await.map(drop)
    }

    /// A damaged page of the file fails any query that crosses it, so this reads around it.
    async fn load_each(&self, browser: &str) -> Result<Vec<Held>, Error> {
        let sql = "SELECT table_id FROM holders WHERE browser = $1";
        let mut tables = Vec::new();
        for row in self.backend.query(sql, vec![Cell::text(browser)]).await? {
            if let Ok(id) = row[0].as_text().parse() {
                tables.extend(self.load(id).await.map(|table| Held { table, put_away: false }));
            }
        }
        tables.sort_by_key(|held| Reverse(held.table.active_at));
        Ok(tables)
    }
}
